"""The worker's main loop: requests in, replies out, on streams that the application cannot see."""

from __future__ import annotations

import gc
import inspect
import json
import os
import sys
import threading
from contextlib import nullcontext
from functools import partial
from pathlib import Path
from typing import Any, BinaryIO

from .application import Application, SharedLoop, Stopwatch
from .data import reply_for
from .failures import failure
from .patching import stubbed
from .sharing import SharedState
from .shim import link, marks

Message = dict[str, Any]
_ENCODER = json.JSONEncoder(ensure_ascii=False)


class Worker:
    """Carries out each request, and writes its reply."""

    def __init__(self, replies: BinaryIO) -> None:
        self._replies = replies
        self._writing = threading.Lock()
        self._running: dict[str, Stopwatch] = {}
        self._submit: Any = None
        self._pid = os.getpid()
        self._loop = SharedLoop()
        self._state = SharedState()
        self._application: Application

    def handle(self, request: Message) -> None:
        try:
            getattr(self, request["do"])(request)
        except BaseException as error:
            self._send(request, {**failure(error), "seconds": 0})

    def load(self, request: Message) -> None:
        """Turn to another component. Calls go to its function from here on."""
        marks.forget_what_ran()
        with self._state.loading():
            self._application = Application(request["target"], request["tiered"], self._loop)
        self._send(request, {"output": {"takes_model": self._application.takes_model}})

    def import_from(self, request: Message) -> None:
        # A package's own folder goes last, or its `email.py` would hide the standard library's.
        packages = [root for root in request["roots"] if Path(root, "__init__.py").is_file()]
        sys.path[:0] = [root for root in request["roots"] if root not in packages]
        sys.path += packages
        self._send(request, {"output": True})

    def check_stubs(self, request: Message) -> None:
        with stubbed(request["stubs"]):
            pass
        self._send(request, {"output": True})

    def call(self, request: Message) -> None:
        self._running[request["id"]] = Stopwatch()
        if request["alone"]:
            self._call(request)  # on the thread that imported it, as SQLite and signals need
            return
        if self._submit is None:
            from concurrent.futures import ThreadPoolExecutor

            threads = ThreadPoolExecutor(sys.maxsize)  # the parent limits the calls
            # These threads are ours, so the watch need carry nothing into them.
            submit = inspect.unwrap(ThreadPoolExecutor.submit)
            self._submit = partial(submit, threads)
        self._submit(self._call, request)

    def running_time(self, request: Message) -> None:
        """No answer comes while a call blocks the interpreter or the event loop."""

        def answer() -> None:
            self._send(request, {"output": self._running.get(request["call"], Stopwatch()).seconds})

        self._loop.when_free(answer)

    def _call(self, request: Message) -> None:
        stopwatch = self._running[request["id"]]
        stubs = stubbed(request["stubs"]) if request["stubs"] else nullcontext()
        try:
            with marks.begin_call(request["id"]), stubs:
                reply = reply_for(self._application.call(request, stopwatch))
            ran = marks.end_call(request["id"])
            self._send(request, {**reply, "ran": ran, "seconds": stopwatch.seconds})
        except BaseException as error:
            self._send(request, {**failure(error), "seconds": stopwatch.seconds})
        finally:
            marks.end_call(request["id"])
            del self._running[request["id"]]
            # Collected during a later request, a dropped stream can deadlock on httpx's pool.
            if link.has_unread(request["id"]):
                gc.collect()

    def _send(self, request: Message, reply: Message) -> None:
        if os.getpid() != self._pid:  # a fork of the application has run on into our code
            os._exit(0)
        line = _ENCODER.encode({"id": request["id"], **reply})
        with self._writing:
            self._replies.write(line.encode(errors="replace") + b"\n")
            self._replies.flush()


def main() -> None:
    """Serve requests on streams that the application can neither read nor write."""
    requests, replies = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    worker = Worker(replies)
    for line in requests:
        worker.handle(json.loads(line))
