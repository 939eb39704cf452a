"""Where every eval stands partway through a run, whether or not the run holds it."""

from collections.abc import Collection, Iterable, Iterator

import msgspec

from eval_assets.core.cases import as_text
from eval_assets.core.grades import CaseStatus
from eval_assets.core.results import BindingRun
from eval_assets.core.verdicts import Finding
from eval_assets.coverage.findings import NOTHING_EVALUATED, eval_findings, verdict_findings
from eval_assets.coverage.step import audit_errors, audit_of, on_record
from eval_assets.evaluation.calling import replies_of
from eval_assets.evaluation.concluding import RESULTS
from eval_assets.evaluation.grading import gate_grades
from eval_assets.evaluation.planning import SELECTION, Job, golden_of, jobs_of, problem_findings
from eval_assets.golden.personal_data import shareable_about
from eval_assets.history.failures import Attempt, FailingCase, Failures
from eval_assets.run.folder import Run
from eval_assets.telemetry.secrets import storable

_CASES_KEPT = 50  # of each eval


def passing(run: Run) -> set[str]:
    """The keys of the evals that pass for this version."""
    assessments = on_record(run, run.project.bindings)
    return {
        key
        for key, each in assessments.items()
        if each.verdict and not each.verdict.blocks and each.latest.concluded
    }


def _stored(run: Run, keys: Iterable[str]) -> dict[str, BindingRun]:
    return {key: assessment.latest for key, assessment in on_record(run, list(keys)).items()}


def _left_out(run: Run) -> Iterable[BindingRun]:
    planned, bindings = {job.key for job in jobs_of(run)}, run.project.bindings
    return _stored(
        run, (key for key in bindings if bindings[key].golden and key not in planned)
    ).values()


def fixture_findings(run: Run) -> list[Finding]:
    """The golden sets that this run cannot use, and the other evals that graded nothing."""
    jobs = jobs_of(run)
    empty = (result for result in _left_out(run) if not any(e.total for e in result.evals))
    return [*problem_findings(run, jobs), *_findings(run, empty)]


def target_findings(run: Run) -> list[Finding]:
    """The targets that this run cannot call, and the other evals that came to no verdict."""
    jobs = [job for job in jobs_of(run) if job.calls]
    undecided = (result for result in _left_out(run) if not result.concluded)
    return [*problem_findings(run, jobs), *_findings(run, undecided)]


def ungraded(run: Run, graded: Collection[str]) -> dict[str, BindingRun]:
    """The stored result of each eval with gates that a step of this run has not `graded`.

    Recordings do not answer for a target that could be called live.
    """
    project = run.project
    dormant = {
        job.key
        for job in jobs_of(run)
        if not job.live and project.components[project.bindings[job.key].component_id].target
    }
    gated = (key for key, binding in project.bindings.items() if binding.golden and binding.gates)
    stored = _stored(run, (key for key in gated if key in dormant or key not in graded))
    return {k: r for k, r in stored.items() if k not in graded or r.ran_target}


def earlier_gate_findings(run: Run, graded: Collection[str]) -> list[Finding]:
    """A stored result does not tell its gates from its metrics, so either counts against it."""
    others = ungraded(run, graded).values()
    return list(_findings(run, (r for r in others if any(tier.total for tier in r.evals))))


def _findings(run: Run, results: Iterable[BindingRun]) -> Iterator[Finding]:
    for result in results:
        yield from eval_findings(run.project, result.binding, result.evals)


def failing_on_gates(run: Run, keys: Collection[str]) -> Failures:
    """The first cases of these evals that did not pass their gates in this run."""
    cases, total = [], 0
    for job in (job for job in jobs_of(run) if job.key in keys):
        attempts: dict[str, list[Attempt]] = {}
        for tier in job.tiers:
            for case in gate_grades(run, job, tier):
                if case.status is not CaseStatus.PASSED:
                    attempts.setdefault(case.id, []).append(
                        Attempt(
                            tier=tier,
                            status=case.status,
                            output=None,
                            reason=case.reason,
                            checks=[],
                        )
                    )
        worst = sorted(attempts, key=lambda id: -len(attempts[id]))[:_CASES_KEPT]
        cases += _shareable(run, job, {id: attempts[id] for id in worst})
        total += len(attempts)
    return Failures(cases, total)


def _shareable(run: Run, job: Job, attempts: dict[str, list[Attempt]]) -> list[FailingCase]:
    """A reason can quote a name from its case, or a piece of a key from the output."""
    cases = golden_of(run, job).cases if attempts else []
    places = {case.id: place for place, case in enumerate(cases) if case.id in attempts}
    said = dict.fromkeys(places, "")
    for tier in job.tiers if places else ():
        replies = replies_of(run, job, tier)
        for id, place in places.items():
            said[id] += as_text(response.output) if (response := replies[place].response) else ""

    def cleaned(id: str, attempt: Attempt) -> Attempt:
        reason = storable(attempt.reason or "", quoting=said.get(id, ""))
        case = cases[places[id]] if id in places else None
        return msgspec.structs.replace(attempt, reason=shareable_about(case, reason))

    return [
        FailingCase(binding=job.key, case_id=id, input=None, attempts=[cleaned(id, a) for a in own])
        for id, own in attempts.items()
    ]


def of_every_eval(run: Run) -> tuple[list[BindingRun], list[Finding]]:
    """The result that speaks for each golden set and imported eval, and which miss the bar."""
    project, audit, own = run.project, audit_of(run), run.files.find(RESULTS) or []
    results = {
        key: assessment.latest
        for key, assessment in audit.assessments.items()
        if assessment.verdict and not project.bindings[key].production
    }
    findings = list(_findings(run, results.values()))
    for result in own:  # an overlapping run, or an edit meanwhile, must not hide it
        blocking = [finding for finding in _findings(run, [result]) if finding.blocks]
        if blocking and not any(f.blocks and f.subject == result.binding for f in findings):
            results[result.binding] = result
            findings += blocking
    selection = run.files.find(SELECTION)
    overall = verdict_findings(
        project, audit.assessments, audit.matrix, pull_request=bool(selection and selection.changed)
    )
    nothing = [finding for finding in overall if finding.kind == NOTHING_EVALUATED]
    return list(results.values()), [*findings, *nothing, *audit_errors(run)]
