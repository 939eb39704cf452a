"""The gate's report as Markdown, for a PR comment or a job summary.

Whatever comes from the repository stands in code blocks, where it cannot link, mention or embed.
"""

from collections.abc import Iterator

from eval_assets.records.violations import GateReport
from eval_assets.report.code_text import block, span
from eval_assets.report.gate_layout import (
    by_subject,
    fixes,
    headline,
    how_to_waive,
    lists,
    score_line,
)

MARKER = "<!-- eval-assets gate -->"  # lets a bot find its earlier comment
_MOST_CHARACTERS = 60_000  # GitHub refuses a comment of over 65,536
_MOST_LINES = 50


def gate_markdown(report: GateReport) -> str:
    text = MARKER
    for section in _sections(report):
        if len(text) + len(section) > _MOST_CHARACTERS:
            return f"{text}\n\nThere is more in the gate's own output.\n"
        text += f"\n\n{section}"
    return f"{text}\n"


def _sections(report: GateReport) -> Iterator[str]:
    yield f"## {headline(report)}"
    yield block(score_line(report))
    for subject, violations in by_subject(report.violations).items():
        rules = dict.fromkeys(f"- Rule {v.rule}: {v.rule.title}." for v in violations)
        found = block("\n".join(violation.message for violation in violations))
        remedies = [f"Fix:\n\n{block(fix)}" for fix in fixes(violations)]
        yield "\n\n".join([f"### {span(subject)}", "\n".join(rules), found, *remedies])
    if report.violations:
        yield block(how_to_waive(report))
    for heading, items in lists(report).items():
        more = [f"and {len(items) - _MOST_LINES:,} more"] if len(items) > _MOST_LINES else []
        yield f"### {heading}\n\n" + block("\n".join([*items[:_MOST_LINES], *more]))
