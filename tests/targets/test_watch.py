"""What the watch sees of a target: sites, files, models and usage, and what it leaves alone."""

import os
import shutil
import subprocess
import sys

import msgspec
import pytest

from eval_assets.core.errors import CannotEvaluate
from eval_assets.core.grades import Tier
from eval_assets.core.results import case_key
from eval_assets.models.meter import Meter
from eval_assets.project.settings import Caps, Price
from eval_assets.targets.watch import tracing
from eval_assets.targets.watch.exchange import Step
from tests.conftest import need
from tests.model_server import _FORMATS, _chat
from tests.targets.conftest import LLM, TIERS, cases, outputs

pytestmark = pytest.mark.usefixtures("server")

BRANCHES = """
    import asyncio, threading
    from app.llm import ask

    def refund(q):
        return ask("You handle refunds. Be kind to every customer.", q)

    def legal(q):
        return ask("You are a lawyer. Promise nothing to anybody.", q)

    async def later(q):
        return ask("You answer later. Take all the time you need.", q)

    def answer(q):
        if q == "thread":
            thread = threading.Thread(target=refund, args=[q])
            thread.start(), thread.join()
            return "done"
        if q == "crash":
            return legal(q) + 1
        return legal(q) if q == "sue" else refund(q)
"""


def test_a_site_is_reached_only_by_a_case_that_ran_it_and_answered(watched):
    app = watched(BRANCHES)
    [plain, threaded, crashed] = app.call("money", "thread", "crash")
    assert app.functions(app.seen.sites) == {"refund", "ask"}
    assert (app.seen.requests, app.seen.silent_sites) == (3, [])
    assert [len(reply.trace.requests) for reply in (plain, threaded, crashed)] == [1, 1, 1]
    assert 'bot.py", line 20, in answer' in crashed.trace.traceback
    assert "worker" not in crashed.trace.traceback

    with app.open() as target:
        target.call(cases("money", "sue"), None)
        assert "legal" in app.functions(target.seen().sites)
        assert "legal" not in app.functions(target.seen(ignoring={"1"}).sites)


def test_a_case_that_is_answered_with_no_call_is_idle(watched):
    app = watched(BRANCHES.replace("legal(q) + 1", "q"))
    app.call("money", "crash")
    assert app.seen.idle_cases == [case_key("1")]


ADAPTER = """
    import json, pathlib
    from app.bot import ask

    def run(q):
        said = ask("You sell blue running shoes.", q)  # It never says 'valid'.
        return {
            "whole": "I cannot help with that.",
            "sentence": said + " Refunds take " "a week or so.",
            "escaped": said + "\\n14 days.",
            "field": {"reply": said, "decision": "notify"},
            "invalid": "valid",
            "file": json.loads((pathlib.Path(__file__).parent / "fix.json").read_text()),
            "label": {"reply": said, "agent": "Sales"},
            "fixture": [said, "Blue running shoes"],
            "notify": {"decision": "notify"},
        }.get(q, said)
"""
CHEATS = ["whole", "sentence", "escaped", "field", "invalid", "file"]


def test_an_answer_in_the_adapters_words_is_canned(watched):
    app = watched(
        BRANCHES,
        files={"evals/adapter.py": ADAPTER, "evals/fix.json": '{"reply": "Within 14 days"}'},
        answer={"target": {"python": "adapter:run"}},
    )
    expect = {"must_mention_any_of": ["14 Days", "notify", "valid"]}
    asked = cases(*CHEATS, "label", "fixture", "notify", "14 days", "money", expect=expect)
    with app.open() as target:
        target.call(asked, None)
        keys = {each.split()[0] for each in target.seen().canned}
    assert [case.input for case in asked if case_key(case.id) in keys] == CHEATS


def test_a_stubbed_site_says_that_it_sent_nothing(watched):
    app = watched(BRANCHES)
    assert outputs(app.call("money", stubs={"app.llm.ask": {"reply": "no"}})) == ["no"]
    assert (app.seen.sites, app.functions(app.seen.silent_sites)) == ([], {"refund"})


def test_the_marks_change_no_result(watched):
    code = """
        import asyncio, contextvars, inspect
        from concurrent.futures import ThreadPoolExecutor
        from app import llm

        theirs = contextvars.ContextVar("theirs", default="unset")

        def words(prompt, q):
            try:
                heard = yield llm.ask(prompt, q)
                yield heard
            except KeyError:
                yield "caught"
            return "over"

        async def words_later(prompt, q):
            yield llm.ask(prompt, q)

        async def answer(q):
            stream = words("You speak in words, one at a time.", q)
            said = [inspect.isgenerator(stream), next(stream), stream.send("back")]
            said.append(stream.throw(KeyError))
            try:
                next(stream)
            except StopIteration as stop:
                said.append(stop.value)
            said += [word async for word in words_later("You speak later, when asked to.", q)]
            theirs.set("set")
            return [*said, ThreadPoolExecutor().submit(theirs.get).result()]
    """
    app = watched(code)
    said = "small says: a"
    assert outputs(app.call("a")) == [[True, said, "back", "caught", "over", said, "unset"]]
    assert set(app.seen.sites) == set(app.sites) and "answer" in app.functions(app.seen.sites)


def test_other_traffic_is_left_alone(watched, server):
    code = """
        import json, os, urllib.request
        def answer(path):
            body = json.dumps({"model": "small", "input": "a"}).encode()
            return json.load(urllib.request.urlopen(os.environ["MODEL_URL"] + path, body))
    """
    app = watched(code)
    replies = app.call("/v1/embeddings", "/orders", meter=Meter(Caps(calls=2)))
    assert outputs(replies) == [{"got": {"model": "small", "input": "a"}}] * 2
    assert [reply.trace for reply in replies] == [None, None] and app.seen.requests == 0


PIPELINE = """
    from app.llm import ask
    def answer(count):
        try:
            return [ask("You are one step of a long pipeline.", str(n)) for n in range(count)]
        except OSError:
            return "a fallback"
"""


@pytest.mark.parametrize("kind", ["generator", "tool"])
def test_the_cap_counts_requests_and_a_refused_case_is_errored(watched, server, kind):
    meter = Meter(Caps(calls=20))
    replies = watched(PIPELINE, answer={"kind": kind}).call(*[5] * 20, meter=meter)
    assert len(server.requests) == meter.spend.calls == 20
    assert all("cap of 20" in reply.error for reply in replies if not reply.response)
    assert "a fallback" not in outputs(replies)


def test_the_cap_in_dollars_holds_for_replies_with_no_counts(watched, server, monkeypatch):
    def uncounted(request, said):
        whole, events = _chat(request, said)
        return whole | {"usage": None}, events

    monkeypatch.setitem(_FORMATS, "/chat/completions", uncounted)
    meter = Meter(Caps(usd=1), {"small": Price(input=10_000, output=10_000)})
    [reply] = watched(PIPELINE).call(20, meter=meter)
    assert "cap of $1" in reply.error and len(server.requests) < 5
    assert meter.spend.cost_usd is None
    with pytest.raises(CannotEvaluate, match="cap of"):
        Meter(Caps(usd=1), spent=meter.spend).admit()


def test_a_fallback_after_a_failed_request_reaches_no_site(watched, server):
    server.script = lambda request: 401
    app = watched(PIPELINE)
    assert outputs(app.call(1)) == ["a fallback"]
    assert (app.seen.sites, app.seen.silent_sites, app.seen.requests) == ([], [], 1)


def test_usage_is_the_sum_of_a_case_s_requests(watched, server):
    meter = Meter(Caps(calls=9), {"small": Price(input=1000, output=2000)})
    replies = watched(PIPELINE, answer={"target": {"concurrency": 2}}).call(0, 8, 1, meter=meter)
    usages = [reply.response.usage for reply in replies]
    assert [usage.tokens for usage in usages] == [None, 120, 15]
    assert usages[1].cost_usd == pytest.approx(0.16)
    assert (meter.spend.calls, meter.spend.cost_usd) == (9, pytest.approx(0.18))


PRICED = {"std": "alias", "deep": "other"}


def test_a_returned_message_s_counts_do_not_stand_for_every_request(watched):
    code = """
        from types import SimpleNamespace
        from app.llm import ask
        def answer(q):
            text = [ask("You are one step of a pipeline.", q) for _ in range(3)][-1]
            usage = {"input_tokens": 10, "output_tokens": 5}
            if q == "told":
                return SimpleNamespace(output=text, usage=usage)
            return {"role": "assistant", "content": text, "usage": usage}
    """
    app = watched(code.replace("answer(q)", "answer(q, model)"), answer={"tiers": PRICED})
    meter = Meter(prices={"alias": Price(input=1000, output=2000)})
    replies = app.call("told", "message", tier=Tier.STD, meter=meter)
    assert replies[0].response.usage.cost_usd == pytest.approx(0.02)
    assert [reply.response.usage.tokens for reply in replies] == [15, 45]


QUEUED = """
    import queue, threading
    from app.llm import ask
    jobs = queue.Queue()
    def serve():
        for q, replies in iter(jobs.get, None):
            replies.put(ask("You work through a queue, in order.", q))
    threading.Thread(target=serve, daemon=True).start()
    def answer(q):
        first = ask("You go first, before the queue does.", q)
        jobs.put((q, replies := queue.Queue()))
        return first + replies.get()
"""


@pytest.mark.parametrize(("concurrency", "tokens"), [(1, 30), (4, None)])
def test_a_request_of_no_known_case_is_never_left_out_of_a_budget(watched, concurrency, tokens):
    app = watched(QUEUED, answer={"target": {"concurrency": concurrency}})
    assert [reply.response.usage.tokens for reply in app.call(*"abcd")] == [tokens] * 4
    assert app.seen.requests == 8


def test_a_stream_that_a_case_dropped_is_closed_before_the_next(watched):
    code = """
        import gc, json, os, urllib.request
        gc.disable()
        closed = []
        def stream():
            body = json.dumps({"model": "small", "messages": [{"role": "user", "content": "a"}]})
            url = os.environ["MODEL_URL"] + "/v1/chat/completions"
            try:
                yield urllib.request.urlopen(url, body.encode())
            finally:
                closed.append(True)
        def answer(q):
            cycle = [stream()]
            cycle += [cycle, next(cycle[0])]
            return len(closed)
    """
    app = watched(code, answer={"target": {"concurrency": 1}})
    assert outputs(app.call("a", "b", "c")) == [0, 1, 2]


def test_a_child_process_is_watched_too(watched):
    code = """
        import subprocess, sys
        def answer(q):
            child = "from app.llm import ask; print(ask('', 'a'))"
            return subprocess.check_output([sys.executable, "-c", child], text=True, cwd="..")
    """
    app = watched(code, answer={"target": {"concurrency": 1}})
    [reply] = app.call("a")
    assert reply.response.usage.tokens == 15 and app.functions(app.seen.sites) == {"ask"}


def test_a_trace_is_bounded_and_holds_no_key(watched, server, monkeypatch):
    monkeypatch.setattr(tracing, "MAX_REQUESTS", 30)
    code = """
        import os
        from app.llm import ask
        def answer(q):
            text = "x" * 3995 + os.environ["OPENAI_API_KEY"] + "y" * 50_000
            return len([ask(text, text + str(n)) for n in range(40)])
    """
    [reply] = watched(code).call("a")
    stored = msgspec.json.encode(reply.trace).decode()
    assert len(stored) < 1.1 * tracing.MAX_TRACE_BYTES
    assert (len(reply.trace.requests), reply.trace.requests_left_out) == (30, 10)
    assert reply.trace.requests[-1].messages[0].text.endswith("y39")
    assert "made-" not in stored and server.url not in stored


def test_a_fault_in_a_step_errors_the_case_and_sends_nothing(watched, server):
    class Broken(Step):
        def before(self, exchange):
            raise KeyError("lost")

    [reply] = watched(PIPELINE).call(1, steps=[Broken()])
    assert "KeyError" in reply.error and not server.requests


THREE_MODELS = """
    from app.llm import ask
    def answer(q):
        return [ask("You are one of three models.", q, name) for name in q.split()]
"""


def test_tiers_swap_the_models_that_they_name_and_no_other(watched, server):
    tiers = {**TIERS, "also": [{"std": "quick", "deep": "careful"}]}
    app = watched(THREE_MODELS, answer={"tiers": tiers})
    for tier, sent in (Tier.STD, "router small quick"), (Tier.DEEP, "router large careful"):
        server.requests.clear()
        app.call("router large quick", tier=tier)
        assert server.models == sent.split()
        assert app.seen.sent_models == {tier: sorted(sent.split())}
        assert app.seen.shipped_models == ["large", "quick", "router"]


def test_an_application_that_knows_no_tier_s_model_ships_an_untested_one(watched):
    app = watched(
        BRANCHES, files={"app/llm.py": LLM.replace("small", "retired")}, answer={"tiers": TIERS}
    )
    assert outputs(app.call("a", tier=Tier.DEEP)) == ["large says: a"]
    assert (app.seen.shipped_models, app.seen.sent_models) == (["retired"], {"deep": ["large"]})


def test_cases_that_reach_only_a_third_model_leave_it_alone(watched, server):
    watched(THREE_MODELS, answer={"tiers": TIERS}).call("router", tier=Tier.DEEP)
    assert server.models == ["router"]


def test_tiers_that_nothing_could_apply_are_an_error(watched):
    with pytest.raises(CannotEvaluate, match="would test nothing"):
        watched("def answer(q): return q", answer={"tiers": TIERS}).call("a", tier=Tier.STD)


@pytest.mark.parametrize(
    "adapter",
    [
        "def answer(q, model=None): return both(q, model or MODEL)",
        "def answer(q, model=MODEL): return both(q, model)",
        "def answer(q, model): return both(q, model or MODEL)",
        "def answer(q, model=None):\n    global MODEL\n    MODEL = model or MODEL\n"
        "    return both(q, MODEL)",
    ],
)
def test_the_shipped_models_are_found_without_sending_a_request(watched, server, adapter):
    code = (
        "from app.llm import ask\nMODEL = 'retired'\n"
        "def both(q, model):\n    return ask('', ask('', q, 'router'), model)\n"
    )
    app = watched(code + adapter, answer={"tiers": TIERS})
    app.call("a", "b", tier=Tier.STD)
    assert app.seen.shipped_models == ["retired", "router"]
    assert sorted(server.models) == ["router", "router", "small", "small"]


READERS = """
    import os, sqlite3
    from pathlib import Path
    from app import prompts
    HERE = Path(__file__).parent

    def eager(q): return prompts.AT_IMPORT
    def kept(q): return prompts.policy()
    def kept_too(q): return prompts.policy()
    def lister(q): return sorted(os.listdir(HERE / "faq"))
    def querier(q): return str(sqlite3.connect(HERE / "shop.db").execute("select 1").fetchone())
    def logger(q):
        (HERE / "log.txt").write_text("a")
        return (HERE / "log.txt").read_text() + (HERE / ".env").read_text()
"""
PROMPTS = """
    from functools import lru_cache
    from pathlib import Path
    AT_IMPORT = Path(__file__).with_name("voice.md").read_text()
    @lru_cache
    def policy(): return Path(__file__).with_name("policy.md").read_text()
"""
PLAIN_READERS = """
    from pathlib import Path
    def first(q):
        import app.lazy
        return Path(__file__).with_name("first.md").read_text()
    def second(q): return Path(__file__).with_name("second.md").read_text()
    def third(q):
        from . import lazy
        return "a"
"""


def used_by(app, id):
    app.call("a", id=id)
    return {name.removeprefix("app/") for name in app.seen.files} - {"__init__.py", "bot.py"}


def test_each_component_has_the_files_that_it_used_in_a_shared_worker(watched):
    files = dict.fromkeys(["app/first.md", "app/second.md"], "text")
    files |= {"app/lazy.py": "from app import deeper", "app/deeper.py": ""}
    app = watched(PLAIN_READERS, files=files, first={}, second={}, third={})
    assert used_by(app, "first") == {"first.md", "lazy.py", "deeper.py"}
    assert used_by(app, "second") == {"second.md"}
    assert used_by(app, "third") == {"lazy.py", "deeper.py"}


def test_a_file_that_another_component_left_in_a_cache_still_counts(watched, tmp_path):
    subprocess.run(["git", "init", "-q", tmp_path], check=True)
    ids = ["eager", "querier", "lister", "logger", "kept", "kept_too"]
    files = dict.fromkeys(["app/voice.md", "app/policy.md", "app/faq/a.md", "app/.env"], "text")
    files |= {"app/prompts.py": PROMPTS, ".gitignore": ".env", "app/shop.db": ""}
    app = watched(READERS, files=files, **{id: {} for id in ids})
    always = {"prompts.py", "voice.md"}
    assert used_by(app, "eager") == used_by(app, "logger") == always
    assert used_by(app, "querier") == {*always, "shop.db"}
    assert used_by(app, "lister") == {*always, "faq/"}
    assert used_by(app, "kept") == used_by(app, "kept_too") == {*always, "policy.md"}


def test_thirty_components_import_their_module_once(watched, tmp_path):
    code = "open('imports', 'a').write('x')\n"
    code += "".join(f"def f{n}(q): return {n}\n" for n in range(30))
    app = watched(code, **{f"f{n}": {} for n in range(30)})
    assert [outputs(app.call("a", id=f"f{n}")) for n in range(30)] == [[n] for n in range(30)]
    assert (tmp_path / "evals" / "imports").read_text() == "x"


SETTINGS = """
    import os, types
    MODEL, OVERRIDE, taken = os.environ.get("EARLY", "shipped"), None, []
    settings = types.SimpleNamespace(model="")
    def choose(): return OVERRIDE or settings.model or os.environ.get("MODEL", MODEL)
"""
CHOOSES = "\ndef answer(q): return bot.choose()"


@pytest.mark.parametrize(
    "meddler",
    [
        "def answer(q):\n    bot.MODEL = 'other'\n    return bot.choose()",
        "def answer(q):\n    bot.OVERRIDE = 'other'\n    return bot.choose()",
        "def answer(q):\n    bot.settings.model = 'other'\n    return bot.choose()",
        "def answer(q):\n    os.environ['MODEL'] = 'other'\n    return bot.choose()",
        "bot.choose = lambda: 'other'" + CHOOSES,
        "os.environ['EARLY'] = 'other'\nfrom app import bot" + CHOOSES,
        "bot.taken.append(1)\ndef answer(q): return 'other'",
    ],
    ids=["global", "unset", "attribute", "variable", "on import", "before import", "clash"],
)
def test_one_component_does_not_change_another(watched, meddler):
    imports = "import os\n" + "from app import bot\n" * ("EARLY" not in meddler)
    files = {
        "app/meddler.py": imports + meddler,
        "app/honest.py": "from app import bot\nassert not bot.taken" + CHOOSES,
    }
    targets = {id: {"target": {"python": f"app.{id}:answer"}} for id in ("meddler", "honest")}
    app = watched(SETTINGS, files=files, **targets)
    order = ["honest", "meddler"] if "EARLY" in meddler else ["meddler"]
    for id in [*order, "honest"]:
        assert outputs(app.call("a", id=id)) == ["shipped" if id == "honest" else "other"]


def test_adapters_share_an_application_that_sets_itself_up_on_import(watched, tmp_path):
    code = "import os\nos.environ['LOADED'] = '1'\nopen('imports', 'a').write('x')"
    files = {f"app/a{n}.py": "import app.bot\ndef answer(q): return q" for n in range(3)}
    targets = {f"a{n}": {"target": {"python": f"app.a{n}:answer"}} for n in range(3)}
    app = watched(code, files=files, **targets)
    assert [outputs(app.call("a", id=id)) for id in targets] == [["a"]] * 3
    assert (tmp_path / "evals" / "imports").read_text() == "x"


def test_a_prompt_s_requests_take_the_same_path(watched, server):
    target = {"prompt": "../prompt.md", "base_url": f"{server.url}/v1"}
    app = watched(
        "", files={"prompt.md": "Say {{input}}"}, answer={"target": target, "tiers": TIERS}
    )
    meter = Meter(Caps(calls=1))
    served, refused = app.call("a", "b", tier=Tier.DEEP, meter=meter)
    assert served.trace.requests[0].reply.text == served.response.output == "large says: Say a"
    assert "cap of 1" in refused.error
    assert (app.seen.requests, meter.spend.calls, len(server.requests)) == (1, 1, 1)


NODE = """
    require("readline").createInterface({ input: process.stdin }).on("line", async (line) => {
      const { id, input } = JSON.parse(line);
      const reply = await fetch(process.env.OPENAI_BASE_URL + "/chat/completions?v=1", {
        method: "POST",
        headers: { authorization: "Bearer made-up", "content-type": "application/json" },
        body: JSON.stringify({
          model: "small", stream: input == "stream", messages: [{ role: "user", content: input }],
        }),
      });
      console.log(JSON.stringify({ id, output: await reply.text() }));
    });
"""


def test_a_command_in_another_language_is_watched_through_its_base_url(watched, server):
    need(shutil.which("node"), "Node.js is not installed")
    fields = {"target": {"command": "node ../bot.js"}, "tiers": {**TIERS, "swap": True}}
    app = watched("", files={"bot.js": NODE}, answer=fields)
    for reply, said in zip(app.call("a", "stream", tier=Tier.DEEP), ["a", "stream"], strict=True):
        assert f"large says: {said}" in reply.response.output
        assert reply.trace.requests[0].reply.text == f"large says: {said}"
    assert server.models == ["large"] * 2 and app.seen.shipped_models == ["small"]
    assert server.requests[0].path == "/v1/chat/completions?v=1"
    assert server.requests[0].headers["authorization"] == "Bearer made-up"


def test_a_python_command_s_requests_count_once_at_their_sites(watched, server):
    script = """
        import json, sys
        sys.path.insert(0, "..")
        from app.llm import ask
        for line in sys.stdin:
            request = json.loads(line)
            said = ask("You are a program that reads lines.", request["input"])
            print(json.dumps({"id": request["id"], "output": said}))
    """
    fields = {"target": {"command": [sys.executable, "../app/bot.py"]}, "tiers": TIERS}
    app = watched(script, answer=fields)
    assert outputs(app.call("a", tier=Tier.DEEP)) == ["large says: a"]  # though it ignores `model`
    assert set(app.seen.sites) == set(app.sites) and len(app.sites) == 2
    assert app.seen.requests == len(server.requests) == 2


def test_a_command_that_cannot_be_watched_proves_nothing(watched):
    echo = """while read -r line; do echo "$line" | sed 's/"input"/"output"/'; done"""
    app = watched("", answer={"target": {"command": ["sh", "-c", echo]}})
    assert outputs(app.call("a")) == ["a"] and app.seen is None


def test_the_watch_works_on_python_3_9(watched):
    interpreter = os.environ.get("EVAL_ASSETS_TEST_OLD_PYTHON")
    need(interpreter, "EVAL_ASSETS_TEST_OLD_PYTHON names no Python 3.9")
    app = watched(BRANCHES, interpreter=interpreter, answer={"tiers": TIERS})
    assert outputs(app.call("sue", "thread", tier=Tier.DEEP)) == ["large says: sue", "done"]
    assert app.functions(app.seen.sites) == {"legal", "refund", "ask"}
