"""The one screen that `run` ends with, and the parts of it that `audit` and `tiers` show."""

from collections.abc import Sequence
from textwrap import indent
from typing import TYPE_CHECKING

from rich.text import Text

from eval_assets.core.console import say, table
from eval_assets.core.errors import shown
from eval_assets.core.grades import Status
from eval_assets.core.verdicts import Finding, Verdict
from eval_assets.coverage.findings import ERRORED, gap_findings, worst_first
from eval_assets.coverage.matrix import Cell, Coverage, Matrix
from eval_assets.coverage.source.records import SourceCoverage
from eval_assets.evaluation.tiers import TierMatrix
from eval_assets.history.failures import FailingCase
from eval_assets.project.folder import Project
from eval_assets.project.graph import Dimension
from eval_assets.report import figures
from eval_assets.report.figures import matrix_rows, tier_rows

if TYPE_CHECKING:  # `audit` and `tiers` need none of it
    from eval_assets.report.summary import Summary

MAX_ROWS = 30
MAX_FINDINGS = 15
CASES_SHOWN = REGRESSIONS_SHOWN = 3
REASON_LENGTH = 220

STYLES = {Status.PASSED: "green", Status.FAILED: "red", Status.ERROR: "magenta"}
_CELL_STYLES = {Coverage.COVERED: "green", Coverage.PARTIAL: "yellow", Coverage.UNCOVERED: "red"}


def show_summary(summary: "Summary") -> None:
    """Print what `run` ends with."""
    show_matrix(summary.matrix, limit=MAX_ROWS)
    say(summary.coverage_sentence, "bold")
    if summary.tiers.rows:
        say()
        show_tiers(summary.tiers, limit=MAX_ROWS)
    # The matrix has shown the gaps.
    findings = [f for f in summary.findings if f.kind not in (Coverage.PARTIAL, Coverage.UNCOVERED)]
    if findings:
        say()
        show_findings(findings, summary.failures.cases)
    for line in summary.regressions[:REGRESSIONS_SHOWN]:
        if line.onset:  # it was once otherwise
            facts = f"{figures.since(line)} {figures.fall(line)}"
            say(f"{figures.on_tier(line.binding, line.tier)}: {facts.strip()}", "yellow")
    for movement in summary.movements[:MAX_FINDINGS]:
        if movement.newly_failing and movement.binding in summary.ran:
            where = figures.on_tier(movement.binding, movement.tier)
            say(f"Newly failing in {where}: {', '.join(movement.newly_failing)}", "yellow")
    say()
    if summary.target_spend.calls or summary.judge_spend.calls:
        say(summary.spend_sentence)
    if summary.project.settings.now:
        say(f"settings.yaml pins the clock at {summary.project.settings.now:%Y-%m-%d}.", "dim")
    colour = STYLES[summary.status] if summary.proven or summary.status.exit_code else "yellow"
    say(summary.sentence, f"bold {colour}")
    say(f"Report: {shown(summary.page)}")


def show_audit(project: Project, matrix: Matrix, source: SourceCoverage) -> None:
    """Print the matrix, each cell's evidence, and what to do next."""
    show_matrix(matrix)
    say(f"{matrix.sentence} {source.sites_sentence}".strip(), "bold")
    ran = [cell for cell in matrix.applicable if cell.last_run_at and not cell.through]
    if ran:
        say()
        table(
            ("Cell", "Last run", "Evidence", f"Verdict at the {project.settings.bar:.2f} bar"),
            (
                (
                    cell.name,
                    f"{cell.last_run_at:%Y-%m-%d %H:%M}",
                    f"{cell.evidence}",
                    cell.verdict or "none",
                )
                for cell in ran
            ),
        )
    say()
    for gap in worst_first(gap_findings(matrix)):
        say(f"{gap.message}. {gap.remedy}", "yellow")
    for _, cell in matrix.lapsing_by(project.now + project.settings.alerts.expiry_notice):
        say(f"{cell.name} {figures.lapse(cell)}.")


def show_matrix(matrix: Matrix, *, limit: int | None = None) -> None:
    """Print the coverage matrix, worst first if it has to be cut."""
    rows = matrix_rows(matrix, limit)
    table(("Component", *Dimension), ((name, *map(_cell, cells)) for name, cells in rows[:limit]))
    _say_more(len(rows), limit, "components")


def _cell(cell: Cell) -> Text:
    if cell.state is Coverage.NOT_APPLICABLE:
        return Text("·", "dim")
    text = Text(cell.label, _CELL_STYLES[cell.state])
    blocks = cell.verdict and cell.verdict.status is not Status.PASSED
    for note in figures.cell_notes(cell):
        text.append(f", {note}", "red" if blocks else "yellow")
    if lender := figures.lender(cell):
        text.append(f"\n{lender}", "dim")
    return text


def show_tiers(tiers: TierMatrix, *, limit: int | None = None) -> None:
    """Print the tier matrix."""
    rows = tier_rows(tiers, limit)
    table(
        ("Tiers", "std (95% interval)", "deep (95% interval)", "delta", "p", ""),
        (
            (
                row.name,
                figures.tier_score(row.std),
                figures.tier_score(row.deep),
                figures.delta(row),
                figures.p_value(row.p_value),
                Text(row.line, "red" if row.verdict.status is not Status.PASSED else "yellow")
                + Text(f" {figures.outdated(row)}".rstrip(), "dim"),
            )
            for row in rows[:limit]
        ),
    )
    _say_more(len(rows), limit, "tiered evals")


def show_findings(findings: Sequence[Finding], cases: Sequence[FailingCase] = ()) -> None:
    """Print the findings, each with a few of its failing cases."""
    details_shown = set()
    for finding in findings[:MAX_FINDINGS]:
        say(finding.message, STYLES[finding.status] if finding.blocks else "yellow")
        # One broken file sets back every eval that reads it, and needs saying once.
        if finding.detail and finding.detail not in details_shown:
            details_shown.add(finding.detail)
            say(indent(finding.detail, "  "))
        examples = [case for case in cases if case.binding == finding.subject]
        for case in examples[:CASES_SHOWN] if finding.kind in (*Verdict, ERRORED) else []:
            attempt = next(attempt for attempt in case.attempts if attempt.reason)
            name = figures.on_tier(case.case_id, attempt.tier)
            reason = " ".join(f"{attempt.reason}".split())
            say(f"  {name}: {figures.shortened(reason, REASON_LENGTH)}", "dim")
        if finding.blocks and finding.remedy and not examples:
            say(indent(finding.remedy, "  "), "dim")
    _say_more(len(findings), MAX_FINDINGS, "findings")


def _say_more(count: int, limit: int | None, what: str) -> None:
    if limit and count > limit:
        say(f"... and {count - limit:,} more {what}, which --json lists", "dim")
