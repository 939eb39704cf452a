"""`judge`: who grades the judged metrics."""

from typing import Literal, Self

from pydantic import JsonValue, NonNegativeInt, PositiveFloat, PositiveInt, model_validator

from eval_assets.project.schema import AnyCase, Model, OneOrMany, Text, VariableName
from eval_assets.records.judged import EMBEDDED_JUDGE

_SET_BY_THE_JUDGE = ("model", "messages", "response_format", "stream")


class Probe(Model):
    """A judge must pass the clean output and fail the hallucinated one before it grades."""

    input: Text
    context: OneOrMany[Text]
    clean_output: Text
    hallucinated_output: Text


class JudgeSettings(Model):
    model: Text | None = None  # none means the embedded judge
    base_url: Text | None = None
    api_key_env: VariableName | None = None
    concurrency: PositiveInt = 32  # requests in flight
    timeout: PositiveFloat = 60  # seconds for one request
    retries: NonNegativeInt = 2  # after a failed request, and after an invalid reply
    protocol: AnyCase[Literal["deepeval", "single_call"]] = "deepeval"
    parameters: dict[str, JsonValue] = {}  # added to each request, such as max_tokens
    probe: Probe | None = None
    models_dir: Text | None = None  # the embedded judge's models, instead of a download

    @model_validator(mode="after")
    def _names_one_judge(self) -> Self:
        # Otherwise a forgotten `model` would quietly swap a hosted judge for the embedded one.
        if self.model is None and (self.base_url or self.api_key_env or self.parameters):
            raise ValueError("a hosted judge needs `model`. Add it.")
        for name in _SET_BY_THE_JUDGE:
            if name in self.parameters:
                raise ValueError(f"the judge sets `{name}` itself. Remove it from `parameters`.")
        return self

    @property
    def label(self) -> str:
        """The name under which results record this judge."""
        return f"{self.model} ({self.protocol})" if self.model else EMBEDDED_JUDGE
