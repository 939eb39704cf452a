"""Opening the history file: waiting for its lock, creating it, and migrating it."""

import os
import re
import uuid
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

import duckdb

from eval_assets.project.state import State
from eval_assets.records.errors import CannotEvaluate, shown

Connection = duckdb.DuckDBPyConnection

MIGRATIONS = sorted((Path(__file__).parent / "migrations").glob("[0-9]*.sql"))
LOCK_WAIT_SECONDS = 30.0
_OFFLINE: dict[str, str | bool | int | float | list[str]] = {"autoinstall_known_extensions": False}


class HistoryUnavailable(CannotEvaluate):
    """The file is locked, damaged, full, or from a newer release. It was left as it is."""


class HistoryLocked(HistoryUnavailable):
    """Another process holds the file."""


class History:
    """DuckDB lets one process write, or several read. So connections are short, and wait."""

    # Files that this process has already waited out, so that each stage does not wait again.
    _found_locked: set[Path] = set()

    def __init__(self, state: State) -> None:
        self.state = state
        self.path = state.history

    @contextmanager
    def writing(self) -> Iterator[Connection]:
        """One transaction, which is committed unless the block raises."""
        with self._clear_errors():
            if not self.path.exists():
                self._create()
            with closing(self._connect(read_only=False)) as connection:
                self._upgrade(connection)
                connection.begin()
                yield connection
                connection.commit()

    @contextmanager
    def reading(self) -> Iterator[Connection]:
        """Where there is no history yet, this reads an empty one and creates nothing."""
        with self._clear_errors(), closing(self._reader()) as connection:
            yield connection

    def _reader(self) -> Connection:
        if not self.path.exists():
            connection = duckdb.connect(config=_OFFLINE)
            migrate(connection)
            return connection
        # Reading first keeps a file from a newer release untouched, and a current one unlocked.
        connection = self._connect(read_only=True)
        try:
            if self._version(connection) == len(MIGRATIONS):
                return connection
        except BaseException:
            connection.close()
            raise
        connection.close()
        with self.writing():
            pass
        return self._connect(read_only=True)

    def _create(self) -> None:
        """Build the file under another name, so that a crash never leaves half of one."""
        draft = self.state.create().root / f".history-{uuid.uuid4().hex}.tmp"
        try:
            with closing(duckdb.connect(draft, config=_OFFLINE)) as connection:
                migrate(connection)
            os.link(draft, self.path)
        except FileExistsError:
            pass  # another run made it first
        finally:
            draft.unlink(missing_ok=True)

    def _connect(self, *, read_only: bool) -> Connection:
        def attempt() -> Connection:
            return duckdb.connect(self.path, read_only=read_only, config=_OFFLINE)

        try:
            return attempt()
        except duckdb.Error as error:
            if not _is_lock(error):
                raise
        import tenacity

        patience = float(os.environ.get("EVAL_ASSETS_LOCK_WAIT", LOCK_WAIT_SECONDS))
        retrying = tenacity.Retrying(
            retry=tenacity.retry_if_exception(_is_lock),
            wait=tenacity.wait_random(0.005, 0.05),
            stop=tenacity.stop_after_delay(
                min(patience, 1) if self.path in self._found_locked else patience
            ),
            reraise=True,
        )
        connection = retrying(attempt)
        self._found_locked.discard(self.path)
        return connection

    def _version(self, connection: Connection) -> int:
        version = schema_version(connection)
        if version > len(MIGRATIONS):
            raise HistoryUnavailable(
                f"{shown(self.path)} is from a newer release (schema {version}; this one knows "
                f"{len(MIGRATIONS)}). It was left as it is. Upgrade eval-assets."
            )
        return version

    def _upgrade(self, connection: Connection) -> None:
        version = self._version(connection)
        if version < len(MIGRATIONS):
            backup = self.path.with_name(f"history.schema-{version}.backup.duckdb")
            draft = backup.with_suffix(".tmp")
            draft.unlink(missing_ok=True)
            # DuckDB copies it: closing a handle of our own on the file would drop the lock.
            connection.execute(f"ATTACH {literal(draft)} AS backup")
            connection.execute("COPY FROM DATABASE history TO backup")
            connection.execute("DETACH backup")
            draft.replace(backup)
            migrate(connection)

    @contextmanager
    def _clear_errors(self) -> Iterator[None]:
        try:
            yield
        except duckdb.Error as error:
            if _is_lock(error):
                self._found_locked.add(self.path)
                holder = re.search(r"held in (.*?\(PID \d+\))", str(error))
                raise HistoryLocked(
                    f"{shown(self.path)} is locked by {holder[1] if holder else 'a process'}. "
                    "Close that connection."
                ) from None
            if isinstance(error, duckdb.ProgrammingError | duckdb.DataError):
                raise  # the query is at fault, not the file
            raise HistoryUnavailable(
                f"cannot use {shown(self.path)}: {str(error).splitlines()[0]}. It was left as it "
                "is. If the disk is full, free some space. If the file is damaged, restore it "
                "from a backup, or move it away to start a new history."
            ) from None


def literal(text: object) -> str:
    """A SQL string, for the places that take no parameter. Parameters also load pandas."""
    return "'" + str(text).replace("'", "''") + "'"


def _is_lock(error: BaseException) -> bool:
    return "Could not set lock" in str(error) or "different configuration" in str(error)


def schema_version(connection: Connection) -> int:
    try:
        [(version,)] = connection.execute("SELECT max(version) FROM migrations").fetchall()
    except duckdb.CatalogException:
        return 0
    return int(version or 0)


def migrate(connection: Connection, up_to: int | None = None) -> None:
    """Apply the migrations that the file lacks: all of them, or none."""
    applied = schema_version(connection)
    connection.begin()
    connection.execute("CREATE TABLE IF NOT EXISTS migrations (version INTEGER)")
    for version, script in enumerate(MIGRATIONS[applied:up_to], applied + 1):
        connection.execute(script.read_text(encoding="utf-8"))
        connection.execute(f"INSERT INTO migrations VALUES ({version})")
    connection.commit()
