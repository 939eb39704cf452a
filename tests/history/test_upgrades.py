import subprocess
import sys

import duckdb
import pytest

from eval_assets.history import database
from eval_assets.history.batches import newest_results
from eval_assets.history.database import MIGRATIONS, History, HistoryUnavailable
from eval_assets.history.failing import failing_cases
from eval_assets.project.state import State
from tests.history.making import contents, contents_of, run_batch, write_version

CURRENT = len(MIGRATIONS)


@pytest.fixture
def history(tmp_path):
    return History(State(tmp_path))


@pytest.mark.parametrize("version", range(1, CURRENT + 1))
def test_each_version_opens_whole_after_a_backup(history, tmp_path, version):
    write_version(history.path, version)
    before = contents_of(history.path)
    assert all(before.values()), "give each new table a row in ROWS_OF_VERSION"

    with history.reading() as connection:
        after = contents(connection)
        failures = failing_cases(connection, newest_results(history))

    assert len(after.pop("migrations")) == CURRENT
    for table in before.keys() - {"migrations"}:
        for old, new in zip(before[table], after[table], strict=True):
            assert old.items() <= new.items()
    assert [case.input for case in failures.cases] == ["Why?"]
    backups = [contents_of(file) for file in tmp_path.glob("*.backup.duckdb")]
    assert backups == ([before] if version < CURRENT else [])
    run_batch(history.state).submit(history)
    assert len(contents_of(history.path)["runs"]) == 2


def test_a_failed_migration_changes_nothing(history, tmp_path, monkeypatch):
    write_version(history.path, 1)
    before = contents_of(history.path)
    broken = tmp_path / "broken.sql"
    broken.write_text("DROP TABLE evals; DELETE FROM cases; SELECT nothing FROM runs;")
    monkeypatch.setattr(database, "MIGRATIONS", [*MIGRATIONS, broken])

    with pytest.raises(HistoryUnavailable, match=r"cannot upgrade .* from schema 1"):
        newest_results(history)
    assert contents_of(history.path) == before


@pytest.mark.parametrize("ending", ["connection.close()", "os._exit(0)"])
def test_a_newer_history_is_refused_untouched(history, tmp_path, ending):
    """A newer release that was killed leaves a log, which must not be played into the file."""
    write_version(history.path, CURRENT)
    script = (
        "import duckdb, os, sys; connection = duckdb.connect(sys.argv[1]); "
        f"connection.execute('INSERT INTO migrations VALUES ({CURRENT + 1})'); {ending}"
    )
    subprocess.run([sys.executable, "-c", script, history.path], check=True)

    def files():
        return {file.name: file.read_bytes() for file in tmp_path.glob("history.duckdb*")}

    before = files()
    with pytest.raises(HistoryUnavailable, match="newer release"):
        newest_results(history)
    with pytest.raises(HistoryUnavailable, match="newer release"):
        run_batch(history.state).submit(history)
    assert files() == before
    assert len(list(history.state.pending.iterdir())) == 1


def test_the_log_of_a_history_that_was_moved_away_stays_out_of_the_new_one(history, tmp_path):
    write_version(history.path, CURRENT)
    with duckdb.connect(history.path) as connection:
        connection.execute("PRAGMA disable_checkpoint_on_shutdown")
        connection.execute("INSERT INTO runs (run_id) VALUES ('old')")
    history.path.rename(tmp_path / "moved.duckdb")

    run_batch(history.state).submit(history)
    assert len(contents_of(history.path)["runs"]) == 1
    assert len(list(tmp_path.glob("history.orphaned-*.wal"))) == 1
