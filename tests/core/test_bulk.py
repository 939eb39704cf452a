import gc

from eval_assets.core.bulk import collecting_seldom


def test_sensor_ticks_that_overlap_leave_the_collector_as_they_found_it():
    before = gc.get_threshold()
    first, second = collecting_seldom(), collecting_seldom()
    first.__enter__()
    second.__enter__()
    first.__exit__(None, None, None)
    second.__exit__(None, None, None)
    assert gc.get_threshold() == before
