"""What a project asks, in brief. `coverage.json` keeps it, for a gate with no base to read."""

from collections import defaultdict
from contextlib import suppress
from datetime import datetime, timedelta
from typing import Annotated

import msgspec

from eval_assets.project.bindings import EvalBinding
from eval_assets.project.folder import Project
from eval_assets.project.graph import Kind
from eval_assets.project.metrics import expand_metrics
from eval_assets.project.settings import DRIFT_AFTER, STALE_AFTER
from eval_assets.records.errors import BadInput
from eval_assets.records.outcomes import BAR

_Moment = Annotated[datetime, msgspec.Meta(tz=True)]


class AskedByBinding(msgspec.Struct, frozen=True, kw_only=True, omit_defaults=True):
    thresholds: dict[str, float] = {}  # of each gate and metric
    optional: bool = False
    last_run_at: _Moment | None = None
    golden_set_refreshed_at: _Moment | None = None


class Asked(msgspec.Struct, frozen=True, kw_only=True, omit_defaults=True):
    bar: float = BAR
    stale_after: timedelta = STALE_AFTER
    drift_after: timedelta = DRIFT_AFTER
    now: _Moment | None = None
    roots: list[str] = []
    excused: list[str] = []  # modules that are exempt, or that delegate
    kinds: dict[str, Kind] = {}
    auto_send: list[str] = []
    cells: dict[str, list[AskedByBinding]] = {}


def asked_by(project: Project) -> Asked:
    settings, source = project.settings, project.settings.source
    cells = defaultdict(list)
    for binding in project.bindings.values():
        cells["/".join(binding.cell)].append(
            AskedByBinding(
                thresholds=_thresholds(binding),
                optional=binding.optional,
                last_run_at=binding.last_run_at,
                golden_set_refreshed_at=binding.golden_set_refreshed_at,
            )
        )
    return Asked(
        bar=settings.bar,
        stale_after=settings.stale_after,
        drift_after=settings.drift_after,
        now=settings.now,
        roots=sorted(source.roots),
        excused=sorted(escape.module for escape in [*source.exempt, *source.delegates]),
        kinds={name: component.kind for name, component in project.components.items()},
        auto_send=sorted(c.id for c in project.components.values() if c.auto_send),
        cells=dict(cells),
    )


def _thresholds(binding: EvalBinding) -> dict[str, float]:
    checks = list(binding.gates)
    with suppress(BadInput):  # `run` says what is wrong with them
        checks += expand_metrics(binding.metrics)
    thresholds = dict(binding.thresholds)
    for check in checks:
        if isinstance(threshold := check.options.get("threshold", 1), int | float):
            thresholds[check.name] = max(float(threshold), thresholds.get(check.name, 0))
    return thresholds
