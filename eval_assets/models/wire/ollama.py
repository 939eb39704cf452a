"""Ollama's own API."""

import re
from typing import Any

from eval_assets.core.messages.parts import first
from eval_assets.models.wire.format import Body, WireFormat, append, finished


class Ollama(WireFormat):
    """`/api/chat` and `/api/generate`."""

    name = "ollama"
    path = re.compile(r"/api/(?:chat|generate)$")

    def accepts(self, path: str, body: Body) -> bool:
        # With nothing to answer, the request only loads or unloads the model.
        return "model" in body and bool(self.conversation(body))

    def conversation(self, body: Body) -> Any:
        return first(body, "messages", "prompt")

    def streams(self, path: str, body: Body) -> bool:
        return body.get("stream") is not False

    def joined(self, events: list[Body]) -> Body:
        message: Body = {"role": "assistant", "tool_calls": []}
        for event in events:
            piece = event.get("message") or {**event, "content": event.get("response")}
            append(message, piece, "content", "thinking")
            message["tool_calls"] += piece.get("tool_calls") or ()
        return finished({**events[-1], "message": message}, events[-1].get("done"))
