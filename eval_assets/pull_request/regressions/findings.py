"""What a comparison comes to, in findings and in words."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from msgspec.structs import replace

from eval_assets.core.grades import Status
from eval_assets.core.verdicts import ALERT, Finding
from eval_assets.coverage.source.remedies import RUN_CHANGED
from eval_assets.project.folder import Project
from eval_assets.pull_request.accepted import HOW_TO_ACCEPT, Acceptable, Acceptance
from eval_assets.pull_request.regressions.confirming import Worse, worse
from eval_assets.pull_request.regressions.records import Comparison, MovedCase
from eval_assets.pull_request.rules import Rule, violation

_LISTED = 10
_MOVES = {
    "broke": "Broke:",
    "fell": "Passes less often:",
    "unconfirmed": "Newly fails:",
    "noise": "Failed, but is no worse than at the base:",
    "unknown": "Fails, and may have at the base:",
    "mended": "Mended:",
}
_KEEP_A_RESULT = (
    "Pass the daily run's coverage.json as --evidence, or commit one on the base with "
    "`eval-assets run` and `eval-assets audit --write`."
)


class _Trouble(NamedTuple):
    status: Status
    message: str
    lines: Iterable[str]
    remedy: str


def _of_case(comparison: Comparison, case: MovedCase) -> Acceptable:
    return Acceptable(comparison.name, f"case {case.id} fails", f"{comparison.change}-{case.key}")


def _of_fall(comparison: Comparison) -> Acceptable:
    return Acceptable(comparison.name, "its cases pass less often", comparison.change)


def _of_loss(comparison: Comparison) -> Acceptable:
    return Acceptable(comparison.name, f"{_cases(comparison.lost)} went", comparison.change)


def _worse(comparison: Comparison) -> Worse:
    tried = {case.key: case.tries for case in comparison.newly_failing if case.tries}
    return worse(tried, len(comparison.mended))


def regression_findings(
    project: Project, comparisons: Iterable[Comparison], acceptance: Acceptance
) -> Iterator[Finding]:
    """A finding for each way in which an eval got worse, or may have, that nobody has accepted."""
    for comparison in (each for each in comparisons if each.can_block):
        cell = project.bindings[comparison.binding].cell
        for number, trouble in enumerate(_trouble(comparison, acceptance)):
            yield replace(
                violation(Rule.REGRESSION, trouble.message, trouble.remedy, *cell),
                subject=f"{comparison.name}#{number + 1}" if number else comparison.name,
                status=trouble.status,
                detail="\n".join(filter(None, trouble.lines)),
            )


def unblocking_findings(comparisons: Iterable[Comparison]) -> Iterator[Finding]:
    """Alerts for cases that newly fail on a tier that does not serve, and for a base not run."""
    for comparison in comparisons:
        if comparison.newly_failing and (comparison.note or not comparison.can_block):
            first, *rest = map(str.strip, moved_lines(comparison))
            yield Finding(
                kind="moved",
                subject=comparison.name,
                status=ALERT,
                message=f"MOVED {first}",
                detail="\n".join(rest),
            )


def _trouble(comparison: Comparison, acceptance: Acceptance) -> Iterator[_Trouble]:
    name, moved = comparison.name, figures(comparison)
    if comparison.lost and not acceptance.covers(_of_loss(comparison)):
        message = f"WORSE {name}: {moved}, and {_cases(comparison.lost)} that passed went"
        yield _Trouble(Status.FAILED, message, [], f"Put them back. {HOW_TO_ACCEPT}")
    found, fall = _worse(comparison), _of_fall(comparison)
    if (found.fell or fall in acceptance.written) and acceptance.covers(fall):
        return  # which cases fail on a given day is then chance
    if comparison.unfinished:
        yield from _unfinished(comparison, acceptance)
        return

    shown = [
        case
        for case in comparison.newly_failing
        if (
            not acceptance.covers(_of_case(comparison, case))
            if case.key in found.broke
            else found.fell
        )
    ]
    if shown:
        how = f"{_cases(len(shown))} {'pass less often' if found.fell else 'broke'}"
        mend = (
            "Mend it, or if that was noise, run the tool again"
            if comparison.imported
            else "Mend it"
        )
        message, remedy = f"WORSE {name}: {moved}, and {how}", f"{mend}. {HOW_TO_ACCEPT}"
        yield _Trouble(Status.FAILED, message, _lines("case", shown), remedy)
    if unknown := [c for c in comparison.unknown if not acceptance.covers(_of_case(comparison, c))]:
        message = f"NOT COMPARED {name}: nothing shows how the base does on {_cases(len(unknown))}"
        lines = [comparison.note, *_lines("case", unknown)]
        yield _Trouble(Status.ERROR, message, lines, f"{_KEEP_A_RESULT} {HOW_TO_ACCEPT}")


def _unfinished(comparison: Comparison, acceptance: Acceptance) -> Iterator[_Trouble]:
    cases = [*comparison.newly_failing, *comparison.unknown]
    items = [_of_case(comparison, case) for case in cases]
    if items and all(item in acceptance.written and acceptance.covers(item) for item in items):
        return
    message = f"NOT COMPARED {comparison.name}: {figures(comparison)}, and cases may have broken"
    lines = [*_lines("case", cases), comparison.unfinished]
    yield _Trouble(Status.ERROR, message, lines, RUN_CHANGED)


def figures(comparison: Comparison) -> str:
    """Before and after."""
    if comparison.before is None:
        return f"{comparison.after} now"
    return f"{comparison.before} before, {comparison.after} now"


def moved_lines(comparison: Comparison) -> Iterator[str]:
    """The eval before and after, then the cases that broke and were mended, with reasons."""
    yield f"{comparison.name}: {figures(comparison)}"
    lines = [line for how, cases in _by_move(comparison).items() for line in _lines(how, cases)]
    if comparison.lost:
        lines.append(f"{_cases(comparison.lost)} that passed went")
    if comparison.newly_failing and not comparison.can_block:
        lines.append("This tier does not serve, so it blocks nothing.")
    yield from (f"  {line}" for line in [*lines, comparison.note] if line)


def comparison_row(comparison: Comparison) -> dict[str, object]:
    """As `gate --json` gives it."""
    before, after = (score and score._asdict() for score in (comparison.before, comparison.after))
    cases = [
        {"id": case.id, "move": how, "reason": case.reason}
        for how, moved in _by_move(comparison).items()
        for case in moved
    ]
    about = {"binding": comparison.binding, "tier": comparison.tier, "note": comparison.note}
    return {**about, "before": before, "after": after, "cases": cases}


def _by_move(comparison: Comparison) -> dict[str, list[MovedCase]]:
    found = _worse(comparison)
    moves: dict[str, list[MovedCase]] = {"broke": [], "fell": [], "unconfirmed": [], "noise": []}
    for case in comparison.newly_failing:
        how = "unconfirmed" if not case.tries else "fell" if found.fell else "noise"
        moves["broke" if case.key in found.broke else how].append(case)
    return moves | {"unknown": comparison.unknown, "mended": comparison.mended}


def _lines(how: str, cases: Sequence[MovedCase]) -> Iterator[str]:
    for case in cases[:_LISTED]:
        line = f"{_MOVES.get(how, how)} {case.id}"
        if case.tries and case.tries.change.total > 1:
            base = f", and {case.tries.base} at the base" if case.tries.base else ""
            line += f" (tried again: {case.tries.change}{base})"
        yield f"{line} - {'it failed ' * (how == 'mended')}{case.reason}" if case.reason else line
    if len(cases) > _LISTED:
        yield f"and {len(cases) - _LISTED:,} more"


def _cases(count: int) -> str:
    return f"{count:,} case{'s' * (count != 1)}"
