"""The verdict as a function of a project and its results, with no file and no clock."""

from datetime import timedelta
from itertools import permutations
from pathlib import Path

import pytest
from msgspec.structs import replace

from eval_assets.core.grades import CaseStatus, Check, GradedCase, Status, Tier
from eval_assets.core.mutants import Damage, Mutation
from eval_assets.core.results import BindingRun, EvalResult, Fingerprint, Flake
from eval_assets.core.seen import Evidence, Seen
from eval_assets.core.verdicts import status_of
from eval_assets.coverage.auditor import audit
from eval_assets.coverage.evidence import assess
from eval_assets.coverage.findings import verdict_findings
from eval_assets.coverage.gated import why_not_gated
from eval_assets.history.latest import merged
from eval_assets.project.bindings import EvalBinding
from eval_assets.project.folder import Project
from eval_assets.project.graph import Component
from eval_assets.project.schema import to_moment
from eval_assets.project.settings import Settings
from tests import conftest

NOW, KEY = to_moment(conftest.NOW), "answer/correctness"
HERE, ELSEWHERE = Fingerprint(code="here"), Fingerprint(code="elsewhere")


def project(bar=0.8, **fields):
    binding = EvalBinding("answer", "correctness", None, NOW, golden="cases.jsonl", **fields)
    return Project(
        root=Path(),
        now=NOW,
        settings=Settings(bar=bar),
        components={"answer": Component("answer", "generator", ["correctness"])},
        bindings={KEY: binding},
    )


def graded(statuses, prefix="", **fields):
    """`statuses` has a letter for each case: passed, failed or errored."""
    by_letter = {status[0]: status for status in CaseStatus}
    return [
        GradedCase(f"{prefix}{fields}{n}", [Check("gate", by_letter[letter])], **fields)
        for n, letter in enumerate(statuses)
    ]


def result(cases, id, *, after=(), minutes=0, bar=0.8, **fields):
    cases = graded(cases) if isinstance(cases, str) else cases
    run = BindingRun(
        binding=KEY,
        component_id="answer",
        dimension="correctness",
        id=id,
        ran_at=NOW + timedelta(minutes=minutes),
        **{
            "evidence": Evidence.LIVE,
            "fingerprint": HERE,
            "evals": [EvalResult.of(cases, tier=None, bar=bar)],
            **fields,
        },
    )
    return run.after(after)


def weigh(results, project):
    assessments = assess(project, results, lambda _, run: HERE.changes_since(run.fingerprint))
    return assessments, audit(project, assessments)


def verdict(results, project, ran=(), **options):
    assessments, matrix = weigh(results, project)
    findings = verdict_findings(project, assessments, matrix, ran, **options)
    kinds = {finding.kind for finding in findings} - {"partial", "uncovered"}
    return status_of(findings), matrix.cells[0].label, kinds


FAILURE, PASS = result("pf", "failure"), result("pp", "pass")
DEFERRED = [EvalResult(tier=None, status=Status.DEFERRED, bar=0.8)]
FLAKE = Flake(gate="gate", tier=None, pass_rates=[1, 0], variance=0.25, cases=["0"])
DEEP_ONLY = [
    EvalResult.of(graded(cases), tier=tier, bar=0.8)
    for cases, tier in (("pf", Tier.STD), ("pp", Tier.DEEP))
]
SENT = {"std": ["small"], "deep": ["big"]}
GREEN, RED = ("passed", "covered", set()), ("failed", "covered", {"failed"})
UNKNOWN = ("error", "uncovered", {"nothing-evaluated"})

TABLE = {
    "a pass": ([PASS], GREEN),
    "a failure": ([FAILURE], RED),
    "no result": ([], UNKNOWN),
    "a pass that came after a failure": ([FAILURE, result("pp", "b", after=[FAILURE])], GREEN),
    "though its clock was behind": (
        [FAILURE, result("pp", "b", after=[FAILURE], minutes=-600)],
        GREEN,
    ),
    "a pass that never knew of the failure": ([FAILURE, result("pp", "b", minutes=30)], RED),
    "a failure dated days ahead": ([PASS, result("pf", "b", minutes=9000)], RED),
    "a pass dated days ahead": ([result("pp", "a", minutes=9000)], UNKNOWN),
    "another version's later pass": (
        [FAILURE, result("pp", "b", minutes=5, fingerprint=ELSEWHERE)],
        RED,
    ),
    "another version's later failure": (
        [PASS, result("pf", "b", minutes=5, fingerprint=ELSEWHERE)],
        GREEN,
    ),
    "only another version's failure": (
        [replace(FAILURE, fingerprint=ELSEWHERE)],
        ("error", "partial (changed)", {"nothing-evaluated"}),
    ),
    "an outage after a failure": ([FAILURE, result("ee", "b", after=[FAILURE])], RED),
    "an outage after a pass": (
        [PASS, result("ee", "b", after=[PASS])],
        ("error", "covered", {"error"}),
    ),
    "recorded outputs after a live failure": (
        [FAILURE, result("pp", "b", after=[FAILURE], evidence=Evidence.RECORDED)],
        RED,
    ),
    "pairs that outnumber the cases": (
        [result(graded("f" * 10) + graded("p" * 45, "set:", stratum="ordering"), "a")],
        RED,
    ),
    "two crashes in ten": ([result("ppppppppee", "a")], ("passed", "covered", {"errored"})),
    "a flaky gate": ([result("pp", "a", flakes=[FLAKE])], ("failed", "covered", {"flaky"})),
    "an eval that catches nothing": (
        [result("pp", "a", mutation=Mutation([Damage(kind="empty", caught=0, total=2)]))],
        ("passed", "partial (catches nothing)", {"catches-nothing"}),
    ),
    "deep-only, where the strong model ships": (
        [result("", "a", evals=DEEP_ONLY, seen=Seen(shipped_models=["big"], sent_models=SENT))],
        ("passed", "covered", {"deep-only"}),
    ),
    "deep-only, where the cheap model ships": (
        [result("", "a", evals=DEEP_ONLY, seen=Seen(shipped_models=["small"], sent_models=SENT))],
        RED,
    ),
    "a failure under a higher bar that has since come down": (
        [result("p" * 9 + "f", "a", bar=0.95)],
        GREEN,
    ),
}


@pytest.mark.parametrize("name", TABLE)
def test_the_verdict_in_any_order(name):
    results, expected = TABLE[name]
    for order in permutations(results):
        assert verdict(order, project()) == expected


def test_a_raised_bar_holds_for_each_label_of_a_stored_result():
    labels = graded("p" * 16, stratum="safe") + graded("ppppf", stratum="unsafe")
    assert verdict([result(labels, "a")], project()) == GREEN
    assert verdict([result(labels, "a")], project(bar=0.9)) == RED


def test_an_optional_eval_that_cannot_start_proves_nothing_and_ends_no_failure():
    deferred = result("", "b", evals=DEFERRED, after=[FAILURE])
    optional = project(optional=True)
    assert verdict([deferred], optional) == ("error", "uncovered", {"deferred", *UNKNOWN[2]})
    assert verdict([FAILURE, deferred], optional) == RED


def test_a_change_is_not_to_blame_for_a_project_with_no_results():
    assert verdict([], project(), pull_request=True)[0] == "passed"


def test_this_runs_own_failure_counts_though_an_overlapping_run_replaced_it():
    later = result("pp", "b", after=[FAILURE])
    assert verdict([later], project(), ran=[FAILURE]) == RED


def test_a_flaky_eval_gates_nothing():
    gated = project(gates=["expectations"])
    assert why_not_gated(gated, weigh([PASS], gated)[0]) == {}
    assert "answer" in why_not_gated(gated, weigh([replace(PASS, flakes=[FLAKE])], gated)[0])


def test_history_keeps_a_failure_however_many_versions_come_after_it():
    others = [result("pp", f"id{n}", fingerprint=Fingerprint(code=str(n))) for n in range(50)]
    held = merged([], [FAILURE, *others])
    assert (len(held), verdict(held, project())) == (11, RED)
    assert verdict(merged(held, [result("pp", "fix", minutes=-60)]), project()) == GREEN
