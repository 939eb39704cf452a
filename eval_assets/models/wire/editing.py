"""A request with one thing changed. Each function gives the URL and the body to send instead.

Formats differ here only in their names for things, and `core.messages` says what each part is.
"""

from collections.abc import Callable
from typing import Any

import msgspec

from eval_assets.core.messages import read_message
from eval_assets.core.messages.parts import PartKind, classify
from eval_assets.models.wire.format import Body, ModelRequest, as_list, tool_name

Edit = Callable[[str], str]
Edited = tuple[str, bytes]

_SYSTEM = ("system", "instructions", "systemInstruction", "system_instruction", "preamble")
_SYSTEM_TEXT = {
    "anthropic": "system",
    "openai-responses": "instructions",
    "gemini-interactions": "system_instruction",
}
_CONVERSATION = ("messages", "input", "contents", "chat_history", "message", "prompt", "inputText")
_WORDED = ("text", "content", "parts", "message", "output", "result", "toolResult")
_DATA = ("response", "json", "data", "outputs")  # a tool's result, in a shape of its own
_RESULT_HOLDERS = ("functionResponse", "function_response", "document")
_TOOL_LISTS = ("tools", "functions", "functionDeclarations", "function_declarations")
_TOOL_CHOICES = ("tool_choice", "toolChoice", "function_call", "toolConfig", "tool_config")


def with_system(request: ModelRequest, edit: Edit) -> Edited:
    """Each text of the system prompt, edited. One that is left blank is taken out."""
    body = dict(request.body)
    for key in body.keys() & _SYSTEM:
        body[key] = _texts(body[key], edit)
        if _is_blank(body[key]):
            del body[key]
    for key in body.keys() & _CONVERSATION:
        if isinstance(body[key], list):
            turns = (_texts(t, edit) if _role(t) == "system" else t for t in body[key])
            body[key] = [t for t in turns if not (_role(t) == "system" and _is_blank(t))]
    return _edited(request, body)


def with_new_system(request: ModelRequest, text: str) -> Edited:
    """With a system prompt, for a request that has none."""
    body, name = request.body, request.format
    is_converse = name == "bedrock-converse" or (name == "bedrock-invoke" and "nova" in request.url)
    added: Body
    if name in _SYSTEM_TEXT:
        added = {_SYSTEM_TEXT[name]: text}
    elif name == "gemini":
        added = {"systemInstruction": {"parts": [{"text": text}]}}
    elif is_converse or "anthropic_version" in body:
        added = {"system": [{"text": text}] if is_converse else text}
    elif isinstance(body.get("messages"), list):
        added = {"messages": [{"role": "system", "content": text}, *body["messages"]]}
    elif name in ("ollama", "cohere"):
        added = {"system" if name == "ollama" else "preamble": text}
    else:  # a bare prompt has no place apart
        return with_user_text(request, lambda prompt: f"{text}\n\n{prompt}")
    return _edited(request, body | added)


def with_user_text(request: ModelRequest, edit: Edit) -> Edited:
    """Each text that a user's turn holds, edited."""

    def turn(said: Any) -> Any:
        is_users = _role(said) in ("user", None) and not _is_result(said)
        return _texts(said, edit) if is_users else said

    return _with_turns(request, turn)


def with_tool_results(request: ModelRequest, edit: Edit) -> Edited:
    """Each text that a tool returned, edited."""

    def within(value: Any) -> Any:
        if isinstance(value, list):
            return list(map(within, value))
        if not isinstance(value, dict):
            return value
        if _is_result(value):
            return _texts(value, edit)
        return value | {key: within(value[key]) for key in ("content", "parts") if key in value}

    return _with_turns(request, within)


def without_tool(request: ModelRequest, name: str) -> Edited:
    """With one tool no longer on offer, and no demand that it be called."""
    return _edited(request, _without_tool(request.body, name))


def _without_tool(holder: Body, name: str) -> Body:
    kept = dict(holder)
    config = kept.get("toolConfig")
    if isinstance(config, dict) and "tools" in config:  # Bedrock
        kept["toolConfig"] = _without_tool(config, name)
        return {key: value for key, value in kept.items() if key != "toolConfig" or value}
    for key in kept.keys() & _TOOL_LISTS:
        tools = [tool for tool in as_list(kept.pop(key)) if isinstance(tool, dict)]
        # Gemini lists its functions inside one tool.
        tools = [_without_tool(t, name) if t.keys() & _TOOL_LISTS else t for t in tools]
        tools = [tool for tool in tools if tool and tool_name(tool) != name]
        if any("cachePoint" not in tool for tool in tools):
            kept[key] = tools
    has_tools = not kept.keys().isdisjoint(_TOOL_LISTS)
    for key in kept.keys() & {*_TOOL_CHOICES, "parallel_tool_calls"}:
        if not has_tools or msgspec.json.encode(name) in msgspec.json.encode(kept[key]):
            del kept[key]
    return kept


def _with_turns(request: ModelRequest, change: Callable[[Any], Any]) -> Edited:
    body = dict(request.body)
    for key in body.keys() & _CONVERSATION:
        turns = body[key]
        body[key] = list(map(change, turns)) if isinstance(turns, list) else change(turns)
    return _edited(request, body)


def _edited(request: ModelRequest, body: Body) -> Edited:
    return request.url, msgspec.json.encode(body)


def _role(turn: Any) -> str | None:
    message = read_message(turn)
    return message.role if message else None


def _is_result(part: Any) -> bool:
    if not isinstance(part, dict):
        return False
    if "role" in part:
        return str(part["role"]).lower() in ("tool", "function")
    return classify(part)[0] is PartKind.RESULT


def _texts(value: Any, edit: Edit, *, is_data: bool = False) -> Any:
    """Ids, types and attachments stay. A part whose text is edited away goes: APIs refuse one."""
    if isinstance(value, str):
        return edit(value)
    if isinstance(value, list):
        parts = [_texts(part, edit, is_data=is_data) for part in value]
        pairs = zip(parts, value, strict=True)
        return [new for new, old in pairs if is_data or new == old or not _is_blank(new)]
    if not isinstance(value, dict):
        return value
    return value | {
        key: _texts(held, edit, is_data=is_data or key in _DATA)
        for key, held in value.items()
        if is_data or key in (*_WORDED, *_RESULT_HOLDERS) or (key in _DATA and not _is_text(held))
    }


def _is_text(value: Any) -> bool:
    """Where data is expected, text is an attachment's bytes."""
    return isinstance(value, str)


def _is_blank(value: Any) -> bool:
    if isinstance(value, list):
        return all(map(_is_blank, value))
    if isinstance(value, dict):
        worded = [value[key] for key in _WORDED if key in value]
        return all(map(_is_blank, worded)) if worded else "cachePoint" in value
    return not (value or "").strip()
