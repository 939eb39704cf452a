"""One file at a time: what counts as a model call, and what only looks like one."""

import pytest

from eval_assets.core.errors import BadInput

# Variables are called `x`, so that these pass on what is known of the library and not on names.
CALLS = [
    "from openai import OpenAI\nx = OpenAI()\nx.responses.create(input=q)",
    "import openai as o\no.AsyncAzureOpenAI().with_options().beta.chat.completions.parse()",
    "import openai\nopenai.ChatCompletion.acreate()",
    "import anthropic\nwith anthropic.AnthropicBedrock().messages.stream() as s: pass",
    "from google import genai\nx = genai.Client().aio.chats.create()\nx.send_message(q)",
    "import google.generativeai as g\ng.GenerativeModel('m').start_chat().send_message(q)",
    "import boto3\nboto3.client('bedrock-runtime').converse(modelId='m')",
    "from mistralai import Mistral\nMistral().chat.stream()",
    "import ollama\nollama.generate(prompt=q)",
    "from ollama import AsyncClient\nAsyncClient().chat()",
    "from litellm import acompletion as x\nx()",
    "from litellm import *\ncompletion()",
    "import importlib\nimportlib.import_module('litellm').completion()",
    "from langchain_openai import ChatOpenAI\nx = p | ChatOpenAI().bind_tools([]) | o\nx.batch([])",
    "from langchain_core.language_models import BaseChatModel\n"
    "def f(x: BaseChatModel | None): x.stream(q)",
    "from langchain.chains import RetrievalQA\nRetrievalQA.from_chain_type()(q)",
    "from langgraph.prebuilt import create_react_agent\ncreate_react_agent(m, []).stream(q)",
    "from langchain_openai import ChatOpenAI\n"
    "class X(ChatOpenAI):\n def stream(self, q): return super().stream(q)",
    "from llama_index.core import VectorStoreIndex as V\n"
    "V.from_documents(d).as_query_engine().query(q)",
    "from llama_index.core import Settings\nSettings.llm.complete(q)",
    "import dspy\nclass X(dspy.Module):\n def __init__(self): self.x = dspy.Predict('a -> b')\n"
    " def forward(self): self.x(a=1)",
    "from pydantic_ai import Agent\ndef f(x: Agent[None, str]): x.run_sync(q)",
    "from deepagents import create_deep_agent\ncreate_deep_agent().stream(q)",
    "from langchain_core.language_models import BaseChatModel\n"
    "class X(BaseChatModel):\n def stream(self): ...\nX().stream()",
    "from crewai import Crew\nCrew().kickoff()",
    "from agents import Runner\nRunner.run_sync(x, q)",
    "from magentic import prompt\n@prompt('Say {x}')\ndef f(x): ...",
    "import requests\nURL = f'{base}/v1/chat/completions'\nrequests.post(URL, json=x)",
    "import httpx\nx = {'model': m, 'messages': []}\nhttpx.Client().stream('POST', url, json=x)",
    "from urllib.request import Request, urlopen\nurlopen(Request(host + '/api/generate'))",
    "import asyncio, litellm\nasyncio.to_thread(litellm.completion, model=m)",
    "import tenacity, litellm\ntenacity.Retrying()(litellm.completion, model=m)",
    "import google.generativeai as g\n"
    "def f(x: str):\n x = g.GenerativeModel(x).start_chat()\n x.send_message(q)",
    "import litellm\nd = {}\nd[litellm.completion()] = 1",
    "import litellm\nprint(f'The answer is {litellm.completion()}')",
]
GUESSED_CALLS = [
    "def f(x): x.chat.completions.create()",
    "def embed_and_answer(x): x.chat.completions.create()",
    "__import__('openai').OpenAI().chat.completions.create()",
    "def f(x): x.messages.create(model=m)",
    "def f(llm): llm.invoke(q)",
    "def f(state): state['llm'].ainvoke(q)",
    "def f(x): x.with_structured_output(S).invoke(q)",
    "import langchain_core\ndef f(p, model):\n x = p | model\n x.batch([])",
    "class X:\n def f(self): self._summary_llm.call_single(q)",
    "from unlisted import Rag\nx = Rag(llm=m)\nx.search(q)",
    "def f(model): model.generate(messages=q)",
]
NOT_CALLS = [
    "from openai import OpenAI\nOpenAI().embeddings.create(model=m)",
    "from openai import OpenAI\nOpenAI().images.generate(model=m, prompt=q)",
    "from langchain_openai import ChatOpenAI\nllm = ChatOpenAI().bind_tools([])",
    "from langchain_core.messages import ChatMessage\nChatMessage(content=q)",
    "from langchain_core.prompts import ChatPromptTemplate as T\nprompt = T([])\nprompt.invoke({})",
    "from langchain_chroma import Chroma\nx = Chroma().as_retriever()\nx.invoke(q)",
    "from langchain_core.tools import tool\n@tool\ndef x(): ...\nx.invoke({})",
    "import langchain\ndef f(retriever, tool): retriever.invoke(q); tool.invoke(q)",
    "import litellm\nlitellm.token_counter(model=m, messages=[])",
    "def f(twilio, client): client.messages.create(to=n, body=q)",
    "def f(ctx, runner): ctx.invoke(command); runner.invoke(app)",
    "from unlisted import LLM\nLLM(model=m)",
    "def f(model): model.predict(rows)",
    "def f(llm): return llm.completion_tokens",
    "def embed(client): client.invoke_model(modelId=m)",
    "@app.post('/v1/chat/completions')\ndef serve(): ...",
    "import requests\nC = {'llm': 'x/v1/messages', 'hook': h}\nrequests.post(C['hook'])",
    "'llm.invoke(q)'  # client.chat.completions.create()",
]


@pytest.mark.parametrize("source", CALLS + GUESSED_CALLS)
def test_a_model_call_is_direct(verdicts, source):
    assert verdicts({"app.py": source}) == {"app.py": "direct"}


@pytest.mark.parametrize("source", NOT_CALLS)
def test_a_lookalike_is_no_call(verdicts, source):
    assert verdicts({"app.py": source}) == {"app.py": "none"}


def test_an_agent_that_is_made_but_not_run_is_defined(scan):
    module = scan({"crew.py": "from crewai import Agent\n\nwriter = Agent(role='r')"})["crew.py"]
    assert (module.calls_model, module.line, module.chain) == ("defines", 3, [])


def test_retrievers_and_tools_are_marked(scan):
    source = """
        from crewai.tools import BaseTool
        from langchain_core.tools import tool

        def look_up(store): return store.as_retriever().invoke("q")

        @tool("weather")
        def weather(): ...

        class Search(BaseTool): ...
    """
    module = scan({"app.py": source})["app.py"]
    assert [found.name for found in module.retrievers] == ["look_up"]
    assert [found.name for found in module.tools] == ["weather", "Search"]
    assert module.functions == []


@pytest.mark.parametrize(
    ("pattern", "source"),
    [
        ("acme.gateway.ask", "from acme.gateway import ask as x\nx()"),
        ("acme.Client.ask", "import acme\nx = acme.Client()\nx.ask()"),
        ("*.ask_acme", "def f(x): x.y.ask_acme()"),
        ("ask_acme", "ask_acme()"),
        ("own.Gateway.send", "from own import Gateway\nx = Gateway()\nx.send()"),
    ],
)
def test_extra_calls_count(verdicts, pattern, source):
    files = {"app.py": source, "own.py": "class Gateway:\n def send(self): ..."}
    assert verdicts(files)["app.py"] == "none"
    assert verdicts(files, extra_calls=[pattern])["app.py"] == "direct"


def test_an_extra_call_that_could_never_match_is_refused(scan):
    with pytest.raises(BadInput, match="not the name of a call"):
        scan({"app.py": ""}, extra_calls=["gateway.ask()"])


def test_a_project_can_add_a_library_and_extend_a_known_one(verdicts, tmp_path):
    files = {
        "new.py": "import acme\nacme.Hub().session().say()",
        "known.py": "import openai\nopenai.OpenAI().poems.write()",
        "more.yaml": """
            kinds:
              hub: {made_by: acme.Hub, gives: {session: session}}
              session: {calls: [say]}
              openai client: {calls: [poems.write]}
        """,
    }
    assert set(verdicts(files).values()) == {"none"}
    assert set(verdicts(files, extra_libraries=[tmp_path / "more.yaml"]).values()) == {"direct"}


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("calls: [a.b]\nkind: {}", r"more.yaml:2: .*kinds"),
        ("kinds:\n  hub:\n    gives: {a: retreiver}", r'more.yaml:3: .*Did you mean "retriever"'),
    ],
)
def test_a_mistake_in_a_library_file_names_its_line(scan, tmp_path, text, message):
    with pytest.raises(BadInput, match=message):
        scan({"more.yaml": text}, extra_libraries=[tmp_path / "more.yaml"])


@pytest.mark.parametrize(
    "imported",
    ["langchain_tavily import TavilySearch", "langchain_community.tools import WikipediaQueryRun"],
)
def test_a_search_tool_retrieves_and_calls_no_model(scan, imported):
    text = f"from {imported} as T\ndef search(q):\n x = T()\n return x.ainvoke(q)"
    module = scan({"app.py": text})["app.py"]
    assert (module.calls_model, [found.name for found in module.retrievers]) == ("none", ["search"])
