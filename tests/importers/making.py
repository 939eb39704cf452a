"""Small files in each tool's shape, and a short way to grade them."""

import io
import json

from eval_assets.core.results import EvalResult
from eval_assets.importers.archive import zipfile
from eval_assets.importers.formats import read_results
from eval_assets.importers.grading import grade_results
from eval_assets.project.bindings import EvalBinding
from eval_assets.project.graph import Component


def graded(path, tiers=None, **binding):
    models = tiers and dict(zip(("std", "deep"), tiers, strict=True))
    component = Component("answer", "generator", ["correctness"], tiers=models)
    return grade_results(
        read_results(path), EvalBinding("answer", "correctness", **binding), component
    )


def status(path, tier=None, **options):
    return EvalResult.of(graded(path, **options)[tier], tier=tier, bar=0.8).status


def as_bytes(content):
    if isinstance(content, bytes):
        return content
    return (content if isinstance(content, str) else json.dumps(content)).encode()


def deepeval_case(success=True, **fields):
    metric = {"name": "Faithfulness", "score": 0.75 if success else 0.1, "success": success}
    case = {"name": "case", "input": "q", "actualOutput": "a", "success": success}
    return {**case, "metricsData": [metric], **fields}


def promptfoo_result(success=True, provider="openai:gpt-4o-mini", prompt="Answer {{q}}", **fields):
    return {
        "success": success,
        "score": int(success),
        "provider": {"id": provider},
        "prompt": {"raw": "Answer 2+2", "label": prompt},
        "vars": {"q": "2+2"},
        "response": {"output": "4", "tokenUsage": {"prompt": 10, "completion": 2, "total": 12}},
        "gradingResult": {"pass": success, "reason": "All assertions passed" if success else "No"},
        "latencyMs": 250,
        **fields,
    }


def promptfoo(results, **fields):
    summary = {"version": 3, "timestamp": "2026-12-30T10:00:00Z", "results": results, **fields}
    return {"evalId": "eval-1", "results": summary, "config": {"env": {"KEY": "hunter2-secret"}}}


def inspect_sample(id, **scores):
    return {
        "id": id,
        "epoch": 1,
        "input": "q",
        "output": {"choices": [{"message": {"content": [{"type": "text", "text": "a"}]}}]},
        "scores": {name: {"value": value} for name, value in scores.items()},
    }


def inspect_log(samples, **fields):
    spec = {"task": "demo", "model": "openai/gpt-4o-mini", "created": "2026-12-30T10:00:00Z"}
    return {"version": 2, "status": "success", "eval": spec, "samples": samples, **fields}


def archive(members, method=zipfile.ZIP_DEFLATED):
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as zipped:
        for name, content in members.items():
            zipped.writestr(zipfile.ZipInfo(name), as_bytes(content), method)
    return buffer.getvalue()


def inspect_archive(samples, method=zipfile.ZIP_ZSTANDARD):
    members = {f"samples/{sample['id']}_epoch_1.json": sample for sample in samples}
    return archive({**members, "header.json": inspect_log(None)}, method)


def junit(*tests, passing=9, attributes=""):
    cases = "".join(f'<testcase classname="t" name="ok{n}"/>' for n in range(passing))
    return f"<testsuites><testsuite {attributes}>{cases}{''.join(tests)}</testsuite></testsuites>"


def span(id, parent=None, tokens=None, kind="chat", trace="t1"):
    attributes = {"gen_ai.operation.name": {"stringValue": kind}}
    if tokens:
        attributes["gen_ai.usage.input_tokens"] = {"intValue": str(tokens[0])}
        attributes["gen_ai.usage.output_tokens"] = {"intValue": tokens[1]}
    return {
        "traceId": trace,
        "spanId": id,
        "parentSpanId": parent,
        "startTimeUnixNano": "1798000000000000000",
        "endTimeUnixNano": "1798000000250000000",
        "attributes": [{"key": key, "value": value} for key, value in attributes.items()],
    }


def trace(*spans):
    return {"resourceSpans": [{"scopeSpans": [{"spans": list(spans)}]}]}
