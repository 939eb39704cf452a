"""What can be said of a target without calling it, and recorded outputs as a target."""

import os
from collections.abc import Container, Mapping, Sequence
from dataclasses import replace
from types import MappingProxyType
from typing import TYPE_CHECKING, Any, Protocol

from eval_assets.core.bulk import Progress, collector_paused
from eval_assets.core.cases import Case, Reply, as_text
from eval_assets.core.errors import CannotEvaluate
from eval_assets.core.grades import Tier
from eval_assets.core.messages import usage_of
from eval_assets.core.responses import Response, Usage
from eval_assets.core.results import Spend
from eval_assets.core.scripts import whole_reply
from eval_assets.core.seen import Seen
from eval_assets.models.meter import CHARACTERS_PER_TOKEN, price_of
from eval_assets.project.files import read_text
from eval_assets.project.folder import Project
from eval_assets.project.graph import Component, Kind
from eval_assets.project.settings import Price
from eval_assets.targets.replay import missing_key

if TYPE_CHECKING:
    from eval_assets.targets.watch.exchange import Step

NO_STUBS: Mapping[str, Any] = MappingProxyType({})
_DATA = (dict, list)


class CannotStart(CannotEvaluate):
    """The target will not import or start, or a variable that it needs is unset."""


class OpenTarget(Protocol):
    """A component's target or its recorded outputs, ready to be called."""

    def seen(self, ignoring: Container[str] = ()) -> Seen | None:
        """What the watch saw in the last `call`. None if the target cannot be watched.

        A case reaches no site if it got no response, or if its id is in `ignoring`.
        """

    def call(
        self,
        cases: Sequence[Case],
        tier: Tier | None,
        *,
        stubs: Mapping[str, Any] = NO_STUBS,
        on_progress: Progress | None = None,
        steps: Sequence["Step"] = (),
    ) -> list[Reply]:
        """One reply for each case, in order. Raises `BadInput` if `stubs` are wrong.

        `steps` act on each request after the tier's model is in it, and before it counts.
        """


def recorded_output(case: Case, tier: Tier | None) -> Any:
    """A case with one `output` gives it on each tier. One tier never borrows the other's."""
    return case.recorded.get(tier) if case.recorded and tier else case.output


class RecordedTarget:
    """Gives each case the output that the golden set holds."""

    def __init__(self, component: Component, prices: Mapping[str, Price]) -> None:
        self._component, self._prices = component, prices
        when_env = component.target.when_env if component.target else None
        self._or_go_live = f"set {when_env}" if when_env else "give the component a target"

    def seen(self, ignoring: Container[str] = ()) -> None:
        return None

    def call(
        self,
        cases: Sequence[Case],
        tier: Tier | None,
        *,
        stubs: Mapping[str, Any] = NO_STUBS,
        on_progress: Progress | None = None,
        steps: Sequence["Step"] = (),
    ) -> list[Reply]:
        model = self._component.model_on(tier)
        with collector_paused():
            replies = [self._reply(case, tier, model) for case in cases]
        if on_progress:
            on_progress(len(cases))
        return replies

    def _reply(self, case: Case, tier: Tier | None, model: str | None) -> Reply:
        if case.script:
            turns = [self._reply(turn, tier, model) for turn in case.turns]
            last = next((n for n, turn in enumerate(turns, 1) if turn.error), len(turns))
            return whole_reply(turns[:last])
        output = recorded_output(case, tier)
        if output is None:
            key = "output" if tier is None else f"recorded.{tier}"
            fix = f"Add `{key}` to the case, or {self._or_go_live}."
            return Reply(error=f"no recorded output. {fix}")
        usage = case.usage_on(tier)
        if isinstance(output, _DATA) and (used := usage_of(output, usage)).tokens:
            usage = used
        if model and usage and usage.cost_usd is None:
            usage = replace(usage, cost_usd=price_of(model, usage, self._prices))
        return Reply(Response(output, None, usage))


_TYPICAL_REPLY_CHARACTERS = 1200


def is_live(component: Component) -> bool:
    """Whether the target is called here. Otherwise the recorded outputs are graded."""
    target = component.target
    return target is not None and (not target.when_env or bool(os.environ.get(target.when_env)))


def goes_live(project: Project, component: Component) -> bool:
    """Whether the target is called here, and has what it needs to send a request."""
    return is_live(component) and not missing_key(project, component)


def tiers_of(component: Component, cases: Sequence[Case]) -> list[Tier | None]:
    """Both tiers, or `[None]` for a component that has none."""
    recorded = (turn.recorded for case in cases for turn in case.turns)
    tiered = component.tiers if is_live(component) else any(recorded)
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
    sent, received = (round(sum(column) / len(column)) for column in zip(*sizes, strict=True))
    model = component.model_on(tier) or target.model
    price = price_of(model, Usage(sent, received), project.settings.prices, target.base_url)
    calls = len(cases)
    return Spend(calls, calls * (sent + received), calls * (price or 0), calls * (price is None))


def _likely_tokens(case: Case, tier: Tier | None, prompt: str) -> tuple[float, float]:
    used = case.usage_on(tier)
    if used and used.input_tokens is not None and used.output_tokens is not None:
        return used.input_tokens, used.output_tokens
    sent = len(prompt) + len(as_text(case.input)) + sum(map(len, case.context or ()))
    example = recorded_output(case, tier)
    received = _TYPICAL_REPLY_CHARACTERS if example is None else len(as_text(example))
    return sent / CHARACTERS_PER_TOKEN, received / CHARACTERS_PER_TOKEN
