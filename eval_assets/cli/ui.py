"""`eval-assets ui`."""

import sys
from typing import Annotated

import typer

from eval_assets.cli.options import JsonOption, ProjectOption, open_project, print_json


def ui(
    project: ProjectOption = None,
    port: Annotated[int, typer.Option(help="The port on 127.0.0.1.", min=1, max=65535)] = 3000,
    as_json: JsonOption = False,
) -> None:
    """Serve Dagster's UI and the reports on loopback, with the schedule and the sensors running."""
    loaded = open_project(project)

    from eval_assets.core.console import say
    from eval_assets.defs.serving import serve
    from eval_assets.report.server import local_url

    def announce(url: str, reports: str | None) -> None:
        if as_json:
            print_json({"url": url, "reports": reports})
            sys.stdout.flush()
        say(f"Serving {loaded.name} at {url}/asset-groups. Ctrl-C stops it.", stderr=True)
        if reports:
            say(f"The latest report is at {reports}.", stderr=True)
        else:
            taken = f"Another program has {local_url(loaded.state)}"
            say(f"{taken}, so the links to reports will not open them.", "yellow", stderr=True)

    serve(loaded, port, announce)
