import logging
import shlex
from decimal import Decimal

import pytest

from eval_assets.telemetry import configure_telemetry, feature_for_graph, record_graph_cost
from tests.telemetry.conftest import spooled


@pytest.fixture(autouse=True)
def info_is_logged(caplog):
    caplog.set_level(logging.INFO, "eval_assets.cost")


def test_one_line_and_one_row(state, caplog):
    configure_telemetry(features={"sql": "analytics"})
    record_graph_cost("sql_agent", model="m", calls=2, tokens=900, cost_usd=Decimal("0.0125"))
    assert caplog.messages == [
        "graph=sql_agent feature=analytics vertical=- status=ok cost_usd=0.012500 tokens=900 "
        "calls=2 retries=0 model=m error=-"
    ]
    [row] = spooled(state)
    assert (row["graph"], row["feature"], row["cost_usd"]) == ("sql_agent", "analytics", 0.0125)


def test_an_error_is_cut_and_cannot_forge_a_pair_or_a_line(caplog):
    record_graph_cost("g", error=ValueError('x\n" status=ok %s ' + "y " * 500))
    [line] = caplog.messages
    pairs = [pair.split("=", 1) for pair in shlex.split(line)]
    assert "\n" not in line
    assert [value for key, value in pairs if key == "status"] == ["error"]
    assert len(dict(pairs)["error"].replace("\\n", "\n")) == 200
    assert dict(pairs)["cost_usd"] == "unknown"


def test_an_idle_run_is_stored_but_not_logged(state, caplog):
    record_graph_cost("g", calls=0)
    assert caplog.messages == []
    assert len(spooled(state)) == 1


def test_a_call_wins_over_the_environment(caplog, monkeypatch):
    monkeypatch.setenv("EVAL_ASSETS_COST_LOG", "off")
    record_graph_cost("quiet", calls=1)
    configure_telemetry(log=True)
    record_graph_cost("loud", calls=1)
    assert [line.split()[0] for line in caplog.messages] == ["graph=loud"]


def test_the_longest_prefix_names_the_feature(monkeypatch):
    monkeypatch.setenv("EVAL_ASSETS_FEATURES", "email=outreach, email_reply=inbox")
    graphs = ["email_compose", "email_reply_v2", "search"]
    assert [*map(feature_for_graph, graphs)] == ["outreach", "inbox", "other"]


def test_a_bad_setting_is_named_and_the_rest_apply(state, caplog, monkeypatch):
    monkeypatch.setenv("EVAL_ASSETS_TOKEN_BUDGETS", "a=lots,b,g=3000")
    record_graph_cost("g")
    assert spooled(state)[0]["token_budget"] == 3000
    assert "'lots' is not a whole number" in caplog.text
    assert "'b' is left out" in caplog.text


@pytest.mark.parametrize(("value", "rows"), [("1", 0), ("TRUE", 0), ("0", 1), ("", 1)])
def test_the_kill_switch_stops_only_the_row(state, caplog, monkeypatch, value, rows):
    monkeypatch.setenv("LLM_KILL_SWITCH", value)
    record_graph_cost("g", calls=1)
    assert (len(spooled(state)), len(caplog.messages)) == (rows, 1)


class Hostile:
    def __str__(self):
        raise RuntimeError

    __float__ = __bool__ = __str__


@pytest.mark.parametrize("junk", [float("nan"), float("inf"), -1, "many", 10**400, [], Hostile()])
def test_junk_never_raises_and_is_unknown(state, junk):
    names = "model calls tokens cost_usd retries feature vertical error latency_ms soft_fail"
    record_graph_cost(junk, **dict.fromkeys(names.split(), junk))
    [row] = spooled(state)
    assert not {"calls", "tokens", "cost_usd", "latency_ms"} & row.keys()


def test_a_broken_log_handler_stops_nothing(state):
    class Broken(logging.Handler):
        def emit(self, record):
            raise RuntimeError

    logger, handler = logging.getLogger("eval_assets.cost"), Broken()
    logger.addHandler(handler)
    try:
        record_graph_cost("g", calls=1)
    finally:
        logger.removeHandler(handler)
    assert len(spooled(state)) == 1


@pytest.mark.parametrize(
    "error",
    [
        "Incorrect API key provided: hunter2-from-env",
        "x" * 190 + "hunter2-from-env",
        "cannot connect to postgresql://app:hunter2@db:5432/app",
        "404 for url 'https://hooks.example.com/services/hunter2'",
        "sent Authorization: Bearer hunter2",
        "host=db password='a hunter2' user=app",
        '{"api_key": "hunter2"}',
        "invalid key sk-proj-hunter2",
    ],
)
def test_secrets_in_an_error_reach_neither_log_nor_spool(state, caplog, monkeypatch, error):
    monkeypatch.setenv("PROVIDER_API_KEY", "hunter2-from-env")
    record_graph_cost("g", error=error)
    [row] = spooled(state)
    assert row["error"][:5] == error[:5]
    assert "hunter2" not in row["error"] + caplog.text
