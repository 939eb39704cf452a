"""What the gate's report says, in the terminal and in Markdown alike."""

from collections.abc import Iterable

from eval_assets.policy.remedies import waiver_lines
from eval_assets.records.violations import GateReport, Violation


def headline(report: GateReport) -> str:
    count = len(report.violations)
    found = f" with {count:,} violation{'s' * (count > 1)}" if count else ""
    return f"PR gate {report.status.upper()}{found}"


def score_line(report: GateReport) -> str:
    score = f"The bar is {report.bar:.2f}. Coverage is {report.coverage_score:.1%}"
    if report.base_score is None:
        gaps = "so existing gaps pass. Later changes may add none."
        return f"{score}. {report.base} has no project, {gaps}"
    return f"{score}, from {report.base_score:.1%} at {report.base}."


def by_subject(violations: Iterable[Violation]) -> dict[str, list[Violation]]:
    grouped: dict[str, list[Violation]] = {}
    for violation in violations:
        grouped.setdefault(violation.subject, []).append(violation)
    return grouped


def fixes(violations: Iterable[Violation]) -> list[str]:
    return list(dict.fromkeys(violation.fix for violation in violations if violation.fix))


def how_to_waive(report: GateReport) -> str:
    """The waiver for the first subject, as a pattern for the rest."""
    subject, violations = next(iter(by_subject(report.violations).items()))
    first = violations[0]
    key = "module" if first.module else "cell" if first.cell else "setting"
    rules = [violation.rule for violation in violations]
    lines = waiver_lines(rules, key, subject, report.now)
    return f"To accept one for now, add a waiver to settings.yaml:\nwaivers:\n{lines}"


def lists(report: GateReport) -> dict[str, list[str]]:
    """What blocks nothing, under its heading."""
    waived = [f"Rule {v.rule}: {v.message.splitlines()[0]} ({v.waiver})" for v in report.waived]
    every = {
        "Waived": waived,
        "Waivers in the settings": report.waivers,
        "Retired, and left out of both scores": report.retired,
        "Existing gaps, which pass": report.gaps,
        "A baseline cannot show": report.unchecked,
        "Warnings": report.warnings,
    }
    return {heading: items for heading, items in every.items() if items}
