import pytest

MODULE = """
import dataclasses, decimal, os, sys, time

@dataclasses.dataclass
class Row:
    confidence: float
    outcome: object

def plain():
    print("noise")
    yield {"confidence": decimal.Decimal("0.8"), "outcome": True}
    yield {"confidence": 0.8, "outcome": float("nan")}

async def later():
    return [Row(0.8, "yes"), Row(0.8, None)]

def table():
    import pandas
    return pandas.DataFrame({"confidence": [0.8, 0.8], "outcome": [1, None]})

def breaks_midway():
    yield {"confidence": 0.8, "outcome": 1}
    raise OSError("cannot reach " + os.environ["APP_TOKEN"])

def exits():
    sys.exit(0)

def hangs():
    time.sleep(600)

def tuples():
    return [(0.8, 1)]

def empty():
    return []
"""


@pytest.fixture
def call(check, tmp_path):
    (tmp_path / "outcomes.py").write_text(MODULE)
    return lambda name, **more: check(source={"python": f"outcomes:{name}", **more}).sources[0]


@pytest.mark.parametrize("name", ["plain", "later", "table"])
def test_rows_from_a_function(call, name, capfd):
    source = call(name)
    assert (source.n, source.pending, source.ece) == (1, 1, pytest.approx(0.2))
    assert capfd.readouterr().out == ""


@pytest.mark.parametrize(
    ("name", "message"),
    [
        ("breaks_midway", "OSError: cannot reach [redacted]"),
        ("exits", "called sys.exit(0)"),
        ("tuples", "must be a dict"),
        ("empty", "no rows"),
        ("absent", "has no attribute"),
    ],
)
def test_a_broken_function_is_an_error(call, name, message, monkeypatch):
    monkeypatch.setenv("APP_TOKEN", "made-up-token")
    assert message in call(name).error


def test_a_function_that_hangs_is_stopped(call):
    assert "time-out of 0.3 s" in call("hangs", timeout=0.3).error
