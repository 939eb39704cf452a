"""`eval-assets golden`: sample, add, push and pull."""

from dataclasses import asdict
from pathlib import Path
from typing import Annotated, Any, NoReturn

import typer

from eval_assets.cli.options import (
    JsonOption,
    NowOption,
    ProjectOption,
    SelectOption,
    finish,
    open_project,
    parse_now,
    project_if_any,
)
from eval_assets.core.errors import BadInput, shown
from eval_assets.core.statuses import Status

golden = typer.Typer(
    help="Refresh golden sets: sample logs, add traces, push to and pull from LangSmith.",
    no_args_is_help=True,
    rich_markup_mode=None,
)

_TO_LABEL = (
    'A case counts once it has an "expect" or an "expected_output". Names in running text are not '
    "scrubbed: look for them as you label."
)

FileArgument = Annotated[
    Path, typer.Argument(metavar="FILE", help="The golden set, here or in the project folder.")
]
DatasetOption = Annotated[
    str | None,
    typer.Option(metavar="NAME", help="The LangSmith dataset. Default: the file's name, bare."),
]


@golden.command()
def sample(
    logs: Annotated[
        list[Path], typer.Argument(metavar="LOG...", help="Logs or traces: JSONL, JSON or CSV.")
    ],
    out: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Default: golden/sample-DATE.jsonl.")
    ] = None,
    size: Annotated[int, typer.Option(min=1, help="How many prompts to draw.")] = 300,
    since: Annotated[str, typer.Option(metavar="AGE", help="How far back to look.")] = "90d",
    field: Annotated[
        str | None, typer.Option(metavar="KEY", help="Where the prompt is, as in request.text.")
    ] = None,
    time_field: Annotated[
        str | None, typer.Option(metavar="KEY", help="Where the time is.")
    ] = None,
    seed: Annotated[int, typer.Option(min=0, help="Another seed draws another sample.")] = 0,
    project: ProjectOption = None,
    now: NowOption = None,
    as_json: JsonOption = False,
) -> None:
    """Draw varied, distinct, scrubbed prompts from production logs, for labelling."""
    from datetime import UTC, datetime

    from eval_assets.golden import files
    from eval_assets.golden.logs import read_prompts
    from eval_assets.golden.sampling import draw_sample
    from eval_assets.importers.otlp_prompts import with_traces_unpacked
    from eval_assets.project.folder import CLOCK_SKEW
    from eval_assets.project.schema import to_duration

    opened = project_if_any(project, now)
    moment = opened.now if opened else parse_now(now) or datetime.now(UTC)
    try:
        start = moment - to_duration(since)
    except ValueError as error:
        raise BadInput(f"--since: {error}") from None
    out = out or (opened.path("golden") if opened else Path()) / f"sample-{moment.date()}.jsonl"
    files.check_destination(out)
    if out.exists():
        raise BadInput("this file exists, and may hold labels. Name another with --out.", out)

    drawn = draw_sample(
        (p for log in logs for p in read_prompts(log, field, time_field, with_traces_unpacked)),
        start=start,
        end=moment + CLOCK_SKEW,
        golden=files.bound_cases(opened) if opened else [],
        size=size,
        seed=seed,
    )
    if not drawn.cases:
        raise BadInput(f"no new prompt to draw. {drawn.summary} Give more logs, or widen --since.")
    files.write_cases(out, drawn.cases)
    count = len(drawn.cases)
    lines = [
        drawn.summary,
        f"Wrote {count:,} prompts to {shown(out)}" + ("." if count == size else ": all there are."),
        f"{drawn.disliked:,} had bad feedback. {drawn.scrubbed:,} held personal data or secrets, "
        "now scrubbed.",
        _TO_LABEL,
    ]
    _done(vars(drawn) | {"cases": count, "file": out}, lines, as_json)


@golden.command()
def add(
    file: FileArgument,
    traces: Annotated[
        Path | None,
        typer.Argument(metavar="[TRACES]", help="From Langfuse or LangSmith, or OTLP."),
    ] = None,
    ids: Annotated[
        list[str] | None, typer.Option("--id", metavar="ID", help="A trace to take. Default: all.")
    ] = None,
    field: Annotated[
        str | None, typer.Option(metavar="KEY", help="Where the prompt is, as in inputs.question.")
    ] = None,
    case: Annotated[
        str | None, typer.Option(metavar="ID", help="Take this case's last trace from history.")
    ] = None,
    request: Annotated[
        int | None, typer.Option(metavar="N", min=1, help="Of that trace, only its Nth request.")
    ] = None,
    select: SelectOption = None,
    project: ProjectOption = None,
    as_json: JsonOption = False,
) -> None:
    """Turn traces into scrubbed cases that keep their ids, for labelling."""
    from eval_assets.golden import files, promoting
    from eval_assets.golden.logs import read_prompts
    from eval_assets.importers.otlp_prompts import with_traces_unpacked

    path = _located(file, project)
    files.check_destination(path)
    if traces and not (case or request or select):
        prompts = read_prompts(traces, field, unpack=with_traces_unpacked)
        cases = promoting.chosen_traces(prompts, ids or [], traces)
    elif case and not (traces or ids or field):
        from eval_assets.evaluation.recalling import case_from_story, recall_case

        worst = recall_case(open_project(project), case, select or [], None)[0]
        cases = [case_from_story(worst, request)]
    else:
        raise BadInput("give either a file of traces, with any --id, or --case with a case's id.")
    new = [each.id for each in promoting.append_cases(path, cases)]
    lines = [f"Added {len(new):,} of {len(cases):,} to {shown(path)}.", _TO_LABEL]
    if len(new) < len(cases):
        lines[0] += " It has the rest already."
    _done({"file": path, "added": new, "already_there": len(cases) - len(new)}, lines, as_json)


@golden.command()
def push(
    file: FileArgument,
    dataset: DatasetOption = None,
    prune: Annotated[
        bool, typer.Option("--prune", help="Delete the examples that the file lacks.")
    ] = False,
    force: Annotated[
        bool, typer.Option("--force", help="Overwrite examples that were edited in LangSmith.")
    ] = False,
    project: ProjectOption = None,
    as_json: JsonOption = False,
) -> None:
    """Upload a golden set, scrubbed, as a LangSmith dataset."""
    from eval_assets.golden import langsmith, load_golden

    name = dataset or file.stem
    cases = load_golden(_located(file, project), with_unlabelled=True).cases
    counts = asdict(langsmith.push(cases, name, prune=prune, force=force))
    told = ", ".join(f"{n:,} {what.replace('_', ' ')}" for what, n in counts.items() if n)
    _done({"dataset": name, **counts}, [f'Pushed to "{name}": {told}.'], as_json)


@golden.command()
def pull(
    file: FileArgument,
    dataset: DatasetOption = None,
    force: Annotated[
        bool, typer.Option("--force", help="Change or remove cases that the file already has.")
    ] = False,
    project: ProjectOption = None,
    as_json: JsonOption = False,
) -> None:
    """Download a LangSmith dataset as a golden set."""
    from eval_assets.golden import files, langsmith

    name, path = dataset or file.stem, _located(file, project)
    files.check_destination(path)
    local = files.cases_in(path)
    cases = langsmith.pull(name, local)
    files.write_pulled(path, cases, local, force=force)
    line = f'Pulled {len(cases):,} cases from "{name}" to {shown(path)}.'
    _done({"dataset": name, "cases": len(cases), "file": path}, [line], as_json)


def _located(file: Path, project: Path | None) -> Path:
    """As typed, unless the file, or its folder, is only in the project."""
    opened = project_if_any(project)
    if opened is None or file.exists():
        return file
    inside = opened.path(str(file))
    return (
        inside if inside.exists() or (not file.parent.is_dir() and inside.parent.is_dir()) else file
    )


def _done(fields: dict[str, Any], lines: list[str], as_json: bool) -> NoReturn:
    def show() -> None:
        from eval_assets.core.console import say

        say("\n".join(lines))

    finish(Status.PASSED, fields, as_json=as_json, show=show)
