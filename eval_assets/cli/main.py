"""The entry point: lists the commands, and turns any error into one message and exit code 2."""

import atexit
import gc
import os
import sys
import traceback
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext, redirect_stdout
from importlib import import_module
from itertools import takewhile

import typer

from eval_assets.cli.options import print_json
from eval_assets.core.bulk import OBJECTS_BETWEEN_COLLECTIONS
from eval_assets.core.errors import CannotEvaluate, describe
from eval_assets.core.statuses import Status

_HELP = "Find the LLM features with no eval, run the evals, and block what makes things worse."
_INTERRUPTED = 130  # what Typer exits with on Ctrl-C, as shells expect
# Each is a function, or a group, of the same name in a module of that name.
_COMMANDS = (
    "run", "ui", "init", "draft", "audit", "gate", "accept", "record", "scan", "observe", "show",
    "tiers", "ingest", "feedback", "cost", "judge_check", "mutate", "history", "golden",
)  # fmt: skip


def build_app(only: str = "") -> typer.Typer:
    """With every command, or with just the one that `only` names, which starts sooner."""
    app = typer.Typer(
        help=_HELP,
        callback=lambda: None,  # or Typer would take a lone command for the whole program
        no_args_is_help=True,
        add_completion=False,
        rich_markup_mode=None,
        pretty_exceptions_enable=False,
    )
    for name in [name for name in _COMMANDS if name.replace("_", "-") == only] or _COMMANDS:
        command = getattr(import_module(f"eval_assets.cli.{name}"), name)
        if isinstance(command, typer.Typer):
            app.add_typer(command, name=name)
        else:
            app.command()(command)
    return app


def main() -> None:
    """Run the command line. Any error ends as one message and exit code 2."""
    # Imports and cases make millions of objects that stay alive. At Python's default, looking
    # through them for cycles takes a sixth of a run, and as much again at exit.
    gc.set_threshold(OBJECTS_BETWEEN_COLLECTIONS)
    atexit.register(gc.freeze)
    as_json = "--json" in takewhile("--".__ne__, sys.argv)  # the rest is an observed command's
    with _output_reserved() if as_json else nullcontext():
        try:
            build_app("".join(sys.argv[1:2]))()
        except SystemExit as ending:
            if ending.code == _INTERRUPTED:
                _explain("interrupted.", as_json=as_json)
            raise
        except Exception as error:
            bug = "" if isinstance(error, CannotEvaluate | OSError) else traceback.format_exc()
            _explain(describe(error), bug, as_json=as_json)
            # Even a bug exits 2: Python's own exit code, 1, would read as a failed eval.
            sys.exit(Status.ERROR.exit_code)


def _explain(message: str, trace: str = "", *, as_json: bool) -> None:
    from eval_assets.core.console import say
    from eval_assets.telemetry.secrets import redact

    message = redact(message).encode(errors="backslashreplace").decode()
    sys.stderr.write(redact(trace))
    say(message, "red", stderr=True)
    if as_json:
        print_json({"status": Status.ERROR, "error": message})


@contextmanager
def _output_reserved() -> Iterator[None]:
    """Only `sys.stdout` reaches standard output, and not C code, a child or an exit handler."""
    with os.fdopen(os.dup(1), "w", encoding="utf-8") as reserved, redirect_stdout(reserved):
        os.dup2(2, 1)
        yield
