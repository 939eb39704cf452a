"""The check as a gate."""

from eval_assets.gates.base import CaseGate
from eval_assets.gates.grounding.comparison import check
from eval_assets.project.schema import OneOrMany, Text
from eval_assets.records.cases import Case
from eval_assets.records.errors import CannotEvaluate
from eval_assets.records.grades import GateResult
from eval_assets.records.outputs import MISSING, as_data, find, text_of
from eval_assets.records.responses import Response


class Grounding(CaseGate):
    """The source is a field of the input if one is named, else the context, else the input."""

    source_field: Text | None = None
    allow: OneOrMany[Text] = []
    anonymised: bool = True

    def grade(self, case: Case, response: Response) -> GateResult:
        if self.source_field:
            source = find(case.input, self.source_field)
        else:
            source = response.context or case.context or case.input
        if source is MISSING or not text_of(source).strip():
            raise CannotEvaluate("the case has no source text")
        return check(
            text_of(source),
            text_of(as_data(self.output_of(response))),
            must_drop=case.must_drop or (),
            allow=self.allow,
            anonymised=self.anonymised,
        )
