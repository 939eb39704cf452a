"""The shipped embedded judge on public answers: speed, each model's pass rate, and relevancy.

    python -m benchmarks.embedded_judge

Its accuracy on answers that it was not fitted on comes from `benchmarks.fit_embedded_judge`.
"""

import json
import time
from dataclasses import replace

from benchmarks.embedded_data import public_set, short_answers
from benchmarks.timing import SHARED_DATA, show
from eval_assets.core.judged import Answer, Score
from eval_assets.judges.embedded.judge import EmbeddedJudge
from eval_assets.judges.embedded.scale import CUT_OFF


def passed(grades):
    count = sum(isinstance(grade, Score) and grade.value >= CUT_OFF for grade in grades)
    return f"{count} of {len(grades)} ({count / len(grades):.0%})"


def timed(work):
    wall, cpu = time.perf_counter(), time.process_time()
    return work(), time.perf_counter() - wall, time.process_time() - cpu


def faithfulness(judge):
    first = [Answer("", ("Fees are due.",), "Fees are not due.")]
    _, wall, cpu = timed(lambda: judge.faithfulness(first))
    show("Loading, and the first answer", f"{wall:.2f} s wall, {cpu:.2f} s CPU")

    answers = [row.answer for row in public_set("ragtruth_qa")]
    grades, wall, cpu = timed(lambda: judge.faithfulness(answers))
    count = len(answers)
    show("A RAGTruth QA answer, uncached", f"{wall / count:.3f} s wall, {cpu / count:.3f} s CPU")
    lines = (SHARED_DATA / "judge" / "ragtruth_qa.jsonl").read_bytes().splitlines()
    rows = [json.loads(line) for line in lines]
    for model in sorted({row["model"] for row in rows}):
        own = [place for place, row in enumerate(rows) if row["model"] == model]
        labelled = sum(rows[place]["faithful"] for place in own)
        show(
            f"  {model} passes",
            f"{passed([grades[at] for at in own])}; labelled faithful: {labelled}",
        )


def relevancy(judge):
    sets = {name: public_set(name) for name in ("ragtruth_qa", "mtrag")} | {
        "short": short_answers()
    }
    for name, rows in sets.items():
        own = [row.answer for row in rows if row.faithful]
        others = own[len(own) // 2 :] + own[: len(own) // 2]
        swapped = [replace(a, output=other.output) for a, other in zip(own, others, strict=True)]
        show(f"Relevancy, {name}: faithful answers pass", passed(judge.answer_relevancy(own)))
        show("  answers to another question pass", passed(judge.answer_relevancy(swapped)))


if __name__ == "__main__":
    embedded = EmbeddedJudge()
    faithfulness(embedded)
    relevancy(embedded)
