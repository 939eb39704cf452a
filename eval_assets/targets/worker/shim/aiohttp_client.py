"""Seeing requests in `aiohttp`."""

from __future__ import annotations

from functools import wraps
from http import HTTPStatus
from types import SimpleNamespace
from typing import Any

from . import link, origins


def patch(aiohttp: Any) -> None:
    """Hand over the requests that aiohttp sends."""
    send = aiohttp.ClientSession._request

    # Not async itself: `session.post(...)` returns before the request is made, and its mark ends.
    @wraps(send)
    def request(session: Any, method: str, url: Any, **options: Any) -> Any:
        body = options.get("data")
        if options.get("json") is not None and method.upper() == "POST":
            body = session.json_serialize(options["json"])
        if not link.may_ask_a_model(method, body):
            return send(session, method, url, **options)
        return watched(session, url, body, options, origins.origin())

    async def watched(
        session: Any, url: Any, body: Any, options: dict[str, Any], origin: link.Message
    ) -> Any:
        address = session._build_url(url) if hasattr(session, "_build_url") else url
        transfer = link.begin(str(address), body, origin)
        if transfer is None:
            return await send(session, "POST", url, **options)
        check = options.get("raise_for_status")
        check = session.raise_for_status if check is None else check
        options["raise_for_status"] = False  # it would drop the reply unread
        await transfer.waited()
        answer = transfer.answer
        if answer is None:
            if transfer.changed:
                url = url if transfer.url == str(address) else transfer.url
                _replace_body(options, transfer.body)
            with transfer:
                response = await send(session, "POST", url, **options)
                decompresses = options.get("auto_decompress")
                decompresses = session.auto_decompress if decompresses is None else decompresses
                transfer.replying(response.status, response.headers, compressed=not decompresses)
                if transfer.holds:
                    transfer.add(await response.read())
                    answer = transfer.end()
                else:
                    _copy_from(response.content, transfer, aiohttp)
        if answer is not None:
            response = _answered(aiohttp, session, str(address), answer)
        if callable(check):
            await check(response)
        elif check:
            response.raise_for_status()
        return response

    aiohttp.ClientSession._request = request


def _replace_body(options: dict[str, Any], body: bytes) -> None:
    given = dict(options.get("headers") or {})
    headers = {name: value for name, value in given.items() if name.lower() != "content-length"}
    if not any(name.lower() == "content-type" for name in headers):
        headers["Content-Type"] = "application/json"
    options.update(json=None, data=body, headers=headers)


def _copy_from(reader: Any, transfer: link.Transfer, aiohttp: Any) -> None:
    """The transfer gets each chunk as the reader does, however the application reads it."""
    transfer.add(b"".join(getattr(reader, "_buffer", ())))
    if reader.is_eof():
        transfer.run_out()
        return

    class CopiedReader(type(reader)):  # type: ignore[misc]
        __slots__ = ()

        def feed_data(self, data: bytes, *size: int) -> Any:
            return super().feed_data(transfer.add(data), *size)

        def set_exception(self, error: BaseException, *cause: BaseException) -> None:
            closed_by_the_application = type(error) is aiohttp.ClientConnectionError
            transfer.end(None if closed_by_the_application else error)
            super().set_exception(error, *cause)

    reader.__class__ = CopiedReader
    reader.on_eof(transfer.run_out)


def _answered(aiohttp: Any, session: Any, address: str, answer: link.GivenReply) -> Any:
    import asyncio
    import inspect

    from multidict import CIMultiDict, CIMultiDictProxy
    from yarl import URL

    loop, url = asyncio.get_running_loop(), URL(address)
    offered = {  # which of these it takes differs between releases
        "request_info": aiohttp.RequestInfo(url, "POST", CIMultiDictProxy(CIMultiDict()), url),
        "traces": [],
        "loop": loop,
        "session": session,
        "stream_writer": SimpleNamespace(output_size=0),
    }
    keywords = list(inspect.signature(aiohttp.ClientResponse).parameters)[2:]
    response = aiohttp.ClientResponse("POST", url, **{name: offered.get(name) for name in keywords})
    response.version, response.status = aiohttp.HttpVersion11, answer.status
    response.reason = next((each.phrase for each in HTTPStatus if each == answer.status), "")
    response._headers = CIMultiDictProxy(CIMultiDict(answer.headers))
    response._raw_headers = tuple((k.encode(), v.encode()) for k, v in answer.headers.items())
    idle = SimpleNamespace(_reading_paused=False, resume_reading=lambda **_: None)
    response.content = aiohttp.StreamReader(idle, len(answer.body) + 1, loop=loop)
    response.content.feed_data(answer.body)
    response.content.feed_eof()
    return response
