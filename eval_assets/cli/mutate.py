"""`eval-assets mutate`."""

from collections.abc import Iterator
from typing import TYPE_CHECKING, Annotated, NoReturn

import typer

from eval_assets.cli.options import (
    JsonOption,
    NowOption,
    ProjectOption,
    SelectOption,
    finish,
    open_project,
)
from eval_assets.core.errors import BadInput
from eval_assets.core.statuses import Status, worst

if TYPE_CHECKING:
    from eval_assets.evaluation.mutating import Mutated
    from eval_assets.project.folder import Project


def mutate(
    project: ProjectOption = None,
    select: SelectOption = None,
    judged: Annotated[
        bool,
        typer.Option("--judged", help="Grade with the metrics too. A hosted judge costs money."),
    ] = False,
    inside: Annotated[
        bool,
        typer.Option(
            "--inside", help="Damage prompts and replies inside the application. This calls models."
        ),
    ] = False,
    tools_are_safe: Annotated[
        bool,
        typer.Option(
            "--tools-are-safe", help="With --inside: let damage change which tools run, and how."
        ),
    ] = False,
    plan: Annotated[
        bool,
        typer.Option("--plan", help="With --inside: count the mutants and their cost, and stop."),
    ] = False,
    now: NowOption = None,
    as_json: JsonOption = False,
) -> None:
    """Damage outputs that pass and grade them again, to show which evals can fail."""
    if (tools_are_safe or plan) and not inside:
        raise BadInput("--tools-are-safe and --plan go with --inside. Add it, or leave them out.")
    loaded = open_project(project, now)
    if inside:
        _inside(loaded, select or [], tools_are_safe=tools_are_safe, plan=plan, as_json=as_json)

    from eval_assets.cli.watching import watching
    from eval_assets.evaluation.mutating import mutate_project
    from eval_assets.evaluation.planning import Selection

    with watching():
        results = mutate_project(loaded, Selection(select=select or []), judged=judged)
    if not results:
        raise BadInput("no selected binding has gates to test. Add --judged to test metrics.")
    rows = [
        {
            "binding": result.binding,
            "component_id": loaded.bindings[result.binding].component_id,
            "dimension": loaded.bindings[result.binding].dimension,
            "caught": result.mutation.caught,
            "total": result.mutation.total,
            "flagged": result.flagged,
            "damages": result.mutation.damages,
            "cause": result.problem and result.problem.cause,
        }
        for result in results
    ]
    status = worst(result.status for result in results)
    finish(status, {"bindings": rows}, as_json=as_json, show=lambda: _show(results))


def _inside(
    project: "Project", select: list[str], *, tools_are_safe: bool, plan: bool, as_json: bool
) -> NoReturn:
    from eval_assets.cli.watching import watching
    from eval_assets.evaluation.inside.running import mutate_inside
    from eval_assets.report.mutants import inside_fields, show_inside, show_plan, show_survey

    with watching():
        report = mutate_inside(
            project,
            select,
            tools_are_safe=tools_are_safe,
            only_plan=plan,
            on_survey=show_survey,
            on_plan=lambda planned: show_plan(planned, project.settings.caps),
        )
    status = Status.PASSED if plan and not report.errors else report.status
    finish(status, inside_fields(report), as_json=as_json, show=lambda: show_inside(report))


def _show(results: "list[Mutated]") -> None:
    from eval_assets.core.console import say_lines

    say_lines(line for result in results for line in _lines(result))


def _lines(result: "Mutated") -> Iterator[tuple[str, str]]:
    mutation = result.mutation
    if result.problem:
        yield f"{result.binding}: {result.problem.cause}", "magenta"
        return
    note = " by its gates alone" if result.metrics_left_out else ""
    flag = ". CATCHES NOTHING" if result.flagged else ""
    heading = f"{result.binding}: {mutation.caught} of {mutation.total} caught{note}{flag}"
    yield heading, "bold red" if result.flagged else "bold"
    for damage in mutation.damages:
        line = f"  {damage.kind:<24}{damage.caught:>4}/{damage.total:<4}"
        for case_id, output in damage.missed[:1]:
            line += f" missed in {case_id}: {output[:70]!r}"
        yield line, "" if damage.missed else "dim"
