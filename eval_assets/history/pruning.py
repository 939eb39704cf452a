"""Dropping old cases' text from history, and keeping their scores."""

from datetime import datetime

from msgspec.structs import replace

from eval_assets.core.mutants import Mutation
from eval_assets.core.results import BindingRun
from eval_assets.history.batches import load_pending
from eval_assets.history.database import Connection, History, literal
from eval_assets.history.latest import read_latest, write_latest
from eval_assets.history.rows import stored

# A check's reason and its unsupported sentences quote the case, so only these fields stay.
_KEPT = """[{"name": "VARCHAR", "status": "VARCHAR", "score": "DOUBLE"}]"""
_SCORES = f"to_json(json_transform(checks, '{_KEPT}'))"


def prune_text(history: History, before: datetime) -> int:
    """Drop the text and the traces of the runs before `before`. Gives the number of cases."""
    load_pending(history)
    if not history.path.exists():
        return 0
    old = f"SELECT sequence FROM runs WHERE ran_at < {literal(stored(before))}"
    with history.writing() as connection:
        [(pruned,)] = connection.execute(f"""
            UPDATE cases SET input = NULL, output = NULL, reason = NULL, checks = {_SCORES},
                expected = NULL, context = NULL
            WHERE sequence IN ({old})
                AND (coalesce(input, output, reason, expected::VARCHAR, context::VARCHAR)
                    IS NOT NULL OR checks != {_SCORES})
        """).fetchall()
        connection.execute(f"DELETE FROM traces WHERE sequence IN ({old})")
        _prune_latest(connection, before)
    # DuckDB leaves dropped text in the file's free blocks, and never gives the space back.
    history.rewrite()
    return int(pruned)


def _prune_latest(connection: Connection, before: datetime) -> None:
    def without_text(run: BindingRun) -> BindingRun:
        if stored(run.ran_at) >= stored(before):
            return run
        mutation = run.mutation and Mutation([replace(d, missed=[]) for d in run.mutation.damages])
        sites = [
            replace(site, mutants=[replace(mutant, cause="") for mutant in site.mutants])
            for site in run.mutated_sites
        ]
        return replace(run, mutation=mutation, mutated_sites=sites)

    write_latest(connection, [without_text(run) for run in read_latest(connection)])
