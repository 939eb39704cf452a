import json
from datetime import timedelta

import pytest

from eval_assets.core.responses import Usage
from eval_assets.production.cost import loading
from eval_assets.production.cost.loading import load_costs, production_usage
from eval_assets.production.cost.records import TokenOverrun
from eval_assets.project.bindings import Production
from tests.conftest import cli
from tests.cost.conftest import DAY, NOON, append, line

MIDNIGHT = NOON - DAY / 2


def test_no_rows_is_no_data_and_writes_nothing(project):
    report = load_costs(project)
    assert (report.today.state, report.today.totals.cost_usd) == ("no data", None)
    assert (report.over_budget, report.status, len(report.by_day)) == (False, "error", 30)
    assert "$0" not in report.budget_line(report.today)
    assert not project.state.root.exists()


def test_days_are_utc_and_the_last_thirty(project):
    moments = {MIDNIGHT: 1, MIDNIGHT - 0.001: 20, NOON - 29 * DAY: 300, NOON - 30 * DAY: 4000}
    append(project, *(line(time=time, cost_usd=usd) for time, usd in moments.items()))
    append(project, line(time=MIDNIGHT + DAY, cost_usd=50_000))
    report = load_costs(project)
    assert [day.totals.cost_usd for day in report.by_day] == [300, *[None] * 27, 20, 1]
    assert (report.today.state, report.yesterday.state) == ("within", "over")
    assert (report.over_budget, report.total.cost_usd, report.future_rows) == (True, 321, 1)


@pytest.mark.parametrize(
    ("lines", "state"),
    [
        ([line(cost_usd=0.1)] * 100, "within"),
        ([line(cost_usd=10.01)], "over"),
        ([line(cost_usd=1), line(calls=0)], "within"),
        ([line(cost_usd=1), line(calls=0, tokens=5)], "unknown"),
        ([line(cost_usd=1), line(calls=1)], "unknown"),
        ([line(cost_usd=11), line(calls=1)], "over"),
        ([line(cost_usd=11), line(cost_usd=-5)], "over"),
        ([line(cost_usd=1), line(cost_usd=float("nan"))], "unknown"),
        ([line(cost_usd=1), line(cost_usd="$30")], "unknown"),
        ([line(cost_usd=1), line(graph=None, lost_rows=7)], "unknown"),
        ([line(graph=None, lost_rows=7)], "no data"),
    ],
)
def test_a_day_is_within_budget_only_when_all_is_known(project, lines, state):
    append(project, *lines)
    report = load_costs(project)
    assert report.today.state == state
    assert report.status == {"within": "passed", "over": "failed"}.get(state, "error")


def test_a_price_added_later_prices_earlier_rows(project_with):
    project = project_with()
    used = {"input_tokens": 1_000_000, "output_tokens": 500_000}
    append(project, line(model="ours", **used), line(model="ours", cost_usd=1, **used))
    append(project, line(model="gpt-4o-mini", **used))
    report = load_costs(project)
    assert report.by_model["ours"].cost_text == "unknown (at least $1.00)"
    assert report.by_model["gpt-4o-mini"].cost_usd == pytest.approx(0.45)
    assert (report.unpriced_rows, report.total.cost_usd) == (1, None)

    report = load_costs(project_with(prices={"ours": {"input": 2, "output": 4}}))
    assert (report.by_model["ours"].cost_usd, report.unpriced_rows) == (5, 0)


def test_token_budgets(project_with):
    project = project_with(budgets={"tokens": {"sql": 3000}})
    append(
        project,
        *(line(graph="sql", tokens=n) for n in (3000, 3001, 9000, None)),
        line(graph="sql", tokens=99_000, time=NOON - 2 * DAY),
        line(graph="sql_v2", tokens=25_000),
        line(graph="agent", tokens=25_001),
        line(graph="allowed_more", tokens=40_000, token_budget=50_000),
        line(graph="allowed_less", tokens=11, token_budget=10),
    )
    assert load_costs(project).over_token_budget == [
        TokenOverrun(graph="sql", budget=3000, runs_over=2, runs=4, most_tokens=9000),
        TokenOverrun(graph="agent", budget=25_000, runs_over=1, runs=1, most_tokens=25_001),
        TokenOverrun(graph="allowed_less", budget=10, runs_over=1, runs=1, most_tokens=11),
    ]


def test_production_usage_is_the_newest_in_the_window(project_with, monkeypatch):
    project = project_with(prices={"m": {"input": 1e6, "output": 2e6}})
    append(
        project,
        line(time=NOON - 60, latency_ms=120),
        line(model="m", input_tokens=3, output_tokens=1),
        line(graph="search_v2"),
        line(time=NOON - 8 * DAY),
        line(time=NOON + DAY),
    )
    newest = (project.now, Usage(3, 1, 5.0, None, 4))
    older = (project.now - timedelta(minutes=1), Usage(latency_ms=120))
    assert production_usage(project, Production(graph="search")) == [newest, older]
    assert production_usage(project, Production(graph="' OR ''='")) == []
    monkeypatch.setattr(loading, "MAX_PRODUCTION_ROWS", 1)
    assert production_usage(project, Production(graph="search")) == [newest]


def test_the_command(project):
    append(project, line(graph="[red]\x1b[2J", feature="help", cost_usd=12.5), line(model="new"))
    shown = cli("cost", "--project", project.root)
    assert shown.code == 0
    assert "unknown (at least $12.50) in 2 runs, over the daily budget of $10.00" in shown.out
    assert "[red]\\x1b[2J" in shown.out

    strict = cli("cost", "--project", project.root, "--json", "--strict")
    figures = json.loads(strict.out)
    assert (strict.code, figures["over_budget"], figures["unpriced_rows"]) == (1, True, 1)
    assert figures["by_feature"]["help"]["cost_usd"] == 12.5
    assert figures["by_model"]["new"]["cost_usd"] is None
