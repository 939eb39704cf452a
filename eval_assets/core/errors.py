"""The two errors meant for users. Anything else that escapes is a bug."""

import difflib
import os
from collections.abc import Iterable
from pathlib import Path


class CannotEvaluate(Exception):
    """Something that the work needs is absent or broken. The message says what to do."""


class BadInput(CannotEvaluate):
    """A file or an argument is wrong. Prints as `path:line: message`."""

    def __init__(self, message: str, path: Path | None = None, line: int | None = None) -> None:
        super().__init__(message, path, line)
        self.message, self.path, self.line = message, path, line

    def __str__(self) -> str:
        if self.path is None:
            return self.message
        place = shown(self.path) if self.line is None else f"{shown(self.path)}:{self.line}"
        return f"{place}: {self.message}"


def shown(path: Path) -> str:
    """A path as the user would type it: relative when it lies under the working directory."""
    absolute = Path(os.path.normpath(path.absolute()))
    here = Path.cwd()
    return str(absolute.relative_to(here) if absolute.is_relative_to(here) else absolute)


def unknown(what: str, word: object, choices: Iterable[str]) -> str:
    """The message for a name that is not among `choices`, with the nearest one if any is near."""
    known = sorted(choices)
    near = difflib.get_close_matches(str(word).lower(), known, n=1)
    if near:
        return f'unknown {what} "{word}". Did you mean "{near[0]}"?'
    listed = ", ".join(known[:30]) + (", ..." if len(known) > 30 else "")
    return f'unknown {what} "{word}".' + (f" Use one of: {listed}." if known else "")


def describe(error: BaseException) -> str:
    """One line for an exception, to store as the reason of an errored case."""
    if isinstance(error, CannotEvaluate):
        return str(error)
    return f"{type(error).__name__}: {error}" if str(error) else type(error).__name__
