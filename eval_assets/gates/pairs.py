"""Gates that compare a case's output with those of the cases that it names."""

from collections.abc import Collection, Iterator, Sequence
from typing import Any, ClassVar

from eval_assets.gates.base import Assertion, SetGate, UnfitCase, outcome_of, quoted
from eval_assets.gates.plugins import Outcome
from eval_assets.records.cases import Case
from eval_assets.records.errors import unknown
from eval_assets.records.grades import GateResult
from eval_assets.records.judged import Ungraded
from eval_assets.records.outputs import WrongShape
from eval_assets.records.responses import Response

_Answered = tuple[Case, Response | None]


class PairGate(SetGate):
    joiner: ClassVar[str]  # stands between the two ids in an assertion's name

    def partners(self, case: Case) -> Sequence[str]:
        raise NotImplementedError

    def compare(self, case: Case, output: Any, partner: Case, partner_output: Any) -> GateResult:
        raise NotImplementedError

    def covered(self, cases: Sequence[Case]) -> Collection[str]:
        ids = {case.id for case in cases}
        paired: set[str] = set()
        for case in cases:
            for partner in self.partners(case):
                if partner == case.id:
                    raise UnfitCase("this case names itself. Name another.", case)
                if partner not in ids:
                    raise UnfitCase(unknown("case", partner, ids), case)
                paired.update((case.id, partner))
        return paired

    def assertions(self, rows: Sequence[_Answered]) -> Iterator[Assertion]:
        by_id = {row[0].id: row for row in rows}
        for row in rows:
            for partner in dict.fromkeys(self.partners(row[0])):
                outcome = self._outcome(row, by_id.get(partner, (None, None)), partner)
                yield Assertion(f"{row[0].id}{self.joiner}{partner}", outcome, (row[0].id, partner))

    def _outcome(self, row: _Answered, other: _Answered | tuple[None, None], id: str) -> Outcome:
        (case, response), (partner, partner_response) = row, other
        if response is None or partner is None or partner_response is None:
            return Ungraded(f"{quoted(id if response else case.id)} has no response")
        try:
            return self.compare(
                case, self.output_of(response), partner, self.output_of(partner_response)
            )
        except WrongShape as error:
            return outcome_of(error)
