"""What makes a run green, red or an error."""

import json

import pytest

from tests.conftest import binding, cli, component
from tests.pipeline.running import GOLDEN, gated, phrase_cases, query, run, write_rows

TIERS = {"std": "small", "deep": "large"}


def test_a_passing_run_covers_its_cell_and_records_every_case(make_project):
    root = make_project(bindings=[gated()], files={GOLDEN: phrase_cases(4, 1)})
    ran = run(root)
    assert (ran.code, ran.red_checks) == (0, set())
    assert (ran.cell().state, ran.cell().evidence) == ("covered", "recorded")
    assert query(root, "SELECT status, count(*) FROM cases GROUP BY 1 ORDER BY 1") == [
        ("failed", 1),
        ("passed", 4),
    ]
    [(data_version, accuracy)] = query(root, "SELECT data_version, accuracy FROM evals")
    assert (len(data_version), accuracy) == (16, 0.8)
    assert not list((root / ".state" / "runs").iterdir())


def test_a_failing_day_is_red_and_still_gets_its_history_and_report(make_project):
    root = make_project(bindings=[gated()], files={GOLDEN: phrase_cases(3, 2)})
    ran = run(root)
    assert (ran.code, ran.red_checks) == (
        1,
        {"gates_meet_the_bar", "evals_meet_the_bar", "verdict"},
    )
    assert (ran.cell().state, ran.cell().verdict) == ("covered", "failed")
    assert query(root, "SELECT status FROM snapshots") == [("failed",)]
    assert ran.summary.page.is_file()


@pytest.mark.parametrize("files", [{}, {GOLDEN: ""}], ids=["absent", "empty"])
def test_a_fixture_with_no_cases_is_deferred_and_never_a_run(make_project, files):
    ran = run(make_project(bindings=[gated()], files=files))
    assert (ran.code, ran.evals[0].status, ran.cell().state) == (2, "deferred", "uncovered")


def test_optional_excuses_a_deferred_eval_but_not_a_broken_file(make_project):
    root = make_project(bindings=[gated(optional=True)], files={GOLDEN: ""})
    assert run(root).finding("nothing-evaluated").blocks
    beside = [gated(optional=True), gated(golden="other.jsonl")]
    make_project(bindings=beside, files={"other.jsonl": phrase_cases(1)})
    assert run(root).code == 0
    (root / GOLDEN).write_text(json.dumps(phrase_cases(1)[0]) + "\n{broken\n")
    ran = run(root)
    assert ran.code == 2
    assert "cases.jsonl:2" in ran.finding("error").detail


def test_two_passes_and_eight_errors_is_an_error(make_project):
    app = "def answer(text):\n    assert text[-1] in '01'\n    return 'Within 14 days.'\n"
    root = make_project(
        [component(target={"python": "app:answer"})],
        [gated()],
        files={GOLDEN: phrase_cases(10), "app.py": app},
    )
    ran = run(root)
    [result] = ran.evals
    assert (ran.code, result.passed, result.errored, ran.cell().state) == (2, 2, 8, "uncovered")


def test_one_broken_eval_does_not_stop_the_others(make_project):
    components = [
        component("a", target={"python": "absent:answer"}),
        component("b"),
        component("c"),
    ]
    bindings = [gated("a"), gated("b", gates=["expectation"]), gated("c")]
    ran = run(make_project(components, bindings, files={GOLDEN: phrase_cases(5)}))
    assert [result.status for result in ran.evals] == ["deferred", "error", "passed"]
    assert 'Did you mean "expectations"?' in ran.finding("error").detail


def test_a_partial_run_cannot_turn_a_red_day_green(make_project):
    files = {GOLDEN: phrase_cases(5), "bad.jsonl": phrase_cases(0, 5)}
    root = make_project(
        [component("good"), component("bad")],
        [gated("good"), gated("bad", golden="bad.jsonl")],
        files=files,
    )
    assert run(root).code == 1
    partial = run(root, select=["good"])
    assert (partial.code, partial.summary.ran) == (1, ["good/correctness"])
    write_rows(root / "bad.jsonl", phrase_cases(5))
    assert run(root, select=["bad"]).code == 0


def test_a_pass_does_not_outlive_a_higher_bar(make_project):
    files = {GOLDEN: phrase_cases(4, 1)}
    assert run(make_project(bindings=[gated()], files=files)).code == 0
    root = make_project(bindings=[gated(bar=0.9)], files=files)
    assert run(root, job="import_results").code == 1


def test_a_flaky_target_fails_the_run_and_is_named(make_project):
    app = "import itertools\nn = itertools.count()\ndef answer(_):\n    return f'Score {next(n)}'\n"
    rows = [{"id": "first", "input": "q", "expect": {"must_contain_signals": ["Score 0"]}}]
    target = {"python": "app:answer", "deterministic": True}
    ran = run(
        make_project([component(target=target)], [gated()], files={GOLDEN: rows, "app.py": app})
    )
    assert (ran.code, "gates_are_stable" in ran.red_checks) == (1, True)
    assert "first" in ran.finding("flaky").detail


def test_repeats_report_the_cases_that_flip_and_count_their_worst(make_project):
    app = (
        "seen = set()\n"
        "def answer(text):\n"
        "    flips = text == 'question 0' and text in seen\n"
        "    seen.add(text)\n"
        "    return 'No idea.' if flips else 'Within 14 days.'\n"
    )
    files = {GOLDEN: phrase_cases(5), "app.py": app}
    ran = run(
        make_project([component(target={"python": "app:answer"})], [gated(repeats=3)], files=files)
    )
    [result] = ran.evals
    assert (ran.code, result.passed, result.total, result.unstable) == (0, 4, 5, ["case-0"])


def test_bindings_on_one_set_share_the_targets_calls(make_project):
    app = "def answer(text, model):\n    open('calls', 'a').write('.')\n    return 'In 14 days.'\n"
    answer = component(
        target={"python": "app:answer"},
        tiers=TIERS,
        applicable_dimensions=["correctness", "safety"],
    )
    files = {GOLDEN: phrase_cases(5), "app.py": app}
    root = make_project([answer], [gated(), gated(dimension="safety")], files=files)
    assert cli("run", "--plan", "--json", "--project", root).json["calls"] == 10
    assert not (root / "calls").exists()
    assert run(root).summary.target_spend.calls == len((root / "calls").read_text()) == 10


def test_a_cap_ends_the_run_as_an_error_even_when_enough_cases_had_passed(make_project):
    app = "def answer(text, model):\n    return 'Within 14 days.'\n"
    root = make_project(
        [component(target={"python": "app:answer"}, tiers=TIERS)],
        [gated()],
        {"caps": {"calls": 19}},
        {GOLDEN: phrase_cases(10), "app.py": app},
    )
    ran = run(root)
    assert (ran.code, ran.summary.target_spend.calls) == (2, 19)
    assert "caps.calls" in ran.finding("error").detail


def test_the_schedule_skips_an_eval_until_it_is_due_or_changed(make_project):
    root = make_project(bindings=[gated(every="7d")], files={GOLDEN: phrase_cases(5)})
    assert run(root, now="2027-01-01T06:00:30", due=True).summary.ran
    assert not run(root, now="2027-01-07T06:00", due=True).summary.ran
    assert run(root, now="2027-01-08T06:00", due=True).summary.ran
    write_rows(root / GOLDEN, phrase_cases(6))
    assert run(root, now="2027-01-09T06:00", due=True).summary.ran


def test_cases_that_newly_fail_are_named(make_project):
    root = make_project(bindings=[gated()], files={GOLDEN: phrase_cases(10)})
    run(root)
    write_rows(root / GOLDEN, phrase_cases(8, 2))
    [movement] = run(root).summary.movements
    assert movement.newly_failing == ["case-8", "case-9"]


def test_an_eval_that_passes_anything_is_flagged_in_the_matrix(make_project):
    rows = phrase_cases(5, expect={"matches": ".*"})
    root = make_project(bindings=[gated()], files={GOLDEN: rows})
    assert run(root).cell().label == "partial (catches nothing)"
    done = cli("mutate", "--json", "--project", root)
    [row] = done.json["bindings"]
    assert (done.code, row["caught"], row["total"] > 0) == (1, 0, True)


def test_a_declared_date_covers_a_cell_and_says_so(make_project):
    ran = run(make_project(bindings=[binding(last_run_at="2026-12-20")]))
    assert (ran.code, ran.cell().state, ran.cell().evidence) == (0, "covered", "declared")
    assert "no eval has been held" in ran.summary.sentence


def test_an_unknown_dependency_and_a_watch_that_matches_nothing_are_alerts(make_project):
    answer = component(depends_on=["kb"], watch=["promts/*.txt", "golden/*"])
    ran = run(make_project([answer], [gated()], files={GOLDEN: phrase_cases(2)}))
    assert ran.code == 0
    assert {finding.message for finding in ran.summary.findings} == {
        "NOT FOUND kb is not in the graph, but answer depends on it",
        "NOT FOUND promts/*.txt is watched by answer, but matches no file",
    }


def test_a_bad_golden_line_is_bad_input_for_what_sends_by_itself_too(make_project):
    root = make_project([component(auto_send=True)], [gated()], files={GOLDEN: "{oops\n"})
    ran = run(root)
    assert (ran.code, ran.finding("NOT GATED").blocks) == (2, True)
    write_rows(root / GOLDEN, phrase_cases(1, 1))
    assert run(root).finding("NOT GATED").status == "failed"


def test_recordings_do_not_clear_a_live_failure(make_project, monkeypatch):
    target = {"python": "app:answer", "when_env": "GATEWAY"}
    files = {GOLDEN: phrase_cases(5), "app.py": "def answer(_):\n    return 'No idea.'\n"}
    root = make_project([component(target=target)], [gated()], files=files)
    assert run(root).code == 0
    monkeypatch.setenv("GATEWAY", "on")
    assert run(root).code == 1
    monkeypatch.delenv("GATEWAY")
    ran = run(root)
    assert (ran.code, "Set GATEWAY" in ran.finding("not-live").message) == (1, True)


def test_a_tiered_component_with_one_recording_is_an_alert(make_project):
    ran = run(make_project([component(tiers=TIERS)], [gated()], files={GOLDEN: phrase_cases(5)}))
    assert (ran.code, ran.finding("one-tier").subject) == (0, "answer/correctness")


def test_the_repeats_of_a_deterministic_target_count_against_the_caps(make_project):
    files = {GOLDEN: phrase_cases(5), "app.py": "def answer(_, model):\n    return '14 days'\n"}
    components = [component(target={"python": "app:answer", "deterministic": True}, tiers=TIERS)]
    root = make_project(components, [gated()], files=files)
    assert cli("run", "--plan", "--json", "--project", root).json["calls"] == 30
    assert run(root).summary.target_spend.calls == 30
    capped = run(make_project(components, [gated()], {"caps": {"calls": 29}}))
    assert (capped.code, capped.summary.flakes) == (2, [])


def test_cases_that_check_nothing_do_not_carry_a_failing_one(make_project):
    idle = [{"input": f"q{n}", "output": "Hello.", "expect": {"pass": True}} for n in range(4)]
    ran = run(make_project(bindings=[gated()], files={GOLDEN: [*idle, *phrase_cases(0, 1)]}))
    assert (ran.code, ran.evals[0].total) == (1, 1)


def test_an_eval_is_due_once_a_module_that_it_imports_changes(make_project):
    files = {GOLDEN: phrase_cases(2), "prompt.py": "ANSWER = '14 days'\n"}
    files["app.py"] = "import prompt\ndef answer(_):\n    return prompt.ANSWER\n"
    components = [component(target={"python": "app:answer"})]
    root = make_project(components, [gated(every="7d")], files=files)
    assert run(root, due=True).code == 0
    assert "0 ran now, 1 on stored results" in run(root, due=True).summary.sentence
    (root / "prompt.py").write_text("ANSWER = 'No idea.'\n")
    assert run(root, due=True).code == 1


def test_with_no_result_nothing_is_green(make_project):
    root = make_project()
    assert run(root).code == 2
    assert "error" in (root / ".state/reports/badge.svg").read_text()


def test_a_target_that_crashes_before_any_request_alerts_and_blocks_nothing(make_project):
    app = "def answer(q):\n    return 'Within 14 days.' if q > 'question 1' else {}[q]\n"
    answer = component(target={"python": "app:answer"})
    ran = run(make_project([answer], [gated()], files={GOLDEN: phrase_cases(10), "app.py": app}))
    assert ran.code == 0 and "2 of 10" in ran.finding("errored").message
    assert "KeyError" in ran.summary.failures.cases[0].attempts[0].trace.traceback
