"""`judge`: who grades the judged metrics."""

from typing import Literal

from pydantic import PositiveInt

from eval_assets.project.schema import Model, OneOrMany, Text, VariableName
from eval_assets.records.judged import EMBEDDED_JUDGE


class Probe(Model):
    input: Text
    context: OneOrMany[Text]
    clean_output: Text
    hallucinated_output: Text


class JudgeSettings(Model):
    model: Text | None = None  # none means the embedded judge
    base_url: Text | None = None
    api_key_env: VariableName | None = None
    concurrency: PositiveInt = 32
    protocol: Literal["deepeval", "single_call"] = "deepeval"
    probe: Probe | None = None
    models_dir: Text | None = None  # the embedded judge's models, instead of a download

    @property
    def label(self) -> str:
        """The name under which results record this judge."""
        return f"{self.model} ({self.protocol})" if self.model else EMBEDDED_JUDGE
