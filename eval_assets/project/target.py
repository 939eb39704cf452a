"""A component's `target`: how to call the application."""

from typing import Self

from pydantic import PositiveFloat, PositiveInt, model_validator

from eval_assets.project.schema import Model, Text, VariableName


class Target(Model):
    python: Text | None = None  # "package.module:function"
    interpreter: Text | None = None
    command: list[str] | None = None
    url: Text | None = None
    prompt: Text | None = None
    concurrency: PositiveInt = 8
    timeout: PositiveFloat = 120
    deterministic: bool = False
    # Live only where this variable is set. Elsewhere the recorded outputs are graded.
    when_env: VariableName | None = None

    @model_validator(mode="after")
    def _one_kind(self) -> Self:
        if sum(map(bool, (self.python, self.command, self.url, self.prompt))) != 1:
            raise ValueError("a target needs exactly one of python, command, url and prompt.")
        return self
