"""From a reply's bytes as they travelled to its body. A stream may stop at any point."""

from __future__ import annotations

import sys
from io import BytesIO


def unchunked(raw: bytes) -> bytes:
    """A chunked body's content."""
    stream, chunks = BytesIO(raw), []
    while size := int(stream.readline().partition(b";")[0].strip() or b"0", 16):
        chunks.append(stream.read(size))
        stream.readline()
    return b"".join(chunks)


def decompressed(raw: bytes, encoding: str) -> bytes:
    """A server uses only an encoding that was asked for, so a library here can undo it."""
    if encoding in ("", "identity"):
        return raw
    if encoding in ("gzip", "deflate"):
        import zlib

        return zlib.decompressobj(zlib.MAX_WBITS | 32).decompress(raw)  # either's header
    headers, body = {"content-encoding": encoding}, raw
    for httpx in filter(None, map(sys.modules.get, ("httpx2", "httpx"))):
        body = httpx.Response(200, headers=headers, content=raw).content if body == raw else body
    if body == raw and (urllib3 := sys.modules.get("urllib3")):
        body = urllib3.HTTPResponse(BytesIO(raw), headers).data
    return body
