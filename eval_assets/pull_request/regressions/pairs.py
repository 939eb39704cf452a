"""Finding each eval's earlier self at the base, and what is on record of it there."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from datetime import datetime
from functools import cached_property
from itertools import pairwise

from eval_assets import targets
from eval_assets.core.cases import Case
from eval_assets.core.errors import CannotEvaluate
from eval_assets.core.grades import GradedCase, Tier
from eval_assets.core.results import BindingRun, EvalResult, Fingerprint
from eval_assets.core.seen import Evidence
from eval_assets.core.verdicts import Assessment
from eval_assets.coverage.fingerprint import Fingerprinter, digest
from eval_assets.gates.registry import BUILT_IN
from eval_assets.project.bindings import EvalBinding
from eval_assets.project.git import relative_name
from eval_assets.project.graph import Component
from eval_assets.pull_request.asks_less.cases import given
from eval_assets.pull_request.asks_less.components import heirs_of
from eval_assets.pull_request.asks_less.sides import Sides
from eval_assets.pull_request.base_tree import BaseTree
from eval_assets.pull_request.changes import Touched
from eval_assets.pull_request.used_files import ChangedFiles

NewResults = Mapping[str, set[str]]  # the digests of result files, by binding


@dataclass(frozen=True)
class Record:
    """A result of the base."""

    result: EvalResult
    source: str  # as a note names it
    exact: bool = True  # as good as running the base now
    reasons: Mapping[str, str] = field(default_factory=dict)  # by id, where they are at hand
    errored: Collection[str] = ()  # by key
    sequence: int = 0  # where history holds its cases

    @cached_property
    def failing(self) -> set[str]:
        return set(self.result.failing.split())

    @cached_property
    def passing(self) -> set[str]:
        return set(self.result.passing.split())


@dataclass(frozen=True)
class Pair:
    """An eval that has run on the change, and the binding that it was at the base."""

    sides: Sides
    tree: BaseTree
    key: str
    base_key: str
    run: BindingRun
    known: Sequence[BindingRun]  # all results but those that the change itself has written down
    code_changed: bool
    changed_files: ChangedFiles

    @property
    def binding(self) -> EvalBinding:
        return self.sides.head.bindings[self.key]

    @property
    def base_binding(self) -> EvalBinding:
        return self.sides.base.bindings[self.base_key]

    @property
    def base_component(self) -> Component:
        return self.sides.base.components[self.base_binding.component_id]

    @property
    def base_is_live(self) -> bool:
        return targets.is_live(self.base_component)

    @property
    def is_judged(self) -> bool:
        return bool(self.versions[1].judge)

    @property
    def calls_a_server(self) -> bool:
        """Whatever answers at the base's address, it is not known to be the base."""
        target = self.base_component.target
        return bool(self.base_is_live and target and target.url)

    @property
    def outputs_may_differ(self) -> bool:
        """More cases or other checks ask more of the same application, and make it no worse."""
        if self.run.evidence is Evidence.IMPORTED:
            return True
        if self.run.ran_target or self.base_is_live:
            return self.code_changed or self.versions[0].packages != self.versions[1].packages
        return self.versions[0].cases != self.versions[1].cases

    @property
    def can_be_tried(self) -> bool:
        """Another tool's cases cannot, and recorded outputs say nothing of a live result."""
        is_live = targets.is_live(self.sides.head.components[self.binding.component_id])
        return self.run.ran_target if is_live else self.run.evidence is Evidence.RECORDED

    @property
    def needs_no_call(self) -> bool:
        """Whether trying it only reads recorded outputs, and runs none of the project's code."""
        calls = self.run.ran_target or self.base_is_live or self.is_judged
        gates = [*self.binding.gates, *self.base_binding.gates]
        return self.can_be_tried and not calls and all(gate.name in BUILT_IN for gate in gates)

    @cached_property
    def doubt(self) -> str:
        """Why a checkout of the base would not behave as the base did, if it would not."""
        target, (then, now) = self.base_component.target, self.versions
        if not (self.base_is_live and target):
            return ""
        if target.url:
            return "its target is a server"
        if then.packages != now.packages:
            return "the change installs other packages"
        if target.command and not self._runs_committed_code(target.command, target.cwd or "."):
            return "its command runs a program that is not in git"
        component = self.sides.head.components[self.binding.component_id]
        if built := self.changed_files.built_from_them(component, self.run.seen):
            return f"git ignores {built}, which may have been built from the change"
        return ""

    def _runs_committed_code(self, command: Sequence[str], cwd: str) -> bool:
        """A build, or an installed program, is of the working tree."""
        folder = self.sides.base.path(cwd)
        modules = (word.replace(".", "/") for flag, word in pairwise(command) if flag == "-m")
        names = [*command, *(m + end for m in modules for end in (".py", "/__main__.py"))]
        named = (self.tree.name_of(folder / name) for name in names)
        return any(name in self.tree.entries for name in named)

    @cached_property
    def cases(self) -> dict[str, Case]:
        """The change's, by id. Another tool's are not seen."""
        golden = self.binding.golden
        return {case.id: case for case in self.sides.head_cases(golden)} if golden else {}

    @cached_property
    def base_cases(self) -> dict[str, Case]:
        golden, then, now = self.base_binding.golden, *self.versions
        if not golden or then.cases == now.cases:
            return self.cases
        return {case.id: case for case in self.sides.base_cases(golden)}

    @cached_property
    def versions(self) -> tuple[Fingerprint, Fingerprint]:
        return self.sides.before(self.base_binding), self.sides.after(self.binding)

    @cached_property
    def base_ids(self) -> dict[str, str]:
        """The id that each case had at the base. A case is known by its input and context."""
        if self.base_cases is self.cases:
            return {id: id for id in self.cases}
        alike: dict[str, list[str]] = defaultdict(list)
        for case in self.base_cases.values():
            alike[given(case)].append(case.id)
        ids = {id: id for id, case in self.cases.items() if id in alike[given(case)]}
        for id, case in self.cases.items():
            spare = (old for old in alike[given(case)] if ids.get(old) != old)
            if id not in ids and (old := next(spare, None)):
                ids[id] = old
                alike[given(case)].remove(old)
        return ids

    @cached_property
    def change(self) -> str:
        """A digest of what differs for this eval. It holds while the base moves in other files."""
        old, new = (
            Counter(self._parts(fingerprint, binding))
            for fingerprint, binding in (
                (self.sides.before, self.base_binding),
                (self.sides.after, self.binding),
            )
        )
        outputs = [
            (was, now)
            for id, base_id in sorted(self.base_ids.items())
            if (was := _recorded(self.base_cases[base_id])) != (now := _recorded(self.cases[id]))
        ]
        return digest([sorted((old - new).elements()), sorted((new - old).elements()), outputs])

    def _parts(self, fingerprint: Fingerprinter, binding: EvalBinding) -> Iterator[str]:
        component = fingerprint.project.components[binding.component_id]
        files = fingerprint.files_of(component) | fingerprint.imports_of(component)
        yield from map(fingerprint.dependencies.digest, files)
        for name in self.run.seen.files if self.run.seen else ():
            yield f"{name} {fingerprint.seen_files([name])}"
        version = fingerprint(binding)
        yield from (version.models, version.packages)
        yield component.target.model_dump_json(exclude_defaults=True) if component.target else ""

    @property
    def base_ships_cheap_tier(self) -> bool | None:
        """None where no watched result of that very version is on record."""
        runs = (run for run in self.known if run.binding == self.base_key and run.concluded)
        same = (run for run in runs if not self.sides.before.changes(self.base_binding, run))
        seen = [run.seen for run in same if run.seen and self._speaks_for_the_base(True, run)]
        return any(each.ships_cheap_tier for each in seen) if seen else None

    def record(self, tier: Tier | None) -> Record | None:
        """The best that is known of the base without running it."""
        base = self.sides.base
        stored = [
            (not self.sides.before.changes(self.base_binding, run), run, result)
            for run in self.known
            if run.binding == self.base_key
            if run.evidence is self.run.evidence or (run.ran_target and self.run.ran_target)
            if run.concluded and (result := run.on(tier)) and names_its_failures(result)
        ]
        usable = (each for each in stored if self._speaks_for_the_base(*each[:2]))
        best = max(
            usable, key=lambda each: (each[0], each[1].ran_at, each[1].sequence), default=None
        )
        newest = best[1].ran_at if best and best[0] else None
        committed = self._committed(tier, newest) if self.binding.results else None
        if committed or best is None:
            return committed
        same, run, result = best
        source = f"{'its' if same else 'an earlier'} result of {run.ran_at:%Y-%m-%d}"
        # A case that errored in an outage may pass today.
        exact = same and base.now - run.ran_at <= base.settings.stale_after and not result.errored
        return Record(result, source, exact, sequence=run.origin_of(result).sequence)

    def _speaks_for_the_base(self, same_version: bool, run: BindingRun) -> bool:
        """History also holds the results of other branches, and of the change itself."""
        return not run.sequence or (
            same_version and bool(self.sides.after.changes(self.binding, run))
        )

    def _committed(self, tier: Tier | None, newer_than: datetime | None) -> Record | None:
        """From the result files that the base holds, of which the latest has the last word."""
        from eval_assets.evaluation.outside import outside_eval
        from eval_assets.importers.arrivals import matches
        from eval_assets.importers.formats import read_results
        from eval_assets.importers.grading import grade_results

        base, binding = self.sides.base, self.base_binding
        self.tree.copy([base.path(binding.results or "")])
        cases: dict[str, GradedCase] = {}
        try:
            own = matches(replace(base, bindings={self.base_key: binding}))
            paths = sorted(path for path, keys in own.items() if keys)
            files = [file for file in map(read_results, paths) if not file.is_trace]
            for file in sorted(files, key=lambda file: file.ran_at or base.now):
                if not (newer_than and file.ran_at and file.ran_at < newer_than):
                    graded = grade_results(file, binding, base.components[binding.component_id])
                    cases |= {case.id: case for case in graded.get(tier, [])}
        except CannotEvaluate:
            return None  # the change may be what mends them
        if not cases:
            return None
        result = outside_eval(base, self.base_key, list(cases.values()), tier)
        return Record(result, "its result files", reasons={id: cases[id].reason for id in cases})


def names_its_failures(result: EvalResult) -> bool:
    """A result that release 0.1.0 stored has only counts."""
    return bool(result.failing) or result.passed == result.total


def _recorded(case: Case) -> object:
    return [(turn.output, turn.recorded, turn.usage, turn.recorded_usage) for turn in case.turns]


def pairs_of(
    sides: Sides,
    tree: BaseTree,
    touched: Touched,
    results: NewResults,
    assessments: Mapping[str, Assessment],
    known: Sequence[BindingRun],
) -> Iterator[Pair]:
    """The evals that the change could have moved, of those that the base has and that have run."""
    keys = touched.bindings | results.keys()
    files = ChangedFiles(sides.before, sides.after)
    for key, base_key in _ancestors(sides, keys).items():
        binding, assessment = sides.head.bindings[key], assessments.get(key)
        if key in keys and assessment and assessment.verdict and assessment.latest.concluded:
            code_changed = binding.component_id in touched.components or key in touched.reading
            yield Pair(sides, tree, key, base_key, assessment.latest, known, code_changed, files)


def with_unread_results(results: NewResults, runs: Sequence[BindingRun]) -> set[str]:
    """The bindings for which the change brings result files, none of which has been imported."""
    read = {
        digest
        for run in runs
        for digest in [run.file_digest, *run.replaced_files, *(file.digest for file in run.files)]
    }
    return {key for key, digests in results.items() if read.isdisjoint(digests)}


def new_results(head: Fingerprinter, tree: BaseTree) -> NewResults:
    """Of the result files that the change adds or edits."""
    found = defaultdict(set)
    if any(binding.results for binding in head.project.bindings.values()):
        from eval_assets.importers.arrivals import arrivals

        for file in arrivals(head.project):
            # One that git ignores is no part of the change.
            name = relative_name(file.path, head.tree.top)
            if name in head.tree.names and tree.differs(file.path):
                for key in file.bindings:
                    found[key].add(file.digest)
    return found


def _ancestors(sides: Sides, keys: set[str]) -> dict[str, str]:
    """The keys that these bindings and their neighbours had at the base, whatever their names."""
    heirs, likeness = heirs_of(sides), []
    on_cell: dict[tuple[str, str], list[str]] = defaultdict(list)
    for base_key, old in sides.base.bindings.items():
        on_cell[heirs.get(old.component_id, ""), old.dimension].append(base_key)
    cells = {sides.head.bindings[key].cell for key in keys}
    for key, new in sides.head.bindings.items():
        for base_key in on_cell[new.cell] if new.cell in cells else ():
            old = sides.base.bindings[base_key]
            if (old.golden and new.golden) or (old.results and new.results):
                then, now = sides.before(old), sides.after(new)
                same_file = (old.golden, old.results) == (new.golden, new.results)
                same_cases = same_file or bool(new.golden and then.cases == now.cases)
                score = same_cases, then.checks == now.checks, key == base_key
                likeness.append((score, key, base_key))
    found: dict[str, str] = {}
    taken = set()
    for _, key, base_key in sorted(likeness, key=lambda each: each[0], reverse=True):
        if key not in found and base_key not in taken:
            found[key] = base_key
            taken.add(base_key)
    return {key: found[key] for key in sides.head.bindings if key in found}
