"""Calling and grading cases again, on the change and on a checkout of its base."""

import os
from collections.abc import Collection, Iterator, Mapping, Sequence
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass, field, replace
from functools import cached_property, partial
from pathlib import Path
from typing import TYPE_CHECKING

from eval_assets import targets
from eval_assets.core.cases import ASSERTION_PREFIX, Case, Reply
from eval_assets.core.grades import CaseStatus, GradedCase, Tier
from eval_assets.core.seen import Seen
from eval_assets.evaluation.gating import (
    Gates,
    combine,
    grade_with_gates,
    prepare_gates,
    with_partners,
)
from eval_assets.gates.base import SetGate
from eval_assets.models.meter import CapReached, Meter
from eval_assets.project.folder import Project, load_project, nearest_package
from eval_assets.project.git import top_folder
from eval_assets.project.interpreter import application_python
from eval_assets.pull_request.base_tree import BaseTree
from eval_assets.pull_request.checkout import checked_out
from eval_assets.pull_request.regressions.pairs import Pair
from eval_assets.scan import is_code
from eval_assets.targets.replay.step import Replay

if TYPE_CHECKING:
    from eval_assets.judges import Judge
    from eval_assets.targets.workers import Workers

_CONTROLS = 3


@dataclass
class Spending:
    """Two shares of one run's caps, and the requests that targets were seen to send."""

    targets: Meter = field(default_factory=Meter)
    judge: Meter = field(default_factory=Meter)
    requests: int = 0


class Bench:
    """What the trials of one change share: its caps, its judge and one checkout of the base."""

    def __init__(self, head: Project, tree: BaseTree, spending: Spending, stack: ExitStack) -> None:
        self.head, self.tree, self.spending, self._stack = head, tree, spending, stack
        self._workers: dict[tuple[Path, ...], Workers] = {}

    def trial(self, pair: Pair, stack: ExitStack) -> "Trial":
        """Its targets open when they are first called, and close with `stack`."""
        return Trial(self, pair, stack)

    def workers(self, project: Project, import_first: Sequence[Path]) -> "Workers":
        """Shared by the targets of one side that start in the same environment."""
        from eval_assets.targets.workers import Workers

        key = top_folder(project.root), *import_first
        if key not in self._workers:
            workers = self._workers[key] = Workers(key[0])
            self._stack.callback(self._count, workers)
            self._stack.enter_context(workers)
        return self._workers[key]

    def _count(self, workers: "Workers") -> None:
        self.spending.requests += workers.requests_sent

    @cached_property
    def judge(self) -> "Judge":
        """The change's judge grades both sides. The run has probed it."""
        from eval_assets.evaluation.judging import open_judge

        return self._stack.enter_context(open_judge(self.head, self.spending.judge))

    @cached_property
    def checkout(self) -> Path:
        return self._stack.enter_context(checked_out(self.tree.repository, self.tree.commit))

    def in_checkout(self, path: Path) -> Path:
        """The checkout's counterpart of a path in the partial copy of the base."""
        return self.checkout / self.tree.name_of(path)

    def base_project(self, copy: Project) -> Project:
        """The base in its checkout. An interpreter stays where it is, which may be outside."""
        project = load_project(self.in_checkout(copy.root), copy.now)
        components = dict(project.components)
        for id, component in components.items():
            if (target := component.target) and (target.python or target.interpreter):
                here = replace(copy, root=self.tree.in_head(copy.root))
                program = target.interpreter or application_python(here, component.source_file)
                program = str(here.path(program)) if os.sep in program else program
                moved = target.model_copy(update={"interpreter": program})
                components[id] = replace(component, target=moved)
        return replace(project, components=components)

    @contextmanager
    def within_caps(self) -> Iterator[None]:
        """A call that was refused is not a case that failed."""
        refusals = self.spending.targets.refusals
        before = len(refusals)
        yield
        if len(refusals) > before:
            raise CapReached(refusals[-1])


@dataclass
class _Side:
    bench: Bench
    stack: ExitStack
    project: Project
    key: str
    cases: Mapping[str, Case]
    judged: bool
    import_first: Sequence[Path] = ()
    used: set[str] = field(default_factory=set)  # the files that its target was seen to use
    seen: Seen | None = None  # in its last call

    @cached_property
    def _gates(self) -> Gates:
        return prepare_gates(self.project, self.key, None)

    @cached_property
    def _replay(self) -> Replay:
        component = self.project.components[self.project.bindings[self.key].component_id]
        return Replay.of_recent_runs(self.bench.head, component)

    @cached_property
    def _target(self) -> targets.OpenTarget:
        component = self.project.components[self.project.bindings[self.key].component_id]
        bench, live = self.bench, targets.is_live(component)
        workers = bench.workers(self.project, self.import_first) if live else None
        opening = targets.open_target(
            self.project,
            component,
            workers=workers,
            meter=bench.spending.targets,
            replay=self._replay,
        )
        return self.stack.enter_context(opening)

    def call(self, cases: Sequence[Case], tier: Tier | None, *, live: bool = True) -> list[Reply]:
        """Every call to a target that a comparison makes."""
        self._replay.answers = not live
        with self.bench.within_caps(), _python_path(self.import_first):
            replies = self._target.call(cases, tier, stubs=self.project.bindings[self.key].stubs)
        self.seen = self._target.seen()
        self.used.update(self.seen.files if self.seen else ())
        return replies

    def grade(self, cases: Sequence[Case], replies: Sequence[Reply]) -> dict[str, GradedCase]:
        checks = None
        if self.judged:
            from eval_assets.evaluation.judging import judge_replies

            with self.bench.within_caps():  # not cached, since the judge is a source of noise too
                judge = self.bench.judge
                checks = judge_replies(self.project, self.key, judge, cases, replies, cached=False)
        graded = combine(cases, replies, grade_with_gates(self._gates, cases, replies), checks)
        return {case.id: case for case in graded}

    def needed_for(self, ids: Collection[str]) -> list[Case]:
        """These cases, those that these assertions rest on, and all of their partners."""
        cases, wanted = list(self.cases.values()), set(ids)
        for name, gate in self._gates.by_name.items():
            prefix = f"{ASSERTION_PREFIX}{name}:"
            if isinstance(gate, SetGate) and any(id.startswith(prefix) for id in ids):
                for assertion in gate.assertions([(case, None) for case in cases]):
                    if prefix + assertion.about in ids:
                        wanted.update(assertion.cases or self.cases)
        places = (place for place, case in enumerate(cases) if case.id in wanted)
        return [cases[place] for place in with_partners(cases, places)]


def _package_of(tree: BaseTree, file: Path) -> Path | None:
    return nearest_package(tree.in_head(file))


@contextmanager
def _python_path(folders: Sequence[Path]) -> Iterator[None]:
    before = os.environ.get("PYTHONPATH")
    if folders:
        os.environ["PYTHONPATH"] = os.pathsep.join(filter(None, [*map(str, folders), before]))
    try:
        yield
    finally:
        if before is None:
            os.environ.pop("PYTHONPATH", None)
        else:
            os.environ["PYTHONPATH"] = before


class Trial:
    """One eval's two sides. Cases are named as the change names them."""

    def __init__(self, bench: Bench, pair: Pair, stack: ExitStack) -> None:
        self._bench, self._pair, self._stack = bench, pair, stack
        self.reasons: dict[tuple[Tier | None, str], str] = {}  # of the change's failed tries
        self._surveys: dict[Tier | None, tuple[list[GradedCase], Seen | None]] = {}
        self._change = _Side(bench, stack, bench.head, pair.key, pair.cases, pair.is_judged)

    @cached_property
    def _base(self) -> _Side:
        pair, bench = self._pair, self._bench
        project, folders = pair.sides.base, []
        if pair.base_is_live and not pair.calls_a_server:
            project = bench.base_project(project)
            folders = list(map(bench.in_checkout, self._import_folders()))
        cases, judged = pair.base_cases, pair.is_judged and bool(pair.versions[0].judge)
        return _Side(bench, self._stack, project, pair.base_key, cases, judged, folders)

    def _import_folders(self) -> list[Path]:
        """A package that is installed from the working tree would stand in for the base's."""
        before, component = self._pair.sides.before, self._pair.base_component
        changed = self._changed(before.files_of(component) | before.imports_of(component))
        folders = before.dependencies.import_folders()
        return sorted(each for each in folders if any(f.is_relative_to(each) for f in changed))

    def _changed(self, files: set[Path]) -> list[Path]:
        tree = self._bench.tree
        return [f for f in files if not tree.in_head(f).is_file() or tree.differs(tree.in_head(f))]

    def file_behind_a_build(self) -> str | None:
        """A watched file that has changed, and that the base was not seen to read.

        It acts through something else, such as an index, which the checkout shares with the change.
        """
        target, used = self._pair.base_component.target, self._base.used
        if not (used and target and target.function):
            return None
        before, component = self._pair.sides.before, self._pair.base_component
        watched = before.files_of(component)
        if target.node:  # Another package of a workspace may be imported as it was built.
            entry = before.project.path(target.scripts[0])
            home = partial(_package_of, self._bench.tree)
            watched |= {file for file in before.imports_of(component) if home(file) != home(entry)}
        changed = set(map(self._bench.tree.name_of, self._changed(watched)))
        reads_them = any(not is_code(Path(name)) for name in changed & used)
        return None if reads_them else min(changed - used, default=None)

    def survey(self, tier: Tier | None) -> list[GradedCase]:
        """Each of the base's cases, once. This alone may be replayed."""
        if tier not in self._surveys:
            graded = self._on_base(list(self._base.cases.values()), tier, live=False)
            self._surveys[tier] = list(graded.values()), self._base.seen
        return self._surveys[tier][0]

    def base_ships_cheap_tier(self) -> bool:
        """Whether the base, left alone, asks for a model that its deep tier does not."""
        self.survey(Tier.DEEP)
        seen = self._surveys[Tier.DEEP][1]
        return bool(seen and set(seen.shipped_models) - set(seen.sent_models.get(Tier.DEEP, ())))

    def base_works(self, tier: Tier | None, passing: Sequence[str]) -> bool:
        """Whether the checkout passes any of a few cases that should pass."""
        return CaseStatus.PASSED in self.on_base(tier, passing[:_CONTROLS]).values()

    def on_base(self, tier: Tier | None, ids: Collection[str]) -> dict[str, CaseStatus]:
        """One more try of the base."""
        return self._statuses(self._on_base(self._base_cases(ids), tier), ids)

    def on_change(self, tier: Tier | None, ids: Collection[str]) -> dict[str, CaseStatus]:
        """One more try of the change. What meets the base's own checks is no worse than it."""
        cases = self._change.needed_for(ids)
        replies = self._change.call(cases, tier)
        graded = self._change.grade(cases, replies)
        self.reasons |= {(tier, id): case.reason for id, case in graded.items() if case.reason}
        statuses = {id: case.status for id, case in graded.items()}
        failing = [id for id in ids if statuses.get(id) is not CaseStatus.PASSED]
        then, now = self._pair.versions
        if failing and (then.cases, then.checks) != (now.cases, now.checks):
            base_ids = self._pair.base_ids
            by_id = {base_ids.get(c.id): reply for c, reply in zip(cases, replies, strict=True)}
            asked = self._base_cases(failing)
            answers = [by_id.get(case.id, Reply(error="the case is gone")) for case in asked]
            statuses |= self._statuses(self._base.grade(asked, answers), failing)
        return statuses

    def _on_base(
        self, cases: Sequence[Case], tier: Tier | None, *, live: bool = True
    ) -> dict[str, GradedCase]:
        tiers = targets.tiers_of(self._pair.base_component, list(self._base.cases.values()))
        replies = self._base.call(cases, tier if tier in tiers else tiers[-1], live=live)
        return self._base.grade(cases, replies)

    def _base_cases(self, ids: Collection[str]) -> list[Case]:
        return self._base.needed_for([self._pair.base_ids.get(id, id) for id in ids])

    def _statuses(
        self, graded: Mapping[str, GradedCase], ids: Collection[str]
    ) -> dict[str, CaseStatus]:
        found = {id: graded.get(self._pair.base_ids.get(id, id)) for id in ids}
        return {id: case.status for id, case in found.items() if case}
