"""`eval-assets run`."""

from contextlib import ExitStack
from typing import TYPE_CHECKING, Annotated, NoReturn

import typer

from eval_assets.cli.options import (
    EvidenceOption,
    JsonOption,
    NowOption,
    ProjectOption,
    SelectOption,
    TierOption,
    finish,
    open_project,
)
from eval_assets.core.errors import BadInput
from eval_assets.core.statuses import CaseStatus, Status, Tier

if TYPE_CHECKING:
    from eval_assets.evaluation.planning import Selection
    from eval_assets.project.folder import Project

_WITH_CHANGED = (
    "--changed may add calls to compare with the base: one pass over its cases, and more tries of "
    "those that newly fail. It sends no request that can be replayed."
)


def run(
    project: ProjectOption = None,
    select: SelectOption = None,
    changed: Annotated[
        str | None,
        typer.Option(metavar="REF", help="Run what changed since this ref, and compare."),
    ] = None,
    evidence: EvidenceOption = None,
    due: Annotated[
        bool, typer.Option("--due", help="Skip the evals whose `every` has not passed.")
    ] = False,
    plan: Annotated[
        bool, typer.Option("--plan", help="Count the calls and their likely cost, and stop.")
    ] = False,
    case: Annotated[
        str | None,
        typer.Option(metavar="ID", help="Run and explain only this case. It is no evidence."),
    ] = None,
    tier: TierOption = None,
    now: NowOption = None,
    as_json: JsonOption = False,
) -> None:
    """Run the evals, audit coverage, and write history and the report."""
    if case is not None:
        if changed or due or plan:
            raise BadInput("--case runs one case. Leave out --changed, --due and --plan.")
        _one_case(open_project(project, now), case, select or [], tier, as_json)
    if tier:
        raise BadInput("--tier goes with --case. An eval is evidence only on both of its tiers.")

    import msgspec

    from eval_assets.evaluation.planning import Selection, selected_keys
    from eval_assets.project.folder import find_project
    from eval_assets.pull_request.step import changed_since, knowing
    from eval_assets.run.folder import remembering_stop

    with ExitStack() as stops:
        if not plan:
            from eval_assets.report.notices import announcing_stops

            for noting in (remembering_stop, announcing_stops):
                stops.enter_context(noting(find_project(project)))
        loaded = open_project(project, now)
        since = changed_since(loaded, changed, evidence)
        selection = Selection(select=select or [], changed=since, due=due)
        selected_keys(loaded, selection)  # refuses an unknown id before Dagster loads
        if plan:
            _plan(loaded, selection, as_json)
        from eval_assets.cli.watching import watching

        with watching(), knowing(since):
            from eval_assets.defs.launching import run_main_job

            summary = run_main_job(loaded, selection)
    from eval_assets.report.terminal import show_summary

    fields = {
        "summary": summary.sentence,
        "run_id": summary.run_id,
        "bar": loaded.settings.bar,
        "coverage_score": summary.matrix.score,
        "evals": [
            result.row(tier) | {"ran": result.binding in summary.ran, "unstable": tier.unstable}
            for result, tier in summary.evals
        ],
        "deep_only": summary.tiers.deep_only,
        "flaky": [
            {"component_id": result.component_id, "dimension": result.dimension}
            | msgspec.structs.asdict(flake)
            for result, flake in summary.flakes
        ],
        "findings": summary.findings,
        "model_requests": summary.model_requests,
        "spend": {"targets": summary.target_spend.row(), "judge": summary.judge_spend.row()},
        "report": summary.page,
    }
    finish(summary.status, fields, as_json=as_json, show=lambda: show_summary(summary))


def _one_case(
    project: "Project", case_id: str, select: list[str], tier: Tier | None, as_json: bool
) -> NoReturn:
    from eval_assets.evaluation.one_case import run_case
    from eval_assets.report.story import show_stories, story_fields

    stories, requests = run_case(project, case_id, select, tier)
    fields = {**story_fields(stories), "model_requests": requests}
    status = {CaseStatus.PASSED: Status.PASSED, CaseStatus.FAILED: Status.FAILED}
    ending = status.get(stories[0].outcome, Status.ERROR)
    finish(ending, fields, as_json=as_json, show=lambda: show_stories(stories))


def _plan(project: "Project", selection: "Selection", as_json: bool) -> NoReturn:
    from eval_assets.core.console import say, table
    from eval_assets.evaluation.estimating import estimate
    from eval_assets.report.figures import spent

    planned = estimate(project, selection)
    total, within_caps = planned.targets + planned.judge, planned.within_caps(project)
    broken = [e for e in planned.evals if e.problem and not project.bindings[e.binding].optional]

    def show() -> None:
        table(
            ("Binding", "Cases", "Targets", "Judge"),
            ((e.binding, f"{e.cases:,}", spent(e.targets), spent(e.judge)) for e in planned.evals),
        )
        for each in planned.evals:
            if each.problem:
                say(f"{each.binding}: {each.problem.cause}", "red")
        say(f"In all, with the probe and an empty cache: {spent(total)}.", "bold")
        if selection.changed:
            say(_WITH_CHANGED)
        if not within_caps:
            say("That is over `caps` in settings.yaml, so the run would stop early.", "red")

    fields = {
        **total.row(),
        "targets": planned.targets.row(),
        "judge": planned.judge.row(),
        "within_caps": within_caps,
        "planned": planned.evals,
        "notes": [_WITH_CHANGED] if selection.changed else [],
    }
    finish(Status.ERROR if broken else Status.PASSED, fields, as_json=as_json, show=show)
