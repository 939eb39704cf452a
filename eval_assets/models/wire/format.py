"""What each provider's format must know, and a request as we read it."""

import re
from dataclasses import dataclass, field
from typing import Any, ClassVar
from urllib.parse import quote, unquote, urlsplit

from eval_assets.core.messages import Ending, Message, read_message, read_messages

Body = dict[str, Any]
_MEDIA = ("text", "image", "audio", "video", "document")


@dataclass(frozen=True, slots=True)
class ModelRequest:
    """A request to generate. `url` may hold a key in its query, so it is never stored."""

    format: str
    model: str | None
    system: str
    messages: list[Message]  # without the system's
    tools: list[str]  # the names of those on offer
    stream: bool
    url: str = field(repr=False)
    body: Body = field(repr=False)


class Unfinished(Exception):
    """A stream stopped before its last event. `body` is what had come."""

    def __init__(self, body: Body) -> None:
        self.body = body


class WireFormat:
    """One API's way to ask and to answer. The defaults are what most of them share."""

    name: ClassVar[str]
    path: ClassVar[re.Pattern[str]]
    model_in_path: ClassVar[re.Pattern[str] | None] = None  # matches the name alone

    def accepts(self, path: str, body: Body) -> bool:
        """Whether a body that was posted to a path like ours asks for generation."""
        return isinstance(body.get("messages"), list)

    def system(self, body: Body) -> Any:
        """The content of the system prompt, where it stands apart from the messages."""
        return body.get("system")

    def conversation(self, body: Body) -> Any:
        """A list of messages, or a prompt as text."""
        return body.get("messages")

    def tools(self, body: Body) -> list[Any]:
        return as_list(body.get("tools") or body.get("functions"))

    def streams(self, path: str, body: Body) -> bool:
        return body.get("stream") is True

    def whole(self, body: Any) -> Any:
        """A reply that came in one piece, in a form that `read_message` knows."""
        return body

    def joined(self, events: list[Body]) -> Body:
        """The reply that a stream's events add up to. Raises `Unfinished` if it broke off."""
        raise NotImplementedError

    def read(self, url: str, body: Body) -> ModelRequest:
        path = urlsplit(url).path
        named = self.model_in_path and self.model_in_path.search(path)
        model = unquote(named[0]) if named else body.get("model")
        messages = _messages(self.conversation(body))
        system = [_spoken("system", self.system(body))]
        system += [message for message in messages if message.role == "system"]
        return ModelRequest(
            format=self.name,
            model=model if isinstance(model, str) else None,
            system="\n\n".join(message.text for message in system if message.text),
            messages=[message for message in messages if message.role != "system"],
            tools=[tool_name(tool) for tool in self.tools(body) if isinstance(tool, dict)],
            stream=self.streams(path, body),
            url=url,
            body=body,
        )

    def with_model(self, url: str, body: Body, model: str) -> tuple[str, Body]:
        parts = urlsplit(url)
        named = self.model_in_path and self.model_in_path.search(parts.path)
        if named:
            path = parts.path[: named.start()] + quote(model, safe="@") + parts.path[named.end() :]
            url = parts._replace(path=path).geturl()
        return url, body if named and "model" not in body else {**body, "model": model}


def as_list(value: Any) -> list[Any]:
    """A list as it is, nothing for null, and any other value as its one item."""
    return value if isinstance(value, list) else [] if value is None else [value]


def finished(body: Body, has_ended: object) -> Body:
    """The body that a stream added up to, if its last event came."""
    if not has_ended:
        raise Unfinished(body)
    return body


def append(whole: Body, piece: Body, *keys: str) -> None:
    """Add the text that a stream's event holds under these keys to what came before."""
    for key in keys:
        if isinstance(piece.get(key), str):
            whole[key] = (whole.get(key) or "") + piece[key]


def _messages(conversation: Any) -> list[Message]:
    if not conversation:
        return []
    parts = as_list(conversation)
    is_one_turn = all(isinstance(part, dict) and part.get("type") in _MEDIA for part in parts)
    return (not is_one_turn and read_messages(conversation)) or [_spoken("user", conversation)]


def _spoken(role: str, content: Any) -> Message:
    unread = Message().end(Ending.UNREADABLE, "it is no message")
    return read_message({"role": role, "content": content}) or unread


def tool_name(tool: Body) -> str:
    """Of a tool that a request offers."""
    for holder in (tool.get("function"), tool.get("custom"), tool.get("toolSpec"), tool):
        if isinstance(holder, dict) and holder.get("name"):
            return str(holder["name"])
    return str(tool.get("type") or next(iter(tool), ""))  # a provider's own, such as web search
