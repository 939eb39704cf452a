import pytest
from opentelemetry import trace
from opentelemetry.sdk.trace import TracerProvider
from opentelemetry.sdk.trace.export import SimpleSpanProcessor
from opentelemetry.sdk.trace.export.in_memory_span_exporter import InMemorySpanExporter
from opentelemetry.trace import StatusCode

from eval_assets.telemetry import configure_telemetry, record_graph_cost
from tests.telemetry.conftest import spooled


@pytest.fixture
def spans(monkeypatch):
    exporter, provider = InMemorySpanExporter(), TracerProvider()
    provider.add_span_processor(SimpleSpanProcessor(exporter))
    # `set_tracer_provider` works once in a process, and cannot be undone.
    monkeypatch.setattr(trace, "_TRACER_PROVIDER", provider)
    return exporter.get_finished_spans


def test_the_active_span_is_annotated(spans):
    with trace.get_tracer("app").start_as_current_span("request"):
        assert record_graph_cost("g", calls=4, deep_calls=1, cost_usd=0.5) == "annotated"
    [span] = spans()
    assert span.name == "request"
    assert (span.attributes["llm.cost_usd"], span.attributes["llm.deep_share"]) == (0.5, 0.25)
    assert "llm.tokens" not in span.attributes


def test_with_none_active_it_opens_its_own(spans):
    assert record_graph_cost("g", latency_ms=1500, error="timed out") == "span"
    [span] = spans()
    assert (span.name, span.status.status_code) == ("llm.cost", StatusCode.ERROR)
    assert span.end_time - span.start_time >= 1.5e9


def test_with_no_provider_it_does_nothing(monkeypatch):
    monkeypatch.setattr(trace, "_TRACER_PROVIDER", None)
    assert record_graph_cost("g", calls=1) == "noop"


@pytest.mark.parametrize(
    ("budgets", "graph", "tokens", "exceeded"),
    [
        ({"text_to_sql": 3000}, "text_to_sql", 3000, []),
        ({"text_to_sql": 3000}, "text_to_sql", 3001, [3000]),
        ({"text_to_sql": 3000}, "text_to_sql_v2", 25_000, []),
        ({"text_to_sql": 3000}, "text_to_sql_v2", 25_001, [25_000]),
        ({"_default": 10}, "g", 11, [10]),
        ({"g": 0}, "g", 1, [0]),
    ],
)
def test_going_over_the_token_budget_adds_an_event(spans, budgets, graph, tokens, exceeded):
    configure_telemetry(token_budgets=budgets)
    record_graph_cost(graph, input_tokens=tokens - 1, output_tokens=1)
    [span] = spans()
    assert [event.attributes["budget"] for event in span.events] == exceeded
    assert span.status.status_code is StatusCode.UNSET


def test_soft_fail_marks_the_span(spans):
    configure_telemetry(soft_fail=True)
    record_graph_cost("g", tokens=30_000)
    record_graph_cost("g", tokens=30_000, soft_fail=False)
    record_graph_cost("g", tokens=30)
    assert [span.status.is_ok for span in spans()] == [False, True, True]


def test_a_lost_row_is_still_traced(spans, state):
    state.write_text("a file where the folder should be")
    assert record_graph_cost("g") == "span"
    assert spans()[0].attributes["llm.row_lost"] is True


def test_a_broken_sampler_stops_nothing(spans, state, caplog):
    class Broken:
        def should_sample(self, *_, **__):
            raise RuntimeError("no collector")

    trace.get_tracer_provider().sampler = Broken()
    assert record_graph_cost("g") == "noop"
    assert len(spooled(state)) == 1
    assert "no collector" in caplog.text


@pytest.mark.parametrize(
    ("settings", "own", "tokens", "exceeded"),
    [
        ("budgets: {tokens: {g: 3000}}", {}, 3001, [3000]),
        ("budgets: {tokens: {g: 3000}}", {"g": 2000}, 3001, [2000]),
        ("budgets: {tokens: {g: 3000}}", {"g": 9000}, 3001, [3000]),
        ("budgets: {tokens: {_default: 50_000}}", {}, 30_000, []),
        ("budgets: [", {}, 30_000, [25_000]),
    ],
)
def test_the_projects_token_budgets_hold_too(
    spans, make_project, monkeypatch, settings, own, tokens, exceeded
):
    monkeypatch.setenv("EVAL_ASSETS_PROJECT", str(make_project(files={"settings.yaml": settings})))
    configure_telemetry(token_budgets=own)
    record_graph_cost("g", tokens=tokens)
    [span] = spans()
    assert [event.attributes["budget"] for event in span.events] == exceeded
