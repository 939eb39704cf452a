"""What an eval's cases got to on their way: the places that asked a model, and the tools."""

from collections.abc import Iterable, Sequence
from typing import Any

from eval_assets.core.cases import Case
from eval_assets.core.grades import CaseStatus, GradedCase, meets
from eval_assets.core.results import ANY_ANSWER
from eval_assets.core.seen import Exercised
from eval_assets.gates.steps import read_steps

_TRAJECTORY = "trajectory"


class Exercise:
    """Sums up an eval's graded cases, a tier at a time."""

    def __init__(self, cases: Sequence[Case], gates: Sequence[str]) -> None:
        read = cases if _TRAJECTORY in gates else ()  # steps that no gate reads check nothing
        self._expected = {c.id: _names(turn.expected_steps for turn in c.turns) for c in read}
        self._forbidden = _names(turn.forbidden_steps for case in read for turn in case.turns)
        self._checked: dict[str, bool] = {}
        self._offered: set[str] = set()
        self._called: set[str] = set()
        # The sites of every case, of those whose answer is read, and of those that passed too.
        self._sites: set[str] = set()
        self._read: set[str] = set()
        self._passed: set[str] = set()

    def add(self, graded: Iterable[GradedCase]) -> None:
        """Take in one tier."""
        for case in graded:
            for name in self._expected.get(case.id, ()):
                self._checked[name] = self._checked.get(name, False) or _took_its_steps(case)
            if case.trace is None:
                continue
            for request in case.trace.requests:
                self._offered.update(request.tools)
                self._called.update(call.name for call in request.reply.tool_calls)
            sites = {site for request in case.trace.requests for site in request.sites}
            self._sites |= sites
            if case.stratum != ANY_ANSWER:
                self._read |= sites
                self._passed |= sites if case.status is CaseStatus.PASSED else set()

    def result(self) -> Exercised:
        """Of all that was taken in."""
        unoffered = self._forbidden - self._offered - self._checked.keys()
        return Exercised(
            checked_tools=dict(sorted(self._checked.items())),
            # A name that was not on offer is the model's own text, and is not kept.
            called_tools=sorted((self._called & self._offered) - self._checked.keys()),
            unoffered_tools=sorted(unoffered) if self._offered else [],
            failing_sites=sorted(self._read - self._passed),
            unread_sites=sorted(self._sites - self._read),
        )


def _names(listings: Iterable[list[Any] | None]) -> set[str]:
    return {step.name for steps in listings if steps for step in read_steps(steps)}


def _took_its_steps(case: GradedCase) -> bool:
    """Under a threshold, a case can pass without one of them."""
    scores = [c.score or 0 for c in case.checks if c.name.partition("#")[0] == _TRAJECTORY]
    return case.status is CaseStatus.PASSED and meets(min(scores, default=0), 1)
