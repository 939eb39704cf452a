"""Which of a binding's files stands, whatever the clocks say and the order they come in."""

import random
import shutil
from dataclasses import replace
from datetime import UTC, datetime, timedelta

import pytest
from msgspec import structs

from eval_assets.coverage.auditing import audit_with, gather_evidence
from eval_assets.coverage.coverage_file import render_coverage
from eval_assets.history.database import History
from eval_assets.history.failing import failing_cases
from eval_assets.history.latest import read_latest, write_latest
from eval_assets.importers.arrivals import arrivals
from eval_assets.importers.importing import import_results
from eval_assets.importers.ordering import Timing, surely_after
from eval_assets.importers.sensor import SensorCursor, next_watch
from eval_assets.project.folder import load_project
from tests.conftest import binding, component
from tests.importers import making
from tests.pipeline.running import deepeval_results

KEY, NOON = "answer/correctness", datetime(2027, 1, 2, 12, tzinfo=UTC)
TOMORROW = datetime.now(UTC) + timedelta(days=1)  # later than any import, by the real clock


class Folder:
    """A project with one binding, in which each file gets here at the time that the test says."""

    def __init__(self, make_project):
        self.make_project, self.now, self.written = make_project, NOON, {}
        self.ask()
        self.edit("one")

    def ask(self, **fields):
        bindings = [binding(results="results/*", **fields)]
        self.root = self.make_project([component(watch=["prompt.txt"])], bindings)

    def edit(self, prompt):
        (self.root / "prompt.txt").write_text(prompt)

    def put(self, name, content, *, wait=0):
        self.now += timedelta(minutes=wait)
        path = self.root / "results" / name
        path.parent.mkdir(exist_ok=True)
        path.write_bytes(making.as_bytes(content))
        self.written[path] = self.now.timestamp()
        return self

    def take(self):
        project = load_project(self.root, self.now)
        found = [
            replace(each, modified=self.written[each.path], touched=self.written[each.path])
            for each in arrivals(project)
        ]
        self.imports = import_results(project, found)
        self.audit = audit_with(project, gather_evidence(project))
        self.said = " ".join(finding.message for finding in self.imports.findings)
        return self.audit.assessments[KEY].verdict

    @property
    def latest(self):
        return self.audit.assessments[KEY].latest

    def clone(self):
        project = load_project(self.root, self.now)
        coverage = render_coverage(self.audit.matrix, self.audit.assessments, project)
        (self.root / "coverage.json").write_bytes(coverage)
        shutil.rmtree(self.root / ".state")
        self.now += timedelta(days=3)
        self.written = dict.fromkeys(self.written, self.now.timestamp())


@pytest.fixture
def folder(make_project):
    return Folder(make_project)


def junit(passes, stamp=None, host=""):
    test = f'<testcase classname="t" name="x">{"" if passes else "<failure/>"}</testcase>'
    day = "" if stamp and "T" in stamp else "2027-01-02T"
    dated = f'timestamp="{day}{stamp}"' if stamp else ""
    return making.junit(test, passing=0, attributes=f'{dated} hostname="{host}"')


def task(name, value, created="11:00", model="openai/gpt-4o-mini", samples=3):
    log = making.inspect_log([making.inspect_sample(n, s=value) for n in range(samples)])
    log["eval"] |= {"task": name, "created": f"2027-01-02T{created}:00Z", "model": model}
    return log


def scores(*values):
    return "user_input,faithfulness\n" + "".join(f"q{n},{v}\n" for n, v in enumerate(values))


@pytest.mark.parametrize(
    ("first", "second", "verdict"),
    [
        (junit(True, "11:00:00Z"), junit(False, "04:05:00"), "failed"),  # from Los Angeles
        (junit(True, "20:00:00"), junit(False, "12:05:00Z"), "failed"),  # the pass is from Tokyo
        (junit(True, "12:30:00Z"), junit(False, "12:05:00Z"), "failed"),
        (junit(True, "11:00:00Z"), junit(False, "09:00:00Z"), "failed"),  # its clock may be slow
        (junit(True), junit(False, "04:05:00"), "failed"),
        (junit(True, "11:00:00Z"), junit(False, "2026-12-20T09:00:00"), "passed"),
        (junit(False, "03:55:00"), junit(True, "10:00:00Z"), "failed"),
        (junit(False, "11:00:00Z"), junit(True, "19:00:00"), "failed"),
        (junit(False, "11:00:00Z"), junit(True, "10:00:00Z"), "failed"),
        (junit(False, "11:00:00Z"), junit(True, "15:00:00Z"), "failed"),  # its clock is wrong
        (junit(False, "03:55:00", "laptop"), junit(True, "10:00:00", "ci"), "failed"),
        (junit(False), junit(True, "10:00:00Z"), "failed"),
        (junit(False, "03:55:00"), junit(True, "04:05:00"), "passed"),
        (junit(False, "20:55:00"), junit(True, "21:05:00"), "passed"),
        (junit(False, "03:55:00"), junit(True, "12:05:00Z"), "passed"),
        (junit(False, "18:00:00Z"), junit(True, "12:05:00Z"), "passed"),
        (junit(False, "14:00:00Z"), junit(True, "14:10:00Z"), "passed"),
        (junit(False, "11:00:00Z"), junit(True), "passed"),
    ],
    ids=lambda value: "",
)
def test_one_file_after_another(folder, first, second, verdict):
    folder.put("a.xml", first).take()
    assert folder.put("b.xml", second, wait=10).take() == verdict
    assert ("b.xml" in folder.said) == (("<failure/>" in second) == (verdict == "passed"))


def test_deepevals_local_time_hides_no_failure(folder):
    folder.now = TOMORROW
    folder.put("test_run_20270102_115500.json", deepeval_results(5)).take()
    failure = deepeval_results(0, 5)
    assert folder.put("test_run_20270102_040500.json", failure, wait=10).take() == "failed"
    assert (
        folder.put("test_run_20270102_121500.json", deepeval_results(5), wait=10).take() == "passed"
    )
    assert folder.put("test_run_20270102_122500.json", failure, wait=10).take() == "failed"


@pytest.mark.parametrize("names", [("a.xml", "b.xml"), ("b.xml", "a.xml")])
@pytest.mark.parametrize(
    ("stamps", "wait", "verdict"),
    [
        ((None, None), 0, "failed"),
        (("03:55:00", "11:00:00"), 0, "failed"),
        (("10:00:00Z", "11:00:00Z"), 0, "passed"),
        (("03:55:00", "04:05:00"), 10, "passed"),
        ((None, None), 10, "passed"),
    ],
)
def test_of_two_files_in_one_import_the_failing_one_is_named(folder, names, stamps, wait, verdict):
    folder.put(names[0], junit(False, stamps[0])).put(names[1], junit(True, stamps[1]), wait=wait)
    assert folder.take() == verdict
    assert names[0] in folder.said


def test_a_copy_can_bring_a_failure_back_and_cannot_end_one(folder):
    folder.put("1.csv", scores(0)).take()
    folder.put("2.csv", scores(1), wait=1).take()
    folder.now = TOMORROW
    assert folder.put("3.csv", scores(0)).take() == "failed"
    assert folder.put("4.csv", scores(1), wait=1).take() == "failed"
    assert folder.put("3.csv", scores(1), wait=1).take() == "passed"


def test_every_task_counts_until_it_is_run_again(folder):
    folder.put("a.json", task("refusals", "I", "08:00", samples=1)).take()
    assert folder.put("b.json", task("maths", "C", samples=20)).take() == "failed"
    assert "refusals: 0 of 1" in folder.latest.evals[0].cause
    with History(load_project(folder.root).state).reading() as connection:
        [failing] = failing_cases(connection, [folder.latest]).cases
    assert failing.case_id == "refusals: 0"
    (folder.root / "results/a.json").unlink()
    assert folder.put("c.json", task("maths", "C", "11:10")).take() == "failed"
    assert folder.put("d.json", task("refusals", "C", "11:20")).take() == "passed"
    assert (folder.latest.evals[0].total, folder.latest.oldest_ran_at.minute) == (6, 10)


@pytest.mark.parametrize("way_out", ["rerun", "retire"])
@pytest.mark.parametrize("value", "CI")
def test_new_code_has_no_verdict_until_every_task_has_run_on_it(folder, value, way_out):
    folder.put("a.json", task("refusals", value)).take()
    folder.edit("two")
    assert folder.put("b.json", task("maths", "C", "12:04"), wait=5).take() == "error"
    assert folder.said.endswith("leaves out its task refusals")
    assert folder.put("c.json", task("maths", "C", "12:09"), wait=5).take() == "error"
    assert "refusals has not run since the code changed" in folder.latest.evals[0].cause
    if way_out == "rerun":
        folder.put("d.json", task("refusals", "C", "12:14"), wait=5)
    else:
        (folder.root / "results/a.json").unlink()
    assert folder.take() == "passed"
    assert folder.latest.evals[0].total == (6 if way_out == "rerun" else 3)


def test_a_rerun_of_a_task_is_known_although_its_messages_have_new_ids(folder):
    for value, created, verdict in [("I", "11:50", "failed"), ("C", "11:55", "passed")]:
        log = task("refusals", value, created)
        for sample in log["samples"]:
            sample["input"] = [{"id": created, "role": "user", "content": "q"}]
        assert folder.put(f"{value}.json", log, wait=1).take() == verdict


def suite(stamp, passing="", failing="", skipped=""):
    kinds = {"": passing, "<failure/>": failing, "<skipped/>": skipped}
    tests = (
        f'<testcase classname="t" name="{name}">{inside}</testcase>'
        for inside, names in kinds.items()
        for name in names
    )
    return making.junit(*tests, passing=0, attributes=f'timestamp="2027-01-02T{stamp}:00Z"')


@pytest.mark.parametrize("second", ["a.xml", "b.xml"])
def test_a_failure_stands_until_each_failing_test_has_run_again(folder, second):
    folder.put("a.xml", suite("09:00", "ab", failing="xy")).take()
    assert folder.put(second, suite("11:00", "ab", skipped="x"), wait=1).take() == "failed"
    assert "`tests_version`" in folder.latest.evals[0].cause and not folder.said
    folder.clone()
    assert folder.put("c.xml", suite("11:10", failing="x"), wait=1).take() == "failed"
    assert folder.put("c.xml", suite("11:20", "x"), wait=1).take() == "failed"
    assert folder.put("c.xml", suite("11:30", "y"), wait=1).take() == "passed"


def test_a_partial_rerun_that_comes_with_the_failure_does_not_end_it(folder):
    folder.put("b.xml", suite("11:00", "ab"))
    assert folder.put("a.xml", suite("09:00", "ab", failing="xy")).take() == "failed"


def test_a_new_tests_version_lets_go_of_a_test_that_was_renamed(folder):
    folder.put("a.xml", suite("09:00", "a", failing="x")).take()
    assert folder.put("a.xml", suite("11:00", "az"), wait=1).take() == "failed"
    folder.ask(tests_version=2)
    assert folder.put("a.xml", suite("11:10", "az"), wait=1).take() == "passed"
    assert "has not run 1 of the tests that did not pass" in folder.said


@pytest.mark.parametrize("second", ["a.xml", "b.xml"])
@pytest.mark.parametrize("way_out", ["rerun", "tests_version", "time"])
def test_new_code_has_no_verdict_until_what_failed_has_run_on_it(folder, second, way_out):
    folder.put("a.xml", suite("09:00", "ab", failing="xy")).take()
    folder.edit("two")
    assert folder.put(second, suite("10:00", "ab"), wait=1).take() == "error"
    assert "`tests_version`" in folder.latest.evals[0].cause
    assert folder.take() == "error"
    folder.clone()
    folder.edit("three")
    assert folder.put("c.xml", suite("11:00", "abx"), wait=1).take() == "error"
    if way_out == "tests_version":
        folder.ask(tests_version=2)
    folder.now += timedelta(days=31 * (way_out == "time"))
    last = suite("11:30", "ay" if way_out == "rerun" else "a")
    last = last.replace("2027-01-02", f"{folder.now:%Y-%m-%d}")
    assert folder.put("c.xml", last, wait=1).take() == "passed"


def test_a_task_that_comes_late_must_run_the_samples_that_failed_on_earlier_code(folder):
    folder.put("a.json", task("refusals", "I")).take()
    folder.edit("two")
    folder.put("b.json", task("maths", "C", "12:04"), wait=5).take()
    assert folder.put("c.json", task("refusals", "C", "12:09", samples=1), wait=5).take() == "error"
    assert folder.put("d.json", task("refusals", "C", "12:14"), wait=5).take() == "passed"


def test_deleting_a_test_whose_failure_the_bar_allowed_blocks_nothing(folder):
    other = making.junit(attributes='timestamp="2027-01-02T09:00:00Z"').replace('"t"', '"u"')
    assert folder.put("a.xml", suite("09:00", "a", "x")).put("b.xml", other).take() == "passed"
    folder.put("a.xml", suite("11:00", "a"), wait=1).put("b.xml", other.replace("T09", "T11"))
    assert folder.take() == "passed"


def compared(stamp, **passes):
    results = [making.promptfoo_result(ok, provider) for provider, ok in passes.items()]
    return making.promptfoo(results, timestamp=f"2027-01-02T{stamp}:00Z")


@pytest.mark.parametrize(
    ("failing", "partial", "whole"),
    [
        (scores(0, 1), "user_input,faithfulness\nq1,1\n", scores(1, 1)),
        (scores(0), "user_input,answer_relevancy\nq0,1\n", scores(1)),
        (
            compared("08:00", strong=True, weak=False),
            compared("10:00", strong=True),
            compared("11:30", strong=True, better=True),
        ),
    ],
    ids=["row", "score", "provider"],
)
def test_a_rerun_that_leaves_out_what_failed_ends_nothing(folder, failing, partial, whole):
    verdicts = [folder.put("a", each, wait=1).take() for each in (failing, partial, whole)]
    assert verdicts == ["failed", "failed", "passed"]


def test_each_models_log_meets_the_bar_alone(folder):
    folder.put("a.json", task("maths", "I", "11:00", "weak", samples=1))
    assert folder.put("b.json", task("maths", "C", "11:01", "strong", samples=9)).take() == "failed"


def test_a_suite_with_other_inputs_ends_no_failure(folder):
    folder.put("billing.csv", "user_input,faithfulness\nrefund,0\n").take()
    assert folder.put("search.csv", scores(*[1] * 9), wait=5).take() == "failed"


def test_changed_checks_regrade_a_file_and_leave_its_age(folder):
    assert folder.put("a.csv", scores(0.72, 0.75, 0.75, 0.75, 0.95)).take() == "passed"
    folder.now += timedelta(days=20)
    for asked, verdict in [
        ({"thresholds": {"faithfulness": 0.9}}, "failed"),
        ({"thresholds": {"faithfulness": 0.74}}, "passed"),
        ({"thresholds": {"faithfulness": 0.74}, "bar": 0.9}, "failed"),
        ({"lower_is_better": "faithfulness"}, "failed"),
        ({}, "passed"),
    ]:
        folder.ask(**asked)
        assert next_watch(
            load_project(folder.root), SensorCursor(), datetime.now(UTC).timestamp() + 5
        )
        assert (folder.take(), folder.latest.ran_at) == (verdict, NOON)
        folder.take()
        assert not folder.imports.standing


def test_a_regrade_does_not_speak_for_newer_code(folder):
    folder.put("a.csv", scores(0.95)).take()
    folder.edit("two")
    folder.ask(thresholds={"faithfulness": 0.9})
    assert folder.take() is None
    folder.edit("one")
    assert folder.take() == "passed"


def test_a_fix_that_leaves_the_same_failing_file_still_fails(folder):
    folder.put("a.csv", scores(0)).take()
    folder.edit("two")
    assert folder.take() is None
    folder.now = TOMORROW
    assert folder.put("a.csv", scores(0)).take() == "failed"


def test_a_late_file_does_not_speak_for_newer_code(folder):
    folder.put("a.xml", junit(True, "11:00:00Z")).take()
    folder.edit("two")
    assert folder.put("b.xml", junit(True, "10:00:00Z"), wait=5).take() is None
    assert folder.put("c.xml", junit(True, "12:09:00Z"), wait=5).take() == "passed"


def test_a_file_that_is_gone_keeps_its_failure_and_not_its_pass_when_checks_change(folder):
    for score, verdict in [(0.75, None), (0.1, "failed")]:
        folder.ask()
        folder.put("a.csv", scores(score), wait=1).take()
        (folder.root / "results/a.csv").unlink()
        folder.ask(thresholds={"faithfulness": 0.9})
        assert folder.take() == verdict


@pytest.mark.parametrize(("first", "last", "verdict"), [(0, 1, "passed"), (1, 0, "failed")])
def test_a_clone_agrees_with_the_one_that_wrote_coverage_json(folder, first, last, verdict):
    folder.put("z.csv", scores(first)).take()
    folder.put("a.csv", scores(last), wait=1).take()
    ran_at = folder.latest.ran_at
    folder.clone()
    assert (folder.take(), folder.latest.ran_at) == (verdict, ran_at)
    assert folder.put("m.csv", scores(first, first), wait=1).take() != verdict


def test_a_result_from_the_last_release_is_graded_again_from_its_files(folder):
    folder.put("a.csv", scores(0)).put("b.csv", scores(1)).take()
    with History(load_project(folder.root).state).writing() as connection:
        [run] = read_latest(connection)
        passed = structs.replace(run.evals[0], status="passed", passed=1, failed=0)
        write_latest(connection, [structs.replace(run, files=[], evals=[passed])])
    folder.now += timedelta(days=5)
    assert (folder.take(), folder.latest.ran_at) == ("failed", NOON)


@pytest.mark.parametrize("seed", range(4))
def test_no_order_of_arrival_hides_the_last_failure_and_a_rerun_ends_it(folder, seed):
    chance = random.Random(seed)

    def ran(passes, at):
        zone = chance.choice([None, None, -8, 0, 9])
        if zone is None:
            return junit(passes, at.isoformat())
        local = (at + timedelta(hours=zone)).replace(tzinfo=None)
        return junit(passes, local.isoformat(), host=f"zone {zone}")

    times = sorted(NOON - timedelta(minutes=chance.randrange(40, 3000)) for _ in range(6))
    files = [(f"{n}.xml", ran(n < 5 and chance.random() < 0.8, at)) for n, at in enumerate(times)]
    chance.shuffle(files)
    for name, content in files:
        folder.put(name, content, wait=chance.choice([0, 7]))
        if chance.random() < 0.6:
            verdict = folder.take()
            assert verdict == "failed" or not (folder.root / "results/5.xml").exists()
    assert folder.take() == "failed"
    rerun = junit(True, (folder.now + timedelta(minutes=4)).isoformat())
    assert folder.put("rerun.xml", rerun, wait=5).take() == "passed"


def test_a_time_with_no_zone_is_local_if_the_file_was_written_then():
    here = NOON.astimezone().replace(tzinfo=UTC)
    failure = Timing(stamp=None, clock="", arrived=NOON - timedelta(minutes=9), is_new=False)
    rerun = Timing(stamp=here, clock="local", arrived=NOON, is_new=True, modified=NOON)
    assert surely_after(rerun, failure)
    assert not surely_after(replace(rerun, modified=NOON + timedelta(hours=3)), failure)
