"""`retrieval`: the relevant ids are among the first that came back."""

from typing import Any, Literal

from pydantic import PositiveInt

from eval_assets.gates.base import PASS, CaseGate, quoted
from eval_assets.project.schema import AnyCase
from eval_assets.records.cases import Case
from eval_assets.records.grades import GateResult
from eval_assets.records.outputs import MISSING, WrongShape, first_of, list_in
from eval_assets.records.responses import Response

_LIST_KEYS = ("ids", "results", "documents", "hits", "chunks", "matches")
_ID_KEYS = ("id", "doc_id", "document_id", "chunk_id", "_id")


class Retrieval(CaseGate):
    needs = '"relevant_ids"'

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
