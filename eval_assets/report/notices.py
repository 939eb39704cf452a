"""What stands in place of the latest report and the badge while no finished run backs them."""

import html
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from datetime import UTC, datetime
from pathlib import Path

from eval_assets.core.console import block, printable
from eval_assets.core.errors import CannotEvaluate, describe
from eval_assets.golden.personal_data import shareable
from eval_assets.project.folder import has_project
from eval_assets.project.state import State
from eval_assets.report.page.rendering import badge
from eval_assets.report.publish import latest_files, write_files

_GREY, _RED = "#6b7280", "#c62828"
_PAGE = """\
<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="light dark">
<title>{word}: eval report</title>
<body style="font: 1rem/1.5 system-ui; max-width: 48rem; margin: 3rem auto; padding: 0 1rem">
<h1 style="color: {colour}">{word}</h1>
<p>{sentence}</p>
<pre style="white-space: pre-wrap; overflow-wrap: anywhere">{cause}</pre>
{link}
</body>
</html>
"""


def announce_start(root: Path) -> None:
    """A run that is killed can write nothing, so it withdraws the last report when it starts."""
    if State.of(root).reports.exists():
        sentence = f"A run began at {_clock()}. It is still under way, or it was killed."
        _replace_latest(root, "unfinished", _GREY, sentence)


def announce_stop(root: Path, error: BaseException) -> None:
    """Say why the run will write no report."""
    broke = isinstance(error, Exception)
    if State.of(root).reports.exists() or (broke and has_project(root)):
        sentence = f"A run stopped at {_clock()}, before it had a verdict."
        cause = describe(error) if broke else "It was interrupted."
        _replace_latest(root, "stopped", _RED, sentence, cause)


def announce_failure(root: Path, message: str) -> None:
    """For a failure that is found where no report is written."""
    if State.of(root).reports.exists():
        sentence = f"This was found at {_clock()}. Run `eval-assets run` for a new report."
        _replace_latest(root, "failed", _RED, sentence, message)


@contextmanager
def announcing_stops(root: Path) -> Iterator[None]:
    """Whatever ends the block early is announced."""
    try:
        yield
    except BaseException as error:
        announce_stop(root, error)
        raise


def _clock() -> str:
    return f"{datetime.now(UTC):%Y-%m-%d %H:%M} UTC"


def _replace_latest(root: Path, word: str, colour: str, sentence: str, cause: str = "") -> None:
    state, cause = State.of(root), shareable(cause)
    page = _PAGE.format(
        word=word.upper(),
        colour=colour,
        sentence=sentence,
        cause=html.escape(printable(cause)),
        link=_link_to_last_report(state),
    )
    markdown = f"# Eval report\n\n**{word.upper()}: {sentence}**\n\n{cause and block(cause)}\n"
    files = latest_files(state, page=page, markdown=markdown, badge=badge(word, colour))
    try:
        state.create()
        write_files(files)
    except CannotEvaluate:  # a full disk still lets the old ones go
        for path in files:
            with suppress(OSError):
                path.unlink()


def _link_to_last_report(state: State) -> str:
    with suppress(ValueError, OSError):  # there is none
        page = max(state.reports.glob("runs/*.html"), key=lambda path: path.stat().st_mtime)
        return f'<p><a href="runs/{html.escape(page.name)}">The report of an earlier run</a></p>'
    return ""
