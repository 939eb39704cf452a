"""A loopback model that speaks each provider's format, whole or streamed, and counts its requests.

It answers "<model> says: <the last user text>", and reports 10 tokens in and 5 out. A `script`
gets each request first, and may return other text, a `ToolCall`, or a status to fail with, alone
or with a message.
"""

import gzip
import json
import re
import threading
from contextlib import suppress
from dataclasses import dataclass
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import unquote

from eval_assets.models.wire.streams import as_frames


@dataclass
class Received:
    path: str
    body: dict
    headers: dict

    @property
    def model(self):
        in_path = re.search(r"/models?/([^/:]+)", self.path)
        return unquote(in_path[1]) if in_path else self.body.get("model")

    @property
    def question(self):
        turns = self.body.get("messages") or self.body.get("contents") or self.body.get("input")
        if isinstance(turns, str):
            return turns
        turn = [each for each in turns if each.get("role", "") == "user"][-1:] or turns[-1:]
        content = turn[0].get("content") or turn[0].get("parts")
        return content if isinstance(content, str) else content[0].get("text", "")


@dataclass
class ToolCall:
    name: str
    arguments: dict


class ModelServer(ThreadingHTTPServer):
    daemon_threads, request_queue_size = True, 256

    def __init__(self, script=None):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.script, self.requests, self.others = script, [], []
        self.url = f"http://127.0.0.1:{self.server_port}"

    def __enter__(self):
        threading.Thread(target=self.serve_forever, args=[0.01], daemon=True).start()
        return self

    def __exit__(self, *_):
        self.shutdown()
        self.server_close()

    def handle_error(self, *_):
        """A client may hang up in the middle of a stream."""

    @property
    def models(self):
        return [request.model for request in self.requests]

    @property
    def environment(self):
        """What points each SDK here."""
        keys = ("OPENAI_API_KEY", "ANTHROPIC_API_KEY", "GOOGLE_API_KEY", "AWS_SECRET_ACCESS_KEY")
        urls = ("ANTHROPIC_BASE_URL", "GOOGLE_GEMINI_BASE_URL", "AWS_ENDPOINT_URL", "MODEL_URL")
        return {
            **dict.fromkeys(keys, "made-up-key-1"),
            **dict.fromkeys(urls, self.url),
            "OPENAI_BASE_URL": f"{self.url}/v1",
            "AWS_ACCESS_KEY_ID": "made-up-id",
            "AWS_DEFAULT_REGION": "us-east-1",
            "AWS_EC2_METADATA_DISABLED": "true",
            "OPENAI_AGENTS_DISABLE_TRACING": "1",
            "LITELLM_LOCAL_MODEL_COST_MAP": "True",
        }


class FailsAfter(str):
    """A script's text that a chat stream follows with an error, in place of its end."""


class ClosesAfter(str):
    """A script's text after which a chat stream is closed in good order, without its end."""


class _Handler(BaseHTTPRequestHandler):
    protocol_version, disable_nagle_algorithm = "HTTP/1.1", True

    def log_message(self, *_):
        pass

    def do_POST(self):
        body = json.loads(self.rfile.read(int(self.headers["content-length"])))
        request = Received(self.path, body, {k.lower(): v for k, v in self.headers.items()})
        reply_in = next((make for mark, make in _FORMATS.items() if mark in self.path), None)
        if reply_in is None:
            self.server.others.append(request)
            return self._whole(200, {"got": body})
        self.server.requests.append(request)
        said = self.server.script and self.server.script(request)
        if type(said) is int:
            said = said, "scripted failure"
        if isinstance(said, tuple):
            return self._whole(said[0], {"error": {"message": said[1]}})
        whole, events = reply_in(request, said or f"{request.model} says: {request.question}")
        if isinstance(said, FailsAfter):
            events = [*events[:1], {"error": {"message": "overloaded"}}]
        if isinstance(said, ClosesAfter):
            events = events[:1] if said else []
        if not (body.get("stream") or "stream" in self.path):
            return self._whole(200, whole)
        kind, pieces = "text/event-stream", [_event(event).encode() for event in events]
        if reply_in is _bedrock:
            kind, pieces = as_frames([])[0], [as_frames([event])[1] for event in events]
        self.send_response(200)
        self.send_header("content-type", kind)
        self.send_header("transfer-encoding", "chunked")
        self.end_headers()
        with suppress(OSError):
            for piece in [*pieces, b""]:
                self.wfile.write(b"%x\r\n%s\r\n" % (len(piece), piece))
        return None

    def _whole(self, status, data):
        content = json.dumps(data).encode()
        self.send_response(status)
        if "gzip" in self.headers.get("accept-encoding", ""):
            content = gzip.compress(content, 1)
            self.send_header("content-encoding", "gzip")
        self.send_header("content-type", "application/json")
        self.send_header("content-length", str(len(content)))
        self.end_headers()
        self.wfile.write(content)


def _event(event):
    if isinstance(event, str):
        return f"data: {event}\n\n"
    name = f"event: {event['type']}\n" if "type" in event else ""
    return f"{name}data: {json.dumps(event)}\n\n"


def _chat(request, said):
    about = {"id": "reply", "created": 0, "model": request.model}
    usage = {"prompt_tokens": 10, "completion_tokens": 5, "total_tokens": 15}
    message, reason = {"role": "assistant", "content": said}, "stop"
    if isinstance(said, ToolCall):
        function = {"name": said.name, "arguments": json.dumps(said.arguments)}
        call = {"index": 0, "id": f"call_{said.name}", "type": "function", "function": function}
        message, reason = {**message, "content": None, "tool_calls": [call]}, "tool_calls"
    choice = {"index": 0, "finish_reason": reason}
    chunk = {**about, "object": "chat.completion.chunk"}
    events = [
        {**chunk, "choices": [{"index": 0, "delta": message}]},
        {**chunk, "choices": [{**choice, "delta": {}}], "usage": usage},
        "[DONE]",
    ]
    choices = [{**choice, "message": message}]
    return {**about, "object": "chat.completion", "choices": choices, "usage": usage}, events


def _responses(request, said):
    if isinstance(said, ToolCall):
        item = {"type": "function_call", "name": said.name, "arguments": json.dumps(said.arguments)}
        item["call_id"] = f"call_{said.name}"
    else:
        text = {"type": "output_text", "text": said, "annotations": []}
        item = {"type": "message", "role": "assistant", "content": [text]}
    usage = {"input_tokens": 10, "output_tokens": 5, "total_tokens": 15}
    usage["input_tokens_details"] = {"cached_tokens": 0, "cache_write_tokens": 0}
    usage["output_tokens_details"] = {"reasoning_tokens": 0}
    whole = {"id": "reply", "object": "response", "created_at": 0, "model": request.model}
    whole |= {"status": "completed", "usage": usage}
    whole["output"] = [{**item, "id": "item", "status": "completed"}]
    return whole, [{"type": "response.completed", "response": whole, "sequence_number": 0}]


def _anthropic(request, said):
    whole = {"id": "reply", "type": "message", "role": "assistant", "model": request.model}
    usage = {"input_tokens": 10, "output_tokens": 5}
    events = [
        {"type": "message_start", "message": {**whole, "content": [], "usage": usage}},
        {"type": "content_block_start", "index": 0, "content_block": {"type": "text", "text": ""}},
        {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta", "text": said}},
        {"type": "content_block_stop", "index": 0},
        {"type": "message_delta", "delta": {"stop_reason": "end_turn"}, "usage": usage},
        {"type": "message_stop"},
    ]
    content = [{"type": "text", "text": said}]
    return {**whole, "content": content, "stop_reason": "end_turn", "usage": usage}, events


def _gemini(request, said):
    candidate = {"content": {"role": "model", "parts": [{"text": said}]}, "finishReason": "STOP"}
    usage = {"promptTokenCount": 10, "candidatesTokenCount": 5, "totalTokenCount": 15}
    whole = {"candidates": [candidate], "usageMetadata": usage}
    return whole, [whole]


def _bedrock(request, said):
    output = {"message": {"role": "assistant", "content": [{"text": said}]}}
    usage = {"inputTokens": 10, "outputTokens": 5, "totalTokens": 15}
    events = [
        {"contentBlockDelta": {"contentBlockIndex": 0, "delta": {"text": said}}},
        {"messageStop": {"stopReason": "end_turn"}},
        {"metadata": {"usage": usage}},
    ]
    return {"output": output, "stopReason": "end_turn", "usage": usage}, events


_FORMATS = {
    "/chat/completions": _chat,
    "/responses": _responses,
    "/v1/messages": _anthropic,
    "enerateContent": _gemini,
    "/converse": _bedrock,
}
