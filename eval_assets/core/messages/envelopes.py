"""Telling a message, or a provider's whole response, from an application's own data."""

import re
from typing import Any

import msgspec

from eval_assets.core.messages.message import (
    Ending,
    Message,
    Role,
    ToolCall,
    as_one_turn,
    error_text,
    since_the_question,
)
from eval_assets.core.messages.parts import (
    Data,
    add_call,
    classify,
    decoded,
    first,
    read_content,
)
from eval_assets.core.usage import UnreadableUsage, read_usage

ROLES: dict[str, Role] = {
    **dict.fromkeys(("assistant", "ai", "model", "chatbot"), "assistant"),
    **dict.fromkeys(("user", "human"), "user"),
    **dict.fromkeys(("system", "developer"), "system"),
    **dict.fromkeys(("tool", "function", "ipython"), "tool"),
}
FINISH_KEYS = (
    *("finish_reason", "finishReason", "stop_reason", "stopReason"),
    *("done_reason", "completionReason"),
)
_CALL_KEYS = (
    *("tool_calls", "toolCalls", "toolInvocations", "function_call", "invalid_tool_calls"),
    "tool_call_chunks",
)
_MAY_HOLD_CALLS = re.compile(r"(?i)^(?!static|dynamic|__|.*result).*(?:tool|function|^action)")
_BODY_KEYS = frozenset({"content", "parts", "refusal", *_CALL_KEYS})
_REASONING_KEYS = ("reasoning_content", "reasoning", "reasoningText", "thinking", "tool_plan")
_USAGE_KEYS = ("totalUsage", "usage_metadata", "usageMetadata", "usage", "token_usage")
_WORDED_TYPES = ("text", "output_text", "thinking", "reasoning")
_WORDED_KEYS = ("text", "thinking", "reasoning", "summary")
# Data with none of these keys is an application's own.
_TELLING_KEYS = frozenset(
    {"role", "type", "kind", "choices", "candidates", "object", "output", "content", "steps"}
    | {"promptFeedback", "prompt_feedback", "done", "error", "jsonrpc", *FINISH_KEYS}
)


def read_message(value: Any) -> Message | None:
    """One message or one whole response, taken apart. `None` for anything else."""
    if not isinstance(value, dict) or _TELLING_KEYS.isdisjoint(value):
        return None
    for reader in (_spoken, _choices, _candidates, _items, _wrapped, _steps, _mcp, _failure):
        if message := reader(value):
            return message
    return None


def read_messages(value: Any) -> list[Message] | None:
    """A list of messages, or of one message's parts. `None` for any other list."""
    if not isinstance(value, list | tuple):
        return None
    if len(value) > 1 and _is_chunk(value[0]):
        return [Message().end(Ending.UNREADABLE, "it is a stream's chunks. Return their text")]
    read = [read_message(item) or _pair(item) for item in value]
    if not any(read):
        return [read_content(list(value))] if _is_content(value) else None
    messages: list[Message] = []
    for item, message in zip(value, read, strict=True):
        if message is None:  # The Responses API lists calls and results between the messages.
            if not isinstance(item, dict) or "type" not in item:
                message = Message().end(Ending.UNREADABLE, "its list holds more than messages")
            else:
                message = read_content(item)
            if message.tool_results:
                message.role = "tool"
            elif messages and messages[-1].role == "assistant":
                earlier = messages.pop()
                message.text, message.usage = earlier.text + message.text, earlier.usage
                message = _with_calls_of([earlier], message)
        messages.append(message)
    return messages


def _is_chunk(item: Any) -> bool:
    """Whether it opens a stream, in which no one item is the reply."""
    if not isinstance(item, dict):
        return False
    candidate = _first_object(item.get("candidates"))
    return (
        item.get("type") in ("AIMessageChunk", "message_start", "response.created", "text-delta")
        or item.get("object") == "chat.completion.chunk"
        or (item.get("done") is False and "model" in item)
        or (isinstance(candidate.get("content"), dict) and not first(candidate, *FINISH_KEYS))
    )


def _pair(item: Any) -> Message | None:
    """LangChain's shorthand: `("user", "Hello")`."""
    match item:
        case [str(role), str(content)] if role in ("user", "human", "assistant", "ai", "system"):
            return _spoken({"role": role, "content": content})
    return None


def _is_content(parts: Any) -> bool:
    """Whether a bare list is a message's parts. A list of calls alone is data, like a plan."""
    if not all(isinstance(part, dict) for part in parts):
        return False
    return any(
        (part.get("type") in _WORDED_TYPES and not part.keys().isdisjoint(_WORDED_KEYS))
        or "reasoningContent" in part
        or (part.get("thought") is True and "text" in part)
        for part in parts
    )


def _role(data: Data) -> Role | None:
    if "parts" in data and data.get("kind") in ("request", "response"):  # Pydantic AI
        return "assistant" if data["kind"] == "response" else "user"
    name = data.get("role") or data.get("type")
    if not isinstance(name, str):
        return None
    name = name.lower().removesuffix("chunk").removesuffix("message")
    # As a `type`, only LangChain's words: "user" or "model" is likelier an application's own.
    if data.get("role") or name in ("ai", "human", "system", "tool"):
        return ROLES.get(name)
    return None


def _spoken(data: Data) -> Message | None:
    """A message with a role."""
    if data.get("type") == "constructor" and isinstance(data.get("kwargs"), dict):
        kind = data["id"][-1] if isinstance(data.get("id"), list) and data["id"] else None
        return _spoken({"type": kind, **data["kwargs"]})
    role = _role(data)
    if role is None:
        return None
    if _BODY_KEYS.isdisjoint(data):
        if isinstance(data.get("data"), dict):  # LangChain's `message_to_dict`
            return _spoken({"type": data.get("type"), **data["data"]})
        if isinstance(data.get("message"), str) and data.get("role") in ("USER", "CHATBOT"):
            return _body({"content": data["message"]}, role)  # Cohere's first API
        is_result = data.get("role") in ("tool", "function") and data.keys() <= {"role", "name"}
        if not is_result and "tool_call_id" not in data:
            return None
    return _body(data, role)


def _body(data: Data, role: Role = "assistant") -> Message:
    content = data.get("parts") or data.get("content")
    holders = [data]
    if isinstance(content, dict) and "parts" in content:  # Mastra
        holders.append(content)
        content = content["parts"] or content.get("content")
    if role == "tool":
        return Message(role, tool_results=[content])
    if isinstance(content, dict) and "type" not in content and not classify(content)[0]:
        content = msgspec.json.encode(content).decode()  # a structured answer
    if isinstance(data.get("additional_kwargs"), dict):
        holders.append(data["additional_kwargs"])
    if role != "assistant" and isinstance(content, str):
        return Message(role, content)  # A user's tags are not reasoning.
    message = read_content(content, between="" if role == "assistant" else "\n")
    message.role = "tool" if role == "user" and message.tool_results else role
    for holder in holders:
        for key in _CALL_KEYS:
            if calls := holder.get(key):
                _add_calls(message, calls if isinstance(calls, list) else [calls])
        message.unread_calls += [
            key
            for key, value in holder.items()
            if value and isinstance(value, list | dict) and key not in _CALL_KEYS
            if _MAY_HOLD_CALLS.search(key)
        ]
        if isinstance(reasoning := first(holder, *_REASONING_KEYS), str):
            message.reasoning = message.reasoning or reasoning
        audio = holder.get("audio")
        spoken = audio.get("transcript") if isinstance(audio, dict) else holder.get("refusal")
        if isinstance(spoken, str):
            message.text = message.text or spoken
    if isinstance(data.get("response_metadata"), dict):
        _enveloped(message, data["response_metadata"])
    return _enveloped(message, data)


def _add_calls(message: Message, calls: list[Any]) -> None:
    """LangChain and Mastra repeat one call in several places."""
    earlier, message.tool_calls = message.tool_calls, []
    for call in calls:
        add_call(message, call)
    unmatched = dict(enumerate(earlier))
    for call in message.tool_calls:
        twin = next((at for at, other in unmatched.items() if _is_same(call, other)), None)
        if twin is None:
            earlier.append(call)
        elif not unmatched.pop(twin).arguments:
            earlier[twin] = call
    message.tool_calls = earlier


def _is_same(call: ToolCall, other: ToolCall) -> bool:
    return call.name == other.name and (call.id == other.id or not (call.id and other.id))


def _enveloped(message: Message, envelope: Data) -> Message:
    """The message, with what its envelope says of its ending, its model and its use."""
    stated = Message()
    if error := envelope.get("error"):
        stated.end(Ending.FAILED, error_text(error))
    feedback = first(envelope, "promptFeedback", "prompt_feedback")
    if isinstance(feedback, dict) and (block := first(feedback, "blockReason", "block_reason")):
        stated.end(Ending.FILTERED, block)
    if isinstance(details := envelope.get("incomplete_details"), dict):
        stated.end_for(details.get("reason"))
    if envelope.get("status") in ("incomplete", "failed", "cancelled", "in_progress", "queued"):
        stated.end_for(envelope["status"])
    if envelope.get("done") is False:
        stated.end(Ending.CUT_OFF, "it is not done")
    reason = first(envelope, *FINISH_KEYS)
    stated.end_for(reason.get("unified") if isinstance(reason, dict) else reason)
    if stated.problem:
        message.ending, message.problem = stated.ending, stated.problem
    model = first(envelope, "model", "modelVersion", "model_version", "model_name")
    message.model = model if isinstance(model, str) else message.model
    block = first(envelope, *_USAGE_KEYS)
    if "eval_count" in envelope:
        block = {key: envelope.get(key) for key in ("prompt_eval_count", "eval_count")}
    if isinstance(block, dict):
        try:
            usage = read_usage(block)
        except UnreadableUsage as problem:
            return message.end(Ending.UNREADABLE, str(problem).rstrip("."))
        # No request is empty, so zeros come from a server that does not count.
        if usage.input_tokens or usage.output_tokens or usage.total_tokens:
            message.usage = usage
    return message


def _first_object(items: Any) -> Data:
    return items[0] if isinstance(items, list) and items and isinstance(items[0], dict) else {}


def _choices(data: Data) -> Message | None:
    """OpenAI's chat and text completions, and Inspect's model output."""
    if "choices" not in data:
        return None
    choice = _first_object(data["choices"])
    if isinstance(said := choice.get("message"), dict):
        message = _body(said)
    elif "text" in choice and not choice.keys().isdisjoint(FINISH_KEYS):
        message = read_content(choice["text"])
    elif not choice.keys().isdisjoint(FINISH_KEYS) or "completion" in str(data.get("object")):
        message = Message().end(Ending.UNREADABLE, "it holds no message")
    else:
        return None
    return _enveloped(_enveloped(message, choice), data)


def _candidates(data: Data) -> Message | None:
    """Gemini's response."""
    candidate = _first_object(data.get("candidates"))
    content = candidate.get("content")
    if isinstance(content, dict) and not content.keys().isdisjoint(("parts", "role")):
        message = read_content(content.get("parts"))
    elif first(candidate, *FINISH_KEYS) or first(data, "promptFeedback", "prompt_feedback"):
        message = Message().end(Ending.UNREADABLE, "it holds no message")
    else:
        return None
    history = first(data, "automatic_function_calling_history", "automaticFunctionCallingHistory")
    earlier = since_the_question(read_messages(history) or [], None)
    return _enveloped(_enveloped(_with_calls_of(list(earlier), message), candidate), data)


def _items(data: Data) -> Message | None:
    """A response of OpenAI's Responses API."""
    items = data.get("output")
    is_bare = data.keys() <= {"output", "usage", "status", "id", "model", "incomplete_details"}
    if not isinstance(items, list) or not (data.get("object") == "response" or is_bare):
        return None
    if data.get("object") != "response" and not (is_bare and read_messages(items)):
        return None
    parts: list[Any] = []
    for item in items:
        if not isinstance(item, dict) or item.get("type", "message") != "message":
            parts.append(item)
        elif item.get("phase") == "commentary":
            parts.append({"type": "reasoning", "content": item.get("content")})
        elif item.get("role", "assistant") == "assistant":
            content = item.get("content")
            parts += content if isinstance(content, list) else [content or ""]
        else:
            return None  # a conversation
    return _enveloped(read_content(parts, between="\n"), data)


def _wrapped(data: Data) -> Message | None:
    """Bedrock's Converse, Ollama, Cohere, and one step of the Vercel AI SDK or Mastra."""
    output = data.get("output")
    said = output.get("message") if isinstance(output, dict) else data.get("message")
    has_ended = "done" in data or not data.keys().isdisjoint(FINISH_KEYS)
    if isinstance(said, dict) and has_ended and (message := _spoken(said)):
        return _enveloped(message, data)
    if "done" in data and "model" in data and isinstance(data.get("response"), str):
        return _body({**data, "content": data["response"]})
    if data.keys().isdisjoint(FINISH_KEYS) or data.get("steps"):
        return None
    if "generation_id" in data and "text" in data:
        return _body({**data, "content": data["text"], "usage": data.get("meta")})
    if isinstance(data.get("content"), list):
        return _body(data)
    if "finishReason" in data and isinstance(data.get("object"), dict | list):
        return _body({**data, "content": msgspec.json.encode(data["object"]).decode()})
    if "finishReason" in data and not data.keys().isdisjoint(("text", "toolCalls")):
        return _body({**data, "content": data.get("text")})
    return None


def _steps(data: Data) -> Message | None:
    """The result of the Vercel AI SDK or Mastra, over all its steps."""
    if "finishReason" not in _first_object(data.get("steps")):
        return None
    turn = as_one_turn(read_messages(data["steps"]) or [])
    # The result's own `usage` is the last step's in some versions.
    return _enveloped(turn, {**data, "usage": None} if turn.usage else data)


def _mcp(data: Data) -> Message | None:
    """The Model Context Protocol's call of a tool, and the result of a tool under test."""
    if "jsonrpc" in data and data.get("method") == "tools/call":
        add_call(message := Message(), data.get("params"))
        return message
    if "jsonrpc" in data:
        return read_message(data.get("result"))
    keys = {"isError", "is_error", "structuredContent", "structured_content", "_meta", "meta"}
    content = data.get("content")
    if not (isinstance(content, list) and _is_content(content)):
        return None
    if len(data) > 1 and keys.isdisjoint(data):
        return None
    message = read_content(content, between="\n")
    is_error = first(data, "isError", "is_error")
    return message.end(Ending.FAILED, message.text) if is_error else message


def _failure(data: Data) -> Message | None:
    """A provider's error body, which an application handed on as its output."""
    error = decoded(data.get("error"))
    if not isinstance(error, dict) or "message" not in error:
        return None
    if not data.keys() <= {"error", "type", "request_id", "user_id"}:
        return None
    is_outage = error.get("code") in (429, 500, 502, 503, 504, 529)
    is_providers = data.get("type") == "error" or not error.keys().isdisjoint(("param", "metadata"))
    return Message().end(Ending.FAILED, error_text(error)) if is_outage or is_providers else None


def _with_calls_of(earlier: list[Message], message: Message) -> Message:
    """The message, after the calls and the reasoning of those that led up to it."""
    turn = as_one_turn([*earlier, message])
    turn.usage = message.usage
    if not turn.problem and earlier and earlier[-1].problem:
        turn.ending, turn.problem = earlier[-1].ending, earlier[-1].problem
    return turn
