"""`token_budget`, `cost_budget` and `latency_budget`. Unknown use is an error, never zero."""

import math
from collections.abc import Iterator, Sequence
from typing import Annotated

from pydantic import Field, NonNegativeFloat, PositiveFloat, PositiveInt

from eval_assets.core.cases import Case
from eval_assets.core.errors import CannotEvaluate
from eval_assets.core.grades import ROUNDING, GateResult, meets
from eval_assets.core.judged import Ungraded
from eval_assets.core.laxer import higher, lower
from eval_assets.core.messages import require_whole
from eval_assets.core.responses import Response, Usage
from eval_assets.gates.base import PASS, Assertion, CaseGate, SetGate, quoted

_NO_COUNTS = (
    "the response does not say how many tokens it used. `show` lists its requests: "
    'a stream gives counts only with stream_options={"include_usage": true}'
)
_NO_PRICE = "its model has no price. Give one under `prices` in settings.yaml"


class _Budget(CaseGate):
    def reads_answer(self, case: Case) -> bool:
        return False


class TokenBudget(_Budget):
    """Every token counts: cached and thinking ones too."""

    laxer = {"max_tokens": higher}

    max_tokens: PositiveInt

    def grade(self, case: Case, response: Response) -> GateResult:
        tokens = _measured(response.usage.tokens if response.usage else None)
        if tokens is None:
            raise CannotEvaluate(_NO_COUNTS)
        if tokens <= self.max_tokens:
            require_whole(response.output)  # Finished, it might have been over.
            return PASS
        return GateResult(0.0, f"{tokens:,.0f} tokens, over the budget of {self.max_tokens:,}")


class CostBudget(_Budget):
    """The cost that a response states, else the price of its tokens."""

    laxer = {"max_usd": higher}

    max_usd: NonNegativeFloat

    def grade(self, case: Case, response: Response) -> GateResult:
        cost = cost_of(response)
        if meets(self.max_usd, cost):
            require_whole(response.output)
            return PASS
        return GateResult(0.0, f"${cost:g}, over the budget of ${self.max_usd:g}")


class LatencyBudget(SetGate):
    """The percentile is by nearest rank, so it is always a latency that was measured."""

    laxer = {"max_ms": higher, "percentile": lower}

    max_ms: PositiveFloat
    percentile: Annotated[float, Field(ge=1, le=100)] = 95

    def assertions(self, rows: Sequence[tuple[Case, Response | None]]) -> Iterator[Assertion]:
        about = f"p{self.percentile:g}"
        known, unknown = [], []
        for case, response in rows:
            latency = _measured(response.usage.latency_ms if response and response.usage else None)
            if latency is None:
                unknown.append(case.id)
            else:
                known.append((latency, case.id))
        known.sort()
        # Counting the unknown as the fastest: over budget even so is a failure.
        rank = math.ceil(len(rows) * self.percentile / 100 - ROUNDING) - len(unknown)
        if rank > 0 and not meets(self.max_ms, latency := known[rank - 1][0]):
            slow = [id for each, id in reversed(known) if not meets(self.max_ms, each)]
            reason = f"{about} is {latency:,.0f} ms, over the budget of {self.max_ms:,.0f} ms"
            yield Assertion(about, GateResult(0.0, f"{reason}; slowest: {quoted(*slow[:5])}"))
        elif unknown or not known:
            yield Assertion(about, Ungraded(f"no latency for {quoted(*unknown) or 'any case'}"))
        else:
            yield Assertion(about, PASS)


def cost_of(response: Response) -> float:
    """In dollars. If it is unknown, the error says how to make it known."""
    usage = response.usage or Usage()
    if (cost := _measured(usage.cost_usd)) is None:
        cause = _NO_COUNTS if usage.tokens is None else _NO_PRICE
        raise CannotEvaluate(f"the response's cost is unknown: {cause}")
    return cost


def _measured(amount: float | None) -> float | None:
    return amount if amount is not None and amount >= 0 else None  # NaN is unknown too
