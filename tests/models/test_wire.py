import json
import struct
import zlib
from base64 import b64encode
from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from eval_assets.core.messages import Ending, UnusableReply, answer_in
from eval_assets.models.wire import FORMATS, read_reply, read_request, with_model

SSE, AWS = "text/event-stream", "application/vnd.amazon.eventstream"
USER = {"role": "user", "content": "Hi"}
CHAT = {"model": "m", "messages": [{"role": "system", "content": "Be kind."}, USER]}
TOOL = {"name": "refund"}
TOOLS = {"tools": [{"type": "function", "function": TOOL}]}
CALL = {"name": "refund", "arguments": '{"usd": 5}'}

# fmt: off
REQUESTS = [
    ("openai-chat", "/v1/chat/completions", CHAT | TOOLS),
    ("openai-chat", "/openai/deployments/m/chat/completions?api-version=1", CHAT | TOOLS),
    ("openai-responses", "/v1/responses",
     {"model": "m", "instructions": "Be kind.", "input": "Hi", "tools": [TOOL]}),
    ("anthropic", "/v1/messages?beta=true",
     {"model": "m", "system": [{"type": "text", "text": "Be kind."}], "messages": [USER],
      "tools": [TOOL]}),
    ("anthropic", "/v1/projects/p/locations/l/publishers/anthropic/models/m:rawPredict",
     {"anthropic_version": "v", "system": "Be kind.", "messages": [USER], "tools": [TOOL]}),
    ("gemini", "/v1beta/models/m:generateContent?key=k",
     {"systemInstruction": {"parts": [{"text": "Be kind."}]},
      "contents": [{"parts": [{"text": "Hi"}]}], "tools": [{"functionDeclarations": [TOOL]}]}),
    ("gemini-interactions", "/v1beta/interactions",
     {"model": "m", "system_instruction": "Be kind.", "input": [{"type": "text", "text": "Hi"}],
      "tools": [TOOL]}),
    ("bedrock-converse", "/model/m/converse",
     {"system": [{"text": "Be kind."}], "messages": [{"role": "user", "content": [{"text": "Hi"}]}],
      "toolConfig": {"tools": [{"toolSpec": TOOL}]}}),
    ("bedrock-invoke", "/model/m/invoke",
     {"system": "Be kind.", "messages": [USER], "tools": [TOOL]}),
    ("ollama", "/api/chat", CHAT | TOOLS | {"stream": False}),
    ("cohere", "/v2/chat", CHAT | TOOLS),
    ("cohere", "/v1/chat",
     {"model": "m", "preamble": "Be kind.", "message": "Hi", "tools": [TOOL]}),
]
# fmt: on


@pytest.mark.parametrize(("format", "path", "body"), REQUESTS)
def test_a_request_is_read_and_can_ask_another_model(format, path, body):
    request = read_request("POST", f"http://host{path}", json.dumps(body).encode())
    assert (request.format, request.model, request.system) == (format, "m", "Be kind.")
    assert [(each.role, each.text) for each in request.messages] == [("user", "Hi")]
    assert (request.tools, request.stream) == (["refund"], False)
    swapped = read_request("POST", *with_model(request, "us.big/one:0"))
    assert (swapped.model, swapped.messages) == ("us.big/one:0", request.messages)
    assert swapped.url.partition("?")[2] == path.partition("?")[2]


@pytest.mark.parametrize(
    ("path", "body"),
    [
        ("/v1/embeddings", {"model": "m", "input": "Hi"}),
        ("/v1/messages/count_tokens", CHAT),
        ("/v1/threads/t/messages", USER),
        ("/v1beta/models/m:countTokens", {"contents": []}),
        ("/model/amazon.titan-embed-text-v2%3A0/invoke", {"inputText": "Hi"}),
        ("/api/chat", {"messages": [USER]}),
        ("/api/generate", {"model": "m", "keep_alive": 0}),
        ("/survey/responses", {"input": "Hi"}),
        ("/v1/chat/completions", "not an object"),
    ],
)
def test_other_traffic_is_no_model_request(path, body):
    assert read_request("POST", f"http://host{path}", json.dumps(body)) is None


def sse(events):
    return "".join(f": ping\r\n\r\ndata: {json.dumps(each)}\r\n\r\n" for each in events).encode()


def lines(events):
    return "".join(f"{json.dumps(event)}\n" for event in events).encode()


def frames(events, header=b":event-type"):
    content = b""
    for event in events:
        [(kind, payload)] = event.items()
        headers = bytes([len(header)]) + header + struct.pack(">BH", 7, len(kind)) + kind.encode()
        body = json.dumps(payload).encode()
        frame = struct.pack(">II", 16 + len(headers) + len(body), len(headers))
        frame += struct.pack(">I", zlib.crc32(frame)) + headers + body
        content += frame + struct.pack(">I", zlib.crc32(frame))
    return content


def chunks(events):
    return frames({"chunk": {"bytes": b64encode(json.dumps(e).encode()).decode()}} for e in events)


def delta(**delta):
    return {"model": "m", "choices": [{"index": 0, "delta": delta}]}


def block(kind, index, **event):
    return {"type": f"content_block_{kind}", "index": index, **event}


def piece(index, **delta):
    return {"contentBlockDelta": {"contentBlockIndex": index, "delta": delta}}


def cohere(kind, **message):
    return {"type": kind, "delta": {"message": message}}


# Each stream says "Done.", calls refund(usd=5), and counts 7 tokens in and 3 out.
# fmt: off
COUNTS = {"input_tokens": 7, "output_tokens": 3}
OPENAI = [
    delta(content="<thi"), delta(content="nk>no</think>Do"), delta(content="ne."),
    delta(tool_calls=[{"index": 0, "id": "c", "function": {"name": "refund", "arguments": '{"u'}}]),
    delta(tool_calls=[{"index": 0, "function": {"arguments": 'sd": 5}'}}]),
    {"choices": [{"index": 0, "delta": {}, "finish_reason": "tool_calls"}]},
    {"choices": [], "usage": {"prompt_tokens": 7, "completion_tokens": 3}}]
RESPONSES = [
    {"type": "response.created"}, {"type": "response.output_text.delta", "delta": "Done."},
    {"type": "response.completed", "response": {"status": "completed", "usage": COUNTS, "output": [
        {"type": "message", "content": [{"type": "output_text", "text": "Done."}]},
        {"type": "function_call", **CALL}]}}]
ANTHROPIC = [
    {"type": "message_start", "message": {"usage": {"input_tokens": 7, "output_tokens": 1}}},
    block("start", 0, content_block={"type": "text", "text": ""}),
    block("delta", 0, delta={"type": "text_delta", "text": "Done."}),
    block("start", 1, content_block={"type": "tool_use", "name": "refund", "input": {}}),
    block("delta", 1, delta={"type": "input_json_delta", "partial_json": '{"usd": 5}'}),
    {"type": "message_delta", "delta": {"stop_reason": "tool_use"}, "usage": {"output_tokens": 3}}]
GEMINI = [
    {"candidates": [{"content": {"parts": [{"text": "no", "thought": True}, {"text": "Do"}]}}]},
    {"candidates": [{"content": {"parts": [{"text": "ne."}]}}]},
    {"candidates": [{"finishReason": "STOP", "content": {
        "parts": [{"functionCall": {"name": "refund", "args": {"usd": 5}}}]}}],
     "usageMetadata": {"promptTokenCount": 7, "candidatesTokenCount": 1, "thoughtsTokenCount": 2}}]
INTERACTION = [
    {"event_type": "step.start", "index": 0, "step": {"type": "model_output"}},
    {"event_type": "step.delta", "index": 0, "delta": {"type": "text", "text": "Done."}},
    {"event_type": "step.start", "index": 1,
     "step": {"type": "function_call", "name": "refund", "arguments": {}}},
    {"event_type": "step.delta", "index": 1,
     "delta": {"type": "arguments_delta", "arguments": '{"usd": 5}'}},
    {"event_type": "interaction.completed", "interaction": {"status": "requires_action", "usage": {
        "total_input_tokens": 7, "total_output_tokens": 1, "total_thought_tokens": 2}}}]
CONVERSE = [
    {"messageStart": {"role": "assistant"}}, piece(0, text="Done."),
    {"contentBlockStart": {"contentBlockIndex": 1, "start": {"toolUse": TOOL}}},
    piece(1, toolUse={"input": '{"usd": 5}'}), {"messageStop": {"stopReason": "tool_use"}},
    {"metadata": {"usage": {"inputTokens": 7, "outputTokens": 3}}}]
OLLAMA = [
    {"message": {"content": "Done.", "thinking": "no"}, "done": False},
    {"message": {"tool_calls": [{"function": {"name": "refund", "arguments": {"usd": 5}}}]}},
    {"message": {}, "done": True, "done_reason": "stop", "prompt_eval_count": 7, "eval_count": 3}]
COHERE = [
    cohere("content-start", content={"type": "text", "text": ""}),
    cohere("content-delta", content={"text": "Done."}),
    cohere("tool-call-start", tool_calls={"function": {"name": "refund", "arguments": ""}}),
    cohere("tool-call-delta", tool_calls={"function": {"arguments": '{"usd": 5}'}}),
    {"type": "message-end", "delta": {"finish_reason": "TOOL_CALL", "usage": {"tokens": COUNTS}}}]
STREAMS = [
    ("openai-chat", SSE, lambda events: sse(events) + b"data: [DONE]\n\n", OPENAI),
    ("openai-responses", SSE, sse, RESPONSES),
    ("anthropic", SSE, sse, ANTHROPIC),
    ("gemini", SSE, sse, GEMINI),
    ("gemini", "application/json", lambda events: json.dumps(events).encode(), GEMINI),
    ("gemini-interactions", SSE, sse, INTERACTION),
    ("bedrock-converse", AWS, frames, CONVERSE),
    ("bedrock-invoke", AWS, chunks, ANTHROPIC),
    ("bedrock-invoke", AWS, chunks, CONVERSE),
    ("bedrock-invoke", AWS, chunks, OPENAI),
    ("ollama", "application/x-ndjson", lines, OLLAMA),
    ("cohere", SSE, sse, COHERE),
]
WHOLE = [
    ("openai-completions", {"choices": [{"text": "Done."}], "usage": COUNTS}),
    ("openai-responses", {"output": [{"type": "message", "content": "Done."}], "usage": COUNTS}),
    ("ollama", {"model": "m", "response": "Done.", "done": True, "prompt_eval_count": 7,
                "eval_count": 3}),
    ("cohere", {"text": "Done.", "generation_id": "g", "finish_reason": "COMPLETE",
                "meta": {"tokens": COUNTS}}),
    ("bedrock-invoke", {"generation": "Done.", "prompt_token_count": 7, "stop_reason": "stop",
                        "generation_token_count": 3}),
    ("bedrock-invoke", {"inputTextTokenCount": 7, "results": [
        {"outputText": "Done.", "tokenCount": 3, "completionReason": "FINISH"}]}),
]
# fmt: on


@pytest.mark.parametrize(("format", "content_type", "encode", "events"), STREAMS)
def test_a_stream_adds_up_to_its_reply_unless_it_breaks_off(format, content_type, encode, events):
    reply = read_reply(format, 200, content_type, encode(events)).whole()
    assert (reply.text, reply.usage.input_tokens, reply.usage.output_tokens) == ("Done.", 7, 3)
    assert [(call.name, call.arguments) for call in reply.tool_calls] == [("refund", {"usd": 5})]
    start = encode(events[:2]).removesuffix(b"data: [DONE]\n\n")
    assert read_reply(format, 200, content_type, start).ending is Ending.CUT_OFF
    for length in range(0, len(start), 7):
        assert read_reply(format, 200, content_type, encode(events)[:length]).problem


PIECE = {"choices": [{"delta": {"content": "Done.", "tool_calls": [{"function": CALL}]}}]}
BLOCKS = [{"type": "text", "text": "Done."}, {"type": "tool_use", "name": "refund", "input": {}}]
STARTS = [
    {"type": "content_block_start", "index": n, "content_block": b} for n, b in enumerate(BLOCKS)
]
ITEMS = [
    {"type": "response.output_text.delta", "delta": "Done."},
    {"type": "response.output_item.done", "item": {"type": "function_call", **CALL}},
]
SAID = {"type": "message", "content": "Done."}


@pytest.mark.parametrize(
    ("format", "events", "last"),
    [
        ("openai-chat", [PIECE], "data: [DONE]\n\n"),
        ("openai-chat", [PIECE], "data:[DONE]\r\n\r\n: the gateway has closed the stream\r\n\r\n"),
        ("openai-chat", [PIECE], 'data: {"choices": [], "usage": {"prompt_tokens": 7}}\n\n'),
        ("anthropic", STARTS, 'data: {"type": "message_stop"}\n\n'),
        ("openai-responses", ITEMS, "data: [DONE]\n\n"),
        (
            "openai-responses",
            [*ITEMS, {"type": "response.output_item.done", "item": SAID}],
            'data: {"type": "response.done", "response": {"status": "completed"}}\n\n',
        ),
    ],
)
def test_a_stream_may_end_with_no_reason_for_finishing(format, events, last):
    start = "".join(f"data: {json.dumps(event)}\n\n" for event in events)
    reply = read_reply(format, 200, SSE, (start + last).encode()).whole()
    assert (reply.text, [call.name for call in reply.tool_calls]) == ("Done.", ["refund"])
    assert read_reply(format, 200, SSE, start.encode()).ending is Ending.CUT_OFF


def test_a_model_that_says_done_has_not_ended_its_stream():
    piece = {"choices": [{"delta": {"content": "[DONE]"}}], "usage": {"prompt_tokens": 7}}
    said = f"data: {json.dumps(piece)}\n\n".encode()
    assert read_reply("openai-chat", 200, SSE, said).ending is Ending.CUT_OFF


@pytest.mark.parametrize(("format", "body"), WHOLE)
def test_a_whole_reply_is_read(format, body):
    reply = read_reply(format, 200, "application/json", json.dumps(body).encode()).whole()
    assert (reply.text, reply.usage.tokens) == ("Done.", 10)


@pytest.mark.parametrize(
    ("format", "status", "content_type", "content"),
    [
        ("openai-chat", 429, "", b'[{"error": {"message": "Too busy"}}]'),
        ("openai-chat", 200, "", b'{"error": {"message": "Too busy"}}'),
        ("openai-chat", 200, "text/html", b"<h1>Too busy</h1>"),
        ("openai-responses", 200, SSE, sse([{"type": "error", "message": "Too busy"}])),
        ("anthropic", 200, SSE, sse([*ANTHROPIC[:3], {"error": {"message": "Too busy"}}])),
        (
            "bedrock-converse",
            200,
            AWS,
            frames([{"x": {"message": "Too busy"}}], b":exception-type"),
        ),
    ],
)
def test_an_error_carries_the_providers_words(format, status, content_type, content):
    reply = read_reply(format, status, content_type, content)
    assert "Too busy" in reply.problem and reply.usage is None


KEYS = (
    "role type content parts text choices message candidates output steps tool_calls function "
    "name usage error model messages input contents system tools finishReason status data kwargs "
    "id object done delta index input_tokens toolCalls intermediate_steps jsonrpc result prompt"
)
WORDS = ("assistant", "user", "ai", "text", "tool_use", "response", "constructor", "stop", "")
ANYTHING = st.recursive(
    st.sampled_from([*WORDS, None, 1, True]),
    lambda inner: (
        st.lists(inner, max_size=3)
        | st.dictionaries(st.sampled_from(KEYS.split()), inner, max_size=5)
    ),
    max_leaves=12,
)


@settings(derandomize=True, deadline=None, max_examples=150)
@given(st.dictionaries(st.sampled_from(KEYS.split()), ANYTHING, max_size=6))
def test_no_json_makes_a_reader_raise(data):
    for _, path, body in REQUESTS:
        read_request("POST", f"http://host{path}", body | data)
    for format in FORMATS:
        for content in (json.dumps(data).encode(), sse([data])):
            reply = read_reply(format, 200, "", content)
            assert (reply.problem is None) == (reply.ending is Ending.FINISHED)
    for output in (data, [data, data]):
        with suppress(UnusableReply):
            answer_in(output)
