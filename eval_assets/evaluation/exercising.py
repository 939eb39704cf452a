"""What an eval's cases got to on their way: the places that asked a model, and the tools."""

from collections.abc import Iterable, Sequence

from eval_assets.core.cases import Case
from eval_assets.core.grades import CaseStatus, GradedCase, meets
from eval_assets.core.results import Exercised
from eval_assets.gates.steps import read_steps

TRAJECTORY = "trajectory"


class Exercise:
    """Sums up an eval's graded cases, a tier at a time."""

    def __init__(self, cases: Sequence[Case], gates: Iterable[str]) -> None:
        # Forbidding a tool does not try it, and nor do expected steps that no gate reads.
        self._expected = {
            case.id: names
            for case in (cases if TRAJECTORY in gates else ())
            if (names := _tools(case))
        }
        self._checked: dict[str, bool] = {}
        self._sites: dict[str, bool] = {}
        self._called: set[str] = set()

    def add(self, graded: Iterable[GradedCase]) -> None:
        """Take in one tier."""
        for case in graded:
            if not (case.trace or case.id in self._expected):
                continue
            passed = case.status is CaseStatus.PASSED
            # Under a threshold, a case can pass without one of its steps.
            scores = [c.score or 0 for c in case.checks if c.name.partition("#")[0] == TRAJECTORY]
            for name in self._expected.get(case.id, ()):
                met = passed and meets(min(scores, default=0), 1)
                self._checked[name] = self._checked.get(name, False) or met
            for request in case.trace.requests if case.trace else ():
                for site in request.sites:
                    self._sites[site] = self._sites.get(site, False) or passed
                # A name that was not on offer is the model's own text, and is not kept.
                self._called.update(
                    {call.name for call in request.reply.tool_calls} & {*request.tools}
                )

    def result(self) -> Exercised:
        """Of all that was taken in."""
        return Exercised(
            checked_tools=dict(sorted(self._checked.items())),
            called_tools=sorted(self._called - self._checked.keys()),
            failing_sites=sorted(site for site, passed in self._sites.items() if not passed),
        )


def _tools(case: Case) -> set[str]:
    listed = (turn.expected_steps for turn in case.turns if turn.expected_steps)
    return {step.name for steps in listed for step in read_steps(steps)}
