"""Inspect AI's logs: one JSON document, or an `.eval` archive with a file for each sample."""

from collections.abc import Iterable, Iterator
from typing import Any

from eval_assets.core.grades import CaseStatus
from eval_assets.core.responses import Usage
from eval_assets.importers import values
from eval_assets.importers.archive import Archive
from eval_assets.importers.result_file import ImportedCase, Mark, ResultFile

_GRADES = {"C": 1.0, "P": 0.5, "I": 0.0, "N": 0.0}  # correct, partial, incorrect, no answer
_HEADERS = ("header.json", "_journal/start.json")  # a log in progress has only the second


def recognises(document: dict[str, Any]) -> bool:
    spec = document.get("eval")
    return isinstance(spec, dict) and "task" in spec and "model" in spec


def recognises_archive(archive: Archive) -> bool:
    return any(name in archive.names for name in _HEADERS)


def read(document: dict[str, Any]) -> ResultFile:
    return _log("inspect-json", document, document.get("samples") or ())


def read_archive(archive: Archive) -> ResultFile:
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
        if score:
            case.marks += _marks(name, score.get("value"), str(score.get("explanation") or ""))
    return case


def _marks(name: str, value: object, reason: str) -> Iterator[Mark]:
    if isinstance(value, dict | list):
        for key, part in value.items() if isinstance(value, dict) else enumerate(value):
            yield from _marks(f"{name}.{key}", part, reason)
    elif isinstance(value, str) and value in _GRADES:
        yield Mark(name, _GRADES[value], values.verdict(value == "C"), reason)
    elif (success := values.label(value)) is not None:
        yield Mark(name, float(success), values.verdict(success), reason)
    else:
        mark = values.scored(name, value)
        mark.reason = mark.reason or reason
        yield mark


def _completion(output: dict[str, Any]) -> Any:
    choices = output.get("choices") or [{}]
    content = output.get("completion") or (choices[0].get("message") or {}).get("content")
    if isinstance(content, list):
        return "\n".join(part["text"] for part in content if "text" in part)
    return content


def _usage(sample: dict[str, Any], model: str) -> Usage:
    """The evaluated model's use, over all its turns. Other models' is the graders'."""
    output = sample.get("output") or {}
    used = (sample.get("model_usage") or {}).get(model) or output.get("usage") or {}
    return Usage(
        input_tokens=values.count(used.get("input_tokens")),
        output_tokens=values.count(used.get("output_tokens")),
        total_tokens=values.count(used.get("total_tokens")),
        cost_usd=values.amount(used.get("total_cost")),
        latency_ms=values.milliseconds(sample.get("working_time", output.get("time"))),
    )
