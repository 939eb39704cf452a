"""Where the project and its state are. Applications and the pipeline share this one lookup."""

import os
import time
from pathlib import Path

GRAPH_FILE = "architecture_graph.yaml"
SETTINGS_FILE = "settings.yaml"
SPOOL_FOLDER = "spool"

# The named project, the working directory and the minute. What is cached under it is looked for
# again when one of them changes.
Place = tuple[str | None, str, int]


class BrokenPyproject(Exception):
    """A `pyproject.toml` that cannot say where the project is."""

    def __init__(self, message: str, path: Path) -> None:
        super().__init__(f"{path}: {message}")
        self.message, self.path = message, path


def project_folder(start: Path) -> Path:
    """`EVAL_ASSETS_PROJECT`, else the one in the nearest `pyproject.toml`, else `evals`."""
    named = os.environ.get("EVAL_ASSETS_PROJECT") or _named_in_pyproject(start) or "evals"
    return (start / named).resolve()


def has_project(root: Path) -> bool:
    """A folder is a project once it has a graph."""
    return (root / GRAPH_FILE).is_file()


def state_folder(project: Path) -> Path:
    """`EVAL_ASSETS_STATE`, else `.state` in the project."""
    moved = os.environ.get("EVAL_ASSETS_STATE")
    return Path(moved).resolve() if moved else project / ".state"


def _working_directory() -> str:
    try:
        return os.getcwd()  # noqa: PTH109  (on every call, and five times quicker)
    except OSError:
        return ""  # it was deleted


_STARTED_IN = _working_directory()


def current_place() -> Place:
    """What the project's place depends on. It changes each minute, so no lookup lasts longer."""
    return os.environ.get("EVAL_ASSETS_PROJECT"), _working_directory(), int(time.time() // 60)


def project_of_application(place: Place) -> Path | None:
    """The project where the application is now, else where it started."""
    named, here, _ = place
    roots = (project_folder(Path(start)) for start in filter(None, (here, _STARTED_IN)))
    return next((root for root in roots if has_project(root) or (named and root.is_dir())), None)


def _named_in_pyproject(start: Path) -> Path | None:
    import tomllib

    for folder in (start, *start.parents):
        path = folder / "pyproject.toml"
        if path.is_file():
            try:
                tools = tomllib.loads(path.read_text("utf-8-sig")).get("tool", {})
            except ValueError as error:
                raise BrokenPyproject(f"not valid TOML: {error}", path) from None
            named = tools.get("eval-assets", {}).get("project")
            return folder / str(named) if named else None
    return None
