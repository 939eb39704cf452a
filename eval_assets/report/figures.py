"""How each figure is worded, so that the terminal, the Markdown and the page say it alike."""

from __future__ import annotations

import math
from datetime import datetime
from typing import TYPE_CHECKING

from eval_assets.core.grades import ROUNDING, CaseStatus, Check, Status, beside
from eval_assets.core.verdicts import Verdict
from eval_assets.evaluation.tiers import (
    TierMatrix,
    TierRow,
    TierScore,
    paired_p_value,
    wilson_interval,
)
from eval_assets.production.cost.records import dollars

if TYPE_CHECKING:  # every command words some figure, and few need these
    from eval_assets.core.judged import JudgeAgreement
    from eval_assets.core.mutants import MutatedSite, Mutation
    from eval_assets.core.results import EvalResult, Spend
    from eval_assets.coverage.changes import Difference, Trend
    from eval_assets.coverage.matrix import Cell, Matrix
    from eval_assets.history.failures import Movement
    from eval_assets.history.timelines import Point, Timeline
    from eval_assets.production.feedback.records import SourceCalibration

NO_SCORE = "no score"


def counted(count: int, noun: str) -> str:
    """As in "1 case" and "1,200 cases"."""
    return f"{count:,} {noun}{'s' * (count != 1)}"


def percent(share: float) -> str:
    """As in "85.0%"."""
    return f"{share:.1%}"


def line_percent(share: float) -> str:
    """A goal or a floor, which is mostly a whole number."""
    return f"{share * 100:g}%"


def two_places(value: float) -> str:
    """As in "0.80"."""
    return f"{value:.2f}"


def shortened(text: str, most: int) -> str:
    """At most `most` characters, with an ellipsis where it was cut."""
    return text if len(text) <= most else f"{text[: most - 1]}…"


def on_tier(name: str, tier: str | None) -> str:
    """As in "support on std"."""
    return f"{name} on {tier}" if tier else name


def age(then: datetime, now: datetime) -> str:
    """As in "today" and "3 days ago"."""
    days = (now.date() - then.date()).days
    return f"{counted(days, 'day')} ago" if days > 0 else "today"


def accuracy(result: EvalResult) -> str:
    """With its counts and its 95% interval. An eval that graded nothing has only a status."""
    interval = wilson_interval(result.passed, result.total)
    if interval is None:
        return str(result.status)
    if result.has_no_score:
        return f"{NO_SCORE} ({result.errored}/{result.total} errored)"
    score, (low, high) = beside(result.passed / result.total, result.bar), interval
    return f"{score} {result.passed}/{result.total} ({low:.2f}-{high:.2f})"


def point_score(point: Point, bar: float) -> str:
    """One result on a timeline."""
    return NO_SCORE if point.accuracy is None else beside(point.accuracy, bar)


def check_score(check: Check) -> str:
    """Its threshold is not kept, so a score that failed is never rounded up to it."""
    if check.score is None:
        return ""
    passed = check.status is CaseStatus.PASSED
    return two_places(check.score if passed else math.floor(check.score * 100 + ROUNDING) / 100)


def since(line: Timeline) -> str:
    """Since when an eval has missed the bar. Empty if it meets it."""
    if line.onset is None:
        return ""
    trouble = "Failing" if line.now.status is Status.FAILED else "Not graded"
    first = "" if line.onset else ", its first run on record"
    return f"{trouble} since {line.points[line.onset].ran_at:%Y-%m-%d}{first}."


def fall(line: Timeline) -> str:
    """How far an eval has slid. Empty if it has not."""
    if (peak := line.peak) is None:
        return ""
    return f"Down from {point_score(peak, line.bar)} on {peak.ran_at:%Y-%m-%d}."


def onset_changes(line: Timeline) -> str:
    """What was different in the run in which the trouble began."""
    if line.onset is None or line.last_pass is None:
        return ""
    before, after = line.last_pass.commit, line.points[line.onset].commit
    parts = line.changed_at_onset
    changes = [f"Its {' and '.join(parts)} changed in that run."] if parts else []
    if before and after and before != after:
        changes.append(f"See `git log {before[:8]}..{after[:8]}`.")
    return " ".join(changes)


def export_command(run_id: str) -> str:
    """Writes exactly the failing cases that this run reports."""
    return f"eval-assets history --failing --run {run_id[:8]} --output failing.csv"


def tier_score(score: TierScore) -> str:
    """A stored matrix may give an accuracy with no counts."""
    if score.accuracy is not None and not score.result.total:
        return beside(score.accuracy, score.result.bar)
    return accuracy(score.result)


def delta(row: TierRow) -> str:
    """How much better the deep tier is."""
    return "" if row.delta is None else f"{row.delta:+.2f}"


def p_value(value: float | None) -> str:
    """To two significant figures."""
    return "" if value is None else f"{value:.2g}"


def outdated(row: TierRow) -> str:
    """What has changed since a stored row was written."""
    return f"(older {' and '.join(row.outdated)})" if row.outdated else ""


def spent(spend: Spend) -> str:
    """As in "12 calls, $0.04"."""
    cost = "cost unknown" if spend.cost_usd is None else dollars(spend.cost_usd)
    return f"{counted(spend.calls, 'call')}, {cost}"


def cell_notes(cell: Cell) -> list[str]:
    """What a reader must know that the cell's coverage does not say."""
    return [] if cell.verdict in (None, Verdict.PASSED) else [str(cell.verdict)]


def lender(cell: Cell) -> str:
    """The eval of another component that a cell rests on, or that only runs it on the way."""
    if cell.run_by:
        return f"run by {cell.run_by}, unchecked"
    return f"through {cell.through}" if cell.through else ""


def lapse(cell: Cell) -> str:
    """When and why a covered cell turns partial."""
    return f"turns partial ({cell.lapses_as}) on {cell.lapses_at:%Y-%m-%d}"


def score_change(score: float, trend: Trend) -> str:
    """The score against the last run's."""
    if trend.previous_score is None:
        return "This is the first score."
    if percent(score) == percent(trend.previous_score):
        return "Coverage has not changed since the last run."
    direction = "Up" if score > trend.previous_score else "Down"
    return f"{direction} from {percent(trend.previous_score)} at the last run."


def goal(trend: Trend) -> str:
    """When the score first reached its goal."""
    line = f"the {line_percent(trend.goal)} goal"
    if trend.goal_first_met is None:
        return f"It has not yet reached {line}."
    return f"It first reached {line} on {trend.goal_first_met}."


def change(moved: Difference) -> str:
    """As in "covered → partial (stale)"."""
    return f"{moved.before or 'new'} → {moved.after or 'removed'}"


def movement(moved: Movement) -> str:
    """How many cases changed sides, and how likely that is by chance."""
    cases = moved.discordance
    return (
        f"{cases.only_first:,} newly failing, {cases.only_second:,} newly passing "
        f"(paired p = {p_value(paired_p_value(cases))})"
    )


def caught(mutation: Mutation | MutatedSite) -> str:
    """As in "7 of 9 caught"."""
    return f"{mutation.caught:,} of {mutation.total:,} caught"


def judge_error(judge: str, agreement: JudgeAgreement | None) -> str:
    """How far to trust the judge, or how to find out."""
    if agreement is None:
        return (
            f"The error of the judge ({judge}) has not been measured on this project. "
            "Measure it with `eval-assets judge-check FILE`."
        )

    def rate(name: str) -> str:
        interval = agreement.intervals.get(name)
        bounds = f" ({interval[0]:.0%} to {interval[1]:.0%})" if interval else ""
        return f"{getattr(agreement, name):.0%}{bounds}"

    bad, good = agreement.labels
    return (
        f"On {agreement.n:,} labelled answers ({agreement.dataset}), the judge ({judge}) passed "
        f"{rate('miss_rate')} of the {bad} ones and did not pass {rate('false_alarm_rate')} "
        f"of the {good} ones. Balanced accuracy {agreement.balanced_accuracy:.2f}, "
        f"kappa {agreement.kappa:.2f}."
    )


def calibration(source: SourceCalibration) -> str:
    """A feedback source's figures."""
    if source.error:
        return "could not be checked"
    if source.ece is None or source.brier is None:
        return "no row has an outcome yet"
    return f"ECE {source.ece:.3f}, Brier {source.brier:.3f}, {counted(source.n, 'outcome')}"


def cases_shown(shown: int, total: int) -> str:
    """How many cases did not pass, and how many of them are left out."""
    sentence = f"{counted(total, 'case')} did not pass."
    if shown == total:
        return sentence
    return f"{sentence} Shown: {shown:,}. Left out: {total - shown:,}, which history holds."


def matrix_rows(matrix: Matrix, room: int | None) -> list[tuple[str, list[Cell]]]:
    """In the graph's order, or worst first when there are more than a reader has room for."""
    rows = list(matrix.rows().items())
    if room and len(rows) > room:
        rows.sort(key=lambda row: _trouble(row[1]), reverse=True)
    return rows


def _trouble(cells: list[Cell]) -> tuple[int, int]:
    blocking = sum(bool(c.verdict and c.verdict.status is not Status.PASSED) for c in cells)
    return blocking, sum(cell.is_gap + len(cell_notes(cell)) for cell in cells)


def tier_rows(tiers: TierMatrix, room: int | None) -> list[TierRow]:
    """Ordered as `matrix_rows` orders components."""
    if room and len(tiers.rows) > room:
        return sorted(tiers.rows, key=lambda row: list(Verdict).index(row.verdict))
    return tiers.rows
