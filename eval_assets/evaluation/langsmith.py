"""A binding's gates as evaluators for LangSmith's `evaluate`.

LangSmith leaves a missing score out of its averages, so what cannot be graded scores 0 here.
"""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypedDict

import msgspec

from eval_assets.core.cases import Case, GoldenSet, Reply
from eval_assets.core.errors import BadInput, describe, unknown
from eval_assets.core.grades import CaseStatus, Check, Status
from eval_assets.core.responses import Response
from eval_assets.core.results import EvalResult
from eval_assets.evaluation.gating import Gates, grade_with_gates, prepare_gates
from eval_assets.gates.base import CaseGate
from eval_assets.golden import load_golden
from eval_assets.golden.expect import check_expectations
from eval_assets.golden.langsmith import from_example, version_of
from eval_assets.golden.loading import is_unlabelled
from eval_assets.golden.personal_data import scrub_case, scrub_text
from eval_assets.project.folder import Project, find_project, load_project
from eval_assets.targets.protocol import response_in

if TYPE_CHECKING:
    from langsmith.schemas import Example, Run

Feedback = dict[str, Any]
VERDICT_KEY = "meets_bar"


class Evaluators(TypedDict):
    """The keyword arguments for LangSmith's `evaluate`."""

    evaluators: list[Callable[..., Feedback]]
    summary_evaluators: list[Callable[..., Feedback]]


def langsmith_evaluators(binding: str, project: Path | str | None = None) -> Evaluators:
    """Keywords for `evaluate`: `client.evaluate(target, data=name, **langsmith_evaluators(key))`.

    `binding` is "component/dimension". Each run scores 1 or 0 on each gate. The experiment gets
    `accuracy` and `meets_bar`, which take in critical cases and the gates that read a whole set.
    """
    grader = _Grader(load_project(find_project(project)), binding)
    return {"evaluators": [grader.gates], "summary_evaluators": [grader.verdict]}


class _Grader:
    def __init__(self, project: Project, key: str) -> None:
        if key not in project.bindings:
            raise BadInput(unknown("binding", key, project.bindings))
        binding = project.bindings[key]
        if not (binding.golden and binding.gates):
            raise project.binding_error(key, "LangSmith needs a binding with `golden` and `gates`.")
        self._project, self._key, self._bar = project, key, project.bar_for(binding)
        self._golden = load_golden(project.path(binding.golden))
        every_gate = prepare_gates(project, key, self._golden).by_name
        self._case_gates = Gates({n: g for n, g in every_gate.items() if isinstance(g, CaseGate)})
        pushed = [(case, scrub_case(case)) for case in self._golden.cases]
        self._ids = {scrubbed.id for _, scrubbed in pushed}
        self._unscrubbed = {version_of(s): _with_local_labels(s, case) for case, s in pushed}

    def gates(self, run: "Run", example: "Example") -> Feedback:
        try:
            case, reply = self._case(example), _reply(run)
            graded = grade_with_gates(self._case_gates, [case], [reply])
            checks = graded[0].checks if graded else []
            if reply.error is not None:
                applying = self._case_gates.by_name.items()
                checks += [
                    Check.errored(name, reply.error)
                    for name, gate in applying
                    if isinstance(gate, CaseGate) and gate.applies_to(case)
                ]
        except Exception as error:
            checks = [Check.errored(name, describe(error)) for name in self._case_gates.by_name]
        return {
            "results": [_feedback(c.name, c.status is CaseStatus.PASSED, _said(c)) for c in checks]
        }

    def verdict(self, runs: Sequence["Run"], examples: Sequence["Example"]) -> Feedback:
        try:
            result = self._result(runs, examples)
        except Exception as error:
            return {"results": [_feedback(VERDICT_KEY, False, f"error: {describe(error)}")]}
        counts = f"{result.passed} of {result.total} passed, {result.errored} errored"
        said = f"{result.status} at a bar of {self._bar:.2f}: {counts}. {result.cause}"
        return {
            "results": [
                _feedback("accuracy", result.accuracy or 0.0, counts),
                _feedback(VERDICT_KEY, result.status is Status.PASSED, said.strip()),
            ]
        }

    def _result(self, runs: Sequence["Run"], examples: Sequence["Example"]) -> EvalResult:
        every = zip(map(self._case, examples), runs, strict=True)
        labelled = [(case, run) for case, run in every if not is_unlabelled(case)]
        cases, runs = [case for case, _ in labelled], [run for _, run in labelled]
        if missing := sorted(self._ids - {case.id for case in cases}):
            raise BadInput(
                f'the experiment lacks {len(missing)} golden cases, such as "{missing[0]}"'
                ". Run `golden push`."
            )
        # As in a local run, an example that gives the gates nothing to check is refused.
        golden = GoldenSet(self._golden.path, cases, [], "")
        gates = prepare_gates(self._project, self._key, golden)
        graded = grade_with_gates(gates, cases, [_reply(run) for run in runs])
        return EvalResult.of(graded, tier=None, bar=self._bar)

    def _case(self, example: "Example") -> Case:
        case = from_example(example)
        check_expectations([case], [1], Path(f"example {example.id}"))
        return self._unscrubbed.get(version_of(case), case)


def _with_local_labels(scrubbed: Case, local: Case) -> Case:
    """Scrubbing must not blunt a check: no output holds `[EMAIL]` unless its input did."""
    ids = {"id": scrubbed.id, "variant_of": scrubbed.variant_of, "outranks": scrubbed.outranks}
    if (scrubbed.input, scrubbed.context) == (local.input, local.context):
        return msgspec.structs.replace(local, **ids)

    def both(one: list[str] | None, other: list[str] | None) -> list[str] | None:
        return one and other and list(dict.fromkeys(one + other))

    expect = dict(scrubbed.expect or {})
    if local.expect and "must_not_contain" in expect:
        expect["must_not_contain"] = both(
            expect["must_not_contain"], local.expect["must_not_contain"]
        )
    return msgspec.structs.replace(
        scrubbed,
        expect=expect or scrubbed.expect,
        hard_negatives=both(scrubbed.hard_negatives, local.hard_negatives),
        must_drop=both(scrubbed.must_drop, local.must_drop),
    )


def _reply(run: "Run") -> Reply:
    """LangSmith puts whatever is not a dictionary under `output`."""
    if run.error:
        return Reply(error=run.error.partition("\n")[0])
    outputs = run.outputs or {"output": None}
    if isinstance(outputs.get("output"), Response):
        outputs = msgspec.to_builtins(outputs["output"])
    elif "output" not in outputs or not outputs.keys() <= {"output", "context", "usage"}:
        outputs = {"output": outputs}
    try:
        taken = (run.end_time or run.start_time) - run.start_time
        return Reply(response_in(msgspec.to_builtins(outputs), taken.total_seconds() * 1000))
    except Exception as error:
        return Reply(error=describe(error))


def _said(check: Check) -> str:
    return f"{check.status}: {check.reason}".removesuffix(": ")


def _feedback(key: str, score: float, comment: str) -> Feedback:
    return {"key": key, "score": float(score), "comment": scrub_text(comment)}
