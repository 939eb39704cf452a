"""Opening the history file: waiting for its lock, creating it, and migrating it."""

import os
import re
import time
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import closing, contextmanager
from pathlib import Path

import duckdb

from eval_assets.core.errors import BadInput, CannotEvaluate, shown
from eval_assets.project.files import flush_to_disk, to_json
from eval_assets.project.state import State

Connection = duckdb.DuckDBPyConnection

MIGRATIONS = sorted((Path(__file__).parent / "migrations").glob("[0-9]*.sql"))
LOCK_WAIT_SECONDS = 30.0
# More than a step of a file system's clock: most count hundredths or less, and some whole seconds.
_FINE_TICK_NS, _COARSE_TICK_NS = 20 * 10**6, 3 * 10**9
_OFFLINE: dict[str, str | bool | int | float | list[str]] = {"autoinstall_known_extensions": False}


class HistoryUnavailable(CannotEvaluate):
    """The file is locked, damaged, full, or from a newer release. It was left as it is."""


class HistoryLocked(HistoryUnavailable):
    """Another process holds the file."""


class History:
    """DuckDB lets one process write, or several read. So connections are short, and wait."""

    # Files that this process has already waited out, so that each stage does not wait again.
    _found_locked: set[Path] = set()

    def __init__(self, state: State, *, in_a_hurry: bool = False) -> None:
        self.state, self._in_a_hurry = state, in_a_hurry
        self.path = state.history

    @contextmanager
    def writing(self) -> Iterator[Connection]:
        """One transaction, which is committed unless the block raises."""
        if "?" in str(self.path):  # DuckDB would take the rest for a query, and misplace its log
            raise HistoryUnavailable(
                f'DuckDB cannot write under a path with "?", as {shown(self.path)} is. '
                "Rename that folder, or set EVAL_ASSETS_STATE."
            )
        with self._clear_errors():
            if not self.path.exists():
                self._create()
            elif _log_of(self.path).exists():
                # A writer would fold the log into the file before it learnt whose file it is.
                with closing(self._connect(read_only=True)) as connection:
                    self._version(connection)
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

    def stamp(self) -> tuple[object, ...] | None:
        """Any write from now on changes this. None while a write could get the same file times."""
        if _log_of(self.path).exists():  # asked first: a log that is gone has entered the file
            return None
        try:
            status = self.path.stat()
        except OSError:
            return None
        changed = max(status.st_mtime_ns, status.st_ctime_ns)
        tick = _FINE_TICK_NS if status.st_mtime_ns % 10**9 else _COARSE_TICK_NS
        if time.time_ns() - changed < tick:
            return None
        return self.path, status.st_ino, status.st_size, status.st_mtime_ns, status.st_ctime_ns

    def rewrite(self) -> None:
        """Replace the file with a copy that holds only its rows. Writers wait meanwhile."""
        with self._replacing(), self.reading() as connection:
            if _log_of(self.path).exists():
                raise HistoryUnavailable(f"a writer of {shown(self.path)} just died. Try again.")
            _copy(connection, self.path)

    @contextmanager
    def _replacing(self) -> Iterator[None]:
        """DuckDB's own lock cannot guard a file that is absent, or about to be another."""
        from filelock import FileLock

        with FileLock(self.state.create().root / "history.lock"):
            yield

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
        with self._replacing():
            if self.path.exists():
                return  # another run made it first
            if (log := _log_of(self.path)).exists():
                # It belongs to a file that was moved away, and must not be played into this one.
                log.rename(log.with_name(f"history.orphaned-{log.stat().st_mtime_ns}.wal"))
            with (
                _drafting(self.path) as draft,
                closing(duckdb.connect(draft, config=_OFFLINE)) as connection,
            ):
                migrate(connection)
                connection.execute("CHECKPOINT")  # closing would hide a full disk

    def _connect(self, *, read_only: bool) -> Connection:
        def attempt() -> Connection:
            inode = self.path.stat().st_ino
            connection = duckdb.connect(self.path, read_only=read_only, config=_OFFLINE)
            if self.path.stat().st_ino == inode:
                return connection
            connection.close()  # rewritten between the opening and the locking
            return attempt()

        try:
            return attempt()
        except duckdb.Error as error:
            if not _is_lock(error):
                raise
        import tenacity

        patience = min(_patience(), 3) if self._in_a_hurry else _patience()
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
            _copy(connection, self.path.with_name(f"history.schema-{version}.backup.duckdb"))
            try:
                migrate(connection)
            except (duckdb.ProgrammingError, duckdb.DataError, duckdb.IntegrityError) as error:
                raise HistoryUnavailable(
                    f"cannot upgrade {shown(self.path)} from schema {version}: "
                    f"{first_line(error)}. It was left as it is."
                ) from None

    @contextmanager
    def _clear_errors(self) -> Iterator[None]:
        try:
            yield
        except (duckdb.Error, RuntimeError) as error:
            if isinstance(error, duckdb.InterruptException) or str(error) == "Query interrupted":
                raise KeyboardInterrupt from None  # as an error, the run would carry on
            if _is_lock(error):
                if not self._in_a_hurry:
                    self._found_locked.add(self.path)
                holder = re.search(r"held in (.*?\(PID \d+\))", str(error))
                raise HistoryLocked(
                    f"{shown(self.path)} is locked by {holder[1] if holder else 'a process'}. "
                    "Close that connection."
                ) from None
            if isinstance(error, duckdb.ProgrammingError | duckdb.DataError | RuntimeError):
                raise  # the query is at fault, not the file
            raise HistoryUnavailable(
                f"cannot use {shown(self.path)}: {first_line(error)}. It was left as it is. If "
                "the disk is full, free some space. If the file is damaged, restore it from a "
                "backup, or move it away to start a new history."
            ) from None


def literal(text: object) -> str:
    """A SQL string, for the places that take no parameter. Parameters also load pandas."""
    quoted = "'" + str(text).replace("'", "''").encode(errors="replace").decode() + "'"
    return "(" + quoted.replace("\0", "' || chr(0) || '") + ")" if "\0" in quoted else quoted


def inline_table(columns: Mapping[str, str], rows: Iterable[Sequence[object]]) -> str:
    """A subquery for these rows, with the columns' types. DuckDB plans a long `VALUES` slowly."""
    listed = to_json([dict(zip(columns, row, strict=True)) for row in rows]).decode()
    shape = to_json([columns]).decode()
    return f"(SELECT unnest(from_json_strict({literal(listed)}, {literal(shape)}), max_depth := 2))"


def first_line(error: Exception) -> str:
    """An error's message, fit to go inside a sentence."""
    return str(error).partition("\n")[0].rstrip(".!")


def _patience() -> float:
    try:
        return float(os.environ.get("EVAL_ASSETS_LOCK_WAIT") or LOCK_WAIT_SECONDS)
    except ValueError:
        raise BadInput("EVAL_ASSETS_LOCK_WAIT must be a number of seconds.") from None


def _log_of(database: Path) -> Path:
    """DuckDB's write-ahead log, which exists while it writes and after a writer has died."""
    return database.with_name(f"{database.name}.wal")


@contextmanager
def _drafting(database: Path) -> Iterator[Path]:
    """A name to build a database under. It takes the real one only if the block ends well."""
    draft = database.with_name(f".{database.name}.tmp")

    def discard() -> None:
        draft.unlink(missing_ok=True)
        _log_of(draft).unlink(missing_ok=True)

    discard()  # what a killed process left
    try:
        yield draft
        flush_to_disk(draft)
        draft.replace(database)
        flush_to_disk(database.parent)
    finally:
        discard()


def _copy(connection: Connection, destination: Path) -> None:
    # DuckDB copies it: closing a handle of our own on the file would drop the lock.
    [(name,)] = connection.execute("SELECT current_database()").fetchall()
    with _drafting(destination) as draft:
        connection.execute(f"ATTACH {literal(draft)} AS duplicate (READ_WRITE)")
        connection.execute(f'COPY FROM DATABASE "{name}" TO duplicate')
        connection.execute("CHECKPOINT duplicate")
        connection.execute("DETACH duplicate")


def _is_lock(error: BaseException) -> bool:
    return "Could not set lock" in str(error) or "different configuration" in str(error)


def schema_version(connection: Connection) -> int:
    """How many migrations a file has had."""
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
