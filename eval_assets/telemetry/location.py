"""Where the project and its state are. Applications and the pipeline share this one lookup."""

import os
from pathlib import Path

GRAPH_FILE = "architecture_graph.yaml"
SPOOL_FOLDER = "spool"


class BrokenPyproject(Exception):
    def __init__(self, message: str, path: Path) -> None:
        super().__init__(f"{path}: {message}")
        self.message, self.path = message, path


def project_folder(start: Path) -> Path:
    """`EVAL_ASSETS_PROJECT`, else the one in the nearest `pyproject.toml`, else `evals`."""
    named = os.environ.get("EVAL_ASSETS_PROJECT") or _named_in_pyproject(start) or "evals"
    return (start / named).resolve()


def has_project(root: Path) -> bool:
    return (root / GRAPH_FILE).is_file()


def state_folder(project: Path) -> Path:
    moved = os.environ.get("EVAL_ASSETS_STATE")
    return Path(moved).resolve() if moved else project / ".state"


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
