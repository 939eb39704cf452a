"""Running any command under the watch, such as a test suite."""

import asyncio
import os
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from eval_assets.core.errors import BadInput
from eval_assets.core.seen import Seen
from eval_assets.scan import Site
from eval_assets.targets.watch.relay import Relay
from eval_assets.targets.watch.server import WatchServer
from eval_assets.targets.watch.watching import Watch, Witness, merged
from eval_assets.targets.workers import Workers
from eval_assets.telemetry.settings import EVALUATING

_PROCESS = "command"
_LAST_WORDS_SECONDS = 5


class Observation(NamedTuple):
    """How a command ended, and what it was seen to do. `seen` is None if nothing was watched."""

    exit_code: int
    seen: Seen | None


def observe_command(command: Sequence[str], top: Path, sites: Sequence[Site]) -> Observation:
    """The command keeps our terminal and working directory, and no cap holds it."""
    with Workers(top, sites) as workers:
        server, witness = workers.server, Witness()
        server.watch = watch = Watch([witness])
        code = workers.run(_run(command, server))
    if not (server.greeted or watch.sees):
        return Observation(code, None)
    used, sent = server.files.seen(watch.files), Seen(requests=witness.requests)
    return Observation(code, merged([used, sent, witness.sites.among(watch.ran)]))


async def _run(command: Sequence[str], server: WatchServer) -> int:
    relay = Relay(server, {})
    await relay.start()
    environment = server.environment(_PROCESS, os.environ) | relay.environment(_PROCESS)
    try:
        try:
            child = await asyncio.create_subprocess_exec(
                *command, env=environment | {EVALUATING: "1"}
            )
        except OSError as error:
            raise BadInput(f"cannot run {command[0]}: {error.strerror}.") from None
        code = await _ended(child)
        await server.watch.settle()
    finally:
        await relay.close()
    return code if code >= 0 else 128 - code  # as shells report a signal


async def _ended(child: asyncio.subprocess.Process) -> int:
    try:
        return await child.wait()
    except asyncio.CancelledError:
        with suppress(TimeoutError):  # Ctrl-C has reached it too, and it may be tidying up
            await asyncio.wait_for(child.wait(), _LAST_WORDS_SECONDS)
        with suppress(ProcessLookupError):
            child.kill()
        raise
