"""O65: a deterministic gate gives the same score and reason on every repeat."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import chain, repeat
from statistics import pvariance

from eval_assets.core.cases import Case, Reply
from eval_assets.core.errors import CannotEvaluate
from eval_assets.core.grades import CaseStatus, GradedCase, Tier
from eval_assets.core.responses import Usage
from eval_assets.core.results import Flake
from eval_assets.core.scripts import whole_reply
from eval_assets.coverage.fingerprint import Fingerprinter
from eval_assets.evaluation.gating import Gates, grade_with_gates, with_partners
from eval_assets.evaluation.hash_seeds import may_follow_hash_order
from eval_assets.evaluation.planning import is_called_again
from eval_assets.evaluation.plugins import ProjectPlugins
from eval_assets.gates.building import PluginGate
from eval_assets.models.meter import Meter
from eval_assets.project.folder import Project
from eval_assets.project.graph import Component
from eval_assets.targets import open_target
from eval_assets.targets.workers import Workers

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
    workers: Workers | None = None,
    code: Fingerprinter | None = None,
) -> list[Flake]:
    """Repeat the pass that gave `first`. A repeat that cannot run raises `CannotEvaluate`.

    Pass rates cannot vary unless some case does, so any variance is reported with its cases.
    """
    if not gates:
        return []
    repeater = _Repeater(project, key, tier, gates, meter, workers, code or Fingerprinter(project))
    changed: dict[str, dict[str, None]] = {}
    rates: list[dict[str, float] | None] = [None]  # none where they are those of the first pass
    for again in repeater.repeats(cases, replies, project.settings.flakiness.repeats - 1):
        if again == first:
            rates.append(None)
        else:
            rates.append(_pass_rates(again))
            _note_changes(first, again, changed)
        del again  # or it stays in memory while the next repeat is graded
    if not changed:
        repeater.probe(cases, replies, changed)

    flakes, at_first = [], _pass_rates(first) if changed else {}
    # A case that stops getting a response changes for its gates too, and they are named.
    for gate in [name for name in gates.by_name if name in changed] or changed:
        pass_rates = [(at_first if rate is None else rate).get(gate, 0.0) for rate in rates]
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
    workers: Workers | None
    code: Fingerprinter

    @property
    def component(self) -> Component:
        return self.project.components[self.project.bindings[self.key].component_id]

    def repeats(
        self, cases: Sequence[Case], replies: Sequence[Reply], count: int
    ) -> Iterator[list[GradedCase]]:
        """Plugins go on in their worker, where any state is, and end in another.

        In the same order, a gate that alternates repeats itself over an even number of cases.
        """
        for number, answers in enumerate(self._answers(cases, replies, count, REPEAT_SEED), 1):
            seed = REPEAT_SEED if number == count else 0
            yield self._grade(cases, answers, ProjectPlugins(self.project, seed, not seed))

    def probe(
        self, cases: Sequence[Case], replies: Sequence[Reply], changed: dict[str, dict[str, None]]
    ) -> None:
        """Try more hash seeds on some of the cases, where the project's code builds a set."""
        component, gates = self.component, self.gates.by_name.values()
        own_gates = tuple(gate.name for gate in gates if isinstance(gate, PluginGate))
        plugin_may = may_follow_hash_order(self.code.plugin_files(own_gates) if own_gates else ())
        target = component.target if is_called_again(component) else None
        target_may = bool(target and (target.python or target.command)) and may_follow_hash_order(
            self.code.files_of(component) | self.code.imports_of(component)
        )
        if not (target_may or plugin_may):
            return
        chosen = with_partners(cases, range(0, len(cases), 1 + len(cases) // PROBE_CASES))
        cases, replies = [cases[i] for i in chosen], [replies[i] for i in chosen]
        first = grade_with_gates(self.gates, cases, replies)
        for seed in PROBE_SEEDS:
            [answers] = self._answers(cases, replies, 1, seed) if target_may else [replies]
            plugins = ProjectPlugins(self.project, seed if plugin_may else 0)
            _note_changes(first, self._grade(cases, answers, plugins), changed)
            if changed:
                return

    def _answers(
        self, cases: Sequence[Case], replies: Sequence[Reply], count: int, hash_seed: int
    ) -> list[Sequence[Reply]]:
        """One worker gives all the repeats, by turns backwards, so that a counter shows."""
        if not is_called_again(self.component):
            return [replies] * count
        stubs = self.project.bindings[self.key].stubs
        repeats: list[Sequence[Reply]] = []
        with open_target(
            self.project,
            self.component,
            workers=self.workers,
            meter=self.meter,
            hash_seed=hash_seed,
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

    def _grade(
        self, cases: Sequence[Case], replies: Sequence[Reply], plugins: ProjectPlugins
    ) -> list[GradedCase]:
        by_name = {
            name: gate.model_copy(update={"plugins": plugins})
            if isinstance(gate, PluginGate)
            else gate
            for name, gate in self.gates.by_name.items()
        }
        return grade_with_gates(Gates(by_name), cases, replies)


def _as_first_measured(fresh: Reply, first: Reply) -> Reply:
    """Latency and cost are measurements, which never repeat exactly."""
    if fresh.turns and first.turns:
        earlier = chain(first.turns, repeat(Reply()))
        return whole_reply(list(map(_as_first_measured, fresh.turns, earlier)))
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
