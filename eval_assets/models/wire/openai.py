"""OpenAI's three APIs, which Azure, Mistral and most gateways and local servers speak too."""

import re
from typing import Any

from eval_assets.models.wire.format import Body, Unfinished, WireFormat, append, as_list, finished

_AZURE_DEPLOYMENT = re.compile(r"(?<=/openai/deployments/)[^/]+")
# Some gateways say `done`.
_LAST_EVENTS = ("response.completed", "response.done", "response.incomplete", "response.failed")


class OpenAIChat(WireFormat):
    """Chat completions."""

    name = "openai-chat"
    path = re.compile(r"/(?:chat|agents)/completions$")
    model_in_path = _AZURE_DEPLOYMENT

    def joined(self, events: list[Body]) -> Body:
        body, choices = _first_choices(events)
        message: Body = {"role": "assistant"}
        content: list[Any] = []
        calls: list[Body] = []
        by_index: dict[Any, Body] = {}
        for choice in choices:
            delta = choice.get("delta") or {}
            content += as_list(delta.get("content"))
            append(message, delta, "refusal", "reasoning", "reasoning_content")
            if old_style := delta.get("function_call"):
                append(message.setdefault("function_call", {}), old_style, "name", "arguments")
            for piece in delta.get("tool_calls") or ():
                call, id = by_index.get(piece.get("index")), piece.get("id")
                # Some servers give every call the same index, or none.
                if call is None or (id and call["id"] and id != call["id"]):
                    calls.append(call := {"id": id, "function": {}})
                    by_index[piece.get("index")] = call
                function = piece.get("function") or piece.get("custom") or {}
                call["function"]["name"] = call["function"].get("name") or function.get("name")
                append(call["function"], function, "arguments", "input")
        return _ended(
            body, choices, {"message": {**message, "content": content, "tool_calls": calls}}
        )


class OpenAICompletions(WireFormat):
    """The older text completions, and Mistral's fill-in-the-middle."""

    name = "openai-completions"
    path = re.compile(r"/completions$")
    model_in_path = _AZURE_DEPLOYMENT

    def accepts(self, path: str, body: Body) -> bool:
        return "prompt" in body and ("model" in body or "/deployments/" in path)

    def conversation(self, body: Body) -> Any:
        return "\n".join(map(str, as_list(body["prompt"])))

    def whole(self, body: Any) -> Any:
        for choice in body.get("choices") or ():
            choice.setdefault("finish_reason", None)  # which tells it from a quiz's choices
        return body

    def joined(self, events: list[Body]) -> Body:
        body, choices = _first_choices(events)
        if any("delta" in choice for choice in choices):
            return OpenAIChat().joined(events)
        return _ended(body, choices, {"text": "".join(each.get("text") or "" for each in choices)})


class OpenAIResponses(WireFormat):
    """The Responses API."""

    name = "openai-responses"
    path = re.compile(r"/responses$")

    def accepts(self, path: str, body: Body) -> bool:
        has_stored_prompt = isinstance(body.get("prompt"), dict) and "id" in body["prompt"]
        follows = not body.keys().isdisjoint(("input", "previous_response_id", "conversation"))
        return has_stored_prompt or ("model" in body and follows)

    def system(self, body: Body) -> Any:
        return body.get("instructions")

    def conversation(self, body: Body) -> Any:
        return body.get("input")

    def whole(self, body: Any) -> Any:
        return {"object": "response", **body}

    def joined(self, events: list[Body]) -> Body:
        items, text = [], ""
        for event in events:
            match event.get("type"):
                case "response.output_item.done":
                    items.append(event["item"])
                case "response.output_text.delta":
                    text += event["delta"]
                case str(kind) if kind in _LAST_EVENTS:
                    response = event["response"]
                    return {
                        **response,
                        "object": "response",
                        "output": response.get("output") or items,
                    }
                case "error":
                    return {"error": event}
        others = [item for item in items if item.get("type") != "message"]
        said = {"type": "message", "role": "assistant", "content": text}
        raise Unfinished({"object": "response", "output": [*others, said]})


def _first_choices(events: list[Body]) -> tuple[Body, list[Body]]:
    """What the chunks say of the whole reply, and their pieces of its first choice."""
    body: Body = {}
    choices = []
    for event in events:
        usage = event.get("usage") or (event.get("x_groq") or {}).get("usage")
        body["usage"] = usage or body.get("usage")
        body["model"] = event.get("model") or body.get("model")
        choices += [choice for choice in event.get("choices") or () if not choice.get("index")]
    return body, choices


def _ended(body: Body, choices: list[Body], said: Body) -> Body:
    ending = {
        key: each[key] for each in choices for key in ("finish_reason", "error") if each.get(key)
    }
    return finished({**body, "choices": [{"finish_reason": None, **said, **ending}]}, ending)
