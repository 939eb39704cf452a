"""Wording a failure from the verdicts already paid for, with no further request."""

from collections.abc import Sequence

_SHOWN = 3
_LONGEST = 200


def listed(heading: str, faults: Sequence[tuple[str, str | None]]) -> str:
    """The first few texts at fault, each with what the judge said of it. Empty when none is."""
    shown = [
        f'"{_short(text)}"' + (f" ({_short(why)})" if why else "") for text, why in faults[:_SHOWN]
    ]
    more = f"; and {len(faults) - _SHOWN} more" if len(faults) > _SHOWN else ""
    return f"{heading}: {'; '.join(shown)}{more}" if faults else ""


def _short(text: str) -> str:
    return text if len(text) <= _LONGEST else f"{text[:_LONGEST]}..."
