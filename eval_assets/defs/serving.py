"""Dagster's UI and daemon for one project, with the reports beside them."""

import json
import os
import runpy
import signal
import socket
import sys
import threading
import time
import urllib.request
import warnings
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

import dagster as dg
from filelock import FileLock, Timeout

from eval_assets.core.console import say
from eval_assets.core.errors import CannotEvaluate, describe
from eval_assets.defs.automation import require_valid_schedule
from eval_assets.defs.home import dagster_home, delete_old_runs, end_killed_runs
from eval_assets.defs.launching import CODE_LOCATION
from eval_assets.project.folder import GRAPH_FILE, SETTINGS_FILE, Project, load_project
from eval_assets.report.server import serve_reports
from eval_assets.telemetry.secrets import redact

_HOST = "127.0.0.1"
_LOOK_SECONDS = 2
_TIDY_SECONDS = 600
_RELOAD = f"""mutation {{
    reloadRepositoryLocation(repositoryLocationName: "{CODE_LOCATION}") {{ __typename }}
}}"""
_direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))


def serve(project: Project, port: int, on_ready: Callable[[str, str | None], None]) -> None:
    """Until Ctrl-C. `on_ready` gets the UI's address and the reports', once the UI answers."""
    require_valid_schedule(project)
    url, only_one = f"http://{_HOST}:{port}", FileLock(project.state.create().root / "ui.lock")
    served_at = project.state.root / "ui.url"
    try:
        only_one.acquire(blocking=False)
    except Timeout:
        where = f" at {served_at.read_text()}" if served_at.exists() else ""
        raise CannotEvaluate(
            f"this project is already served{where}. A second daemon would start every run twice."
        ) from None
    try:
        socket.create_server((_HOST, port)).close()
    except OSError as error:
        cause = os.strerror(error.errno or 0)
        raise CannotEvaluate(
            f"cannot use port {port}: {cause}. Give another with --port."
        ) from None
    served_at.write_text(url)
    home, reports = dagster_home(project.state), serve_reports(project.state)

    os.environ.update(
        DAGSTER_HOME=str(home),
        EVAL_ASSETS_PROJECT=str(project.root),
        EVAL_ASSETS_STATE=str(project.state.root),
    )
    os.chdir(home)  # Dagster reads `.env` and `dagster.yaml` from where it starts
    # A shell ignores SIGINT for what it starts with `&`, and Dagster stops its children by it.
    signal.signal(signal.SIGINT, signal.default_int_handler)
    arguments = (project, home, url, lambda: on_ready(url, reports), _versions(project))
    threading.Thread(target=_look_after, args=arguments, daemon=True).start()
    sys.argv = ["dagster", "dev", "-m", CODE_LOCATION, "--host", _HOST, "--port", str(port)]
    sys.argv += ["--log-level", "warning"]
    warnings.simplefilter("ignore")
    runpy.run_module("dagster", run_name="__main__")


def _look_after(
    project: Project, home: Path, url: str, on_ready: Callable[[], None], loaded: list[int]
) -> None:
    """Load edits, end killed runs and delete old ones, for as long as the UI is served."""
    while not _answers(url):
        time.sleep(0.2)
    on_ready()
    tidied, complaint = -float(_TIDY_SECONDS), ""
    with dg.DagsterInstance.from_config(str(home)) as instance:
        while True:
            try:
                end_killed_runs(instance)
                if (versions := _versions(project)) != loaded:
                    project = _reload(project.root, url)
                    loaded, complaint = versions, ""
                if time.monotonic() - tidied > _TIDY_SECONDS:
                    tidied = time.monotonic()
                    delete_old_runs(instance, project.settings.retention)
            except Exception as error:
                if complaint != (complaint := redact(describe(error))):
                    say(complaint, "red", stderr=True)
            time.sleep(_LOOK_SECONDS)


def _answers(url: str) -> bool:
    with suppress(OSError), _direct.open(f"{url}/server_info", timeout=60):
        return True
    return False


def _versions(project: Project) -> list[int]:
    """Of the two files that shape the definitions. Runs read all the files afresh."""
    files = (project.root / name for name in (SETTINGS_FILE, GRAPH_FILE))
    return [file.stat().st_mtime_ns if file.exists() else 0 for file in files]


def _reload(root: Path, url: str) -> Project:
    """A broken file leaves the definitions as they were."""
    project = load_project(root)
    require_valid_schedule(project)
    body, headers = json.dumps({"query": _RELOAD}).encode(), {"Content-Type": "application/json"}
    _direct.open(urllib.request.Request(f"{url}/graphql", body, headers), timeout=300).close()
    say(f'Loaded the edit. The schedule is "{project.settings.schedule}".', stderr=True)
    return project
