"""Rule 6. The application is a real process, whose answers come from a table in its code."""

import json
import shutil
from datetime import timedelta
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread

import msgspec
import pytest

from benchmarks.regressions import CHANGES, meets_the_goals, simulate
from eval_assets import targets
from eval_assets.core.errors import BadInput
from eval_assets.core.grades import CaseStatus, Status
from eval_assets.core.results import BindingRun, EvalResult
from eval_assets.core.seen import Evidence
from eval_assets.coverage.auditing import audit_with, file_evidence, superseding
from eval_assets.coverage.coverage_file import render_coverage
from eval_assets.coverage.fingerprint import Fingerprinter
from eval_assets.evaluation.gating import combine, grade_with_gates, prepare_gates
from eval_assets.evaluation.judging import judge_replies, open_judge
from eval_assets.golden import load_golden
from eval_assets.importers.arrivals import arrivals
from eval_assets.importers.importing import import_results
from eval_assets.models.meter import Meter
from eval_assets.project.settings import Caps
from eval_assets.pull_request.accepting import accept_change
from eval_assets.pull_request.annotations import junit, sarif
from eval_assets.pull_request.gate import gate_against_baseline
from eval_assets.pull_request.regressions.confirming import try_both, worse
from eval_assets.pull_request.regressions.running import regressions_since
from eval_assets.pull_request.regressions.trials import Spending
from eval_assets.pull_request.reports import gate_markdown
from tests.conftest import binding, cli, component
from tests.mock_endpoint import MockEndpoint
from tests.pull_request.conftest import BASE, NOW, Checkout, found

KEY = "bot/correctness"
WORSE = {(6, KEY)}
BOT = """\
from shop.answers import WRONG

def answer(question):
    return WRONG.get(question, "A refund in 14 days.")
"""


def rows(count=10, **outputs):
    expect = {"must_contain_signals": ["14 days"]}
    listed = [{"id": f"c{n}", "input": f"q{n}", "expect": dict(expect)} for n in range(count)]
    if outputs:
        listed = [row | {"output": outputs.get(row["id"], "In 14 days.")} for row in listed]
    return listed


class Shop(Checkout):
    calls = 0

    def answers(self, *wrong, **said):
        self.write("src/shop/answers.py", f"WRONG = {dict.fromkeys(wrong, 'No.') | said}\n")

    def evaluate(self):
        """As a run and then `audit --write` would."""
        project = self.project()
        bound, bot = project.bindings[KEY], project.components["bot"]
        cases, evals = load_golden(project.path(bound.golden)).cases, []
        with targets.open_target(project, bot) as target:
            for tier in targets.tiers_of(bot, cases):
                replies, judged = target.call(cases, tier), None
                if bound.metrics:
                    with open_judge(project, Meter()) as judge:
                        judged = judge_replies(project, KEY, judge, cases, replies)
                gated = grade_with_gates(prepare_gates(project, KEY, None), cases, replies)
                graded = combine(cases, replies, gated, judged)
                evals.append(EvalResult.of(graded, tier=tier, bar=0.8))
        run = BindingRun(
            binding=KEY,
            component_id="bot",
            dimension="correctness",
            ran_at=NOW,
            evidence=Evidence.LIVE if bot.target else Evidence.RECORDED,
            fingerprint=Fingerprinter(project)(bound),
            evals=evals,
        )
        audit = audit_with(project, [*superseding(project, [run]), *file_evidence(project)])
        content = render_coverage(audit.matrix, audit.assessments, project)
        (self.root / "coverage.json").write_bytes(content)

    def compare(self, cap=1000):
        meter = Meter(Caps(calls=cap))
        spending = Spending(meter.share(), meter.share())
        findings = regressions_since(self.project(), BASE, None, spending)
        self.calls = meter.spend.calls
        return findings

    def ci(self, **options):
        """Both commands, which must agree."""
        self.evaluate()
        findings, report = self.compare(**options), self.gate()
        blocking = [finding.message for finding in findings if finding.blocks]
        assert blocking == [finding.message for finding in report.violations if finding.rule == 6]
        return report

    def accept(self, reason="Agreed with support."):
        return accept_change(self.root, BASE, reason, self.ci, now=NOW)


@pytest.fixture
def shop(tmp_path):
    """At the base, the case c9 fails, and no result is on record."""
    shop = Shop(tmp_path / "shop")
    shop.write("src/shop/__init__.py", "")
    shop.write("evals/bot.py", BOT)
    shop.answers("q9")
    shop.write("evals/cases.jsonl", rows())
    bot = component("bot", target={"python": "bot:answer"})
    shop.write("evals/architecture_graph.yaml", {"components": [bot]})
    bound = binding("bot", golden="cases.jsonl", gates=["expectations"])
    shop.write("evals/bindings.yaml", {"bindings": [bound]})
    shop.write("evals/settings.yaml", {"bar": 0.8})
    shop.git("init", "-q", "-b", "main")
    shop.merge()
    return shop


@pytest.fixture(autouse=True)
def installed_from_the_working_tree(tmp_path, monkeypatch):
    monkeypatch.setenv("PYTHONPATH", str(tmp_path / "shop/src"))


def moves(report):
    return {case["id"]: case["move"] for case in report.json_fields()["moved"][0]["cases"]}


def test_the_rule_meets_its_goals_on_the_simulation():
    assert meets_the_goals([simulate(rates, times=1000)[0] for rates in CHANGES.values()])


def test_an_outage_at_the_base_does_not_excuse_a_broken_case():
    base = iter([CaseStatus.PASSED, CaseStatus.ERRORED] * 3)
    tried = try_both(["a"], lambda _: {"a": CaseStatus.FAILED}, lambda _: {"a": next(base)})
    assert worse(tried, 0).broke == ["a"]


@pytest.mark.parametrize(("on_record", "calls"), [(False, 10 + 10), (True, 3 + 10)])
def test_a_broken_case_blocks_though_the_score_holds(shop, on_record, calls):
    if on_record:
        shop.evaluate()
        shop.merge()
    shop.answers("q0")
    report = shop.ci()
    assert (found(report), report.status, shop.calls) == (WORSE, Status.FAILED, calls)
    assert moves(report) == {"c0": "broke", "c9": "mended"}
    lead = gate_markdown(report).split("###")[1]
    assert "9/10 before, 9/10 now" in lead and "c0 (tried again: 0/5, and 5/5 at the base)" in lead


def test_a_case_that_failed_before_or_is_new_does_not_block(shop):
    shop.answers("q9", "q10")
    shop.write("evals/cases.jsonl", rows(11))
    report = shop.ci()
    assert (found(report), moves(report)) == (set(), {})


def test_noise_does_not_block(shop):
    shop.append("evals/bot.py", "WRONG['q0'] = __import__('os').environ.get('SLIP', 'In 14 days.')")
    with pytest.MonkeyPatch.context() as once:
        once.setenv("SLIP", "No.")
        shop.evaluate()
    assert found(shop.gate()) == WORSE and shop.gate().status is Status.ERROR
    assert shop.compare() == []
    assert (found(shop.gate()), moves(shop.gate())) == (set(), {"c0": "noise"})


def test_a_provider_that_has_drifted_is_not_the_change_s_fault(shop, monkeypatch):
    shop.append("evals/bot.py", "WRONG['q0'] = __import__('os').environ.get('NOW', 'In 14 days.')")
    shop.evaluate()
    shop.merge()
    monkeypatch.setenv("NOW", "No.")
    shop.append("evals/bot.py")
    assert not found(shop.ci())


def test_the_gate_alone_does_not_pass_what_never_ran(shop):
    shop.answers("q0")
    assert found(shop.gate()) == {(3, KEY)}


def test_the_change_cannot_say_that_the_base_failed(shop):
    project = shop.project()
    of_the_base = msgspec.to_builtins(Fingerprinter(project)(project.bindings[KEY]))
    shop.answers("q0")
    shop.evaluate()
    file = json.loads((shop.root / "coverage.json").read_text())
    entry = file["bindings"][KEY]
    entry["last_run"] = entry["latest"] | {"id": "forged", "fingerprint": of_the_base}
    shop.write("evals/coverage.json", json.dumps(file))
    assert found(shop.gate()) == WORSE


def test_a_new_id_and_a_stricter_check_do_not_hide_a_broken_case(shop):
    listed = rows()
    listed[0] = {"id": "new", "input": "q0", "expect": {"must_contain_signals": ["14 days", "x"]}}
    shop.write("evals/cases.jsonl", listed)
    shop.append("evals/bot.py")
    assert not found(shop.ci())
    shop.answers("q0")
    assert found(shop.ci()) == WORSE


def test_a_broken_pair_blocks(shop):
    listed = [{"id": f"c{n}", "input": f"q{n}", "outranks": ["c0"][:n]} for n in range(10)]
    shop.write("evals/cases.jsonl", listed)
    shop.set("binding", gates=["ordering"])
    scores = {f"q{n}": n / 10 for n in range(10)}
    shop.answers(**scores)
    shop.merge()
    shop.answers(**scores | {"q0": 0.15})
    assert (found(shop.ci()), shop.calls) == (WORSE, 10 + 2 * 10)


def test_tries_count_against_the_cap_and_a_refusal_is_no_pass(shop):
    shop.answers("q0")
    report = shop.ci(cap=14)
    assert (report.status, shop.calls) == (Status.ERROR, 14)
    assert "cap of 14" in report.violations[0].detail
    assert shop.accept().accepted  # since it may try again, with no such cap


def test_a_cap_does_not_block_where_nothing_fails(shop):
    shop.answers()
    assert not found(shop.ci(cap=2))


@pytest.mark.parametrize("on_record", [False, True])
def test_a_checkout_that_does_not_work_excuses_nothing(shop, on_record):
    shop.append("evals/bot.py", f"if not __file__.startswith({str(shop.top)!r}): answer = str\n")
    if on_record:
        shop.evaluate()
    shop.merge()
    shop.answers("q0")
    report = shop.ci()
    assert report.status is (Status.FAILED if on_record else Status.ERROR)
    assert "The base cannot be run as it was" in gate_markdown(report)


def test_an_index_that_is_built_from_the_change_excuses_nothing(shop):
    def build(text):
        shop.write("policy.md", text)
        shop.write("evals/index.txt", text)

    shop.write(".gitignore", "index.txt\n")
    shop.append("evals/bot.py", "WRONG['q0'] = open('index.txt').read()\n")
    shop.set("component", watch=["../policy.md"])
    build("14 days")
    shop.evaluate()
    shop.merge()
    build("No.")
    report = shop.ci()
    assert found(report) == WORSE and "policy.md has changed" in report.moved[0].note


def test_a_file_that_the_target_reads_is_read_from_the_checkout(shop):
    shop.append("evals/bot.py", "WRONG['q0'] = open('policy.md').read()\n")
    shop.set("component", watch=["policy.md"])
    shop.write("evals/policy.md", "14 days")
    shop.merge()
    shop.write("evals/policy.md", "In 14 days.")
    report = shop.ci()
    assert (found(report), report.moved[0].note) == (set(), "")


def test_a_server_is_compared_with_its_stored_result(shop):
    wrong = {"q9"}

    class Bot(BaseHTTPRequestHandler):
        def do_POST(self):
            asked = json.loads(self.rfile.read(int(self.headers["content-length"])))["input"]
            self.send_response(200)
            self.end_headers()
            self.wfile.write(
                json.dumps({"output": "No." if asked in wrong else "14 days"}).encode()
            )

    with ThreadingHTTPServer(("127.0.0.1", 0), Bot) as server:
        Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        url = f"http://127.0.0.1:{server.server_port}"
        shop.set("component", target={"url": url}, watch=["bot.py"])
        shop.evaluate()
        shop.merge()
        shop.append("evals/bot.py")
        assert not found(shop.ci())
        wrong.add("q0")
        shop.append("evals/bot.py")
        report = shop.ci()
        server.shutdown()
    assert found(report) == WORSE and "its target is a server" in report.moved[0].note


@pytest.fixture
def recorded(shop):
    shop.set("component", target=None)
    shop.write("evals/cases.jsonl", rows(c9="No."))
    shop.merge()
    return shop


def test_recorded_outputs_are_compared_by_the_gate_alone(recorded):
    recorded.write("evals/cases.jsonl", rows(c0="No."))
    recorded.evaluate()
    report = recorded.gate()
    assert (found(report), moves(report)) == (WORSE, {"c0": "broke", "c9": "mended"})


def test_a_baseline_shows_a_case_that_newly_fails(recorded, tmp_path):
    recorded.evaluate()
    baseline = (recorded.root / "coverage.json").rename(tmp_path / "baseline.json")
    recorded.write("evals/cases.jsonl", rows(c0="No."))
    recorded.evaluate()
    assert found(gate_against_baseline(recorded.root, baseline, now=NOW)) == WORSE


@pytest.mark.parametrize(("serving", "blocks"), [(None, set()), ("std", WORSE)])
def test_the_cheap_tier_blocks_only_if_it_serves(recorded, serving, blocks):
    def tiered(std):
        listed = [row | {"recorded": {"std": "14 days", "deep": "14 days"}} for row in rows()]
        listed[0]["recorded"]["std"] = std
        recorded.write("evals/cases.jsonl", listed)

    recorded.set(
        "component",
        tiers={"std": "a", "deep": "b"},
        **({"serving_tier": serving} if serving else {}),
    )
    tiered("14 days")
    recorded.merge()
    tiered("No.")
    report = recorded.ci()
    assert found(report) == blocks and "c0" in gate_markdown(report)


def test_a_judged_case_is_judged_again_on_both_sides(recorded):
    def answer(first):
        listed = [
            {"id": f"c{n}", "input": f"q{n}", "context": ["Refunds take days."]} for n in range(5)
        ]
        said = [first, *["Refunds take days."] * 4]
        recorded.write(
            "evals/cases.jsonl", [r | {"output": s} for r, s in zip(listed, said, strict=True)]
        )

    with MockEndpoint() as endpoint:
        recorded.set("settings", judge={"base_url": endpoint.url, "model": "m"})
        recorded.set("binding", gates=None, metrics=["faithfulness"])
        answer("Refunds take days.")
        recorded.merge()
        answer("Penguins juggle bananas.")
        report = recorded.ci()
    assert found(report) == WORSE and "0/5, and 5/5" in report.violations[0].detail


def junit_file(count, *failing):
    tests = (
        f'<testcase name="t{n}">{"<failure/>" * (n in failing)}</testcase>' for n in range(count)
    )
    return f'<testsuite name="s">{"".join(tests)}</testsuite>'


@pytest.mark.parametrize(
    ("results", "blocks"),
    [(junit_file(10, 0), WORSE), (junit_file(8), WORSE), (junit_file(11, 9, 10), set())],
    ids=["broken", "dropped", "added"],
)
def test_another_tool_s_results_are_compared(shop, results, blocks):
    shop.set("binding", golden=None, gates=None, results="results/*.xml")
    shop.write("evals/results/junit.xml", junit_file(10, 9))
    shop.merge()
    shop.write("evals/results/junit.xml", results)
    assert found(shop.gate()) == {(3, KEY)}
    import_results(shop.project(), arrivals(shop.project()))
    assert found(shop.gate()) == blocks
    assert bool([finding for finding in shop.compare() if finding.blocks]) == bool(blocks)


def test_what_is_personal_stays_out_of_the_reports(shop):
    listed = rows()
    listed[0] |= {"id": "ann@example.com", "must_drop": ["Ann Lee"]}
    listed[0]["expect"]["must_not_contain"] = ["Ann Lee"]
    listed[1]["expect"]["must_not_contain"] = ["Bo Chan"]
    listed[1]["must_drop"] = ["Bo Chan"]
    shop.write("evals/cases.jsonl", listed)
    shop.merge()
    del listed[1]["expect"]["must_not_contain"]
    shop.write("evals/cases.jsonl", listed)
    shop.answers(q0="Ann Lee")
    report = shop.ci()
    text = gate_markdown(report) + sarif(report.violations) + junit("gate", report.violations)
    assert "[PRIVATE]" in text
    assert not any(word in text.lower() for word in ("ann@", "ann lee", "bo chan"))


def test_an_accepted_trade_holds_for_that_change_alone(shop):
    shop.answers("q0")
    assert [item.what for item in shop.accept().accepted] == ["case c0 fails"]
    shop.append("src/shop/answers.py", "# A comment.\n")
    shop.write("README.md", "Hello.\n")
    report = shop.ci()
    assert (found(report), report.accepted) == (
        set(),
        [f"{KEY}: case c0 fails (Agreed with support.)"],
    )
    shop.answers(q0="Go away.")
    assert found(shop.ci()) == WORSE


def test_an_acceptance_holds_while_the_base_moves_and_ends_with_the_merge(shop):
    shop.answers("q0")
    shop.accept()
    shop.append("evals/bot.py")
    shop.git("commit", "-qm", "Elsewhere", "evals/bot.py")
    shop.git("update-ref", f"refs/remotes/{BASE}", "HEAD")
    assert not found(shop.ci())
    shop.answers("q9")
    shop.merge()
    shop.answers("q0")
    assert found(shop.ci()) == WORSE


def test_a_changed_expectation_is_accepted_as_it_was_written(recorded):
    def expecting(days):
        listed = rows(c0=f"{days} days", c9="No.")
        listed[0]["expect"]["must_contain_signals"] = [f"{days} days"]
        recorded.write("evals/cases.jsonl", listed)

    expecting(10)
    [violation] = recorded.ci().violations
    assert violation.rule == 4 and "eval-assets accept" in violation.remedy
    recorded.write("evals/accepted.yaml", "<<<<<<< HEAD\n")
    with pytest.raises(BadInput, match="writes it again"):
        recorded.gate()
    assert recorded.accept().blocking == []
    assert not found(recorded.gate(now=NOW + timedelta(days=400)))
    expecting(3)
    assert found(recorded.ci()) == {(4, KEY)}


def test_a_case_that_is_edited_in_a_file_which_its_set_names_is_seen(shop):
    listed = "- {vars: {q: a}, assert: [{type: contains, value: 'file://phrase.txt'}]}\n"
    shop.write("evals/tests.yaml", listed)
    shop.write("evals/phrase.txt", "14 days")
    shop.set("binding", golden="tests.yaml")
    shop.merge()
    shop.write("evals/phrase.txt", "days")
    assert (4, KEY) in found(shop.gate())


def test_a_call_that_cannot_be_watched_is_accepted_until_it_changes(pr):
    pr.append("app/answer.py", "    complete(text + ' Be kind.')\n")
    pr.run_changed(seen=None)
    assert [finding.kind for finding in pr.gate().violations] == ["CLAIMED"]
    assert not accept_change(pr.root, BASE, "It runs in a queue.", pr.record, now=NOW).blocking
    assert not found(pr.gate())
    pr.append("app/answer.py")
    pr.run_changed(seen=None)
    assert found(pr.gate()) == {(5, "app/answer.py")}


def test_a_missed_bar_or_a_lower_one_cannot_be_accepted(recorded):
    recorded.set("settings", bar=0.7)
    recorded.write("evals/cases.jsonl", rows(c0="No.", c1="No.", c2="No.", c3="No."))
    done = recorded.accept()
    assert (done.file, {finding.rule for finding in done.blocking}) == (None, {3, 4})


def test_the_commands_block_and_accept(shop):
    def command(*words):
        return cli(*words, "--now", NOW.isoformat(), "--json", cwd=shop.top)

    shop.evaluate()
    published = (shop.root / "coverage.json").rename(shop.top.parent / "published.json")
    shop.answers("q0")
    run = command("run", "--changed", BASE, "--evidence", published)
    assert (run.code, run.json["spend"]["targets"]["calls"]) == (1, 10 + 3 + 10)
    assert '"14 days"' in shop.gate().violations[0].detail
    shutil.rmtree(shop.root / ".state")
    assert command("accept", "--base", BASE, "--reason", "A trade.").code == 0
    assert not found(shop.gate())


def test_an_eval_that_errors_says_why_in_the_summary(shop):
    shop.write("src/shop/answers.py", "WRONG = None\n")
    assert cli("run", "--changed", BASE, "--now", NOW.isoformat(), cwd=shop.top).code == 2
    summary = gate_markdown(shop.gate())
    assert "cases c0, c1, c2, c3, c4 and 5 more - target: AttributeError" in summary
