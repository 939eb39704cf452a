"""The `latest` table: for each binding, its newest result and its newest conclusive one."""

from collections import defaultdict
from collections.abc import Iterable

import duckdb
import msgspec
from msgspec.structs import replace

from eval_assets.core.results import BindingRun
from eval_assets.history.database import Connection, literal

_decoder = msgspec.json.Decoder(BindingRun)


def read_latest(connection: Connection) -> list[BindingRun]:
    rows = connection.execute("SELECT result FROM latest").fetchall()
    try:
        return [_decoder.decode(result) for (result,) in rows]
    except msgspec.DecodeError as error:
        raise duckdb.IOException(f"a row of the table `latest` is not a result: {error}") from None


def merge_latest(connection: Connection, arrivals: Iterable[BindingRun]) -> None:
    kept: dict[str, list[BindingRun]] = defaultdict(list)
    for result in read_latest(connection):
        kept[result.binding].append(result)
    for arrival in arrivals:
        kept[arrival.binding] = _with(arrival, kept[arrival.binding])
    write_latest(connection, [result for results in kept.values() for result in results])


def write_latest(connection: Connection, results: list[BindingRun]) -> None:
    everything = msgspec.json.encode(results)
    connection.execute("DELETE FROM latest")
    connection.execute(
        "INSERT INTO latest SELECT result ->> 'binding', result "
        f"FROM unnest(CAST({literal(everything.decode())} AS JSON[])) AS merged(result)"
    )


def _with(arrival: BindingRun, held: list[BindingRun]) -> list[BindingRun]:
    if arrival.file_digest:
        # A result file that arrives late does not displace a newer one.
        ordered = sorted([*held, arrival], key=lambda result: result.recency)
    else:
        # A run does, even one whose clock was set ahead.
        ordered = sorted([*held, arrival], key=lambda result: result.sequence)
    newest = ordered.pop()
    concluded = [result for result in ordered if result.concluded][-1:]
    if newest is arrival and concluded and concluded[0].sequence != newest.sequence:
        newest = replace(newest, previous=concluded[0].sequence)
    return [newest] if newest.concluded else [*concluded, newest]
