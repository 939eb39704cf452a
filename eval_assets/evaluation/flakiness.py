"""O65: a deterministic gate gives the same score and reason on every repeat."""

import sys
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from statistics import pvariance
from typing import Any

from eval_assets.core.cases import Case, Reply
from eval_assets.core.errors import CannotEvaluate
from eval_assets.core.grades import CaseStatus, GradedCase, Tier
from eval_assets.core.responses import Usage
from eval_assets.core.results import Flake
from eval_assets.coverage.fingerprint import Fingerprinter
from eval_assets.evaluation.gating import Gates, grade_with_gates, with_partners
from eval_assets.evaluation.hash_seeds import may_follow_hash_order
from eval_assets.evaluation.plugin_process import call_in_new_process
from eval_assets.gates.building import PluginCaller, PluginGate
from eval_assets.gates.plugins import Outcome, Row, call_plugin
from eval_assets.gates.registry import REGISTERED
from eval_assets.models.meter import Meter
from eval_assets.project.folder import Project
from eval_assets.project.graph import Component
from eval_assets.targets import is_live, open_target

REPEAT_SEED = 1
# A set of two keeps its order under every second seed, so one more seed is a coin toss.
PROBE_SEEDS = range(2, 12)
PROBE_CASES = 200


def check_flakiness(
    project: Project,
    key: str,
    tier: Tier | None,
    gates: Gates,
    cases: Sequence[Case],
    replies: Sequence[Reply],
    first: list[GradedCase],
    meter: Meter | None = None,
) -> list[Flake]:
    """Repeat the pass that gave `first`. A repeat that cannot run raises `CannotEvaluate`.

    Pass rates cannot vary unless some case does, so any variance is reported with its cases.
    """
    if not gates:
        return []
    repeater = _Repeater(project, key, tier, gates, meter)
    changed: dict[str, dict[str, None]] = {}
    rates = [_pass_rates(first)]
    for again in repeater.repeats(cases, replies, project.settings.flakiness.repeats - 1):
        if again == first:
            rates.append(rates[0])
        else:
            rates.append(_pass_rates(again))
            _note_changes(first, again, changed)
        del again  # or it stays in memory while the next repeat is graded
    if not changed:
        repeater.probe(cases, replies, changed)

    flakes = []
    # A case that stops getting a response changes for its gates too, and they are named.
    for gate in [name for name in gates.by_name if name in changed] or changed:
        pass_rates = [rate.get(gate, 0.0) for rate in rates]
        variance, named = pvariance(pass_rates), list(changed[gate])
        flakes.append(
            Flake(gate=gate, tier=tier, pass_rates=pass_rates, variance=variance, cases=named)
        )
    return flakes


def unstable_cases(repeats: Sequence[list[GradedCase]]) -> list[str]:
    """Ids of the cases that passed on some of a target's repeats, but not on all."""
    passes = Counter(
        case.id for graded in repeats for case in graded if case.status is CaseStatus.PASSED
    )
    return [id for id, count in passes.items() if count < len(repeats)]


@dataclass(frozen=True)
class _Repeater:
    project: Project
    key: str
    tier: Tier | None
    gates: Gates
    meter: Meter | None

    @property
    def component(self) -> Component:
        return self.project.components[self.project.bindings[self.key].component_id]

    @property
    def calls_again(self) -> bool:
        target = self.component.target
        return target is not None and target.deterministic and is_live(self.component)

    def repeats(
        self, cases: Sequence[Case], replies: Sequence[Reply], count: int
    ) -> Iterator[list[GradedCase]]:
        """Plugins go on in this process, where any state is, and end in a new one."""
        for number, answers in enumerate(self._answers(cases, replies, count, REPEAT_SEED), 1):
            caller = self._elsewhere(REPEAT_SEED) if number == count else _backwards
            yield self._grade(cases, answers, caller)

    def probe(
        self, cases: Sequence[Case], replies: Sequence[Reply], changed: dict[str, dict[str, None]]
    ) -> None:
        """Try more hash seeds on some of the cases, where the project's code builds a set."""
        roots = self.project.import_roots
        target_may = self.calls_again and may_follow_hash_order(self._target_files(), roots)
        plugin_may = may_follow_hash_order(self._plugin_files(), roots)
        if not (target_may or plugin_may):
            return
        chosen = with_partners(cases, range(0, len(cases), 1 + len(cases) // PROBE_CASES))
        cases, replies = [cases[i] for i in chosen], [replies[i] for i in chosen]
        first = grade_with_gates(self.gates, cases, replies)
        for seed in PROBE_SEEDS:
            [answers] = self._answers(cases, replies, 1, seed) if target_may else [replies]
            caller = self._elsewhere(seed) if plugin_may else call_plugin
            _note_changes(first, self._grade(cases, answers, caller), changed)
            if changed:
                return

    def _answers(
        self, cases: Sequence[Case], replies: Sequence[Reply], count: int, hash_seed: int
    ) -> list[Sequence[Reply]]:
        """One worker gives all the repeats, by turns backwards, so that a counter shows."""
        if not self.calls_again:
            return [replies] * count
        stubs = self.project.bindings[self.key].stubs
        repeats: list[Sequence[Reply]] = []
        with open_target(
            self.project, self.component, meter=self.meter, hash_seed=hash_seed
        ) as target:
            for number in range(count):
                step = 1 if number % 2 else -1
                fresh = target.call(cases[::step], self.tier, stubs=stubs)[::step]
                if any(r.response for r in replies) and not any(r.response for r in fresh):
                    raise CannotEvaluate(
                        f"a repeat of {self.key} got no response: {fresh[0].error}"
                    )
                repeats.append(list(map(_as_first_measured, fresh, replies)))
        return repeats

    def _elsewhere(self, hash_seed: int) -> PluginCaller:
        plugins, roots = self.project.settings.plugins, self.project.import_roots
        return partial(call_in_new_process, plugins, roots, hash_seed)

    def _grade(
        self, cases: Sequence[Case], replies: Sequence[Reply], caller: PluginCaller
    ) -> list[GradedCase]:
        by_name = {
            name: gate.model_copy(update={"call": caller}) if isinstance(gate, PluginGate) else gate
            for name, gate in self.gates.by_name.items()
        }
        return grade_with_gates(Gates(by_name), cases, replies)

    def _target_files(self) -> Iterable[Path]:
        target = self.component.target
        if target is None or not (target.python or target.command):
            return []
        return Fingerprinter(self.project).files_of(self.component)

    def _plugin_files(self) -> Iterator[Path]:
        for gate in self.gates.by_name.values():
            if isinstance(gate, PluginGate):
                module = sys.modules.get(REGISTERED[gate.name].__module__)
                if file := getattr(module, "__file__", None):
                    yield Path(file)


def _backwards(name: str, options: Mapping[str, Any], rows: Sequence[Row]) -> list[Outcome]:
    """In the same order, a gate that alternates repeats itself over an even number of cases."""
    return call_plugin(name, options, rows[::-1])[::-1]


def _as_first_measured(fresh: Reply, first: Reply) -> Reply:
    """Latency and cost are measurements, which never repeat exactly."""
    if fresh.response is None or first.response is None:
        return fresh
    measured = first.response.usage or Usage()
    usage = replace(
        fresh.response.usage or Usage(), latency_ms=measured.latency_ms, cost_usd=measured.cost_usd
    )
    unchanged = first.response.usage if usage == measured else usage
    return Reply(replace(fresh.response, usage=unchanged))


def _pass_rates(graded: list[GradedCase]) -> dict[str, float]:
    checks = [check for case in graded for check in case.checks]
    totals = Counter(check.name for check in checks)
    passes = Counter(check.name for check in checks if check.status is CaseStatus.PASSED)
    return {name: passes[name] / total for name, total in totals.items()}


def _note_changes(
    first: list[GradedCase], again: list[GradedCase], changed: dict[str, dict[str, None]]
) -> None:
    before, after = ({case.id: case.checks for case in graded} for graded in (first, again))
    for id in before | after:
        earlier, later = before.get(id, []), after.get(id, [])
        if earlier != later:
            for check in [*earlier, *later]:
                if check not in earlier or check not in later:
                    changed.setdefault(check.name, {})[id] = None
