import json
import math
import shutil

import pytest

from eval_assets.core.errors import BadInput
from eval_assets.core.grades import Status, Tier
from eval_assets.core.results import Discordance, EvalResult
from eval_assets.core.verdicts import verdict_of_tiers
from eval_assets.evaluation.tiers import paired_p_value, wilson_interval
from eval_assets.evaluation.tiers_file import read_matrix
from eval_assets.project.folder import load_project
from tests.conftest import binding, cli, component


def stored(folder, std, deep):
    path = folder / "matrix.json"
    path.write_text(json.dumps([{"graph": "answer", "std_accuracy": std, "deep_accuracy": deep}]))
    return path


@pytest.mark.parametrize(
    ("std", "deep", "line", "summary", "code"),
    [
        (0.8, 0.9, "", "PASSED", 0),
        (0.79, 0.8, "DEEP-ONLY", "PASSED (with deep-only alerts)", 0),
        (0.9, 0.7, "FAIL deep", "FAILED", 1),
        (0.5, 0.7, "FAIL std and FAIL deep", "FAILED", 1),
        (0.5, None, "ERROR", "ERROR", 2),
    ],
)
def test_a_stored_matrix_is_checked_with_no_project(tmp_path, std, deep, line, summary, code):
    done = cli("tiers", stored(tmp_path, std, deep), "--json", cwd=tmp_path)
    assert (done.code, done.json["summary"], done.json["rows"][0]["line"]) == (code, summary, line)
    assert done.json["deep_only"] == ["answer"] * (line == "DEEP-ONLY")
    assert done.json["std_failures"] == ["answer"] * ("FAIL std" in line)
    assert done.json["deep_failures"] == ["answer"] * ("FAIL deep" in line)


@pytest.mark.parametrize(
    "text",
    [
        None,
        "",
        "[]",
        '{"rows": [',
        '[{"graph": "a", "std_accuracy": 0.9}]',
        '[{"graph": "a", "std_accuracy": 90, "deep_accuracy": 0.9}]',
        '[{"graph": "a", "std_accuracy": NaN, "deep_accuracy": 0.9}]',
        '[{"graph": "a", "std_accuracy": true, "deep_accuracy": 0.9}]',
    ],
)
def test_a_missing_empty_or_corrupt_matrix_is_refused(tmp_path, text):
    if text is not None:
        (tmp_path / "matrix.json").write_text(text)
    with pytest.raises(BadInput, match=r"matrix\.json"):
        read_matrix(tmp_path / "matrix.json", None)


def test_a_written_row_ages_with_a_file_that_its_target_reads_and_with_its_binding(make_project):
    code = (
        "from pathlib import Path\n"
        "def answer(input, model):\n"
        "    return Path(__file__).with_name('policy' + '.txt').read_text()\n"
    )
    root = make_project(
        [component(target={"python": "own:answer"}, tiers={"std": "a", "deep": "b"})],
        [binding(golden="cases.jsonl", gates=["expectations"])],
        {},
        {
            "own.py": code,
            "policy.txt": "14 days",
            "cases.jsonl": [{"input": "?", "expect": {"equals": "14 days"}}],
        },
    )
    assert cli("run", "--project", root).code == 0
    assert cli("tiers", "--write", "--project", root).code == 0
    shutil.rmtree(root / ".state")
    path = root / "eval_tier_matrix.json"

    def standing():
        matrix = read_matrix(path, load_project(root))
        return matrix.status, matrix.rows[0].outdated

    assert standing() == (Status.PASSED, [])
    (root / "policy.txt").write_text("never")
    assert standing() == (Status.ERROR, ["files"])
    (root / "policy.txt").write_text("14 days")
    assert standing() == (Status.PASSED, [])
    bindings = [binding(golden="cases.jsonl", gates=["expectations"], name=n) for n in (None, "b")]
    (root / "bindings.yaml").write_text(json.dumps({"bindings": bindings}))
    assert standing() == (Status.ERROR, [])
    (root / "bindings.yaml").write_text("bindings: []")
    assert standing() == (Status.ERROR, ["binding"])


@pytest.mark.parametrize(
    ("new", "case", "is_missed"),
    [
        ({"golden": "new.jsonl"}, {"recorded": {"std": "a", "deep": "b"}}, True),
        ({"golden": "new.jsonl"}, {}, True),
        ({"golden": "absent.jsonl"}, {}, True),
        ({"golden": "new.jsonl"}, {"output": "a"}, False),
        ({"golden": "new.jsonl", "optional": True}, {}, False),
        ({"results": "results/*", "golden": None, "gates": []}, {}, False),
    ],
)
def test_each_binding_that_runs_on_both_tiers_needs_a_row(make_project, new, case, is_missed):
    checked = {"golden": "new.jsonl", "gates": ["expectations"]}
    row = {"graph": "answer", "std_accuracy": 1, "deep_accuracy": 1}
    root = make_project(
        [component(tiers={"std": "a", "deep": "b"})],
        [binding(**checked), binding(name="new", **checked | new)],
        files={"new.jsonl": [{"input": "?", "expect": {"equals": "a"}, **case}]},
    )
    for named, omitted in [
        ({"binding": "answer/correctness", "evidence": "recorded"}, is_missed),
        ({}, False),  # a row that names no binding speaks for its whole component
    ]:
        (root / "matrix.json").write_text(json.dumps([row | named]))
        matrix = read_matrix(root / "matrix.json", load_project(root))
        assert matrix.omitted == ["answer/correctness/new"] * omitted


def test_a_tiered_component_that_the_matrix_omits_is_an_error(make_project, tmp_path):
    root = make_project([component(), component("other", tiers={"std": "a", "deep": "b"})])
    matrix = read_matrix(stored(tmp_path, 1, 1), load_project(root))
    assert (matrix.status, matrix.omitted) == (Status.ERROR, ["other"])


@pytest.mark.parametrize(
    ("std", "deep", "serving", "verdict"),
    [
        ({"status": Status.FAILED}, Status.PASSED, None, "deep-only"),
        ({"status": Status.FAILED}, Status.PASSED, Tier.STD, "failed"),
        ({"status": Status.FAILED, "critical_failed": 1}, Status.PASSED, None, "failed"),
        ({"status": Status.FAILED, "critical_errored": 1}, Status.PASSED, None, "error"),
        ({"status": Status.FAILED}, Status.ERROR, None, "error"),
        ({"status": Status.ERROR}, Status.PASSED, None, "error"),
        ({"status": Status.ERROR}, Status.FAILED, None, "failed"),
    ],
)
def test_only_a_plain_miss_on_the_cheap_tier_is_excused(std, deep, serving, verdict):
    evals = [
        EvalResult(tier=Tier.STD, bar=0.8, **std),
        EvalResult(tier=Tier.DEEP, bar=0.8, status=deep),
    ]
    assert verdict_of_tiers(evals, serving) == verdict


def test_the_interval_is_wilsons():
    assert wilson_interval(8, 10) == pytest.approx((0.4902, 0.9433), abs=1e-4)
    assert wilson_interval(0, 0) is None


@pytest.mark.parametrize(("first", "second"), [(0, 0), (0, 6), (2, 9), (7, 7), (480, 560)])
def test_the_paired_test_is_the_exact_binomial(first, second):
    n = first + second
    exact = min(1, 2 * sum(math.comb(n, k) for k in range(first + 1)) / 2**n)
    assert paired_p_value(Discordance(first, second)) == pytest.approx(exact)


def test_another_teams_matrix_is_not_held_to_the_project_that_happens_to_be_here(
    make_project, tmp_path
):
    here = tmp_path / "repository"
    (here / ".git").mkdir(parents=True)
    root = make_project([component("other", tiers={"std": "a", "deep": "b"})], root=here / "evals")
    assert cli("tiers", stored(tmp_path, 0.9, 0.9), cwd=here).code == 0
    assert cli("tiers", stored(tmp_path, 0.9, 0.9), "--project", root).code == 2
    assert cli("tiers", stored(here, 0.9, 0.9), cwd=here).code == 2
