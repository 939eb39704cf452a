"""Targets that run as processes: a command, and a function in a worker of ours."""

import asyncio
import os
import sys
import time
from collections.abc import AsyncIterator, Mapping, Sequence
from contextlib import AbstractContextManager, asynccontextmanager
from pathlib import Path
from typing import Any

from eval_assets.core.errors import CannotEvaluate
from eval_assets.core.responses import Response
from eval_assets.models.failures import CallFailed
from eval_assets.project.target import Target
from eval_assets.targets.process import GRACE_SECONDS, MAX_FAILED_STARTS, Ended, Pool, Process
from eval_assets.targets.protocol import (
    Disturbed,
    Message,
    Request,
    TimedOut,
    WithoutStubs,
    new_id,
    response_in,
)
from eval_assets.targets.watch.relay import Relay
from eval_assets.targets.workers import Workers
from eval_assets.telemetry.settings import EVALUATING

MIN_START_SECONDS = 120  # importing an application can take far longer than one call
_FROZEN_SECONDS = 1.0
_ONE_LINE_EACH = " A command must write and flush one line for each line that it reads."
_NO_ID = 'the command replies with no "id". Copy the id of each request into its reply.'
_OWN_PYTHON = ". It ran in {}. To use another Python, name it as the target's `interpreter`."
_WORKER = Path(__file__).parent / "worker" / "__init__.py"
# Loads the worker under a name of its own, so none of our folders joins the application's path.
_BOOTSTRAP = """
import sys
sys.path[:] = filter(None, sys.path)
if sys.version_info < (3, 9):
    sys.exit("the interpreter must be Python 3.9 or later")
import importlib.util
spec = importlib.util.spec_from_file_location("_eval_assets_worker", sys.argv.pop())
class Ours:
    # Last, so an adapter can import `Response` where eval-assets is not installed.
    def find_spec(name, path=None, target=None):
        if name == "eval_assets":
            package = spec.origin.rsplit("targets", 1)[0]
            return importlib.util.spec_from_file_location(name, package + "__init__.py")
sys.meta_path.append(Ours)
sys.modules.setdefault(spec.name, importlib.util.module_from_spec(spec))
importlib.import_module(spec.name + ".serve").main()
"""


def under(root: Path, relative: str) -> Path:
    """Links are not followed: a virtual environment is known by its link."""
    return Path(os.path.normpath(root.absolute() / relative))


def program_named(name: str, root: Path) -> str:
    """A path is taken from the project folder, and a bare name is left to PATH."""
    return str(under(root, name)) if os.sep in name else name


class _Program:
    def __init__(
        self,
        root: Path,
        target: Target,
        workers: Workers,
        hash_seed: int,
        command: Sequence[str],
        stand_ins: Mapping[str, str] | None,
    ) -> None:
        self._command, self._server = command, workers.server
        self._cwd = under(root, target.cwd or ".")
        self.timeout = target.timeout
        self._start_timeout = max(target.timeout, MIN_START_SECONDS)
        self._hash_seed = hash_seed
        self._stand_ins = dict(stand_ins or {})  # for the secrets that it lacks

    def _environment(self, process: Process) -> dict[str, str]:
        return {
            **self._server.environment(process.name, os.environ),
            **self._stand_ins,
            EVALUATING: "1",
            "PYTHONHASHSEED": str(self._hash_seed),
            "PYTHONDONTWRITEBYTECODE": "1",
            "PYTHONUNBUFFERED": "1",
        }

    async def _launch(self, process: Process) -> None:
        environment = self._environment(process)
        await process.start(self._command, self._cwd, environment, self._start_timeout)

    def _watching(
        self, request: Request, call_id: str, process: Process, *, alone: bool
    ) -> AbstractContextManager[None]:
        watch = self._server.watch
        watch.sees |= process.name in self._server.greeted
        return watch.during(request.call, call_id, process.name, alone=alone)


class CommandCaller(_Program, WithoutStubs):
    """Each copy of the program gets one request at a time, so none queues inside it."""

    def __init__(
        self,
        root: Path,
        target: Target,
        workers: Workers,
        hash_seed: int,
        stand_ins: Mapping[str, str],
    ) -> None:
        super().__init__(root, target, workers, hash_seed, target.command or [], stand_ins)
        self._pool = Pool(self._launch)
        self._relay = Relay(workers.server, stand_ins)
        self._has_replied = self._omits_ids = False

    async def start(self) -> None:
        await self._relay.start()
        async with self._pool.process(alone=True):
            pass

    async def close(self) -> None:
        await self._pool.close()
        await self._relay.close()

    def _environment(self, process: Process) -> dict[str, str]:
        return super()._environment(process) | self._relay.environment(process.name)

    async def ask(self, request: Request) -> Response:
        await self.check_stubs(request.stubs)
        if self._omits_ids and not self._has_replied:
            raise CallFailed(_NO_ID)  # each case would only wait out the time-out
        while True:
            async with self._pool.process(alone=True) as process:
                is_fresh = not process.replies
                call_id, started = new_id(), time.perf_counter()
                try:
                    with self._watching(request, call_id, process, alone=True):
                        async with asyncio.timeout(self.timeout):
                            reply = await process.send(request.message(call_id))
                except TimeoutError:
                    process.kill()
                    if is_fresh and process.omits_ids:
                        self._omits_ids = True
                        raise CallFailed(_NO_ID) from None
                    hint = _ONE_LINE_EACH if is_fresh else ""
                    raise TimedOut(self.timeout, hint + process.printed()) from None
                except Ended:
                    if is_fresh or not process.has_unread_input():
                        raise
                    continue  # it left after its last reply, and never saw this request
                self._has_replied = True
                return response_in(reply, (time.perf_counter() - started) * 1000)


class WorkerCaller(_Program):
    """A function in a worker of ours. Calls share one worker, unless they must be alone."""

    _import_hint = ""

    def __init__(
        self,
        root: Path,
        target: Target,
        workers: Workers,
        hash_seed: int,
        command: Sequence[str],
        stand_ins: Mapping[str, str] | None,
        load: Message,
        import_roots: Sequence[Path] = (),
        *,
        tiered: bool,
    ) -> None:
        super().__init__(root, target, workers, hash_seed, command, stand_ins)
        self.takes_model = tiered
        self._roots = [str(root.absolute()) for root in import_roots]
        kind = *command, self._cwd, hash_seed, *self._roots, *self._stand_ins
        self._pool = workers.pool(kind, self._launch)
        self._load = {"do": "load", "tiered": tiered, **load}
        self._loads: dict[Process, asyncio.Task[bool]] = {}
        self._failed_loads: list[str] = []  # since the last good one

    async def start(self) -> None:
        self._loads.clear()
        async with self._worker(alone=True):
            pass

    async def close(self) -> None:
        """The workers stay, for the next component."""
        for load in self._loads.values():
            load.cancel()
        await asyncio.gather(*self._loads.values(), return_exceptions=True)

    async def check_stubs(self, stubs: Mapping[str, Any]) -> None:
        async with self._worker(alone=True) as process:
            await self._prepare(process, {"do": "check_stubs", "stubs": stubs})

    async def ask(self, request: Request) -> Response:
        reply = await self._reply_to(request)
        return response_in(reply, reply["seconds"] * 1000)

    async def output_for(self, request: Request) -> Any:
        """What the function returns, as it is: not read for messages or usage."""
        reply = await self._reply_to(request)
        if "error" in reply:
            raise CallFailed(reply["error"])
        return reply["output"]

    async def _reply_to(self, request: Request) -> Message:
        async with self._worker(alone=request.alone) as process:
            message = request.message(new_id())
            message.update(do="call", stubs=request.stubs, alone=request.alone)
            try:
                with self._watching(request, message["id"], process, alone=request.alone):
                    reply = await self._await_reply(process, message)
            except Ended as error:
                raise (error if request.alone else Disturbed(str(error))) from None
            request.call.traceback = reply.get("traceback")
            request.call.ran.update(reply.get("ran", ()))
            if reply["seconds"] > self.timeout:
                raise TimedOut(self.timeout)
            return reply

    @asynccontextmanager
    async def _worker(self, *, alone: bool) -> AsyncIterator[Process]:
        """A worker that has loaded this component."""
        while len(self._failed_loads) < MAX_FAILED_STARTS:
            async with self._pool.process(alone=alone) as process:
                if process not in self._loads:
                    self._loads[process] = asyncio.create_task(self._load_in(process))
                load = self._loads[process]
                if load.result() if load.done() else await asyncio.shield(load):
                    yield process
                    return
        raise CallFailed(f"the target will not start again: {self._failed_loads[-1]}")

    async def _load_in(self, process: Process) -> bool:
        """False if another component may be the reason why this one does not load there."""
        is_fresh = process.replies == 1
        try:
            self.takes_model = (await self._prepare(process, self._load))["takes_model"]
        except CannotEvaluate as error:
            process.retired = True
            await process.close(0 if is_fresh else GRACE_SECONDS)
            if not is_fresh:
                return False
            self._failed_loads.append(str(error))
            raise CallFailed(str(error)) from None
        self._failed_loads.clear()
        return True

    async def _launch(self, process: Process) -> None:
        await super()._launch(process)
        await self._prepare(process, {"do": "import_from", "roots": self._roots})

    async def _prepare(self, process: Process, message: Message) -> Any:
        try:
            async with asyncio.timeout(self._start_timeout):
                reply = await process.send({"id": new_id(), **message})
        except TimeoutError:
            process.kill()
            raise CallFailed(f"importing took over {self._start_timeout:g} s.") from None
        if "error" in reply:
            lacks_a_module = "ModuleNotFoundError" in reply["error"]
            raise CallFailed(reply["error"] + (self._import_hint if lacks_a_module else ""))
        return reply["output"]

    async def _await_reply(self, process: Process, message: Message) -> Message:
        """Wait for the reply, counting only the time for which the call has really run."""
        reply = process.send(message)
        remaining = self.timeout
        try:
            while remaining > 0:
                await asyncio.wait([reply], timeout=remaining)
                if reply.done():
                    return reply.result()
                if message["alone"]:
                    break
                remaining = self.timeout - await self._running_time(process, message["id"])
            if reply.done():
                return reply.result()
        finally:
            reply.cancel()
        process.retired = True  # a thread cannot be stopped, so the worker goes once it is idle
        raise TimedOut(self.timeout)

    async def _running_time(self, process: Process, call_id: str) -> float:
        question = {"id": new_id(), "do": "running_time", "call": call_id}
        try:
            async with asyncio.timeout(_FROZEN_SECONDS):
                return float((await process.send(question))["output"])
        except TimeoutError:
            process.kill("froze")
            raise Ended("the target's process froze.") from None


class PythonCaller(WorkerCaller):
    """Components that have the same interpreter and folder share a worker, one after another."""

    def __init__(
        self,
        root: Path,
        import_roots: Sequence[Path],
        target: Target,
        workers: Workers,
        hash_seed: int,
        *,
        tiered: bool = False,
        stand_ins: Mapping[str, str] | None = None,
    ) -> None:
        python = program_named(target.interpreter or sys.executable, root)
        command, load = [python, "-c", _BOOTSTRAP, str(_WORKER)], {"target": target.python}
        super().__init__(
            root, target, workers, hash_seed, command, stand_ins, load, import_roots, tiered=tiered
        )
        self._import_hint = _OWN_PYTHON.format(python)
