"""A shardable stage as a graph-backed asset: split, one dynamic step for each shard, then join."""

import inspect
import sys
from collections.abc import Iterator
from contextlib import redirect_stdout
from typing import Any

import dagster as dg

from eval_assets.defs.resources import ProjectFolder
from eval_assets.defs.stage import FRESHNESS, Stage, as_step
from eval_assets.evaluation.planning import PLAN
from eval_assets.run.folder import Shard
from eval_assets.run.metering import lock_on

SHARD_TAG = "eval_assets/shard_of"
_RETRIES = dg.RetryPolicy(max_retries=2, delay=1)
_EARLIER_ATTEMPT_SECONDS = 60  # how long a retry waits for an attempt that was given up for lost


def sharded_asset(stage: Stage) -> dg.AssetsDefinition:
    """Every edge carries `Nothing`: the steps hand on files, and no IO manager stores anything."""
    split, shard, join = _split_op(stage), _shard_op(stage), _join_op(stage)

    def compose(**upstream: Any) -> dict[str, Any]:
        outputs = join(split(**upstream).map(shard).collect())
        return dict(zip(join.outs, outputs, strict=True))

    # Dagster matches a graph's inputs to named parameters.
    compose.__signature__ = inspect.Signature(  # type: ignore[attr-defined]
        [inspect.Parameter(name, inspect.Parameter.POSITIONAL_OR_KEYWORD) for name in stage.after]
    )
    ins = {name: dg.AssetIn(dagster_type=dg.Nothing) for name in stage.after}
    asset: dg.AssetsDefinition = dg.graph_asset(**stage.declaration, ins=ins)(compose)
    return asset.map_asset_specs(lambda spec: spec.replace_attributes(freshness_policy=FRESHNESS))


def _split_op(stage: Stage) -> dg.OpDefinition:
    @dg.op(
        name=f"split_{stage.name}",
        description="Starts one step for each shard.",
        ins={name: dg.In(dg.Nothing) for name in stage.after},
        out=dg.DynamicOut(dg.Nothing),
    )
    def split(
        context: dg.OpExecutionContext, eval_assets_project: ProjectFolder
    ) -> Iterator[dg.DynamicOutput[None]]:
        total = eval_assets_project.run_of(context).project.settings.shards
        for number in range(total):
            yield dg.DynamicOutput(None, mapping_key=f"{number + 1}_of_{total}")

    return split


def _shard_op(stage: Stage) -> dg.OpDefinition:
    @dg.op(
        name=f"shard_of_{stage.name}",
        description="One part of every golden set. A retry keeps what is already on disk.",
        ins={"start": dg.In(dg.Nothing)},
        out=dg.Out(dg.Nothing),
        tags={SHARD_TAG: stage.name},
        retry_policy=_RETRIES,
    )
    def shard(context: dg.OpExecutionContext, eval_assets_project: ProjectFolder) -> None:
        if context.run.is_finished:  # it waited in a queue, and must not spend for nobody
            raise dg.Failure("the run has ended.", allow_retries=False)
        run = eval_assets_project.run_of(context)
        if not run.files.has(PLAN):
            raise dg.Failure(
                f"the run's files are not in {run.files.folder}. Select the assets upstream too, "
                "and give every worker the same state folder.",
                allow_retries=False,
            )
        key = str(context.get_mapping_key())
        place, total = map(int, key.split("_of_"))
        alone = lock_on(run, f"{stage.name}-{key}")
        # This process shares standard output with `--json`.
        with (
            alone.acquire(timeout=_EARLIER_ATTEMPT_SECONDS),
            redirect_stdout(sys.stderr),
            as_step(),
        ):
            assert stage.shardable
            stage.shardable(run, Shard(place - 1, total))

    return shard


def _join_op(stage: Stage) -> dg.OpDefinition:
    [check] = stage.declaration["check_specs"]

    @dg.op(
        name=f"join_{stage.name}",
        description=inspect.getdoc(stage.body),
        ins={"shards": dg.In(dg.Nothing)},
        out={"result": dg.Out(dg.Nothing), check.get_python_identifier(): dg.Out(dg.Nothing)},
    )
    def join(context: dg.OpExecutionContext, eval_assets_project: ProjectFolder) -> Iterator[Any]:
        run = eval_assets_project.run_of(context)
        with as_step():
            result = stage.body(run)
        yield dg.Output(None, metadata=result.metadata)
        yield from result.check_results

    return join
