"""A Python function as a source. It runs in a process of its own, so it may hang, exit or print.

That process is this file, run as a script, which is why its top imports only the standard library.
"""

import dataclasses
import inspect
import json
import pkgutil
import subprocess
import sys
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any


def call_function(name: str, import_roots: Sequence[Path], timeout: float, rows: Path) -> None:
    """Write what the function returns to `rows`, as JSONL."""
    from eval_assets.core.errors import CannotEvaluate

    ending = rows.with_suffix(".ending")
    command = [sys.executable, "-P", __file__, name, rows, ending, *import_roots]
    quiet = subprocess.DEVNULL
    try:
        code = subprocess.call(
            list(map(str, command)), stdin=quiet, stdout=quiet, stderr=quiet, timeout=timeout
        )
    except subprocess.TimeoutExpired:
        raise CannotEvaluate(f"{name} took over {timeout:g} s. Raise `timeout`.") from None
    if not ending.exists():
        raise CannotEvaluate(f"{name} ended its process, with code {code}.")
    if problem := ending.read_text("utf-8"):
        raise CannotEvaluate(f"{name} failed: {problem}")


def _as_mapping(row: Any) -> Mapping[str, Any]:
    if dataclasses.is_dataclass(row) and not isinstance(row, type):
        return dataclasses.asdict(row)
    for method in ("model_dump", "_asdict"):
        if hasattr(row, method):
            row = getattr(row, method)()
    if not hasattr(row, "keys"):
        raise TypeError(f"each row must be a dict, not {type(row).__name__}")
    return dict(row)


def _write_rows(name: str, path: Path) -> None:
    rows = pkgutil.resolve_name(name)()
    if inspect.iscoroutine(rows):
        import asyncio

        rows = asyncio.run(rows)
    if hasattr(rows, "to_dict"):
        rows = rows.to_dict("records")  # a pandas table
    with path.open("w", encoding="utf-8") as file:
        file.writelines(json.dumps(_as_mapping(row), default=str) + "\n" for row in rows)


def _serve(name: str, rows: str, ending: str, *import_roots: str) -> None:
    sys.path[:0] = import_roots
    problem = ""
    try:
        _write_rows(name, Path(rows))
    except Exception as error:
        problem = f"{type(error).__name__}: {error}"
    Path(ending).write_text(problem, "utf-8", errors="replace")


if __name__ == "__main__":
    _serve(*sys.argv[1:])
