"""The spend report in a terminal."""

from collections.abc import Mapping
from itertools import dropwhile

from eval_assets.core.console import say, table
from eval_assets.production.cost.records import BudgetState, SpendReport, Totals

MAX_LINES = 20

_FIGURES = ("Cost", "Runs", "Calls", "Tokens", "Errors")
_STYLES = {BudgetState.OVER: "red", BudgetState.WITHIN: "green", BudgetState.NO_BUDGET: ""}


def show_spend(report: SpendReport) -> None:
    """Print the spend by day, feature, workflow and model."""
    if report.total.rows:
        _show_days(report)
        _show_totals("Feature", report.by_feature)
        _show_totals("Workflow", report.by_workflow)
        _show_totals("Model", report.by_model)
    else:
        say(f"No cost rows in the last {len(report.by_day)} days.", "yellow")
        say("An application records them with `eval_assets.record_graph_cost`.")
    for day in (report.yesterday, report.today):
        say(report.budget_line(day), _STYLES.get(day.state, "yellow"))
    for overrun in report.over_token_budget:
        say(
            f"{overrun.graph}: {overrun.runs_over:,} of {overrun.runs:,} runs since yesterday went "
            f"over its budget of {overrun.budget:,} tokens (the most: {overrun.most_tokens:,}).",
            "red",
        )
    for gap in report.gaps:
        say(gap, "yellow")


def _show_days(report: SpendReport) -> None:
    days = dropwhile(lambda day: not day.totals.rows, report.by_day)
    table(
        ("Day (UTC)", *_FIGURES, "Budget"),
        ((str(day.day), *_figures(day.totals), day.state.value) for day in days),
    )
    say()


def _show_totals(title: str, totals: Mapping[str, Totals]) -> None:
    table((title, *_FIGURES), ((name, *_figures(totals[name])) for name in [*totals][:MAX_LINES]))
    if len(totals) > MAX_LINES:
        say(f"and {len(totals) - MAX_LINES:,} more, which --json lists")
    say()


def _figures(totals: Totals) -> list[str]:
    counts = (totals.rows, totals.calls, totals.tokens, totals.errors)
    return [totals.cost_text, *(f"{count:,}" if count else "-" for count in counts)]
