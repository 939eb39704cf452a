"""What production spent, against its budgets."""

from datetime import date
from enum import StrEnum

import msgspec

from eval_assets.core.grades import Status, meets


class Totals(msgspec.Struct, frozen=True, kw_only=True):
    """Sums over some rows of `llm_cost_log`. A row is one run of a workflow."""

    rows: int = 0
    calls: int = 0
    tokens: int = 0
    errors: int = 0
    unpriced_rows: int = 0
    priced_usd: float = 0.0  # the least that was spent
    cost_usd: float | None = None  # none when there are no rows, or when any is unpriced

    @property
    def cost_text(self) -> str:
        if not self.rows:
            return "no data"
        if self.cost_usd is not None:
            return dollars(self.cost_usd)
        return f"unknown (at least {dollars(self.priced_usd)})" if self.priced_usd else "unknown"


class BudgetState(StrEnum):
    """A day's spend against the daily budget."""

    OVER = "over"
    WITHIN = "within"
    UNKNOWN = "unknown"  # not over so far, but rows are unpriced, lost or unreadable
    NO_DATA = "no data"
    NO_BUDGET = "no budget"


class DaySpend(msgspec.Struct, frozen=True, kw_only=True):
    """One UTC day."""

    day: date
    totals: Totals
    state: BudgetState
    lost_rows: int = 0  # that applications could not store, by the day on which they said so
    unreadable_rows: int = 0  # by the day on which their file was last written

    @property
    def over_budget(self) -> bool:
        return self.state is BudgetState.OVER


class TokenOverrun(msgspec.Struct, frozen=True, kw_only=True):
    """A workflow with runs over its token budget."""

    graph: str
    budget: int
    runs_over: int
    runs: int
    most_tokens: int


class SpendReport(msgspec.Struct, frozen=True, kw_only=True):
    """The last 30 UTC days. Each table of totals has the dearest first."""

    daily_budget_usd: float | None
    over_budget: bool  # today or yesterday: a morning run is the first to see all of yesterday
    today: DaySpend
    yesterday: DaySpend
    total: Totals
    by_day: list[DaySpend]  # every day, the oldest first
    by_feature: dict[str, Totals]
    by_workflow: dict[str, Totals]
    by_model: dict[str, Totals]
    over_token_budget: list[TokenOverrun]  # today and yesterday
    lost_rows: int
    unreadable_rows: int
    unreadable_files: list[str]  # still in the spool, each with the cause
    future_rows: int  # dated after today, and in no total

    @property
    def unpriced_rows(self) -> int:
        return self.total.unpriced_rows

    @property
    def status(self) -> Status:
        """Failed over a budget. An error when the last two days cannot be held to the daily one."""
        if self.over_budget or self.over_token_budget:
            return Status.FAILED
        days = (self.yesterday, self.today)
        silent = not any(day.totals.rows for day in days)
        in_doubt = any(day.state is BudgetState.UNKNOWN for day in days)
        missing = any(day.lost_rows or day.unreadable_rows for day in days) or self.unreadable_files
        return Status.ERROR if silent or in_doubt or missing else Status.PASSED

    def budget_line(self, day: DaySpend) -> str:
        """Figures only, so it is fit for a webhook."""
        line = f"LLM spend on {day.day} (UTC): {day.totals.cost_text}"
        if day.totals.rows:
            line += f" in {day.totals.rows:,} runs"
        if self.daily_budget_usd is None:
            return f"{line}."
        relation = {BudgetState.OVER: "over", BudgetState.WITHIN: "within"}.get(
            day.state, "against"
        )
        return f"{line}, {relation} the daily budget of {dollars(self.daily_budget_usd)}."

    @property
    def gaps(self) -> list[str]:
        """Why the figures may be too low."""
        counted = {
            "Unpriced rows (give `cost_usd`, or add the model to `prices`)": self.unpriced_rows,
            "Rows that an application could not store": self.lost_rows,
            "Lines in the spool that were not cost rows": self.unreadable_rows,
            "Rows dated after today (check the clocks, and `now`)": self.future_rows,
        }
        lines = [f"{what}: {count:,}" for what, count in counted.items() if count]
        return lines + [f"Not loaded: {file}" for file in self.unreadable_files]


def budget_state(totals: Totals, budget_usd: float | None, *, complete: bool) -> BudgetState:
    """A day is within its budget only when all of its spend is known."""
    if not totals.rows:
        return BudgetState.NO_DATA
    if budget_usd is None:
        return BudgetState.NO_BUDGET
    if not meets(budget_usd, totals.priced_usd):
        return BudgetState.OVER
    return BudgetState.WITHIN if complete and not totals.unpriced_rows else BudgetState.UNKNOWN


def dollars(amount: float) -> str:
    """To the cent, or finer where that would hide the amount."""
    if 0 < amount < 0.0001:
        return "under $0.0001"
    return f"${amount:.4f}".removesuffix("00") if amount < 0.1 else f"${amount:,.2f}"
