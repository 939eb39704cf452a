"""What production's feedback and spend mean for a run."""

from collections.abc import Iterator

from eval_assets.core.grades import Status
from eval_assets.core.verdicts import ALERT, Finding
from eval_assets.production.cost.records import SpendReport
from eval_assets.production.feedback.records import Calibration
from eval_assets.project.folder import Project


def feedback_findings(project: Project, calibration: Calibration) -> Iterator[Finding]:
    """A finding for each flag, and for each source that could not be read."""
    for source in calibration.sources:
        for flag in source.flags:
            yield Finding(
                kind=flag.kind,
                subject=f"{source.label}:{flag.subject}",
                status=ALERT if project.settings.feedback.warn_only else Status.FAILED,
                message=f"{flag.kind.upper()} {source.label}: {flag.message}",
                remedy="Recalibrate the confidence, or stop acting on it in that range.",
            )
    for error in calibration.errors:
        yield Finding(
            kind="feedback",
            subject=error.source,
            status=Status.ERROR,
            message=f"ERROR feedback source {error.source} could not be checked",
            detail=error.message,
        )


def spend_findings(spend: SpendReport) -> Iterator[Finding]:
    """Production's spend alerts. It says nothing about whether the evals pass."""

    def alert(subject: str, message: str, detail: str = "") -> Finding:
        return Finding(kind="budget", subject=subject, status=ALERT, message=message, detail=detail)

    days = (spend.yesterday, spend.today)
    if spend.over_budget:
        yield alert("daily", " ".join(spend.budget_line(day) for day in days if day.over_budget))
    elif spend.daily_budget_usd is not None and not any(day.totals.rows for day in days):
        yield alert("silence", "No cost rows since yesterday began: spend is unknown, not zero.")
    for over in spend.over_token_budget:
        runs = f"{over.runs_over:,} of {over.runs:,} runs"
        yield alert(
            f"tokens:{over.graph}", f"{over.graph}: {runs} went over {over.budget:,} tokens"
        )
    if spend.gaps:
        yield alert("incomplete", "Production spend is not fully known.", "; ".join(spend.gaps))
