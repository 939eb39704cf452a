"""`trajectory`: the expected steps were taken."""

from collections.abc import Collection, Sequence
from typing import Literal

from eval_assets.gates.base import PASS, CaseGate, UnfitCase, listed
from eval_assets.gates.steps import Step, read_steps
from eval_assets.project.schema import AnyCase
from eval_assets.records.cases import Case
from eval_assets.records.grades import GateResult
from eval_assets.records.outputs import MISSING, WrongShape
from eval_assets.records.responses import Response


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
