"""What Dagster's SQLite files need: a path that fits in a URL, and errors that say what to do."""

import atexit
import shutil
import sqlite3
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from eval_assets.core.errors import CannotEvaluate, shown
from eval_assets.history.database import first_line


def addressable(folder: Path) -> Path:
    """The folder, or a link to it. Dagster puts paths in URLs unescaped, and so would read
    a CI workspace called `fix%2Fbug` as `fix/bug`."""
    if not set("%?") & set(str(folder)):
        return folder
    link = Path(tempfile.mkdtemp(prefix="eval-assets-")) / "home"
    atexit.register(shutil.rmtree, link.parent, ignore_errors=True)
    link.symlink_to(folder.absolute())
    return link


@contextmanager
def clear_errors(home: Path) -> Iterator[None]:
    """An SQLite error in the block becomes one that says what to do."""
    try:
        yield
    except Exception as error:
        from sqlalchemy.exc import DBAPIError

        cause = error.orig if isinstance(error, DBAPIError) else error
        if not isinstance(cause, sqlite3.Error):
            raise
        raise CannotEvaluate(
            f"cannot use Dagster's files in {shown(home)}: {first_line(cause)}. If the disk is "
            "full, free some space. Otherwise delete that folder: history is not in it."
        ) from None
