"""`task_plan`: known stages in their order, and decisions that say where they came from."""

from collections.abc import Iterator
from itertools import pairwise
from typing import Any

from pydantic import field_validator

from eval_assets.gates.base import CaseGate, quoted, verdict
from eval_assets.gates.steps import read_steps
from eval_assets.project.schema import OneOrMany, Text
from eval_assets.records.cases import Case
from eval_assets.records.errors import unknown
from eval_assets.records.grades import GateResult
from eval_assets.records.outputs import MISSING, as_data, find, first_of, is_blank, list_in
from eval_assets.records.responses import Response

_PROVENANCE = ("confidence", "reason", "source", "evidence")
_PLAN_KEYS = ("task_plan", "plan", "stages", "steps")


class TaskPlan(CaseGate):
    all_must_pass = True

    stages: OneOrMany[Text]  # the vocabulary, in its order
    graded: OneOrMany[Text] = []  # stages that must come with a decision

    @field_validator("stages")
    @classmethod
    def _each_once(cls, stages: list[str]) -> list[str]:
        if not stages or len(set(stages)) < len(stages):
            raise ValueError("list every stage once, in order.")
        return stages

    def model_post_init(self, context: Any) -> None:
        for stage in self.graded:
            if stage not in self.stages:
                raise ValueError(unknown("graded stage", stage, self.stages))

    def grade(self, case: Case, response: Response) -> GateResult:
        output = as_data(self.output_of(response))
        entries = list_in(output, _PLAN_KEYS, "stages")
        names = [step.name for step in read_steps(entries)]
        if not names:
            return verdict(["the plan has no stages"])
        problems = [f"unknown stage {quoted(name)}" for name in names if name not in self.stages]
        for earlier, later in pairwise(name for name in names if name in self.stages):
            if self.stages.index(later) < self.stages.index(earlier):
                problems.append(f"{quoted(later)} comes after {quoted(earlier)}")
        decided = set()
        for name, decision in _decisions(output, entries):
            decided.add(name)
            if lacking := [key for key in _PROVENANCE if is_blank(first_of(decision, [key]))]:
                problems.append(f"the decision of {quoted(name)} lacks {', '.join(lacking)}")
        undecided = [name for name in self.graded if name in names and name not in decided]
        return verdict(problems + [f"{quoted(name)} has no decision" for name in undecided])


def _decisions(output: Any, entries: list[Any]) -> Iterator[tuple[str, Any]]:
    """Those on a stage's own entry, and those listed beside the plan under `decisions`."""
    for entry in entries:
        if isinstance(entry, dict) and entry.get("graded") is not False:
            if isinstance(entry.get("decision"), dict):
                yield _name(entry), entry | entry["decision"]
            elif entry.keys() & {"decision", "graded", "confidence", "evidence"}:
                yield _name(entry), entry
    beside = find(output, "decisions")
    if isinstance(beside, dict):
        yield from beside.items()
    elif isinstance(beside, list):
        yield from ((_name(decision), decision) for decision in beside)


def _name(entry: Any) -> str:
    name = first_of(entry, ("stage", "name", "step"))
    return "a stage with no name" if name is MISSING else str(name)
