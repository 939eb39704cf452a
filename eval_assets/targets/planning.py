"""What can be said about a target without calling it."""

import os
from collections.abc import Sequence
from statistics import fmean

from eval_assets.endpoints.prices import CHARACTERS_PER_TOKEN, price_of
from eval_assets.project.files import read_text
from eval_assets.project.folder import Project
from eval_assets.project.graph import Component, Kind
from eval_assets.records.cases import Case, as_text
from eval_assets.records.outcomes import Tier
from eval_assets.records.results import Spend
from eval_assets.targets.recorded import recorded_output

_TYPICAL_REPLY_CHARACTERS = 1200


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
    if target is None or not is_live(component):
        return False
    generates = component.kind in (Kind.GENERATOR, Kind.JUDGE) and not target.deterministic
    return bool(generates or component.tiers or target.prompt)


def estimate_calls(
    project: Project, component: Component, cases: Sequence[Case], tier: Tier | None
) -> Spend:
    """The calls that one pass over `cases` would make, and their likely cost."""
    target = component.target
    if target is None or not uses_model(component) or not cases:
        return Spend()
    prompt = read_text(project.path(target.prompt)) if target.prompt else ""
    sizes = [_likely_tokens(case, tier, prompt + (target.system or "")) for case in cases]
    # Priced as an average call, since some models charge more for each token of a long one.
    sent, received = (round(fmean(column)) for column in zip(*sizes, strict=True))
    model = component.model_on(tier) or target.model
    price, calls = price_of(model, sent, received, project.settings.prices), len(cases)
    return Spend(calls, calls * (sent + received), calls * (price or 0), calls * (price is None))


def _likely_tokens(case: Case, tier: Tier | None, prompt: str) -> tuple[float, float]:
    used = case.usage_on(tier)
    if used and used.input_tokens is not None and used.output_tokens is not None:
        return used.input_tokens, used.output_tokens
    sent = len(prompt) + len(as_text(case.input)) + sum(map(len, case.context or ()))
    example = recorded_output(case, tier)
    received = _TYPICAL_REPLY_CHARACTERS if example is None else len(as_text(example))
    return sent / CHARACTERS_PER_TOKEN, received / CHARACTERS_PER_TOKEN
