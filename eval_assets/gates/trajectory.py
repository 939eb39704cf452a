"""Gates on the steps in an output: `trajectory` and `task_plan`."""

from collections.abc import Collection, Iterator, Sequence
from itertools import pairwise
from typing import Any, Literal, NamedTuple

from pydantic import field_validator

from eval_assets.core.cases import Case, as_text
from eval_assets.core.errors import unknown
from eval_assets.core.grades import GateResult
from eval_assets.core.outputs import (
    MISSING,
    WrongShape,
    as_data,
    find,
    first_of,
    is_blank,
    list_in,
    same,
)
from eval_assets.core.responses import Response
from eval_assets.gates.base import PASS, CaseGate, UnfitCase, listed, quoted, verdict
from eval_assets.project.schema import AnyCase, OneOrMany, Text

_LIST_KEYS = ("trajectory", "steps", "stages", "plan", "messages", "tool_calls", "tools_called")
_NAME_KEYS = ("name", "tool", "tool_name", "stage", "step", "node")
_ARGUMENT_KEYS = ("args", "arguments", "input", "tool_input", "input_parameters", "inputParameters")
_ROLES = ("system", "developer", "user", "human", "assistant", "ai", "tool", "function")
_MESSAGE_TYPES = ("ai", "human", "system", "tool", "message", "AIMessageChunk", "constructor")
_NOT_CALLS = ("function_call_output", "tool_result", "reasoning", "text")


class Step(NamedTuple):
    name: str
    arguments: Any = MISSING

    def is_met_by(self, taken: "Step") -> bool:
        """An expected step that gives no arguments accepts any."""
        if self.name != taken.name or self.arguments is MISSING:
            return self.name == taken.name
        return same({} if taken.arguments is MISSING else taken.arguments, self.arguments)

    def __str__(self) -> str:
        return self.name if self.arguments is MISSING else f"{self.name}({as_text(self.arguments)})"


def read_steps(output: Any) -> list[Step]:
    data = as_data(output)
    if isinstance(data, str) or data is None:
        raise WrongShape("the output is not a list of steps, tool calls or messages")
    return list(_steps(data))


def _steps(item: Any) -> Iterator[Step]:
    if isinstance(item, str):
        yield Step(item.strip())
    elif isinstance(item, list | tuple):
        for part in item:
            yield from _steps(part)
    elif not isinstance(item, dict):
        raise WrongShape(f"{quoted(item)} is not a step")
    elif _is_message(item):
        yield from _calls_in(item)
    elif isinstance(item.get("function"), dict):
        yield from _steps(item["function"])
    elif item.get("type") in _NOT_CALLS:
        return
    elif isinstance(inner := first_of(item, _LIST_KEYS), list | tuple):
        yield from _steps(inner)
    elif name := next((item[key] for key in _NAME_KEYS if isinstance(item.get(key), str)), None):
        yield Step(name.strip(), as_data(first_of(item, _ARGUMENT_KEYS)))
    elif (inner := first_of(item, ("choices", "message", "output"))) is not MISSING:
        yield from read_steps(inner)
    else:
        raise WrongShape(f"{quoted(item)} is not a step: it has no name")


def _is_message(item: dict[str, Any]) -> bool:
    """A step of a team's own making may have a `role` or a `type` too."""
    bodies = {"content", "tool_calls", "function_call", "parts", "data", "kwargs"}
    has_body = not bodies.isdisjoint(item)
    is_spoken = item.get("role") in _ROLES or item.get("type") in _MESSAGE_TYPES
    return (has_body and is_spoken) or item.get("role") in ("tool", "function")


def _calls_in(message: dict[str, Any]) -> Iterator[Step]:
    """A tool's result names its tool too, but only a request for it is a step."""
    wrapped = first_of(message, ("kwargs", "data"))  # LangChain's two ways of saving a message
    if isinstance(wrapped, dict):
        message = wrapped
    if message.get("role") in ("user", "system"):
        return
    # LangChain repeats one call in several of these places.
    for holder in (message, message.get("additional_kwargs") or {}):
        if calls := holder.get("tool_calls") or holder.get("function_call"):
            yield from _steps(calls)
            return
    if isinstance(blocks := message.get("content"), list):
        for block in blocks:
            if isinstance(block, dict) and block.get("type") in ("tool_use", "tool_call"):
                yield from _steps(block)


class Trajectory(CaseGate):
    """`present` compares sets of names. In the other modes, repeats and arguments count."""

    needs = '"expected_steps"'

    mode: AnyCase[Literal["present", "in_order", "exact", "nothing_extra"]] = "present"

    def applies_to(self, case: Case) -> bool:
        return case.expected_steps is not None

    def covered(self, cases: Sequence[Case]) -> Collection[str]:
        for case in cases:
            try:
                read_steps(case.expected_steps or [])
            except WrongShape as error:
                raise UnfitCase(f"in expected_steps, {error}. Give its name.", case) from None
        return super().covered(cases)

    def grade(self, case: Case, response: Response) -> GateResult:
        expected = read_steps(case.expected_steps)
        extras_count = self.mode in ("exact", "nothing_extra")
        if not expected and not extras_count:
            return PASS
        taken = read_steps(self.output_of(response))
        if self.mode == "present":
            expected = [Step(name) for name in dict.fromkeys(step.name for step in expected)]
        missing, extra = _unmatched(expected, taken)
        met = len(expected) - len(missing)
        problems = [f"missing {_names(missing)}"] if missing else []
        if extras_count and extra:
            problems.append(f"unexpected {_names(extra)}")
        if self.mode in ("in_order", "exact") and (ordered := _in_order(expected, taken)) < met:
            met = ordered
            problems.append(f"out of order: expected {_names(expected)}, but took {_names(taken)}")
        if not problems:
            return PASS
        asked = max(len(expected), len(taken)) if extras_count else len(expected)
        return GateResult(met / asked, "; ".join(problems))


def _unmatched(expected: list[Step], taken: list[Step]) -> tuple[list[Step], list[Step]]:
    missing, spare = [], list(taken)
    # Steps with arguments choose first: one without could take the only call that suits them.
    for step in sorted(expected, key=lambda step: step.arguments is MISSING):
        index = next((index for index, each in enumerate(spare) if step.is_met_by(each)), None)
        if index is None:
            missing.append(step)
        else:
            del spare[index]
    return missing, spare


def _in_order(expected: list[Step], taken: list[Step]) -> int:
    """The length of the longest common subsequence."""
    best = [0] * (len(taken) + 1)
    for step in expected:
        above, best = best, [0]
        for index, each in enumerate(taken):
            best.append(max(best[-1], above[index + 1], above[index] + step.is_met_by(each)))
    return best[-1]


def _names(steps: list[Step]) -> str:
    return listed([str(step)[:120] for step in steps])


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
