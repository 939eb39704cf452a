"""`run --plan`: the calls that a run would make, and their likely cost. It calls nothing."""

import math
from collections.abc import Iterable
from contextlib import suppress
from functools import cache, lru_cache, partial

import msgspec

from eval_assets import judges, targets
from eval_assets.core.errors import CannotEvaluate
from eval_assets.core.grades import Tier, meets
from eval_assets.core.results import BindingRun, Spend
from eval_assets.core.scripts import each_turn
from eval_assets.coverage.auditing import gather_evidence
from eval_assets.evaluation.planning import (
    Problem,
    Selection,
    calls_name,
    cases_graded,
    selected_keys,
)
from eval_assets.golden import load_golden
from eval_assets.project.files import replace_file
from eval_assets.project.folder import Project

_WATCHED = "watched.json"


class PlannedEval(msgspec.Struct, frozen=True, kw_only=True):
    """The calls that one binding would make, or why it cannot run."""

    binding: str
    cases: int = 0
    targets: Spend = Spend()
    judge: Spend = Spend()
    problem: Problem | None = None


class Estimate(msgspec.Struct, frozen=True):
    """The calls that a run would make, and their likely cost."""

    evals: list[PlannedEval]
    probe: Spend

    @property
    def targets(self) -> Spend:
        return sum((planned.targets for planned in self.evals), Spend())

    @property
    def judge(self) -> Spend:
        return sum((planned.judge for planned in self.evals), self.probe)

    def within_caps(self, project: Project) -> bool:
        total, caps = self.targets + self.judge, project.settings.caps
        return total.calls <= caps.calls and meets(caps.usd, total.priced_usd)


def keep_watched(project: Project, evidence: Iterable[BindingRun]) -> None:
    """Set aside what a plan needs, since opening history would take a fifth of its time."""
    replace_file(
        project.state.root / _WATCHED, msgspec.json.encode(_watched(evidence)), durable=False
    )


def _last_watched(project: Project) -> dict[str, BindingRun]:
    with suppress(OSError, msgspec.DecodeError):
        kept = (project.state.root / _WATCHED).read_bytes()
        return msgspec.json.decode(kept, type=dict[str, BindingRun])
    with suppress(CannotEvaluate):  # the run itself reports evidence that cannot be read
        return _watched(gather_evidence(project))
    return {}


def _watched(evidence: Iterable[BindingRun]) -> dict[str, BindingRun]:
    """For each binding, the last result of any version whose requests were counted."""
    runs = sorted(evidence, key=lambda run: run.ran_at)
    return {run.binding: run for run in runs if run.seen and run.seen.sent_models}


def _as_last_seen(run: BindingRun | None, cases: int, tier: Tier | None) -> Spend | None:
    """One pass, at that run's requests for each case, and its tokens and cost for each request."""
    result = run and (run.on(tier) or run.evals[0])
    if not (run and run.seen and run.seen.calls and result):
        return None
    requests = math.ceil(cases * (run.seen.requests + run.seen.replayed) / run.seen.calls)
    spend, is_priced = result.spend, result.spend.calls and not result.spend.unpriced_calls
    share = requests / max(spend.calls, 1)
    tokens, cost = round(spend.tokens * share), spend.priced_usd * share
    return Spend(requests, tokens, cost, 0 if is_priced else requests)


def estimate(project: Project, selection: Selection) -> Estimate:
    """As if the judge's cache were empty. Until a target has been watched, a case is one call."""
    settings, load = project.settings, lru_cache(maxsize=1)(load_golden)
    evals, counted, watched = [], set(), cache(partial(_last_watched, project))
    for key in selected_keys(project, selection):
        binding = project.bindings[key]
        component = project.components[binding.component_id]
        try:
            golden = cases_graded(binding, load(project.path(binding.golden or "")))
            metrics = judges.resolve_metrics(project, key)
            judges.check_rubrics(project, key, golden)
            tiers = targets.tiers_of(component, golden.cases)
            turns = each_turn(golden.cases)
            goes_live = targets.goes_live(project, component)
            repeats = binding.repeats if goes_live else 1
            calls = calls_name(binding, golden, repeats)
            passes = [] if calls in counted else tiers * repeats
            if binding.gates and component.target and component.target.deterministic:
                passes += tiers * (settings.flakiness.repeats - 1)
            of_targets = [
                _as_last_seen(watched().get(key), len(turns), tier)
                or targets.estimate_calls(project, component, turns, tier)
                for tier in passes
                if goes_live
            ]
            counted.add(calls)
        except Exception as error:
            evals.append(PlannedEval(binding=key, problem=Problem.of(error)))
            continue
        once = judges.estimate_judge_calls(
            settings.judge,
            metrics,
            turns,
            len(tiers),
            settings.prices,
            with_rubrics=binding.reads_expect,
        )
        evals.append(
            PlannedEval(
                binding=key,
                cases=len(golden.cases),
                targets=sum(of_targets, Spend()),
                judge=sum([once] * repeats, Spend()),
            )
        )
    judged = any(planned.judge.calls for planned in evals)
    return Estimate(
        evals, judges.estimate_probe(settings.judge, settings.prices) if judged else Spend()
    )
