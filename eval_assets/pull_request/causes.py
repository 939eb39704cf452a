"""Saying why an eval did not pass, in place of what only follows from that."""

from collections import defaultdict
from collections.abc import Mapping

from eval_assets.core.grades import Status
from eval_assets.core.results import BindingRun, case_key
from eval_assets.core.verdicts import Assessment, Finding, Verdict
from eval_assets.coverage.source.records import UNREACHED
from eval_assets.coverage.source.remedies import RUN_CHANGED
from eval_assets.golden import load_golden
from eval_assets.golden.personal_data import shareable_about
from eval_assets.project.folder import Project
from eval_assets.pull_request.regressions.comparing import shown_reason, stored_reasons
from eval_assets.pull_request.rules import Rule

_REASONS = _CASES = 5
_NO_RESULT = (Verdict.ERROR, Verdict.DEFERRED)
_OF_CELLS = (Rule.NEW_GENERATOR.id, Rule.SCORE.id, Rule.CELL.id)


def failing_cases(project: Project, run: BindingRun) -> list[str]:
    """A line for each of the commonest reasons, with its cases, as a comment may show them."""
    golden = project.bindings[run.binding].golden
    short = [each for each in run.evals if each.status is not Status.PASSED and each.failing]
    listed = load_golden(project.path(golden)).cases if golden and short else []
    cases = {case.id: case for case in listed}
    by_reason: dict[str, dict[str, None]] = defaultdict(dict)
    for result in short:
        failing, sequence = set(result.failing.split()), run.origin_of(result).sequence
        reasons = stored_reasons(project, sequence, run.binding, result.tier)
        for id in sorted(id for id in {*reasons, *cases} if case_key(id) in failing):
            by_reason[reasons.get(id, "")][id] = None
    lines = []
    for reason, ids in sorted(by_reason.items(), key=lambda each: -len(each[1]))[:_REASONS]:
        named = [shareable_about(cases.get(id), id) for id in list(ids)[:_CASES]]
        more = f" and {len(ids) - _CASES:,} more" * (len(ids) > _CASES)
        # A reason that several cases have may quote any of them.
        for id in ids:
            reason = shareable_about(cases.get(id), reason)
        text = f" - {shown_reason(None, reason)}" if reason else ""
        lines.append(f"case{'s' * (len(ids) > 1)} {', '.join(named)}{more}{text}")
    return lines + [f"and {len(by_reason) - _REASONS:,} more reasons"] * (len(by_reason) > _REASONS)


def without_result(project: Project, assessments: Mapping[str, Assessment]) -> set[str]:
    """The cells with an eval that was run on this version, and errored or could not start."""
    return {
        "/".join(project.bindings[key].cell)
        for key, assessment in assessments.items()
        if assessment.verdict in _NO_RESULT
    }


def without_echoes(blocking: list[Finding]) -> list[Finding]:
    """An eval that blocks with no result leaves its cell partial and its sites unreached."""
    stuck = [finding for finding in blocking if finding.kind in _NO_RESULT]
    cells, components = {f.cell for f in stuck}, {f.component_id for f in stuck} - {None}

    def is_echo(finding: Finding) -> bool:
        if finding.kind == UNREACHED:
            return finding.component_id in components
        return finding.kind in _OF_CELLS and finding.cell in cells and finding.remedy == RUN_CHANGED

    return [finding for finding in blocking if not is_echo(finding)]
