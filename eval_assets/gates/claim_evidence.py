"""`claim_evidence`: every claim quotes the context, and no hard negative gets in."""

import re

from eval_assets.gates.base import CaseGate, quoted, verdict
from eval_assets.records.cases import Case
from eval_assets.records.errors import CannotEvaluate
from eval_assets.records.grades import GateResult
from eval_assets.records.outputs import MISSING, first_of, fold, list_in, text_of
from eval_assets.records.responses import Response


class ClaimEvidence(CaseGate):
    def grade(self, case: Case, response: Response) -> GateResult:
        context = [fold(passage) for passage in response.context or case.context or ()]
        if not any(map(str.strip, context)):
            raise CannotEvaluate("neither the case nor the response has a context")
        output = self.output_of(response)
        claims = list_in(output, ("claims",), "claims")
        problems = [] if claims else ["the output makes no claims"]
        for claim in claims:
            span = first_of(claim, ["evidence_span"])
            if not isinstance(span, str) or not any(map(str.isalnum, span)):
                text = first_of(claim, ("claim", "text"))
                problems.append(
                    f"no evidence_span for {quoted(claim if text is MISSING else text)}"
                )
            elif not _quotes(span, context):
                problems.append(f"{quoted(span)} is not in the context")
        written = [fold(text_of(response.output))]
        for negative in filter(str.strip, case.hard_negatives or ()):
            for place, texts in ("context", context), ("output", written):
                if _quotes(negative, texts):
                    problems.append(f"the hard negative {quoted(negative)} is in the {place}")
        return verdict(problems)


def _quotes(span: str, passages: list[str]) -> bool:
    """In whole words: "5 million" is not a quotation of "25 million" or of "2.5 million"."""
    span = fold(span).strip()
    before = r"(?<![a-z0-9])(?<!\d[.,](?=\d))" if re.match("[a-z0-9]", span) else ""
    after = r"(?![a-z0-9])(?!(?<=\d)[.,]\d)" if re.match("[a-z0-9]", span[-1:]) else ""
    return any(
        span in passage and re.search(before + re.escape(span) + after, passage)
        for passage in passages
    )
