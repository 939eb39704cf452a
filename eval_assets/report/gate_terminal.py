"""The gate's report in the terminal."""

from textwrap import indent

from eval_assets.records.violations import GateReport
from eval_assets.report.console import say
from eval_assets.report.gate_layout import (
    by_subject,
    fixes,
    headline,
    how_to_waive,
    lists,
    score_line,
)


def show_gate(report: GateReport) -> None:
    for heading, items in lists(report).items():
        say(f"{heading}:", "bold yellow" if heading == "Warnings" else "bold")
        say(indent("\n".join(items), "  ") + "\n")
    for subject, violations in by_subject(report.violations).items():
        say(f"{subject}  ({violations[0].file}:{violations[0].line or 1})", "bold red")
        found = [f"Rule {v.rule}: {v.message}".replace("\n", "\n  ") for v in violations]
        say(indent("\n".join([*found, *(f"Fix: {fix}" for fix in fixes(violations))]), "  ") + "\n")
    if report.violations:
        say(how_to_waive(report) + "\n")
    say(score_line(report))
    say(headline(report), "bold red" if report.violations else "bold green")
