"""Seeing requests in `httpx` and `httpx2`, at the transports that reach the network."""

from __future__ import annotations

import time
from collections.abc import AsyncIterator, Iterator
from functools import wraps
from typing import Any

from . import link, origins


def patch(httpx: Any) -> None:
    """Hand over the requests that httpx sends, sync and async."""
    send = httpx.HTTPTransport.handle_request
    send_async = httpx.AsyncHTTPTransport.handle_async_request

    class CopiedStream(httpx.SyncByteStream, httpx.AsyncByteStream):  # type: ignore[misc]
        """The reply's bytes as they arrive, for the application and for the transfer."""

        def __init__(self, stream: Any, transfer: link.Transfer) -> None:
            self._stream, self._transfer = stream, transfer

        def __iter__(self) -> Iterator[bytes]:
            with self._transfer:
                yield from map(self._transfer.add, self._stream)
            self._transfer.run_out()

        async def __aiter__(self) -> AsyncIterator[bytes]:
            with self._transfer:
                async for chunk in self._stream:
                    yield self._transfer.add(chunk)
            self._transfer.run_out()

        def close(self) -> None:
            self._transfer.end()
            self._stream.close()

        async def aclose(self) -> None:
            self._transfer.end()
            await self._stream.aclose()

    def begin(request: Any) -> link.Transfer | None:
        body = request.read() if isinstance(request.stream, httpx.ByteStream) else None
        if not link.may_ask_a_model(request.method, body):
            return None
        return link.begin(str(request.url), body or b"", origins.origin())

    def outgoing(request: Any, transfer: link.Transfer) -> Any:
        if not transfer.changed:
            return request
        headers = request.headers.copy()
        headers["content-length"] = str(len(transfer.body))
        stream, extensions = httpx.ByteStream(transfer.body), request.extensions
        return httpx.Request(
            "POST", transfer.url, headers=headers, stream=stream, extensions=extensions
        )

    def incoming(response: Any, transfer: link.Transfer) -> Any:
        transfer.replying(response.status_code, response.headers)
        if not transfer.holds:
            response.stream = CopiedStream(response.stream, transfer)
        return response

    def answered(answer: link.GivenReply) -> Any:
        stream = httpx.ByteStream(answer.body)
        return httpx.Response(answer.status, headers=answer.headers, stream=stream)

    @wraps(send)
    def handle_request(transport: Any, request: Any) -> Any:
        transfer = begin(request)
        if transfer is None:
            return send(transport, request)
        if transfer.answer:
            time.sleep(transfer.wait)
            return answered(transfer.answer)
        with transfer:
            response = incoming(send(transport, outgoing(request, transfer)), transfer)
            if not transfer.holds:
                return response
            transfer.add(b"".join(response.iter_raw()))
        return answered(transfer.end())

    @wraps(send_async)
    async def handle_async_request(transport: Any, request: Any) -> Any:
        transfer = begin(request)
        if transfer is None:
            return await send_async(transport, request)
        if transfer.answer:
            await transfer.waited()
            return answered(transfer.answer)
        with transfer:
            response = incoming(await send_async(transport, outgoing(request, transfer)), transfer)
            if not transfer.holds:
                return response
            transfer.add(b"".join([chunk async for chunk in response.aiter_raw()]))
        return answered(transfer.end())

    httpx.HTTPTransport.handle_request = handle_request
    httpx.AsyncHTTPTransport.handle_async_request = handle_async_request
