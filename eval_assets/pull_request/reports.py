"""The gate's report, in the terminal and as Markdown for a PR comment or a job summary."""

from collections.abc import Iterable, Iterator
from textwrap import indent

from eval_assets.core.console import block, say, span
from eval_assets.core.verdicts import Finding
from eval_assets.coverage.source.remedies import waiver_lines
from eval_assets.pull_request.outcome import GateReport
from eval_assets.pull_request.regressions.findings import moved_lines
from eval_assets.pull_request.rules import rule_of, waived_as


def headline(report: GateReport) -> str:
    """The verdict."""
    count = len(report.violations)
    found = f" with {count:,} violation{'s' * (count > 1)}" if count else ""
    files = len(report.unread)
    unread = f". It could not read {files:,} changed file{'s' * (files > 1)}" if files else ""
    return f"PR gate {report.status.upper()}{found}{unread}"


def score_line(report: GateReport) -> str:
    """The bar, and the coverage score on both sides."""
    score = f"The bar is {report.bar:.2f}. Coverage is {report.coverage_score:.1%}"
    if report.base_score is None:
        gaps = "so existing gaps pass. Later changes may add none."
        return f"{score}. {report.base} has no project, {gaps}"
    return f"{score}, from {report.base_score:.1%} at {report.base}."


def what_moved(report: GateReport) -> list[str]:
    """Each eval before and after. Those with cases that newly fail come first."""
    ordered = sorted(report.moved, key=lambda each: (not each.newly_failing, not each.mended))
    return [line for comparison in ordered for line in moved_lines(comparison)]


def by_subject(violations: Iterable[Finding]) -> dict[str, list[Finding]]:
    """By the module, cell or setting that each is about."""
    grouped: dict[str, list[Finding]] = {}
    for finding in violations:
        grouped.setdefault(waived_as(finding)[1], []).append(finding)
    return grouped


def fixes(violations: Iterable[Finding]) -> list[str]:
    """Each remedy once."""
    return list(dict.fromkeys(finding.remedy for finding in violations if finding.remedy))


def how_to_waive(report: GateReport) -> str:
    """The waiver for the first subject, as a pattern for the rest."""
    violations = next(iter(by_subject(report.violations).values()))
    lines = waiver_lines(map(rule_of, violations), *waived_as(violations[0]), report.now)
    return f"To let one through for now, add a waiver to settings.yaml:\nwaivers:\n{lines}"


def lists(report: GateReport) -> dict[str, list[str]]:
    """What blocks nothing, under its heading."""
    waived = [f"Rule {v.rule}: {v.message.splitlines()[0]} ({v.waiver})" for v in report.waived]
    every = {
        "Accepted": report.accepted,
        "Waived": waived,
        "Waivers in the settings": report.waivers,
        "Retired, and left out of both scores": report.retired,
        "Existing gaps, which pass": report.gaps,
        "A baseline cannot show": report.unchecked,
        "Warnings": report.warnings,
    }
    return {heading: items for heading, items in every.items() if items}


MARKER = "<!-- eval-assets gate -->"  # lets a bot find its earlier comment
_MOST_CHARACTERS = 60_000  # GitHub refuses a comment of over 65,536
_MOST_LINES = 50
_MOST_MOVED_LINES = 80


def gate_markdown(report: GateReport) -> str:
    """For a comment or a job summary. Users' text stands only inside code spans and blocks."""
    text = MARKER
    for section in _sections(report):
        if len(text) + len(section) > _MOST_CHARACTERS:
            return f"{text}\n\nThere is more in the gate's own output.\n"
        text += f"\n\n{section}"
    return f"{text}\n"


def _sections(report: GateReport) -> Iterator[str]:
    yield f"## {headline(report)}"
    if moved := what_moved(report):
        yield f"### What moved\n\n{block(_at_most(moved, _MOST_MOVED_LINES))}"
    yield block(score_line(report))
    for subject, violations in by_subject(report.violations).items():
        rules = dict.fromkeys(f"- Rule {v.rule}: {rule_of(v).title}." for v in violations)
        found = block("\n".join(finding.text for finding in violations))
        remedies = [f"Fix:\n\n{block(fix)}" for fix in fixes(violations)]
        yield "\n\n".join([f"### {span(subject)}", "\n".join(rules), found, *remedies])
    if report.violations:
        yield block(how_to_waive(report))
    for heading, items in lists(report).items():
        yield f"### {heading}\n\n{block(_at_most(items, _MOST_LINES))}"


def _at_most(lines: list[str], most: int) -> str:
    more = [f"and {len(lines) - most:,} more"] if len(lines) > most else []
    return "\n".join([*lines[:most], *more])


def show_gate(report: GateReport) -> None:
    """In the terminal, where the verdict comes last."""
    if moved := what_moved(report):
        say("What moved:", "bold")
        say(indent("\n".join(moved), "  ") + "\n")
    for heading, items in lists(report).items():
        say(f"{heading}:", "bold yellow" if heading == "Warnings" else "bold")
        say(indent("\n".join(items), "  ") + "\n")
    for subject, violations in by_subject(report.violations).items():
        say(f"{subject}  ({violations[0].file}:{violations[0].line or 1})", "bold red")
        found = [f"Rule {v.rule}: {v.text}".replace("\n", "\n  ") for v in violations]
        say(indent("\n".join([*found, *(f"Fix: {fix}" for fix in fixes(violations))]), "  ") + "\n")
    if report.violations:
        say(how_to_waive(report) + "\n")
    say(score_line(report))
    say(headline(report), "bold red" if report.violations else "bold green")
