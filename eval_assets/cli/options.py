"""The options that commands share, and the one way that a command ends."""

import json
import sys
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, NoReturn

import typer

from eval_assets.core.errors import BadInput
from eval_assets.core.statuses import Status, Tier

if TYPE_CHECKING:
    from datetime import datetime

    from eval_assets.project.folder import Project

ProjectOption = Annotated[
    Path | None, typer.Option("--project", metavar="DIR", help="The project folder.")
]
JsonOption = Annotated[bool, typer.Option("--json", help="Print one JSON object and nothing else.")]
NowOption = Annotated[
    str | None, typer.Option("--now", metavar="TIME", help="Use this time instead of the clock.")
]
SelectOption = Annotated[
    list[str] | None,
    typer.Option("--select", metavar="ID", help="Only this component or binding. Repeatable."),
]
TierOption = Annotated[
    Tier | None, typer.Option("--tier", case_sensitive=False, help="Only this tier of the case.")
]
EvidenceOption = Annotated[
    Path | None,
    typer.Option("--evidence", metavar="FILE", help="A coverage.json that a daily run published."),
]
PreCommitOption = Annotated[
    bool,
    typer.Option("--pre-commit", help="For the hooks: read what is being committed or pushed."),
]


def parse_now(now: str | None) -> "datetime | None":
    """The time that `--now` gives, if it was given."""
    from eval_assets.project.schema import to_moment

    try:
        return None if now is None else to_moment(now)
    except ValueError as error:
        raise BadInput(f"--now: {error}") from None


def open_project(folder: Path | None, now: str | None = None) -> "Project":
    """The project that the options name, else the usual one."""
    from eval_assets.project.folder import find_project, load_project

    return load_project(find_project(folder), parse_now(now))


def project_if_any(folder: Path | None, now: str | None = None) -> "Project | None":
    """For commands that also work with no project. One that was named must exist."""
    from eval_assets.project.folder import find_project, has_project

    return open_project(folder, now) if folder or has_project(find_project()) else None


@contextmanager
def project_and_base(
    folder: Path | None, base: str | None, *, pre_commit: bool, as_json: bool
) -> Iterator[tuple[Path, str | None]]:
    """As they were given, or in a hook, as they are being committed or pushed."""
    from eval_assets.project.folder import find_project

    if not pre_commit:
        yield find_project(folder), base
        return
    from eval_assets.core.console import say
    from eval_assets.pull_request.hooks import submitted

    with submitted(find_project(folder), base) as found:
        if found is None:
            note = "Nothing was checked: this commit has no project, or nothing before it."
            finish(Status.PASSED, {"warnings": [note]}, as_json=as_json, show=lambda: say(note))
        yield found


def print_json(fields: Mapping[str, Any]) -> None:
    """Print one JSON object, in ASCII."""
    import msgspec

    # msgspec knows our records and writes NaN as null; json keeps the output ASCII.
    plain = msgspec.json.decode(msgspec.json.encode(fields, enc_hook=str))
    sys.stdout.write(json.dumps(plain, indent=2) + "\n")


def finish(
    status: Status,
    fields: Mapping[str, Any],
    *,
    as_json: bool,
    show: Callable[[], None],
    exit_code: int = 0,
) -> NoReturn:
    """Print the result for a program or for a person, and exit with `exit_code` or the status's."""
    if as_json:
        print_json({"status": status, **fields})
    else:
        show()
    raise typer.Exit(exit_code or status.exit_code)
