"""The first few of the moments that `benchmarks.crashes` runs in full."""

from benchmarks import crashes


def test_history_stays_whole_and_the_next_run_passes(tmp_path):
    root = crashes.write_project(tmp_path)
    fates = dict(crashes.crash(root, seed) for seed in range(5))
    assert fates["creating the state"] == "absent"
    assert fates["writing history"] in ("loaded by the next run", "already in history")
