"""What can be said about a target without calling it."""

import os
from collections.abc import Sequence

from eval_assets.project.folder import Project
from eval_assets.project.graph import Component
from eval_assets.records.cases import Case
from eval_assets.records.outcomes import Tier
from eval_assets.records.results import Spend


def is_live(component: Component) -> bool:
    """Whether the target is called here. Otherwise the recorded outputs are graded."""
    target = component.target
    return target is not None and (not target.when_env or bool(os.environ.get(target.when_env)))


def tiers_of(component: Component, cases: Sequence[Case]) -> list[Tier | None]:
    tiered = component.tiers if is_live(component) else any(case.recorded for case in cases)
    return [Tier.STD, Tier.DEEP] if tiered else [None]


def uses_model(component: Component) -> bool:
    """Whether calls to this component count against the run's caps."""
    target = component.target
    return target is not None and is_live(component) and bool(component.tiers or target.prompt)


def estimate_calls(
    project: Project, component: Component, cases: Sequence[Case], tier: Tier | None
) -> Spend:
    """The calls that one pass over `cases` would make, and their likely cost."""
    if not uses_model(component):
        return Spend()
    return Spend(calls=len(cases), unpriced_calls=len(cases))
