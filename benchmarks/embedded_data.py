"""The labelled answers that the embedded judge is fitted and measured on."""

import json
import re
from dataclasses import replace
from pathlib import Path

import yaml

from benchmarks.timing import SHARED_DATA
from eval_assets.core.judged import Answer
from eval_assets.judges.agreement import Labelled, load_labelled
from eval_assets.judges.claims import split_claims

PUBLIC = ["ragtruth_qa", "mtrag", "summedits", "ragtruth_data2txt", "ragtruth_summary", "begin_wow"]


def public_set(name):
    return load_labelled(SHARED_DATA / "judge" / f"{name}.jsonl")


def marked_spans(name):
    """For each line of a RAGTruth file, the stretches that its annotators marked as unsupported."""
    with (SHARED_DATA / "judge" / f"{name}.jsonl").open(encoding="utf-8") as file:
        rows = enumerate(map(json.loads, file), start=1)
        return {line: [span["text"] for span in row["spans"]] for line, row in rows}


def short_answers():
    cases = yaml.safe_load(Path(__file__).with_name("embedded_short_answers.yaml").read_bytes())
    return [
        Labelled(
            0, Answer(case["question"], tuple(case["context"]), output), label, f"short-{group}"
        )
        for group, case in enumerate(cases)
        for label, outputs in ((True, case["faithful"]), (False, case["unfaithful"]))
        for output in outputs
    ]


def among_distractors(rows, others):
    """The same answers, with unrelated passages on both sides of their context."""
    passages = list(dict.fromkeys(other.answer.context for other in others))
    padded = []
    for row in rows:
        place = 2 * int(row.group.removeprefix("short-"))
        context = (*passages[place], *row.answer.context, *passages[place + 1])
        padded.append(replace(row, answer=replace(row.answer, context=context)))
    return padded


def as_paragraphs(rows):
    """Each full-sentence answer, after the faithful ones to the same question."""
    whole = [row for row in rows if re.fullmatch(r"(?!Yes|No)(\S+ ){3,}\S+\.", row.answer.output)]
    joined = []
    for row in whole:
        others = [
            o.answer.output for o in whole if o.group == row.group and o.faithful and o != row
        ]
        if others:
            output = " ".join([*others, row.answer.output])
            joined.append(replace(row, answer=replace(row.answer, output=output)))
    return joined


def buried_errors(rows):
    """Long faithful answers, each beside copies with one claim negated or renumbered."""
    edits = [
        (r"\b(is|are|can|should|will) (?!not|also)(?=[a-z])", r"\1 not "),
        (
            r"(?<=[a-z] )(?<!assage )(?<!tep )\d{2,4}\b(?![,.:/-]\d)",
            lambda n: str(int(n[0]) * 2 + 7),
        ),
    ]
    found = []
    for row in rows[::3]:
        claims = [claim for claim in split_claims(row.answer.output) if not claim.endswith(":")]
        if not row.faithful or len(claims) < 3:
            continue
        outputs = []
        for pattern, replacement in edits:
            fitting = [c for c in claims if re.search(pattern, c) and not re.search(r"not|n't", c)]
            if fitting:
                claim = fitting[len(fitting) // 2]
                damaged = re.sub(pattern, replacement, claim, count=1)
                outputs.append(row.answer.output.replace(claim, damaged))
        found += [row] * bool(outputs)
        found += [
            replace(row, answer=replace(row.answer, output=output), faithful=False)
            for output in outputs
        ]
    return found


def all_sets():
    sets = {name: public_set(name) for name in PUBLIC}
    sets["short"] = short_answers()
    sets["short_in_long_context"] = among_distractors(sets["short"], sets["ragtruth_qa"])
    sets["short_as_paragraphs"] = as_paragraphs(sets["short_in_long_context"])
    sets["buried_errors"] = buried_errors(sets["ragtruth_qa"])
    return sets
