import os
import subprocess
import sys
from pathlib import Path

import pytest

import eval_assets
from eval_assets.core.grades import Tier
from eval_assets.models.meter import Meter
from eval_assets.project.settings import Caps
from eval_assets.targets import CannotStart
from tests.conftest import need
from tests.targets.conftest import TIERS, ask, cases, outputs


def test_model_and_context_go_only_where_they_are_wanted(opened):
    with opened("def answer(q, model, context): return [q, model, context]", tiers=TIERS) as target:
        assert ask(target, "a", tier=Tier.STD, context=["c"]) == [["a", "small", ["c"]]]
        assert ask(target, {"b": 1}, tier=Tier.DEEP) == [[{"b": 1}, "large", []]]
    with opened("def answer(context, **rest): return [context, rest]") as target:
        assert ask(target, "a", context=["c"]) == [["a", {}]]


@pytest.mark.parametrize(
    "code",
    [
        """
        import threading
        everyone = threading.Barrier(4)
        def answer(q):
            everyone.wait(20)
            return q
        """,
        """
        import asyncio
        everyone = asyncio.Barrier(4)
        async def answer(q):
            await everyone.wait()
            return q
        """,
    ],
    ids=["sync", "async"],
)
def test_calls_overlap_and_replies_keep_their_order(opened, code):
    done = []
    with opened(code, concurrency=4, timeout=20) as target:
        replies = target.call(cases(*range(12)), None, on_progress=done.append)
    assert outputs(replies) == list(range(12))
    assert sum(done) == 12


@pytest.mark.parametrize(("own", "limit"), [(2, None), (8, 2), (2, 8)])
def test_no_more_calls_overlap_than_allowed(opened, own, limit):
    code = """
        import time
        inside = []
        def answer(q):
            inside.append(q)
            time.sleep(0.01)
            company = len(inside)
            inside.remove(q)
            return company
    """
    with opened(code, concurrency=own, options={"concurrency": limit}) as target:
        assert max(ask(target, *range(12))) <= 2


def test_a_deterministic_target_gives_the_same_at_any_concurrency(opened):
    code = """
        import random, time
        def answer(q):
            random.seed(q)
            time.sleep(0.005)
            return random.random()
    """
    results = []
    for setting in ({}, {"concurrency": 1}, {"concurrency": 3}):
        with opened(code, deterministic=True, **setting) as target:
            results.append(ask(target, *range(12)))
    assert results[0] == results[1] == results[2]


def test_one_worker_serves_every_call_on_the_thread_that_imported(opened):
    code = """
        import itertools, sqlite3
        database, calls = sqlite3.connect(":memory:"), itertools.count()
        def answer(q): return database.execute("select ?", [next(calls)]).fetchone()[0]
    """
    with opened(code, deterministic=True) as target:
        assert ask(target, "a", "b") + ask(target, "c") == [0, 1, 2]


def test_the_hash_seed_is_fixed_unless_another_is_asked_for(opened, monkeypatch):
    monkeypatch.setenv("PYTHONHASHSEED", "random")
    hashes = []
    for seed in (None, 0, 1):
        with opened("def answer(q): return hash(q)", options={"hash_seed": seed}) as target:
            hashes += ask(target, "a")
    assert hashes[0] == hashes[1] != hashes[2]


def test_the_worker_leaves_no_trace(opened, tmp_path, monkeypatch):
    monkeypatch.delenv("PYTHONDONTWRITEBYTECODE", raising=False)
    code = "import os, sys\ndef answer(q): return [os.getcwd(), sys.path, list(sys.modules)]"
    with opened(code) as target:
        [[cwd, path, modules]] = ask(target, "")
    assert Path(cwd) == tmp_path / "evals"
    assert not [entry for entry in path if entry.startswith(eval_assets.__path__[0])]
    assert not {"eval_assets", "pydantic", "msgspec"} & set(modules)
    assert not list(tmp_path.rglob("__pycache__"))


def test_a_package_s_modules_do_not_hide_the_standard_library(opened):
    files = {
        "../shop/__init__.py": "",
        "../shop/queue.py": "raise ImportError('the wrong queue')",
        "../shop/bot.py": "import queue\ndef answer(q): return q",
    }
    settings = {"source": {"roots": ["../shop"]}}
    with opened(files=files, settings=settings, python="shop.bot:answer") as target:
        assert ask(target, "a") == ["a"]


RESULTS = """
    import collections, dataclasses, datetime, decimal, enum, types
    import pydantic
    from eval_assets.core.responses import Response, Usage

    class Colour(enum.Enum):
        RED = "red"
    class Lead(pydantic.BaseModel):
        colour: Colour
        day: datetime.date
    @dataclasses.dataclass
    class Scored:
        output: str
        context: list
        confidence: decimal.Decimal
    def streamed():
        yield from ["a", "b"]
    async def streamed_later():
        yield "c"
    loop = []
    loop.append(loop)
    Bag = types.SimpleNamespace

    def answer(q): return eval(q)
"""


def test_what_a_target_returns_becomes_data(opened):
    call = {"name": "search", "args": {}}
    expected = {
        "Lead(colour='red', day='2026-01-02')": {"colour": "red", "day": "2026-01-02"},
        "Scored('a', [], decimal.Decimal('.5'))": {"output": "a", "context": [], "confidence": 0.5},
        "collections.namedtuple('P', 'x')(1)": {"x": 1},
        "{1: ({'b', 'a'}, float('nan'))}": {"1": [["a", "b"], None]},
        "{'output': 'a', 'context': []}": {"output": "a", "context": []},
        f"[Bag(type='ai', content='a', additional_kwargs={{}}, id='x', tool_calls=[{call}])]": [
            {"type": "ai", "content": "a", "tool_calls": [call]}
        ],
        "streamed()": "ab",
        "streamed_later()": "c",
        "'\\u2028é\\n\\ud800'": "\u2028é\n?",
        "''": "",
        "False": False,
    }
    refused = {"None": "no output", "object()": "returned a object", "loop": "holds itself"}
    with opened(RESULTS) as target:
        assert ask(target, *expected) == list(expected.values())
        for error, cause in zip(ask(target, *refused), refused.values(), strict=True):
            assert error.startswith("!") and cause in error


def test_a_response_carries_context_and_usage_and_gets_a_price(opened):
    code = RESULTS.replace("answer(q)", "answer(q, model)")
    prices = {"prices": {"small": {"input": 1, "output": 2}}}
    batch = cases(
        "Response('a', ['c'], Usage(1000, 500))",
        "Bag(output='a', usage={'prompt_tokens': 1000, 'completion_tokens': 500})",
        "Response('a', 'c', Usage(1000, 500, cost_usd=7, latency_ms=12))",
        "'a'",
        "Response('a', None, Usage(-1, 500))",
    )
    with opened(code, tiers=TIERS, settings=prices) as target:
        ours, theirs, told, bare, wrong = target.call(batch, Tier.STD)
        [unpriced] = target.call(batch[:1], Tier.DEEP)
    assert ours.response.context == told.response.context == ["c"]
    assert ours.response.usage.cost_usd == theirs.response.usage.cost_usd == pytest.approx(0.002)
    assert (told.response.usage.cost_usd, told.response.usage.latency_ms) == (7, 12)
    assert bare.response.usage.latency_ms > 0
    assert bare.response.usage.tokens is bare.response.usage.cost_usd is None
    assert unpriced.response.usage.cost_usd is None
    assert "input_tokens" in wrong.error


def test_only_calls_that_reach_a_model_count_against_the_caps(opened):
    code, meter = "def answer(q, model=None): return q", Meter(Caps(calls=2))
    with opened(code, deterministic=True, options={"meter": meter}) as target:
        assert ask(target, 1, 2, 3) == [1, 2, 3]
    with opened(code, tiers=TIERS, options={"meter": meter}) as target:
        *served, refused = ask(target, 1, 2, 3, tier=Tier.STD)
    assert served == [1, 2] and "cap of 2 model calls" in refused
    assert meter.spend.calls == 2


def test_waiting_on_a_rate_limit_does_not_count_against_the_time_out(opened):
    code = """
        from types import SimpleNamespace
        class RateLimitError(Exception):
            response = SimpleNamespace(status_code=429, headers={"retry-after": "1.1"})
        refusals = [RateLimitError()]
        def answer(q):
            if refusals:
                raise refusals.pop()
            return q
    """
    with opened(code, timeout=1) as target:
        assert ask(target, "a") == ["a"]


@pytest.mark.parametrize(
    ("code", "target", "cause"),
    [
        ("import not_installed", {}, "No module named 'not_installed'.*app.py:1.*`interpreter`"),
        ("def answer(:", {}, "SyntaxError"),
        ("def other(q): ...", {}, "no attribute 'answer'"),
        ("answer = 3", {}, "not a function"),
        ("import sys; sys.exit('no key')", {}, r"sys.exit\('no key'\)"),
        ("import os; print('bye'); os._exit(3)", {}, "exited with code 3.*bye"),
        ("def answer(q, model): ...", {}, r"must accept \(input\)"),
        ("def answer(q): ...", {"interpreter": "../.venv/bin/python"}, "cannot run .*venv"),
    ],
)
def test_a_target_that_cannot_start_says_why(opened, code, target, cause):
    with pytest.raises(CannotStart, match=cause), opened(code, **target):
        pass


@pytest.mark.parametrize("named", [{"interpreter": "../.venv/bin/python"}, {}])
def test_an_application_keeps_its_own_environment(opened, tmp_path, named):
    """Its `pydantic` is one that ours cannot share. Of ours it gets `Response`, and no library."""
    subprocess.run([sys.executable, "-m", "venv", "--without-pip", tmp_path / ".venv"], check=True)
    [packages] = tmp_path.glob(".venv/lib/*/site-packages")
    (packages / "pydantic.py").write_text("VERSION = '1.10'")
    code = """
        import importlib.util, pydantic
        from eval_assets import Response
        def answer(q): return Response([pydantic.VERSION, importlib.util.find_spec("dagster")])
    """
    with opened(code, **named) as target:
        assert ask(target, "") == [["1.10", None]]


def test_python_3_9_with_pydantic_1(opened):
    interpreter = os.environ.get("EVAL_ASSETS_TEST_OLD_PYTHON")
    need(interpreter, "EVAL_ASSETS_TEST_OLD_PYTHON names no Python 3.9 with pydantic 1")
    code = """
        import asyncio, sys, pydantic
        turn = asyncio.Lock()
        class Versions(pydantic.BaseModel):
            python: int
            pydantic: str
        def connect(): raise OSError
        async def answer(q):
            async with turn:
                await asyncio.sleep(0.01)
            if q:
                assert await (await connect()).cursor().fetchone() is None
            return Versions(python=sys.version_info.minor, pydantic=pydantic.VERSION[0])
    """
    with opened(code, interpreter=interpreter) as target:
        replies = ask(target, 0, 0) + ask(target, 1, stubs={"app.connect": "null_database"})
    assert replies == [{"python": 9, "pydantic": "1"}] * 3
