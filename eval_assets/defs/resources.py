"""The resource that gives each step its project and its run."""

import traceback
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from datetime import datetime
from pathlib import Path

import dagster as dg
from dagster._utils.interrupts import raise_interrupts_as

from eval_assets.core.bulk import collecting_seldom
from eval_assets.core.errors import BadInput, describe
from eval_assets.defs.home import stay_alive
from eval_assets.defs.reexecution import assets_of_this_run, take_over_files
from eval_assets.golden.personal_data import shareable
from eval_assets.project.folder import Project, load_project
from eval_assets.project.schema import to_moment
from eval_assets.report.notices import announce_start, announcing_stops
from eval_assets.run.folder import Run, remembering_stop
from eval_assets.run.handoff import Handoff

RESOURCE_KEY = "eval_assets_project"
_ANNOUNCED = Handoff("announced", bool)


class ProjectFolder(dg.ConfigurableResource):  # type: ignore[type-arg]
    """The project's files are read anew for each run, so an edit needs no reload."""

    root: str
    now: str | None = None
    schedule: str | None = None  # as it was when the definitions were loaded

    def load(self) -> Project:
        return load_project(Path(self.root), self._clock())

    @contextmanager
    def step(self) -> Iterator[Run]:
        """The run that the current step is part of.

        An error in the block withdraws the last report, and reaches Dagster's log with no secret
        and no personal data in it.
        """
        root = Path(self.root)
        try:
            has_evals = "golden_fixtures" in assets_of_this_run()
            # Code that guards against an eval's errors would swallow Dagster's own interrupt.
            with (
                remembering_stop(root) if has_evals else nullcontext(),
                announcing_stops(root),
                raise_interrupts_as(KeyboardInterrupt),
                collecting_seldom(),
            ):
                yield self._open()
        except Exception as error:
            trace = dg.MetadataValue.text(shareable(traceback.format_exc()))
            raise dg.Failure(
                shareable(describe(error)),
                metadata={"traceback": trace},
                allow_retries=not isinstance(error, BadInput),
            ) from None

    def _open(self) -> Run:
        root, context = Path(self.root), dg.OpExecutionContext.get()
        launched = context.run
        stay_alive(context.instance, launched.run_id)
        if launched.parent_run_id and not Run.exists(root, launched.run_id):
            take_over_files(root, launched)
        run = Run.open(root, launched.run_id, self._clock())
        if "rollup" in assets_of_this_run() and not run.files.has(_ANNOUNCED):
            run.files.put(_ANNOUNCED, True)
            announce_start(root)
        return run

    def _clock(self) -> datetime | None:
        return to_moment(self.now) if self.now else None
