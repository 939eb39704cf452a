import gc

from eval_assets.core.bulk import collecting_seldom, spare_from_collecting


def test_sensor_ticks_that_overlap_leave_the_collector_as_they_found_it():
    before = gc.get_threshold()
    first, second = collecting_seldom(), collecting_seldom()
    first.__enter__()
    second.__enter__()
    first.__exit__(None, None, None)
    second.__exit__(None, None, None)
    assert gc.get_threshold() == before


def test_sparing_empties_the_young_generations_and_thaws_nothing_that_the_host_froze():
    young = []
    spare_from_collecting()
    assert gc.get_freeze_count() == 0 and any(each is young for each in gc.get_objects(2))
    gc.freeze()
    try:
        spare_from_collecting()
        assert gc.get_freeze_count() > 0
    finally:
        gc.unfreeze()
