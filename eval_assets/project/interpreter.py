"""Finding the application's own Python, for code that names no `interpreter`."""

import os
import shutil
import sys
from pathlib import Path

from eval_assets.project.folder import Project
from eval_assets.project.git import top_folder

_ENVIRONMENTS = (".venv", "venv", "env", ".conda")
_TOOL_MARKERS = ("uv-receipt.toml", "pipx_metadata.json")


def application_python(project: Project, source: str | None = None) -> str:
    """The environment nearest to `source` or the project, else the active one, else ours.

    Installed as a tool, ours cannot hold the application's packages, so the shell's comes first.
    """
    top = top_folder(project.root)
    starts = [
        project.path(name) for name in filter(None, [source, ".", *project.settings.source.roots])
    ]
    folders = [f for start in starts for f in (start, *start.parents) if f.is_relative_to(top)]
    candidates = [folder / name for folder in folders for name in _ENVIRONMENTS]
    named_conda = os.environ.get("CONDA_DEFAULT_ENV", "base") != "base"
    active = [
        os.environ.get("VIRTUAL_ENV"),
        os.environ.get("CONDA_PREFIX") if named_conda else None,
    ]
    for environment in [*candidates, *map(Path, filter(None, active))]:
        if (python := environment / "bin" / "python").is_file():
            return sys.executable if environment.samefile(sys.prefix) else str(python)
    is_tool = any(Path(sys.prefix, marker).exists() for marker in _TOOL_MARKERS)
    return (shutil.which("python3") if is_tool else None) or sys.executable
