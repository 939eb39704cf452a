"""What the PR gate finds."""

from dataclasses import dataclass
from datetime import datetime
from enum import IntEnum

import msgspec

from eval_assets.core.grades import Status, worst


class Rule(IntEnum):
    NEW_GENERATOR = 1
    SCORE = 2
    CELL = 3
    ASKS_LESS = 4
    SOURCE = 5

    @property
    def title(self) -> str:
        return _TITLES[self]


_TITLES = {
    Rule.NEW_GENERATOR: "A new generator needs a correctness eval and a safety eval",
    Rule.SCORE: "The coverage score may not fall",
    Rule.CELL: "No cell may get worse, and what the change touches must be fresh and pass",
    Rule.ASKS_LESS: "The change may not ask less than the base did",
    Rule.SOURCE: "Every module that calls a model must be accounted for",
}


@dataclass(frozen=True)
class Touched:
    components: set[str]  # whose code, prompt or models a change touches
    bindings: set[str]  # by key, those of the touched components included


class Violation(msgspec.Struct, frozen=True, kw_only=True):
    rule: Rule
    message: str
    component_id: str | None = None
    dimension: str | None = None
    module: str | None = None  # relative to the repository
    setting: str | None = None
    fix: str = ""  # a sentence, then any lines of YAML
    file: str | None = None  # where to look, relative to the repository
    line: int | None = None
    status: Status = Status.FAILED  # an error where a file could not be read
    waiver: str | None = None  # its expiry and reason

    @property
    def cell(self) -> str | None:
        return "/".join(filter(None, (self.component_id, self.dimension))) or None

    @property
    def subject(self) -> str:
        return self.module or self.cell or self.setting or ""


class GateReport(msgspec.Struct, frozen=True, kw_only=True):
    base: str  # the ref and its commit, or the baseline's path
    now: datetime
    bar: float
    adopting: bool = False  # the base has no project
    base_score: float | None  # without the components that the change retires
    coverage_score: float
    violations: list[Violation] = []
    waived: list[Violation] = []
    gaps: list[str] = []  # older than the change, so they pass
    retired: list[str] = []
    waivers: list[str] = []  # every waiver in the settings, with its state
    warnings: list[str] = []
    unchecked: list[str] = []  # what a baseline cannot show

    @property
    def status(self) -> Status:
        return worst(violation.status for violation in self.violations)
