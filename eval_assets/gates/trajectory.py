"""Gates on the steps in an output: `trajectory` and `task_plan`."""

from collections.abc import Collection, Iterator, Sequence
from itertools import pairwise
from typing import Any, Literal, NamedTuple

from pydantic import field_validator

from eval_assets.core.cases import Case, as_text
from eval_assets.core.errors import unknown
from eval_assets.core.grades import GateResult
from eval_assets.core.laxer import fewer
from eval_assets.core.messages import (
    Message,
    UnusableReply,
    read_message,
    read_text,
    read_turn,
    require_whole,
)
from eval_assets.core.messages.parts import PartKind, classify, read_content
from eval_assets.core.outputs import (
    MISSING,
    WHOLE,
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

_LIST_KEYS = (
    "trajectory",
    "steps",
    "stages",
    "plan",
    "messages",
    "tool_calls",
    "toolCalls",
    "tools_called",
)
_NAME_KEYS = ("name", "tool", "tool_name", "stage", "step", "node")
_ARGUMENT_KEYS = (
    *("args", "arguments", "input", "tool_input", "input_parameters", "inputParameters"),
    *("parameters", "params", "kwargs"),
)
_REMARKS = ("type", "id", "role", "description", "reasoning", "output", "note")


class Step(NamedTuple):
    """A tool call, or a stage of a pipeline."""

    name: str
    arguments: Any = MISSING

    def is_met_by(self, taken: "Step", *, exactly: bool) -> bool:
        """An expected step that gives no arguments accepts any."""
        if self.name != taken.name or self.arguments is MISSING:
            return self.name == taken.name
        arguments = {} if taken.arguments is MISSING else taken.arguments
        return (same if exactly else _includes)(arguments, self.arguments)

    def __str__(self) -> str:
        return self.name if self.arguments is MISSING else f"{self.name}({as_text(self.arguments)})"


def _includes(actual: Any, named: Any) -> bool:
    """Equal, but for keys that the case does not name, at any depth."""
    if isinstance(named, dict) and isinstance(actual := as_data(actual), dict):
        return all(key in actual and _includes(actual[key], named[key]) for key in named)
    if isinstance(named, list) and isinstance(actual := as_data(actual), list):
        return len(actual) == len(named) and all(map(_includes, actual, named))
    return same(actual, named)


def read_steps(output: Any, asked: Any = None) -> list[Step]:
    """The steps that an output lists, or this turn's tool calls. `asked` is the case's input."""
    data = as_data(read_text(output).whole().text if isinstance(output, str) else output)
    if isinstance(data, str) or data is None:
        raise WrongShape("the output is not a list of steps, tool calls or messages")
    return list(_steps(data, asked))


def _steps(item: Any, asked: Any) -> Iterator[Step]:
    if isinstance(item, str):
        yield Step(item.strip())
    elif isinstance(inner := first_of(item, _LIST_KEYS), list | tuple) and not read_message(item):
        yield from _steps(inner, asked)
    elif turn := read_turn(item, asked):
        yield from _calls(turn)
    elif isinstance(item, list | tuple):
        for part in item:
            yield from _steps(part, asked)
    elif not isinstance(item, dict):
        raise WrongShape(f"{quoted(item)} is not a step")
    elif "type" in item and classify(item)[0] in (PartKind.RESULT, PartKind.TEXT):
        return
    elif name := next((item[key] for key in _NAME_KEYS if isinstance(item.get(key), str)), None):
        yield Step(name.strip(), as_data(first_of(item, _ARGUMENT_KEYS)))
    elif (part := _as_part(item)) is not None:
        yield from _calls(part)
    elif (inner := first_of(item, ("message", "output"))) is not MISSING:
        yield from read_steps(inner, asked)
    else:
        raise WrongShape(f"{quoted(item)} is not a step: it has no name")


def _as_part(item: dict[str, Any]) -> Message | None:
    """A provider's tool call, or its reasoning, with no message around it."""
    part = read_content({"type": "tool-call", **item} if "toolName" in item else item)
    is_reasoning = "type" in item and classify(item)[0] is PartKind.REASONING
    return part if part.tool_calls or is_reasoning else None


def _calls(turn: Message) -> Iterator[Step]:
    turn.whole()
    if turn.unread_calls or (turn.tool_results and not turn.tool_calls):
        place = quoted(*turn.unread_calls) or "a tool's result with no call"
        raise UnusableReply(
            f"the reply's tool calls cannot be told: it holds {place}. Return the messages as "
            "the provider gave them, or name the list of steps in `field`."
        )
    for call in turn.tool_calls:
        yield Step(call.name, MISSING if call.arguments is None else call.arguments)


class Trajectory(CaseGate):
    """Repeats count in every mode, and so do the arguments that a case names."""

    needs = '"expected_steps"'
    reads = ("expected_steps",)
    laxer = {"mode": lambda before, after: before != "present" and after != "exact"}

    mode: AnyCase[Literal["present", "in_order", "exact", "nothing_extra"]] = "present"

    def applies_to(self, case: Case) -> bool:
        return case.expected_steps is not None

    def reads_answer(self, case: Case) -> bool:
        return bool(case.expected_steps) or self.mode in ("exact", "nothing_extra")

    def covered(self, cases: Sequence[Case]) -> Collection[str]:
        for case in cases:
            try:
                read_steps(case.expected_steps or [])
            except (WrongShape, UnusableReply) as error:
                problem = str(error).rstrip(".")
                raise UnfitCase(f"in expected_steps, {problem}. Give its name.", case) from None
            for step in case.expected_steps or ():
                if key := _ignored_key(step):
                    message = (
                        f'in expected_steps, nothing reads "{key}". Put arguments under "args".'
                    )
                    raise UnfitCase(message, case)
        return super().covered(cases)

    def grade(self, case: Case, response: Response) -> GateResult:
        expected = read_steps(case.expected_steps)
        extras_count = self.mode in ("exact", "nothing_extra")
        asks_nothing = not expected and not extras_count
        if asks_nothing or self.field:  # Otherwise reading the steps finds an incomplete reply.
            require_whole(response.output)
        if asks_nothing:
            return PASS
        output = find(response.output, self.field or WHOLE)
        taken = read_steps(self.output_of(response) if output is MISSING else output, case.input)
        exactly = self.mode == "exact"
        fits = [[step.is_met_by(each, exactly=exactly) for each in taken] for step in expected]
        pairs = _paired(fits)
        missing = [step for index, step in enumerate(expected) if index not in pairs.values()]
        extra = [step for index, step in enumerate(taken) if index not in pairs]
        met = len(pairs)
        problems = [f"missing {_names(missing)}"] if missing else []
        if extras_count and extra:
            problems.append(f"unexpected {_names(extra)}")
        elif near := [step for step in extra if any(step.name == each.name for each in missing)]:
            problems.append(f"took {_names(near)}")
        if self.mode in ("in_order", "exact") and (ordered := _in_order(fits)) < met:
            met = ordered
            problems.append(f"out of order: expected {_names(expected)}, but took {_names(taken)}")
        if not problems:
            return PASS
        asked = max(len(expected), len(taken)) if extras_count else len(expected)
        return GateResult(met / asked, "; ".join(problems))


def _ignored_key(step: Any) -> str | None:
    """A key that may be meant as an argument, in an expected step that has none."""
    if not isinstance(step, dict) or first_of(step, _NAME_KEYS) is MISSING or read_message(step):
        return None
    if first_of(step, _ARGUMENT_KEYS) is not MISSING:
        return None
    known = (*_NAME_KEYS, *_REMARKS)
    return next(
        (key for key, value in step.items() if key not in known and value is not None), None
    )


def _paired(fits: list[list[bool]]) -> dict[int, int]:
    """For as many taken steps as can be, the expected step that each one meets.

    A loose step gives up its call for another when a stricter step needs that one.
    """
    pairs: dict[int, int] = {}

    def place(step: int, tried: set[int]) -> bool:
        calls = [call for call, fit in enumerate(fits[step]) if fit]
        for call in sorted(calls, key=pairs.__contains__):
            if call not in tried:
                tried.add(call)
                if call not in pairs or place(pairs[call], tried):
                    pairs[call] = step
                    return True
        return False

    for step in range(len(fits)):
        place(step, set())
    return pairs


def _in_order(fits: list[list[bool]]) -> int:
    """The length of the longest common subsequence."""
    best = [0] * (len(fits[0]) + 1 if fits else 1)
    for row in fits:
        above, best = best, [0]
        for index, fit in enumerate(row):
            best.append(max(best[-1], above[index + 1], above[index] + fit))
    return best[-1]


def _names(steps: list[Step]) -> str:
    return listed([str(step)[:120] for step in steps])


_PROVENANCE = ("confidence", "reason", "source", "evidence")
_PLAN_KEYS = ("task_plan", "plan", "stages", "steps")


class TaskPlan(CaseGate):
    """A plan uses known stages in their order, and says why it decided what it did."""

    all_must_pass = True
    laxer = {
        "stages": lambda before, after: [stage for stage in before if stage in after] != after,
        "graded": fewer,
    }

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
