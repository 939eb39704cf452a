"""What git, and `run --changed`, add to a run."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import partial
from pathlib import Path

from eval_assets.core.errors import BadInput
from eval_assets.core.verdicts import Finding
from eval_assets.coverage.coverage_file import read_coverage
from eval_assets.coverage.recorded import FirstCode
from eval_assets.evaluation.planning import SELECTION, ChangedSince
from eval_assets.project.folder import Project
from eval_assets.pull_request.first_code import first_code
from eval_assets.run import progress
from eval_assets.run.folder import Run, Shard

_known: ContextVar[ChangedSince | None] = ContextVar("known_change", default=None)


def changed_since(
    project: Project, ref: str | None, published: Path | None = None
) -> ChangedSince | None:
    """What a selection needs to know of the change since `ref`, if there is one."""
    if not ref:
        if published:
            raise BadInput("--evidence says how the base does, so it needs --changed REF.")
        return None
    if (known := _known.get()) and (known.ref, known.published) == (ref, published):
        return known
    if published:
        read_coverage(published)  # a wrong file is refused before a model is paid for
    from eval_assets.pull_request.changes import changed_bindings

    return ChangedSince(
        ref, changed_bindings(project, ref, published), published and published.absolute()
    )


@contextmanager
def knowing(change: ChangedSince | None) -> Iterator[None]:
    """The command has worked out the change, so the job that it starts here need not."""
    token = _known.set(change)
    try:
        yield
    finally:
        _known.reset(token)


def first_code_by_git(run: Run) -> FirstCode:
    """Without it, a clone with no results would take old outputs for those of its own code."""
    changed = run.files.get(SELECTION).changed
    return partial(first_code, changed.ref if changed else "HEAD")


def note_regressions(run: Run) -> None:
    """Compare a pull request's evals with its base, on what the run has left of its caps."""
    selection = run.files.find(SELECTION)
    if not (selection and (changed := selection.changed)):
        return
    if not (changed.bindings or any(each.results for each in run.project.bindings.values())):
        return  # no eval could have moved
    from eval_assets.evaluation.calling import add_requests
    from eval_assets.pull_request.regressions.running import regressions_since
    from eval_assets.pull_request.regressions.trials import Spending
    from eval_assets.run.metering import accounting, meter_for, total_spend

    progress.begin("Comparing with the base")
    meter = meter_for(run, Shard(), "judge", already=total_spend(run, "targets"))
    spending = Spending(meter.share(), meter.share())
    with (
        run.surviving("compare the cases with the base"),
        accounting(run, "targets", spending.targets),
        accounting(run, "judge", spending.judge),
    ):
        for finding in regressions_since(
            run.project,
            changed.ref,
            changed.published,
            spending,
            any_touched=bool(changed.bindings),
        ):
            run.note(finding)
    add_requests(run, spending.requests)


def excuse_old_findings(run: Run, findings: list[Finding]) -> list[Finding]:
    """A pull request answers only for the gaps in the source that it adds."""
    selection = run.files.find(SELECTION)
    if not (selection and selection.changed):
        return findings
    from eval_assets.pull_request.gate import new_findings

    return new_findings(run.project, selection.changed.ref, findings)
