"""Taking other tools' results into history: each file once, for each binding that it matches."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import UTC, datetime
from pathlib import Path

from filelock import FileLock
from msgspec.structs import replace

from eval_assets.core.errors import BadInput, CannotEvaluate, shown, unknown
from eval_assets.core.grades import GradedCase, Status, Tier
from eval_assets.core.results import BindingRun, EvalResult
from eval_assets.core.verdicts import Finding
from eval_assets.coverage.auditing import audit_with, gather_evidence, superseding
from eval_assets.coverage.findings import assessment_findings
from eval_assets.coverage.fingerprint import Fingerprinter
from eval_assets.evaluation.outside import grade_usage, outside_run, within_budgets
from eval_assets.history.batches import Batch, load_pending, new_batch, next_sequence
from eval_assets.history.database import History
from eval_assets.history.queries import imported_files, overwritten_files
from eval_assets.history.rows import add_cases, add_run
from eval_assets.importers import ResultFile, grade_results, read_results
from eval_assets.importers.arrivals import Arrival, arrivals, matches
from eval_assets.importers.parts import SAME_RUN, as_one, runs_among
from eval_assets.project.folder import CLOCK_SKEW, Project
from eval_assets.run.folder import Run
from eval_assets.run.handoff import Handoff
from eval_assets.telemetry.secrets import redact

Whole = tuple[ResultFile, list[Arrival]]  # a run, and those of its files that are new


class SplitRuns:
    def __init__(self, found: list[Arrival], new: list[tuple[Arrival, str]]) -> None:
        """`new` is in the order of import. A part can belong with files that were taken earlier."""
        self._found, self._new = found, new
        self._runs: dict[str, dict[str, Whole]] = {}  # by binding, then by each part's digest

    def completed_by(self, arrival: Arrival, key: str) -> Whole | None:
        """The run that this file holds. For a part, none until the last new one."""
        if arrival.digest not in self._runs.get(key, ()):
            file = read_results(arrival.path)
            if file.classes and key not in self._runs:
                self._runs[key] = self._split_runs(key, arrival.modified - SAME_RUN.total_seconds())
            if arrival.digest not in self._runs.get(key, ()):
                return file, [arrival]
        file, sources = self._runs[key][arrival.digest]
        return (file, sources) if sources[-1] == arrival else None

    def _split_runs(self, key: str, since: float) -> dict[str, Whole]:
        recent = {f.digest: f for f in self._found if key in f.bindings and f.modified >= since}
        files = {}
        for digest, arrival in recent.items():
            with suppress(BadInput):  # reported in its own turn
                if (file := read_results(arrival.path)).classes:
                    files[digest] = file
        new = [arrival for arrival, binding in self._new if binding == key]
        runs: dict[str, Whole] = {}
        for digests in runs_among(files, {digest: recent[digest].modified for digest in files}):
            runs |= dict.fromkeys(digests, (as_one([files[digest] for digest in digests]), []))
        for arrival in new:
            if arrival.digest in runs:
                runs[arrival.digest][1].append(arrival)
        return runs


IMPORT_FILES = "import result files"
FILE_FINDINGS = Handoff("files", list[Finding])


@dataclass
class Imports:
    results: list[BindingRun] = field(default_factory=list)
    findings: list[Finding] = field(default_factory=list)


def take_arrivals(run: Run) -> Imports:
    with run.surviving(IMPORT_FILES):
        imports = import_results(run.project, arrivals(run.project))
        run.last_checks.put(FILE_FINDINGS, imports.findings)
        return imports
    return Imports()


def ingest_files(project: Project, paths: list[Path], key: str | None) -> list[Finding]:
    """Import files that the user named, and say how their bindings stand afterwards."""
    importing = [key for key, binding in project.bindings.items() if binding.results]
    if key and key not in importing:
        raise BadInput(f"--binding: {unknown('binding with `results`', key, importing)}")
    bound = {path.resolve(): keys for path, keys in matches(project).items()}
    found = [
        Arrival.at(path.resolve(), (key,) if key else bound.get(path.resolve(), ()))
        for path in paths
    ]
    imports = import_results(project, found)
    keys = {key for arrival in found for key in arrival.bindings}
    assessments = audit_with(project, gather_evidence(project)).assessments
    return [
        # The user asked for these by name, so one that is not loaded is an error.
        *(replace(finding, status=Status.ERROR) for finding in imports.findings),
        *assessment_findings(
            project, {key: assessments[key] for key in assessments if key in keys}
        ),
    ]


def untaken(project: Project, found: Iterable[Arrival]) -> list[tuple[Arrival, str]]:
    """Each file with each binding that has not had its content yet, oldest first.

    A file that goes back to an earlier content of its own is a new run with the same outcome.
    """
    matched = [arrival for arrival in found if arrival.bindings]
    if not matched:
        return []
    with History(project.state).reading() as connection:
        taken, overwritten = imported_files(connection), overwritten_files(connection)
    new = {
        (arrival.digest, key): (arrival, key)
        for arrival in matched
        for key in arrival.bindings
        if (arrival.digest, key) not in taken
        or (arrival.digest, key, _name(project, arrival)) in overwritten
    }
    return sorted(new.values(), key=lambda pair: (pair[0].modified, pair[0].path))


def import_results(project: Project, found: list[Arrival]) -> Imports:
    """A file that cannot be taken is reported, and tried again next time."""
    imports = Imports(findings=[_unmatched(project, file) for file in found if not file.bindings])
    if not any(arrival.bindings for arrival in found):
        return imports
    history = History(project.state)
    with FileLock(project.state.create().root / "imports.lock"):
        load_pending(history)
        new = untaken(project, found)
        importer = _Importer(project, new_batch(project.state), new)
        split = SplitRuns(found, new)
        for arrival, key in new:
            try:
                if whole := split.completed_by(arrival, key):
                    imports.results.append(importer.take(*whole, key))
            except CannotEvaluate as error:
                imports.findings.append(_unreadable(project, arrival, error))
        importer.batch.submit(history)
    return imports


class _Importer:
    def __init__(self, project: Project, batch: Batch, new: list[tuple[Arrival, str]]) -> None:
        self.project, self.batch, self.new = project, batch, new
        self.fingerprint = Fingerprinter(project)
        evidence = gather_evidence(project) if new else []
        imported = sorted((run for run in evidence if run.file_digest), key=lambda r: r.recency)
        self.newest = {run.binding: run for run in imported}
        self.recorded = dict(self._seen_before(imported))
        self.sequence = next_sequence()

    def _seen_before(
        self, imported: list[BindingRun]
    ) -> Iterator[tuple[tuple[str, str], BindingRun]]:
        """A clone imports committed files afresh, which must not make them look new.

        The file that `coverage.json` names keeps its recorded time, and so do those before it.
        """
        named = {(run.file_digest, run.binding): run for run in imported}
        if named:
            with History(self.project.state).reading() as connection:
                for taken in imported_files(connection):
                    named.pop(taken, None)  # Content that history has is back only as a new run.
        later: dict[str, BindingRun] = {}
        for arrival, key in reversed(self.new):
            if run := named.get((arrival.digest, key)) or later.get(key):
                later[key] = run
                yield (arrival.digest, key), run

    def take(self, file: ResultFile, sources: list[Arrival], key: str) -> BindingRun:
        """One run, and the new files that it came in."""
        arrival = sources[-1]
        graded = self._grade(file, key)
        recorded = self.recorded.get((arrival.digest, key))
        self.sequence = sequence = max(self.sequence + 1, next_sequence())
        result = outside_run(
            self.project,
            key,
            graded,
            ran_at=self._run_time(file, arrival)
            or (recorded.ran_at if recorded else self.project.now),
            fingerprint=recorded.fingerprint
            if recorded
            else self.fingerprint(self.project.bindings[key]),
            sequence=sequence,
        )
        result = replace(result, file_digest=arrival.digest)
        for tier, cases in graded.items():
            add_cases(self.batch, sequence, key, tier, cases)
        run_id = f"import-{arrival.digest}"
        add_run(
            self.batch,
            [result],
            sequence=sequence,
            run_id=run_id,
            kind="import",
            ran_at=result.ran_at,
        )
        taken = {"binding": key, "format": file.format, "sequence": sequence}
        self.batch.add(
            "imported_files",
            [{**taken, "digest": s.digest, "path": _name(self.project, s)} for s in sources],
        )
        self.newest[key] = _joined(self.newest.get(key), result)
        carries = any(tier.carried_from for tier in self.newest[key].evals)
        stands = self.newest[key] if carries else result
        if self.newest[key].sequence == sequence or carries:
            self.batch.add_results(superseding(self.project, [stands], self.fingerprint))
        return result

    def _grade(self, file: ResultFile, key: str) -> dict[Tier | None, list[GradedCase]]:
        binding = self.project.bindings[key]
        if file.is_trace:
            return grade_usage(self.project, key, [(call.id, call.usage) for call in file.calls])
        graded = grade_results(file, binding, self.project.components[binding.component_id])
        if not binding.gates:
            return graded
        return {tier: within_budgets(self.project, key, cases) for tier, cases in graded.items()}

    def _run_time(self, file: ResultFile, arrival: Arrival) -> datetime | None:
        """The file's own, which wins over its arrival, so that an old file freshens nothing."""
        if file.ran_at and file.ran_at > max(self.project.now, datetime.now(UTC)) + CLOCK_SKEW:
            message = (
                f"it ran on {file.ran_at:%Y-%m-%d}, in the future. Check that machine's clock."
            )
            raise BadInput(message, arrival.path)
        return file.ran_at and min(file.ran_at, self.project.now)


def _joined(held: BindingRun | None, arrival: BindingRun) -> BindingRun:
    """Tiers can come in separate files, and a file for one must not hide the other's result."""
    if held is None:
        return arrival
    older, newer = sorted((held, arrival), key=lambda run: run.recency)
    if newer.on(None) or older.fingerprint != newer.fingerprint:
        return newer
    carried: list[EvalResult] = [
        replace(result, carried_from=older.origin_of(result))
        for result in older.evals
        if result.tier and not newer.on(result.tier)
    ]
    evals = sorted([*newer.evals, *carried], key=lambda result: result.tier is Tier.DEEP)
    return replace(newer, evals=evals)


def _name(project: Project, arrival: Arrival) -> str:
    inside = arrival.path.is_relative_to(project.root)
    return arrival.path.relative_to(project.root).as_posix() if inside else shown(arrival.path)


def _unmatched(project: Project, arrival: Arrival) -> Finding:
    name = _name(project, arrival)
    return Finding(
        kind="unmatched-file",
        subject=name,
        status=Status.PASSED,
        message=f"{name} matches no binding, so it was not imported",
        remedy="Give a binding a `results` pattern that matches it.",
    )


def _unreadable(project: Project, arrival: Arrival, error: CannotEvaluate) -> Finding:
    name = _name(project, arrival)
    return Finding(
        kind="unreadable-file",
        subject=name,
        status=Status.ERROR,
        message=f"ERROR {name} could not be imported",
        detail=redact(str(error)),
        remedy="Replace the file, or delete it.",
    )
