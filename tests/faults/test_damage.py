"""Full disks and damaged state: a clear error, nothing destroyed, and a way on."""

import resource
import shutil
from functools import partial
from pathlib import Path

import pytest

from tests.conftest import cli
from tests.faults.running import CASES, background_run, counts, finished, said, small_project


@pytest.fixture(scope="module")
def _first_state():
    return []


@pytest.fixture
def root(make_project, _first_state, tmp_path_factory):
    """A project that has run once."""
    root = small_project(make_project)
    if not _first_state:
        assert cli("run", "--project", root).code == 0
        _first_state.append(shutil.copytree(root / ".state", tmp_path_factory.mktemp("s") / "s"))
    shutil.copytree(_first_state[0], root / ".state", dirs_exist_ok=True)
    return root


def run(root):
    done = cli("run", "--json", "--project", root)
    assert "Traceback" not in done.err
    return done


def test_a_full_disk(make_project, root):
    """The smaller limit stops Dagster's own files, and the larger one the run's."""
    small_project(make_project, cases=[{**CASES[0], "input": "word " * 1_000_000}])
    for size, cause in [(8_000, "disk is full"), (4_000_000, "File too large")]:
        limit = partial(resource.setrlimit, resource.RLIMIT_FSIZE, (size, size))
        with background_run(root, preexec_fn=limit) as process:
            full = finished(process)
        assert full.code == 2, full
        assert "Traceback" not in full.err
        assert cause in full.out

    assert run(root).code == 0
    assert counts(root, "evals WHERE status = 'passed'", "cases") == [2, 11]


def test_a_damaged_history_is_named_and_left_as_it_is(root):
    history = root / ".state" / "history.duckdb"
    history.write_bytes(damaged := history.read_bytes()[:20_000])

    done = run(root)
    assert done.code == 2
    assert "history.duckdb" in said(done)
    assert Path(done.json["report"]).exists()
    assert history.read_bytes() == damaged

    history.rename(root / "kept.duckdb")
    assert run(root).code == 0
    assert counts(root, "runs") == [2]


def test_a_damaged_batch_and_a_damaged_check_are_errors_once(root):
    state = root / ".state"
    (state / "pending" / "1-old").mkdir()
    (state / "pending" / "1-old" / "latest.jsonl").write_text('{"binding": "ans')
    for check in ("source", "files", "feedback", "spend"):
        (state / "checks" / f"{check}.json").write_bytes(b"\0\xff")

    done = run(root)
    assert done.code == 2
    assert "damaged/1-old" in said(done)
    assert "spend.json: this file is damaged" in said(done)
    assert counts(root, "runs") == [2]

    (state / "checks" / "spend.json").unlink()
    assert run(root).code == 0


def test_a_damaged_dagster_home_is_named(root):
    for database in (root / ".state" / "dagster").rglob("*.db"):
        database.write_bytes(b"not a database" * 100)
    done = run(root)
    assert done.code == 2
    assert ".state/dagster" in done.json["error"]

    shutil.rmtree(root / ".state" / "dagster")
    assert run(root).code == 0
    assert counts(root, "runs") == [2]
