"""Each HTTP library and SDK: its requests are seen, and each kind of step works through it."""

import os

import pytest

from eval_assets.core.grades import Tier
from eval_assets.targets.watch.exchange import RawReply, Step
from tests.conftest import need
from tests.model_server import ClosesAfter, ToolCall
from tests.targets.conftest import TIERS, cases, outputs

CLIENTS = """
    import http.client, json, os, urllib.request

    URL = os.environ["MODEL_URL"] + "/v1/chat/completions"

    def body(q, **more):
        return {"model": "small", "messages": [{"role": "user", "content": q}], **more}

    def text(reply):
        return reply["choices"][0]["message"]["content"]

    def joined(lines):
        chunks = [json.loads(line[6:]) for line in lines if line.startswith(b"data: {")]
        return "".join(chunk["choices"][0]["delta"].get("content", "") for chunk in chunks)

    def by_urllib(q):
        with urllib.request.urlopen(URL, json.dumps(body(q)).encode()) as reply:
            return text(json.load(reply))

    def by_http_client(q):
        connection = http.client.HTTPConnection(URL.split("/")[2])
        connection.request("POST", "/v1/chat/completions", json.dumps(body(q, stream=True)))
        return joined(connection.getresponse())

    def by_urllib3(q):
        import urllib3
        return text(urllib3.request("POST", URL, json=body(q)).json())

    def by_requests(q):
        import requests
        return text(requests.post(URL, json=body(q)).json())

    def by_requests_streamed(q):
        import requests
        return joined(requests.post(URL, json=body(q, stream=True), stream=True).iter_lines())

    def by_httpx(q):
        import httpx
        return text(httpx.post(URL, json=body(q), verify=False).json())

    async def by_httpx2_streamed(q):
        import httpx2
        async with httpx2.AsyncClient(verify=False) as client:
            async with client.stream("POST", URL, json=body(q, stream=True)) as reply:
                return joined([line.encode() async for line in reply.aiter_lines()])

    async def by_aiohttp(q):
        import aiohttp
        async with aiohttp.ClientSession(raise_for_status=True) as session:
            async with session.post(URL, json=body(q)) as reply:
                return text(await reply.json())

    async def by_aiohttp_left_compressed(q):
        import aiohttp, gzip
        async with aiohttp.ClientSession(auto_decompress=False) as session:
            reply = await session.post(URL, json=body(q))
            undo = gzip.decompress if "content-encoding" in reply.headers else bytes
            return text(json.loads(undo(await reply.read())))

    async def by_aiohttp_streamed(q):
        import aiohttp
        async with aiohttp.ClientSession() as session:
            reply = await session.post(URL, data=json.dumps(body(q, stream=True)))
            return joined([line async for line in reply.content])
"""
WAYS = [line.split()[-1][:-4] for line in CLIENTS.splitlines() if "def by_" in line]


class Recorder(Step):
    def __init__(self):
        self.replies = {}

    def before(self, exchange):
        if earlier := self.replies.get(exchange.request.messages[0].text):
            exchange.answer(earlier)

    def after(self, exchange):
        self.replies[exchange.request.messages[0].text] = exchange.reply


class Censor(Step):
    def before(self, exchange):
        exchange.hold = True

    def after(self, exchange):
        reply = exchange.reply
        if "stop" in exchange.message.text:
            exchange.refuse("stopped")
        else:
            body = reply.body.replace(b"says", b"whispers")
            exchange.answer(RawReply(reply.status, reply.content_type, body))


def test_every_step_works_through_every_client(watched, server):
    app = watched(CLIENTS, **{way: {"tiers": TIERS} for way in WAYS})
    for way in WAYS:
        server.requests.clear()
        recorder = Recorder()
        with app.open(way) as target:
            replies = target.call(cases("a", "é"), Tier.DEEP, steps=[recorder])
            assert outputs(replies) == ["large says: a", "large says: é"], way
            for reply in replies:
                [request] = reply.trace.requests
                assert (request.reply.text, request.function) == (reply.response.output, way)
                assert (request.model, request.asked_for) == ("large", "small")
                assert reply.response.usage.tokens == 15
            assert (target.seen().requests, server.models) == (2, ["large"] * 2), way

            replayed = target.call(cases("a"), Tier.DEEP, steps=[recorder])
            assert outputs(replayed) == ["large says: a"], way
            seen = target.seen()
            assert (seen.requests, seen.replayed, len(server.requests)) == (0, 1, 2)

            changed, refused = target.call(cases("b", "stop"), Tier.STD, steps=[Censor()])
            assert changed.response.output == "small whispers: b", way
            assert "stopped" in refused.trace.requests[0].reply.problem, way
            assert refused.error or not refused.response.output, way


def test_a_stream_that_the_server_closes_early_is_no_answer(watched, server):
    careful = """
    def twice(q):
        return by_http_client(q) and by_http_client(q)

    def first_line(q):
        import httpx
        with httpx.stream("POST", URL, json=body(q, stream=True), verify=False) as reply:
            return joined([next(reply.iter_lines()).encode()])
    """
    streamed = ["by_http_client", *(way for way in WAYS if way.endswith("streamed"))]
    app = watched(CLIENTS + careful, **{way: {} for way in [*streamed, "twice", "first_line"]})
    server.script = lambda request: ClosesAfter(request.question.strip("-"))
    for way in streamed:
        for reply in app.call("It is sunny, but", "-", id=way):
            assert "before its last event" in reply.error, way

    server.requests.clear()
    server.script = lambda _: "Sunny." if server.requests[1:] else ClosesAfter("Sun")
    assert outputs(app.call("a", id="twice") + app.call("a", id="first_line")) == ["Sunny."] * 2


SDKS = """
    import asyncio, os
    from concurrent.futures import ThreadPoolExecutor
    import anthropic, boto3, openai
    from agents import Agent, Runner
    from google import genai
    from langchain.agents import create_agent
    from langgraph.graph import MessagesState, StateGraph
    from langchain_openai import ChatOpenAI
    from pydantic_ai import Agent as TypedAgent

    gpt, gpt_async = openai.OpenAI(), openai.AsyncOpenAI()
    claude, claude_async = anthropic.Anthropic(), anthropic.AsyncAnthropic()
    gemini, bedrock = genai.Client(), boto3.client("bedrock-runtime")
    llm = ChatOpenAI(model="small")
    billing = Agent(name="billing", instructions="You handle bills.", model="small")
    triage = Agent(name="triage", instructions="You route.", model="small", handoffs=[billing])
    typed = TypedAgent("openai-chat:small", instructions="You are typed.")
    graph = create_agent(llm, system_prompt="You are a graph.").with_config(tags=["a"])
    unused = create_agent(llm, system_prompt="You are never run.")
    team = StateGraph(MessagesState).add_node("a", graph).add_node("b", unused)
    team = team.set_entry_point("a").compile()

    def turn(q):
        return [{"role": "user", "content": q}]

    def by_openai(q):
        return gpt.chat.completions.create(model="small", messages=turn(q))

    async def by_openai_gathered(q):
        return (await asyncio.gather(gpt_async.responses.create(model="small", input=q)))[0]

    def by_anthropic_opened_later(q):
        later = claude.messages.stream(model="small", max_tokens=9, messages=turn(q))
        with later as stream:
            return "".join(stream.text_stream)

    async def by_anthropic_streamed(q):
        async with claude_async.messages.stream(model="small", max_tokens=9, messages=turn(q)) as s:
            return await s.get_final_text()

    def by_gemini_streamed(q):
        for chunk in gemini.models.generate_content_stream(model="small", contents=q):
            yield chunk.text

    async def by_gemini_async(q):
        return (await gemini.aio.models.generate_content(model="small", contents=q)).text

    def by_bedrock(q):
        messages = [{"role": "user", "content": [{"text": q}]}]
        return bedrock.converse(modelId="small", messages=messages)["output"]["message"]

    def by_langchain_in_a_pool(q):
        with ThreadPoolExecutor() as pool:
            return pool.submit(llm.invoke, q).result()

    async def by_langchain_streamed(q):
        return "".join([chunk.content async for chunk in llm.astream(q)])

    async def by_langgraph(q):
        return (await graph.ainvoke({"messages": turn(q)}))["messages"][-1]

    async def by_langgraph_nested(q):
        return (await team.ainvoke({"messages": turn(q)}))["messages"][-1]

    async def by_agents(q):
        return (await Runner.run(triage, q)).final_output

    async def by_agents_streamed(q):
        run = Runner.run_streamed(triage, q)
        [event async for event in run.stream_events()]
        return run.final_output

    async def by_pydantic_ai(q):
        async with typed.run_stream(q) as run:
            return await run.get_output()
"""
AGENTS = {"langgraph": "graph", "agents": "triage", "pydantic": "typed"}


@pytest.fixture
def sdk_python():
    interpreter = os.environ.get("EVAL_ASSETS_TEST_SDK_PYTHON")
    need(interpreter, "EVAL_ASSETS_TEST_SDK_PYTHON names no Python with the providers' SDKs")
    return interpreter


def test_each_sdk_s_request_has_its_case_its_site_and_its_agent(watched, server, sdk_python):
    ways = [line.split()[-1][:-4] for line in SDKS.splitlines() if "def by_" in line]
    app = watched(SDKS, interpreter=sdk_python, **{way: {"tiers": TIERS} for way in ways})
    for way in ways:
        server.requests.clear()
        replies = app.call("a", "b", "c", id=way, tier=Tier.DEEP)
        for reply, question in zip(replies, "abc", strict=True):
            assert f"large says: {question}" in str(reply.response.output), (way, reply)
            [request] = reply.trace.requests
            assert (request.messages[-1].text, request.function) == (question, way)
            assert reply.response.usage.tokens == 15, way
        agent = AGENTS.get(way.split("_")[1])
        assert app.functions(app.seen.sites) == {way, agent or way}
        assert (app.seen.requests, server.models) == (3, ["large"] * 3), way

    # An agent is reached by being asked, not by being defined or offered as a handoff.
    server.script = lambda request: request.body["tools"] and ToolCall("transfer_to_billing", {})
    for way in ("by_agents", "by_agents_streamed"):
        [reply] = app.call("a", id=way, tier=Tier.STD)
        assert [request.agent for request in reply.trace.requests] == ["triage", "billing"]
        assert app.functions(app.seen.sites) == {way, "triage", "billing"}
