"""A scripted OpenAI-compatible server on loopback, for injecting faults and for timing.

Left alone it is an honest judge that goes by word overlap, and it echoes any other prompt. A
`script` sees each request first: it returns a `Reply` to misbehave, or `None` to behave.
"""

import ast
import asyncio
import json
import re
import threading
import time
from dataclasses import dataclass, field

from aiohttp import web

# How each of the prompts that it understands begins, or what it holds.
STEPS = {
    "sentences": 'You grade the numbered "sentences"',
    "claims": "extract a comprehensive list of FACTUAL",
    "truths": "generate a comprehensive list of",
    "faithfulness": "Based on the given claims",
    "statements": "breakdown and generate a list of statements",
    "relevancy": "For the provided list of statements",
    "precision": "determine whether each node",
    "steps": "concise evaluation steps",
    "g_eval": "You are an evaluator",
    "reason": '"reason":',
}


@dataclass
class Request:
    body: dict
    headers: dict
    query: dict
    size: int
    at: float

    @property
    def prompt(self):
        content = self.body["messages"][-1]["content"]
        return content if isinstance(content, str) else "".join(part["text"] for part in content)

    @property
    def step(self):
        text = "".join(str(message["content"]) for message in self.body["messages"])
        return next((step for step, mark in STEPS.items() if mark in text), None)

    @property
    def format(self):
        return self.body.get("response_format", {}).get("type")


@dataclass
class Reply:
    """`content` is the model's text, or data to send as JSON. `body` replaces the whole reply."""

    content: object = ""
    status: int = 200
    headers: dict = field(default_factory=dict)
    finish_reason: str = "stop"
    delay: float = 0.0
    body: str | None = None


NEVER = Reply(delay=3600)


class MockEndpoint:
    def __init__(self, script=None, *, delay=0.0, at_once=10_000, ssl=None):
        self.script, self.delay, self._ssl = script, delay, ssl
        self._served = asyncio.Semaphore(at_once)  # the rest queue, as they do in Ollama
        self.requests = []
        self.most_in_flight = self.in_flight = 0

    def __enter__(self):
        app = web.Application(client_max_size=2**26)
        app.router.add_post("/v1/chat/completions", self._handle)
        self._runner = web.AppRunner(app, access_log=None, handler_cancellation=True)
        self._loop = asyncio.new_event_loop()
        self._loop.run_until_complete(self._runner.setup())
        site = web.TCPSite(self._runner, "127.0.0.1", 0, backlog=1024, ssl_context=self._ssl)
        self._loop.run_until_complete(site.start())
        self.url = f"http{'s' if self._ssl else ''}://127.0.0.1:{self._runner.addresses[0][1]}/v1"
        self._thread = threading.Thread(target=self._loop.run_forever, daemon=True)
        self._thread.start()
        return self

    def __exit__(self, *_):
        asyncio.run_coroutine_threadsafe(self._runner.cleanup(), self._loop).result()
        self._loop.call_soon_threadsafe(self._loop.stop)
        self._thread.join()
        self._loop.close()

    async def _handle(self, incoming):
        raw = await incoming.read()
        headers = {name.lower(): value for name, value in incoming.headers.items()}
        request = Request(json.loads(raw), headers, dict(incoming.query), len(raw), time.time())
        self.requests.append(request)
        reply = (self.script and self.script(request)) or Reply(honest(request))
        self.in_flight += 1
        self.most_in_flight = max(self.most_in_flight, self.in_flight)
        try:
            async with self._served:
                await asyncio.sleep(self.delay + reply.delay)
        finally:
            self.in_flight -= 1
        return web.Response(
            text=_body(request, reply) if reply.body is None else reply.body,
            status=reply.status,
            headers=reply.headers,
            content_type="application/json",
        )


def _body(request, reply):
    text = reply.content if isinstance(reply.content, str) else json.dumps(reply.content)
    if reply.status != 200:
        return json.dumps({"error": {"message": text}})
    message = {"role": "assistant", "content": text}
    sent, received = request.size // 4, len(text) // 4
    usage = {"prompt_tokens": sent, "completion_tokens": received, "total_tokens": sent + received}
    choice = {"index": 0, "message": message, "finish_reason": reply.finish_reason}
    about = {"id": "mock", "object": "chat.completion", "created": 0}
    return json.dumps(
        {**about, "model": request.body["model"], "choices": [choice], "usage": usage}
    )


def honest(request):
    """What a well-behaved judge replies to this request."""
    prompt = request.prompt
    match request.step:
        case "truths" | "statements" as step:
            return {step: _sentences(_section(prompt, "Text:"))}
        case "claims":
            return {"claims": _sentences(_section(prompt, "AI Output:"))}
        case "faithfulness":
            context = _section(prompt, "Retrieval Contexts:", "Claims:")
            claims = ast.literal_eval(_section(prompt, "Claims:"))
            return _verdicts((_backed(claim, context) for claim in claims), "borderline")
        case "relevancy":
            question = _section(prompt, "Input:", "Statements:")
            statements = ast.literal_eval(_section(prompt, "Statements:"))
            return _verdicts(_related(statement, question) for statement in statements)
        case "precision":
            expected = _section(prompt, "Expected output:", "Retrieval Context")
            passages = ast.literal_eval(_section(prompt, "):"))
            return _verdicts(_related(passage, expected) for passage in passages)
        case "sentences":
            return _sentence_verdicts(json.loads(prompt))
        case "steps":
            return {"steps": ["Check that the output says please."]}
        case "g_eval":
            polite = "please" in _section(prompt, "Actual Output:", "---").lower()
            return {"reason": "polite" if polite else "curt", "score": 9 if polite else 2}
        case "reason":
            return {"reason": "The verdicts say so."}
    return prompt


def _sentence_verdicts(document):
    context = " ".join(document.get("context", ()))
    verdicts = [
        {
            "sentence": int(number),
            "supported": "yes" if _backed(text, context) else "no",
            "relevant": "yes" if _related(text, document["question"]) else "no",
        }
        for number, text in document["sentences"].items()
    ]
    return {"verdicts": verdicts}


def _verdicts(held, otherwise="no"):
    words = ["yes" if holds else otherwise for holds in held]
    return {"verdicts": [{"verdict": word, "reason": "by its words"} for word in words]}


def _section(prompt, start, end="JSON:"):
    return prompt.rpartition(f"\n{end}")[0].rpartition(f"{start}\n")[2].strip()


def _sentences(text):
    return [sentence for sentence in re.split(r"(?<=[.!?])\s+", text) if sentence]


def _words(text):
    return set(re.findall(r"[a-z]{4,}|\d+", text.lower()))


def _backed(claim, context):
    return _words(claim) <= _words(context)


def _related(text, other):
    return bool(_words(text) & _words(other))
