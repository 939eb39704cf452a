"""From a file to a checked set of cases, with ids and a version."""

import hashlib
from collections import Counter
from pathlib import Path

import msgspec

from eval_assets.core.bulk import collector_paused
from eval_assets.core.cases import ASSERTION_PREFIX, GATE_KEYS, Case, GoldenSet
from eval_assets.core.errors import BadInput
from eval_assets.core.scripts import shown_input
from eval_assets.golden.expect import check_expectations
from eval_assets.golden.formats import read_cases
from eval_assets.golden.promptfoo import Fetch
from eval_assets.project.files import MAX_NESTING, TOO_DEEP

NEEDS_LABEL = "needs_label"  # in the metadata of a case that came from production
_ROWS_AT_ONCE = 500
_WITH_RUBRICS = "+rubrics"
_canonical = msgspec.json.Encoder(order="deterministic").encode
# Details that a usage leaves unset are no part of a set's version, which history stores.
_NO_DETAILS = (
    b',"cache_read_tokens":null,"cache_write_tokens":null,"cache_write_1h_tokens":null'
    b',"requests":null'
)


class NoCases(BadInput):
    """The file is absent or holds no case, so its eval cannot start."""


def load_golden(
    path: Path, fetch: Fetch = lambda _: None, *, with_unlabelled: bool = False
) -> GoldenSet:
    """Read a golden set. Its version depends on neither the format nor the order of the rows.

    `fetch` is told of each other file that the set names, before that is read.
    """
    if not path.exists():
        raise NoCases("this golden set does not exist. Create it, or correct the path.", path)
    with collector_paused():
        cases, lines, borrowed = read_cases(path, fetch)
        if not cases:
            raise NoCases("this golden set has no cases. Add at least one.", path)
        check_expectations(cases, lines, path)
        if not with_unlabelled and any(map(is_unlabelled, cases)):
            cases, lines = _labelled(cases, lines, path)
        # Before ids are made up: those of cases with one input depend on the rows' order.
        version = _version(cases, lines, path) + _rubrics_mark(cases, lines, path)
        _name_the_nameless(cases)
        _check_ids(cases, lines, path)
    return GoldenSet(path, cases, lines, version, frozenset(borrowed))


def has_rubrics(version: str) -> bool:
    """Whether a result for this version of a set depends on the judge."""
    return version.endswith(_WITH_RUBRICS)


def is_unlabelled(case: Case) -> bool:
    """Whether it came from production, and nobody has yet said what is right for it."""
    if not (case.metadata and case.metadata.get(NEEDS_LABEL) in (True, "true", "TRUE")):
        return False
    turns = case.turns
    labels = (getattr(turn, key) for turn in turns for key in ("expected_output", *GATE_KEYS))
    has_steps = any(turn.expected_steps is not None for turn in turns)
    return all(label in (None, "", [], {}) for label in labels) and not has_steps


def _labelled(cases: list[Case], lines: list[int], path: Path) -> tuple[list[Case], list[int]]:
    kept = [index for index, case in enumerate(cases) if not is_unlabelled(case)]
    if not kept:
        message = 'nobody has labelled these cases. Give each an "expect" or an "expected_output".'
        raise NoCases(message, path)
    return [cases[index] for index in kept], [lines[index] for index in kept]


def _rubrics_mark(cases: list[Case], lines: list[int], path: Path) -> str:
    judged = [index for index, case in enumerate(cases) if case.rubrics]
    for index in judged:
        if any(turn.rubrics and not turn.judged for turn in cases[index].turns):
            message = (
                'with "judged": false its rubrics would go unread. Remove the one or the other.'
            )
            raise BadInput(message, path, lines[index])
    return _WITH_RUBRICS if judged else ""


def _version(cases: list[Case], lines: list[int], path: Path) -> str:
    encoded = list(map(_canonical, cases))
    for case, line, row in zip(cases, lines, encoded, strict=True):
        if len(row) > 2 * MAX_NESTING and row.count(b"[") + row.count(b"{") > MAX_NESTING:
            _check_nesting(case, line, path)
    if any(case.usage or case.recorded_usage or case.script for case in cases):
        encoded = [row.replace(_NO_DETAILS, b"") for row in encoded]
    encoded.sort()
    version = hashlib.sha256(encoded[0])
    for start in range(1, len(encoded), _ROWS_AT_ONCE):
        version.update(b"\n".join([b"", *encoded[start : start + _ROWS_AT_ONCE]]))
    return version.hexdigest()[:16]


def _check_nesting(case: Case, line: int, path: Path) -> None:
    level = [value for turn in case.turns for value in msgspec.structs.astuple(turn)]
    for _ in range(MAX_NESTING):
        nested = [
            v.values() if isinstance(v, dict) else v for v in level if type(v) in (dict, list)
        ]
        if not nested:
            return
        level = [value for values in nested for value in values]
    raise BadInput(TOO_DEEP, path, line)


def _name_the_nameless(cases: list[Case]) -> None:
    """An id comes from what the target is given, so it outlives edits to everything else."""
    seen: Counter[str] = Counter()
    for case in cases:
        if not case.id:
            given = _canonical((shown_input(case), case.context))
            digest = hashlib.sha256(given).hexdigest()[:12]
            seen[digest] += 1
            case.id = f"case-{digest}" if seen[digest] == 1 else f"case-{digest}-{seen[digest]}"


def _check_ids(cases: list[Case], lines: list[int], path: Path) -> None:
    first: dict[str, int] = {}
    for case, line in zip(cases, lines, strict=True):
        if case.id in first:
            message = f'the id "{case.id}" is repeated from line {first[case.id]}.'
            raise BadInput(f"{message} Give each case its own.", path, line)
        if case.id.startswith(ASSERTION_PREFIX):
            message = f'ids that start with "{ASSERTION_PREFIX}" name assertions about a whole set.'
            raise BadInput(f"{message} Rename this case.", path, line)
        first[case.id] = line
