"""`eval-assets init`."""

from pathlib import Path
from typing import Annotated

import typer

from eval_assets.cli.options import JsonOption, ProjectOption, finish
from eval_assets.records.outcomes import Status


def init(
    folder: Annotated[Path | None, typer.Argument(metavar="[DIR]")] = None,
    example: Annotated[bool, typer.Option("--example", help="Copy the example.")] = False,
    project: ProjectOption = None,
    as_json: JsonOption = False,
) -> None:
    """Draft a project from the code in this repository. No file is ever overwritten."""
    from eval_assets.scaffold.example import example_files
    from eval_assets.scaffold.writing import create_files

    written = create_files(example_files((folder or project or Path("evals")).resolve()))
    finish(Status.PASSED, vars(written), as_json=as_json, show=lambda: print(written))
