"""The rules of the PR gate. A violation is a finding that breaks one."""

from enum import IntEnum

from eval_assets.core.grades import Status
from eval_assets.core.verdicts import Finding
from eval_assets.coverage.source.records import SOURCE_RULE


class Rule(IntEnum):
    """Waivers and reports name a rule by its number."""

    NEW_GENERATOR = 1
    SCORE = 2
    CELL = 3
    ASKS_LESS = 4
    SOURCE = SOURCE_RULE
    REGRESSION = 6

    @property
    def title(self) -> str:
        return _TITLES[self]

    @property
    def id(self) -> str:
        return self.name.lower().replace("_", "-")


_TITLES = {
    Rule.NEW_GENERATOR: "A new generator needs a correctness eval and a safety eval",
    Rule.SCORE: "The coverage score may not fall",
    Rule.CELL: "No cell may get worse, and what the change touches must be fresh and pass",
    Rule.ASKS_LESS: "The change may not ask less than the base did",
    Rule.SOURCE: "Every module that calls a model must be accounted for",
    Rule.REGRESSION: "No case may get worse than it is at the base",
}


def violation(
    rule: Rule,
    message: str,
    remedy: str,
    component_id: str | None = None,
    dimension: str | None = None,
    *,
    setting: str | None = None,
) -> Finding:
    """A finding that breaks `rule` in a component, a cell or a setting."""
    return Finding(
        kind=rule.id,
        subject=setting or "/".join(filter(None, (component_id, dimension))),
        status=Status.FAILED,
        message=message,
        remedy=remedy,
        rule=rule,
        component_id=component_id,
        dimension=dimension,
        setting=setting,
    )


def rule_of(finding: Finding) -> Rule:
    """The rule that a violation breaks."""
    return Rule(finding.rule or Rule.CELL)


def waived_as(finding: Finding) -> tuple[str, str]:
    """The key and the value by which a waiver would name a violation."""
    if finding.module:
        return "module", finding.module
    return ("cell", finding.cell) if finding.cell else ("setting", finding.setting or "")
