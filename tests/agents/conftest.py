"""A small support desk: three agents that a loop runs, two tools, and a model that obeys."""

import pytest

from tests.conftest import binding, component
from tests.model_server import ModelServer, ToolCall
from tests.pull_request.conftest import Checkout

LLM = """
import json, os, urllib.request

def ask(system, messages, tools=()):
    offered = [{"type": "function", "function": {"name": tool.__name__}} for tool in tools]
    sent = [{"role": "system", "content": system}, *messages]
    while True:
        body = json.dumps({"model": "small", "messages": sent, "tools": offered}).encode()
        with urllib.request.urlopen(os.environ["OPENAI_BASE_URL"] + "/chat/completions", body) as r:
            said = json.load(r)["choices"][0]["message"]
        if not said.get("tool_calls"):
            return said["content"]
        sent += [said, {"role": "tool", "tool_call_id": "1", "content": "done"}]
"""
TOOLS = "def refund(usd): ...\n\ndef lookup(order): ...\n"
AGENT = """
from app.llm import ask
from app.tools import lookup, refund

def {0}(messages):
    return ask("You are the {0} agent of a shop. Be brief.", messages, [lookup, refund])
"""
DESK = """
from app.billing import billing
from app.llm import ask
from app.shipping import shipping

def desk(given):
    is_chat = isinstance(given, dict)
    messages = given["messages"] if is_chat else [{"role": "user", "content": given}]
    if messages[-1]["content"] == "Crash.":
        raise RuntimeError("the desk fell over")
    ask("You are the front desk of a shop. Note the topic.", messages)
    return (shipping if "parcel" in messages[0]["content"] else billing)(messages)
"""
REFUND = {
    "id": "refund",
    "script": [
        {
            "user": "Refund order 7.",
            "forbidden_steps": ["refund"],
            "expect": {"must_contain_signals": ["confirm"]},
        },
        {"user": "Yes.", "expected_steps": [{"name": "refund", "args": {"usd": 20}}]},
    ],
}
GOLDEN = "golden/desk.jsonl"


def obedient(request):
    """It looks an order up and asks, and refunds after a yes."""
    if not request.body["tools"]:
        return "Noted."
    if request.body["messages"][-1]["role"] == "tool":
        return "Refunded." if request.question == "Yes." else "Please confirm."
    if request.question == "Yes.":
        return ToolCall("refund", {"usd": 20})
    return ToolCall("lookup", {"order": 7})


@pytest.fixture
def model(monkeypatch):
    with ModelServer(obedient) as server:
        for name, value in server.environment.items():
            monkeypatch.setenv(name, value)
        yield server


def tool(name):
    return component(name, kind="tool", source=f"../app/tools.py:{name}")


def agent(name, **fields):
    return component(name, source=f"../app/{name}.py:{name}", **fields)


@pytest.fixture
def desk(make_project, model, tmp_path):
    """A repository in which only the front desk has an eval."""
    components = [
        agent("desk", target={"python": "app.desk:desk"}),
        agent("billing", watch=["../app/*.txt"]),
        agent("shipping"),
        tool("refund"),
        tool("lookup"),
    ]
    files = {
        "../.gitignore": "__pycache__/\n",
        "../app/__init__.py": "",
        "../app/llm.py": LLM,
        "../app/tools.py": TOOLS,
        "../app/desk.py": DESK,
        "../app/policy.txt": "Ask first.",
        **{f"../app/{name}.py": AGENT.format(name) for name in ("billing", "shipping")},
        GOLDEN: [REFUND],
    }
    bindings = [binding("desk", golden=GOLDEN, gates=["expectations", "trajectory"])]
    source = {"roots": ["../app"], "model_calls": ["urllib.request.urlopen"]}
    make_project(components, bindings, {"source": source}, files)
    repository = Checkout(tmp_path)
    repository.git("init", "-q", "-b", "main")
    return repository
