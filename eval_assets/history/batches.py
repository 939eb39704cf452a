"""How rows enter history: written to a folder first, then loaded whole, exactly once.

A batch that history cannot take now (it is locked, or the process dies) stays in the pending
folder, and the next load takes it.
"""

import glob
import shutil
import time
import uuid
from collections.abc import Iterable, Mapping
from pathlib import Path

import msgspec

from eval_assets.history.database import Connection, History, literal
from eval_assets.history.latest import merge_latest, read_latest
from eval_assets.project.state import State
from eval_assets.records.results import BindingRun

_encoder = msgspec.json.Encoder()
_RESULTS = "latest"  # the one file of a batch that is merged into its table, not appended
_LARGEST_ROW_BYTES = 256 * 1024 * 1024


def next_sequence() -> int:
    return time.time_ns() // 1000


class Batch:
    """Rows for several tables, as one JSON Lines file each."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder

    def add(self, table: str, rows: Iterable[msgspec.Struct | Mapping[str, object]]) -> None:
        if lines := _encoder.encode_lines(rows):
            self.folder.mkdir(parents=True, exist_ok=True)
            with (self.folder / f"{table}.jsonl").open("ab") as file:
                file.write(lines)

    def add_results(self, results: Iterable[BindingRun]) -> None:
        self.add(_RESULTS, results)

    def results(self) -> list[BindingRun]:
        try:
            lines = (self.folder / f"{_RESULTS}.jsonl").read_bytes()
        except FileNotFoundError:
            return []
        return msgspec.json.Decoder(BindingRun).decode_lines(lines)

    def submit(self, history: History) -> None:
        """Raises `HistoryUnavailable` if it has to wait for a later load. Nothing is lost."""
        if self.folder.exists():
            history.state.pending.mkdir(parents=True, exist_ok=True)
            self.folder.rename(history.state.pending / f"{next_sequence()}-{uuid.uuid4().hex}")
        load_pending(history)


def new_batch(state: State) -> Batch:
    return Batch(state.create().runs / f"batch-{uuid.uuid4().hex}")


def pending_batches(state: State) -> list[Batch]:
    return [Batch(folder) for folder in sorted(state.pending.glob("[0-9]*"))]


def load_pending(history: History) -> None:
    if not pending_batches(history.state):
        return
    with history.writing() as connection:
        batches = pending_batches(history.state)
        for batch in batches:
            _load(connection, batch)
    for batch in batches:
        shutil.rmtree(batch.folder, ignore_errors=True)


def newest_results(history: History) -> list[BindingRun]:
    """What history holds for each binding, and what still waits to enter it."""
    waiting = [result for batch in pending_batches(history.state) for result in batch.results()]
    if not history.path.exists():
        return waiting
    with history.reading() as connection:
        return [*read_latest(connection), *waiting]


def _load(connection: Connection, batch: Batch) -> None:
    batch_id = literal(batch.folder.name)
    if connection.execute(f"FROM batches WHERE batch_id = {batch_id}").fetchone():
        return  # loaded by a process that has not yet deleted it, or died first
    connection.execute(f"INSERT INTO batches VALUES ({batch_id})")
    for file in sorted(batch.folder.glob("*.jsonl")):
        if file.stem == _RESULTS:
            merge_latest(connection, batch.results())
        else:
            _append(connection, file)


def _append(connection: Connection, file: Path) -> None:
    table = file.stem
    described = connection.execute(f'DESCRIBE "{table}"').fetchall()
    columns = ", ".join(f"{literal(name)}: {literal(kind)}" for name, kind, *_ in described)
    # DuckDB allocates its buffer by this size, and reads a path as a pattern.
    largest_row = min(file.stat().st_size + 1024, _LARGEST_ROW_BYTES)
    connection.execute(
        f'INSERT INTO "{table}" FROM read_json({literal(glob.escape(str(file)))}, '
        f"format = 'newline_delimited', hive_partitioning = false, columns = {{{columns}}}, "
        f"maximum_object_size = {largest_row})"
    )
