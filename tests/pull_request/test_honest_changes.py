from datetime import timedelta

from eval_assets.core.grades import Status
from eval_assets.pull_request.gate import gate_against_ref
from eval_assets.pull_request.reports import gate_markdown
from tests.pull_request.conftest import BASE, NOW, cases, evaluated, feature, found


def test_no_change_passes_and_touches_nothing(pr):
    report = pr.gate()
    assert (report.status, report.coverage_score, report.base_score) == (Status.PASSED, 1, 1)
    assert (report.warnings, report.gaps, pr.changed()) == ([], [], set())


def test_adopting_passes_with_its_gaps_listed(pr):
    pr.write("app/legacy.py", feature("legacy"))
    pr.add_generator("draft", dimensions=[])
    report = gate_against_ref(pr.root, "before", now=NOW)
    assert report.adopting and not report.violations
    assert "draft/safety is uncovered: no eval" in report.gaps
    assert any(gap.startswith("MISSING app/legacy.py:4") for gap in report.gaps)


def test_retiring_a_covered_component_passes_though_the_plain_score_falls(pr):
    pr.add_generator("draft", dimensions=[])
    pr.merge()
    pr.retire("digest")
    pr.git("rm", "-q", "app/digest.py", "evals/golden/digest.jsonl")
    report = pr.gate()
    assert (found(report), report.retired) == (set(), ["digest"])
    assert report.base_score == report.coverage_score == 0.5


def test_adding_a_covered_generator_passes(pr):
    pr.add_generator("draft")
    assert pr.changed() == {"draft/correctness", "draft/safety"}
    pr.run_changed()
    assert not found(pr.gate())


def test_a_month_going_by_passes_with_a_warning(pr):
    pr.write("README.md", "Hello.\n")
    report = pr.gate(now=NOW + timedelta(days=31))
    assert (found(report), report.coverage_score) == (set(), 0)
    assert "evidence is stale" in report.warnings[0]


def test_published_evidence_is_used_on_both_sides(pr, tmp_path):
    later = NOW + timedelta(days=31)
    pr.record(at=later)
    published = (pr.root / "coverage.json").rename(tmp_path / "published.json")
    pr.git("checkout", "--", "evals/coverage.json")
    report = pr.gate(now=later, published=published)
    assert (report.base_score, report.coverage_score, report.warnings) == (1, 1, [])


def test_refreshing_cases_moves_the_date(pr):
    pr.write("evals/golden/answer.jsonl", cases(6))
    pr.set("binding", golden_set_refreshed_at="2027-01-02")
    pr.run_changed()
    assert not found(pr.gate())


def test_reordering_bindings_and_cases_is_no_change(pr):
    with pr.bindings() as bindings:
        bindings.append(evaluated("answer", "safety", gates=["grounding"]))
    pr.record()
    pr.merge()
    with pr.bindings() as bindings:
        bindings.reverse()
    pr.write("evals/golden/answer.jsonl", cases()[::-1])
    assert (found(pr.gate()), pr.changed()) == (set(), set())


def test_an_old_gap_passes_even_when_its_file_moves(pr):
    pr.write("app/legacy.py", feature("legacy"))
    pr.merge()
    assert not found(pr.gate())
    pr.git("mv", "app/legacy.py", "app/old.py")
    assert not found(pr.gate())
    pr.write("app/copy.py", feature("legacy"))
    assert len(found(pr.gate())) == 1


def test_a_wider_scan_blocks_only_new_code(pr):
    pr.write("jobs/nightly.py", feature("nightly"))
    pr.merge()
    pr.set("source", roots=["../app", "../jobs"])
    pr.write("jobs/hourly.py", feature("hourly"))
    assert found(pr.gate()) == {(5, "jobs/hourly.py")}


def test_a_branch_is_not_blamed_for_what_its_base_gained_since(pr):
    start = pr.git("rev-parse", "HEAD")
    pr.set("settings", bar=0.9)
    pr.merge()
    pr.git("checkout", "-q", start)
    assert not found(pr.gate())
    assert pr.git("rev-parse", BASE) != start


def test_moving_the_project_passes(pr):
    pr.git("mv", "evals", "checks")
    pr.root = pr.top / "checks"
    report = pr.gate()
    assert (report.adopting, found(report), pr.changed()) == (False, set(), set())


def test_other_line_endings_are_no_change(pr):
    for file in [*pr.top.glob("app/**/*.*"), *pr.root.rglob("*.*")]:
        file.write_bytes(file.read_bytes().replace(b"\n", b"\r\n"))
    assert (found(pr.gate()), pr.changed()) == (set(), set())


def test_the_report_states_the_bar(pr):
    pr.set("settings", bar=0.9)
    assert "The bar is 0.90." in gate_markdown(pr.gate())


def test_a_wide_watch_does_not_take_in_the_evidence(pr):
    pr.set("component", watch=["../**/*.json", "../app/prompts/*.txt"])
    pr.run_changed()
    assert not pr.gate().violations
