from datetime import timedelta

import pytest

from eval_assets.core.errors import BadInput
from eval_assets.core.grades import Status, Tier
from eval_assets.core.mutants import Damage, Mutation
from eval_assets.core.results import EvalResult, Origin
from eval_assets.coverage.fingerprint import Fingerprinter
from eval_assets.coverage.source.findings import cover_source
from eval_assets.coverage.source.review import (
    review_path,
    review_project,
    runtime_differences,
)
from eval_assets.coverage.source.scanning import scan_project
from eval_assets.pull_request.gate import new_findings
from tests.pull_request.conftest import BASE, CLIENT, NOW, evaluated, feature


def modules(pr, now=NOW):
    return {module.path: module for module in review_project(pr.project(now)).modules}


def blocking(pr, now=NOW):
    return {finding.key for finding in review_project(pr.project(now)).findings if finding.blocks}


def test_wrappers_and_entry_points_name_the_components_on_their_path(pr):
    seen = {path: (m.bucket, m.components, m.gated) for path, m in modules(pr).items()}
    assert seen == {
        "app/__init__.py": ("no-llm", [], False),
        "app/text.py": ("no-llm", [], False),
        "app/answer.py": ("covered", ["answer"], True),
        "app/digest.py": ("covered", ["digest"], True),
        "app/llm.py": ("covered", ["answer", "digest"], True),
        "app/main.py": ("covered", ["answer"], True),
    }


def test_an_entry_point_that_also_calls_the_wrapper_is_missing(pr):
    pr.append("app/main.py", "from app.llm import complete\ncomplete('Write a poem.')\n")
    pr.write("tests/test_llm.py", "import app.llm\n")
    assert blocking(pr) == {"MISSING:app/main.py"}


@pytest.mark.parametrize(
    ("argument", "is_feature"),
    [("text.strip()", False), ('f"Translate: {text}"', True), ("TONE_PROMPT + text", True)],
)
def test_a_module_with_its_own_prompt_does_not_hide_under_a_component(pr, argument, is_feature):
    pr.write("app/step.py", feature("step").replace("complete(text)", f"complete({argument})"))
    pr.append("app/answer.py", "from app.step import step\nstep('x')\n")
    assert blocking(pr) == ({"MISSING:app/step.py"} if is_feature else set())
    pr.set("component", watch=["../app/step.py"])
    assert blocking(pr) == set()


def test_a_test_s_import_covers_but_does_not_gate(pr):
    pr.write("app/extra.py", CLIENT)
    pr.write("tests/test_extra.py", "from app.extra import complete\n")
    assert (modules(pr)["app/extra.py"].bucket, blocking(pr)) == ("covered", set())
    pr.set("source", registries=[{"name": "r", "must_be": "gated", "members": "../app/extra.py"}])
    assert blocking(pr) == {"NOT GATED:app/extra.py"}


def test_code_that_the_application_imports_is_no_test(pr):
    pr.write("app/test_drive.py", CLIENT)
    assert blocking(pr) == set()
    pr.append("app/text.py", "import app.test_drive\n")
    assert blocking(pr) == {"MISSING:app/test_drive.py"}


def test_escapes_come_first_and_need_reasons(pr):
    pr.write("app/jobs/one.py", CLIENT)
    pr.write("app/router.py", CLIENT)
    router = {"module": "../app/router.py", "to": ["answer", "gone"], "reason": "It routes."}
    pr.set(
        "source", exempt=[{"module": "../app/jobs/*.py", "reason": "Offline."}], delegates=router
    )
    buckets = [modules(pr)[path].bucket for path in ("app/jobs/one.py", "app/router.py")]
    assert (buckets, blocking(pr)) == (["exempt", "delegates"], {"NOT FOUND:gone"})
    assert "NOT GATED:answer" in blocking(pr, NOW + timedelta(days=40))
    pr.set("source", exempt=[{"module": "../app/jobs", "reason": " "}])
    with pytest.raises(BadInput, match=r"settings\.yaml:\d+: reason"):
        pr.project()


def test_a_project_can_name_more_model_calls(pr):
    pr.write("app/extra.py", "import acme\n\nacme.think('Why?')\n")
    assert blocking(pr) == set()
    pr.set("source", model_calls=["acme.think"])
    assert blocking(pr) == {"MISSING:app/extra.py"}


def test_tracked_members_must_exist(pr):
    members = ["answer", "../app/text.py", "../app/gone.py", "ghost"]
    pr.set("source", registries=[{"name": "stages", "must_be": "tracked", "members": members}])
    assert blocking(pr) == {"NOT FOUND:app/gone.py", "NOT FOUND:ghost"}


@pytest.mark.parametrize("source", ["../app/gone.py", "../app/answer.py:gone"])
def test_a_source_that_is_gone_and_auto_send_need_no_roots(pr, source):
    pr.set("component", source=source, auto_send=True)
    pr.set("source", roots=[])
    project = pr.project()
    findings = cover_source(Fingerprinter(project), scan_project(project), {}).findings
    assert {f.key for f in findings if f.blocks} == {"NOT FOUND:answer", "NOT GATED:answer"}


def tiers(std):
    failing = EvalResult(tier=Tier.STD, status=std, bar=0.8, passed=1, failed=4)
    return [failing, EvalResult(tier=Tier.DEEP, status=Status.PASSED, bar=0.8, passed=5)]


def only_cost(pr):
    with pr.bindings() as bindings:
        bindings[:2] = [evaluated("answer", "cost")]
    pr.record(at=NOW)


def only_a_date(pr):
    with pr.bindings() as bindings:
        bindings[:2] = [
            {"component_id": "answer", "dimension": "safety", "last_run_at": "2027-01-01"}
        ]


def deep_only_but_serving_std(pr):
    pr.set("component", serving_tier="std")
    pr.record(at=NOW, evals=tiers(Status.FAILED))


@pytest.mark.parametrize(
    ("change", "gated"),
    [
        (lambda pr: None, True),
        (lambda pr: pr.record(at=NOW, evals=tiers(Status.FAILED)), True),
        (lambda pr: pr.record(at=NOW, evals=tiers(Status.ERROR)), True),
        (deep_only_but_serving_std, False),
        (lambda pr: pr.record({"answer/safety"}, at=NOW, failed=2), False),
        (
            lambda pr: pr.record(at=NOW, mutation=Mutation([Damage(kind="x", caught=0, total=5)])),
            False,
        ),
        (lambda pr: pr.append("app/answer.py"), False),
        (lambda pr: pr.set("settings", stale_after="1d"), False),
        (only_cost, False),
        (only_a_date, False),
    ],
)
def test_what_is_gated(pr, change, gated):
    pr.set("component", auto_send=True)
    change(pr)
    assert modules(pr)["app/answer.py"].gated is gated
    assert ("NOT GATED:answer" in blocking(pr)) is not gated


def test_a_run_of_a_change_answers_only_for_new_findings(pr):
    pr.write("app/old.py", feature("old"))
    pr.merge()
    pr.write("app/new.py", feature("new"))
    project = pr.project()
    findings = review_project(project).findings
    assert [f.subject for f in new_findings(project, BASE, findings) if f.blocks] == ["app/new.py"]
    assert not any(finding.blocks for finding in new_findings(project, "before", findings))


def test_a_waiver_turns_a_finding_into_an_alert_until_it_expires(pr):
    pr.write("app/new.py", feature("new"))
    waiver = {"rule": 5, "module": "app/new.py", "reason": "Flagged off.", "expires": "2027-01-02"}
    pr.set("settings", waivers=[waiver])
    [finding] = review_project(pr.project()).findings
    assert not finding.blocks and "Flagged off." in finding.detail
    assert blocking(pr, NOW + timedelta(days=1)) == {"MISSING:app/new.py"}


def test_a_path_is_judged_by_the_project_if_there_is_one(pr):
    for project, bucket in [(None, "missing"), (pr.project(), "covered")]:
        coverage = review_path(pr.top / "app", project, None)
        assert {m.path: m.bucket for m in coverage.modules}["answer.py"] == bucket


@pytest.mark.parametrize(
    ("body", "expected"),
    [
        ("return {'answer': print, 'digest': print}", {}),
        ("return ['answer', 'extra']", {"digest": "failed", "extra": "failed"}),
        ("return []", {"answer": "failed", "digest": "failed"}),
        ("raise KeyError('boom')", {"app.listing:components": "error"}),
    ],
)
def test_the_application_s_own_list_must_match_the_graph(pr, body, expected):
    pr.write("app/listing.py", f"def components():\n    {body}\n")
    pr.set("source", runtime={"python": "app.listing:components"})
    assert {f.subject: f.status for f in runtime_differences(pr.project())} == expected


def test_a_tier_from_long_ago_is_not_gated_by_a_fresh_other_one(pr):
    passed = {"status": Status.PASSED, "bar": 0.8, "passed": 5}
    long_ago = Origin(NOW - timedelta(days=60))
    evals = [
        EvalResult(tier=Tier.STD, carried_from=long_ago, **passed),
        EvalResult(tier=Tier.DEEP, **passed),
    ]
    (pr.root / "coverage.json").unlink()
    pr.record(evals=evals)
    assert not modules(pr)["app/answer.py"].gated
