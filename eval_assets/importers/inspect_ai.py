"""Inspect AI's logs: one JSON document, or an `.eval` archive with a file for each sample."""

import dataclasses
from collections.abc import Iterable, Iterator
from typing import Any

from eval_assets.core.cases import as_text
from eval_assets.core.grades import CaseStatus
from eval_assets.core.messages import read_message
from eval_assets.core.responses import Usage
from eval_assets.core.usage import total_usage
from eval_assets.importers import values
from eval_assets.importers.archive import Archive
from eval_assets.importers.directions import is_uncertain
from eval_assets.importers.result_file import ImportedCase, Mark, ResultFile
from eval_assets.telemetry.secrets import redact

_GRADES = {"C": 1.0, "P": 0.5, "I": 0.0, "N": 0.0}  # correct, partial, incorrect, no answer
_NO_GRADE = "Grade not found in model output"  # which older releases score as incorrect
_HEADERS = ("header.json", "_journal/start.json")  # a log in progress has only the second


def recognises(document: dict[str, Any]) -> bool:
    """Whether this is a JSON log."""
    spec = document.get("eval")
    return isinstance(spec, dict) and "task" in spec and "model" in spec


def recognises_archive(archive: Archive) -> bool:
    """Whether this is an `.eval` log, finished or not."""
    return any(name in archive.names for name in _HEADERS)


def read(document: dict[str, Any]) -> ResultFile:
    """A JSON log."""
    return _log("inspect-json", document, document.get("samples") or ())


def read_archive(archive: Archive) -> ResultFile:
    """An `.eval` log, one sample at a time."""
    header = archive.json(next(name for name in _HEADERS if name in archive.names))
    names = [n for n in archive.names if n.startswith("samples/") and n.endswith(".json")]
    return _log("inspect-eval", header, map(archive.json, sorted(names, key=lambda n: (len(n), n))))


def _log(format: str, header: dict[str, Any], samples: Iterable[dict[str, Any]]) -> ResultFile:
    model = str(header["eval"]["model"])
    cases = [_case(sample, model) for sample in samples]
    scorers = dict.fromkeys(
        mark.name for case in cases if case.verdict is None for mark in case.marks
    )
    for case in cases:
        if case.verdict is None:
            own = {mark.name for mark in case.marks}
            case.marks += [Mark(name) for name in scorers if name not in own]
            case.verdict = values.joint_verdict(case.marks)
    return ResultFile(
        format=format,
        ran_at=values.earliest([header["eval"].get("created")]),
        clock=values.clock([header["eval"].get("created")]),
        task=redact(str(header["eval"]["task"])),
        variant=as_text(header["eval"].get("task_args")),
        cases=cases,
        unfinished=_unfinished(header, len(cases)),
    )


def _unfinished(header: dict[str, Any], logged: int) -> str | None:
    status = header.get("status", "started")
    results = header.get("results") or {}
    planned = values.count(results.get("total_samples")) or 0
    if status != "success":
        return f'the log\'s status is "{status}". Run the eval to its end.'
    if header.get("invalidated"):
        return "the log is marked as invalidated. Run the eval again."
    if logged < planned and not results.get("early_stopping"):
        return f"the log holds {logged} of {planned} samples. Import the whole log."
    return None


def _case(sample: dict[str, Any], model: str) -> ImportedCase:
    epoch = sample.get("epoch", 1)
    case = ImportedCase(
        name=str(sample["id"]) if epoch == 1 else f"{sample['id']} (epoch {epoch})",
        model=model,
        input=sample.get("input"),
        output=_completion(sample.get("output") or {}),
        usage=_usage(sample, model),
    )
    if error := sample.get("error"):
        message = error.get("message") if isinstance(error, dict) else error
        case.verdict = CaseStatus.ERRORED
        case.marks = [Mark("sample", None, case.verdict, str(message))]
        return case
    scores = sample.get("scores") or {"score": sample.get("score")}  # one score in early logs
    for name, score in scores.items():
        reason = str((score or {}).get("explanation") or "")
        if reason.startswith(_NO_GRADE) or (score or {}).get("reason") == "grader_failed":
            case.marks.append(Mark(name, None, CaseStatus.ERRORED, reason))
        elif score:
            case.marks += _marks(name, score.get("value"), reason)
    return case


def _marks(name: str, value: object, reason: str) -> Iterator[Mark]:
    if isinstance(value, dict | list):
        for key, part in value.items() if isinstance(value, dict) else enumerate(value):
            yield from _marks(f"{name}.{key}", part, reason)
    elif isinstance(value, str) and value in _GRADES:
        yield Mark(name, _GRADES[value], values.verdict(value == "C"), reason)
    elif (success := values.label(value)) is not None and (
        values.is_verdict(value) or not is_uncertain(name)
    ):
        yield Mark(name, float(success), values.verdict(success), reason)
    else:
        mark = values.scored(name, value)
        mark.reason = mark.reason or reason
        yield mark


def _completion(output: dict[str, Any]) -> Any:
    if output.get("completion") or not output.get("choices"):
        return output.get("completion")
    message = read_message({"role": "assistant", **(output["choices"][0].get("message") or {})})
    return message.text if message else None


def _usage(sample: dict[str, Any], model: str) -> Usage:
    """The application's use, over all its turns. The sample's own totals hold the grader's too."""
    own, by_graders = _model_calls(sample.get("events") or ())
    output, scores = sample.get("output") or {}, (sample.get("scores") or {}).values()
    was_graded = by_graders or any("grading" in ((s or {}).get("metadata") or ()) for s in scores)
    by_model = sample.get("model_usage") or {}
    if any(call.get("usage") for call in own):
        used = total_usage(values.usage(call.get("usage")) for call in own)
    elif was_graded and len(by_model) == 1:
        # The model graded itself, and only its last turn is on record apart from that.
        turns = sum(each.get("role") == "assistant" for each in sample.get("messages") or ())
        used = values.usage(output.get("usage") if turns <= 1 else None)
    else:
        used = values.usage(by_model.get(model) or output.get("usage"))
    times = [values.milliseconds(call.get("time")) for call in own or [output]]
    waited = None if None in times else sum(filter(None, times))
    whole = None if was_graded else values.milliseconds(sample.get("working_time"))
    return dataclasses.replace(used, latency_ms=waited if whole is None else whole)


def _model_calls(events: Iterable[dict[str, Any]]) -> tuple[list[dict[str, Any]], bool]:
    """The outputs of the calls that were not made for scoring, and whether any were."""
    own, by_graders = [], False
    scoring_spans, in_scoring_step = set(), False  # older logs have steps, and no spans
    for event in events:
        kind, is_scorer = event.get("event"), event.get("type") in ("scorer", "scorers")
        if kind == "span_begin" and (is_scorer or event.get("parent_id") in scoring_spans):
            scoring_spans.add(event["id"])
        elif kind == "step" and is_scorer:
            in_scoring_step = event.get("action") == "begin"
        elif kind == "model" and not event.get("error"):
            scoring = in_scoring_step or event.get("span_id") in scoring_spans
            if scoring or event.get("role") == "grader":
                by_graders = True
            else:
                own.append(event.get("output") or {})
    return own, by_graders
