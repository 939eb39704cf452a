"""Damage to the steps of an answer, which damage to its text does not touch."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from eval_assets.core.cases import Case
from eval_assets.core.outputs import MISSING
from eval_assets.core.responses import Response, SeenSteps
from eval_assets.gates.steps import TakenStep, holds_steps, read_steps
from eval_assets.gates.trajectory import Trajectory


def step_damages(
    gate: Trajectory, case: Case, response: Response
) -> Iterator[tuple[str, Response]]:
    """The same answer, with the model's tool calls dropped, forbidden or too many."""
    if not gate.applies_to(case):
        return
    is_watched = response.steps and not holds_steps(response, gate.field, case.input)
    calls = response.steps.calls if response.steps else []

    def taking(taken: list[dict[str, Any]]) -> Response:
        if is_watched:
            return replace(response, steps=SeenSteps(taken))
        return replace(response, output=taken if gate.field is None else {gate.field: taken})

    if is_watched and case.expected_steps:
        yield "steps dropped", taking([])
    if forbidden := gate.forbidden_in(case):
        yield "forbidden step", taking([*_expected(case, calls), _as_call(forbidden[0])])
    if (cap := gate.cap_in(case)) is not None:
        more = [{"name": "another_step", "args": {}}] * (min(cap, 10_000) + 1)
        yield "too many steps", taking([*_expected(case, calls), *more])


def _expected(case: Case, calls: list[dict[str, Any]]) -> list[dict[str, Any]]:
    """Steps that meet what the case expects, so that only its limit can catch the damage."""
    return calls or list(map(_as_call, read_steps(case.expected_steps or [])))


def _as_call(step: TakenStep) -> dict[str, Any]:
    return {"name": step.name, "args": {} if step.arguments is MISSING else step.arguments}
