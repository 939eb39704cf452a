"""The one screen that `run` ends with, and the parts of it that `audit` and `tiers` show."""

from collections.abc import Sequence

from rich.text import Text

from eval_assets.coverage.matrix import Cell, Coverage, Matrix
from eval_assets.policy.verdict import gap_findings, worst_first
from eval_assets.project.folder import Project
from eval_assets.project.graph import Dimension
from eval_assets.records.errors import shown
from eval_assets.records.failures import FailingCase
from eval_assets.records.outcomes import Status
from eval_assets.records.results import Spend
from eval_assets.records.spending import dollars
from eval_assets.records.verdicts import Finding, Verdict
from eval_assets.report.console import say, table
from eval_assets.report.summary import Summary
from eval_assets.tiers.matrix import TierMatrix, TierScore

MAX_ROWS = 30
MAX_FINDINGS = 15
CASES_SHOWN = 3

STYLES = {Status.PASSED: "green", Status.FAILED: "red", Status.ERROR: "magenta"}
_CELL_STYLES = {Coverage.COVERED: "green", Coverage.PARTIAL: "yellow", Coverage.UNCOVERED: "red"}


def show_summary(summary: Summary) -> None:
    show_matrix(summary.matrix, limit=MAX_ROWS)
    if summary.tiers.rows:
        say()
        show_tiers(summary.tiers, limit=MAX_ROWS)
    # The matrix has shown the gaps.
    findings = [f for f in summary.findings if f.kind not in (Coverage.PARTIAL, Coverage.UNCOVERED)]
    if findings:
        say()
        show_findings(findings, summary.failures.cases)
    for movement in summary.movements[:MAX_FINDINGS]:
        if movement.newly_failing and movement.binding in summary.ran:
            where = " on ".join(filter(None, [movement.binding, movement.tier]))
            say(f"Newly failing in {where}: {', '.join(movement.newly_failing)}", "yellow")
    say()
    if summary.target_spend.calls or summary.judge_spend.calls:
        say(f"Spent: targets {spent(summary.target_spend)}; judge {spent(summary.judge_spend)}.")
    if summary.project.settings.now:
        say(f"settings.yaml pins the clock at {summary.project.settings.now:%Y-%m-%d}.", "dim")
    say(summary.sentence, f"bold {STYLES[summary.status]}")
    say(f"Report: {shown(summary.page)}")


def show_audit(project: Project, matrix: Matrix) -> None:
    show_matrix(matrix)
    ran = [cell for cell in matrix.applicable if cell.last_run_at]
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
    for lapses_at, cell in matrix.lapsing_by(project.now + project.settings.alerts.expiry_notice):
        say(f"{cell.name} turns partial ({cell.lapses_as}) on {lapses_at:%Y-%m-%d}.")


def spent(spend: Spend) -> str:
    cost = "cost unknown" if spend.cost_usd is None else dollars(spend.cost_usd)
    return f"{spend.calls:,} calls, {cost}"


def show_matrix(matrix: Matrix, *, limit: int | None = None) -> None:
    rows = list(matrix.rows().items())
    if limit and len(rows) > limit:
        rows.sort(key=lambda row: -sum(map(_trouble, row[1])))
    table(("Component", *Dimension), ((name, *map(_cell, cells)) for name, cells in rows[:limit]))
    _say_more(len(rows), limit, "components")
    say(matrix.sentence, "bold")


def _trouble(cell: Cell) -> int:
    return cell.is_gap + 5 * (cell.verdict not in (None, Verdict.PASSED))


def _cell(cell: Cell) -> Text:
    if cell.state is Coverage.NOT_APPLICABLE:
        return Text("·", "dim")
    text = Text(cell.label, _CELL_STYLES[cell.state])
    if cell.verdict not in (None, Verdict.PASSED):
        text.append(f", {cell.verdict}", "yellow" if cell.verdict is Verdict.DEEP_ONLY else "red")
    if cell.catches_nothing:
        text.append(", catches nothing", "yellow")
    return text


def show_tiers(tiers: TierMatrix, *, limit: int | None = None) -> None:
    rows = tiers.rows
    if limit and len(rows) > limit:
        rows = sorted(rows, key=lambda row: list(Verdict).index(row.verdict))
    table(
        ("Tiers", "std (95% interval)", "deep (95% interval)", "delta", "p", ""),
        (
            (
                row.name,
                _score(row.std),
                _score(row.deep),
                "" if row.delta is None else f"{row.delta:+.2f}",
                "" if row.p_value is None else f"{row.p_value:.2g}",
                Text(row.line, "red" if row.verdict.status is not Status.PASSED else "yellow")
                + Text(f" (older {' and '.join(row.outdated)})" if row.outdated else "", "dim"),
            )
            for row in rows[:limit]
        ),
    )
    _say_more(len(rows), limit, "tiered evals")


def _score(score: TierScore) -> str:
    if score.accuracy is None:
        return str(score.result.status)
    if score.interval is None:
        return f"{score.accuracy:.2f}"
    low, high = score.interval
    return f"{score.accuracy:.2f} {score.result.passed}/{score.result.total} ({low:.2f}-{high:.2f})"


def show_findings(findings: Sequence[Finding], cases: Sequence[FailingCase] = ()) -> None:
    details_shown = set()
    for finding in findings[:MAX_FINDINGS]:
        say(finding.message, STYLES[finding.status] if finding.blocks else "yellow")
        # One broken file sets back every eval that reads it, and needs saying once.
        if finding.detail and finding.detail not in details_shown:
            details_shown.add(finding.detail)
            say(f"  {finding.detail}")
        examples = [case for case in cases if case.binding == finding.subject]
        for case in examples[:CASES_SHOWN] if finding.kind in list(Verdict) else []:
            attempt = next(attempt for attempt in case.attempts if attempt.reason)
            name = " on ".join(filter(None, [case.case_id, attempt.tier]))
            reason = " ".join(f"{attempt.reason}".split())
            say(f"  {name}: {reason[:220]}{'…' if len(reason) > 220 else ''}", "dim")
        if finding.blocks and finding.remedy and not examples:
            say(f"  {finding.remedy}", "dim")
    _say_more(len(findings), MAX_FINDINGS, "findings")


def _say_more(count: int, limit: int | None, what: str) -> None:
    if limit and count > limit:
        say(f"... and {count - limit:,} more {what}, which --json lists", "dim")
