"""Gates on retrieval and its use: `retrieval` and `claim_evidence`."""

from typing import Any, Literal

from pydantic import PositiveInt

from eval_assets.core.cases import Case
from eval_assets.core.errors import CannotEvaluate
from eval_assets.core.grades import GateResult
from eval_assets.core.laxer import higher
from eval_assets.core.outputs import MISSING, WrongShape, answer_at, first_of, list_in, text_of
from eval_assets.core.responses import Response
from eval_assets.gates.base import PASS, CaseGate, quoted, verdict
from eval_assets.gates.phrases import Passage
from eval_assets.project.schema import AnyCase

_LIST_KEYS = ("ids", "results", "documents", "hits", "chunks", "matches")
_ID_KEYS = ("id", "doc_id", "document_id", "chunk_id", "_id")


class Retrieval(CaseGate):
    """`retrieval`: the relevant ids are among the first `k` that came back."""

    needs = '"relevant_ids"'
    reads = ("relevant_ids",)
    laxer = {"k": higher}

    metric: AnyCase[Literal["recall", "reciprocal_rank"]] = "recall"
    k: PositiveInt = 10

    def applies_to(self, case: Case) -> bool:
        return bool(case.relevant_ids)

    def grade(self, case: Case, response: Response) -> GateResult:
        relevant = list(dict.fromkeys(map(_id, case.relevant_ids or ())))
        returned = list_in(self.output_of(response), _LIST_KEYS, "ids")
        top = [_id(item) for item in returned[: self.k]]
        missing = [id for id in relevant if id not in top]
        if self.metric == "reciprocal_rank" and missing != relevant:
            rank = next(rank for rank, id in enumerate(top, 1) if id in relevant)
            reason = f"the first relevant id, {quoted(top[rank - 1])}, is at rank {rank}"
            return PASS if rank == 1 else GateResult(1 / rank, reason)
        if not missing:
            return PASS
        recall = 1 - len(missing) / len(relevant)
        return GateResult(recall, f"not in the top {self.k}: {quoted(*missing)}")


def _id(item: Any) -> str:
    found = item
    if isinstance(item, dict):
        found = first_of(item, _ID_KEYS)
        if found is MISSING:
            found = first_of(item.get("metadata"), _ID_KEYS)
    if type(found) not in (str, int):
        raise WrongShape(f"{quoted(item)} has no id")
    return str(found).strip()


class ClaimEvidence(CaseGate):
    """`claim_evidence`: every claim quotes the context, and no hard negative gets in."""

    reads = ("hard_negatives",)

    def grade(self, case: Case, response: Response) -> GateResult:
        context = [Passage(text) for text in response.context or case.context or () if text.strip()]
        if not context:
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
        written = [Passage(text_of(answer_at(response.output)))]
        for negative in filter(str.strip, case.hard_negatives or ()):
            for place, texts in ("context", context), ("output", written):
                if _quotes(negative, texts):
                    problems.append(f"the hard negative {quoted(negative)} is in the {place}")
        return verdict(problems)


def _quotes(span: str, passages: list[Passage]) -> bool:
    return any(passage.says(span, inflected=False) for passage in passages)
