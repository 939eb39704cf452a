"""One message with its role, and what the envelope around it says."""

import re
from typing import Any

import msgspec

from eval_assets.core.messages.message import (
    Ending,
    Message,
    Role,
    ToolCall,
    ending_of,
    error_text,
)
from eval_assets.core.messages.parts import (
    Data,
    add_call,
    classify,
    first,
    read_content,
)
from eval_assets.core.usage import UnreadableUsage, read_usage

_ROLES: dict[str, Role] = {
    **dict.fromkeys(("assistant", "ai", "model", "chatbot"), "assistant"),
    **dict.fromkeys(("user", "human"), "user"),
    **dict.fromkeys(("system", "developer"), "system"),
    **dict.fromkeys(("tool", "function", "ipython"), "tool"),
}
STEP_ROLES: dict[str, Role] = {  # Gemini's Interactions
    "model_output": "assistant",
    "user_input": "user",
    "system_input": "system",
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


def _role(data: Data) -> Role | None:
    if "parts" in data and data.get("kind") in ("request", "response"):  # Pydantic AI
        return "assistant" if data["kind"] == "response" else "user"
    name = data.get("role") or data.get("type")
    if not isinstance(name, str):
        return None
    if name in STEP_ROLES:
        return STEP_ROLES[name]
    name = name.lower().removesuffix("chunk").removesuffix("message")
    # As a `type`, only LangChain's words: "user" or "model" is likelier an application's own.
    if data.get("role") or name in ("ai", "human", "system", "tool"):
        return _ROLES.get(name)
    return None


def read_spoken(data: Data) -> Message | None:
    """A message that names its role, or `None`."""
    if data.get("type") == "constructor" and isinstance(data.get("kwargs"), dict):
        kind = data["id"][-1] if isinstance(data.get("id"), list) and data["id"] else None
        return read_spoken({"type": kind, **data["kwargs"]})
    role = _role(data)
    if role is None:
        return None
    if _BODY_KEYS.isdisjoint(data):
        if isinstance(data.get("data"), dict):  # LangChain's `message_to_dict`
            return read_spoken({"type": data.get("type"), **data["data"]})
        if data.get("role") and isinstance(text := first(data, "text", "message"), str):
            return read_body({**data, "content": text}, role)
        is_result = data.get("role") in ("tool", "function") and data.keys() <= {"role", "name"}
        if not is_result and "tool_call_id" not in data:
            return None
    return read_body(data, role)


def read_body(data: Data, role: Role = "assistant") -> Message:
    """The content and the calls of what is known to be a message."""
    content = data.get("parts") or data.get("content")
    if role == "tool":
        return Message(role, tool_results=[content])
    holders = [data]
    if isinstance(content, dict) and "type" not in content:
        holders.append(content)
        if "parts" in content:  # Mastra
            content = content["parts"] or content.get("content")
        elif len(content) > 1 or not classify(content)[0]:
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
        enveloped(message, data["response_metadata"])
    return enveloped(message, data)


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


def enveloped(message: Message, envelope: Data) -> Message:
    """The message, with what its envelope says of its ending, its model and its use."""
    stated = Message()
    if error := envelope.get("error"):
        stated.end(Ending.FAILED, error_text(error))
    feedback = first(envelope, "promptFeedback", "prompt_feedback")
    if isinstance(feedback, dict) and (block := first(feedback, "blockReason", "block_reason")):
        stated.end(Ending.FILTERED, block)
    if isinstance(details := envelope.get("incomplete_details"), dict):
        stated.end_for(details.get("reason"))
    if isinstance(status := envelope.get("status"), str) and (ending := ending_of(status)):
        stated.end(ending, status)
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
