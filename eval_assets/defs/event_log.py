"""Dagster's SQLite event log, with its connections kept open for the length of one command."""

import sqlite3
from collections.abc import Callable
from contextlib import AbstractContextManager
from functools import partial
from pathlib import Path
from typing import Any

import sqlalchemy
from dagster._core.storage.event_log import SqliteEventLogStorage

_BUSY_SECONDS = 60


class PooledEventLog(SqliteEventLogStorage):
    """The files are the same. Dagster's own opens a new engine for each of a run's 400 queries,
    so it compiles every statement again and checkpoints the file every time."""

    def __init__(self, *arguments: Any, **options: Any) -> None:
        self._engines: dict[str, sqlalchemy.Engine] = {}
        super().__init__(*arguments, **options)

    def run_connection(self, run_id: str | None = None) -> Any:
        return self._transaction(str(run_id), partial(super().run_connection, run_id))

    def index_connection(self) -> AbstractContextManager[sqlalchemy.Connection]:
        return self._transaction("index", super().index_connection)

    def _transaction(
        self, shard: str, first_use: Callable[[], AbstractContextManager[object]]
    ) -> AbstractContextManager[sqlalchemy.Connection]:
        if shard not in self._engines:
            with first_use():  # makes the tables
                url = self.conn_string_for_shard(shard)
            engine = sqlalchemy.create_engine(url, connect_args={"timeout": _BUSY_SECONDS})
            sqlalchemy.event.listen(engine, "connect", _sync_at_checkpoints)
            self._engines[shard] = engine
        return self._engines[shard].begin()

    @classmethod
    def from_config_value(cls, inst_data: Any, config_value: Any) -> "PooledEventLog":
        return cls(inst_data=inst_data, **config_value)

    def dispose(self) -> None:
        for engine in self._engines.values():
            engine.dispose()
        super().dispose()


def _sync_at_checkpoints(connection: sqlite3.Connection, _: object) -> None:
    """With a write-ahead log, a power cut then loses the last events at most. History is apart."""
    if connection.execute("PRAGMA journal_mode").fetchone() == ("wal",):
        connection.execute("PRAGMA synchronous = NORMAL")


def pooled_event_log(home: Path) -> dict[str, object]:
    """The instance setting that reads and writes a Dagster home's event log this way."""
    config = {"base_dir": str(home / "history" / "runs")}
    storage = {"module": __name__, "class": PooledEventLog.__name__, "config": config}
    return {"event_log_storage": storage}
