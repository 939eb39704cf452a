"""A prompt file as a target, sent to any OpenAI-compatible endpoint."""

import re
from typing import Any

from eval_assets.core.cases import as_text
from eval_assets.core.errors import BadInput, CannotEvaluate
from eval_assets.core.messages import Message
from eval_assets.core.responses import Response, Usage
from eval_assets.models.chat import KILL_SWITCH, ChatClient
from eval_assets.models.meter import Meter, price_of
from eval_assets.project.files import read_text
from eval_assets.project.folder import Project
from eval_assets.project.target import Target
from eval_assets.targets.protocol import Request, WithoutStubs
from eval_assets.targets.template import Template
from eval_assets.telemetry.secrets import read_secret
from eval_assets.telemetry.settings import kill_switch_is_set


class PromptCaller(WithoutStubs):
    """Fills the prompt with each case, and asks the model."""

    _prompt: Template

    def __init__(self, project: Project, target: Target, meter: Meter, models: list[str]) -> None:
        self._path = project.path(target.prompt or "")
        self._target, self._meter = target, meter
        self._models = models or ([target.model] if target.model else [])
        self._system = Template.parse(target.system) if target.system else None
        self._client: ChatClient | None = None

    async def start(self) -> None:
        target = self._target
        if kill_switch_is_set():
            raise CannotEvaluate(f"{KILL_SWITCH} is set, so no hosted model is called.")
        if not self._models:
            raise CannotEvaluate("a prompt target needs a `model`, or `tiers` on its component.")
        source = re.sub(r"\r\n?", "\n", read_text(self._path)).strip()
        if not source:
            raise BadInput("this prompt is empty. Write it, or name another file.", self._path)
        self._prompt = Template.parse(source)
        if target.api_key_env:
            read_secret(target.api_key_env)
        self._client = ChatClient(
            base_url=target.base_url,
            api_key_env=target.api_key_env,
            concurrency=target.concurrency,
            timeout=target.timeout,
            meter=self._meter,
        )
        for model in self._models:  # loading prices later would add to the latency of open calls
            price_of(model, Usage(0, 0), self._meter.prices)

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
        model = request.model or self._models[0]
        reply = await self._client.complete(model, messages, **self._target.parameters)
        reply.whole()
        may_call = reply.tool_calls or "tools" in self._target.parameters
        return Response(_as_data(reply) if may_call else reply.text, None, reply.usage)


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
