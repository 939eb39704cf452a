import multiprocessing
import os
import random
import resource
import shutil
import signal
import threading
import time
from datetime import timedelta

import pytest

from eval_assets.history import latest
from eval_assets.history.batches import DamagedBatch, load_pending, new_batch, newest_results
from eval_assets.history.database import History, HistoryUnavailable, literal
from eval_assets.history.pruning import prune_text
from eval_assets.project.state import State
from tests.faults.running import notebook
from tests.history.making import NOW, contents, contents_of, run_batch


@pytest.fixture
def history(tmp_path):
    return History(State(tmp_path / "it's [a]=1 *"))


def sealed(history, **options):
    batch = run_batch(history.state, **options)
    batch.seal(history.state)
    return history.state.pending / batch.folder.name


def test_a_batch_whose_loader_died_before_deleting_it_enters_once(history, tmp_path):
    folder = sealed(history)
    shutil.copytree(folder, tmp_path / "copy")
    load_pending(history)
    shutil.copytree(tmp_path / "copy", folder)
    load_pending(history)
    assert len(contents_of(history.path)["cases"]) == 3
    assert not folder.exists()


@pytest.mark.parametrize("pause", [0, 0.03])
def test_each_write_is_seen_by_a_process_that_has_read_before(history, pause):
    for count in range(1, 4):
        run_batch(history.state, key=f"answer/{count}").submit(history)
        time.sleep(pause)
        assert len(newest_results(history)) == len(newest_results(history)) == count


def test_a_file_that_is_replaced_while_it_is_read_is_read_again(history, tmp_path, monkeypatch):
    run_batch(history.state).submit(history)
    older = shutil.copy(history.path, tmp_path / "older")
    run_batch(history.state, key="answer/other").submit(history)
    newer = shutil.move(history.path, tmp_path / "newer")
    shutil.move(older, history.path)

    def read_and_replace(connection):
        monkeypatch.undo()
        shutil.move(newer, history.path)
        time.sleep(0.03)
        return latest.read_latest(connection)

    monkeypatch.setattr(latest, "read_latest", read_and_replace)
    assert [len(newest_results(history)) for _ in range(2)] == [1, 2]


def test_a_file_has_no_stamp_while_its_next_write_could_get_the_same_one(history):
    run_batch(history.state).submit(history)
    time.sleep(0.03)
    assert history.stamp()
    with history.writing() as connection:
        connection.execute("DELETE FROM latest; COMMIT; BEGIN")
        assert history.stamp() is None  # the write is only in the log so far
    whole_second = int(time.time())
    os.utime(history.path, (whole_second, whole_second))
    time.sleep(0.03)
    assert history.stamp() is None


DAMAGE = {
    "cut at the end of a line": lambda file: file.write_text(file.read_text().splitlines(True)[0]),
    "a verdict flipped": lambda file: file.write_text(file.read_text().replace("failed", "passed")),
    "a table gone": lambda file: file.unlink(),
    "no manifest": lambda file: file.with_name("manifest.json").unlink(),
    "a broken manifest": lambda file: file.with_name("manifest.json").write_bytes(b'{"\xff'),
    "broken results": lambda file: file.with_name("latest.jsonl").write_text("{"),
}


@pytest.mark.parametrize("damage", DAMAGE)
def test_a_damaged_batch_is_set_aside_and_the_others_load(history, damage):
    _, damaged, _ = [sealed(history) for _ in range(3)]
    DAMAGE[damage](damaged / "cases.jsonl")
    with pytest.raises(DamagedBatch, match=damaged.name):
        load_pending(history)
    tables = contents_of(history.path)
    assert (len(tables["runs"]), len(tables["cases"])) == (2, 6)
    assert len(list(history.state.root.glob("damaged/*/runs.jsonl"))) == 1
    load_pending(history)


def test_rows_that_history_cannot_hold_block_no_others(history):
    batch = new_batch(history.state)
    batch.add("runs", [{"sequence": 10**30}])
    batch.seal(history.state)
    with pytest.raises(DamagedBatch):
        run_batch(history.state).submit(history)
    assert len(contents_of(history.path)["runs"]) == 1


@pytest.mark.parametrize("existing", [False, True])
def test_on_a_full_disk_a_batch_waits_and_history_keeps_what_it_had(history, existing):
    if existing:
        run_batch(history.state).submit(history)
    sealed(history)
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (300, limits[1]))
    try:
        with pytest.raises(HistoryUnavailable, match="If the disk is full"):
            load_pending(history)
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)
    assert history.path.exists() == existing
    load_pending(history)
    assert len(contents_of(history.path)["cases"]) == (6 if existing else 3)


def test_a_write_waits_for_a_notebook_that_closes(history):
    run_batch(history.state).submit(history)
    with notebook(history.path) as holder:
        threading.Timer(0.3, holder.stdin.close).start()
        run_batch(history.state).submit(history)
    assert len(contents_of(history.path)["runs"]) == 2


def test_a_path_that_duckdb_would_misread_is_refused(tmp_path):
    history = History(State(tmp_path / "why?"))
    with pytest.raises(HistoryUnavailable, match="EVAL_ASSETS_STATE"):
        run_batch(history.state).submit(history)
    assert [path.name for path in tmp_path.iterdir()] == ["why?"]


def test_any_text_is_a_literal(history):
    text = "\0'; DROP TABLE runs; --\\\0"
    with history.reading() as connection:
        row = connection.execute(f"SELECT {literal(text)}, {literal(chr(0xD800))}").fetchone()
    assert row == (text, "?")


def test_ctrl_c_in_a_query_is_not_an_error_to_survive(history):
    handler = signal.signal(signal.SIGINT, signal.default_int_handler)
    try:
        with pytest.raises(KeyboardInterrupt), history.writing() as connection:
            connection.execute("INSERT INTO batches VALUES ('half')")
            threading.Timer(0.2, os.kill, (os.getpid(), signal.SIGINT)).start()
            connection.execute("SELECT max(hash(range)) FROM range(1_000_000_000)").fetchall()
    finally:
        signal.signal(signal.SIGINT, handler)
    assert contents_of(history.path)["batches"] == []


def test_damage_anywhere_in_the_file_gives_the_true_rows_or_a_clear_error(history):
    run_batch(history.state).submit(history)
    sound, rows = history.path.read_bytes(), contents_of(history.path)
    chance, refusals = random.Random(0), 0
    for at in [0, 4100, 8200, *(chance.randrange(len(sound)) for _ in range(8))]:
        for damaged in (sound[:at], sound[:at] + chance.randbytes(64) + sound[at + 64 :]):
            history.path.write_bytes(damaged)
            try:
                with history.reading() as connection:
                    assert contents(connection) == rows
            except HistoryUnavailable:
                refusals += 1
            assert history.path.read_bytes() == damaged
    assert refusals


def test_pruning_leaves_no_trace_of_old_text_and_every_score(history):
    old = NOW - timedelta(days=400)
    run_batch(history.state, old, "a private matter", "retired/safety").submit(history)
    run_batch(history.state, NOW, "still wanted").submit(history)
    before = contents_of(history.path)

    assert prune_text(history, NOW - timedelta(days=365)) == 3
    after = contents_of(history.path)
    assert "private" not in str(after)
    assert b"private" not in history.path.read_bytes()
    assert after["evals"] == before["evals"]
    assert [case for case in after["cases"] if case["input"]] == before["cases"][3:]
    scores = [(c["status"], c["checks"][0]["score"]) for c in after["cases"] if not c["input"]]
    assert scores == [("passed", 0.5), ("passed", 0.5), ("failed", 0.5)]
    assert [run.mutation.total for run in newest_results(history)] == [2, 2]
    assert prune_text(history, NOW - timedelta(days=365)) == 0


def _write_runs(history):
    for _ in range(8):
        run_batch(history.state).submit(history)


def _read_without_a_pause(history, stop):
    while not stop.is_set():
        with history.reading() as connection:
            query = "SELECT (SELECT count(*) FROM cases) - 3 * count(*) FROM runs"
            assert connection.execute(query).fetchall() == [(0,)]


def test_writers_lose_nothing_beside_pruning_and_a_reader_that_never_rests(history):
    spawn = multiprocessing.get_context("spawn")
    stop = spawn.Event()
    reader = spawn.Process(target=_read_without_a_pause, args=(history, stop))
    writers = [spawn.Process(target=_write_runs, args=(history,)) for _ in range(2)]
    for process in [reader, *writers]:
        process.start()
    try:
        while any(writer.is_alive() for writer in writers):
            prune_text(history, NOW + timedelta(days=1))
            writers[0].join(0.2)
    finally:
        stop.set()
        reader.join()
    assert [process.exitcode for process in [reader, *writers]] == [0, 0, 0]
    assert len(contents_of(history.path)["runs"]) == 16
