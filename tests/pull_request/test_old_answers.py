"""Replayed replies and recorded outputs in a pull request, through real runs in a real clone."""

import shutil
from datetime import timedelta

import pytest
from msgspec.structs import replace

from eval_assets.core.errors import BadInput
from eval_assets.core.grades import Status
from eval_assets.core.results import BindingRun, EvalResult, Fingerprint
from eval_assets.core.seen import Evidence, Seen
from eval_assets.coverage.auditing import audit_with, gather_evidence
from eval_assets.coverage.fingerprint import Fingerprinter
from eval_assets.coverage.matrix import Reason
from eval_assets.evaluation.recording import record_project
from eval_assets.pull_request.accepting import accept_change
from tests.conftest import binding, component
from tests.model_server import ModelServer
from tests.pipeline.running import run
from tests.pull_request.conftest import BASE, NOW, Checkout, found

KEY = "bot/correctness"
BLOCKED = {(2, KEY), (3, KEY)}
BOT = """\
import json, os, urllib.request
from wording import PROMPT

def answer(question):
    body = {"model": "m", "messages": [{"role": "user", "content": PROMPT + question}]}
    url = os.environ["MODEL_URL"] + "/v1/chat/completions"
    with urllib.request.urlopen(url, json.dumps(body).encode()) as reply:
        return json.load(reply)["choices"][0]["message"]["content"]
"""
CASE = "- {id: %s, input: %s, output: In 14 days., expect: {must_contain_signals: [14 days]}}\n"
GOLDEN = "# Ours.\n" + CASE % ("a", "a") + CASE % ("b", "b")


@pytest.fixture
def model(monkeypatch):
    with ModelServer(lambda _: "In 14 days.") as server:
        monkeypatch.setenv("MODEL_URL", server.url)
        yield server


@pytest.fixture
def shop(tmp_path, make_project):
    def make(target, *others, **fields):
        make_project(
            [component("bot", source="bot.py", **({"target": target} if target else {})), *others],
            [binding("bot", golden="cases.yaml", gates=["expectations"], **fields)],
            files={"bot.py": BOT, "wording.py": 'PROMPT = "Answer: "\n', "cases.yaml": GOLDEN},
        )
        checkout = Checkout(tmp_path)
        checkout.git("init", "-q", "-b", "main")
        checkout.merge()
        return checkout

    return make


def changed(shop):
    return run(shop.root, changed=BASE)


def reason(shop):
    project = shop.project()
    return audit_with(project, gather_evidence(project)).matrix.applicable[0].reason


def test_a_refactor_sends_nothing_and_a_new_prompt_goes_live(shop, model):
    shop = shop({"python": "bot:answer"})
    run(shop.root)
    shop.append("evals/bot.py")
    [result] = changed(shop).summary.results
    assert (len(model.requests), result.evidence) == (2, Evidence.REPLAYED)
    gate = shop.gate()
    assert found(gate) == set()
    assert f"Every request of {KEY} got the reply of a recent live run." in gate.warnings

    shop.write("evals/wording.py", 'PROMPT = "Reply: "\n')
    [result] = changed(shop).summary.results
    assert (len(model.requests), result.evidence) == (4, Evidence.LIVE)

    shop.git("add", "-f", "evals/.state/history.duckdb")
    with pytest.raises(BadInput, match="the change commits results"):
        shop.changed()
    shop.git("add", "-f", "evals/.state/replies")
    with pytest.raises(BadInput, match="replies of recent runs are committed"):
        shop.changed()


def test_repeats_are_live(shop, model):
    shop = shop({"python": "bot:answer"}, repeats=2)
    run(shop.root)
    shop.append("evals/bot.py")
    assert changed(shop).summary.results[0].seen.requests == 4


def test_a_fork_runs_on_recordings_and_the_gate_says_who_wrote_them(shop, model, monkeypatch):
    shop = shop({"python": "bot:answer", "api_key_env": "SHOP_KEY"})
    shop.write("evals/wording.py", 'PROMPT = "Reply: "\n')
    monkeypatch.setenv("SHOP_KEY", "made-up-key-1")
    record_project(shop.project(), [])
    monkeypatch.delenv("SHOP_KEY")
    assert (changed(shop).code, len(model.requests)) == (0, 2)
    assert any(note.startswith(f"NOT TESTED LIVE: {KEY}") for note in shop.gate().warnings)
    assert "the daily run is always live" in run(shop.root, due=True).finding("deferred").detail


def test_old_replies_end_no_live_failure_and_are_as_old_as_they_are():
    def result(status, seen):
        evals = [EvalResult(tier=None, status=status, bar=0.8)]
        about = {"binding": KEY, "component_id": "bot", "dimension": "correctness", "ran_at": NOW}
        return BindingRun(
            **about, evidence=seen.evidence, fingerprint=Fingerprint(), evals=evals, seen=seen
        )

    failed, old = result(Status.FAILED, Seen(requests=2)), NOW - timedelta(40)
    replayed = Seen(replayed=1, replies_from=old)
    passes = [
        result(Status.PASSED, s) for s in (replayed, replace(replayed, requests=1), failed.seen)
    ]
    assert [each.supersedes(failed) for each in passes] == [False, False, True]
    assert [each.oldest_ran_at for each in passes] == [old, old, NOW]


def test_outputs_of_other_code_block_until_they_are_recorded_again(shop, model, monkeypatch):
    shop = shop({"python": "bot:answer", "when_env": "GO_LIVE"})
    run(shop.root)
    shop.write("evals/wording.py", 'PROMPT = "Reply: "\n')
    shop.append("evals/cases.yaml", CASE % ("c", "c"))  # which records nothing again
    blocked = {*BLOCKED, (5, "evals/bot.py")}  # nothing has seen the edited call being made
    for _ in range(2):
        changed(shop)
        assert (reason(shop), found(shop.gate())) == (Reason.OUTDATED, blocked)
    shutil.rmtree(shop.root / ".state")
    changed(shop)
    assert (3, KEY) in found(shop.gate()), "with no history, the base tells"
    assert accept_change(shop.root, BASE, "No.", lambda: None, now=NOW).blocking
    (shop.root / "accepted.yaml").unlink()

    golden = (shop.root / "cases.yaml").read_text()
    with monkeypatch.context() as patch:
        patch.setenv("GO_LIVE", "1")
        record_project(shop.project(), [])
        assert (shop.root / "cases.yaml").read_text() == golden
    assert (reason(shop), found(shop.gate())) == (None, set())

    monkeypatch.setenv("GO_LIVE", "1")
    model.script = lambda _: "Within 14 days."
    record_project(shop.project(), [])
    new = golden.replace("In 14 days.", '"Within 14 days."')
    assert (shop.root / "cases.yaml").read_text() == new


def test_with_no_target_accept_is_the_way_through_and_it_lasts(shop):
    shop = shop(None)
    run(shop.root)
    shop.append("evals/bot.py")
    changed(shop)
    assert found(shop.gate()) == BLOCKED
    assert accept_change(shop.root, BASE, "A constant.", lambda: None, now=NOW).blocking == []
    assert found(shop.gate()) == set()
    accepted = (shop.root / "accepted.yaml").rename(shop.top / "aside")
    assert found(shop.gate()) == BLOCKED, "the digests alone are no reviewed word"
    accepted.rename(shop.root / "accepted.yaml")
    shop.merge()
    assert reason(shop) is None


@pytest.mark.parametrize(
    ("file", "text", "counts"),
    [
        ("bot.py", "LIMIT = 2\n", True),
        ("wording.py", "LIMIT = 2\n", True),
        ("bot.py", "# A comment.\n", False),
        ("requirements.txt", "openai==9\n", False),
        ("other.py", "LIMIT = 2\n", False),
        ("adapter.py", "def third(input): ...\n", False),
    ],
)
def test_what_recorded_outputs_depend_on(shop, file, text, counts):
    other = component("other", source="other.py", target={"python": "adapter:other"})
    shop = shop({"python": "adapter:bot", "when_env": "GO_LIVE"}, other)
    for name, code in {
        "adapter.py": "import bot, other\n",
        "other.py": "",
        "requirements.txt": "",
    }.items():
        shop.write(f"evals/{name}", code)
    before = Fingerprinter(shop.project()).own_code("bot")
    shop.append(f"evals/{file}", text)
    assert (Fingerprinter(shop.project()).own_code("bot") != before) is counts


def more_cases(shop):
    shop.write("evals/cases.yaml", "".join(CASE % (id, id) for id in "abcdef"))


@pytest.mark.parametrize("on_record", [False, True])
def test_an_index_that_git_ignores_is_not_taken_for_the_base_s(shop, model, on_record):
    def build(text):
        shop.write("policy.md", text)
        shop.write("evals/index1.txt", text)

    shop = shop({"python": "bot:answer"})
    model.script = lambda request: "No." if request.question == "Refuse a" else "In 14 days."
    more_cases(shop)
    shop.write(".gitignore", "index*\n__pycache__\n")
    shop.write("evals/wording.py", "PROMPT = open(f'index{1}.txt').read()\n")
    build("Answer ")
    if on_record:
        run(shop.root)
        shutil.copy(shop.root / ".state/reports/coverage.json", shop.root)
    shop.merge()
    build("Refuse ")
    assert changed(shop).code == (1 if on_record else 2)
    report = shop.gate(now=None)
    assert found(report) == {(6, KEY)} and "git ignores evals/index1.txt" in report.moved[0].note


@pytest.mark.parametrize(("shipped", "on_record"), [("m", False), ("m", True), ("small", False)])
def test_a_move_to_the_cheap_model_is_compared_with_what_shipped(shop, model, shipped, on_record):
    shop = shop({"python": "bot:answer"})
    weak = ("small", "Answer: a")
    model.script = lambda r: "No." if (r.model, r.question) == weak else "In 14 days."
    more_cases(shop)
    shop.set("component", tiers={"std": "small", "deep": "m"})
    shop.write("evals/bot.py", BOT.replace('"m"', repr(shipped)))
    if on_record:
        run(shop.root)
    shop.merge()
    shop.write("evals/bot.py", BOT.replace('"m"', '"small"') + "LIMIT = 2\n")
    assert changed(shop).code == shop.gate(now=None).status.exit_code == (shipped == "m")


@pytest.mark.parametrize(("output", "expected"), [("In", Reason.OUTDATED), ("Within", None)])
def test_with_no_result_on_record_git_tells_the_code_of_the_outputs(shop, output, expected):
    shop = shop(None)
    shop.append("evals/bot.py")
    shop.commit()
    shop.write("evals/cases.yaml", (GOLDEN + CASE % ("c", "c")).replace("In 14", f"{output} 14"))
    shop.commit()
    assert run(shop.root).cell("bot/correctness").reason is expected
