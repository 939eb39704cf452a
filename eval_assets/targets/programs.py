"""Targets that run as processes: a command, and a Python function in our worker."""

import asyncio
import os
import sys
import time
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from eval_assets.core.responses import Response
from eval_assets.models.failures import CallFailed
from eval_assets.project.folder import Project
from eval_assets.project.target import Target
from eval_assets.targets.process import Ended, Pool, Process
from eval_assets.targets.protocol import (
    Disturbed,
    Message,
    Request,
    WithoutStubs,
    new_id,
    response_in,
    timed_out,
)
from eval_assets.telemetry.settings import EVALUATING

MIN_START_SECONDS = 120  # importing an application can take far longer than one call
_FROZEN_SECONDS = 1.0
_ONE_LINE_EACH = " A command must write and flush one line for each line that it reads."
_NO_ID = 'the command replies with no "id". Copy the id of each request into its reply.'
_OWN_PYTHON = ". If the application has its own environment, name it as the target's `interpreter`."
_WORKER = Path(__file__).parent / "worker" / "__init__.py"
# Loads the worker under a name of its own, so none of our folders joins the application's path.
_BOOTSTRAP = """
import sys
sys.path[:] = filter(None, sys.path)
if sys.version_info < (3, 9):
    sys.exit("the interpreter must be Python 3.9 or later")
import importlib.util
spec = importlib.util.spec_from_file_location("_eval_assets_worker", sys.argv.pop())
sys.modules[spec.name] = importlib.util.module_from_spec(spec)
importlib.import_module(spec.name + ".serve").main()
"""


class _Program:
    def __init__(
        self, project: Project, target: Target, hash_seed: int, command: Sequence[str]
    ) -> None:
        self._command = command
        self._cwd = project.path(target.cwd or ".")
        self._timeout = target.timeout
        self._start_timeout = max(target.timeout, MIN_START_SECONDS)
        self._environment = {
            **os.environ,
            EVALUATING: "1",
            "PYTHONHASHSEED": str(hash_seed),
            "PYTHONDONTWRITEBYTECODE": "1",
            "PYTHONUNBUFFERED": "1",
        }
        self._pool = Pool(self._launch)

    async def start(self) -> None:
        async with self._pool.process(alone=True):
            pass

    async def close(self) -> None:
        await self._pool.close()

    async def _launch(self, process: Process) -> None:
        await process.start(self._command, self._cwd, self._environment, self._start_timeout)


class CommandCaller(_Program, WithoutStubs):
    """Each copy of the program gets one request at a time, so none queues inside it."""

    def __init__(self, project: Project, target: Target, hash_seed: int) -> None:
        super().__init__(project, target, hash_seed, target.command or [])
        self._has_replied = self._omits_ids = False

    async def ask(self, request: Request) -> Response:
        await self.check_stubs(request.stubs)
        if self._omits_ids and not self._has_replied:
            raise CallFailed(_NO_ID)  # each case would only wait out the time-out
        while True:
            async with self._pool.process(alone=True) as process:
                is_fresh = not process.replies
                started = time.perf_counter()
                try:
                    async with asyncio.timeout(self._timeout):
                        reply = await process.send(request.message(new_id()))
                except TimeoutError:
                    process.kill()
                    if is_fresh and process.omits_ids:
                        self._omits_ids = True
                        raise CallFailed(_NO_ID) from None
                    hint = _ONE_LINE_EACH if is_fresh else ""
                    raise CallFailed(timed_out(self._timeout) + hint + process.printed()) from None
                except Ended:
                    if is_fresh or not process.has_unread_input():
                        raise
                    continue  # it left after its last reply, and never saw this request
                self._has_replied = True
                return response_in(reply, (time.perf_counter() - started) * 1000)


class PythonCaller(_Program):
    """Calls share one worker, on threads or its event loop, unless they must be alone."""

    def __init__(self, project: Project, target: Target, hash_seed: int, *, tiered: bool) -> None:
        interpreter = target.interpreter or sys.executable
        if os.sep in interpreter:  # not resolved: a virtual environment is known by its link
            interpreter = str(project.path(interpreter).absolute())
        super().__init__(project, target, hash_seed, [interpreter, "-c", _BOOTSTRAP, str(_WORKER)])
        self._import_hint = "" if target.interpreter else _OWN_PYTHON
        self._load = {
            "do": "load",
            "target": target.python,
            "roots": [str(root.absolute()) for root in project.import_roots],
            "tiered": tiered,
        }

    async def check_stubs(self, stubs: Mapping[str, Any]) -> None:
        async with self._pool.process(alone=True) as process:
            await self._prepare(process, {"do": "check_stubs", "stubs": stubs})

    async def ask(self, request: Request) -> Response:
        async with self._pool.process(alone=request.alone) as process:
            message = request.message(new_id())
            message.update(do="call", stubs=request.stubs, alone=request.alone)
            try:
                reply = await self._reply(process, message)
            except Ended as error:
                raise (error if request.alone else Disturbed(str(error))) from None
            if reply["seconds"] > self._timeout:
                raise CallFailed(timed_out(self._timeout))
            return response_in(reply, reply["seconds"] * 1000)

    async def _launch(self, process: Process) -> None:
        await super()._launch(process)
        await self._prepare(process, self._load)

    async def _prepare(self, process: Process, message: Message) -> None:
        try:
            async with asyncio.timeout(self._start_timeout):
                reply = await process.send({"id": new_id(), **message})
        except TimeoutError:
            process.kill()
            raise CallFailed(f"importing took over {self._start_timeout:g} s.") from None
        if "error" in reply:
            lacks_a_module = "ModuleNotFoundError" in reply["error"]
            raise CallFailed(reply["error"] + (self._import_hint if lacks_a_module else ""))

    async def _reply(self, process: Process, message: Message) -> Message:
        """Wait for the reply, counting only the time for which the call has really run."""
        reply = process.send(message)
        remaining = self._timeout
        try:
            while remaining > 0:
                await asyncio.wait([reply], timeout=remaining)
                if reply.done():
                    return reply.result()
                if message["alone"]:
                    break
                remaining = self._timeout - await self._running_time(process, message["id"])
            if reply.done():
                return reply.result()
        finally:
            reply.cancel()
        process.retired = True  # a thread cannot be stopped, so the worker goes once it is idle
        raise CallFailed(timed_out(self._timeout))

    async def _running_time(self, process: Process, call_id: str) -> float:
        question = {"id": new_id(), "do": "running_time", "call": call_id}
        try:
            async with asyncio.timeout(_FROZEN_SECONDS):
                return float((await process.send(question))["output"])
        except TimeoutError:
            process.kill("froze")
            raise Ended("the target's process froze.") from None
