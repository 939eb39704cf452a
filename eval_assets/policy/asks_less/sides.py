"""The two projects that rule 4 compares."""

from collections.abc import Callable
from functools import cache
from pathlib import Path

from eval_assets.project.fingerprint import Fingerprinter
from eval_assets.project.git import relative_name, top_folder
from eval_assets.project.golden import NoCases, load_golden
from eval_assets.records.cases import Case
from eval_assets.records.errors import BadInput
from eval_assets.records.source import SourceCoverage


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
            return load_golden(self.base.path(golden)).cases
        except NoCases:
            return []
        except BadInput as error:
            # The change may be what mends it, so this does not block.
            name = self.name(self.moved(golden))
            self.warnings.append(f"The base's {name} was not compared: {error.message}")
            return []

    def _head_cases(self, golden: str) -> list[Case]:
        try:
            return load_golden(self.head.path(golden)).cases
        except NoCases:
            return []
