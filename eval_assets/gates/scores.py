"""Gates on an output's score: `bands`, `ordering`, `spread` and `metamorphic`."""

from collections.abc import Collection, Iterator, Sequence
from typing import Any, ClassVar

from pydantic import NonNegativeFloat, PositiveFloat

from eval_assets.core.cases import Case, Relation
from eval_assets.core.errors import unknown
from eval_assets.core.grades import GateResult, meets
from eval_assets.core.judged import Ungraded
from eval_assets.core.laxer import higher, lower
from eval_assets.core.outputs import WrongShape, as_data, as_number, is_blank, same
from eval_assets.core.responses import Response
from eval_assets.gates.base import PASS, Assertion, CaseGate, SetGate, UnfitCase, outcome_of, quoted
from eval_assets.gates.plugins import Outcome
from eval_assets.project.schema import AnyCase

_Answered = tuple[Case, Response | None]


class PairGate(SetGate):
    """Compares a case's output with those of the cases that it names."""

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


def score_in(output: Any, case: Case) -> float:
    """The output if it is a number, else its `score`."""
    data = as_data(output)
    score = as_number(data.get("score") if isinstance(data, dict) else data)
    if score is None:
        raise WrongShape(f"score_error: {quoted(case.id)} has no score in {quoted(output)}")
    return score


class Bands(CaseGate):
    """`bands`: the score falls in the case's band."""

    needs = '"expected_band"'
    reads = ("expected_band",)

    high: float = 0.70
    mid: float = 0.40

    def model_post_init(self, context: Any) -> None:
        if self.mid >= self.high:
            raise ValueError("mid must be under high. Set both.")

    def applies_to(self, case: Case) -> bool:
        return case.expected_band is not None

    def grade(self, case: Case, response: Response) -> GateResult:
        score = score_in(self.output_of(response), case)
        # On a scale of 0 to 100, every score would be high.
        if self.high <= 1 and not meets(1, score):
            return GateResult(0.0, f"{score:g} is over 1; set high and mid for another scale")
        band = "high" if meets(score, self.high) else "mid" if meets(score, self.mid) else "low"
        if band == case.expected_band:
            return PASS
        return GateResult(0.0, f"{score:g} is {band}, not {case.expected_band}")


class Ordering(PairGate):
    """`ordering`: a case scores higher than each that it outranks."""

    needs = '"outranks"'
    reads = ("outranks",)
    joiner: ClassVar[str] = ">"

    def partners(self, case: Case) -> Sequence[str]:
        return case.outranks or ()

    def compare(self, case: Case, output: Any, partner: Case, partner_output: Any) -> GateResult:
        stronger, weaker = score_in(output, case), score_in(partner_output, partner)
        if not meets(weaker, stronger):
            return PASS
        reason = f"{quoted(case.id)} scores {stronger:g}, not above {quoted(partner.id)}"
        return GateResult(0.0, f"{reason} at {weaker:g}")


class Spread(SetGate):
    """`spread`: the scores are not all much the same."""

    laxer = {"min_spread": lower}

    min_spread: PositiveFloat = 0.10

    def covered(self, cases: Sequence[Case]) -> Collection[str]:
        if len(cases) < 2:
            raise UnfitCase("one score has no spread. Add a second case.")
        return super().covered(cases)

    def assertions(self, rows: Sequence[tuple[Case, Response | None]]) -> Iterator[Assertion]:
        try:
            scores = [score_in(self.output_of(reply), case) for case, reply in rows if reply]
        except WrongShape as error:
            yield Assertion("all", outcome_of(error))
            return
        if len(scores) >= 2 and meets(max(scores) - min(scores), self.min_spread):
            yield Assertion("all", PASS)
        elif len(scores) < max(2, len(rows)):
            yield Assertion("all", Ungraded(f"only {len(scores)} of {len(rows)} cases answered"))
        else:
            span = f"{len(scores)} scores lie from {min(scores):g} to {max(scores):g}"
            yield Assertion("all", GateResult(0.0, f"{span}, under {self.min_spread:g} apart"))


class Metamorphic(PairGate):
    """`metamorphic`: a stated change of input leaves the output equal, no lower or no higher."""

    needs = '"variant_of"'
    reads = ("variant_of", "relation")
    joiner: ClassVar[str] = "~"
    laxer = {"relation": lambda _, after: after != "equal", "tolerance": higher}

    relation: AnyCase[Relation] = "equal"  # for cases that state none
    tolerance: NonNegativeFloat = 0.0  # when set, `equal` compares scores too

    def partners(self, case: Case) -> Sequence[str]:
        return [case.variant_of] if case.variant_of else []

    def compare(self, case: Case, output: Any, partner: Case, partner_output: Any) -> GateResult:
        relation = case.relation or self.relation
        if is_blank(output) or is_blank(partner_output):
            raise WrongShape(f"{quoted((case if is_blank(output) else partner).id)} has no output")
        if relation == "equal" and not self.tolerance:
            holds = same(output, partner_output)
        else:
            output, partner_output = score_in(output, case), score_in(partner_output, partner)
            no_lower = meets(output + self.tolerance, partner_output)
            no_higher = meets(partner_output + self.tolerance, output)
            holds = (no_lower or relation == "no_higher") and (no_higher or relation == "no_lower")
        if holds:
            return PASS
        return GateResult(
            0.0,
            f"{quoted(case.id)} gives {quoted(output)} where {quoted(partner.id)} gives "
            f"{quoted(partner_output)}; it must be {relation.replace('_', ' ')}",
        )
