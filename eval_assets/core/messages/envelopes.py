"""Telling a message, or a provider's whole response, from an application's own data."""

from typing import Any

import msgspec

from eval_assets.core.messages.message import (
    Ending,
    Message,
    as_one_turn,
    error_text,
    since_the_question,
)
from eval_assets.core.messages.parts import (
    Data,
    PartKind,
    add_call,
    classify,
    decoded,
    first,
    read_content,
)
from eval_assets.core.messages.spoken import (
    FINISH_KEYS,
    STEP_ROLES,
    enveloped,
    read_body,
    read_spoken,
)

_WORDED_TYPES = ("text", "output_text", "thinking", "reasoning")
_CHUNK_TYPES = (
    *("AIMessageChunk", "message_start", "response.created", "text-delta"),
    *("raw_model_stream_event", "raw_response_event", "agent_updated_stream_event"),
)
_WORDED_KEYS = ("text", "thinking", "reasoning", "summary")
# Data with none of these keys is an application's own.
TELLING_KEYS = frozenset(
    {"role", "type", "kind", "choices", "candidates", "object", "output", "content", "steps"}
    | {"promptFeedback", "prompt_feedback", "done", "error", "jsonrpc", "toolCalls"}
    | {"reasoningContent", "thought", *FINISH_KEYS}
)


def read_message(value: Any) -> Message | None:
    """One message or one whole response, taken apart. `None` for anything else."""
    if not isinstance(value, dict) or TELLING_KEYS.isdisjoint(value):
        return None
    for reader in _READERS:
        if message := reader(value):
            return message
    return None


def read_messages(value: Any) -> list[Message] | None:
    """A list of messages, or of one message's parts. `None` for any other list."""
    if not isinstance(value, list | tuple):
        return None
    if len(value) > 1 and _is_chunk(value[0]):
        return [Message().end(Ending.UNREADABLE, "it is a stream's chunks. Return their text")]
    for item in value:  # Most lists are data, and are spared a closer look.
        if not TELLING_KEYS.isdisjoint(item) if isinstance(item, dict) else _pair(item):
            break
    else:
        return None
    read = [read_message(item) or _pair(item) for item in value]
    if any(isinstance(item, list) and not each for item, each in zip(value, read, strict=True)):
        return None  # a table, one of whose rows starts with "user"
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
        item.get("type") in _CHUNK_TYPES
        or "messageStart" in item  # Bedrock's
        or item.get("event") in ("on_chain_start", "on_chat_model_start", "on_llm_start")
        or item.get("object") == "chat.completion.chunk"
        or (item.get("done") is False and "model" in item)
        or (isinstance(candidate.get("content"), dict) and not first(candidate, *FINISH_KEYS))
    )


def _pair(item: Any) -> Message | None:
    """LangChain's shorthand: `("user", "Hello")`."""
    match item:
        case [str(role), str(content)] if role in ("user", "human", "assistant", "ai", "system"):
            return read_spoken({"role": role, "content": content})
    return None


def _is_content(parts: Any) -> bool:
    """Whether a bare list is a message's parts. A list of calls alone is data, like a plan."""
    if not all(isinstance(part, dict) for part in parts):
        return False
    worded = {
        classify(part)[0]
        for part in parts
        if (part.get("type") in _WORDED_TYPES and not part.keys().isdisjoint(_WORDED_KEYS))
        or "reasoningContent" in part
        or (part.get("thought") is True and "text" in part)
    }
    # Text among parts of unknown kinds is likelier a form or a page than a message.
    return PartKind.REASONING in worded or (bool(worded) and all(classify(p)[0] for p in parts))


def _first_object(items: Any) -> Data:
    return items[0] if isinstance(items, list) and items and isinstance(items[0], dict) else {}


def _choices(data: Data) -> Message | None:
    """OpenAI's chat and text completions, and Inspect's model output."""
    if "choices" not in data:
        return None
    choice = _first_object(data["choices"])
    if isinstance(said := choice.get("message"), dict):
        message = read_body(said)
    elif "text" in choice and not choice.keys().isdisjoint(FINISH_KEYS):
        message = read_content(choice["text"])
    elif not choice.keys().isdisjoint(FINISH_KEYS) or "completion" in str(data.get("object")):
        message = Message().end(Ending.UNREADABLE, "it holds no message")
    else:
        return None
    return enveloped(enveloped(message, choice), data)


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
    message = enveloped(enveloped(_with_calls_of(list(earlier), message), candidate), data)
    if earlier:  # The SDK made several requests, and kept the counts of only the last.
        message.usage = None
    return message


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
    return enveloped(read_content(parts, between="\n"), data)


def _wrapped(data: Data) -> Message | None:
    """Bedrock's Converse, Ollama, Cohere, and one step of the Vercel AI SDK or Mastra."""
    output = data.get("output")
    said = output.get("message") if isinstance(output, dict) else data.get("message")
    has_ended = "done" in data or not data.keys().isdisjoint(FINISH_KEYS)
    if isinstance(said, dict) and has_ended and (message := read_spoken(said)):
        return enveloped(message, data)
    if "done" in data and "model" in data and isinstance(data.get("response"), str):
        return read_body({**data, "content": data["response"]})
    if data.get("steps"):
        return None
    if {"text", "toolCalls"} <= data.keys():
        return read_body({**data, "content": data.get("content") or data["text"]})
    if data.keys().isdisjoint(FINISH_KEYS):
        return None
    if "generation_id" in data and "text" in data:
        return read_body({**data, "content": data["text"], "usage": data.get("meta")})
    if isinstance(data.get("content"), list):
        return read_body(data)
    if "finishReason" in data and isinstance(data.get("object"), dict | list):
        return read_body({**data, "content": msgspec.json.encode(data["object"]).decode()})
    if "finishReason" in data and not data.keys().isdisjoint(("text", "toolCalls")):
        return read_body({**data, "content": data.get("text")})
    return None


def _steps(data: Data) -> Message | None:
    """Gemini's interaction, or the result of the Vercel AI SDK or Mastra, over all its steps."""
    if isinstance(data.get("steps"), list) and _is_interaction(data):
        steps = read_messages(data["steps"]) or [read_content(data["steps"])]
        return enveloped(as_one_turn(since_the_question(steps, None)), data)
    if "finishReason" not in _first_object(data.get("steps")):
        return None
    turn = as_one_turn(read_messages(data["steps"]) or [])
    # The result's own `usage` is the last step's in some versions.
    return enveloped(turn, {**data, "usage": None} if turn.usage else data)


def _is_interaction(data: Data) -> bool:
    kind = _first_object(data["steps"]).get("type")
    is_geminis = (
        kind in ("thought", "function_call", *STEP_ROLES) and {"status", "model"} <= data.keys()
    )
    return is_geminis or data.get("object") == "interaction"


def _executor(data: Data) -> Message | None:
    """The result of LangChain's `AgentExecutor`: each step is an action and what it gave."""
    steps = data.get("intermediate_steps")
    if not isinstance(steps, list) or not isinstance(data.get("output"), str | list):
        return None
    message = read_content(data["output"])
    for step in steps:
        action = _first_object(step)
        add_call(message, {"name": action.get("tool"), "args": action.get("tool_input")})
    return message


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


_READERS = (read_spoken, _choices, _candidates, _items, _wrapped, _steps, _executor, _mcp, _failure)
