"""A streamed reply's events, out of its bytes and back: server-sent, JSON lines, AWS's frames."""

import re
import struct
import zlib
from collections.abc import Iterator

import msgspec

from eval_assets.models.wire.format import Body

Framed = tuple[str, bytes]  # a content type, and the content

_SERVER_SENT = re.compile(rb"\s*(?:data|event|id|retry)?:")
_DONE = re.compile(rb"^data: ?\[DONE\]\s*$", re.MULTILINE)
_PRELUDE = struct.Struct(">III")  # the frame's length, its headers' length, and a checksum
_CHECKSUM_BYTES = 4
_TEXT_HEADER = 7


def events_in(content_type: str, content: bytes) -> list[Body] | None:
    """The events of a stream, or `None` for a reply that came in one piece."""
    if "amazon.eventstream" in content_type:
        return list(_frames(content))
    if _SERVER_SENT.match(content):
        return _server_sent(content)
    if "ndjson" in content_type or "stream+json" in content_type or b"}\n{" in content:
        return _decoded(content.splitlines())
    if content.lstrip().startswith(b"["):  # Gemini, without `alt=sse`
        return msgspec.json.decode(content, type=list[Body])
    return None


def is_signed_off(content: bytes, events: list[Body]) -> bool:
    """Whether a server that gave no reason for finishing still sent what only comes last."""
    last = events[-1] if events else {}
    has_only_counts = last.get("usage") and last.get("choices") == []
    return bool(has_only_counts or last.get("type") == "message_stop" or _DONE.search(content))


def _server_sent(content: bytes) -> list[Body]:
    payloads = []
    for event in re.split(rb"\r\n\r\n|\n\n|\r\r", content):
        lines = [line[5:].strip() for line in event.splitlines() if line.startswith(b"data:")]
        payloads.append(b"\n".join(line for line in lines if line != b"[DONE]"))
    return _decoded(payloads)


def _decoded(payloads: list[bytes]) -> list[Body]:
    events = []
    for index, payload in enumerate(payloads):
        try:
            if payload.strip():
                events.append(msgspec.json.decode(payload, type=Body))
        except msgspec.DecodeError:
            if index < len(payloads) - 1:  # A stream that broke off ends in half an event.
                raise
    return events


def _frames(content: bytes) -> Iterator[Body]:
    """Each frame as `{its type: its payload}`, and an exception as `{"error": ...}`."""
    start = 0
    while start + _PRELUDE.size <= len(content):
        length, headers_length, _ = _PRELUDE.unpack_from(content, start)
        if length < _PRELUDE.size + headers_length + _CHECKSUM_BYTES:
            raise ValueError("no frame is this short")
        if start + length > len(content):
            return
        frame = content[start + _PRELUDE.size : start + length - _CHECKSUM_BYTES]
        headers = dict(_headers(frame[:headers_length]))
        payload = msgspec.json.decode(frame[headers_length:] or b"{}")
        if ":event-type" in headers:
            yield {headers[":event-type"]: payload}
        else:
            yield {"error": payload or headers.get(":error-message", "an exception")}
        start += length


def _headers(block: bytes) -> Iterator[tuple[str, str]]:
    while block:
        name, block = block[1 : 1 + block[0]], block[1 + block[0] :]
        if block[0] != _TEXT_HEADER:
            raise ValueError("Bedrock's headers are all text")
        end = 3 + int.from_bytes(block[1:3])
        yield name.decode(), block[3:end].decode()
        block = block[end:]


def as_server_sent(events: list[Body], last: str | None = None) -> Framed:
    """Each event is named by its type, if it has one."""
    lines = []
    for event in events:
        name = event.get("type") or event.get("event_type")
        lines += [f"event: {name}\n"] * bool(name)
        lines.append(f"data: {msgspec.json.encode(event).decode()}\n\n")
    return "text/event-stream", "".join([*lines, f"data: {last}\n\n" if last else ""]).encode()


def as_lines(events: list[Body]) -> Framed:
    """One event on each line."""
    return "application/x-ndjson", msgspec.json.Encoder().encode_lines(events)


def as_array(events: list[Body]) -> Framed:
    """All events in one JSON list."""
    return "application/json", msgspec.json.encode(events)


def as_frames(events: list[Body]) -> Framed:
    """AWS's frames, from events of the form `{its type: its payload}`."""
    frames = (_frame(kind, payload) for event in events for kind, payload in event.items())
    return "application/vnd.amazon.eventstream", b"".join(frames)


def _frame(kind: str, payload: Body) -> bytes:
    named = {":event-type": kind, ":content-type": "application/json", ":message-type": "event"}
    headers = b"".join(
        bytes([len(name), *name.encode(), _TEXT_HEADER, *len(text).to_bytes(2), *text.encode()])
        for name, text in named.items()
    )
    content = headers + msgspec.json.encode(payload)
    lengths = struct.pack(">II", _PRELUDE.size + len(content) + _CHECKSUM_BYTES, len(headers))
    return _checksummed(_checksummed(lengths) + content)


def _checksummed(data: bytes) -> bytes:
    return data + zlib.crc32(data).to_bytes(_CHECKSUM_BYTES)
