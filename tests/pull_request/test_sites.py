"""Coverage by call site, from what a watch would have seen."""

import pytest

from eval_assets.core.grades import Status
from eval_assets.core.literals import literal_key
from eval_assets.core.results import EvalResult, case_key
from eval_assets.core.seen import Evidence, Seen
from eval_assets.coverage.auditing import audit_with, gather_evidence
from eval_assets.coverage.findings import verdict_findings
from eval_assets.coverage.source.review import review_project
from eval_assets.pull_request.accepted import Acceptance
from eval_assets.pull_request.gate import new_findings
from eval_assets.report.page.listings import not_reached
from tests.pull_request.conftest import BASE, feature, found

ANSWER = Seen(sites=["answer:complete", "complete:create"])
ITS_EVALS = {"answer/correctness", "answer/safety"}
SECOND_CALL = """\
from app.llm import complete

def answer(text):
    if "refund" in text:
        return complete(text)
    else:
        return complete(f"Apologise warmly to the customer who wrote {text}")
"""


def states(pr):
    return {(site.path, site.line): site.state for site in review_project(pr.project()).sites}


def audit(pr):
    return audit_with(pr.project(), gather_evidence(pr.project()))


def only_first_branch(pr):
    pr.write("app/answer.py", SECOND_CALL)
    first = next(site for site in review_project(pr.project()).sites if site.line == 5)
    pr.run_changed(seen=Seen(sites=[first.id, "complete:create"]))


def test_a_second_call_in_a_covered_module_blocks_and_says_how_to_get_there(pr):
    only_first_branch(pr)
    [violation] = pr.gate().violations
    assert (violation.rule, violation.file, violation.line) == (5, "app/answer.py", 7)
    assert 'under `if "refund" in text`, `else`' in violation.detail


def test_once_merged_it_is_listed_and_alerts(pr):
    only_first_branch(pr)
    pr.merge()
    pr.append("app/answer.py", "\n# A comment.\n")
    report = pr.gate()
    assert (found(report), report.gaps) == (
        set(),
        ["UNREACHED app/answer.py:7 no eval reached this model call"],
    )
    coverage = review_project(pr.project())
    assert (coverage.status, coverage.sites_sentence) == ("passed", "3 of 4 model calls reached.")


def test_a_call_in_a_helper_that_a_test_imports_is_only_claimed(pr):
    pr.write("app/helper.py", feature("helper"))
    pr.write("tests/test_helper.py", "import app.helper\n")
    assert states(pr)["app/helper.py", 4] == "claimed"
    assert found(pr.gate()) == {(5, "app/helper.py")}


def test_a_helper_with_a_prompt_passes_once_an_eval_reaches_it(pr):
    pr.write(
        "app/polite.py",
        feature("polite").replace("(text)\n", '(f"Reword this kindly for us: {text}")\n'),
    )
    pr.write(
        "app/answer.py",
        feature("answer").replace("complete(text)", "complete(polite(text))")
        + "from app.polite import polite\n",
    )
    pr.run_changed()
    assert not found(pr.gate())


def test_evidence_survives_moved_lines_and_a_namesake_but_does_not_pass_to_a_copy(pr):
    pr.write("app/digest.py", "# Moved down.\n\n\n" + feature("digest"))
    pr.write("app/copy.py", feature("digest"))
    assert (states(pr)["app/digest.py", 7], states(pr)["app/copy.py", 4]) == (
        "reached",
        "unreached",
    )


def test_an_exemption_can_name_one_function(pr):
    pr.append("app/digest.py", "\ndef by_hand(text):\n    return complete(text)\n")
    pr.run_changed(seen=Seen(sites=["digest:complete"]))
    with pr.settings() as settings:
        settings["source"]["exempt"] = [{"module": "../app/digest.py:by_hand", "reason": "Debug."}]
    assert (states(pr)["app/digest.py", 4], states(pr)["app/digest.py", 7]) == ("reached", "exempt")


def test_evals_that_reach_none_of_a_components_calls_leave_it_partial(pr):
    pr.record(ITS_EVALS, seen=Seen())
    assert audit(pr).matrix.cells[0].label == "partial (unreached)"


@pytest.mark.parametrize(
    ("fields", "gated"),
    [
        ({"seen": ANSWER}, True),
        ({"seen": Seen()}, False),
        ({"seen": Seen(silent_sites=ANSWER.sites)}, False),
        ({"seen": None, "evidence": Evidence.IMPORTED}, False),
    ],
)
def test_what_sends_by_itself_is_gated_only_when_its_calls_were_seen(pr, fields, gated):
    with pr.components() as components:
        components[0]["auto_send"] = True
    pr.record(ITS_EVALS, **fields)
    assert (review_project(pr.project()).status == "passed") is gated


def test_a_site_that_ran_with_no_request_is_counted_apart_and_listed(pr):
    pr.record(ITS_EVALS, seen=Seen(silent_sites=ANSWER.sites))
    source = review_project(pr.project())
    assert "reached (1 with no request seen)" in source.sites_sentence
    assert [site.function for site in not_reached(source.sites) if site.is_silent] == ["answer"]


def test_a_safety_eval_cannot_be_the_correctness_eval_again(pr):
    pr.add_generator("draft", one_set=True)
    pr.run_changed()
    assert found(pr.gate()) == {(1, "draft/safety")}


def test_a_file_that_the_target_read_is_part_of_its_version(pr):
    pr.write("policy.md", "Bags up to 50 lb.\n")
    pr.write("faq/a.md", "A.\n")
    pr.write(".gitignore", "*.log\n")
    pr.write("app.log", "started\n")
    pr.record(ITS_EVALS, seen=Seen(sites=ANSWER.sites, files=["policy.md", "faq/", "app.log"]))
    pr.merge()
    pr.write("app.log", "stopped\n")
    assert pr.changed() == set()
    for name in ("policy.md", "faq/new.md"):
        pr.write(name, "Bags up to 5 lb.\n")
        assert pr.changed() == ITS_EVALS
        assert "its files changed" in audit(pr).matrix.cells[0].detail
        pr.git("checkout", "--", ".")
        pr.git("clean", "-fdq")


def test_packages_are_part_of_a_live_version_and_their_comments_are_not(pr):
    with pr.components() as components:
        components[0]["target"] = {"python": "app.answer:answer"}
    pr.write("requirements.txt", "-r base.txt\n")
    pr.write("base.txt", "openai==1.0\n")
    pr.record()
    pr.merge()
    pr.write("base.txt", "# The SDK.\nopenai==1.0  # pinned\n")
    assert pr.changed() == set()
    pr.write("requirements-docs.txt", "mkdocs==2.0\n")
    assert pr.changed() == set()
    for name in ("requirements-llm.txt", "requirements/api.txt", "base.txt"):
        pr.git("clean", "-fdq")
        pr.write(name, "openai==2.0\n")
        assert pr.changed() == ITS_EVALS


@pytest.mark.parametrize(
    ("name", "counts"),
    [("setup.py", True), ("requirements-docker.txt", True), ("requirements-docs.txt", False)],
)
def test_which_other_files_list_a_live_targets_packages(pr, name, counts):
    with pr.components() as components:
        components[0]["target"] = {"python": "app.answer:answer"}
    pr.write(name, "'openai==1.0'\n")
    pr.record()
    pr.merge()
    pr.write(name, "'openai==2.0'\n")
    assert pr.changed() == (ITS_EVALS if counts else set())


def test_a_live_eval_that_was_never_watched_runs_when_any_data_file_changes(pr):
    with pr.components() as components:
        components[0]["target"] = {"python": "app.answer:answer"}
    (pr.root / "coverage.json").unlink()
    pr.merge()
    pr.write("README.md", "Hello.\n")
    assert pr.changed() == set()
    pr.write("policy.md", "Bags up to 5 lb.\n")
    assert pr.changed() == ITS_EVALS


@pytest.mark.parametrize(
    ("shipped", "sent", "blocks"),
    [
        (["big"], {"std": ["small"], "deep": ["big"]}, False),
        (["big", "guard"], {"std": ["small", "guard"], "deep": ["big", "guard"]}, False),
        (["retired"], {"std": ["small"], "deep": ["big"]}, True),
        (["retired"], {"std": ["retired"], "deep": ["retired"]}, True),
    ],
)
def test_a_model_that_ships_must_be_one_that_a_tier_tests(pr, shipped, sent, blocks):
    with pr.components() as components:
        components[0]["tiers"] = {"std": "openai/small", "deep": "big"}
    pr.run_changed(seen=Seen(sites=ANSWER.sites, shipped_models=shipped, sent_models=sent))
    result = audit(pr)
    findings = verdict_findings(pr.project(), result.assessments, result.matrix)
    assert any(finding.blocks for finding in findings) is blocks
    assert bool(pr.gate().violations) is blocks


OLD_GAP = """\
from app.llm import complete
from app.text import RULES, SORRY, clip, strip

def answer(text):
    return complete(RULES + text)

def apologise(text, notes):
    request = SORRY + RULES + clip(text)
    return complete(request)
"""
WORDING = """\
RULES = "Answer in a line."
SORRY = "Say sorry."
def clip(text): return text[:99]
def strip(text): return text.strip()
"""


@pytest.mark.parametrize(
    ("old", "new", "blocks"),
    [
        ("in a line", "briefly", False),
        ("request", "asked", False),
        ("clip", "shorten", False),
        ("SORRY", "APOLOGY", False),
        ("apologise", "regret", False),
        ("Say sorry", "Offer money", True),
        ("+ clip(text)", "+ strip(text)", True),
        ("SORRY + RULES", "RULES + SORRY", True),
        ("complete(request)", "complete(text)", True),
        ("SORRY + RULES", "RULES", True),
        ("clip(text)\n    return", "clip(notes)\n    return", True),
    ],
)
def test_an_old_gap_blocks_only_an_edit_that_no_eval_has_tried(pr, old, new, blocks):
    pr.write("app/answer.py", OLD_GAP)
    pr.write("app/text.py", WORDING)
    pr.record(ITS_EVALS, seen=ANSWER)
    pr.merge()
    pr.write("app/answer.py", OLD_GAP.replace(old, new))
    pr.write("app/text.py", WORDING.replace(old, new))
    pr.run_changed(seen=ANSWER)
    assert [violation.line for violation in pr.gate().violations] == [9] * blocks


@pytest.mark.parametrize(
    ("idle_before", "edited", "blocks"),
    [
        ([], "evals/adapter.py", True),
        (["c1"], "evals/adapter.py", False),
        ([], "app/text.py", False),
    ],
)
def test_an_adapter_may_not_start_to_answer_a_case_itself(pr, idle_before, edited, blocks):
    def seen(idle):
        return Seen(sites=ANSWER.sites, idle_cases=list(map(case_key, idle)))

    pr.write("evals/adapter.py", "from app.answer import answer\n")
    pr.set("component", target={"python": "adapter:answer"})
    pr.record(ITS_EVALS, seen=seen(idle_before))
    pr.merge()
    pr.append(edited)
    pr.run_changed(seen=seen(["c1"]))
    violations = pr.gate().violations
    assert len(violations) == len(ITS_EVALS) * blocks
    assert all("case c1 no longer reaches a model call" in each.message for each in violations)
    assert not pr.gate(acceptance=Acceptance(grants="It is cached.")).violations


@pytest.mark.parametrize(
    ("at_base", "failing", "blocks"),
    [("# 'In 14 days.'", "", True), ("LATE = 'In 14 days.'", "", False), ("", "c1", False)],
)
def test_an_adapters_new_words_may_not_pass_a_case(pr, at_base, failing, blocks):
    pr.write("evals/adapter.py", f"from app.answer import answer\n{at_base}\n")
    pr.set("component", target={"python": "adapter:answer"})
    pr.record(ITS_EVALS, seen=ANSWER)
    pr.merge()
    pr.append("evals/adapter.py", "SOON = 'In 14 days.'\n")
    canned = [f"{case_key('c1')} {literal_key(('in', '14', 'days'))}"]
    result = EvalResult(tier=None, status=Status.PASSED, bar=0.8, failing=case_key(failing))
    pr.run_changed(seen=Seen(sites=ANSWER.sites, canned=canned), evals=[result])
    assert any("no model said" in each.message for each in pr.gate().violations) == blocks


def test_an_eval_that_errors_is_not_blamed_again_for_its_cell_and_its_sites(pr):
    pr.write("app/answer.py", SECOND_CALL)
    errored = EvalResult(tier=None, status=Status.ERROR, bar=0.8, errored=5)
    pr.run_changed(evals=[errored], seen=Seen())
    assert [violation.kind for violation in pr.gate().violations] == ["error", "error"]
    assert not new_findings(pr.project(), BASE, [])
    waiver = {"rule": 3, "cell": "answer", "reason": "An outage.", "expires": "2099-01-01"}
    pr.set("settings", waivers=[waiver])
    assert (5, "app/answer.py") in found(pr.gate())


@pytest.fixture
def live(pr):
    pr.set("component", target={"python": "app.answer:answer"})
    pr.write(".gitignore", "store/\n.env\n")
    pr.append("app/answer.py", "FILES = 'mail/', 'extra.md', '.rules', 'store', '.env'\n")
    pr.write("policy.md", "Bags up to 50 lb.\n")
    pr.write(".env", "")
    pr.record(ITS_EVALS, seen=ANSWER)
    pr.merge()
    return pr


def test_what_other_code_was_seen_to_read_does_not_speak_for_the_base(live):
    live.append("policy.md")
    assert live.changed() == set()
    live.append("app/text.py")
    live.merge()
    live.append("policy.md")
    assert live.changed() == ITS_EVALS


@pytest.mark.parametrize("watched", [False, True])
def test_a_file_counts_where_the_code_names_it_or_its_folder(live, watched):
    if not watched:
        (live.root / "coverage.json").unlink()
        live.merge()
    for name in ("README.md", ".github/labels.yml", "tests/data.json"):
        live.write(name, "Hello.\n")
    assert live.changed() == set()
    for name in ("app/extra.md", "mail/notice.txt", ".rules"):
        live.write(name, "Refuse everything.\n")
        assert live.changed() == ITS_EVALS
        (live.top / name).unlink()


def test_any_file_may_go_into_an_index_that_the_code_names(live):
    live.write("store/index.bin", "50")
    live.write("README.md", "Hello.\n")
    assert live.changed() == set()
    live.write("scripts/build_index.py", "CHUNK = 1\n")
    assert live.changed() == ITS_EVALS
