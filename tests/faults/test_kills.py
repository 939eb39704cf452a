"""The first few of the moments that `benchmarks.crashes` runs in full."""

from filelock import FileLock

from benchmarks import crashes
from tests.faults.running import PATIENCE, background_run, small_project, wait_until
from tests.faults.test_interrupts import STAGES, STUCK


def test_history_stays_whole_and_the_next_run_passes(tmp_path):
    root = crashes.write_project(tmp_path)
    fates = dict(crashes.crash(root, seed) for seed in range(5))
    assert fates["creating the state"] == "absent"
    assert fates["writing history"] in ("loaded by the next run", "already in history")


def test_a_stuck_target_does_not_outlive_a_killed_run(make_project):
    root = small_project(make_project, files={"app.py": STUCK}, **STAGES["a target"])
    with background_run(root) as run:
        wait_until((root / "stuck").exists, run)
        run.kill()
    # The kernel frees the lock when the target's process ends.
    with FileLock(root / "alive.lock", timeout=PATIENCE) as lock:
        assert lock.is_locked
