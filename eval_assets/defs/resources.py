"""The one resource, which tells each step its project and its run."""

from pathlib import Path

import dagster as dg

from eval_assets.core.errors import CannotEvaluate
from eval_assets.project.folder import Project, load_project
from eval_assets.project.schema import to_moment
from eval_assets.run.folder import Run

RESOURCE_KEY = "eval_assets_project"
Context = dg.AssetExecutionContext | dg.OpExecutionContext


class ProjectFolder(dg.ConfigurableResource):  # type: ignore[type-arg]
    """The files are read anew for each run, so an edit needs no reload."""

    root: str
    now: str | None = None

    def load(self) -> Project:
        return load_project(Path(self.root), to_moment(self.now) if self.now else None)

    def run_of(self, context: Context) -> Run:
        launched = context.run
        # A re-execution of some steps goes on with the files that the others left.
        resumed = launched.root_run_id if launched.step_keys_to_execute else None
        now = to_moment(self.now) if self.now else None
        try:
            return Run.open(Path(self.root), resumed or launched.run_id, now)
        except CannotEvaluate as error:
            raise dg.Failure(str(error), allow_retries=False) from None
