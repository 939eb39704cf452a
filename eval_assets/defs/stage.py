"""Declaring a stage once, and making Dagster's asset from the declaration."""

import inspect
import traceback
import warnings
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import timedelta
from functools import partial
from typing import Any, NamedTuple

import dagster as dg
from dagster._utils.interrupts import raise_interrupts_as

from eval_assets.core.errors import describe
from eval_assets.defs.reporting import Result
from eval_assets.defs.resources import ProjectFolder
from eval_assets.run.folder import Run, Shard
from eval_assets.telemetry.secrets import redact

# The schedule is daily, so an asset this old means that the pipeline has stopped.
FRESHNESS = dg.FreshnessPolicy.time_window(
    fail_window=timedelta(hours=50), warn_window=timedelta(hours=26)
)


class Claim(NamedTuple):
    """An asset check: its name, and what it asserts."""

    name: str
    description: str
    blocking: bool = False


@dataclass(frozen=True)
class Stage:
    """`body` names and describes the asset. `shardable` is work that comes before it."""

    body: Callable[[Run], Result]
    group: str
    kinds: set[str]
    after: Sequence[str]
    check: Claim | None
    shardable: Callable[[Run, Shard], None] | None
    config: type[dg.Config] | None

    @property
    def name(self) -> str:
        return self.body.__name__

    @property
    def declaration(self) -> dict[str, Any]:
        """What Dagster shows of the asset, however it is computed."""
        checks = [self.check] if self.check else []
        return {
            "name": self.name,
            "description": inspect.getdoc(self.body),
            "group_name": self.group,
            "kinds": self.kinds,
            "metadata": {"dagster/code_references": _link_to(self.body)},
            "check_specs": [
                dg.AssetCheckSpec(name, asset=self.name, description=text, blocking=blocking)
                for name, text, blocking in checks
            ],
        }

    def asset(self) -> dg.AssetsDefinition:
        def compute(
            context: dg.AssetExecutionContext, eval_assets_project: ProjectFolder
        ) -> dg.MaterializeResult:  # type: ignore[type-arg]
            run = eval_assets_project.run_of(context)
            with as_step():
                if self.shardable:
                    self.shardable(run, Shard())
                return self.body(run)

        asset: dg.AssetsDefinition = dg.asset(
            **self.declaration,
            deps=self.after,
            freshness_policy=FRESHNESS,
            config_schema=self.config.to_config_schema().as_field() if self.config else None,
        )(compute)
        return asset


@contextmanager
def as_step() -> Iterator[None]:
    """Dagster stores a step's error, so a secret in it must go first."""
    try:
        # Code that guards against a plugin's errors would swallow Dagster's own interrupt.
        with raise_interrupts_as(KeyboardInterrupt):
            yield
    except Exception as error:
        trace = dg.MetadataValue.text(redact(traceback.format_exc()))
        raise dg.Failure(redact(describe(error)), metadata={"traceback": trace}) from None


def _link_to(function: Callable[[Run], Result]) -> object:
    code = function.__code__
    with warnings.catch_warnings(action="ignore", category=dg.BetaWarning):
        link = dg.LocalFileCodeReference(
            file_path=code.co_filename, line_number=code.co_firstlineno
        )
        return dg.CodeReferencesMetadataValue(code_references=[link])


def stage(
    *,
    group: str,
    kinds: set[str],
    after: Sequence[str] = (),
    check: Claim | None = None,
    shardable: Callable[[Run, Shard], None] | None = None,
    config: type[dg.Config] | None = None,
) -> Callable[[Callable[[Run], Result]], Stage]:
    return partial(
        Stage,
        group=group,
        kinds=kinds,
        after=after,
        check=check,
        shardable=shardable,
        config=config,
    )
