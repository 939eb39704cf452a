"""A run's report as Markdown, for a job summary or a wiki.

Whatever comes from the project or a model stands in code, where it cannot link, mention or embed.
"""

from collections.abc import Iterable, Iterator, Sequence

from eval_assets.core.console import block, span
from eval_assets.core.verdicts import Finding
from eval_assets.coverage.matrix import Cell, Coverage
from eval_assets.coverage.source.terminal import source_summary
from eval_assets.golden.personal_data import shareable
from eval_assets.history.failures import FailingCase
from eval_assets.history.timelines import Timeline
from eval_assets.project.graph import Dimension
from eval_assets.report import figures
from eval_assets.report.causes import Cause, causes_of, shareable_reason
from eval_assets.report.figures import matrix_rows, tier_rows
from eval_assets.report.summary import Summary

MAX_ROWS = 200
MAX_ITEMS = 30
CAUSES = 10
WEEKS = 8
TEXT_LENGTH = 300


def render_markdown(summary: Summary) -> str:
    """A run's report, in which users' text stands in code."""
    project, trend = summary.project, summary.trend
    weeks = trend.weeks[-WEEKS:]
    parts = [
        f"# Eval report: {span(project.name)}",
        f"**{summary.sentence}**",
        summary.evidence_sentence,
        f"{summary.coverage_sentence} {figures.score_change(summary.matrix.score, trend)} "
        f"{figures.goal(trend)} It alerts under {figures.line_percent(trend.floor)}.",
        _table(
            ["Week of", *(str(week) for week, _ in weeks)],
            [["Coverage", *(figures.percent(score) for _, score in weeks)]],
        ),
    ]
    for heading, section in _sections(summary).items():
        if content := [part for part in section if part]:
            parts += [f"## {heading}", *content]
    parts.append(f"Run {span(summary.run_id[:8])}, {project.now:%Y-%m-%d %H:%M} UTC.")
    return "\n\n".join(parts) + "\n"


def _sections(summary: Summary) -> dict[str, Iterable[str]]:
    return {
        "Regressions": [_items([_regression(line) for line in summary.regressions])],
        "What changed": _changes(summary),
        "What to do next": [_items([_finding(finding) for finding in summary.findings])],
        "Coverage matrix": [_matrix(summary)],
        "Scores": _scores(summary),
        "Failing cases": _cases(summary),
        "Damaged outputs": [
            _items([f"{span(key)}: {figures.caught(each)}" for key, each in summary.mutations])
        ],
        "Calibration": [_calibration(summary)],
        "Spend": _spend(summary),
        "Source coverage": [block(source_summary(summary.source))] if summary.source else [],
        "Expiring soon": [
            _items([f"{span(cell.name)} {figures.lapse(cell)}" for _, cell in summary.expiring])
        ],
        "Waivers in force": [_items([span(waiver) for waiver in summary.waivers])],
    }


def _regression(line: Timeline) -> str:
    now = f"{figures.point_score(line.now, line.bar)}."
    facts = filter(None, (now, figures.fall(line), figures.since(line)))
    return f"{figures.on_tier(span(line.binding), line.tier)}: {' '.join(facts)}"


def _changes(summary: Summary) -> Iterator[str]:
    changes = [f"{span(c.subject)}: {span(figures.change(c))}" for c in summary.changes or []]
    changes += [
        f"{figures.on_tier(span(moved.binding), moved.tier)}: {figures.movement(moved)}"
        for moved in summary.movements
    ]
    nothing = "There is no earlier report." if summary.changes is None else "Nothing."
    yield _items(changes) or nothing


def _finding(finding: Finding) -> str:
    texts = filter(None, (finding.message, finding.detail, finding.remedy))
    return f"**{'Blocks' if finding.blocks else 'Alert'}:** " + "\\\n  ".join(map(_shared, texts))


def _matrix(summary: Summary) -> str:
    def state(cell: Cell) -> str:
        if cell.state is Coverage.NOT_APPLICABLE:
            return "·"
        notes = [f"**{note}**" for note in figures.cell_notes(cell)]
        lender = figures.lender(cell)
        return ", ".join([cell.label, *notes, *([span(lender)] if lender else [])])

    rows = matrix_rows(summary.matrix, MAX_ITEMS)
    return _table(["Component", *Dimension], [[span(name), *map(state, c)] for name, c in rows])


def _scores(summary: Summary) -> Iterator[str]:
    yield _table(
        ["Eval", "std (95% interval)", "deep (95% interval)", "delta", "p", "Verdict"],
        [
            [
                span(row.name),
                *map(figures.tier_score, row.scores.values()),
                figures.delta(row),
                figures.p_value(row.p_value),
                f"{row.line or row.verdict} {figures.outdated(row)}".strip(),
            ]
            for row in tier_rows(summary.tiers, MAX_ITEMS)
        ],
    )
    yield _items([f"{span(each.component_id)}: {each.sentence}" for each in summary.tiers.advice])
    yield _table(
        ["Eval", "Accuracy (95% interval)", "Verdict"],
        [
            [figures.on_tier(span(run.binding), each.tier), figures.accuracy(each), each.status]
            for run, each in summary.untiered
        ],
    )
    if summary.judge_sentence:
        yield block(summary.judge_sentence)


def _cases(summary: Summary) -> Iterator[str]:
    failures = summary.failures
    if shown := sorted(failures.cases, key=lambda case: not case.blocks)[:MAX_ITEMS]:
        yield figures.cases_shown(len(shown), failures.total)
        causes = causes_of(failures.catalogue)
        rows = [_cause(cause, failures.cases) for cause in causes[:CAUSES]]
        yield _table(["Cause", "Cases", "Of them blocking"], rows) + _rest(len(causes), CAUSES)
        yield _items([_case(case) for case in shown])
        yield f"For all of them: `{figures.export_command(summary.run_id)}`"


def _cause(cause: Cause, cases: Sequence[FailingCase]) -> list[str]:
    wording, reason = cause.wording, cause.wording.partition(": ")[2]
    quoting = (c for c in cases if any(reason in (each.reason or "") for each in c.attempts))
    if case := next(quoting, None):
        wording = shareable_reason(case, wording)
    return [_shared(wording), f"{cause.cases:,}", f"{cause.blocking:,}"]


def _shared(text: str) -> str:
    return span(figures.shortened(shareable(text), TEXT_LENGTH))


def _case(case: FailingCase) -> str:
    reasons = (
        f"\n  - {figures.on_tier(attempt.status, attempt.tier)}: "
        + _shared(shareable_reason(case, attempt.reason))
        for attempt in case.attempts
        if attempt.reason
    )
    marks = ", **blocks**" * case.blocks + ", **new**" * case.new
    return f"{_shared(case.case_id)} in {span(case.binding)}{marks}{''.join(reasons)}"


def _calibration(summary: Summary) -> str:
    sources = summary.calibration.sources if summary.calibration else []
    return _items([f"{span(source.label)}: {figures.calibration(source)}" for source in sources])


def _spend(summary: Summary) -> Iterator[str]:
    if summary.target_spend.calls or summary.judge_spend.calls:
        yield summary.spend_sentence
    if (spend := summary.spend) and spend.total.rows:
        days = [spend.budget_line(day) for day in (spend.yesterday, spend.today)]
        yield _items([*days, *map(span, spend.gaps)])


def _items(items: Sequence[str]) -> str:
    return "\n".join(f"- {item}" for item in items[:MAX_ITEMS]) + _rest(len(items), MAX_ITEMS)


def _table(headers: Sequence[str], rows: Sequence[Sequence[str]]) -> str:
    def line(cells: Iterable[str]) -> str:
        # A bar ends a cell even inside code, and a backslash before it would undo its escape.
        escaped = (cell.replace("\\", "\\\\").replace("|", "\\|") for cell in cells)
        return f"| {' | '.join(escaped)} |"

    lines = map(line, [headers, ["---"] * len(headers), *rows[:MAX_ROWS]])
    return "\n".join(lines) + _rest(len(rows), MAX_ROWS) if rows else ""


def _rest(count: int, shown: int) -> str:
    return f"\n\n{count - shown:,} more are left out." if count > shown else ""
