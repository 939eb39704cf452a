"""`eval-assets ui`."""

import os
import signal
import sys
from typing import Annotated

import typer

from eval_assets.cli.options import JsonOption, ProjectOption, open_project, print_json


def ui(
    project: ProjectOption = None,
    port: Annotated[int, typer.Option(help="The port on 127.0.0.1.")] = 3000,
    as_json: JsonOption = False,
) -> None:
    """Serve Dagster's UI on loopback, with the daily schedule and the sensor running."""
    loaded = open_project(project)

    from eval_assets.core.console import say
    from eval_assets.defs.launching import dagster_home

    home, url = dagster_home(loaded.state), f"http://127.0.0.1:{port}"
    if as_json:
        print_json({"url": url})
        sys.stdout.flush()
        os.dup2(sys.stderr.fileno(), sys.stdout.fileno())
    say(f"Serving {loaded.name} at {url}/asset-groups. Ctrl-C stops it.", stderr=True)
    environment = os.environ | {
        "DAGSTER_HOME": str(home),
        "EVAL_ASSETS_PROJECT": str(loaded.root),
        "EVAL_ASSETS_STATE": str(loaded.state.root),
    }
    os.chdir(home)  # Dagster reads `.env` and `dagster.yaml` from where it starts
    # A shell ignores SIGINT for what it starts with `&`, and Dagster stops its children by it.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    dagster_dev = [
        sys.executable,
        "-W",
        "ignore",
        "-m",
        "dagster",
        "dev",
        "-m",
        "eval_assets.definitions",
    ]
    options = ["--host", "127.0.0.1", "--port", str(port), "--log-level", "warning"]
    os.execve(sys.executable, [*dagster_dev, *options], environment)
