"""Each way a hosted judge goes wrong ends in an error or a failure, and for that case alone."""

import json

import pytest

from eval_assets.judges import Metric, run_faithfulness_probe
from eval_assets.models.meter import Meter
from eval_assets.project.settings import Caps, Probe
from tests.judges.scripted import GENERATION, PROTOCOLS, case, grade, judge_at, statuses
from tests.mock_endpoint import NEVER, MockEndpoint, Reply, honest

each_protocol = pytest.mark.parametrize("protocol", PROTOCOLS)
FIVE_CLAIMS = " ".join(f"Zenith opened shop {number}." for number in range(5))
ZENITH = case("Zenith", context=[FIVE_CLAIMS], output=FIVE_CLAIMS)


def on_verdicts(fault, name="Zenith"):
    def script(request):
        if request.step in ("faithfulness", "sentences") and name in request.prompt:
            return fault(honest(request))
        return None

    return script


def saying(word):
    def fault(reply):
        words = {"verdict": word, "supported": word, "relevant": word}
        return Reply({"verdicts": [{**verdict, **words} for verdict in reply["verdicts"]]})

    return fault


def zenith_among_others(protocol, script, **settings):
    cases = [case("Acme"), ZENITH, case("Globex", output="Globex sells rockets.")]
    with MockEndpoint(script) as server, judge_at(server, protocol, **settings) as judge:
        [clean], [zenith], [invented] = grade(judge, cases)
    assert (clean.status, clean.score) == ("passed", 1)
    assert (invented.status, invented.score) == ("failed", 0)
    assert invented.unsupported == ("Globex sells rockets.",)
    return zenith, server


INVALID = {
    "one verdict for five": (lambda r: Reply({"verdicts": r["verdicts"][:1]}), "1 verdicts for 5"),
    "too many": (lambda r: Reply({"verdicts": r["verdicts"] * 2}), "10 verdicts for 5"),
    "no verdicts": (lambda _: Reply({"verdicts": []}), "verdicts"),
    "empty object": (lambda _: Reply({}), 'no "verdicts"'),
    "empty text": (lambda _: Reply(""), "JSON"),
    "unknown word": (saying("probably"), "probably"),
    "cut-off JSON": (lambda r: Reply(json.dumps(r)[:-2]), "JSON"),
    "token limit": (lambda r: Reply(r, finish_reason="length"), "cut off"),
    "only thoughts": (lambda r: Reply(f"<think>Perhaps {json.dumps(r)}"), "cut off"),
}


@each_protocol
@pytest.mark.parametrize("name", INVALID)
def test_an_invalid_reply_errors_its_case_after_bounded_retries(protocol, name):
    fault, reason = INVALID[name]
    script = on_verdicts(fault)
    zenith, server = zenith_among_others(protocol, script)
    assert (zenith.status, zenith.score) == ("errored", None)
    assert reason in zenith.reason
    assert len([request for request in server.requests if script(request)]) == 3


@each_protocol
@pytest.mark.parametrize(
    "fault",
    [
        lambda r: Reply(f"Here it is:\n```json\n{json.dumps(r)}\n```"),
        lambda r: Reply(f"<think>{{hmm}}</think>{json.dumps(r)}"),
        lambda r: Reply(f"{{hmm}}</think>{json.dumps(r)}"),
        lambda r: Reply(f"<reasoning>{{hmm}}</reasoning>\n{json.dumps(r)}"),
        saying(" Yes"),
    ],
)
def test_a_valid_reply_is_read_however_it_is_dressed(protocol, fault):
    zenith, _ = zenith_among_others(protocol, on_verdicts(fault))
    assert (zenith.status, zenith.score) == ("passed", 1)


@each_protocol
@pytest.mark.parametrize("word", ["idk", "borderline"])
def test_an_unsure_verdict_is_unfaithful(protocol, word):
    zenith, _ = zenith_among_others(protocol, on_verdicts(saying(word)))
    assert (zenith.status, zenith.score) == ("failed", 0)


@each_protocol
@pytest.mark.parametrize("first", [Reply(status=429, headers={"Retry-After": "0"}), Reply({})])
def test_a_fault_that_passes_costs_no_score(protocol, first):
    faults = [first]
    zenith, _ = zenith_among_others(protocol, on_verdicts(lambda _: faults and faults.pop()))
    assert not faults
    assert zenith.status == "passed"


@each_protocol
def test_a_request_that_never_returns_errors_its_case(protocol):
    zenith, _ = zenith_among_others(protocol, on_verdicts(lambda _: NEVER), timeout=2, retries=0)
    assert zenith.status == "errored"
    assert "no reply in 2 s" in zenith.reason


@pytest.mark.parametrize("claims", [[], [" "]])
def test_no_claims_found_is_an_error(claims):
    def script(request):
        return request.step == "claims" and "Zenith" in request.prompt and Reply({"claims": claims})

    zenith, _ = zenith_among_others("deepeval", script)
    assert zenith.status == "errored"
    assert "no claims found" in zenith.reason


def test_an_answer_of_only_borderline_statements_is_not_relevant():
    def script(request):
        return request.step == "relevancy" and saying("borderline")(honest(request))

    with MockEndpoint(script) as server, judge_at(server) as judge:
        assert statuses(grade(judge, [case()], GENERATION)) == ["passed", "failed"]


def test_precision_needs_a_verdict_for_each_passage():
    one = Reply({"verdicts": [{"verdict": "yes", "reason": "fine"}]})
    cases = [case(context=["Acme is old.", "Cats purr."], expected_output="Acme is old.")]
    with MockEndpoint(lambda _: one) as server, judge_at(server) as judge:
        assert statuses(grade(judge, cases, [Metric.core("contextual_precision")])) == ["errored"]


@pytest.mark.parametrize("score", ['"high"', "NaN", '"NaN"', "true", "null", "85", "-1"])
def test_a_score_that_is_not_a_number_in_range_is_an_error(score):
    tone = Metric("g_eval", 0.7, frozenset(), {"evaluation_steps": ["Is it polite?"]})
    reply = Reply(f'{{"reason": "fine", "score": {score}}}')
    with MockEndpoint(lambda _: reply) as server, judge_at(server) as judge:
        assert statuses(grade(judge, [case()], [tone])) == ["errored"]


@each_protocol
def test_a_bad_key_fails_the_probe_and_nothing_more_is_sent(protocol):
    with MockEndpoint(lambda _: Reply(status=401)) as server:
        with judge_at(server, protocol, concurrency=1) as judge:
            probe = run_faithfulness_probe(judge)
            rows = grade(judge, [case(f"Firm{number}") for number in range(50)])
        assert len(server.requests) == 1
    assert not probe
    assert "401" in probe.reason
    assert set(statuses(rows)) == {"errored"}


def test_a_missing_key_fails_the_probe_by_name():
    with MockEndpoint() as server, judge_at(server, api_key_env="UNSET_JUDGE_KEY") as judge:
        assert "UNSET_JUDGE_KEY is not set" in run_faithfulness_probe(judge).reason


@each_protocol
@pytest.mark.parametrize(
    ("word", "reason"), [("yes", "passed a hallucinated"), ("no", "failed a clean")]
)
def test_a_judge_that_always_says_the_same_fails_the_probe(protocol, word, reason):
    with MockEndpoint() as server, judge_at(server, protocol) as judge:
        assert run_faithfulness_probe(judge).passed
        server.script = on_verdicts(saying(word), name="")
        probe = run_faithfulness_probe(judge)
    assert not probe.passed
    assert reason in probe.reason


def test_the_settings_probe_replaces_the_built_in_one():
    probe = Probe(
        input="Who?", context="Zed ran.", clean_output="Zed ran.", hallucinated_output="Zed swam."
    )
    with MockEndpoint() as server, judge_at(server, probe=probe) as judge:
        assert run_faithfulness_probe(judge).passed
    assert all("Zed" in request.prompt for request in server.requests)


def test_a_reached_cap_errors_the_rest_and_keeps_what_was_graded():
    cases = [case(f"Firm{number}") for number in range(20)]
    meter = Meter(Caps(calls=5))
    with MockEndpoint() as server, judge_at(server, "single_call", meter=meter) as judge:
        rows = grade(judge, cases)
    assert sorted(statuses(rows)) == ["errored"] * 15 + ["passed"] * 5
    assert "caps.calls" in rows[-1][0].reason
    assert len(server.requests) == judge.spend.calls == meter.spend.calls == 5


@each_protocol
@pytest.mark.parametrize("accepted", [("json_object", None), (None,)])
def test_an_endpoint_without_json_schema_output_is_asked_in_a_plainer_format(protocol, accepted):
    def script(request):
        return request.format not in accepted and Reply("This type is unavailable", status=400)

    with MockEndpoint(script) as server, judge_at(server, protocol) as judge:
        assert run_faithfulness_probe(judge).passed
        server.requests.clear()
        assert statuses(grade(judge, [case()])) == ["passed"]
    assert {request.format for request in server.requests} == {accepted[0]}


def test_a_model_that_takes_no_temperature_is_asked_without_one():
    def script(request):
        return "temperature" in request.body and Reply("Unsupported: 'temperature'", status=400)

    with MockEndpoint(script) as server, judge_at(server) as judge:
        assert run_faithfulness_probe(judge).passed
    assert server.requests[-1].format == "json_schema"


@each_protocol
def test_a_request_that_is_too_long_errors_its_case(protocol):
    too_long = Reply("maximum context length exceeded", status=400)
    zenith, _ = zenith_among_others(protocol, on_verdicts(lambda _: too_long))
    assert zenith.status == "errored"
    assert "context" in zenith.reason
