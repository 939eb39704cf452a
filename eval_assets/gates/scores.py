"""Gates on an output's score: `bands`, `ordering` and `spread`."""

from collections.abc import Collection, Iterator, Sequence
from typing import Any, ClassVar

from pydantic import PositiveFloat

from eval_assets.gates.base import PASS, Assertion, CaseGate, SetGate, UnfitCase, outcome_of, quoted
from eval_assets.gates.pairs import PairGate
from eval_assets.records.cases import Case
from eval_assets.records.grades import GateResult
from eval_assets.records.judged import Ungraded
from eval_assets.records.outcomes import meets
from eval_assets.records.outputs import WrongShape, as_data, as_number
from eval_assets.records.responses import Response


def score_in(output: Any, case: Case) -> float:
    """The output if it is a number, else its `score`."""
    data = as_data(output)
    score = as_number(data.get("score") if isinstance(data, dict) else data)
    if score is None:
        raise WrongShape(f"score_error: {quoted(case.id)} has no score in {quoted(output)}")
    return score


class Bands(CaseGate):
    needs = '"expected_band"'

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
    needs = '"outranks"'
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
