"""The golden files that a refresh reads and writes."""

from collections.abc import Sequence
from pathlib import Path

import msgspec

from eval_assets.core.cases import Case
from eval_assets.core.errors import BadInput
from eval_assets.golden import NoCases, load_golden
from eval_assets.golden.expect import check_expectations
from eval_assets.project.files import replace_file
from eval_assets.project.folder import Project


def cases_in(path: Path) -> list[Case]:
    """None where the file is absent or empty."""
    try:
        return load_golden(path, with_unlabelled=True).cases
    except NoCases:
        return []


def bound_cases(project: Project) -> list[Case]:
    """The cases of every golden set that a binding names."""
    paths = {project.path(b.golden) for b in project.bindings.values() if b.golden}
    return [case for path in sorted(paths) for case in cases_in(path)]


def check_destination(path: Path) -> None:
    """Refuse a name that cases cannot be written to."""
    if path.suffix.lower() != ".jsonl":
        raise BadInput("cases are written as JSONL. Give a name that ends in .jsonl.", path)


def write_cases(path: Path, cases: Sequence[Case]) -> None:
    """Replace a JSONL file with these cases."""
    replace_file(path, msgspec.json.Encoder().encode_lines(cases))


def write_pulled(path: Path, cases: list[Case], local: Sequence[Case], *, force: bool) -> None:
    """Write only a set that loads, and drop or change a local case only when forced."""
    for case in cases:
        try:
            check_expectations([case], [1], path)
        except BadInput as error:
            raise BadInput(f'the example of the case "{case.id}": {error.message}') from None
    pulled = {case.id: case for case in cases}
    replaced = [case.id for case in local if pulled.get(case.id) != case]
    if replaced and not force:
        raise BadInput(
            f"this would change or remove {len(replaced):,} of its cases, such as "
            f'"{replaced[0]}". Add --force to replace them, or pull to another file.',
            path,
        )
    if cases != local:
        write_cases(path, cases)
