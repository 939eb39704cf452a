"""From sums over the cost log to the report: prices, totals and budgets."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from datetime import date, timedelta
from typing import NamedTuple, TypeVar

from eval_assets.core.responses import Usage
from eval_assets.models.meter import price_of
from eval_assets.production.cost.records import (
    DaySpend,
    SpendReport,
    TokenOverrun,
    Totals,
    budget_state,
)
from eval_assets.project.settings import Price

DAYS_REPORTED = 30
NOT_GIVEN = "(not given)"

_PROBE_TOKENS = 1000

Key = TypeVar("Key")


class Group(NamedTuple):
    """The rows that share a day, a feature, a workflow and a model."""

    day: date
    feature: str | None
    graph: str
    model: str | None
    rows: int
    calls: int
    tokens: int
    errors: int
    stated_usd: float
    costless_rows: int  # those that state no cost
    priceable_rows: int  # those of them that give input and output tokens, which are:
    input_tokens: int
    output_tokens: int


class Gaps(NamedTuple):
    """How many rows never reached the log."""

    lost_rows: int = 0
    unreadable_rows: int = 0


class PriceList:
    """Base rates. A row sums several calls, so a rate for very long prompts cannot be applied."""

    def __init__(self, overrides: Mapping[str, Price]) -> None:
        self._overrides = overrides
        self._rates: dict[str, tuple[float | None, float | None]] = {}

    def cost(
        self, model: str | None, tokens_in: int | None, tokens_out: int | None
    ) -> float | None:
        if model is None or tokens_in is None or tokens_out is None:
            return None
        if model not in self._rates:
            self._rates[model] = (
                price_of(model, Usage(_PROBE_TOKENS, 0), self._overrides),
                price_of(model, Usage(0, _PROBE_TOKENS), self._overrides),
            )
        rate_in, rate_out = self._rates[model]
        if rate_in is None or rate_out is None:
            return None
        return (tokens_in * rate_in + tokens_out * rate_out) / _PROBE_TOKENS


@dataclass(frozen=True, slots=True)
class _Priced:
    group: Group
    usd: float
    unpriced_rows: int


def first_day(today: date) -> date:
    """Where the report begins."""
    return today - timedelta(days=DAYS_REPORTED - 1)


def summarise(
    groups: Sequence[Group],
    *,
    today: date,
    daily_budget_usd: float | None,
    prices: PriceList,
    gaps: Mapping[date, Gaps],
    overruns: list[TokenOverrun],
    unreadable_files: list[str],
) -> SpendReport:
    """Price the sums, and hold each day to the budget."""
    priced = [_price(group, prices) for group in groups if group.day <= today]
    daily = _totals_by(priced, lambda group: group.day)

    def spend_on(day: date) -> DaySpend:
        totals, missing = daily.get(day, Totals()), gaps.get(day, Gaps())
        complete = not any(missing) and not unreadable_files
        state = budget_state(totals, daily_budget_usd, complete=complete)
        return DaySpend(day=day, totals=totals, state=state, **missing._asdict())

    days = [spend_on(first_day(today) + timedelta(days=n)) for n in range(DAYS_REPORTED)]
    return SpendReport(
        daily_budget_usd=daily_budget_usd,
        over_budget=days[-1].over_budget or days[-2].over_budget,
        today=days[-1],
        yesterday=days[-2],
        total=_totals(priced),
        by_day=days,
        by_feature=_totals_by(priced, lambda group: group.feature or NOT_GIVEN),
        by_workflow=_totals_by(priced, lambda group: group.graph),
        by_model=_totals_by(priced, lambda group: group.model or NOT_GIVEN),
        over_token_budget=overruns,
        lost_rows=sum(missing.lost_rows for missing in gaps.values()),
        unreadable_rows=sum(missing.unreadable_rows for missing in gaps.values()),
        unreadable_files=unreadable_files,
        future_rows=sum(group.rows for group in groups if group.day > today),
    )


def _price(group: Group, prices: PriceList) -> _Priced:
    if group.priceable_rows:
        usd = prices.cost(group.model, group.input_tokens, group.output_tokens)
        if usd is not None:
            return _Priced(
                group, group.stated_usd + usd, group.costless_rows - group.priceable_rows
            )
    return _Priced(group, group.stated_usd, group.costless_rows)


def _totals_by(priced: Iterable[_Priced], key: Callable[[Group], Key]) -> dict[Key, Totals]:
    parts: defaultdict[Key, list[_Priced]] = defaultdict(list)
    for part in priced:
        parts[key(part.group)].append(part)
    totals = {name: _totals(members) for name, members in parts.items()}
    return dict(sorted(totals.items(), key=lambda item: (-item[1].priced_usd, str(item[0]))))


def _totals(parts: Sequence[_Priced]) -> Totals:
    usd = round(sum((part.usd for part in parts), 0.0), 9)
    unpriced = sum(part.unpriced_rows for part in parts)
    return Totals(
        rows=sum(part.group.rows for part in parts),
        calls=sum(part.group.calls for part in parts),
        tokens=sum(part.group.tokens for part in parts),
        errors=sum(part.group.errors for part in parts),
        unpriced_rows=unpriced,
        priced_usd=usd,
        cost_usd=usd if parts and not unpriced else None,
    )
