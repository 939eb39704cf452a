"""The entry point: lists the commands, and turns any error into one message and exit code 2."""

import atexit
import gc
import os
import sys
import traceback
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext, redirect_stdout
from itertools import takewhile

import typer

from eval_assets.cli.accept import accept
from eval_assets.cli.audit import audit
from eval_assets.cli.cost import cost
from eval_assets.cli.draft import draft
from eval_assets.cli.feedback import feedback
from eval_assets.cli.gate import gate
from eval_assets.cli.golden import golden
from eval_assets.cli.history import history
from eval_assets.cli.ingest import ingest
from eval_assets.cli.init import init
from eval_assets.cli.judge_check import judge_check
from eval_assets.cli.mutate import mutate
from eval_assets.cli.observe import observe
from eval_assets.cli.options import print_json
from eval_assets.cli.record import record
from eval_assets.cli.run import run
from eval_assets.cli.scan import scan
from eval_assets.cli.show import show
from eval_assets.cli.tiers import tiers
from eval_assets.cli.ui import ui
from eval_assets.core.bulk import OBJECTS_BETWEEN_COLLECTIONS
from eval_assets.core.errors import CannotEvaluate, describe
from eval_assets.core.statuses import Status

_INTERRUPTED = 130  # what Typer exits with on Ctrl-C, as shells expect

app = typer.Typer(
    help="Find the LLM features with no eval, run the evals, and block what makes things worse.",
    no_args_is_help=True,
    add_completion=False,
    rich_markup_mode=None,
    pretty_exceptions_enable=False,
)

for command in (
    run,
    ui,
    init,
    draft,
    audit,
    gate,
    accept,
    record,
    scan,
    observe,
    show,
    tiers,
    ingest,
    feedback,
    cost,
    judge_check,
    mutate,
    history,
):
    app.command()(command)
app.add_typer(golden, name="golden")


def main() -> None:
    """Run the command line. Any error ends as one message and exit code 2."""
    # Imports and cases make millions of objects that stay alive. At Python's default, looking
    # through them for cycles takes a sixth of a run, and as much again at exit.
    gc.set_threshold(OBJECTS_BETWEEN_COLLECTIONS)
    atexit.register(gc.freeze)
    as_json = "--json" in takewhile("--".__ne__, sys.argv)  # the rest is an observed command's
    with _output_reserved() if as_json else nullcontext():
        try:
            app()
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
