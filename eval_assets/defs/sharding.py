"""An asset as a graph of steps: split, one dynamic step for each shard, then join."""

import inspect
import sys
from collections.abc import Callable, Iterator
from contextlib import redirect_stdout
from typing import Any

import dagster as dg

from eval_assets.core.errors import BadInput
from eval_assets.defs.metadata import Result
from eval_assets.defs.resources import ProjectFolder
from eval_assets.defs.tables import TABLES_KEY
from eval_assets.evaluation.concluding import keeping_failures
from eval_assets.evaluation.planning import PLAN
from eval_assets.run.folder import Run, Shard
from eval_assets.run.metering import lock_on

SHARD_TAG = "eval_assets/shard_of"
_RETRIES = dg.RetryPolicy(max_retries=2, delay=1)
_EARLIER_ATTEMPT_SECONDS = 60  # how long a retry waits for an attempt that was given up for lost


def sharded(
    asset: dg.AssetsDefinition,
    each_shard: Callable[[Run, Shard], None],
    join: Callable[[ProjectFolder], Result],
) -> dg.AssetsDefinition:
    """The same asset to look at. The edges inside it carry `Nothing`: its steps hand on files."""
    name, spec = asset.op.name, asset.get_asset_spec()
    upstream = [dependency.asset_key.path[-1] for dependency in spec.deps]
    split_op, shard_op = _split_op(name, upstream), _shard_op(name, each_shard)
    join_op = _join_op(asset, join)

    def compose(**inputs: Any) -> dict[str, Any]:
        outputs = join_op(split_op(**inputs).map(shard_op).collect())
        return dict(zip(join_op.outs, outputs, strict=True))

    # Dagster matches a graph's inputs to named parameters.
    compose.__signature__ = inspect.Signature(  # type: ignore[attr-defined]
        [inspect.Parameter(each, inspect.Parameter.POSITIONAL_OR_KEYWORD) for each in upstream]
    )
    graph: dg.AssetsDefinition = dg.graph_asset(
        name=name,
        description=spec.description,
        group_name=spec.group_name,
        kinds=spec.kinds,
        metadata=spec.metadata,
        check_specs=list(asset.check_specs),
        ins={each: dg.AssetIn(dagster_type=dg.Nothing) for each in upstream},
    )(compose)
    return graph


def _split_op(name: str, upstream: list[str]) -> dg.OpDefinition:
    @dg.op(
        name=f"split_{name}",
        description="Starts one step for each shard.",
        ins={each: dg.In(dg.Nothing) for each in upstream},
        out=dg.DynamicOut(dg.Nothing),
    )
    def split(eval_assets_project: ProjectFolder) -> Iterator[dg.DynamicOutput[None]]:
        with eval_assets_project.step() as run:
            total = run.project.settings.shards if run.files.has(PLAN) else 0
        for number in range(total):
            yield dg.DynamicOutput(None, mapping_key=f"{number + 1}_of_{total}")

    return split


def _shard_op(name: str, work: Callable[[Run, Shard], None]) -> dg.OpDefinition:
    @dg.op(
        name=f"shard_of_{name}",
        description="One part of every golden set. A retry keeps what is already on disk.",
        ins={"start": dg.In(dg.Nothing)},
        out=dg.Out(dg.Nothing),
        tags={SHARD_TAG: name},
        retry_policy=_RETRIES,
    )
    def shard(context: dg.OpExecutionContext, eval_assets_project: ProjectFolder) -> None:
        if context.run.is_finished:  # it waited in a queue, and must not spend for nobody
            raise dg.Failure("the run has ended.", allow_retries=False)
        key = str(context.get_mapping_key())
        place, total = map(int, key.split("_of_"))
        # This process shares standard output with `--json`.
        with eval_assets_project.step() as run, redirect_stdout(sys.stderr):
            if not run.files.has(PLAN):
                raise BadInput(
                    "the run's files are not here. Give every worker the same state folder. "
                    "After a change to the project, re-execute all steps.",
                    run.files.folder,
                )
            is_last_try = context.retry_number >= _RETRIES.max_retries
            with (
                keeping_failures(run, lambda error: is_last_try or isinstance(error, BadInput)),
                lock_on(run, f"{name}-{key}").acquire(timeout=_EARLIER_ATTEMPT_SECONDS),
            ):
                work(run, Shard(place - 1, total))

    return shard


def _join_op(
    asset: dg.AssetsDefinition, rest: Callable[[ProjectFolder], Result]
) -> dg.OpDefinition:
    [check], output = asset.check_specs, asset.op.outs["result"]
    keeps_a_table = output.io_manager_key == TABLES_KEY

    @dg.op(
        name=f"join_{asset.op.name}",
        description=asset.op.description,
        ins={"shards": dg.In(dg.Nothing)},
        out={
            "result": output if keeps_a_table else dg.Out(dg.Nothing),
            check.get_python_identifier(): dg.Out(dg.Nothing),
        },
    )
    def join(eval_assets_project: ProjectFolder) -> Iterator[Any]:
        result = rest(eval_assets_project)
        yield dg.Output(result.value if keeps_a_table else None, metadata=result.metadata)
        yield from result.check_results

    return join
