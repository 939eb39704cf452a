"""How rows enter history: written to a folder first, then loaded whole, exactly once.

A batch that history cannot take now (it is locked, or the process dies) stays in the pending
folder, and the next load takes it. One that is damaged is set aside, and holds up no other.
"""

import glob
import shutil
import uuid
import zlib
from collections.abc import Iterable, Mapping
from contextlib import suppress
from pathlib import Path

import duckdb
import msgspec

from eval_assets.core.errors import shown
from eval_assets.core.results import BindingRun
from eval_assets.history.database import (
    MIGRATIONS,
    Connection,
    History,
    HistoryUnavailable,
    first_line,
    literal,
)
from eval_assets.history.latest import latest_in, merge_latest, merged
from eval_assets.project.files import flush_to_disk, replace_file, to_json
from eval_assets.project.state import State, next_sequence

Row = msgspec.Struct | Mapping[str, object]

_encoder = msgspec.json.Encoder()
_RESULTS = "latest"  # the one file of a batch that is merged into its table, not appended
_MANIFEST = "manifest.json"


class DamagedBatch(HistoryUnavailable):
    """Results that waited on disk are no longer as they were written."""


class _Content(msgspec.Struct):
    checksum: int
    longest_line: int

    @classmethod
    def of(cls, file: Path) -> "_Content":
        checksum = longest = 0
        with file.open("rb") as opened:
            while lines := opened.readlines(1 << 20):
                checksum = zlib.crc32(b"".join(lines), checksum)
                longest = max(longest, max(map(len, lines)))
        return cls(checksum, longest)


class _Manifest(msgspec.Struct):
    """Without it, a file cut at the end of a line would load as part of a run."""

    schema: int
    tables: dict[str, _Content]


def json_lines(rows: Iterable[Row]) -> bytes:
    """One line for each row. Text that UTF-8 cannot hold gets question marks."""
    listed = list(rows)
    try:
        return _encoder.encode_lines(listed)
    except UnicodeEncodeError:
        return b"".join(to_json(row) + b"\n" for row in listed)


class Batch:
    """Rows for several tables, as one JSON Lines file each. History takes each name once."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder

    def file(self, table: str) -> Path:
        return self.folder / f"{table}.jsonl"

    def add(self, table: str, rows: Iterable[Row]) -> None:
        self.add_lines(table, json_lines(rows))

    def add_lines(self, table: str, lines: bytes) -> None:
        if lines:
            self.folder.mkdir(parents=True, exist_ok=True)
            with self.file(table).open("ab") as file:
                file.write(lines)

    def add_results(self, results: Iterable[BindingRun]) -> None:
        self.add(_RESULTS, (result.after([]) for result in results))  # which gives each an id

    def results(self) -> list[BindingRun]:
        """Of a pending batch. It has none once another process has loaded it."""
        try:
            if _RESULTS not in self._manifest().tables:
                return []
            self._check(_RESULTS)
            return msgspec.json.Decoder(BindingRun).decode_lines(self.file(_RESULTS).read_bytes())
        except _UNLOADABLE as error:
            if not self.folder.exists():
                return []
            raise DamagedBatch(
                f"{shown(self.folder)} is damaged: {first_line(error)}. The next run sets it aside."
            ) from None

    def seal(self, state: State) -> None:
        """From here on the rows are pending, and outlive this process and a power cut."""
        pending = state.pending / self.folder.name
        if not self.folder.exists() or pending.exists():
            return
        tables = {}
        for file in sorted(self.folder.glob("*.jsonl")):
            tables[file.stem] = _Content.of(file)
            flush_to_disk(file)
        replace_file(self.folder / _MANIFEST, to_json(_Manifest(len(MIGRATIONS), tables)))
        flush_to_disk(self.folder)
        state.pending.mkdir(exist_ok=True)
        self.folder.rename(pending)
        flush_to_disk(state.pending)

    def submit(self, history: History) -> None:
        """Raises `HistoryUnavailable` if it has to wait for a later load. Nothing is lost."""
        self.seal(history.state)
        load_pending(history)

    def load(self, connection: Connection) -> None:
        batch_id = literal(self.folder.name)
        if connection.execute(f"FROM batches WHERE batch_id = {batch_id}").fetchone():
            return  # loaded by a process that has not yet deleted it, or died first
        connection.execute(f"INSERT INTO batches VALUES ({batch_id})")
        for table in self._manifest().tables:
            content = self._check(table)
            if table == _RESULTS:
                merge_latest(connection, self.results())
            else:
                _append(connection, table, self.file(table), content.longest_line)

    def _manifest(self) -> _Manifest:
        manifest = msgspec.json.decode((self.folder / _MANIFEST).read_bytes(), type=_Manifest)
        if manifest.schema > len(MIGRATIONS):
            raise HistoryUnavailable(
                f"{shown(self.folder)} is from a newer release. Upgrade eval-assets."
            )
        return manifest

    def _check(self, table: str) -> _Content:
        content = _Content.of(self.file(table))
        if content != self._manifest().tables[table]:
            raise DamagedBatch(f"{self.file(table).name} does not match its checksum")
        return content


# What a batch's own files can cause, as against the history file or the disk.
_UNLOADABLE = (
    DamagedBatch,
    FileNotFoundError,
    NotADirectoryError,
    UnicodeDecodeError,
    msgspec.DecodeError,
    duckdb.DataError,
    duckdb.InvalidInputException,
)


def new_batch(state: State) -> Batch:
    """An empty batch under a name of its own."""
    return Batch(state.create().runs / f"{next_sequence()}-{uuid.uuid4().hex}")


def pending_batches(state: State) -> list[Batch]:
    """Those that wait to enter history, oldest first."""
    return [Batch(folder) for folder in sorted(state.pending.glob("[0-9]*"))]


class _Refused(Exception):
    def __init__(self, batch: Batch, reason: str) -> None:
        self.batch, self.reason = batch, reason


def load_pending(history: History) -> None:
    """Raises `DamagedBatch` if any had to be set aside, once the others are in."""
    state, problems = history.state, []
    while pending_batches(state):
        try:
            for batch in _load_all(history):
                # Renamed first, so that no reader meets half of it.
                if loaded := _move(batch, state.runs, f"loaded-{uuid.uuid4().hex}"):
                    shutil.rmtree(loaded, ignore_errors=True)
            break
        except _Refused as refused:
            name = f"{refused.batch.folder.name}-{next_sequence()}"
            if kept := _move(refused.batch, state.root / "damaged", name):
                problems.append(f"{refused.reason}. That batch is now in {shown(kept)}.")
    if problems:
        raise DamagedBatch(" ".join([*problems, "Run its evals again."]))


def _load_all(history: History) -> list[Batch]:
    with history.writing() as connection:
        batches = pending_batches(history.state)
        for batch in batches:
            try:
                batch.load(connection)
            except _UNLOADABLE as error:
                raise _Refused(batch, first_line(error)) from None
    return batches


def _move(batch: Batch, folder: Path, name: str) -> Path | None:
    """None if another process moved it first."""
    folder.mkdir(exist_ok=True)
    with suppress(FileNotFoundError):
        return batch.folder.rename(folder / name)
    return None


def waiting_results(state: State) -> list[BindingRun]:
    """The results in the pending batches."""
    return [result for batch in pending_batches(state) for result in batch.results()]


def newest_results(history: History) -> list[BindingRun]:
    """What history holds for each binding, and what still waits to enter it."""
    waiting = waiting_results(history.state)
    if not history.path.exists():
        return merged([], waiting)
    return merged(latest_in(history), waiting)


def _append(connection: Connection, table: str, file: Path, longest_line: int) -> None:
    described = connection.execute(f'DESCRIBE "{table}"').fetchall()
    columns = ", ".join(f"{literal(name)}: {literal(kind)}" for name, kind, *_ in described)
    # DuckDB allocates its buffers by this size, and reads a path as a pattern.
    buffer = max(longest_line, min(file.stat().st_size, 1 << 22)) + 1024
    connection.execute(
        f'INSERT INTO "{table}" FROM read_json({literal(glob.escape(str(file)))}, '
        f"format = 'newline_delimited', hive_partitioning = false, columns = {{{columns}}}, "
        f"maximum_object_size = {buffer})"
    )
