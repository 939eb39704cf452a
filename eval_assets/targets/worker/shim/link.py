"""Talking to our process: notes, and each request with its reply."""

from __future__ import annotations

import _socket  # test suites and async frameworks put guards on `socket` itself
import json
import os
import time
from contextlib import suppress
from typing import Any, NamedTuple

from .encodings import decompressed, unchunked

Message = dict[str, Any]

_ADDRESS = os.environ.get("EVAL_ASSETS_WATCH", "")
_PROCESS = os.environ.get("EVAL_ASSETS_WATCH_PROCESS", "")
_GONE = (FileNotFoundError, ConnectionError)  # the application may outlive the watch
_LAST_CHUNK = b"0\r\n\r\n"
# They describe the bytes as they travelled, and an answer's body is plain.
_FRAMING = ("content-length", "content-encoding", "transfer-encoding")
_being_read: set[Transfer] = set()
_idle: list[_Connection] = []
os.register_at_fork(after_in_child=_idle.clear)


class _Connection:
    """Serves one conversation at a time. Raises one of `_GONE` if nobody listens any more."""

    def __init__(self) -> None:
        self._socket = _socket.socket(_socket.AF_UNIX)
        self._socket.settimeout(None)
        self._pid = os.getpid()
        self._socket.connect(_ADDRESS)

    def __del__(self) -> None:
        self._socket.close()

    @staticmethod
    def take() -> _Connection:
        with suppress(IndexError):
            return _idle.pop()
        return _Connection()

    def put_back(self) -> None:
        _idle.append(self)

    def send(self, message: Message, body: bytes = b"") -> None:
        if os.getpid() != self._pid:  # a fork shares the socket, and must stay off it
            raise ConnectionAbortedError
        head = json.dumps({**message, "process": _PROCESS, "size": len(body)})
        self._socket.sendall(head.encode() + b"\n" + body)

    def ask(self, message: Message, body: bytes = b"") -> tuple[Message, bytes]:
        self.send(message, body)
        received = bytearray()
        while b"\n" not in received:
            received += self._more()
        line, _, rest = received.partition(b"\n")
        reply = json.loads(line)
        while len(rest) < reply["size"]:
            rest += self._more()
        return reply, bytes(rest)

    def _more(self) -> bytes:
        chunk = self._socket.recv(65536)
        if not chunk:
            raise ConnectionResetError
        return chunk


def tell(message: Message) -> Message | None:
    """Our process's reply, or None if no watch is listening."""
    if not _ADDRESS:
        return None
    with suppress(*_GONE):
        connection = _Connection.take()
        reply, _ = connection.ask(message)
        connection.put_back()
        return reply
    return None


class GivenReply(NamedTuple):
    """A whole reply from our process, for the application to take as the model's."""

    status: int
    headers: dict[str, str]
    body: bytes


class Transfer:
    """One request to a model. Send `url` and `body`, unless there is already an `answer`."""

    def __init__(
        self,
        connection: _Connection,
        order: Message,
        url: str,
        body: bytes,
        given: bytes,
        call: str | None,
    ) -> None:
        self.call = call
        self.answer = self._answer_in(order, given, {})
        self.wait: float = order.get("wait", 0)  # seconds until the application may have that
        self.changed = "url" in order
        self.url: str = order.get("url", url)
        self.body = given if self.changed else body
        self.holds: bool = order.get("hold", False)  # `end` gives the reply, so read it whole first
        self._connection = [connection]  # popped, so that only one thread ends it
        self._started = time.perf_counter()
        self._status = 0
        self._headers: dict[str, str] = {}
        self._chunks: list[bytes] = []
        self._compressed = self._chunked = self._has_run_out = False
        if self.answer:
            self._connection.pop().put_back()

    @property
    def ended(self) -> bool:
        return not self._connection

    async def waited(self) -> None:
        """Let `wait` pass, while the application's other tasks go on."""
        if self.wait:
            import asyncio

            await asyncio.sleep(self.wait)

    def replying(
        self, status: int, headers: Any, *, compressed: bool = True, chunked: bool = False
    ) -> None:
        """The reply has begun. The flags say what is still to be undone in what `add` is given."""
        self._status, self._compressed, self._chunked = status, compressed, chunked
        self._headers = {name.lower(): value for name, value in headers.items()}
        _being_read.add(self)

    def add(self, chunk: bytes) -> bytes:
        self._chunks.append(bytes(chunk))
        return chunk

    def run_out(self) -> Any:
        """`end`, because the server has sent all that it will."""
        self._has_run_out = True
        return self.end()

    def end(self, error: BaseException | str | None = None) -> Any:
        """Hand the reply over. If it was held, this gives the `GivenReply` that replaces it."""
        try:
            connection = self._connection.pop()
        except IndexError:
            return None
        _being_read.discard(self)
        seconds, body = time.perf_counter() - self._started, b"".join(self._chunks)
        is_all = self._has_run_out or self.holds or self._is_complete(body)
        encoding = self._headers.get("content-encoding", "") if self._compressed else ""
        try:
            body = decompressed(unchunked(body) if self._chunked else body, encoding.lower())
        except Exception as undecodable:
            error = error or undecodable
        if isinstance(error, BaseException):
            error = f"{type(error).__name__}: {error}".removesuffix(": ")
        reply = {
            "do": "reply",
            "status": self._status,
            "type": self._headers.get("content-type", ""),
            "seconds": seconds,
            "error": error,
            "abandoned": not is_all,
        }
        order: Message = {"do": "answer", "status": self._status, "type": reply["type"]}
        with suppress(*_GONE):
            if self.holds:
                order, body = connection.ask(reply, body)
            else:
                connection.send(reply, body)
            connection.put_back()
        return self._answer_in(order, body, self._headers) if self.holds else None

    def _is_complete(self, body: bytes) -> bool:
        """By HTTP's own framing."""
        if self._chunked:
            return body == _LAST_CHUNK or body.endswith(b"\r\n" + _LAST_CHUNK)
        return self._headers.get("content-length") == str(len(body))

    def __enter__(self) -> None:
        """Around whatever sends or reads, so that a failure there ends the transfer."""

    def __exit__(self, kind: object, error: BaseException | None, trace: object) -> None:
        if error is not None:
            self.end(None if isinstance(error, GeneratorExit) else error)

    @staticmethod
    def _answer_in(order: Message, body: bytes, headers: dict[str, str]) -> GivenReply | None:
        if order["do"] != "answer":
            return None
        kept = {name: value for name, value in headers.items() if name not in _FRAMING}
        kept.update({"content-type": order["type"], "content-length": str(len(body))})
        return GivenReply(order["status"], kept, body)


def may_ask_a_model(method: str, body: object) -> bool:
    """A JSON object, posted. Whether it is really for a model is decided in our process."""
    is_object = isinstance(body, (bytes, str)) and body[:64].lstrip()[:1] in (b"{", "{")
    return is_object and method.upper() == "POST"


def begin(url: str, body: bytes | str, origin: Message) -> Transfer | None:
    """None if the request is not a model's, and is to be left alone."""
    body = body.encode(errors="replace") if isinstance(body, str) else body
    try:
        connection = _Connection.take()
        order, given = connection.ask({"do": "request", "url": url, **origin}, body)
    except _GONE:
        return None
    if order["do"] == "pass":
        connection.put_back()
        return None
    return Transfer(connection, order, url, body, given, origin["call"])


def has_unread(call: str) -> bool:
    """Whether that call of the target left a reply open."""
    return any(transfer.call == call for transfer in list(_being_read))


def end_unread() -> None:
    """Hand over the replies that the application began to read, and never finished or closed."""
    for transfer in list(_being_read):
        transfer.end()
