"""Google's two APIs, on the Gemini API and on Vertex AI."""

import re
from typing import Any

from eval_assets.core.messages.parts import first
from eval_assets.models.wire.format import Body, WireFormat, as_list, finished


class Gemini(WireFormat):
    """Generated content."""

    name = "gemini"
    path = re.compile(r"(?::|%3A)(?:generateContent|streamGenerateContent)$")
    model_in_path = re.compile(r"[^/]+(?=(?::|%3A)\w+$)")

    def accepts(self, path: str, body: Body) -> bool:
        return "contents" in body

    def system(self, body: Body) -> Any:
        instruction = first(body, "systemInstruction", "system_instruction")
        return instruction.get("parts") if isinstance(instruction, dict) else instruction

    def conversation(self, body: Body) -> Any:
        turns = as_list(body["contents"])
        return [
            {**turn, "role": turn.get("role") or "user"} for turn in turns if isinstance(turn, dict)
        ]

    def tools(self, body: Body) -> list[Any]:
        groups = [group for group in as_list(body.get("tools")) if isinstance(group, dict)]
        keys = ("functionDeclarations", "function_declarations")
        return [tool for group in groups for tool in as_list(first(group, *keys) or group)]

    def streams(self, path: str, body: Body) -> bool:
        return path.endswith("streamGenerateContent")

    def with_model(self, url: str, body: Body, model: str) -> tuple[str, Body]:
        url, _ = super().with_model(url, body, model.removeprefix("models/"))
        return url, {key: value for key, value in body.items() if key != "model"}

    def joined(self, events: list[Body]) -> Body:
        body: Body = {}
        candidate: Body = {}
        parts: list[Any] = []
        for event in events:
            body |= event
            for piece in event.get("candidates") or ():
                if not piece.get("index"):
                    candidate |= piece
                    parts += (piece.get("content") or {}).get("parts") or ()
        body["candidates"] = [{**candidate, "content": {"role": "model", "parts": parts}}]
        is_blocked = (body.get("promptFeedback") or {}).get("blockReason")
        return finished(body, candidate.get("finishReason") or is_blocked)


class GeminiInteractions(WireFormat):
    """Interactions."""

    name = "gemini-interactions"
    path = re.compile(r"/v\d\w*/(?:.+/)?interactions$")

    def accepts(self, path: str, body: Body) -> bool:
        return "input" in body and not body.keys().isdisjoint(("model", "agent"))

    def system(self, body: Body) -> Any:
        return body.get("system_instruction")

    def conversation(self, body: Body) -> Any:
        return body["input"]

    def whole(self, body: Any) -> Any:
        return body if "error" in body else {"steps": [], **body, "object": "interaction"}

    def joined(self, events: list[Body]) -> Body:
        steps: dict[int, Body] = {}
        ended: Body = {}
        for event in events:
            match event.get("event_type"), event.get("delta"):
                case "step.start", _:
                    steps[event["index"]] = dict(event["step"])
                case "step.delta", {"type": "text"} as text:
                    step = steps[event["index"]]
                    step["content"] = [*as_list(step.get("content")), text]
                case "step.delta", {"type": "arguments_delta", "arguments": str(piece)}:
                    step = steps[event["index"]]
                    step["arguments"] = (step.get("arguments") or "") + piece  # It starts as `{}`.
                case "step.delta", {"type": "thought_summary", "content": thought}:
                    step = steps[event["index"]]
                    step["summary"] = [*as_list(step.get("summary")), thought]
                case "interaction.completed", _:
                    ended = event["interaction"]
        return finished({**ended, "object": "interaction", "steps": list(steps.values())}, ended)
