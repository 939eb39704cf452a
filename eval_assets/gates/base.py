"""What every gate is. A gate's fields are the options that a binding can give it."""

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from pathlib import Path
from typing import Annotated, Any, ClassVar, NamedTuple, Self

from pydantic import Field

from eval_assets.core.cases import Case, as_text
from eval_assets.core.errors import CannotEvaluate, describe
from eval_assets.core.grades import GateResult
from eval_assets.core.judged import Ungraded
from eval_assets.core.laxer import Laxer
from eval_assets.core.messages import answer_in
from eval_assets.core.outputs import WrongShape, field_of
from eval_assets.core.responses import Response
from eval_assets.gates.plugins import Outcome, Row
from eval_assets.project.schema import Model, Text
from eval_assets.telemetry.secrets import storable

PASS = GateResult(1.0)
_LISTED = 10


class UnfitCase(Exception):
    """A golden set does not suit a gate. `case` is the one at fault, if one is."""

    def __init__(self, message: str, case: Case | None = None) -> None:
        super().__init__(message)
        self.case = case


class Gate(Model):
    """A check that needs no model."""

    all_must_pass: ClassVar[bool] = False
    needs: ClassVar[str] = ""  # what a case must hold to be checked, for messages
    reads: ClassVar[tuple[str, ...]] = ()  # the keys of a case that are there for gates alone
    # Which way each option asks less. For one that is not here, any change does.
    laxer: ClassVar[Mapping[str, Laxer]] = {}

    threshold: Annotated[float, Field(gt=0, le=1)] = 1.0
    field: Text | None = None  # the part of the output to read; the binding's `output_field`

    @classmethod
    def with_files(cls, options: dict[str, Any], root: Path) -> dict[str, Any]:
        """The options, with any that name a file replaced by what it holds."""
        return options

    def applies_to(self, case: Case) -> bool:
        return True

    def covered(self, cases: Sequence[Case]) -> Collection[str]:
        """Ids of the cases that this gate checks. Raises `UnfitCase` for a set that it cannot."""
        return {case.id for case in cases if self.applies_to(case)}

    def for_set(self, cases: Sequence[Case]) -> Self:
        """This gate, with whatever it must know of the whole set to grade a part of it."""
        return self

    def output_of(self, response: Response) -> Any:
        """The answer, or its `field`: never reasoning, a tool's result or an envelope."""
        path = self.field
        return answer_in(response.output) if path is None else field_of(response.output, path)


class CaseGate(Gate):
    """Grades each case alone."""

    def grade(self, case: Case, response: Response) -> GateResult:
        """Raise `WrongShape` to fail an output, and `CannotEvaluate` when there is no telling."""
        raise NotImplementedError

    def reads_answer(self, case: Case) -> bool:
        """Whether a wrong answer can fail this case. If not, its pass carries no other case."""
        return True

    def stratum(self, case: Case) -> str | None:
        return None

    def grade_all(self, rows: Iterable[Row]) -> list[Outcome]:
        grade = self.grade
        outcomes: list[Outcome] = []
        for case, response in rows:
            try:
                outcomes.append(grade(case, response))
            except Exception as error:
                outcomes.append(outcome_of(error))
        return outcomes


class Assertion(NamedTuple):
    """One thing that a gate says of a whole set."""

    about: str  # unique within its gate
    outcome: Outcome
    cases: Collection[str] = ()  # ids of those that it rests on: a critical one makes it critical


class SetGate(Gate):
    """Reads the whole set. Each thing that it asserts counts as a case."""

    def assertions(self, rows: Sequence[tuple[Case, Response | None]]) -> Iterator[Assertion]:
        """A case whose target failed has no response."""
        raise NotImplementedError


def outcome_of(error: Exception) -> Outcome:
    """An output of the wrong shape fails. Any other error leaves the case ungraded."""
    if isinstance(error, WrongShape):
        return GateResult(0.0, str(error))
    if isinstance(error, CannotEvaluate):
        return Ungraded(str(error))
    return Ungraded(f"the gate could not read this case ({describe(error)})")


def verdict(problems: Sequence[str]) -> GateResult:
    """A pass when there is no problem, else a failure that lists them."""
    return GateResult(0.0, listed(problems, "; ")) if problems else PASS


def listed(items: Sequence[str], separator: str = ", ") -> str:
    """The first few items, and how many more there are."""
    more = f" and {len(items) - _LISTED} more" if len(items) > _LISTED else ""
    return separator.join(items[:_LISTED]) + more


def quoted(*values: Any) -> str:
    """Values for a reason: text in quotes, other data as JSON, each cut to a readable length."""
    shown = []
    for value in values:
        text = as_text(value)
        if len(text) > 80:  # half of a key would no longer be known for one
            text = storable(text[:4000])[:77] + "..."
        shown.append(f'"{text}"' if isinstance(value, str) else text)
    return listed(shown)
