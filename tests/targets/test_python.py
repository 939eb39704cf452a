from tests.targets.conftest import cases, outputs


def test_first(opened):
    with opened("def answer(q): return q.upper()") as target:
        assert outputs(target.call(cases("a", "b"), None)) == ["A", "B"]
