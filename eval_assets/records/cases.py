"""Golden cases, and a target's reply to each."""

from dataclasses import dataclass
from pathlib import Path
from typing import Any

import msgspec

from eval_assets.records.outcomes import Tier
from eval_assets.records.responses import Response, Usage


class Case(msgspec.Struct, kw_only=True, omit_defaults=True, forbid_unknown_fields=True, gc=False):
    """One row of a golden set."""

    id: str
    input: Any
    context: list[str] | None = None
    expected_output: Any = None
    expect: dict[str, Any] | None = None
    output: Any = None
    recorded: dict[Tier, Any] | None = None
    usage: Usage | None = None
    critical: bool = False
    judged: bool = True
    stubs: dict[str, Any] | None = None
    metadata: dict[str, Any] | None = None


@dataclass(frozen=True)
class GoldenSet:
    path: Path
    cases: list[Case]
    lines: list[int]  # where each case starts in the file
    version: str  # a hash of the cases, whatever the file's format


class Reply(msgspec.Struct, omit_defaults=True, gc=False):
    """A response, or why there is none. Replies come in the order of their cases."""

    response: Response | None = None
    error: str | None = None


def as_text(value: Any) -> str:
    """Text as it is, and any other data as compact JSON."""
    return value if isinstance(value, str) else msgspec.json.encode(value).decode()
