"""Seeing requests in `http.client`, and in what stands on it: urllib, urllib3, requests, boto3."""

from __future__ import annotations

import time
from collections.abc import Callable
from contextvars import ContextVar
from functools import partial, wraps
from io import BytesIO
from types import SimpleNamespace
from typing import Any

from . import link, origins

# In urllib3's `urlopen`: its transfer, and the address and body that the application gave.
_attempt: ContextVar[tuple[link.Transfer, str, Any] | None] = ContextVar("attempt", default=None)
_signed: ContextVar[link.Transfer | None] = ContextVar("signed", default=None)


class _CopiedFile:
    """The file that a reply is read from. `http.client` closes it at the reply's end."""

    def __init__(self, file: Any, transfer: link.Transfer) -> None:
        self._file, self._transfer = file, transfer

    def __getattr__(self, name: str) -> Any:
        method = getattr(self._file, name)
        return partial(self._read, method) if name in ("read", "read1", "readline") else method

    def _read(self, method: Callable[..., bytes], *size: int) -> bytes:
        with self._transfer:
            chunk = self._transfer.add(method(*size))
        if not chunk and size != (0,):
            self._transfer.run_out()
        return chunk

    def readinto(self, buffer: Any) -> int:
        with self._transfer:
            count: int = self._file.readinto(buffer)
        if not self._transfer.add(buffer[:count]) and len(buffer):
            self._transfer.run_out()
        return count

    def close(self) -> None:
        self._transfer.end()
        self._file.close()


def _copy_from(response: Any, transfer: link.Transfer) -> None:
    """`response` is one of `http.client`, whose body nobody has read yet."""
    transfer.replying(response.status, response.headers, chunked=response.chunked)
    if response.fp is None:
        transfer.end()
    else:
        response.fp = _CopiedFile(response.fp, transfer)


def _as_received(answer: link.GivenReply) -> Any:
    from http.client import HTTPResponse, responses

    status = f"HTTP/1.1 {answer.status} {responses.get(answer.status, '')}"
    head = "\r\n".join([status, *map(": ".join, answer.headers.items()), "\r\n"])
    received = BytesIO(head.encode("latin-1", "replace") + answer.body)
    socket: Any = SimpleNamespace(makefile=lambda _: received)
    response = HTTPResponse(socket, method="POST")
    response.begin()
    return response


def _address(scheme: str, host: str, port: int | None, target: str) -> str:
    if not target.startswith("/"):  # a request through a proxy names the whole address
        return target
    host = f"[{host}]" if ":" in host else host
    return f"{scheme}://{host}{'' if port in (None, 80, 443) else f':{port}'}{target}"


def _outgoing(transfer: link.Transfer, target: str, body: Any, headers: Any) -> tuple[Any, ...]:
    if not transfer.changed:
        return target, body, headers
    kept = {name: value for name, value in headers.items() if name.lower() != "content-length"}
    path = "/" + transfer.url.split("/", 3)[3]
    return (path if target.startswith("/") else transfer.url), transfer.body, kept


def patch_http_client(module: Any) -> None:
    """Hand over the requests that the standard library sends."""
    kind = module.HTTPConnection
    send, receive = kind.request, kind.getresponse

    @wraps(send)
    def request(
        connection: Any, method: str, url: str, body: Any = None, headers: Any = None, **more: Any
    ) -> None:
        transfer, headers = None, headers or {}
        if link.may_ask_a_model(method, body) and _attempt.get() is None:
            scheme = "https" if connection.default_port == module.HTTPS_PORT else "http"
            tunnel = connection._tunnel_host, connection._tunnel_port
            host, port = tunnel if tunnel[0] else (connection.host, connection.port)
            transfer = link.begin(_address(scheme, host, port, url), body, origins.origin())
        if transfer is None:
            send(connection, method, url, body, headers, **more)
            return
        if not transfer.answer:
            with transfer:
                send(connection, method, *_outgoing(transfer, url, body, headers), **more)
        connection._eval_assets_transfer = transfer

    @wraps(receive)
    def getresponse(connection: Any) -> Any:
        transfer = vars(connection).pop("_eval_assets_transfer", None)
        if transfer is None:
            return receive(connection)
        if transfer.answer:
            time.sleep(transfer.wait)
            return _as_received(transfer.answer)
        with transfer:
            response = receive(connection)
            if not transfer.holds:
                _copy_from(response, transfer)
                return response
            transfer.replying(response.status, response.headers)
            transfer.add(response.read())
        return _as_received(transfer.end())

    kind.request, kind.getresponse = request, getresponse


def patch_urllib3(urllib3: Any) -> None:
    """Hand over the requests that urllib3 sends, and so those of `requests` and boto3."""
    send = urllib3.HTTPConnectionPool.urlopen

    @wraps(send)
    def urlopen(
        pool: Any, method: str, url: str, body: Any = None, headers: Any = None, *a: Any, **k: Any
    ) -> Any:
        if earlier := _attempt.get():  # it retries by calling itself
            earlier[0].end("it failed or was redirected, and was sent again")
            if earlier[0].changed and body is earlier[0].body:
                url, body = earlier[1:]
        transfer = _signed.get()
        _signed.set(None)
        if transfer is None and link.may_ask_a_model(method, body):
            address = _address(pool.scheme, pool.host, pool.port, url)
            transfer = link.begin(address, body, origins.origin())
        if transfer is None:
            return send(pool, method, url, body, headers, *a, **k)
        time.sleep(transfer.wait)
        answer = transfer.answer
        if answer is None:
            outgoing = _outgoing(transfer, url, body, pool.headers if headers is None else headers)
            token = _attempt.set((transfer, url, body))
            with transfer:
                try:
                    response = send(pool, method, *outgoing, *a, **k)
                finally:
                    _attempt.reset(token)
                if transfer.ended:
                    return response
                if not (transfer.holds or k.get("preload_content", True)):
                    _copy_from(response._original_response, transfer)
                    return response
                transfer.replying(response.status, response.headers, compressed=False)
                transfer.add(response.read(decode_content=True) or response.data or b"")
            answer = transfer.run_out()
            if not transfer.holds:
                return response
        original = _as_received(answer)
        reading = {name: k[name] for name in ("preload_content", "decode_content") if name in k}
        return urllib3.HTTPResponse(
            original, answer.headers, answer.status, 11, original_response=original, **reading
        )

    urllib3.HTTPConnectionPool.urlopen = urlopen


def patch_botocore(module: Any) -> None:
    """A request is signed as it is created, so any change must come before that."""
    create = module.Endpoint.create_request

    @wraps(create)
    def create_request(endpoint: Any, given: Any, *args: Any, **kwargs: Any) -> Any:
        transfer = None
        if link.may_ask_a_model(given["method"], given["body"]):
            transfer = link.begin(given["url"], given["body"], origins.origin())
        if transfer is None:
            return create(endpoint, given, *args, **kwargs)
        changed = {**given, "url": transfer.url, "body": transfer.body}
        with transfer:
            request = create(endpoint, changed, *args, **kwargs)
        transfer.changed = False
        _signed.set(transfer)
        return request

    module.Endpoint.create_request = create_request
