import pytest

from eval_assets.core.errors import CannotEvaluate
from eval_assets.evaluation.flakiness import check_flakiness, unstable_cases
from eval_assets.evaluation.hash_seeds import may_follow_hash_order
from eval_assets.evaluation.planning import may_vary
from tests.gates.conftest import KEY

PRELUDE = "import itertools, os, random, time\ncalls = itertools.count()\n"
LIVE = {"python": "own:answer", "deterministic": True}


def plugin(result):
    return (
        f"{PRELUDE}from eval_assets import GateResult, register_gate\n"
        f"@register_gate('own')\ndef own(case, response):\n    return GateResult({result})\n"
    )


def target(output):
    return f"{PRELUDE}def answer(input):\n    return {output}\n"


def flakes(run):
    if not may_vary(run.binding, run.project.components["answer"]):
        return []
    return check_flakiness(run.project, KEY, None, run.gates, run.cases, run.replies, run.graded)


@pytest.mark.parametrize(
    ("result", "size"),
    [
        ("random.random()", 1),
        ("1, str(time.time_ns())", 1),
        ("next(calls) % 2", 1),
        ("next(calls) % 2", 4),
        ("next(calls) % 3 > 0", 3),
        ("next(calls) < 2", 2),
        ("1, ', '.join({'left', 'right'})", 1),
    ],
)
def test_a_flaky_gate_is_named_with_its_cases(grade, result, size):
    [flake] = flakes(grade("own", *[{"output": "a"}] * size, code=plugin(result)))
    assert flake.gate == "own"
    assert "c0" in flake.cases


def test_two_cases_that_flip_opposite_ways_are_caught_at_a_steady_pass_rate(grade):
    code = plugin("(next(calls) // 2 + int(case.id[1])) % 2")
    run = grade("own", {"output": "a"}, {"output": "b"}, code=code)
    [flake] = flakes(run)
    assert (flake.pass_rates, flake.variance, flake.cases) == ([0.5] * 3, 0, ["c0", "c1"])


@pytest.mark.parametrize("result", ["0, 'always'", "1 / 0", "1, str(sorted({'a', 'b'}))"])
def test_a_gate_that_always_does_the_same_is_stable(grade, result):
    assert flakes(grade("own", {"output": "a"}, {}, code=plugin(result))) == []


@pytest.mark.parametrize(
    ("output", "size"),
    [
        ("str(random.random())", 1),
        ("str(next(calls))", 1),
        ("str(next(calls) % 2)", 2),
        ("str(next(calls) % 2)", 3),
        *((f"' '.join({{'{word}', 'other'}})", 1) for word in ("red", "green", "blue", "grey")),
    ],
)
def test_a_deterministic_target_is_called_again(grade, output, size):
    rows = [{"expect": {"equals": "0"}}] * size
    [flake] = flakes(grade("expectations", *rows, code=target(output), target=LIVE))
    assert flake.gate == "expectations"
    assert "c0" in flake.cases


def test_other_targets_are_not(grade):
    code, live = target("str(random.random())"), {"python": "own:answer"}
    assert flakes(grade("expectations", {"expect": {"equals": "0"}}, code=code, target=live)) == []


def test_measured_latency_is_reused(grade):
    code = target("time.sleep(random.random() / 20) or 'a'")
    run = grade({"latency_budget": {"max_ms": 0.001}}, {}, {}, code=code, target=LIVE)
    assert run.statuses == ["failed"]
    assert flakes(run) == []


def test_a_repeat_that_cannot_run_is_no_pass(grade):
    code = plugin("os._exit(0) if os.environ.get('PYTHONHASHSEED') == '1' else 1")
    with pytest.raises(CannotEvaluate, match=r'"own", on "c0".* exited with code 0'):
        flakes(grade("own", {"output": "a"}, code=code))


def test_a_target_that_stops_answering_is_no_pass(grade):
    code = target("str(1 / (os.environ['PYTHONHASHSEED'] == '0'))")
    with pytest.raises(CannotEvaluate, match="got no response"):
        flakes(grade("expectations", {"expect": {"equals": 1}}, code=code, target=LIVE))


def test_sets_are_found_through_the_projects_imports(grade):
    files = {"tags.py": "tags = ' '.join({'grey', 'other'})"}
    code = target("tags") + "from tags import tags\n"
    run = grade("expectations", {"expect": {"equals": "0"}}, code=code, target=LIVE, files=files)
    assert flakes(run)


def test_a_set_whose_order_cannot_show_needs_no_more_seeds(tmp_path):
    (tmp_path / "blind.py").write_text("import json\nfound = json in {1} and sorted(set('ab'))")
    assert not may_follow_hash_order([tmp_path / "blind.py"])


def test_unstable_cases_are_those_that_flip(grade):
    def repeat(*outputs):
        rows = [{"output": output, "expect": {"equals": "a"}} for output in outputs]
        return grade("expectations", *rows).graded

    assert unstable_cases([repeat(*"aab"), repeat(*"abc")]) == ["c1"]
