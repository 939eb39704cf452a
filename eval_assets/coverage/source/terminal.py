"""Source coverage in the terminal."""

from textwrap import indent

from eval_assets.core.console import say, table
from eval_assets.coverage.source.records import Bucket, SourceCoverage


def show_source(coverage: SourceCoverage) -> None:
    """Print the modules, the call sites and the findings."""
    if coverage.calling:
        table(
            ["Module", "Calls a model", "Bucket", "Gated", "Components", "Why"],
            (
                [
                    f"{module.path}:{module.line}" if module.line else module.path,
                    module.calls_model,
                    module.bucket,
                    "yes" if module.gated else "no",
                    ", ".join(module.components),
                    module.note,
                ]
                for module in coverage.calling
            ),
        )
        say()
    if coverage.sites:
        table(
            ["Model call", "In", "State", "Evals", "Why"],
            (
                [
                    f"{s.path}:{s.line}",
                    s.function or s.name,
                    s.state,
                    ", ".join(s.evals[:3]),
                    s.note,
                ]
                for s in coverage.sites
            ),
        )
        say()
    remedies = set()
    for finding in coverage.findings:
        say(finding.message, "red" if finding.blocks else "yellow")
        remedy = "" if finding.remedy in remedies else finding.remedy
        remedies.add(remedy)
        for text in filter(None, (finding.detail, remedy)):
            say(indent(text, "    "))
    if coverage.findings:
        say()
    say(source_summary(coverage))


def source_summary(coverage: SourceCoverage) -> str:
    """The counts, in a sentence or two."""
    if not coverage.scanned:
        return "No code was scanned. Set `source.roots` in settings.yaml, or give a PATH."
    counts = [f"{coverage.count(b):,} {b}" for b in Bucket if coverage.count(b)]
    summary = f"Modules: {', '.join(counts) or 'none'}."
    if coverage.unread:
        suffixes = ", ".join(f"{count:,} {suffix}" for suffix, count in coverage.unread.items())
        summary += f" Source files in other languages, not read: {suffixes}."
    return f"{summary} {coverage.sites_sentence}".strip()
