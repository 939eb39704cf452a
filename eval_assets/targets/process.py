"""Child processes that exchange lines of JSON with us, and their pools. None outlives us."""

import asyncio
import os
import re
import select
import signal
import subprocess
import time
from collections.abc import AsyncIterator, Awaitable, Callable, Mapping, Sequence
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass
from itertools import count, islice
from pathlib import Path
from typing import BinaryIO, cast

import msgspec

from eval_assets.core.errors import CannotEvaluate
from eval_assets.models.failures import MAX_REPLY_BYTES, CallFailed
from eval_assets.project.files import MEGABYTE
from eval_assets.targets.protocol import DECODER, Message
from eval_assets.telemetry.secrets import redact

_KEPT_BYTES = 16_384
_SHOWN_CHARACTERS = 600
_POLL_SECONDS = 0.005
# Leads the child's process group. Its input closes when we end, even by `kill -9`, and it then
# ends the group: the child, however stuck, and whatever the child started.
_GUARD = ["/bin/sh", "-c", "read _; kill -s KILL 0"]
_numbers = count(1)


class Ended(CallFailed):
    """The process ended before it replied."""


class Process(asyncio.SubprocessProtocol):
    """One child process, and the replies that it still owes."""

    def __init__(self) -> None:
        self.name = f"process-{next(_numbers)}"
        self.retired = False  # it takes no new calls
        self.replies = 0
        self.omits_ids = False
        self._loop = asyncio.get_running_loop()
        self._unsent: list[bytes] = []
        self._waiting: dict[str, asyncio.Future[Message]] = {}
        self._line = bytearray()
        self._printed = b""
        self._ending = ""  # why it ended, once that is known
        self._exited = asyncio.Event()
        self._closed = asyncio.Event()
        self._guard: subprocess.Popen[bytes] | None = None
        self._child: asyncio.SubprocessTransport | None = None
        self._input: asyncio.WriteTransport | None = None
        self._unread: BinaryIO | None = None  # the child's end of that pipe

    async def start(
        self, command: Sequence[str], cwd: Path, environment: Mapping[str, str], timeout: float
    ) -> None:
        """Returns once the program reads its input, so that starting is not taken for latency."""
        self._guard = subprocess.Popen(
            _GUARD,
            stdin=subprocess.PIPE,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
            process_group=0,
        )
        reading, writing = os.pipe()
        self._unread = os.fdopen(reading, "rb")
        self._input, _ = await self._loop.connect_write_pipe(
            asyncio.BaseProtocol, os.fdopen(writing, "wb")
        )
        self._input.write(b" ")  # harmless ahead of JSON, and we can see it being taken
        try:
            await self._loop.subprocess_exec(
                lambda: self,
                *command,
                stdin=self._unread,
                cwd=cwd,
                env=environment,
                process_group=self._guard.pid,
            )
        except OSError as error:
            raise Ended(f"cannot run {error.filename}: {error.strerror}.") from None
        deadline = time.monotonic() + timeout
        while self.has_unread_input():
            if self._closed.is_set():
                raise Ended(self._last_words())
            if time.monotonic() > deadline:
                raise Ended(f"it read no input within {timeout:g} s.{self.printed()}")
            await asyncio.sleep(_POLL_SECONDS)

    def has_unread_input(self) -> bool:
        assert self._unread
        poll = select.poll()
        poll.register(self._unread, select.POLLIN)
        return any(events & select.POLLIN for _, events in poll.poll(0))

    def send(self, message: Message) -> asyncio.Future[Message]:
        """The reply with the message's id, or `Ended`."""
        line = msgspec.json.encode(message)
        if not line.isascii():  # some programs also break lines at these
            for separator in "\x85\u2028\u2029":
                line = line.replace(separator.encode(), b"\\u%04x" % ord(separator))
        reply: asyncio.Future[Message] = self._loop.create_future()
        if self._closed.is_set():
            reply.set_exception(Ended(self._last_words()))
            return reply
        self._waiting[message["id"]] = reply
        self._unsent.append(line + b"\n")
        if len(self._waiting) == 1:
            self._write()
        elif len(self._unsent) == 1:  # calls that start together share one write
            self._loop.call_soon(self._write)
        return reply

    def _write(self) -> None:
        lines, self._unsent = self._unsent, []
        if self._input and not self._input.is_closing():
            self._input.writelines(lines)

    def printed(self) -> str:
        """The end of whatever it wrote besides replies, to follow an error message."""
        # Redacted before it is cut, since half a secret would not be recognised.
        text = " ".join(redact(self._printed.decode(errors="replace")).split())
        return f" It last printed: {text[-_SHOWN_CHARACTERS:]}" if text else ""

    def kill(self, why: str = "was stopped") -> None:
        self.retired = True
        self._ending = self._ending or why
        if self._guard and self._guard.returncode is None:
            with suppress(ProcessLookupError, PermissionError):
                os.killpg(self._guard.pid, signal.SIGKILL)
            self._guard.communicate()
        if self._input and not self._input.is_closing():
            self._input.abort()

    async def close(self, grace: float = 0) -> None:
        """End it, after `grace` seconds in which it may see its input close and leave by itself."""
        try:
            if grace and self._child and self._input:
                self._input.close()
                with suppress(TimeoutError):
                    await asyncio.wait_for(self._exited.wait(), grace)
        finally:
            self.kill()
            if self._unread:
                self._unread.close()
        if self._child:
            with suppress(TimeoutError):
                await asyncio.wait_for(self._closed.wait(), 1)
            self._child.close()

    def pipe_data_received(self, fd: int, data: bytes) -> None:
        if fd != 1:
            self._keep(data)
            return
        *ends, rest = data.split(b"\n")
        for end in ends:
            self._read(self._line + end)
            self._line.clear()
        self._line += rest
        if len(self._line) > MAX_REPLY_BYTES:
            self._line.clear()
            self.kill(f"wrote a line over the limit of {MAX_REPLY_BYTES // MEGABYTE} MB")

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self._child = cast(asyncio.SubprocessTransport, transport)

    def process_exited(self) -> None:
        assert self._child
        code = self._child.get_returncode() or 0
        by_signal = f"was ended by a signal ({signal.strsignal(-code)})" if code < 0 else ""
        self.kill(by_signal or f"exited with code {code}")
        self._exited.set()
        # A daemon that it started may hold the pipes open.
        self._loop.call_later(0.5, self._child.close)

    def connection_lost(self, exc: Exception | None) -> None:
        self._read(self._line)
        self._closed.set()
        for reply in self._waiting.values():
            if not reply.done():
                reply.set_exception(Ended(self._last_words()))
        self._waiting.clear()

    def _last_words(self) -> str:
        return f"its process {self._ending}.{self.printed()}"

    def _keep(self, data: bytes | bytearray) -> None:
        self._printed = (self._printed + data)[-_KEPT_BYTES:]

    def _read(self, line: bytearray) -> None:
        text = line.decode(errors="replace")
        # A progress bar with no line end may come ahead of the reply.
        for brace in islice(re.finditer(r'\{\s*"', text), 8):
            try:
                message, _ = DECODER.raw_decode(text, brace.start())
            except (ValueError, RecursionError):
                continue
            if self._deliver(message):
                return
            break
        self._keep(line + b"\n")

    def _deliver(self, message: Message) -> bool:
        # Never matched by order, as one stray line would then shift every later reply.
        self.omits_ids |= "output" in message and "id" not in message
        call_id = message.get("id")
        is_reply = not message.keys().isdisjoint(("output", "error", "retry_after"))
        if not (is_reply and isinstance(call_id, str) and call_id in self._waiting):
            return False
        self.replies += 1
        reply = self._waiting.pop(call_id)
        if not reply.done():
            reply.set_result(message)
        return True


GRACE_SECONDS = 1.0  # for an idle process to flush its logs and traces
MAX_FAILED_STARTS = 3


@dataclass(eq=False)
class _Member:
    process: Process
    started: asyncio.Task[None]
    calls: int = 0
    shared: bool = False


class Pool:
    """Processes that are started when needed, shared when allowed, and replaced when spoilt."""

    def __init__(self, launch: Callable[[Process], Awaitable[None]]) -> None:
        self._launch = launch
        self._members: list[_Member] = []
        self._failed_starts: list[str] = []  # since the last good one

    @asynccontextmanager
    async def process(self, *, alone: bool) -> AsyncIterator[Process]:
        """A started process: one that is idle if `alone`, else the one that calls share."""
        member = self._available(alone) or self._add()
        member.calls += 1
        member.shared = not alone
        try:
            await (member.started if member.started.done() else asyncio.shield(member.started))
            yield member.process
        except asyncio.CancelledError:
            member.process.kill()  # it is still busy with the call
            raise
        finally:
            member.calls -= 1
            if member.process.retired and not member.calls:
                await member.process.close()
                self._members.remove(member)

    async def close(self) -> None:
        for member in self._members:
            member.started.cancel()
        await asyncio.gather(*(each.started for each in self._members), return_exceptions=True)
        await asyncio.gather(
            *(each.process.close(0 if each.calls else GRACE_SECONDS) for each in self._members)
        )

    def _available(self, alone: bool) -> _Member | None:
        for member in self._members:
            if not member.process.retired and (not member.calls or (member.shared and not alone)):
                return member
        return None

    def _add(self) -> _Member:
        if len(self._failed_starts) >= MAX_FAILED_STARTS:
            raise CallFailed(f"the target will not start again: {self._failed_starts[-1]}")
        process = Process()
        member = _Member(process, asyncio.create_task(self._start(process)))
        self._members.append(member)
        return member

    async def _start(self, process: Process) -> None:
        try:
            await self._launch(process)
        except CannotEvaluate as error:
            process.kill()
            self._failed_starts.append(str(error))
            raise CallFailed(str(error)) from None
        self._failed_starts.clear()
