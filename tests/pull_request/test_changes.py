import pytest

from tests.pull_request.conftest import cases

ANSWER = {"answer/correctness", "answer/safety"}
EVERYTHING = ANSWER | {"digest/correctness", "digest/safety"}


@pytest.mark.parametrize("scanned", [True, False])
@pytest.mark.parametrize(
    ("file", "touched"),
    [
        ("app/answer.py", ANSWER),
        ("app/text.py", ANSWER),
        ("app/llm.py", EVERYTHING),
        ("app/main.py", set()),
        ("app/prompts/answer.txt", ANSWER),
    ],
)
def test_a_file_touches_what_depends_on_it(pr, file, touched, scanned):
    if not scanned:
        pr.set("source", roots=None)
        pr.merge()
    pr.append(file)
    assert pr.changed() == touched


def test_imports_are_followed_all_the_way(pr):
    pr.write("app/deep.py", "")
    pr.append("app/text.py", "from . import deep\n")
    pr.merge()
    pr.append("app/deep.py")
    pr.commit()
    assert pr.changed() == ANSWER


def test_untracked_and_deleted_files_count(pr):
    pr.write("app/prompts/new.txt", "Be kind.\n")
    assert pr.changed() == ANSWER
    pr.merge()
    (pr.top / "app/text.py").unlink()
    assert pr.changed() == ANSWER


def test_cases_and_the_bar_touch_their_bindings(pr):
    pr.write("evals/golden/answer.jsonl", cases(6))
    assert pr.changed() == ANSWER
    pr.set("settings", bar=0.9)
    assert pr.changed() == EVERYTHING


def test_a_judge_touches_only_judged_bindings(pr):
    pr.set("binding", metrics=["faithfulness"])
    pr.merge()
    pr.set("settings", judge={"model": "other", "base_url": "http://127.0.0.1:1/v1"})
    assert pr.changed() == {"answer/correctness"}


def test_files_behind_a_link_are_read_at_the_base(pr):
    (pr.root / "golden").rename(pr.top / "cases")
    (pr.root / "golden").symlink_to("../cases")
    pr.merge()
    assert pr.changed() == set()
    pr.write("cases/answer.jsonl", cases(4))
    assert pr.changed() == ANSWER
    assert 4 in {violation.rule for violation in pr.gate().violations}


def test_a_submodule_is_unchanged_until_its_commit_is(pr, upstream):
    pr.git("-c", "protocol.file.allow=always", "submodule", "add", "-q", upstream.top, "shared")
    pr.set("component", watch=["../shared/app/prompts/*.txt"])
    pr.merge()
    assert pr.changed() == set()
    pr.git("-C", "shared", "checkout", "-q", "before")
    assert pr.changed() == ANSWER


def test_the_script_that_a_command_runs_touches_its_component(pr):
    pr.write("app/serve.js", "reply('a')\n")
    pr.set("component", target={"command": ["node", "serve.js"], "cwd": "../app"})
    pr.record()
    pr.merge()
    assert pr.changed() == set()
    pr.write("app/serve.js", "reply('b')\n")
    assert pr.changed() == ANSWER
    assert pr.gate().status == "failed"
