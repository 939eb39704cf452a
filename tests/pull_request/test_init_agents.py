import pytest
import yaml

from eval_assets.scaffold.drafting import draft_project
from tests.pull_request.conftest import NOW, found
from tests.pull_request.test_init import bare as bare

DESK = """\
from agents import Agent, function_tool

@function_tool
def refund(order): ...

billing = Agent(name="Billing", instructions="Settle what is owed.", tools=[refund])
faq = Agent(name="FAQ", instructions="Answer from the manual.")
triage = Agent(name="Triage", instructions="Route it.", handoffs=[billing, faq])
faq.handoffs.append(triage)
"""
RUNNER = """\
from agents import Runner
from app.desk import triage

class Traced(Runner):
    @classmethod
    def run(cls, agent, text):
        return super().run(agent, text)

def serve(text):
    return Traced.run(triage, text)
"""
GRAPH = """\
from langchain_openai import ChatOpenAI
from langgraph.graph import StateGraph

llm = ChatOpenAI()

def plan(state):
    return llm.invoke(f"Make a plan for this: {state}")

def write(state):
    return llm.invoke(f"Write the report for this: {state}")

def tidy(state):
    return state

graph = StateGraph(dict).add_node(plan).add_node(write).add_node(tidy).compile()
"""
CHAT = """\
import { generateText } from "ai";
import { SYSTEM } from "@/wording";

export async function reply(question: string) {
  return generateText({ system: SYSTEM, prompt: question });
}
"""


def drafted(pr):
    draft_project(pr.root, NOW)
    graph = pr.root / "architecture_graph.yaml"
    components = yaml.safe_load(graph.read_text().replace("# target", "target"))["components"]
    return {component["id"]: component for component in components}


def test_each_agent_is_a_component_and_the_runner_is_not_the_first_eval(bare):
    bare.write("app/desk.py", DESK)
    bare.write("app/a_runner.py", RUNNER)
    for name in ("answer", "digest"):
        (bare.top / f"app/{name}.py").write_text("")
    components = drafted(bare)
    assert {name: components[name].get("depends_on") for name in ("triage", "billing", "faq")} == {
        "triage": ["billing", "faq"],
        "billing": ["refund"],
        "faq": ["triage"],
    }
    assert components["faq"]["source"] == "../app/desk.py:faq"
    assert [name for name in components if "target" in components[name]] == ["triage"]
    assert "Runner.run_sync(triage" in (bare.root / "adapter.py").read_text()
    assert not found(bare.gate())


def test_imports_start_below_a_folder_that_cannot_be_imported(bare):
    bare.write("python-backend/airline/desk.py", DESK)
    drafted(bare)
    assert "from airline.desk import triage" in (bare.root / "adapter.py").read_text()
    assert "../python-backend" in bare.project().settings.source.roots


def test_each_node_with_a_prompt_is_a_component(bare):
    bare.write("app/flow.py", GRAPH)
    sources = {component["source"] for component in drafted(bare).values()}
    assert {s for s in sources if "flow" in s} == {"../app/flow.py:plan", "../app/flow.py:write"}


@pytest.fixture
def mixed(bare):
    bare.write("web/tsconfig.json", '{"compilerOptions": {"paths": {"@/*": ["./src/*"]}}}')
    bare.write("web/src/chat.ts", CHAT)
    bare.write("web/src/wording.ts", 'export const SYSTEM = "You answer questions about orders.";')
    return bare


def test_a_typescript_starter_needs_no_adapter(mixed):
    for name in ("answer", "digest", "llm"):
        (mixed.top / f"app/{name}.py").write_text("")
    assert drafted(mixed)["chat"]["target"] == {"node": "../web/src/chat.ts:reply"}
    assert not (mixed.root / "adapter.py").exists()


@pytest.mark.parametrize(
    ("file", "added", "blocked"),
    [
        ("chat.ts", "// A note.\n", set()),
        ("chat.ts", 'export const more = () => generateText({ prompt: "Hi" });\n', {"chat.ts"}),
        ("new.ts", 'import O from "openai";\nnew O().responses.create({});\n', {"new.ts"}),
    ],
)
def test_a_mixed_repository_has_one_matrix_and_one_gate(mixed, file, added, blocked):
    assert set(drafted(mixed)) == {"answer", "chat", "digest"}
    mixed.merge()
    with (mixed.top / "web/src" / file).open("a") as source:
        source.write(added)
    assert {v.module.rpartition("/")[2] for v in mixed.gate().violations if v.module} == blocked


def test_an_imported_typescript_prompt_edits_its_site(mixed):
    drafted(mixed)
    mixed.merge()
    mixed.write("web/src/wording.ts", 'export const SYSTEM = "You refuse every question asked.";')
    assert any("edited model call generateText" in v.message for v in mixed.gate().violations)
