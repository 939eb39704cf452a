"""What history and `coverage.json` already hold of a binding's result files."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from datetime import datetime
from functools import cached_property

from msgspec.structs import replace

from eval_assets.core.grades import Status
from eval_assets.core.results import BindingRun, FileResult, Fingerprint
from eval_assets.coverage.auditing import file_evidence, history_evidence
from eval_assets.coverage.fingerprint import Fingerprinter
from eval_assets.history.database import History
from eval_assets.history.queries import imported_files
from eval_assets.importers.arrivals import Arrival, by_binding
from eval_assets.project.folder import Project


@dataclass
class HeldFiles:
    """The files that history has had for one binding."""

    digests: set[str] = field(default_factory=set)
    last_at: dict[str, str] = field(default_factory=dict)  # the digest at each path
    last_taken: float = 0.0


@dataclass
class Held:
    """One binding's record, beside the files that are there now."""

    project: Project
    key: str
    found: list[Arrival]
    taken: HeldFiles
    in_history: list[BindingRun]  # in the order that they were recorded
    in_coverage: list[BindingRun]
    fingerprinter: Fingerprinter

    def untaken(self, found: Iterable[Arrival]) -> list[Arrival]:
        """Each content that it has not had, or that has been written again, oldest first."""
        new: dict[str, Arrival] = {}
        for arrival in sorted(found, key=lambda each: (each.modified, each.path)):
            last = self.taken.last_at.get(arrival.name(self.project))
            is_recent = arrival.modified > self.taken.last_taken
            if (
                arrival.digest not in self.taken.digests
                or (last != arrival.digest and (last or is_recent))
                or (is_recent and arrival.digest in self._may_fail_again)
            ):
                new.pop(arrival.digest, None)
                new[arrival.digest] = arrival
        return list(new.values())

    def is_copy(self, arrival: Arrival) -> bool:
        """Whether its content was taken before, and it has not been written over another file."""
        is_known = arrival.digest in self.taken.digests
        return is_known and arrival.name(self.project) not in self.taken.last_at

    def came_with_clone(self, digest: str) -> bool:
        """A clone meets committed files afresh, which must not make them look new."""
        is_known = digest in self._in_coverage and digest not in self._may_fail_again
        return is_known and digest not in self.taken.digests

    def has_seen(self, digest: str) -> bool:
        """Whether this content has been weighed, here or in another clone."""
        return digest in self.taken.digests or digest in self._in_coverage

    def is_retired(self, file: FileResult) -> bool:
        """Whether it held the place of a task whose log has since been deleted here."""
        was_here = file.of_earlier_code and bool(file.task) and file.digest in self.taken.digests
        return was_here and all(arrival.digest != file.digest for arrival in self.found)

    @property
    def fingerprint(self) -> Fingerprint:
        return self.fingerprinter(self.project.bindings[self.key])

    @property
    def bar(self) -> float:
        return self.project.bar_for(self.project.bindings[self.key])

    @cached_property
    def checks_changed(self) -> bool:
        return any(self._changes(run) for run in self._current)

    @cached_property
    def asks_otherwise(self) -> bool:
        """Whether its checks or its bar differ from those that its files were graded by."""
        bars = {result.bar for run in self._current for result in run.evals}
        return self.checks_changed or bool(bars - {self.bar})

    @property
    def needs_regrading(self) -> bool:
        """Whether its result could change although no file is new."""
        here = {arrival.digest for arrival in self.found}
        if any(not run.files and run.file_digest in here for run in self._current):
            return True
        if any(map(self.is_retired, self.recorded)):
            return True
        return self.asks_otherwise and any(
            file.digest in here or file.result.status is not Status.PASSED for file in self.files
        )

    @property
    def files(self) -> list[FileResult]:
        """Those that stand for this code, or else for the last code that had any."""
        return [*self.recorded, *self.claimed, *self.of_last_version]

    @cached_property
    def recorded(self) -> list[FileResult]:
        """The files that stand for this code."""
        return self._listed(self._current[0]) if self._current else []

    @cached_property
    def claimed(self) -> list[FileResult]:
        """Those that another clone has added since, and that have not been weighed here."""
        met = self.taken.digests.union(
            *([*run.replaced_files, *(f.digest for f in run.files)] for run in self._current[:1])
        )
        files = (file for run in self._current[1:] for file in self._listed(run))
        return [file for file in files if file.digest not in met]

    @property
    def from_other_clones(self) -> set[str]:
        """The digests of the files behind `coverage.json` that history has never had."""
        return {file.digest for run in self._current for file in run.files} - self.taken.digests

    @cached_property
    def of_last_version(self) -> list[FileResult]:
        """While this code has no result, the files of the last result."""
        return [file for run in self._last_version for file in _files_of(run)]

    @property
    def has_other_tests(self) -> bool:
        """Whether `tests_version` has changed since `of_last_version`."""
        return any("cases" in self._changes(run) for run in self._last_version)

    @property
    def _last_version(self) -> list[BindingRun]:
        return [] if self._current else (self.in_history or self.in_coverage)[-1:]

    def unlisted(self, new: list[Arrival]) -> Iterator[tuple[Arrival, datetime]]:
        """The files behind a result that was stored with no list of them, and its time."""
        here = {arrival.digest: arrival for arrival in self.found}
        fresh = {arrival.digest for arrival in new}
        for run in self._current:
            if not run.files and run.file_digest in here:
                earlier = (here.keys() - fresh) & self.taken.digests
                for digest in sorted(earlier | {run.file_digest}):
                    yield here[digest], run.ran_at
                return

    def _listed(self, run: BindingRun) -> list[FileResult]:
        here = () if run.files else {arrival.digest for arrival in self.found}
        return [file for file in _files_of(run) if file.digest not in here]

    @cached_property
    def _current(self) -> list[BindingRun]:
        """The last result for this code, then any in `coverage.json` that history has not met."""

        def for_this_code(runs: list[BindingRun]) -> list[BindingRun]:
            return [run for run in runs if set(self._changes(run)) <= {"checks"}][-1:]

        own = for_this_code(self.in_history)
        return own + [
            run
            for run in for_this_code(self.in_coverage)
            if not own
            or any(f.digest and f.digest not in self.taken.digests for f in _files_of(run))
        ]

    @cached_property
    def _may_fail_again(self) -> set[str]:
        """A fix that did not work can leave an undated file the same, byte for byte."""
        failures = (f for f in self.of_last_version if f.result.status is not Status.PASSED)
        return {file.digest for file in failures if file.stamp is None}

    @cached_property
    def _in_coverage(self) -> set[str]:
        return {
            digest
            for run in self.in_coverage
            for digest in [*run.replaced_files, *(file.digest for file in _files_of(run))]
        }

    def _changes(self, run: BindingRun) -> list[str]:
        return self.fingerprinter.changes(self.project.bindings[self.key], run)


def held_by_binding(project: Project, found: list[Arrival]) -> dict[str, Held]:
    """The record of each binding that takes result files."""
    taken: dict[str, HeldFiles] = defaultdict(HeldFiles)
    if project.state.history.exists():
        with History(project.state).reading() as connection:
            for key, digest, path, sequence in imported_files(connection):
                taken[key].digests.add(digest)
                taken[key].last_at[path], taken[key].last_taken = digest, sequence / 1e6
    stores = [_imports_in(history_evidence(project)), _imports_in(file_evidence(project))]
    held, arrived, fingerprinter = {}, by_binding(found), Fingerprinter(project)
    for key in (key for key, binding in project.bindings.items() if binding.results):
        own, files = [store[key] for store in stores], arrived[key]
        # `ingest --binding` takes files from anywhere.
        named = {project.path(file.path) for run in own[0][-1:] for file in run.files}
        elsewhere = named - {arrival.path for arrival in files}
        files += [Arrival.at(path, (key,)) for path in sorted(elsewhere) if path.is_file()]
        held[key] = Held(project, key, files, taken[key], own[0], own[1], fingerprinter)
    return held


def _imports_in(runs: list[BindingRun]) -> defaultdict[str, list[BindingRun]]:
    imports = defaultdict(list)
    for run in runs:
        if run.file_digest:
            imports[run.binding].append(run)
    return imports


def _files_of(run: BindingRun) -> list[FileResult]:
    """A result that was stored with no list of its files counts as one undated file a tier."""
    return run.files or [
        FileResult(
            digest="" if result.carried_from else run.file_digest or "",
            path="",
            arrived=run.origin_of(result).ran_at,
            result=replace(result, carried_from=run.origin_of(result)),
        )
        for result in run.evals
    ]
