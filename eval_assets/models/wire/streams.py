"""Splitting a streamed reply into its events: server-sent, JSON lines, or AWS's binary frames."""

import re
import struct
from collections.abc import Iterator

import msgspec

from eval_assets.models.wire.format import Body

_SERVER_SENT = re.compile(rb"\s*(?:data|event|id|retry)?:")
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
