import re
from dataclasses import replace
from datetime import date
from xml.etree import ElementTree

import dagster as dg
import pytest
from markdown_it import MarkdownIt
from markupsafe import Markup
from msgspec import structs

from eval_assets.core.grades import CaseStatus, Check
from eval_assets.core.judged import JudgeAgreement
from eval_assets.core.results import Flake
from eval_assets.coverage.findings import flake_findings
from eval_assets.coverage.matrix import Matrix
from eval_assets.history.failures import Attempt, FailingCase, Failures
from eval_assets.production.cost.loading import load_costs
from eval_assets.production.cost.records import BudgetState, Totals
from eval_assets.production.feedback.records import Band, Calibration, SourceCalibration
from eval_assets.report.markdown import render_markdown
from eval_assets.report.page.rendering import render_badge, render_page
from eval_assets.report.terminal import show_summary
from tests.report.making import ODD_NAME


def words(page):
    return Markup(re.sub(r"<(style|script)>.*?</\1>", "", page, flags=re.S)).striptags()


def attempt(output, *unsupported):
    check = Check("faithfulness", CaseStatus.FAILED, 0.1, "unsupported", unsupported)
    return Attempt(tier=None, status=check.status, output=output, reason="no", checks=[check])


def test_every_reader_gets_the_same_figures(real_run, capsys):
    answer, summary = real_run.json, real_run.summary
    show_summary(summary)
    texts = [
        capsys.readouterr().out,
        real_run.text("latest.md"),
        words(real_run.text("latest.html")),
    ]
    with dg.DagsterInstance.from_config(str(summary.project.state.dagster_home)) as instance:
        events = instance.get_latest_materialization_events(instance.all_asset_keys())
    metadata = {key.path[-1]: e.asset_materialization.metadata for key, e in events.items() if e}

    verdict = (
        "FAILED: 1 of 2 evals meet the 0.80 bar (1 on the deep tier only). "
        "Blocked by 1 failed eval. 2 ran now, 0 on stored results, 2 with none for this version."
    )
    assert answer["summary"] == metadata["rollup"]["verdict"].value == verdict
    assert answer["bar"] == metadata["rollup"]["bar"].value == 0.8
    assert answer["coverage_score"] == metadata["rollup"]["coverage_score"].value == 0.6
    matrix = metadata["coverage_matrix"]
    assert [matrix[name].value for name in ("coverage_score", "partial", "uncovered")] == [
        0.6,
        1,
        1,
    ]

    def counts(rows):
        return {(row["binding"], row["tier"]): (row["passed"], row["total"]) for row in rows}

    previewed = [record.data for record in metadata["eval_history"]["preview"].records]
    assert (
        counts(answer["evals"])
        == counts(previewed)
        == {
            ("search/correctness", None): (4, 7),
            ("answer/correctness", "std"): (5, 9),
            ("answer/correctness", "deep"): (8, 9),
        }
    )
    for text in texts:
        assert verdict in text
        assert "Coverage 60.0%: 3 of 5 cells covered, 1 partial, 1 uncovered." in text
        for figure in ("4/7 = 0.57", "0.56 5/9 (0.27-0.81)", "0.89 8/9 (0.57-0.98)", "+0.33"):
            assert figure in text
        assert re.search(r"\+0\.33[ |]+(p = )?0\.25", text)
    assert "60.0%" in real_run.text("badge.svg")


def test_each_run_keeps_its_page_and_latest_is_the_last(real_run):
    page = real_run.summary.page
    assert len(list(page.parent.iterdir())) == 2
    latest = real_run.text("latest.html")
    assert page.read_text("utf-8").replace('"../', '"./') == latest == real_run.text("index.html")


@pytest.mark.parametrize("name", ["latest.md", "latest.html"])
def test_changes_advice_waivers_and_expiry_are_reported(real_run, name):
    text = real_run.text(name)
    assert "passed → failed" in text
    assert "3 newly failing, 0 newly passing (paired p = 0.25)" in text
    assert "deep is the cheapest tier that meets the bar" in text
    assert "turns partial (stale) on 2027-01-09" in text
    assert "The index is moving" in text
    assert "Long forgotten" not in text


def test_hostile_text_is_code_in_markdown(real_run):
    text = real_run.text("latest.md")
    html = MarkdownIt("commonmark").enable("table").render(text)
    outside_code = re.sub("<code.*?</code>", "", html, flags=re.S)
    assert "onerror" in html
    assert not re.search(
        r"onerror|injected|everyone|<a |<img|\x1b|\u202e|head\b(?!>)", outside_code
    )
    assert "\x1b" not in text
    assert re.search(r"<td><code>rank&lt;b.*</code></td>\n(<td>·</td>\n){2}<td>partial", html)


def test_hostile_text_does_not_steer_the_terminal(summary, capsys):
    show_summary(summary)
    out = capsys.readouterr().out
    assert "[bold red]rich[/] \\x1b[2J" in out
    assert not {"\x1b", "\x07", "\u202e"} & set(out)


def test_sections_with_no_data_say_how_to_get_some(summary):
    bare = replace(summary, assessments={}, findings=[], changes=None, movements=[], timelines=[])
    text = words(render_page(replace(bare, failures=Failures(), spend=None, source=None)))
    for hint in ("tiers: {", "No eval has run.", "mutate", "feedback.sources", "source.roots"):
        assert hint in text
    assert "record_graph_cost" in text
    assert "No gate varied" not in text


def test_failures_that_history_lacks_do_not_read_as_a_pass(summary):
    text = words(render_page(replace(summary, failures=Failures())))
    assert "History holds no failing case" in text
    assert "Every case that was graded passed" not in text


def test_only_a_fall_or_what_blocks_is_called_the_worst(summary):
    first_runs = [structs.replace(line, points=line.points[-1:]) for line in summary.timelines]
    assert "Worst regression" in render_page(summary)
    assert "Worst eval" in render_page(replace(summary, timelines=first_runs))
    assert 'id="worst"' not in render_page(replace(summary, timelines=first_runs, findings=[]))


def test_judged_scores_come_with_the_judges_error(summary):
    bindings = dict(summary.project.bindings)
    key = "answer/correctness"
    bindings[key] = replace(bindings[key], gates=[], metrics=["faithfulness"])
    judged = replace(summary, project=replace(summary.project, bindings=bindings))
    figures = {"auc": 0.8, "balanced_accuracy": 0.76, "kappa": 0.5, "false_alarm_rate": 0.26}
    agreement = JudgeAgreement(
        judge="embedded-1",
        dataset="labels.jsonl",
        n=200,
        ungraded=0,
        miss_rate=0.22,
        intervals={"miss_rate": (0.15, 0.31)},
        **figures,
    )
    for render in (render_page, render_markdown):
        assert "has not been measured" not in render(summary)
        assert "has not been measured" in render(judged)
        assert "passed 22% (15% to 31%)" in render(replace(judged, agreement=agreement))


def test_a_year_of_scores_marks_the_day_of_the_goal(summary):
    weeks = [(date.fromisocalendar(2026, week, 1), week / 52) for week in range(1, 53)]
    trend = structs.replace(summary.trend, weeks=weeks, goal_first_met=date(2026, 12, 9))
    text = words(render_page(replace(summary, trend=trend)))
    for label in ("goal first met 2026-12-09", "95% goal", "85% floor", "52 weeks"):
        assert label in text


def test_a_reliability_diagram_and_a_broken_source(summary):
    band = Band(lower=0.9, upper=1, n=40, mean_confidence=0.95, positive_rate=0.4)
    sources = [
        SourceCalibration(source="leads", n=40, ece=0.55, brier=0.5, bands=[band]),
        SourceCalibration(source="mail", error="no such file"),
    ]
    page = render_page(replace(summary, calibration=Calibration(sources)))
    assert 'cx="95.0%" cy="60.0%"' in page
    assert "ECE 0.550, Brier 0.500, 40 outcomes" in page
    assert "could not be checked" in page


def test_a_flaky_gate_replaces_the_all_clear(summary):
    flake = Flake(gate="dice", tier=None, pass_rates=[1, 0, 1], variance=0.22, cases=["s1"])
    assert "No gate varied, in 2 evals." in render_page(summary)
    page = render_page(replace(summary, findings=[*flake_findings("search/correctness", [flake])]))
    assert "No gate varied" not in page
    assert "gate dice varies" in page.partition('id="trust"')[2]


def test_spend_tells_a_silent_day_from_an_unpriced_one_and_one_over_budget(summary):
    silent = load_costs(summary.project)
    *days, unpriced, dear = silent.by_day
    unpriced = structs.replace(
        unpriced, totals=Totals(rows=2, unpriced_rows=1, priced_usd=5), state=BudgetState.UNKNOWN
    )
    dear = structs.replace(
        dear, totals=Totals(rows=3, priced_usd=40, cost_usd=40), state=BudgetState.OVER
    )
    spend = structs.replace(
        silent,
        daily_budget_usd=10,
        by_day=[*days, unpriced, dear],
        yesterday=unpriced,
        today=dear,
        total=Totals(rows=5, unpriced_rows=1, priced_usd=45),
    )
    page = render_page(replace(summary, spend=spend))
    assert re.findall('dy="-4">(.?)</text></g>', page) == ["·"] * len(days) + ["?", "▲"]
    assert '<line class="rule alert" x2="100%" y1="75.0%"' in page
    for text in (page, render_markdown(replace(summary, spend=spend))):
        assert "unknown (at least $5.00) in 2 runs" in text
        assert "$40.00 in 3 runs, over the daily budget of $10.00" in text


def test_the_badge_is_green_only_for_a_pass_at_the_goal(summary):
    def badge(each):
        svg = ElementTree.fromstring(render_badge(each))
        return svg.get("aria-label").removeprefix("eval coverage: "), svg[1].get("fill")

    covered = Matrix([cell for cell in summary.matrix.cells if not cell.is_gap])
    passing = replace(summary, findings=[])
    assert badge(replace(passing, matrix=covered)) == ("100.0%", "#1a7f4b")
    assert badge(replace(summary, matrix=covered)) == ("100.0%, failed", "#c62828")
    assert badge(passing) == ("60.0%, under 85%", "#b45309")


def test_a_huge_run_stays_under_five_megabytes_and_says_what_it_left_out(summary):
    text = '"<' * 750
    failing = [
        FailingCase(binding=key, case_id=f"c{n}", input=text, attempts=[attempt(text, text)] * 2)
        for n in range(200)
        for key in summary.assessments
    ]
    odd = summary.project.components[ODD_NAME]
    names = [f"{n}{'<' * 300}" for n in range(600)]
    components = summary.project.components | {name: replace(odd, id=name) for name in names}
    row = summary.matrix.rows()[ODD_NAME]
    cells = [structs.replace(cell, component_id=name) for name in names for cell in row]
    page = render_page(
        replace(
            summary,
            failures=Failures(failing, 100_000),
            project=replace(summary.project, components=components),
            matrix=Matrix(summary.matrix.cells + cells),
        )
    )
    assert len(page.encode()) < 5_000_000
    shown = re.findall('class="case" id="cases.eval=(.*?)&', page)
    assert set(shown) == set(summary.assessments)
    assert f"The {len(shown)} most urgent are here in full. To export these 100,000" in page
    assert f"Left out: {603 - page.count('<tr id=')} more components" in page
