"""A prompt file as a target, sent to any OpenAI-compatible endpoint."""

import asyncio
import re
import sys
import time
from contextvars import ContextVar
from typing import Any
from urllib.parse import urlsplit

from aiohttp import ClientSession

from eval_assets.core.cases import as_text
from eval_assets.core.errors import BadInput, CannotEvaluate
from eval_assets.core.messages import Message
from eval_assets.core.responses import Response
from eval_assets.models.chat import KILL_SWITCH, ChatClient
from eval_assets.models.failures import Address
from eval_assets.models.meter import Meter
from eval_assets.models.posting import Posted, post
from eval_assets.project.files import read_text
from eval_assets.project.folder import Project
from eval_assets.project.settings import Caps
from eval_assets.project.target import Target
from eval_assets.targets.protocol import Request, WithoutStubs, new_id
from eval_assets.targets.replay.keys import NOWHERE
from eval_assets.targets.template import Template
from eval_assets.targets.watch.exchange import RawReply
from eval_assets.targets.watch.watching import Watch
from eval_assets.telemetry.secrets import read_secret
from eval_assets.telemetry.settings import kill_switch_is_set

_call_id: ContextVar[str] = ContextVar("call_id")


class PromptCaller(WithoutStubs):
    """Fills the prompt with each case, and asks the model."""

    _prompt: Template

    def __init__(
        self, project: Project, target: Target, watch: Watch, *, tiered: bool, keyless: bool
    ) -> None:
        self._path = project.path(target.prompt or "")
        self._target, self._watch, self._tiered = target, watch, tiered
        self._keyless = keyless  # its recordings answer, and nothing is sent
        # The watch holds each request to the run's caps, so this meter only prices.
        self._meter = Meter(Caps(calls=sys.maxsize, usd=sys.maxsize), project.settings.prices)
        self._system = Template.parse(target.system) if target.system else None
        self._client: ChatClient | None = None

    async def start(self) -> None:
        target = self._target
        if kill_switch_is_set():
            raise CannotEvaluate(f"{KILL_SWITCH} is set, so no hosted model is called.")
        if not (self._tiered or target.model):
            raise CannotEvaluate("a prompt target needs a `model`, or `tiers` on its component.")
        source = re.sub(r"\r\n?", "\n", read_text(self._path)).strip()
        if not source:
            raise BadInput("this prompt is empty. Write it, or name another file.", self._path)
        self._prompt = Template.parse(source)
        if target.api_key_env:
            read_secret(target.api_key_env)
        parameters = urlsplit(target.base_url or "").query
        self._client = ChatClient(
            base_url=f"{NOWHERE}?{parameters}" if self._keyless else target.base_url,
            api_key_env=None if self._keyless else target.api_key_env,
            concurrency=target.concurrency,
            timeout=target.timeout,
            meter=self._meter,
            post=self._post,
        )
        self._watch.sees = True

    async def close(self) -> None:
        if self._client:
            await self._client.aclose()

    async def ask(self, request: Request) -> Response:
        assert self._client
        await self.check_stubs(request.stubs)
        messages = self._prompt.messages(request.input, request.context)
        if self._system:
            instructions = self._system.fill(request.input, request.context)
            messages.insert(0, {"role": "system", "content": instructions})
        model = request.model or self._target.model or ""
        _call_id.set(new_id())
        with self._watch.during(request.call, _call_id.get(), "", alone=False):
            reply = await self._client.complete(model, messages, **self._target.parameters)
        reply.whole()
        may_call = reply.tool_calls or "tools" in self._target.parameters
        return Response(_as_data(reply) if may_call else reply.text, None, reply.usage)

    async def _post(
        self, session: ClientSession, url: str, body: bytes, address: Address
    ) -> Posted:
        """Send a request by way of the watch, as an application's would go."""
        exchange = self._watch.begin(url, body, call=_call_id.get())
        assert exchange, "a chat completion is a request to a model"
        if exchange.reply is None:
            started = time.perf_counter()
            try:
                posted = await post(session, *exchange.outgoing(url, body), address)
            except BaseException as error:  # Its text can hold a proxy's password.
                self._watch.finish(exchange, RawReply(0, error=type(error).__name__))
                raise
            kind, seconds = posted.headers.get("content-type", ""), time.perf_counter() - started
            self._watch.finish(exchange, RawReply(posted.status, kind, posted.content, seconds))
            if not exchange.hold:
                return posted
        assert exchange.reply
        await asyncio.sleep(exchange.wait)
        headers = {"content-type": exchange.reply.content_type}
        return Posted(exchange.reply.status, headers, exchange.reply.body)


def _as_data(reply: Message) -> dict[str, Any]:
    """A message in OpenAI's form."""
    calls = [
        {
            "id": call.id,
            "type": "function",
            "function": {"name": call.name, "arguments": as_text(call.arguments or {})},
        }
        for call in reply.tool_calls
    ]
    return {"role": "assistant", "content": reply.text, "tool_calls": calls}
