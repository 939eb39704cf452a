"""Gates on the steps in an output: `trajectory` and `task_plan`."""

from collections.abc import Collection, Iterator, Sequence
from itertools import pairwise
from typing import Any, Literal

from pydantic import NonNegativeInt, field_validator

from eval_assets.core.cases import Case
from eval_assets.core.errors import unknown
from eval_assets.core.grades import GateResult
from eval_assets.core.laxer import fewer, higher
from eval_assets.core.messages import (
    UnusableReply,
    require_whole,
)
from eval_assets.core.outputs import (
    MISSING,
    WrongShape,
    as_data,
    find,
    first_of,
    is_blank,
    list_in,
)
from eval_assets.core.responses import Response
from eval_assets.gates.base import PASS, CaseGate, UnfitCase, listed, quoted, verdict
from eval_assets.gates.steps import Taken, TakenStep, ignored_key, read_steps, steps_taken
from eval_assets.project.schema import AnyCase, OneOrMany, Text


class Trajectory(CaseGate):
    """Repeats count in every mode, and so do the arguments that a case names."""

    needs = '"expected_steps"'
    reads = ("expected_steps", "forbidden_steps", "max_steps")
    laxer = {
        "mode": lambda before, after: before != "present" and after != "exact",
        "forbidden_steps": fewer,
        "max_steps": higher,
    }

    mode: AnyCase[Literal["present", "in_order", "exact", "nothing_extra"]] = "present"
    forbidden_steps: OneOrMany[Text] = []  # in any case, beside its own
    max_steps: NonNegativeInt | None = None  # in any case. A case's own can only lower it

    def applies_to(self, case: Case) -> bool:
        return case.expected_steps is not None or self._limits(case)

    def forbidden_in(self, case: Case) -> list[TakenStep]:
        """The binding's and the case's own."""
        named = [*self.forbidden_steps, *(case.forbidden_steps or ())]
        return read_steps(named) if named else []

    def cap_in(self, case: Case) -> int | None:
        """The lower of the binding's and the case's own."""
        return min((n for n in (self.max_steps, case.max_steps) if n is not None), default=None)

    def _limits(self, case: Case) -> bool:
        return bool(self.forbidden_steps or case.forbidden_steps) or self.cap_in(case) is not None

    def reads_answer(self, case: Case) -> bool:
        asks_for_none = case.expected_steps is not None and self.mode in ("exact", "nothing_extra")
        return asks_for_none or bool(case.expected_steps or case.forbidden_steps)

    def covered(self, cases: Sequence[Case]) -> Collection[str]:
        for case in cases:
            expected = _written(case, "expected_steps")
            _written(case, "forbidden_steps")
            if both := _among(expected, self.forbidden_in(case)):
                raise UnfitCase(f"{_names(both)} is both expected and forbidden. Keep one.", case)
        return super().covered(cases)

    def grade(self, case: Case, response: Response) -> GateResult:
        expected = read_steps(case.expected_steps or [])
        extras_count = case.expected_steps is not None and self.mode in ("exact", "nothing_extra")
        asks_nothing = not (expected or extras_count or self._limits(case))
        if asks_nothing or self.field:  # Otherwise reading the steps finds an incomplete reply.
            require_whole(response.output)
        if asks_nothing:
            return PASS
        taken = steps_taken(response, self.field, case.input)
        result = self._compared(expected, taken.steps, extras_count=extras_count)
        if broken := self._broken_limits(case, taken):
            return GateResult(0.0, "; ".join(filter(None, [*broken, result.reason])))
        return result

    def _broken_limits(self, case: Case, taken: Taken) -> list[str]:
        """An output that shows only some of the model's calls hides none from these."""
        forbidden, cap = self.forbidden_in(case), self.cap_in(case)
        made = _among(taken.steps, forbidden) or _among(taken.seen, forbidden)
        problems = [f"took the forbidden {_names(made)}"] if made else []
        steps = taken.steps
        # A list of stages is no list of tool calls, and is counted as it stands.
        if {step.name for step in steps} <= {step.name for step in taken.seen}:
            steps = max(steps, taken.seen, key=len)
        if cap is not None and len(steps) > cap:
            names = listed([step.name for step in steps])
            problems.append(f"max_steps is {cap}, and it took {len(steps)}: {names}")
        return problems

    def _compared(
        self, expected: list[TakenStep], taken: list[TakenStep], *, extras_count: bool
    ) -> GateResult:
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


def _written(case: Case, key: str) -> list[TakenStep]:
    """The steps that a case lists under this key. Raises `UnfitCase`."""
    listing = getattr(case, key) or []
    if ignored := next(filter(None, map(ignored_key, listing)), None):
        raise UnfitCase(f'in {key}, nothing reads "{ignored}". Put arguments under "args".', case)
    try:
        return read_steps(listing) if listing else []
    except (WrongShape, UnusableReply) as error:
        raise UnfitCase(f"in {key}, {str(error).rstrip('.')}. Give its name.", case) from None


def _among(steps: list[TakenStep], named: list[TakenStep]) -> list[TakenStep]:
    return [step for step in steps if any(one.is_met_by(step, exactly=False) for one in named)]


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


def _names(steps: list[TakenStep]) -> str:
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
