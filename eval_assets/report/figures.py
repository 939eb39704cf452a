"""How each figure is worded, so that the terminal, the Markdown and the page say it alike."""

from datetime import datetime

from eval_assets.core.judged import JudgeAgreement
from eval_assets.core.results import EvalResult, Mutation, Spend
from eval_assets.core.verdicts import Verdict
from eval_assets.coverage.changes import Difference, Trend
from eval_assets.coverage.matrix import Cell
from eval_assets.evaluation.tiers import TierRow, TierScore, paired_p_value, wilson_interval
from eval_assets.history.failures import Movement
from eval_assets.production.cost.records import dollars
from eval_assets.production.feedback.records import SourceCalibration


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'s' * (count != 1)}"


def percent(share: float) -> str:
    return f"{share:.1%}"


def line_percent(share: float) -> str:
    """A goal or a floor, which is mostly a whole number."""
    return f"{share * 100:g}%"


def two_places(value: float) -> str:
    return f"{value:.2f}"


def shortened(text: str, most: int) -> str:
    return text if len(text) <= most else f"{text[: most - 1]}…"


def on_tier(name: str, tier: str | None) -> str:
    return f"{name} on {tier}" if tier else name


def age(then: datetime, now: datetime) -> str:
    days = (now.date() - then.date()).days
    return f"{counted(days, 'day')} ago" if days > 0 else "today"


def accuracy(result: EvalResult) -> str:
    """With its counts and its 95% interval. An eval that graded nothing has only a status."""
    interval = wilson_interval(result.passed, result.total)
    if interval is None:
        return str(result.status)
    low, high = interval
    return f"{result.accuracy:.2f} {result.passed}/{result.total} ({low:.2f}-{high:.2f})"


def tier_score(score: TierScore) -> str:
    """A stored matrix may give an accuracy with no counts."""
    if score.accuracy is not None and not score.result.total:
        return two_places(score.accuracy)
    return accuracy(score.result)


def delta(row: TierRow) -> str:
    return "" if row.delta is None else f"{row.delta:+.2f}"


def p_value(value: float | None) -> str:
    return "" if value is None else f"{value:.2g}"


def outdated(row: TierRow) -> str:
    return f"(older {' and '.join(row.outdated)})" if row.outdated else ""


def spent(spend: Spend) -> str:
    cost = "cost unknown" if spend.cost_usd is None else dollars(spend.cost_usd)
    return f"{counted(spend.calls, 'call')}, {cost}"


def cell_notes(cell: Cell) -> list[str]:
    """What a reader must know that the cell's coverage does not say."""
    return [] if cell.verdict in (None, Verdict.PASSED) else [str(cell.verdict)]


def lapse(cell: Cell) -> str:
    return f"turns partial ({cell.lapses_as}) on {cell.lapses_at:%Y-%m-%d}"


def score_change(score: float, trend: Trend) -> str:
    if trend.previous_score is None:
        return "This is the first score."
    if percent(score) == percent(trend.previous_score):
        return "No change since the last run."
    direction = "Up" if score > trend.previous_score else "Down"
    return f"{direction} from {percent(trend.previous_score)} at the last run."


def goal(trend: Trend) -> str:
    line = f"the {line_percent(trend.goal)} goal"
    if trend.goal_first_met is None:
        return f"It has not yet reached {line}."
    return f"It first reached {line} on {trend.goal_first_met}."


def change(moved: Difference) -> str:
    return f"{moved.before or 'new'} → {moved.after or 'removed'}"


def movement(moved: Movement) -> str:
    cases = moved.discordance
    return (
        f"{cases.only_first:,} newly failing, {cases.only_second:,} newly passing "
        f"(paired p = {p_value(paired_p_value(cases))})"
    )


def caught(mutation: Mutation) -> str:
    return f"{mutation.caught:,} of {mutation.total:,} caught"


def judge_error(judge: str, agreement: JudgeAgreement | None) -> str:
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
    if source.error:
        return "could not be checked"
    if source.ece is None or source.brier is None:
        return "no row has an outcome yet"
    return f"ECE {source.ece:.3f}, Brier {source.brier:.3f}, {counted(source.n, 'outcome')}"


def cases_shown(shown: int, total: int) -> str:
    sentence = f"{counted(total, 'case')} did not pass."
    if shown == total:
        return sentence
    return f"{sentence} Shown: {shown:,}. Left out: {total - shown:,}, which history holds."
