"""The two projects that rule 4 compares, and the values that are laxer in the second."""

from collections.abc import Callable, Iterator, Mapping
from datetime import datetime, timedelta
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

import msgspec

from eval_assets.core.cases import Case
from eval_assets.core.errors import BadInput
from eval_assets.core.laxer import Laxer, never
from eval_assets.coverage.fingerprint import Fingerprinter
from eval_assets.coverage.source.records import SourceCoverage
from eval_assets.golden import NoCases, load_golden
from eval_assets.project.git import relative_name, top_folder

_LONGEST_SHOWN = 120


class Less(NamedTuple):
    """One thing that asks less, and the line of YAML that would restore it, if one line would."""

    message: str
    restore: str = ""
    case_change: str = ""  # for one case, a digest of how it changed


def laxer_values(
    before: Mapping[str, Any],
    after: Mapping[str, Any],
    tests: Mapping[str, Laxer],
    otherwise: Laxer = never,
) -> Iterator[tuple[str, Less]]:
    """Each key whose value became laxer, by its own test or else by `otherwise`."""
    for key in {**before, **after}:
        old, new = before.get(key), after.get(key)
        if old != new and tests.get(key, otherwise)(old, new):
            restore = "" if old is None else f"{key}: {spelt(old)}"
            yield key, Less(f"{key} went from {_short(old)} to {_short(new)}", restore)


def spelt(value: object) -> str:
    """As a project's files would give it."""
    if isinstance(value, timedelta):
        minutes = value // timedelta(minutes=1)
        return f"{value.days}d" if minutes % 1440 == 0 else f"{minutes}m"
    if isinstance(value, datetime):
        return f"{value:%Y-%m-%dT%H:%M:%SZ}".removesuffix("T00:00:00Z")
    return msgspec.json.format(msgspec.json.encode(value, enc_hook=_plain), indent=0).decode()


def _plain(model: Any) -> object:
    return model.model_dump(mode="json", exclude_defaults=True, by_alias=True)


def _short(value: object) -> str:
    text = "nothing" if value is None else spelt(value)
    return text if len(text) <= _LONGEST_SHOWN else f"{text[:_LONGEST_SHOWN]}..."


class Sides:
    """`in_head` gives the working tree's counterpart of a path in the copy of the base."""

    def __init__(
        self,
        before: Fingerprinter,
        after: Fingerprinter,
        in_head: Callable[[Path], Path],
        source: SourceCoverage,
    ) -> None:
        self.before, self.after, self.in_head = before, after, in_head
        self.base, self.head = before.project, after.project
        self.top = top_folder(self.head.root)
        self.modules = {self.top / module.path: module for module in source.modules}
        self.warnings: list[str] = []
        self.base_cases = cache(self._base_cases)
        self.head_cases = cache(self._head_cases)

    def moved(self, relative: str) -> Path:
        """Where a path in the base's files points in the working tree."""
        return self.in_head(self.base.path(relative))

    def name(self, path: Path) -> str:
        return relative_name(path, self.top)

    def _base_cases(self, golden: str) -> list[Case]:
        try:
            return load_golden(self.base.path(golden), self.before.tree.fetch).cases
        except NoCases:
            return []
        except BadInput as error:
            # The change may be what mends it, so this does not block.
            name = self.name(self.moved(golden))
            self.warnings.append(
                f"The base's {name} was not compared: line {error.line or 1} is refused."
            )
            return []

    def _head_cases(self, golden: str) -> list[Case]:
        try:
            return load_golden(self.head.path(golden)).cases
        except NoCases:
            return []
