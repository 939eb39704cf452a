"""The `latest` table: the results that stand, for each version of each binding."""

from collections import defaultdict
from collections.abc import Iterable

import duckdb
import msgspec
from msgspec.structs import replace

from eval_assets.core.results import BindingRun
from eval_assets.history.database import Connection, History, literal

_VERSIONS_KEPT = 10
_decoder = msgspec.json.Decoder(BindingRun)
_last_read: dict[object, list[BindingRun]] = {}  # by the stamp of the file


def read_latest(connection: Connection) -> list[BindingRun]:
    """Each binding's results, in the order that they were recorded."""
    rows = connection.execute("SELECT result FROM latest ORDER BY rowid").fetchall()
    try:
        return [_decoder.decode(result) for (result,) in rows]
    except msgspec.DecodeError as error:
        raise duckdb.IOException(f"a row of the table `latest` is not a result: {error}") from None


def latest_in(history: History) -> list[BindingRun]:
    """As `read_latest`. A run asks many times, so an unchanged file is not opened again."""
    stamp = history.stamp()  # before reading, since the file may be replaced meanwhile
    if (results := _last_read.get(stamp)) is None:
        with history.reading() as connection:
            results = read_latest(connection)
        _last_read.clear()
        if stamp:
            _last_read[stamp] = results
    return list(results)


def merge_latest(connection: Connection, arrivals: Iterable[BindingRun]) -> None:
    """Results arrive in the order that they were recorded, and no clock has a say."""
    write_latest(connection, merged(read_latest(connection), arrivals))


def merged(held: Iterable[BindingRun], arrivals: Iterable[BindingRun]) -> list[BindingRun]:
    """What stands once the arrivals are in. Each binding's results are oldest first."""
    kept: dict[tuple[str, bool], list[BindingRun]] = defaultdict(list)
    for result in held:
        kept[_shelf(result)].append(result)
    for arrival in arrivals:
        kept[_shelf(arrival)] = _with(arrival, kept[_shelf(arrival)])
    return [result for results in kept.values() for result in results]


def _shelf(result: BindingRun) -> tuple[str, bool]:
    """Runs of other versions must not crowd out what `mutate --inside` stored."""
    return result.binding, bool(result.mutated_sites)


def write_latest(connection: Connection, results: list[BindingRun]) -> None:
    """Replace the table's rows."""
    everything = msgspec.json.encode(results)
    connection.execute("DELETE FROM latest")
    connection.execute(
        "INSERT INTO latest SELECT result ->> 'binding', result "
        f"FROM unnest(CAST({literal(everything.decode())} AS JSON[])) AS merged(result)"
    )


def _with(arrival: BindingRun, held: list[BindingRun]) -> list[BindingRun]:
    if arrival.id and any(arrival.id in (each.id, *each.replaces) for each in held):
        return held  # read while it waited, and again once it was loaded
    arrival = arrival.after(each for each in held if each.fingerprint == arrival.fingerprint)
    before = [each.sequence for each in held if each.concluded]
    if before and before[-1] != arrival.sequence:
        arrival = replace(arrival, previous=before[-1])
    standing = [*(each for each in held if each.identity not in arrival.replaces), arrival]
    # Forgetting a pass only costs a run. A failure is kept for as long as its version may return.
    old, recent = standing[:-_VERSIONS_KEPT], standing[-_VERSIONS_KEPT:]
    return [*(replace(each, mutation=None) for each in old if each.failed), *recent]
