"""The last step: the verdict, the score's snapshot, the alerts and the reports."""

from dataclasses import fields, replace
from itertools import chain
from typing import Any, TypeVar

import msgspec

from eval_assets.core.grades import Status
from eval_assets.coverage import findings as verdict
from eval_assets.coverage.auditing import Audit
from eval_assets.coverage.changes import changes_since, trend_of
from eval_assets.coverage.coverage_file import render_coverage
from eval_assets.coverage.fingerprint import digest
from eval_assets.coverage.matrix import Coverage
from eval_assets.coverage.source.records import SourceCoverage
from eval_assets.coverage.step import READ_HISTORY, audit_of, last_published, source_of
from eval_assets.evaluation.calling import requests_sent
from eval_assets.evaluation.concluding import RESULTS
from eval_assets.evaluation.estimating import keep_watched
from eval_assets.evaluation.outside import GRADED_OUTSIDE
from eval_assets.evaluation.planning import SELECTION
from eval_assets.history.batches import new_batch
from eval_assets.history.failing import add_reported
from eval_assets.history.rows import stored
from eval_assets.importers.importing import FILE_FINDINGS
from eval_assets.production.findings import feedback_findings, spend_findings
from eval_assets.production.step import CALIBRATION, SPEND
from eval_assets.project.files import replace_file
from eval_assets.project.folder import COVERAGE_FILE, Project
from eval_assets.project.state import next_sequence
from eval_assets.pull_request.step import excuse_old_findings
from eval_assets.report.alerts import raise_alerts
from eval_assets.report.past import Past, read_past
from eval_assets.report.publish import delete_old_pages, publish
from eval_assets.report.summary import Summary
from eval_assets.run import progress
from eval_assets.run.folder import Run
from eval_assets.run.handoff import Handoff
from eval_assets.run.metering import total_spend

T = TypeVar("T")

_STORED_FIELDS = [(each.name, each.type) for each in fields(Summary) if each.name != "project"]
_SUMMARY: Handoff[Any] = Handoff("summary", msgspec.defstruct("StoredSummary", _STORED_FIELDS))
_AWAITED = Handoff("awaited", bool)


def roll_up(run: Run) -> Summary:
    """Reach the verdict, and tell everyone: history, the webhook and the reports."""
    source = source_of(run, excuse_old_findings)
    progress.begin("Writing the report")
    delete_old_pages(run.project)
    if run.files.has(RESULTS):
        run.forget_stop()
    summary = _summarise(run, audit_of(run), source)
    _snapshot(run, summary)
    selection = run.files.find(SELECTION)
    if not (selection and selection.changed):  # a pull request pages nobody
        with run.surviving("send alerts; they go with the next run", Status.PASSED):
            raise_alerts(run.project, summary.findings)
    summary = replace(summary, findings=verdict.worst_first([*summary.findings, *run.noted]))
    coverage = render_coverage(summary.matrix, summary.assessments, run.project, summary.source)
    replace_file(run.project.state.reports / COVERAGE_FILE, coverage)
    assessed = summary.assessments.values()
    keep_watched(run.project, (each.last_run or each.latest for each in assessed))
    publish(summary)
    return summary


def await_summary(run: Run) -> None:
    """Called by whoever starts a run and will call `take_summary` after it."""
    run.files.put(_AWAITED, True)


def finish(run: Run, summary: Summary) -> None:
    """Leave the summary for whoever awaits it. Otherwise the run's files have served."""
    if run.files.has(_AWAITED):
        run.files.put(_SUMMARY, {name: getattr(summary, name) for name, _ in _STORED_FIELDS})
    else:
        run.close()


def take_summary(run: Run) -> Summary | None:
    """None if the run stopped before it had one. Its files then stay, for a re-execution."""
    run.files.clear(_AWAITED)
    if (kept := run.files.find(_SUMMARY)) is None:
        return None
    run.close()
    return Summary(project=run.project, **msgspec.structs.asdict(kept))


def _summarise(run: Run, audit: Audit, source: SourceCoverage | None) -> Summary:
    project, matrix, assessments = run.project, audit.matrix, audit.assessments
    past = _read_past(run, audit)
    # A run that skipped one of these checks still answers for how it last ended.
    spend = _last(run, SPEND)
    feedback = _last(run, CALIBRATION) if project.settings.feedback.sources else None
    files = _last(run, FILE_FINDINGS)
    new_architecture = past.architecture != _architecture(project) if past.architecture else None
    results = run.files.find(RESULTS) or []
    selection = run.files.find(SELECTION)
    changed = bool(selection and selection.changed)
    findings = [
        *verdict.verdict_findings(project, assessments, matrix, results, pull_request=changed),
        *(source.findings if source else []),
        *(feedback_findings(project, feedback) if feedback else []),
        *(spend_findings(spend) if spend else []),
        *(files or []),
        *run.remembered_errors,
        *run.noted,
        *verdict.score_findings(project, matrix.score, new_architecture=new_architecture),
    ]
    earlier, lines = last_published(run), project.settings.alerts
    scores = [*past.scores, (project.now, matrix.score)]
    return Summary(
        run_id=run.id,
        project=project,
        matrix=matrix,
        assessments=assessments,
        ran=[*(result.binding for result in results), *chain(*run.files.all_of(GRADED_OUTSIDE))],
        findings=verdict.worst_first(findings),
        trend=trend_of(scores, goal=lines.score_goal, floor=lines.score_floor),
        changes=changes_since(earlier, matrix, assessments) if earlier else None,
        movements=past.movements,
        failures=past.failures,
        timelines=past.timelines,
        earlier_runs=[each for each in past.runs if each.run_id != run.id],
        source=source,
        calibration=feedback,
        spend=spend,
        target_spend=total_spend(run, "targets"),
        model_requests=requests_sent(run),
        judge_spend=total_spend(run, "judge"),
        agreement=past.agreement,
    )


def _last(run: Run, check: Handoff[T]) -> T | None:
    with run.surviving(f"read how the last check of {check.name} ended"):
        return run.last_checks.find(check)
    return None


def _read_past(run: Run, audit: Audit) -> Past:
    with run.surviving(READ_HISTORY), run.history.reading() as connection:
        return read_past(connection, run.project, audit.assessments)
    return Past()


def _architecture(project: Project) -> str:
    components = project.components.values()
    return digest(
        {c.id: [c.kind, sorted(c.applicable_dimensions), sorted(c.depends_on)] for c in components}
    )


def _snapshot(run: Run, summary: Summary) -> None:
    batch = new_batch(run.project.state)
    snapshot = {
        "sequence": next_sequence(),
        "run_id": run.id,
        "taken_at": stored(run.project.now),
        "status": summary.status,
        "coverage_score": summary.matrix.score,
        "covered": summary.matrix.count(Coverage.COVERED),
        "applicable": len(summary.matrix.applicable),
        "architecture": _architecture(run.project),
    }
    batch.add("snapshots", [snapshot])
    add_reported(batch, run.id, summary.results)
    run.submit(batch)
