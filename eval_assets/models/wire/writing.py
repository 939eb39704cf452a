"""Writing a message as the reply to a request: in its format, and streamed if it asked for that."""

from base64 import b64encode
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Any, NamedTuple

import msgspec

from eval_assets.core.cases import as_text
from eval_assets.core.messages import Message
from eval_assets.core.responses import Usage
from eval_assets.models.wire.format import Body, ModelRequest
from eval_assets.models.wire.streams import Framed, as_array, as_frames, as_lines, as_server_sent

_ID = "eval_assets"
# Gemini refuses a call in its history that has no signature, but for this one.
_UNSIGNED = "skip_thought_signature_validator"


class _Call(NamedTuple):
    id: str
    name: str
    arguments: Any

    @property
    def function(self) -> Body:
        return {"name": self.name, "arguments": as_text(self.arguments)}


@dataclass(frozen=True)
class _Said:
    request: ModelRequest
    text: str
    calls: list[_Call]
    tokens: tuple[int, int, int]  # in, out and in all

    @property
    def texts(self) -> list[str]:
        """One even if it is empty, unless there are calls: code reads the first part unasked."""
        return [self.text] if self.text or not self.calls else []

    def usage(self, *keys: str) -> Body:
        return dict(zip(keys, self.tokens, strict=False))

    def about(self, **more: Any) -> Body:
        return {"id": _ID, "model": self.request.model or "", **more}


class _Forms(NamedTuple):
    whole: Body
    events: list[Body]
    framing: Callable[[list[Body]], Framed] = as_server_sent


def write_reply(request: ModelRequest, message: Message) -> Framed:
    """The content type and the bytes of a finished reply with this text, these calls and usage."""
    usage = message.usage or Usage()
    sent, received = usage.input_tokens or 0, usage.output_tokens or 0
    calls = [
        _Call(call.id or f"call_{number}", call.name, call.arguments or {})
        for number, call in enumerate(message.tool_calls)
    ]
    said = _Said(request, message.text, calls, (sent, received, usage.tokens or sent + received))
    forms = _WRITERS[request.format](said)
    if request.stream:
        return forms.framing(forms.events)
    return "application/json", msgspec.json.encode(forms.whole)


def _choice(said: _Said, kind: str, whole: Body, piece: Body, end: Body, reason: str) -> _Forms:
    """OpenAI's envelope around one choice."""
    usage = said.usage("prompt_tokens", "completion_tokens", "total_tokens")
    ended = {"index": 0, "finish_reason": reason}
    about = said.about(object=kind, created=0)
    chunk = about | {"object": kind.replace("chat.completion", "chat.completion.chunk")}
    events = [
        chunk | {"choices": [{"index": 0, "finish_reason": None, **piece}]},
        chunk | {"choices": [ended | end], "usage": usage},
    ]
    body = about | {"choices": [ended | whole], "usage": usage}
    return _Forms(body, events, lambda events: as_server_sent(events, last="[DONE]"))


def _openai_chat(said: _Said) -> _Forms:
    message: Body = {"role": "assistant", "content": said.text if said.texts else None}
    delta, reason = message, "stop"
    if said.calls and "functions" in said.request.body:
        delta = message = message | {"function_call": said.calls[0].function}
        reason = "function_call"
    elif said.calls:
        calls = [{"id": c.id, "type": "function", "function": c.function} for c in said.calls]
        delta = message | {"tool_calls": [{"index": n, **call} for n, call in enumerate(calls)]}
        message, reason = message | {"tool_calls": calls}, "tool_calls"
    whole, piece = {"message": message}, {"delta": delta}
    return _choice(said, "chat.completion", whole, piece, {"delta": {}}, reason)


def _openai_completions(said: _Said) -> _Forms:
    text = {"text": said.text}
    return _choice(said, "text_completion", text, text, {"text": ""}, "stop")


def _openai_responses(said: _Said) -> _Forms:
    parts = [{"type": "output_text", "text": text, "annotations": []} for text in said.texts]
    items: list[Body] = [
        {"type": "message", "id": f"msg_{_ID}", "role": "assistant", "content": [part]}
        for part in parts
    ]
    items += [
        {"type": "function_call", "id": f"fc_{call.id}", "call_id": call.id, **call.function}
        for call in said.calls
    ]
    items = [item | {"status": "completed"} for item in items]
    usage = said.usage("input_tokens", "output_tokens", "total_tokens") | {
        "input_tokens_details": {"cached_tokens": 0, "cache_write_tokens": 0},
        "output_tokens_details": {"reasoning_tokens": 0},
    }
    offered = {"tools": [], "tool_choice": "auto", "parallel_tool_calls": True}
    begun = said.about(object="response", created_at=0, status="in_progress", output=[], **offered)
    whole = begun | {"status": "completed", "output": items, "usage": usage}
    events = [
        ("created", {"response": begun}),
        *(event for index, item in enumerate(items) for event in _item_events(index, item)),
        ("completed", {"response": whole}),
    ]
    numbered = [
        {"type": f"response.{kind}", "sequence_number": number, **fields}
        for number, (kind, fields) in enumerate(events)
    ]
    return _Forms(whole, numbered)


def _item_events(index: int, item: Body) -> Iterator[tuple[str, Body]]:
    place: Body = {"output_index": index}
    within = place | {"item_id": item["id"]}
    if item["type"] == "message":
        [part], within = item["content"], within | {"content_index": 0}
        yield "output_item.added", place | {"item": item | {"content": []}}
        yield "content_part.added", within | {"part": part | {"text": ""}}
        yield "output_text.delta", within | {"delta": part["text"], "logprobs": []}
        yield "output_text.done", within | {"text": part["text"], "logprobs": []}
        yield "content_part.done", within | {"part": part}
    else:
        yield "output_item.added", place | {"item": item | {"arguments": ""}}
        yield "function_call_arguments.delta", within | {"delta": item["arguments"]}
        yield "function_call_arguments.done", within | {k: item[k] for k in ("name", "arguments")}
    yield "output_item.done", place | {"item": item}


def _anthropic(said: _Said) -> _Forms:
    blocks: list[Body] = [{"type": "text", "text": text} for text in said.texts]
    blocks += [
        {"type": "tool_use", "id": c.id, "name": c.name, "input": c.arguments} for c in said.calls
    ]
    usage = said.usage("input_tokens", "output_tokens")
    begun = said.about(type="message", role="assistant", content=[], usage=usage)
    ended = {"stop_reason": "tool_use" if said.calls else "end_turn", "stop_sequence": None}
    events: list[Body] = [{"type": "message_start", "message": begun}]
    for index, block in enumerate(blocks):
        if block["type"] == "text":
            empty, delta = block | {"text": ""}, block | {"type": "text_delta"}
        else:
            empty = block | {"input": {}}
            delta = {"type": "input_json_delta", "partial_json": as_text(block["input"])}
        events += [
            {"type": "content_block_start", "index": index, "content_block": empty},
            {"type": "content_block_delta", "index": index, "delta": delta},
            {"type": "content_block_stop", "index": index},
        ]
    events += [{"type": "message_delta", "delta": ended, "usage": usage}, {"type": "message_stop"}]
    return _Forms(begun | ended | {"content": blocks}, events)


def _gemini(said: _Said) -> _Forms:
    parts: list[Body] = [{"text": text} for text in said.texts]
    parts += [
        {"functionCall": {"name": call.name, "args": call.arguments}, "thoughtSignature": _UNSIGNED}
        for call in said.calls
    ]
    whole = {
        "candidates": [{"content": {"role": "model", "parts": parts}, "finishReason": "STOP"}],
        "usageMetadata": said.usage("promptTokenCount", "candidatesTokenCount", "totalTokenCount"),
    }
    return _Forms(whole, [whole], as_server_sent if "alt=sse" in said.request.url else as_array)


def _gemini_interactions(said: _Said) -> _Forms:
    steps: list[Body] = []
    events: list[Body] = []

    def add(step: Body, whole: Body, delta: Body) -> None:
        place = {"index": len(steps)}
        steps.append(step | whole)
        events.append({"event_type": "step.start", "step": step, **place})
        events.append({"event_type": "step.delta", "delta": delta, **place})
        events.append({"event_type": "step.stop", **place})

    for text in said.texts:
        part = {"type": "text", "text": text}
        add({"type": "model_output"}, {"content": [part]}, part)
    for call in said.calls:
        step = {"type": "function_call", "id": call.id, "name": call.name, "arguments": {}}
        delta = {"type": "arguments_delta", "arguments": as_text(call.arguments)}
        add(step, {"arguments": call.arguments}, delta)
    usage = said.usage("total_input_tokens", "total_output_tokens", "total_tokens")
    ended = said.about(status="requires_action" if said.calls else "completed", usage=usage)
    opening = {"event_type": "interaction.created", "interaction": said.about(status="in_progress")}
    closing = {"event_type": "interaction.completed", "interaction": ended}
    return _Forms(ended | {"steps": steps}, [opening, *events, closing])


def _bedrock_converse(said: _Said) -> _Forms:
    blocks: list[Body] = [{"text": text} for text in said.texts]
    events: list[Body] = [{"messageStart": {"role": "assistant"}}]
    for block in blocks:
        events.append({"contentBlockDelta": {"contentBlockIndex": 0, "delta": block}})
        events.append({"contentBlockStop": {"contentBlockIndex": 0}})
    for call in said.calls:
        place, use = {"contentBlockIndex": len(blocks)}, {"toolUseId": call.id, "name": call.name}
        blocks.append({"toolUse": use | {"input": call.arguments}})
        delta = {"toolUse": {"input": as_text(call.arguments)}}
        events.append({"contentBlockStart": {"start": {"toolUse": use}, **place}})
        events += [{"contentBlockDelta": {"delta": delta, **place}}, {"contentBlockStop": place}]
    ended = {"stopReason": "tool_use" if said.calls else "end_turn"}
    usage = said.usage("inputTokens", "outputTokens", "totalTokens")
    counts = {"usage": usage, "metrics": {"latencyMs": 0}}
    whole = {"output": {"message": {"role": "assistant", "content": blocks}}, **ended, **counts}
    return _Forms(whole, [*events, {"messageStop": ended}, {"metadata": counts}], as_frames)


def _bedrock_invoke(said: _Said) -> _Forms:
    body, model = said.request.body, said.request.model or ""
    if "messages" not in body:
        forms = _plain(said, model)
    elif "anthropic_version" in body:
        forms = _anthropic(said)
    else:
        is_nova = "nova" in model or not body.keys().isdisjoint(
            ("schemaVersion", "inferenceConfig")
        )
        forms = _bedrock_converse(said) if is_nova else _openai_chat(said)
    chunks = [b64encode(msgspec.json.encode(event)).decode() for event in forms.events]
    return _Forms(forms.whole, [{"chunk": {"bytes": chunk}} for chunk in chunks], as_frames)


def _plain(said: _Said, model: str) -> _Forms:
    """The families on Bedrock that take a prompt and give text."""
    text, body, stop = said.text, said.request.body, {"stop_reason": "stop"}
    whole: Body
    if "inputText" in body:
        result = {"outputText": text, "completionReason": "FINISH", "tokenCount": said.tokens[1]}
        return _Forms({"results": [result], **said.usage("inputTextTokenCount")}, [result])
    if "message" in body or "cohere" in model:
        result = {"text": text, "finish_reason": "COMPLETE"}
        whole = result if "message" in body else {"generations": [result]}
    elif "max_tokens_to_sample" in body:
        whole = {"completion": text, **stop}
    elif "mistral" in model:
        whole = {"outputs": [{"text": text, **stop}]}
    else:
        counts = said.usage("prompt_token_count", "generation_token_count")
        whole = {"generation": text, **stop, **counts}
    return _Forms(whole, [whole])


def _ollama(said: _Said) -> _Forms:
    def saying(text: str, calls: list[_Call]) -> Body:
        if "messages" not in said.request.body:
            return {"response": text}
        listed = [{"function": {"name": c.name, "arguments": c.arguments}} for c in calls]
        message = {"role": "assistant", "content": text}
        return {"message": {**message, "tool_calls": listed} if listed else message}

    content = said.about(done=False) | saying(said.text, said.calls)
    ended = {"done": True, "done_reason": "stop", **said.usage("prompt_eval_count", "eval_count")}
    return _Forms(content | ended, [content, content | saying("", []) | ended], as_lines)


def _cohere(said: _Said) -> _Forms:
    counts = said.usage("input_tokens", "output_tokens")
    usage = {"billed_units": counts, "tokens": counts}
    if "messages" not in said.request.body:
        return _cohere_v1(said, usage)
    parts = [{"type": "text", "text": text} for text in said.texts]
    calls = [{"id": c.id, "type": "function", "function": c.function} for c in said.calls]

    def event(kind: str, index: int = 0, **piece: Any) -> Body:
        return {"type": kind, "index": index, "delta": {"message": piece}}

    events = [event("message-start", role="assistant") | {"id": _ID}]
    for part in parts:
        events.append(event("content-start", content=part | {"text": ""}))
        events += [event("content-delta", content={"text": part["text"]}), event("content-end")]
    for index, (call, listed) in enumerate(zip(said.calls, calls, strict=True)):
        named = listed | {"function": {"name": call.name, "arguments": ""}}
        rest = {"function": {"arguments": as_text(call.arguments)}}
        events.append(event("tool-call-start", index, tool_calls=named))
        events += [event("tool-call-delta", index, tool_calls=rest), event("tool-call-end", index)]
    ended = {"finish_reason": "TOOL_CALL" if calls else "COMPLETE", "usage": usage}
    message = {"role": "assistant", "content": parts} | ({"tool_calls": calls} if calls else {})
    whole = {"id": _ID, "message": message, **ended}
    return _Forms(whole, [*events, {"type": "message-end", "delta": ended}])


def _cohere_v1(said: _Said, usage: Body) -> _Forms:
    ended = {"finish_reason": "COMPLETE"}
    whole: Body = {"generation_id": _ID, "text": said.text, "meta": usage, **ended}
    if said.calls:
        whole["tool_calls"] = [{"name": c.name, "parameters": c.arguments} for c in said.calls]
    events: list[Body] = [
        {"event_type": "stream-start", "generation_id": _ID},
        {"event_type": "text-generation", "text": said.text},
        {"event_type": "stream-end", "response": whole, **ended},
    ]
    return _Forms(whole, events, as_lines)


_WRITERS: dict[str, Callable[[_Said], _Forms]] = {
    "openai-chat": _openai_chat,
    "openai-completions": _openai_completions,
    "openai-responses": _openai_responses,
    "anthropic": _anthropic,
    "gemini": _gemini,
    "gemini-interactions": _gemini_interactions,
    "bedrock-converse": _bedrock_converse,
    "bedrock-invoke": _bedrock_invoke,
    "ollama": _ollama,
    "cohere": _cohere,
}
