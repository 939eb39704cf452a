"""Every figure of a run, computed once. The terminal, the pages and Dagster only lay it out."""

from collections import Counter
from dataclasses import dataclass
from datetime import UTC, datetime
from functools import cached_property
from pathlib import Path

from eval_assets.core.grades import Status
from eval_assets.core.judged import JudgeAgreement
from eval_assets.core.mutants import MutatedSite, Mutation
from eval_assets.core.results import BindingRun, EvalResult, Flake, Spend
from eval_assets.core.seen import Evidence
from eval_assets.core.verdicts import Assessment, Finding, Verdict, status_of
from eval_assets.coverage.changes import Difference, Trend
from eval_assets.coverage.matrix import Cell, Matrix
from eval_assets.coverage.mutated import mutated_sites
from eval_assets.coverage.source.records import SourceCoverage
from eval_assets.coverage.source.waivers import describe_waiver
from eval_assets.evaluation.tiers import TierMatrix, matrix_of, summary_word
from eval_assets.history.failing import troubled
from eval_assets.history.failures import Failures, Movement
from eval_assets.history.timelines import PastRun, Timeline
from eval_assets.production.cost.records import SpendReport
from eval_assets.production.feedback.records import Calibration
from eval_assets.project.folder import Project
from eval_assets.report import figures

NO_VERDICT = "with no verdict"
_EVIDENCE = ("live", "replayed", "recorded", "imported", "declared", NO_VERDICT)
_TROUBLES = {  # by the kind of a finding that blocks
    "failed": "failed eval",
    "error": "errored eval",
    "deferred": "deferred eval",
    "flaky": "flaky gate",
    "regression": "regression",
    "stage": "stopped step",
    "unreadable-file": "unreadable result file",
    "untested-model": "untested model",
    "MISSING": "unevaluated module",
    "UNREACHED": "unreached model call",
}


@dataclass(frozen=True, kw_only=True)
class Summary:
    """What a run came to, and what history adds to it."""

    run_id: str
    project: Project
    matrix: Matrix
    assessments: dict[str, Assessment]  # the latest of every binding, whichever run gave it
    ran: list[str]  # the keys of the bindings that this run evaluated
    findings: list[Finding]  # worst first
    trend: Trend
    changes: list[Difference] | None  # none on a first run
    movements: list[Movement]
    failures: Failures
    timelines: list[Timeline]  # worst first
    earlier_runs: list[PastRun]  # newest first
    source: SourceCoverage | None
    calibration: Calibration | None
    spend: SpendReport | None  # production's
    target_spend: Spend  # this run's
    model_requests: int = 0  # that its targets were seen to send
    judge_spend: Spend
    agreement: JudgeAgreement | None  # the judge's last `judge-check`

    @property
    def status(self) -> Status:
        return status_of(self.findings)

    @cached_property
    def tiers(self) -> TierMatrix:
        return matrix_of(self.project, self.assessments)

    @cached_property
    def results(self) -> list[BindingRun]:
        """The result of each binding that has one for this version."""
        return [each.latest for each in self.assessments.values() if each.verdict]

    @property
    def evals(self) -> list[tuple[BindingRun, EvalResult]]:
        return [(run, result) for run in self.results for result in run.evals]

    @property
    def flakes(self) -> list[tuple[BindingRun, Flake]]:
        return [(run, flake) for run in self.results for flake in run.flakes]

    @property
    def steady(self) -> int:
        """How many bindings had gates that ran, and so were repeated if they could vary."""
        graded = (self.project.bindings[run.binding] for run in self.results if run.concluded)
        return sum(bool(binding.golden and binding.gates) for binding in graded)

    @property
    def untiered(self) -> list[tuple[BindingRun, EvalResult]]:
        """The evals that the tier matrix lacks, those that did not pass first."""
        tiered = {row.binding for row in self.tiers.rows}
        evals = [(run, result) for run, result in self.evals if run.binding not in tiered]
        return sorted(evals, key=lambda each: each[1].status is Status.PASSED)

    @property
    def mutations(self) -> list[tuple[str, Mutation]]:
        """By binding, the weakest first."""
        runs = (each.current_run for each in self.assessments.values())
        tried = [(r.binding, r.mutation) for r in runs if r and r.mutation and r.mutation.total]
        return sorted(tried, key=lambda each: each[1].caught / each[1].total)

    @property
    def mutated_sites(self) -> list[MutatedSite]:
        """What `mutate --inside` found in this version, the weakest first."""
        return mutated_sites(self.assessments)

    @property
    def waivers(self) -> list[str]:
        """Those in force, the soonest to expire first."""
        waivers = sorted(self.project.settings.waivers, key=lambda waiver: waiver.expires)
        return [describe_waiver(w, self.project) for w in waivers if w.in_force(self.project.now)]

    def is_judged(self, key: str) -> bool:
        """Whether the binding has metrics, or its last result rested on rubrics."""
        last = self.assessments.get(key)
        return bool(self.project.bindings[key].metrics or (last and last.latest.fingerprint.judge))

    @property
    def judge_sentence(self) -> str | None:
        """How far to trust the judged scores, where there are any."""
        if not any(map(self.is_judged, self.assessments)):
            return None
        return figures.judge_error(self.project.settings.judge.label, self.agreement)

    @property
    def spend_sentence(self) -> str:
        targets, judge = figures.spent(self.target_spend), figures.spent(self.judge_spend)
        return f"Spent: targets {targets}; judge {judge}."

    @property
    def expiring(self) -> list[tuple[datetime, Cell]]:
        return self.matrix.lapsing_by(self.project.now + self.project.settings.alerts.expiry_notice)

    @property
    def proven(self) -> bool:
        """Whether any eval reached a verdict on this version. If none did, nothing is green."""
        return any(run.concluded for run in self.results)

    @property
    def word(self) -> str:
        if self.status is Status.PASSED and not self.proven:
            return "NOTHING EVALUATED"
        return summary_word(self.status, deep_only=bool(self.tiers.deep_only))

    @property
    def sentence(self) -> str:
        """The verdict, for the top of every report."""
        bar = f"the {self.project.settings.bar:.2f} bar"
        verdicts = [each.verdict for each in self.assessments.values() if each.verdict]
        met = sum(verdict in (Verdict.PASSED, Verdict.DEEP_ONLY) for verdict in verdicts)
        parts = [
            f"{met} of {len(verdicts)} evals meet {bar}"
            if verdicts
            else f"no eval has been held to {bar} yet"
        ]
        if deep_only := verdicts.count(Verdict.DEEP_ONLY):
            parts[0] += f" ({deep_only} on the deep tier only)"
        if blocking := Counter(_trouble_named(each) for each in self.findings if each.blocks):
            troubles = (figures.counted(count, name) for name, count in blocking.items())
            parts.append(f"Blocked by {', '.join(troubles)}")
        return f"{self.word}: {'. '.join(parts)}. {self.basis}"

    @property
    def basis(self) -> str:
        """How many evals ran now, rest on stored results, and have none for this version."""
        started = {
            k for k, a in self.assessments.items() if a.verdict not in (None, Verdict.DEFERRED)
        }
        ran = len(started.intersection(self.ran))
        none = len(self.project.bindings) - len(started)
        replayed = sum(
            result.evidence is Evidence.REPLAYED
            for result in self.results
            if result.binding in self.ran
        )
        return (
            f"{ran} ran now{f' ({replayed} replayed)' * bool(replayed)}, "
            f"{len(started) - ran} on stored results, "
            f"{none} with none for this version."
        )

    @property
    def evidence(self) -> dict[str, int]:
        """How many evals rest on each kind of evidence, the strongest first."""

        def kind(key: str) -> str:
            each = self.assessments.get(key)
            if not (each and each.verdict):
                return "declared" if self.project.bindings[key].last_run_at else NO_VERDICT
            run = each.latest
            return str(run.evidence) if run.concluded or run.failed else NO_VERDICT

        counts = Counter(map(kind, self.project.bindings))
        return {kind: counts[kind] for kind in _EVIDENCE}

    @property
    def evidence_sentence(self) -> str:
        return f"Evals: {', '.join(f'{n:,} {kind}' for kind, n in self.evidence.items())}."

    @property
    def failing_off_record(self) -> list[str]:
        """The bindings with cases that did not pass, of which history holds none."""
        held = {group.binding for group in self.failures.catalogue.groups}
        return [run.binding for run in troubled(self.results) if run.binding not in held]

    @property
    def regressions(self) -> list[Timeline]:
        """The evals that miss the bar or are sliding towards it, worst first."""
        return [line for line in self.timelines if line.onset is not None or line.is_sliding]

    @property
    def coverage_sentence(self) -> str:
        """The score, and beside it how many model calls an eval was seen to make."""
        return f"{self.matrix.sentence} {self.source.sites_sentence if self.source else ''}".strip()

    @property
    def page(self) -> Path:
        """Where this run's own HTML report goes."""
        return self.project.state.reports / "runs" / page_name(self.run_id, self.project.now)


def _trouble_named(finding: Finding) -> str:
    return _TROUBLES.get(finding.kind, f"{finding.kind.upper()} finding")


def page_name(run_id: str, ran_at: datetime) -> str:
    """Of a run's own HTML report."""
    return f"{ran_at.astimezone(UTC):%Y-%m-%d}-{run_id[:8]}.html"
