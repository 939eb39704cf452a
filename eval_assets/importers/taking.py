"""Taking one binding's new files in, beside those that it holds."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass, field
from datetime import UTC, datetime
from functools import partial

from msgspec.structs import replace

from eval_assets.core.errors import BadInput, CannotEvaluate
from eval_assets.core.grades import GradedCase, Status, Tier
from eval_assets.core.results import BindingRun, EvalResult, FileResult, Origin
from eval_assets.core.verdicts import Finding
from eval_assets.evaluation.outside import grade_usage, outside_eval, outside_run, within_budgets
from eval_assets.history.batches import Batch
from eval_assets.history.rows import add_cases, add_run
from eval_assets.importers import findings
from eval_assets.importers.arrivals import Arrival
from eval_assets.importers.formats import read_results
from eval_assets.importers.grading import grade_results
from eval_assets.importers.held import Held
from eval_assets.importers.ordering import Timing, surely_after
from eval_assets.importers.result_file import ResultFile
from eval_assets.importers.standing import (
    Contents,
    Graded,
    Part,
    Standing,
    cases_of,
    lacks_failing_tests,
    not_run_by,
    same_tests,
    whole_runs,
)
from eval_assets.project.folder import CLOCK_SKEW
from eval_assets.project.state import next_sequence

_WORST_FIRST = (Status.FAILED, Status.ERROR, Status.DEFERRED, Status.PASSED)
_Run = tuple[list[Part], EvalResult]  # the files of one tier that count together, and their result


@dataclass
class Imports:
    """What an import came to."""

    results: list[BindingRun] = field(default_factory=list)  # of each run that entered history
    standing: list[BindingRun] = field(default_factory=list)  # for each binding that it touched
    findings: list[Finding] = field(default_factory=list)


class Taking:
    """One import for one binding. It adds rows to `batch`, and its outcome to `imports`."""

    def __init__(self, held: Held, new: list[Arrival], batch: Batch, imports: Imports) -> None:
        self.held, self.new, self.batch, self.imports = held, new, batch, imports
        self.project, self.key = held.project, held.key
        self.here = {arrival.digest: arrival for arrival in [*held.found, *new]}
        overwritten = {file.path for file in held.files if file.digest not in self.here}
        self.rewritten = overwritten & {arrival.name(self.project) for arrival in new}
        self.seen = {digest for digest in self.here if held.has_seen(digest)}
        self.seen |= held.from_other_clones
        self.sequence = 0

    def run(self) -> None:
        """Bring the binding up to date with its files, its checks and its bar."""
        standing = self._held()
        for arrival in self.new:
            try:
                parts = self._take(arrival, standing)
            except CannotEvaluate as error:
                self.imports.findings.append(findings.unreadable(arrival.name(self.project), error))
                continue
            for part in parts:
                for replaced, by in self._outdated(part) or standing.add(part):
                    self._put_out(replaced, by)
        if parts := standing.parts:
            self._conclude([*self._not_rerun(parts), *parts])

    def _held(self) -> Standing:
        held, now = self.held, self.project.now
        standing = Standing(part for file in held.recorded for part in self._held_part(file))
        joining = [part for file in held.claimed for part in self._held_part(file)]
        for arrival, ran_at in held.unlisted(self.new):
            try:
                contents = self._contents(arrival)
                arrived = now if contents.file.ran_at else ran_at
                joining += self._parts(arrival, contents, arrived, is_new=False)
            except CannotEvaluate as error:
                self.imports.findings.append(findings.unreadable(arrival.name(self.project), error))
        for part in joining:
            standing.add(part)
        return standing

    def _held_part(self, file: FileResult) -> Iterator[Part]:
        """Graded again if what is asked has changed. A pass that cannot be is dropped."""
        if self.held.is_retired(file):
            return
        arrival = self.here.get(file.digest)
        contents = self._contents(arrival) if arrival and not file.of_earlier_code else None
        if contents and self.held.asks_otherwise:
            try:
                tier = file.result.tier
                result = self._eval(contents.graded.get(tier, []), tier)
                file = replace(file, result=result, to_rerun=contents.to_rerun(result))
            except CannotEvaluate as error:
                self.imports.findings.append(findings.unreadable(file.path, error))
                contents = None
        if not contents:
            file = replace(file, result=file.result.held_to(self.held.bar))
        part = self._part(file, arrival, contents, is_new=False)
        if not part.passed:
            if contents or not (file.task and self._is_stale(part) and self.new):  # else retired
                yield part
        elif contents or not self.held.checks_changed:
            yield part

    def _not_rerun(self, parts: list[Part]) -> Iterator[Part]:
        """What new code has yet to run holds its place: failing tests, and a task with a log."""
        tasks = {part.record.task for part in parts}
        for file in self.held.of_last_version:
            earlier = self._part(file, None, None, is_new=False)
            alike = (part for part in parts if same_tests(earlier, part))
            left = set(file.to_rerun.split()).intersection(*(not_run_by(p, file) for p in alike))
            awaited = set() if self._is_stale(earlier) or self.held.has_other_tests else left
            if file.task and file.task not in tasks:
                self.imports.findings.append(findings.not_rerun(self.key, file))
                if file.digest in self.here:
                    yield from self._place_of(file, awaited, findings.awaiting_task(file))
            elif awaited:
                yield from self._place_of(file, awaited, findings.FAILED_ON_EARLIER_CODE)
            elif left:
                self.imports.findings.append(findings.left_out(self.key, file, len(left)))

    def _place_of(self, file: FileResult, tests: set[str], cause: str) -> Iterator[Part]:
        result = EvalResult(
            tier=file.result.tier, status=Status.ERROR, bar=self.held.bar, cause=cause
        )
        to_rerun = " ".join(sorted(tests))
        return self._held_part(
            replace(file, result=result, to_rerun=to_rerun, of_earlier_code=True)
        )

    def _take(self, arrival: Arrival, standing: Standing) -> list[Part]:
        """Read a file and note it as taken. It has no parts unless it is a new run."""
        contents = self._contents(arrival)
        stamp = contents.file.ran_at
        if stamp and stamp > max(self.project.now, datetime.now(UTC)) + CLOCK_SKEW:
            message = f"it ran on {stamp:%Y-%m-%d}, in the future. Check that machine's clock."
            raise BadInput(message, arrival.path)
        parts = self._parts(arrival, contents, self.project.now, is_new=True)
        row = {"binding": self.key, "digest": arrival.digest, "path": arrival.name(self.project)}
        row["format"] = contents.file.format
        self.batch.add("imported_files", [{**row, "sequence": self._next_sequence()}])
        self.seen.add(arrival.digest)
        if self.held.is_copy(arrival):
            # Only a time in its name can tell a rerun from a copy, but a failure is not chanced.
            held = {(part.record.digest, part.record.stamp) for part in standing.parts}
            stands = (arrival.digest, stamp) in held
            if stands or not (contents.file.dated_by_name or (stamp is None and _fails(parts))):
                return []
        return [] if self.held.came_with_clone(arrival.digest) else parts

    def _outdated(self, part: Part) -> list[tuple[Part, Part]]:
        """The first file for this version must not be older than the last for the one before."""
        for file in self.held.of_last_version:
            arrival = self.here.get(file.digest)
            timing = self._timing(file, arrival, is_new=False)
            earlier = Part(file, timing, self._contents(arrival) if arrival else None)
            older = (
                not surely_after(part.timing, timing)
                if part.passed
                else surely_after(timing, part.timing)
            )
            if older and same_tests(part, earlier):
                if part.passed:
                    self.imports.findings.append(findings.not_later(self.key, part.record, file))
                return [(part, earlier)]
        return []

    def _put_out(self, part: Part, by: Part) -> None:
        if part.timing.is_new:
            self._record_alone(part)
            if not part.passed:
                self.imports.findings.append(findings.replaced(self.key, part.record, by.record))

    def _conclude(self, parts: list[Part]) -> None:
        tiers = [tier for tier in (None, *Tier) if any(part.tier == tier for part in parts)]
        shown = [self._worst_run([part for part in parts if part.tier == tier]) for tier in tiers]
        counted = {part for run, _ in shown for part in run}
        for part in parts:
            if part not in counted and part.timing.is_new:
                self._record_alone(part)
        self.imports.findings += _doubts(self.key, parts, counted)

        unwritten = [(run, own) for run, own in shown if _needs_rows(run)]
        result = self._record(unwritten, max(counted, key=lambda part: part.recency))
        evals = []
        for run, own in shown:
            sequence = result.sequence if _needs_rows(run) else _sequence_of(run[0])
            origin = Origin(min(part.timing.ran_at for part in run), sequence)
            is_the_runs = origin == Origin(result.ran_at, result.sequence)
            is_named = own.status is not Status.PASSED and len(run) == 1 and len(parts) > len(tiers)
            later = [each for each in parts if any(lacks_failing_tests(each, p) for p in run)]
            awaits = findings.awaiting_tests(later[-1].record) if later else ""
            causes = [run[0].record.path if is_named and not later else "", own.cause, awaits]
            cause = own.cause if own.status is Status.PASSED else "; ".join(filter(None, causes))
            evals.append(replace(own, cause=cause, carried_from=None if is_the_runs else origin))
            for part in run:
                # The rows of a joined run are not those of any one of its files.
                _note_rows(part, sequence if len(run) == 1 else 0)
                if own.status is Status.PASSED:  # so there is no failure for a later file to end
                    part.record = replace(part.record, to_rerun="")
        files = [part.record for part in parts]
        replaced = sorted(self.seen - {file.digest for file in files})
        self.imports.standing.append(
            replace(result, evals=evals, files=files, replaced_files=replaced)
        )

    def _worst_run(self, parts: list[Part]) -> _Run:
        runs = [
            (run, self._eval(cases_of(run), run[0].tier) if run[1:] else run[0].record.result)
            for run in whole_runs(parts)
        ]
        return min(runs, key=lambda pair: _WORST_FIRST.index(pair[1].status))

    def _record_alone(self, part: Part) -> None:
        _note_rows(part, self._record([([part], part.record.result)], part).sequence)

    def _record(self, runs: list[_Run], newest: Part) -> BindingRun:
        """One run of the binding, with rows in history for these tiers."""
        graded = {result.tier: cases_of(run) for run, result in runs}
        sequence, digest = self._next_sequence(), newest.record.digest
        result = outside_run(
            self.project,
            self.key,
            graded,
            evals=[result for _, result in runs],
            ran_at=newest.timing.ran_at,
            fingerprint=self.held.fingerprint,
            sequence=sequence,
        )
        result = replace(result, file_digest=digest)
        for tier, cases in graded.items():
            add_cases(self.batch, sequence, self.key, tier, cases)
        if runs:
            add_run(
                self.batch,
                [result],
                sequence=sequence,
                run_id=f"import-{digest}",
                kind="import",
                ran_at=result.ran_at,
            )
            self.imports.results.append(result)
        return result

    def _next_sequence(self) -> int:
        self.sequence = max(self.sequence + 1, next_sequence())
        return self.sequence

    def _parts(
        self, arrival: Arrival, contents: Contents, arrived: datetime, *, is_new: bool
    ) -> list[Part]:
        file = contents.file
        records = [
            FileResult(
                digest=arrival.digest,
                path=arrival.name(self.project),
                arrived=arrived,
                stamp=file.ran_at,
                clock=file.clock if file.ran_at else "",
                task=file.task,
                to_rerun=contents.to_rerun(result),
                result=result,
            )
            for tier, cases in (contents.graded or {None: []}).items()
            for result in [self._eval(cases, tier)]
        ]
        return [self._part(each, arrival, contents, is_new=is_new) for each in records]

    def _part(
        self, file: FileResult, arrival: Arrival | None, contents: Contents | None, *, is_new: bool
    ) -> Part:
        part = Part(file, self._timing(file, arrival, is_new=is_new), contents)
        if self._is_stale(part):  # any later run ends it, since its tests may be long gone
            part.record = replace(file, to_rerun="")
        return part

    def _is_stale(self, part: Part) -> bool:
        return self.project.now - part.timing.ran_at > self.project.settings.stale_after

    def _timing(self, file: FileResult, arrival: Arrival | None, *, is_new: bool) -> Timing:
        return Timing(
            stamp=file.stamp,
            clock=file.clock,
            arrived=file.arrived,
            is_new=is_new,
            modified=_second(min(arrival.modified, arrival.touched)) if arrival else None,
            touched=_second(arrival.touched) if arrival else None,
            rewritten=file.path if file.path in self.rewritten else "",
        )

    def _contents(self, arrival: Arrival) -> Contents:
        return Contents(partial(read_results, arrival.path), self._grade)

    def _grade(self, file: ResultFile) -> Graded:
        project, key = self.project, self.key
        binding = project.bindings[key]
        if file.is_trace:
            return grade_usage(project, key, [(call.id, call.usage) for call in file.calls])
        graded = grade_results(file, binding, project.components[binding.component_id])
        if not binding.gates:
            return graded
        return {tier: within_budgets(project, key, cases) for tier, cases in graded.items()}

    def _eval(self, cases: list[GradedCase], tier: Tier | None) -> EvalResult:
        return outside_eval(self.project, self.key, cases, tier)


def _needs_rows(run: list[Part]) -> bool:
    return bool(run[0].contents) and (len(run) > 1 or not _sequence_of(run[0]))


def _doubts(key: str, parts: list[Part], counted: Collection[Part]) -> Iterator[Finding]:
    """Every new file that stands and does not count, beside a failure that does."""
    failing = [part for part in parts if part in counted and not part.passed]
    for part in parts:
        if part in counted or not part.timing.is_new:
            continue
        if not part.passed:
            yield findings.also_failing(key, part.record)
            continue
        other = next((each for each in failing if each.tier == part.tier), None)
        if other and not (other.record.of_earlier_code or lacks_failing_tests(part, other)):
            yield findings.not_later(key, part.record, other.record)


def _fails(parts: list[Part]) -> bool:
    return not all(part.passed for part in parts)


def _sequence_of(part: Part) -> int:
    origin = part.record.result.carried_from
    return origin.sequence if origin else 0


def _note_rows(part: Part, sequence: int) -> None:
    origin = Origin(part.timing.ran_at, sequence)
    part.record = replace(part.record, result=replace(part.record.result, carried_from=origin))


def _second(stamp: float) -> datetime:
    return datetime.fromtimestamp(int(max(stamp, 0)), UTC)
