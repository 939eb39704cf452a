"""Which of a source's columns is which."""

from collections.abc import Sequence

from eval_assets.project.sections.feedback import FeedbackColumns
from eval_assets.project.tables import column_name
from eval_assets.records.errors import BadInput, unknown

ROLES = ("confidence", "outcome", "class", "time", "group")
_REQUIRED = ("confidence", "outcome")
_USUAL_NAMES = {
    "confidence": ["confidence"],
    "outcome": ["outcome"],
    "class": ["class"],
    "time": ["time", "timestamp", "created_at", "ts", "datetime", "date"],
    "group": [],  # only on request
}


def wanted_names(mapped: FeedbackColumns) -> dict[str, list[str]]:
    """For each role, the names to look for, the likeliest first."""
    given = mapped.model_dump(by_alias=True)
    return {
        role: [column_name(given[role])] if given[role] else _USUAL_NAMES[role] for role in ROLES
    }


def find_columns(headings: Sequence[str], mapped: FeedbackColumns) -> dict[str, int]:
    """The position of each role that the source has. Letter case and spacing do not matter."""
    given = mapped.model_dump(by_alias=True)
    names = [column_name(heading) for heading in headings]
    found = {}
    for role, wanted in wanted_names(mapped).items():
        name = next((name for name in wanted if name in names), None)
        if name and names.count(name) > 1:
            raise BadInput(f'two columns are named "{name}". Keep one.')
        if name:
            found[role] = names.index(name)
        elif given[role] or role in _REQUIRED:
            missing = unknown("column", given[role] or role, headings)
            raise BadInput(f"{missing} Rename the column, or set `columns.{role}`.")
    return found
