"""`source` and `waivers`: where the application's code is, and what is excused."""

from datetime import datetime
from typing import Annotated, Literal, Self

from pydantic import AfterValidator, BeforeValidator, Field, model_validator

from eval_assets.project.schema import AnyCase, Model, Moment, OneOrMany, Text
from eval_assets.project.target import Target


def _not_empty(items: list[object]) -> list[object]:
    if not items:
        raise ValueError("list at least one.")
    return items


def _listed_number(value: object) -> object:
    return [value] if isinstance(value, int) else value


Names = Annotated[OneOrMany[Text], AfterValidator(_not_empty)]
RuleNumbers = Annotated[
    OneOrMany[Annotated[int, Field(ge=1, le=5)]],
    BeforeValidator(_listed_number),
    AfterValidator(_not_empty),
]


class Exemption(Model):
    module: Text  # a file, a folder or a pattern
    reason: Text


class Delegation(Exemption):
    to: Names  # the components that do its model work


class Registry(Model):
    name: Text
    must_be: AnyCase[Literal["gated", "tracked"]]
    members: Names  # component ids, or paths of modules


class RuntimeList(Model):
    """A function of the application that takes nothing and returns its components' ids."""

    python: Text
    interpreter: Text | None = None

    @model_validator(mode="after")
    def _names_a_function(self) -> Self:
        try:
            Target(python=self.python)
        except ValueError:
            raise ValueError(f'write "{self.python}" as package.module:function.') from None
        return self


class SourceSettings(Model):
    roots: OneOrMany[Text] = []
    model_calls: OneOrMany[Text] = []  # dotted names or patterns that count as model calls
    libraries: OneOrMany[Text] = []  # files that describe more model libraries
    exempt: OneOrMany[Exemption] = []
    delegates: OneOrMany[Delegation] = []
    registries: OneOrMany[Registry] = []
    runtime: RuntimeList | None = None


class Waiver(Model):
    """Excuses what the given rules of the PR gate find in one cell, module or setting."""

    rule: RuleNumbers
    cell: Text | None = None  # `component/dimension`, or a component's id for all of it
    module: Text | None = None
    setting: Text | None = None
    reason: Text
    expires: Moment

    @model_validator(mode="after")
    def _one_subject(self) -> Self:
        if sum(map(bool, (self.cell, self.module, self.setting))) != 1:
            raise ValueError("a waiver needs exactly one of cell, module and setting.")
        return self

    @property
    def subject(self) -> str:
        return self.cell or self.module or self.setting or ""

    def in_force(self, now: datetime) -> bool:
        """Up to the end of its last day, in UTC."""
        return now.date() <= self.expires.date()

    @property
    def label(self) -> str:
        return f"waived until {self.expires:%Y-%m-%d}: {self.reason}"
