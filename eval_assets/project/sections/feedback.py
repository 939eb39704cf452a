"""`feedback`: where production's confidences and outcomes are."""

from typing import Annotated, Self

from pydantic import Field, PositiveFloat, PositiveInt, model_validator

from eval_assets.project.schema import Model, Share, Text, VariableName


class FeedbackColumns(Model):
    """The source's own name for each column. One left out is looked for under its usual name."""

    confidence: Text | None = None
    outcome: Text | None = None
    class_: Annotated[Text | None, Field(alias="class")] = None
    time: Text | None = None
    group: Text | None = None


class FeedbackSource(Model):
    name: Text
    file: Text | None = None  # CSV, JSONL or Parquet
    sqlite: Text | None = None
    postgres_env: VariableName | None = None  # holds the connection string
    query: Text | None = None
    python: Text | None = None  # "package.module:function"
    columns: FeedbackColumns = Field(default_factory=FeedbackColumns)
    timeout: Annotated[PositiveFloat, Field(le=86_400)] = 300  # seconds, for a query or a function

    @model_validator(mode="after")
    def _one_kind(self) -> Self:
        if sum(map(bool, (self.file, self.sqlite, self.postgres_env, self.python))) != 1:
            raise ValueError("a source needs exactly one of file, sqlite, postgres_env and python.")
        if bool(self.query) != bool(self.sqlite or self.postgres_env):
            raise ValueError("`query` goes with `sqlite` or `postgres_env`, and each needs one.")
        return self


class FeedbackSettings(Model):
    min_n: PositiveInt = 10
    gap_threshold: Share = 0.25
    low_threshold: Share = 0.6
    limit: Annotated[int, Field(gt=0, lt=2**62)] | None = None  # the newest rows of each source
    warn_only: bool = False
    sources: list[FeedbackSource] = []

    @model_validator(mode="after")
    def _distinct_names(self) -> Self:
        names = [source.name for source in self.sources]
        if repeated := next((name for name in names if names.count(name) > 1), None):
            raise ValueError(f'two sources are named "{repeated}". Give each its own name.')
        return self
