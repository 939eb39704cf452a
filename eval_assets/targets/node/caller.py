"""Calling an exported function in the application's own Node."""

import shutil
from collections.abc import Mapping
from pathlib import Path

from eval_assets.core.responses import Response
from eval_assets.models.failures import CallFailed
from eval_assets.project.folder import nearest_package
from eval_assets.project.target import Target
from eval_assets.targets.programs import WorkerCaller, program_named, under
from eval_assets.targets.protocol import Request, WithoutStubs
from eval_assets.targets.workers import Workers

_WORKER = Path(__file__).parent / "worker" / "serve.cjs"
# Requests and replies move to descriptors 3 and 4, where nothing that the application reads or
# prints can reach them. Node cannot do that for itself.
_REDIRECTED = ["/bin/sh", "-c", 'exec "$@" 3<&0 4>&1 </dev/null >&2', "sh"]


class NodeCaller(WithoutStubs, WorkerCaller):
    """A worker serves one function, since Node cannot forget a module that it has loaded."""

    def __init__(
        self,
        root: Path,
        target: Target,
        workers: Workers,
        *,
        tiered: bool,
        stand_ins: Mapping[str, str],
    ) -> None:
        [script] = target.scripts
        file, self._node = under(root, script), program_named(target.interpreter or "node", root)
        if not target.cwd and (package := nearest_package(file)):
            target = target.model_copy(update={"cwd": str(package)})
        load = {"file": str(file), "name": target.function, "target": target.node}
        command = [*_REDIRECTED, self._node, str(_WORKER)]
        super().__init__(root, target, workers, 0, command, stand_ins, load, tiered=tiered)

    async def start(self) -> None:
        if not shutil.which(self._node):
            fix = "Install Node 20 or later, or name it as the target's `interpreter`."
            raise CallFailed(f"there is no {self._node} to run. {fix}")
        await super().start()

    async def ask(self, request: Request) -> Response:
        await self.check_stubs(request.stubs)
        return await super().ask(request)
