"""The shipped embedded judge on answers that its adapter never learnt: accuracy, speed, relevancy.

python -m benchmarks.embedded.measure
"""

import time
from dataclasses import replace

from benchmarks.embedded.made import short_answers
from benchmarks.embedded.sets import measured
from benchmarks.timing import SHARED_DATA, show
from eval_assets.core.judged import EMBEDDED_JUDGE, Answer, Score
from eval_assets.judges.agreement import FIGURES, Labelled, load_labelled, measure_agreement
from eval_assets.judges.embedded.judge import EmbeddedJudge
from eval_assets.judges.embedded.scale import CUT_OFF


def passed(grades):
    count = sum(isinstance(grade, Score) and grade.value >= CUT_OFF for grade in grades)
    return f"{count} of {len(grades)} ({count / len(grades):.0%})"


def timed(work, *arguments):
    started = time.process_time()
    return work(*arguments), time.process_time() - started


def faithfulness(judge):
    _, cpu = timed(judge.faithfulness, [Answer("", ("Fees are due.",), "Fees are not due.")])
    show("Loading, and the first answer", f"{cpu:.2f} s CPU")
    print(f"{'':18}{'n':>4}  {''.join(f'{figure:<21}' for figure in FIGURES)}CPU s an answer")
    for name, examples in measured().items():
        rows = [Labelled(0, e.answer, e.faithful, e.group) for e in examples]
        grades, cpu = timed(judge.faithfulness, [row.answer for row in rows])
        found = measure_agreement(
            rows, grades, threshold=CUT_OFF, judge=EMBEDDED_JUDGE, dataset=name
        )
        cells = (
            "{:.3f} ({:.2f}-{:.2f})    ".format(getattr(found, figure), *found.intervals[figure])
            for figure in FIGURES
        )
        print(f"{name:18}{found.n:4}  {''.join(cells)}{cpu / found.n:.3f}", flush=True)


def relevancy(judge):
    sets = {
        name: load_labelled(SHARED_DATA / "judge" / f"{name}.jsonl")
        for name in ("ragtruth_qa", "mtrag")
    }
    for name, rows in (sets | {"short": short_answers()}).items():
        own = [row.answer for row in rows if row.faithful]
        others = own[len(own) // 2 :] + own[: len(own) // 2]
        swapped = [replace(a, output=other.output) for a, other in zip(own, others, strict=True)]
        show(f"Relevancy, {name}: faithful answers pass", passed(judge.answer_relevancy(own)))
        show("  answers to another question pass", passed(judge.answer_relevancy(swapped)))


if __name__ == "__main__":
    embedded = EmbeddedJudge()
    faithfulness(embedded)
    relevancy(embedded)
