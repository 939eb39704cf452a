"""`eval-assets observe`."""

from pathlib import Path
from typing import Annotated

import typer

from eval_assets.cli.options import (
    JsonOption,
    NowOption,
    ProjectOption,
    finish,
    open_project,
    project_if_any,
)
from eval_assets.core.statuses import Status

_UNWATCHED = (
    "Nothing was watched: the command started no Python 3.9 or later (or one with -I, -E or -S), "
    "and sent nothing through a base URL such as OPENAI_BASE_URL."
)


def observe(
    command: Annotated[
        list[str], typer.Argument(metavar="-- COMMAND...", help="Such as: pytest -q")
    ],
    binding: Annotated[
        str | None,
        typer.Option(metavar="KEY", help="Make this the evidence of a binding with `results`."),
    ] = None,
    project: ProjectOption = None,
    now: NowOption = None,
    as_json: JsonOption = False,
) -> None:
    """Run any command under the watch, and say which model calls it reaches."""
    from eval_assets.core.verdicts import status_of
    from eval_assets.coverage.source.observed import observed_sites
    from eval_assets.coverage.source.records import SourceCoverage
    from eval_assets.coverage.source.scanning import scan_project
    from eval_assets.project.git import Repository, top_folder
    from eval_assets.scan import scan_source
    from eval_assets.targets.watch.observing import observe_command

    opened = open_project(project, now) if binding else project_if_any(project, now)
    if opened and binding:
        from eval_assets.importers.observed import check_takes_results, record_observation

        check_takes_results(opened, binding)
    if opened:
        top, scan = top_folder(opened.root), scan_project(opened)
    else:
        top = repository.root if (repository := Repository.around(Path.cwd())) else Path.cwd()
        scan = scan_source([top])

    exit_code, seen = observation = observe_command(command, top, scan.sites)
    findings = record_observation(opened, binding, observation) if opened and binding else []
    coverage = SourceCoverage(sites=observed_sites(scan, top, seen, opened))
    requests = seen.requests if seen else 0

    def show() -> None:
        from eval_assets.core.console import say, table
        from eval_assets.report.figures import counted
        from eval_assets.report.terminal import show_findings

        say()
        if coverage.sites:
            rows = (
                [f"{s.path}:{s.line}", s.function or s.name, s.state, s.note]
                for s in coverage.sites
            )
            table(["Model call", "In", "State", "Note"], rows)
            say()
        show_findings(findings)
        reached = coverage.sites_sentence or "The scan found no model call."
        say(f"{reached} {counted(requests, 'request')} sent." if seen else _UNWATCHED, "bold")
        if exit_code:
            say(f"The command exited with code {exit_code}.", "red")

    status = Status.FAILED if exit_code else status_of(findings) if seen else Status.ERROR
    fields = {
        "sites": coverage.sites,
        "model_requests": requests,
        "exit_code": exit_code,
        "watched": seen is not None,
        "findings": findings,
    }
    finish(status, fields, as_json=as_json, show=show, exit_code=exit_code)
