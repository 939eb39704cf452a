"""Providers' HTTP formats: which requests ask a model, what they ask, and what came back."""

from typing import Any
from urllib.parse import urlsplit

import msgspec

from eval_assets.core.messages import Ending, Message, read_message
from eval_assets.core.messages.message import error_text
from eval_assets.core.messages.parts import decoded
from eval_assets.models.wire.anthropic import Anthropic
from eval_assets.models.wire.bedrock import BedrockConverse, BedrockInvoke
from eval_assets.models.wire.cohere import Cohere
from eval_assets.models.wire.format import Body, ModelRequest, Unfinished, WireFormat, tool_name
from eval_assets.models.wire.gemini import Gemini, GeminiInteractions
from eval_assets.models.wire.ollama import Ollama
from eval_assets.models.wire.openai import OpenAIChat, OpenAICompletions, OpenAIResponses
from eval_assets.models.wire.streams import events_in, is_signed_off

__all__ = [
    "BROKE_OFF",
    "FORMATS",
    "ModelRequest",
    "formats_at",
    "read_reply",
    "read_request",
    "tools_run_here",
    "with_model",
]

BROKE_OFF = "its stream stopped early"
FORMATS: dict[str, WireFormat] = {
    each.name: each
    for each in (
        OpenAIChat(),
        OpenAICompletions(),
        OpenAIResponses(),
        Anthropic(),
        Gemini(),
        GeminiInteractions(),
        BedrockConverse(),
        BedrockInvoke(),
        Ollama(),
        Cohere(),
    )
}
# What a body that does not follow its format makes the code that reads it raise.
_MALFORMED = (ValueError, LookupError, TypeError, AttributeError, RecursionError)


def formats_at(url: str) -> list[WireFormat]:
    """The formats that a request to this address may have. Its body decides."""
    path = urlsplit(url).path.rstrip("/")
    return [each for each in FORMATS.values() if each.path.search(path)]


def read_request(method: str, url: str, body: bytes | str | Body | None) -> ModelRequest | None:
    """The request, if it asks a model to generate. Embeddings and other traffic give `None`."""
    if method.upper() != "POST":
        return None
    path, candidates = urlsplit(url).path.rstrip("/"), formats_at(url)
    if not candidates:
        return None
    data = decoded(body.decode(errors="replace") if isinstance(body, bytes) else body)
    if not isinstance(data, dict):
        return None
    return next((each.read(url, data) for each in candidates if each.accepts(path, data)), None)


def tools_run_here(request: ModelRequest) -> set[str]:
    """The tools that the application runs. A provider runs its own before the watch sees it."""
    offered = (
        tool for tool in FORMATS[request.format].tools(request.body) if isinstance(tool, dict)
    )
    return {
        tool_name(tool)
        for tool in offered
        if tool.get("type") in ("function", "custom")
        or ("type" not in tool and tool.keys() & {"name", "toolSpec"})
    }


def with_model(request: ModelRequest, model: str) -> tuple[str, bytes]:
    """The URL and the body of the same request to another model."""
    url, body = FORMATS[request.format].with_model(request.url, request.body, model)
    return url, msgspec.json.encode(body)


def read_reply(format: str, status: int, content_type: str, content: bytes) -> Message:
    """What came back, whole or streamed, once any `Content-Encoding` is undone.

    `format` is the request's. It never raises: an error, or a reply that cannot be read, is a
    message with a `problem`. Its `usage` is `None` when the provider gave no counts.
    """
    if status >= 300:
        said = error_text(decoded(content.decode(errors="replace")))
        return Message().end(Ending.FAILED, f"{status} {said}")
    wire = FORMATS[format]
    try:
        events = events_in(content_type, content)
        if events and (failed := next((event for event in events if event.get("error")), None)):
            said = _said_in(wire, events[: events.index(failed)])
            return Message(text=said).end(Ending.FAILED, error_text(failed))
        if events is None:
            return _message(wire.whole(msgspec.json.decode(content.decode("utf-8-sig"))))
        try:
            return _message(wire.joined(events))
        except Unfinished as stream:
            so_far = read_message(stream.body) or Message()
            is_whole = is_signed_off(content, events)
            return so_far if is_whole else so_far.end(Ending.CUT_OFF, BROKE_OFF)
    except _MALFORMED:
        start = content[:120].decode(errors="replace") or "nothing"
        return Message().end(Ending.UNREADABLE, f"it is not in the {format} format: {start}")


def _said_in(wire: WireFormat, events: list[Any]) -> str:
    """The text of the start of a stream."""
    try:
        body = wire.joined(events)
    except Unfinished as stream:
        body = stream.body
    except _MALFORMED:
        return ""
    return (read_message(body) or Message()).text


def _message(body: Any) -> Message:
    if message := read_message(body):
        return message
    if body.get("error") or body.get("object") == "error":
        return Message().end(Ending.FAILED, error_text(body))
    raise ValueError(body)
