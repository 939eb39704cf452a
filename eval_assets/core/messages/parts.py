"""The parts of a message's content: text, reasoning, tool calls, tool results and attachments."""

import re
from enum import Enum, auto
from functools import lru_cache
from typing import Any

import msgspec

from eval_assets.core.messages.message import Ending, Message, ToolCall, error_text
from eval_assets.core.messages.reasoning import read_text

Data = dict[str, Any]


class PartKind(Enum):
    """What one part of a message is."""

    TEXT = auto()
    REASONING = auto()
    CALL = auto()
    RESULT = auto()
    ERROR = auto()
    SILENT = auto()  # an attachment or a marker: it says nothing and calls nothing


_NAMES = {
    PartKind.TEXT: "text output_text input_text refusal citations_content user_prompt "
    "system_prompt",
    PartKind.REASONING: "thinking reasoning thought redacted_thinking redacted_reasoning "
    "reasoning_content reasoning_text summary_text",
    PartKind.CALL: "function custom tool_invocation dynamic_tool tool_call_chunk program "
    "server_tool_call_chunk mcp_approval_request executable_code",
    PartKind.RESULT: "tool_error retry_prompt",
    PartKind.ERROR: "error",
    PartKind.SILENT: "image image_url input_image audio input_audio output_audio video video_url "
    "file input_file file_data inline_data document document_url text_plain media resource "
    "resource_link source source_url source_document reference citation search_result "
    "step_start cache_point guard_content container_upload compaction fallback item_reference "
    "mcp_list_tools mcp_tool_listing additional_tools configuration_update tool_addition "
    "tool_removal tool_approval_request current_time_reminder reasoning_deadline "
    "thought_signature",
}
_KINDS = {name: kind for kind, names in _NAMES.items() for name in names.split()}
_TEXT_KEYS = ("text", "refusal", "content", "value")
_REASONING_KEYS = (
    *("thinking", "reasoning", "text", "content", "summary", "details"),
    *("reasoning_content", "reasoningContent", "reasoningText"),
)
_CALL_HOLDERS = ("function", "custom", "toolInvocation", "payload", "value")
_ARGUMENT_KEYS = ("args", "arguments", "input", "parameters", "action")
_ID_KEYS = ("call_id", "callId", "toolCallId", "tool_call_id", "toolUseId", "id")
_MUST_BE_NAMED = re.compile(r"function|tool|custom|mcp|dynamic_tool|server_tool|invalid|$")


def first(data: Data, *keys: str) -> Any:
    """The value of the first of these keys that is there and not null."""
    for key in keys:
        if (value := data.get(key)) is not None:
            return value
    return None


def classify(part: Data) -> tuple[PartKind | None, str, Any]:
    """A part's kind, the provider's name for it, and what it holds."""
    name = first(part, "type", "part_kind")
    if name == "non_standard" and isinstance(part.get("value"), dict):
        return classify(part["value"])
    if isinstance(name, str):
        if name.startswith("tool-") and "state" in part and "toolName" not in part:
            return PartKind.CALL, name, {**part, "name": name.removeprefix("tool-")}  # Vercel's UI
        payload = part.get("payload")  # Mastra's
        return _kind_of(name), name, payload if isinstance(payload, dict) else part
    # Gemini and Bedrock name a part by its key. A signature may stand beside any of them.
    known = [
        (kind, key, value)
        for key, value in part.items()
        if value is not None and key != "thought" and (kind := _kind_of(key))
    ]
    if not known:
        filled = [key for key, value in part.items() if value is not None and key != "thought"]
        return (None, filled[0], part) if filled else (PartKind.SILENT, "", part)
    kind, key, value = min(known, key=lambda each: (each[0] is not PartKind.CALL, each[0].value))
    return (
        (PartKind.REASONING if kind is PartKind.TEXT and part.get("thought") else kind),
        key,
        value,
    )


def read_content(content: Any, between: str = "") -> Message:
    """A message with this content: text, one part, or a list of parts."""
    if isinstance(content, str):
        return read_text(content)
    found, was_text = Message(), True
    texts: list[str] = []
    for part in [] if content is None else content if isinstance(content, list) else [content]:
        kind, name, held = classify(part) if isinstance(part, dict) else _bare(part)
        if kind is PartKind.TEXT:
            if texts:  # Citations split a sentence into parts, and a tool call ends a paragraph.
                texts.append(between if was_text else "\n")
            texts.append(_words(held, _TEXT_KEYS))
        elif kind is PartKind.REASONING:
            found.reasoning += _words(held, _REASONING_KEYS)
        elif kind is PartKind.CALL:
            add_call(found, held, name)
        elif kind is PartKind.RESULT:
            found.tool_results.append(held)
        elif kind is PartKind.ERROR:
            found.end(Ending.FAILED, error_text(held))
        elif kind is None:
            found.end(Ending.UNREADABLE, f'it has a part of the unknown kind "{name}"')
        was_text = kind is PartKind.TEXT or (was_text and kind is not PartKind.CALL)
    said = read_text("".join(texts))
    found.text, found.reasoning = said.text, found.reasoning + said.reasoning
    if said.problem and not found.problem:
        found.ending, found.problem = said.ending, said.problem
    return found


def add_call(message: Message, call: Any, kind: str = "") -> None:
    """Add a tool call in any form. One that cannot be read makes the message unreadable."""
    if isinstance(call, dict):
        inner = next((call[key] for key in _CALL_HOLDERS if isinstance(call.get(key), dict)), call)
        name = first(inner, "name", "toolName", "tool_name", "function", "tool_type", "toolType")
        kind = _snake(kind or str(call.get("type") or ""))
        if not name and (kind.startswith("tool_search") or not _MUST_BE_NAMED.match(kind)):
            name = kind.removesuffix("_call")  # A provider's own tool, such as `web_search_call`.
        if name and isinstance(name, str):
            id = first(call, *_ID_KEYS) or first(inner, *_ID_KEYS)
            arguments = decoded(first(inner, *_ARGUMENT_KEYS))
            message.tool_calls.append(ToolCall(name.strip(), arguments, str(id) if id else None))
            return
    message.end(Ending.UNREADABLE, "it has a tool call with no name")


def decoded(value: Any) -> Any:
    """The data that a text spells in JSON. Any other value stays as it is."""
    try:
        return msgspec.json.decode(value) if isinstance(value, str) else value
    except (msgspec.DecodeError, RecursionError, UnicodeError):
        return value


def _bare(part: Any) -> tuple[PartKind | None, str, Any]:
    return PartKind.TEXT if isinstance(part, str) else None, type(part).__name__, part


def _words(value: Any, keys: tuple[str, ...]) -> str:
    if isinstance(value, list):
        return "".join(_words(item, keys) for item in value)
    if isinstance(value, dict):
        return next((words for key in keys if (words := _words(value.get(key), keys))), "")
    return "" if value is None else str(value)


def _snake(name: str) -> str:
    return re.sub(r"(?<=[a-z])(?=[A-Z])|[-.]", "_", name).lower()


@lru_cache(maxsize=1024)
def _kind_of(name: str) -> PartKind | None:
    snake = _snake(name)
    if snake in _KINDS:
        return _KINDS[snake]
    if name.startswith("data-"):
        return PartKind.SILENT
    if re.search(r"_(call|use)$", snake):
        return PartKind.CALL
    is_result = re.search(
        r"(tool|call|function|exec|program|mcp|search|maps|url|retrieval|processing)"
        r".*_(result|output|return|response)$",
        snake,
    )
    return PartKind.RESULT if is_result else None
