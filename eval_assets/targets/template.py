"""A prompt's placeholders, and the chat messages that it makes of a case."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any, Self

from eval_assets.core.cases import as_text
from eval_assets.core.errors import unknown
from eval_assets.models.failures import CallFailed

Messages = list[dict[str, Any]]

_NAME = r"([^\W\d]\w*(?:\.\w+)*)"
_DOUBLE = re.compile(rf"\{{\{{\s*{_NAME}\s*\}}\}}")
_SINGLE = re.compile(rf"\{{{_NAME}\}}")
_ROLES = {"human": "user", "ai": "assistant"}  # as LangChain names them


@dataclass(frozen=True)
class Template:
    """Filled in one pass, so that braces in a case stay text."""

    texts: list[str]
    names: list[str]  # one between each two texts

    @classmethod
    def parse(cls, source: str) -> Self:
        """Placeholders are `{{name}}`, or `{name}` in a prompt that has none of those."""
        if _DOUBLE.search(source):
            parts = _DOUBLE.split(source)
            return cls(parts[::2], parts[1::2])
        parts = _SINGLE.split(source)
        texts = parts[::2]
        if len(parts) > 1 and "{{" in source:  # escaped, as `str.format` needs
            texts = [text.replace("{{", "{").replace("}}", "}") for text in texts]
        return cls(texts, parts[1::2])

    def fill(self, input: Any, context: list[str] | None) -> str:
        return "".join(self._pieces(_values(input, context)))

    def messages(self, input: Any, context: list[str] | None) -> Messages:
        """A prompt that takes in the input is the user's turn. Any other is the system prompt."""
        text, chat = self.fill(input, context), _chat(input)
        if chat is None:
            takes_input = any(name != "context" for name in self.names)
            chat = [{"role": "user", "content": as_text(input)}]
        else:
            takes_input = "input" in self.names
        if not takes_input:
            return [{"role": "system", "content": text}, *chat]
        turn = _last_user_turn(chat)
        return [*chat[:turn], {**chat[turn], "content": text}, *chat[turn + 1 :]]

    def _pieces(self, values: dict[str, Any]) -> Iterator[str]:
        yield self.texts[0]
        for name, text in zip(self.names, self.texts[1:], strict=True):
            yield as_text(_look_up(name, values))
            yield text


def _values(input: Any, context: list[str] | None) -> dict[str, Any]:
    values = {"input": input, **(input if isinstance(input, dict) else {})}
    if isinstance(input, dict):
        values.update({f"input.{field}": value for field, value in input.items()})
    if chat := _chat(input):
        values["input"] = chat[_last_user_turn(chat)].get("content")
    if context is not None:
        values["context"] = context
    passages = values.get("context")
    if isinstance(passages, list):
        values["context"] = "\n\n".join(map(as_text, passages))
    return values


def _look_up(name: str, values: dict[str, Any]) -> Any:
    if name in values:
        return values[name]
    parent, _, step = name.rpartition(".")
    holder = _look_up(parent, values) if parent else values
    if isinstance(holder, list):
        holder = {str(index): item for index, item in enumerate(holder)}
    if not isinstance(holder, dict) or step not in holder:
        known = holder if isinstance(holder, dict) else ()
        raise CallFailed(f"the case cannot fill the prompt: {unknown('placeholder', name, known)}")
    return holder[step]


def _chat(input: Any) -> Messages | None:
    turns = input.get("messages") if isinstance(input, dict) else input
    if not turns or not isinstance(turns, list):
        return None
    chat = []
    for turn in turns:
        role = turn.get("role") or turn.get("type") if isinstance(turn, dict) else None
        if not isinstance(role, str) or turn.keys().isdisjoint(("content", "tool_calls")):
            return None
        fields = {key: value for key, value in turn.items() if key != "type"}
        chat.append({**fields, "role": _ROLES.get(role, role)})
    return chat


def _last_user_turn(chat: Messages) -> int:
    for index in reversed(range(len(chat))):
        if chat[index]["role"] == "user":
            return index
    raise CallFailed("the case's messages hold no user turn. Add one.")
