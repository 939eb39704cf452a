"""`metamorphic`: under a stated change of input, the output stays equal, no lower or no higher."""

from collections.abc import Sequence
from typing import Any, ClassVar

from pydantic import NonNegativeFloat

from eval_assets.gates.base import PASS, quoted
from eval_assets.gates.pairs import PairGate
from eval_assets.gates.scores import score_in
from eval_assets.project.schema import AnyCase
from eval_assets.records.cases import Case, Relation
from eval_assets.records.grades import GateResult
from eval_assets.records.outcomes import meets
from eval_assets.records.outputs import WrongShape, is_blank, same


class Metamorphic(PairGate):
    needs = '"variant_of"'
    joiner: ClassVar[str] = "~"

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
