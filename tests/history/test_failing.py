from msgspec.structs import replace

from eval_assets.history.batches import newest_results
from eval_assets.history.database import History
from eval_assets.history.failing import failing_cases, failures_by_component
from eval_assets.project.folder import load_project
from tests.history.making import run_batch


def test_each_component_gets_its_own_failing_cases_from_one_pass(make_project):
    history = History(load_project(make_project()).state)
    for key in "a/correctness", "a/safety", "b/correctness":
        run_batch(history.state, text=key, key=key).submit(history)
    runs = [replace(run, component_id=run.binding[0]) for run in newest_results(history)]
    with history.reading() as connection:
        found = failures_by_component(connection, runs, 50)
        assert found == {
            "a": failing_cases(connection, runs[:2]),
            "b": failing_cases(connection, runs[2:]),
        }
    assert (found["a"].total, found["b"].total) == (2, 1)
