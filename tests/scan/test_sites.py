import ast

import pytest

from eval_assets.scan import new_or_edited
from tests.scan.conftest import written

CLIENT = """
from openai import OpenAI
client = OpenAI()

def ask(prompt, system="You are a helpful and honest assistant."):
    messages = [{"role": "system", "content": system}]
    messages.append({"role": "user", "content": prompt})
    return client.chat.completions.create(model="small", messages=messages)
"""
FEATURE = """
import logging
from llm import ask
from wording import TONE

def summarize(text):
    logging.info("about to summarize a text for someone")
    request = f"Summarize this: {text}" + TONE
    reply = ask(request)
    return reply.choices[0]
"""
APP = {
    "llm.py": CLIENT,
    "feature.py": FEATURE,
    "wording.py": "TONE = 'Briefly.'\nOTHER = 1\n",
    "main.py": "from feature import summarize\ndef route(text):\n    return summarize(text)\n",
    "test_it.py": "from llm import ask\ndef test(): ask('hi')\n",
}
AGENTS = """
from agents import Agent, Runner, function_tool, handoff

@function_tool
def refund(order): ...

billing = Agent[dict](name="Billing", instructions="Settle what is owed today.", tools=[refund])
triage = Agent(name="Triage", instructions="Route it.", handoffs=[handoff(agent=billing)])
billing.handoffs.append(triage)
served = Agent(name="Served", instructions="Wait.")

async def chat(text):
    return await Runner.run(triage, text)
"""


def test_a_call_to_a_wrapper_is_a_site_and_a_call_to_a_feature_is_not(scanned):
    sites = scanned(APP).sites
    assert [(s.id, s.kind, s.in_wrapper, s.has_prompt, s.lazy) for s in sites] == [
        ("summarize:ask", "wrapper", False, True, False),
        ("ask:create", "call", True, False, False),
    ]
    assert written(sites[0]) == "ask(request)"


def test_moves_comments_and_layout_change_neither_id_nor_digest(scanned):
    moved = {name: text for name, text in APP.items() if name != "feature.py"}
    moved["deep/other.py"] = "# note\n\n" + ast.unparse(ast.parse(FEATURE))
    before, after = scanned(APP).sites, scanned(moved).sites
    assert {(s.id, s.digest) for s in before} == {(s.id, s.digest) for s in after}
    assert new_or_edited(before, after) == []


@pytest.mark.parametrize(
    ("file", "old", "new", "edited"),
    [
        ("feature.py", "Summarize this", "Shorten this", ["summarize:ask"]),
        ("wording.py", "Briefly", "At length", ["summarize:ask"]),
        ("llm.py", "small", "large", ["ask:create"]),
        ("llm.py", '"user"', '"assistant"', ["ask:create"]),
        ("llm.py", "honest", "sly", ["ask:create"]),
        ("wording.py", "OTHER = 1", "OTHER = 2", []),
        ("feature.py", "about to", "going to", []),
        ("feature.py", "choices[0]", "choices[-1]", []),
    ],
)
def test_a_site_is_edited_when_its_request_is(scanned, file, old, new, edited):
    after = scanned(APP | {file: APP[file].replace(old, new)})
    assert [site.id for site in new_or_edited(scanned(APP).sites, after.sites)] == edited


def test_a_copy_is_new_and_has_an_id_of_its_own(scanned):
    after = scanned(APP | {"copy.py": FEATURE}).sites
    assert len({site.id for site in after}) == 3
    assert [site.path.name for site in new_or_edited(scanned(APP).sites, after)] == ["copy.py"]


def test_agents_have_names_handoffs_and_tools(scanned):
    scan = scanned({"desk.py": AGENTS})
    billing, triage, served, run = scan.sites
    assert (billing.name, billing.variable, billing.handoffs) == ("Billing", "billing", ["triage"])
    assert [tool.name for tool in billing.tools] == ["refund"]
    assert (triage.handoffs, served.kind) == (["billing"], "agent")
    assert (run.runs, run.lazy, run.in_wrapper) == (["billing", "triage"], True, False)
    assert set(scan.reachable(run.path, "chat")) == {"chat:run", "billing", "triage"}
    assert set(scan.reachable(run.path, "served")) == {"served"}


def test_the_chain_to_each_site(scanned):
    scan = scanned(APP)
    chains = scan.reachable(scan.sites[0].path.with_name("main.py"), "route")
    assert {site: [(hop.path.name, hop.line) for hop in hops] for site, hops in chains.items()} == {
        "summarize:ask": [("main.py", 3), ("feature.py", 9)],
        "ask:create": [("main.py", 3), ("feature.py", 9), ("llm.py", 8)],
    }


def test_newer_syntax_keeps_its_prompt_and_its_exact_span(scanned):
    call = """ask(f"Résumé of this: {row["text"]}")"""
    code = f'from llm import ask\ntype T = str\ndef go(row):\n  return f"{{row}}", {call} # (x)\n'
    scan = scanned({"llm.py": CLIENT, "go.py": code})
    assert scan.modules[0].holds_prompt
    assert written(scan.sites[0]) == call


def test_a_feature_is_no_wrapper_for_calling_its_input_a_prompt(scanned):
    report = 'import llm\ndef report(prompt):\n    llm.ask(f"Write a report on this: {prompt}")\n'
    sites = scanned({"llm.py": CLIENT, "report.py": report + "report('x')\n"}).sites
    assert [site.id for site in sites] == ["ask:create", "report:ask"]


def test_the_docstring_of_a_prompt_function_is_its_request(scanned):
    code = 'import ell\n@ell.simple(model="m")\ndef greet(name):\n    """Be kind."""\n'
    [before], [after] = (scanned({"a.py": c}).sites for c in (code, code.replace("kind", "rude")))
    assert before.is_decorator and before.digest != after.digest


def test_an_agent_that_a_framework_runs_is_edited_with_its_instructions(scanned):
    code = (
        "from managed_deepagents import define_deep_agent\nagent = define_deep_agent(name='docs')"
    )
    [before], [after] = (scanned({"agent.py": code, "instructions.md": t}).sites for t in "ab")
    assert (before.kind, before.name, before.has_prompt) == ("agent", "docs", True)
    assert before.digest != after.digest


def test_an_agent_of_an_unlisted_framework_is_a_site(scanned):
    code = "import acme\nhelper = acme.Agent(instructions='Help.')\nacme.UserAgent(name='x')"
    assert [site.id for site in scanned({"a.py": code}).sites] == ["helper"]
