"""Production's cost and feedback in a run."""

import os
import subprocess
import sys
from datetime import UTC, datetime

from tests.conftest import binding, component
from tests.pipeline.running import GOLDEN, gated, phrase_cases, query, run

DECLARED = [binding(last_run_at="2026-12-20")]
TODAY = {"now": None}
COSTLY = component(applicable_dimensions=["cost"])
FROM_PRODUCTION = binding(
    dimension="cost",
    production={"graph": "answer"},
    gates=[{"cost_budget": {"max_usd": 0.05}}],
    golden_set_refreshed_at=f"{datetime.now(UTC):%Y-%m-%d}",
)


def record(root, cost_usd):
    code = f"import eval_assets as e; e.record_graph_cost('answer', calls=1, cost_usd={cost_usd})"
    environment = {**os.environ, "EVAL_ASSETS_PROJECT": str(root)}
    subprocess.run([sys.executable, "-c", code], env=environment, check=True)


def test_production_rows_cover_the_cost_column_and_silence_does_not(make_project):
    root = make_project([COSTLY], [FROM_PRODUCTION], TODAY)
    silent = run(root)
    assert (silent.code, silent.cell("answer/cost").state) == (2, "uncovered")
    record(root, 0.01)
    ran = run(root)
    assert (ran.code, ran.cell("answer/cost").state) == (0, "covered")
    record(root, 0.50)
    assert run(root).code == 1


def test_spend_over_the_daily_budget_is_an_alert(make_project):
    root = make_project(bindings=DECLARED, settings={**TODAY, "budgets": {"daily_usd": 1}})
    assert "unknown, not zero" in run(root).finding("budget").message
    record(root, 2.5)
    ran = run(root)
    assert ran.code == 0
    assert "$2.50" in ran.finding("budget").message


def test_a_feedback_flag_fails_the_run_and_the_sensors_run_after_it(make_project):
    sources = [{"name": "leads", "file": "leads.csv"}, {"name": "gone", "file": "gone.csv"}]
    files = {"leads.csv": "confidence,outcome,class\n" + "0.95,0,hot\n" * 10}
    root = make_project(settings={"feedback": {"sources": sources}}, files=files)
    ran = run(root)
    assert (ran.code, "confidence_is_earned" in ran.red_checks) == (1, True)
    assert ran.finding("feedback").subject == "gone"
    assert run(root, job="import_results").code == 1
    assert query(root, "SELECT n, flags FROM feedback_checks WHERE source = 'leads'") == [(10, 1)]

    make_project(
        bindings=DECLARED, settings={"feedback": {"sources": sources[:1], "warn_only": True}}
    )
    assert run(root).code == 0


def test_an_evals_own_calls_are_metered_and_are_not_productions(make_project, monkeypatch):
    app = (
        "from eval_assets import record_graph_cost\n"
        "def answer(text):\n"
        "    record_graph_cost('answer', calls=1, cost_usd=1)\n"
        "    return 'Within 14 days.'\n"
    )
    files = {GOLDEN: phrase_cases(5), "app.py": app}
    root = make_project([component(target={"python": "app:answer"})], [gated()], files=files)
    monkeypatch.setenv("EVAL_ASSETS_PROJECT", str(root))
    ran = run(root)
    assert (ran.code, ran.summary.target_spend.calls) == (0, 5)
    assert not (root / ".state" / "spool").exists()


def test_recorded_tokens_are_priced_for_the_tier_advice(make_project):
    recorded = {"std": "Within 14 days.", "deep": "Within 14 days."}
    rows = phrase_cases(5, recorded=recorded, usage={"input_tokens": 1000, "output_tokens": 0})
    prices = {"small": {"input": 1, "output": 1}, "large": {"input": 4, "output": 4}}
    tiered = component(tiers={"std": "small", "deep": "large"})
    [advice] = run(
        make_project([tiered], [gated()], {"prices": prices}, {GOLDEN: rows})
    ).summary.tiers.advice
    assert (
        advice.sentence
        == "std is the cheapest tier that meets the bar; it saves $3.00 in 1,000 calls"
    )
