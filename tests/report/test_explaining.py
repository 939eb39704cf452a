"""What a report says of a failure: since when, why, whether it blocks, and what differs."""

import csv
import dataclasses
import json
import re
import shlex
from datetime import UTC, datetime, timedelta

import pytest
from msgspec.structs import replace
from typer.testing import CliRunner

from eval_assets.cli.main import build_app
from eval_assets.core.cases import Case
from eval_assets.core.grades import CaseStatus, Check, GradedCase, Status, Tier, beside
from eval_assets.core.results import BindingRun, EvalResult, Fingerprint
from eval_assets.core.seen import Evidence
from eval_assets.core.verdicts import Assessment, Verdict
from eval_assets.coverage.findings import eval_findings
from eval_assets.gates.expectations import _differs
from eval_assets.history.batches import new_batch
from eval_assets.history.database import History
from eval_assets.history.failures import Attempt
from eval_assets.history.pruning import prune_text
from eval_assets.history.rows import add_cases, add_run
from eval_assets.history.timelines import timelines
from eval_assets.project.state import State, next_sequence
from eval_assets.report import figures
from eval_assets.report.causes import causes_of
from eval_assets.report.markdown import render_markdown
from eval_assets.report.page.comparing import compare
from eval_assets.report.past import read_past
from tests.history.making import contents_of
from tests.report.quarter import BEGAN, OUTAGE, TIERED, WORST
from tests.report.test_reports import words

START = datetime(2026, 1, 1, tzinfo=UTC)
KEY = "search/correctness"


@pytest.fixture
def history(tmp_path):
    return History(State(tmp_path))


def case(id, reason=None, check="gate", **fields):
    status = CaseStatus.FAILED if reason else CaseStatus.PASSED
    return GradedCase(id, [Check(check, status, None, reason or "")], **fields)


def passing(count, **fields):
    return [case(f"good-{n}", **fields) for n in range(count)]


def add(batch, evals, day=0, key=KEY):
    sequence, ran_at = next_sequence(), START + timedelta(days=day)
    run = BindingRun(
        binding=key,
        component_id=key.partition("/")[0],
        dimension="correctness",
        ran_at=ran_at,
        evidence=Evidence.LIVE,
        fingerprint=Fingerprint(),
        evals=evals,
        sequence=sequence,
    )
    add_run(batch, [run], sequence=sequence, run_id=str(sequence), kind="evals", ran_at=ran_at)
    return run


def past_of(history, project, tiers, key=KEY, golden=()):
    batch = new_batch(history.state)
    run = add(batch, [EvalResult.of(c, tier=tier, bar=0.8) for tier, c in tiers.items()], key=key)
    for tier, cases in tiers.items():
        add_cases(batch, run.sequence, key, tier, cases, golden)
    batch.submit(history)
    stands = Assessment(latest=run, last_run=run, changed=[], verdict=Verdict.FAILED)
    with history.reading() as connection:
        return read_past(connection, project, {key: stands})


def scored(passed):
    """Out of 100. None is an outage."""
    if passed is None:
        return EvalResult(tier=None, status=Status.ERROR, bar=0.8, errored=100)
    status = Status.PASSED if passed >= 80 else Status.FAILED
    return EvalResult(tier=None, status=status, bar=0.8, passed=passed, failed=100 - passed)


@pytest.mark.parametrize(
    ("scores", "since", "fall"),
    [
        ([100, 100, 95, 90, 85, 80, 70, 60, 55], "Failing since 2026-01-07.", "1.00 on 2026-01-02"),
        ([50, 90, None, 70, None, 60], "Failing since 2026-01-04.", "0.90 on 2026-01-02"),
        ([90, 70, None, None], "Not graded since 2026-01-03.", ""),
        ([None, 40, 40], "Failing since 2026-01-02.", ""),
        ([40, 45], "Failing since 2026-01-01, its first run on record.", ""),
        ([100, 90, 85], "", "1.00 on 2026-01-01"),
        ([90] * 5 + [50] * 300, "Failing since 2026-01-06.", "0.90 on 2026-01-05"),
    ],
)
def test_since_when_an_eval_fails_and_how_far_it_fell(history, scores, since, fall):
    batch = new_batch(history.state)
    runs = [add(batch, [scored(passed)], day) for day, passed in enumerate(scores)]
    add(batch, [scored(100)], len(scores))  # of another version, so it is not the one that stands
    batch.submit(history)
    with history.reading() as connection:
        [line] = timelines(connection, [(runs[-1], runs[-1].evals[0])])
    assert figures.since(line) == since
    assert figures.fall(line) == (fall and f"Down from {fall}.")
    assert len(line.points) == len(scores) if len(scores) < 30 else len(line.points) < 110
    assert line.is_sliding == (not since)


def test_causes_pool_like_reasons_and_count_every_case(history, summary):
    cases = [case(f"a{n}", 'missing "14 days"') for n in range(800)]
    cases += [case(f"b{n}", f'missing "x{n}", "y"; contains "z{n}"') for n in range(30)]
    cases += [case(f"c{n}", f"KeyError: 'k{n}' on line {n}", "target") for n in range(4)]
    cases += [
        case(word, f"It sounds {word}.", "tone") for word in ("rude", "cold", "odd", "dim", "sly")
    ]
    cases += [case("alone", "not valid JSON", "schema")]
    cases += [GradedCase("unchecked", [])]
    failures = past_of(history, summary.project, {None: cases}).failures
    assert {cause.wording: cause.cases for cause in causes_of(failures.catalogue)} == {
        'gate: missing "14 days"': 800,
        'gate: missing "…"': 30,
        'gate: contains "…"': 30,
        "target: KeyError: '…' on line #": 4,
        "tone: various reasons": 5,
        "schema: not valid JSON": 1,
        "no check": 1,
    }
    assert failures.total == len(failures.catalogue.names) == len(failures.catalogue.texts) == 841
    assert not any(each.new for each in failures.cases), "there was no run before"


ORDINARY, MUST = case("ordinary", "no"), case("must", "no", critical=True)
FEW = case("few", "no", stratum="few")


@pytest.mark.parametrize(
    ("tiers", "blocking"),
    [
        ({None: [ORDINARY, *passing(1)]}, ["ordinary"]),
        ({None: [ORDINARY, *passing(9)]}, []),
        ({None: [ORDINARY, MUST, *passing(20)]}, ["must"]),
        ({None: [ORDINARY, FEW, *passing(20)]}, ["few"]),
        ({Tier.STD: [ORDINARY], Tier.DEEP: passing(1)}, []),
        ({Tier.STD: [ORDINARY, MUST], Tier.DEEP: passing(1)}, ["must"]),
        ({Tier.STD: [ORDINARY], Tier.DEEP: [FEW]}, ["few"]),
    ],
)
def test_only_the_cases_that_make_the_run_red_block(history, summary, tiers, blocking):
    failures = past_of(history, summary.project, tiers, "answer/correctness").failures
    assert [each.case_id for each in failures.cases if each.blocks] == blocking


def test_what_was_expected_is_stored_without_secrets_and_is_pruned(history, summary):
    secret = "sk-ant-api03-" + "Ab1x" * 20
    golden = [Case(id=id, input="", expected_output=f"Zebra {secret}") for id in ("bad", "good")]
    cases = [case(id, id == "bad" and "no", context=[f"Okapi {secret}"]) for id in ("bad", "good")]
    [failing] = past_of(history, summary.project, {None: cases}, golden=golden).failures.cases
    assert failing.expected["expected_output"].startswith("Zebra")
    assert failing.attempts[0].context[0].startswith("Okapi")
    held = json.dumps(contents_of(history.path))
    assert (held.count("Zebra"), held.count("Okapi"), held.count("Ab1x")) == (1, 1, 0)
    prune_text(history, START + timedelta(days=1))
    assert not re.search("Zebra|Okapi", json.dumps(contents_of(history.path)))


def test_markdown_keeps_a_name_out_of_reasons_and_causes(history, summary):
    named = case("c", 'contains "Wilhelmina Oakes"', input={"customer_name": "Wilhelmina Oakes"})
    failures = past_of(history, summary.project, {None: [named]}).failures
    text = render_markdown(dataclasses.replace(summary, failures=failures))
    assert (text.count("gate: contains"), text.count("Oakes")) == (2, 0)


def marks(output, expected, reason="no", unsupported=(), field=None):
    check = Check("gate", CaseStatus.FAILED, 0, reason, unsupported)
    attempt = Attempt(tier=None, status=check.status, output=output, reason=reason, checks=[check])
    shown = compare(attempt, expected, field)
    sides = (piece for each in shown.expectations for piece in each.wanted + each.got)
    pieces = [*shown.output, *sides]
    assert sum(len(piece.text) for piece in pieces) < 8_000
    return [(kind, text) for text, kind in pieces if kind not in ("", "gap")] + shown.unplaced


LONG = "All is as it should be here. " * 2_000
STORY = " ".join(f"Part {n} is as it should be." for n in range(100))


@pytest.mark.parametrize(
    ("output", "expected", "found"),
    [
        (f"{LONG}114 a{LONG}b", {"equals": f"{LONG}14 a{LONG}b"}, ["114", "14"]),
        (f"1 {STORY} 2 {STORY}", {"equals": f"3 {STORY} 4 {STORY}"}, ["1", "2", "3", "4"]),
        ("one two three four", {"equals": "one 2 three 4"}, ["two", "four", "2", "4"]),
        ('{"b":2,"a":1}', {"equals": {"a": 1, "b": 3}}, ["2", "3"]),
        ('{"state":"open"}', {"expected_state": "shut"}, ["shut", "open"]),
        ('{"n":5}', {"equals": {"field": "n", "value": 6}}, ["6", "5"]),
        (f"{LONG}a REFUND{LONG}", {"must_not_contain": ["refund", "x1"]}, ["REFUND", "refund"]),
        (f"{LONG}re\u200bfund", {"must_not_contain": ["refund"]}, ["re\u200bfund", "refund"]),
        ("In 114 days.", {"must_contain_signals": ["14 days", "in"]}, ["14 days"]),
        ("Yes.", {"must_mention_any_of": ["yes", "no"]}, []),
        ("Quite another thing.", {"expected_output": "Paris"}, []),
    ],
    ids=range(11),
)
def test_the_difference_is_marked_wherever_it_lies(output, expected, found):
    assert [text for _, text in marks(output, expected)] == found


def test_what_a_check_names_is_marked_or_listed():
    assert marks(f"{LONG}DROP it", {}, 'it holds "DROP"') == [("wrong", "DROP")]
    pattern = {"not_matches": r"\d{4}"}
    assert marks(f"{LONG}pin 1234", pattern, r"it matches /\d{4}/") == [("wrong", "1234")]
    found = marks(f'{{"body":"{LONG}It is big."}}', {}, unsupported=("It is big.", "Cut off."))
    assert found == [("unsupported", "It is big."), "Cut off."]


def test_a_reason_quotes_long_texts_from_where_they_differ():
    reason = _differs("the output", f"{LONG}114 days", f"{LONG}14 days")
    assert re.fullmatch(r'the output is "\.\.\..{9,}114 days", not "\.\.\..{9,} 14 days"', reason)


def test_a_score_never_rounds_across_its_bar(summary):
    result = EvalResult(tier=None, status=Status.FAILED, bar=0.8, passed=199, failed=51)
    [finding] = eval_findings(summary.project, KEY, [result])
    assert "199/250 = 0.796," in finding.message
    assert figures.accuracy(result).startswith("0.796 199/250")
    assert [beside(0.8, 0.8), beside(0.9999, 1), beside(0.854, 0.853)] == [
        "0.80",
        "0.9999",
        "0.854",
    ]
    assert figures.check_score(Check("judge", CaseStatus.FAILED, 0.499)) == "0.49"


def test_an_outage_is_no_score(quarter):
    page = quarter.page.read_text()
    for text in (words(page), render_markdown(quarter)):
        assert "no score (60/60 errored)" in text
        assert not re.search(r"0\.00 0/60|0/60 = 0\.00", text)
    rows = history_json(quarter, OUTAGE, "--limit", "1")
    assert (rows[0]["accuracy"], rows[0]["delta"]) == (None, None)


def test_a_tier_that_serves_is_not_advised_and_an_outage_gets_no_advice(quarter):
    [finding] = (each for each in quarter.findings if each.kind == "deep-only")
    assert finding.remedy.startswith("The deep tier serves it.")
    [row] = quarter.tiers.rows
    dead = replace(row, deep=replace(row.deep, result=scored(None)))
    assert dead.delta is None
    [advice] = replace(quarter.tiers, rows=[dead]).advice
    assert advice.sentence == "deep could not be graded, so there is no advice"


def test_markdown_leads_with_the_regression_and_the_cases_that_block(quarter):
    text = render_markdown(quarter)
    first = text.partition("## Regressions\n\n")[2].partition("\n")[0]
    assert WORST in first
    assert f"Failing since {BEGAN}." in first
    cases = re.findall(r"^- ` case-\d+ ` in ` (.*?)/.*", text, flags=re.M)
    assert (len(cases), len(set(cases)), text.count("**blocks**")) == (30, 5, 30)
    assert TIERED not in cases
    assert '| ` expectations: missing "14 days" ` | 498 | 47 |' in text


def test_an_unreached_call_is_listed_with_its_code(quarter):
    calls = quarter.page.read_text().partition('id="calls"')[2].partition("</section>")[0]
    assert "app/tickets.py:7" in calls
    assert '<span class="uncovered"><i>7</i>    reply = client.chat.completions.create(' in calls


def history_json(summary, *arguments):
    project = ["--project", str(summary.project.root), "--json"]
    done = CliRunner().invoke(build_app(), ["history", *arguments, *project])
    assert done.exit_code == 0, done.output
    return json.loads(done.stdout).get("rows")


def test_the_export_command_gives_this_runs_failing_cases_alone(quarter, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    [command] = re.findall(
        "<code>eval-assets history (--failing --run .*?)<", quarter.page.read_text()
    )
    history_json(quarter, *shlex.split(command))
    with (tmp_path / "failing.csv").open(encoding="utf-8") as file:
        exported = sorted((row["binding"], row["case_id"]) for row in csv.DictReader(file))
    assert exported == sorted((each.binding, each.case_id) for each in quarter.failures.cases)
    assert len(history_json(quarter, "--search", "GUARANTEE label")) == 10
    yesterday = quarter.earlier_runs[0].run_id[:8]
    assert len(history_json(quarter, WORST, "--run", yesterday)) == 41
