"""Accepting all that a person may of what blocks a change."""

from collections.abc import Callable
from datetime import datetime
from functools import partial
from pathlib import Path
from typing import NamedTuple

from eval_assets.core.verdicts import Finding
from eval_assets.coverage.recorded import write_recorded_with
from eval_assets.coverage.source.remedies import RUN_CHANGED
from eval_assets.project.folder import load_project
from eval_assets.pull_request.accepted import Acceptable, Acceptance
from eval_assets.pull_request.gate import gate_against_ref


class Accepted(NamedTuple):
    """What `accept` did."""

    file: Path | None  # none if there was nothing to accept
    accepted: list[Acceptable]
    blocking: list[Finding]  # what only a fix or a waiver lets through


def accept_change(
    root: Path,
    ref: str,
    reason: str,
    run_changed: Callable[[], None],
    *,
    now: datetime | None = None,
    published: Path | None = None,
) -> Accepted:
    """Write `accepted.yaml` anew. What this change accepted earlier keeps its own reason."""
    gate = partial(gate_against_ref, root, ref, now=now, published=published)
    acceptance = Acceptance(grants=reason)
    report = gate(acceptance=acceptance)
    if any(finding.remedy == RUN_CHANGED for finding in report.violations):
        run_changed()
        acceptance = Acceptance(grants=reason)
        report = gate(acceptance=acceptance)
    file = acceptance.write(root) if acceptance.held else None
    if acceptance.outputs:  # what is accepted is void once merged, and this has to last
        write_recorded_with(load_project(root, now), acceptance.outputs)
    return Accepted(file, list(acceptance.held), report.violations)
