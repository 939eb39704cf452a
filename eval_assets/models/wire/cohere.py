"""Cohere's chat, in both versions of its API."""

import re
from typing import Any

from eval_assets.models.wire.format import Body, WireFormat, append, as_list, finished


class Cohere(WireFormat):
    """`/v2/chat` and `/v1/chat`."""

    name = "cohere"
    path = re.compile(r"/v[12]/chat$")

    def accepts(self, path: str, body: Body) -> bool:
        return "model" in body and not body.keys().isdisjoint(("messages", "message"))

    def system(self, body: Body) -> Any:
        return body.get("preamble")

    def conversation(self, body: Body) -> Any:
        asked = {"role": "user", "content": body.get("message")}
        return body.get("messages") or [*as_list(body.get("chat_history")), asked]

    def joined(self, events: list[Body]) -> Body:
        body: Body = {"finish_reason": None}
        message: Body = {"role": "assistant", "content": [], "tool_calls": []}
        for event in events:
            if event.get("event_type") == "stream-end":
                return {**event["response"], "finish_reason": event["finish_reason"]}
            delta = event.get("delta") or {}
            piece = delta.get("message") or {}
            match event.get("type"):
                case "content-start":
                    message["content"].append(piece["content"])
                case "content-delta":
                    append(message["content"][-1], piece["content"], "text", "thinking")
                case "tool-plan-delta":
                    append(message, piece, "tool_plan")
                case "tool-call-start":
                    message["tool_calls"].append(piece["tool_calls"])
                case "tool-call-delta":
                    function = message["tool_calls"][-1]["function"]
                    append(function, piece["tool_calls"]["function"], "arguments")
                case "message-end":
                    body |= delta
        return finished({**body, "message": message}, body["finish_reason"])
