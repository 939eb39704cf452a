"""`settings.yaml`, section by section. The file is optional."""

from datetime import datetime, timedelta
from typing import Annotated, Literal, Self

from pydantic import (
    AfterValidator,
    BeforeValidator,
    Field,
    JsonValue,
    NonNegativeFloat,
    NonNegativeInt,
    PositiveFloat,
    PositiveInt,
    model_validator,
)

from eval_assets.core.grades import BAR
from eval_assets.core.judged import EMBEDDED_JUDGE
from eval_assets.project.schema import (
    AnyCase,
    Duration,
    Model,
    Moment,
    OneOrMany,
    Share,
    Text,
    VariableName,
)
from eval_assets.project.target import Target


class Budgets(Model):
    """`budgets`: what the application may spend in production."""

    daily_usd: NonNegativeFloat | None = None  # for a UTC day
    tokens: dict[str, NonNegativeInt] = {}  # for one run, by exact workflow name or `_default`


class Caps(Model):
    """For a whole run: hosted judge requests and calls to targets that use a model."""

    calls: NonNegativeInt = 20_000
    usd: NonNegativeFloat = 25.0


_AS_INPUT = Field(default_factory=lambda price: price.get("input"), description="that of `input`")


class Price(Model):
    """US dollars for a million tokens."""

    input: NonNegativeFloat
    output: NonNegativeFloat
    cache_read: NonNegativeFloat = _AS_INPUT
    cache_write: NonNegativeFloat = _AS_INPUT


_SET_BY_THE_JUDGE = ("model", "messages", "response_format", "stream")


class Probe(Model):
    """A judge must pass the clean output and fail the hallucinated one before it grades."""

    input: Text
    context: OneOrMany[Text]
    clean_output: Text
    hallucinated_output: Text


class JudgeSettings(Model):
    """`judge`: who grades the judged metrics. With no model, it is the embedded judge."""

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


class FeedbackColumns(Model):
    """The source's own name for each column. One left out is looked for under its usual name."""

    confidence: Text | None = None
    outcome: Text | None = None
    class_: Annotated[Text | None, Field(alias="class")] = None
    time: Text | None = None
    group: Text | None = None


class FeedbackSource(Model):
    """Where production's confidences and outcomes are."""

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
    """`feedback`: the sources, and when one is flagged."""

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


def _not_empty(items: list[object]) -> list[object]:
    if not items:
        raise ValueError("list at least one.")
    return items


def _listed_number(value: object) -> object:
    return [value] if isinstance(value, int) else value


Names = Annotated[OneOrMany[Text], AfterValidator(_not_empty)]
RuleNumbers = Annotated[
    OneOrMany[Annotated[int, Field(ge=1, le=6)]],
    BeforeValidator(_listed_number),
    AfterValidator(_not_empty),
]


class Exemption(Model):
    """Code that needs no eval, and why."""

    module: Text  # a file, a folder or a pattern
    reason: Text


class Delegation(Exemption):
    """Code that hands its model work to components."""

    to: Names  # the components that do its model work


class Registry(Model):
    """A list of components or modules that must all be gated, or tracked."""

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
    """`source`: where the application's code is, and what is excused."""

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


STALE_AFTER = timedelta(days=30)
DRIFT_AFTER = timedelta(days=90)


class FlakinessSettings(Model):
    """`flakiness`: how often the gates are repeated."""

    repeats: Annotated[int, Field(ge=2)] = 3


class MutationSettings(Model):
    """`mutation`: how much is damaged."""

    sample: NonNegativeInt = 50  # passing cases to damage, for each binding
    seed: int = 0


class AlertSettings(Model):
    """`alerts`: where they go, and when the score raises one."""

    webhook_env: VariableName | None = None
    score_floor: Share = 0.85
    score_goal: Share = 0.95
    expiry_notice: Duration = timedelta(days=14)


class Retention(Model):
    """How long Dagster's runs and the runs' pages are kept. History is never pruned unasked."""

    dagster_runs: Duration = timedelta(days=30)
    most_dagster_runs: PositiveInt = 200
    pages: Duration = timedelta(days=120)


class Settings(Model):
    """The content of `settings.yaml`."""

    bar: Annotated[float, Field(gt=0, le=1)] = BAR
    stale_after: Duration = STALE_AFTER
    drift_after: Duration = DRIFT_AFTER
    replay_within: Duration | None = timedelta(days=7)  # with none, `run --changed` is all live
    now: Moment | None = None  # pins the clock, for an example or a test
    schedule: Text = "0 6 * * *"  # cron, in UTC
    shards: PositiveInt = 1
    executor: AnyCase[Literal["multiprocess", "celery"]] = "multiprocess"  # for 2 or more shards
    worker_timeout: PositiveFloat = 60  # seconds until a shard that no worker has is sent again
    plugins: OneOrMany[Text] = []
    plugin_timeout: PositiveFloat = 30  # seconds that one of their gates may take for one case
    judge: JudgeSettings = Field(default_factory=JudgeSettings)
    caps: Caps = Field(default_factory=Caps)
    prices: dict[str, Price] = {}
    flakiness: FlakinessSettings = Field(default_factory=FlakinessSettings)
    mutation: MutationSettings = Field(default_factory=MutationSettings)
    source: SourceSettings = Field(default_factory=SourceSettings)
    waivers: list[Waiver] = []
    feedback: FeedbackSettings = Field(default_factory=FeedbackSettings)
    budgets: Budgets = Field(default_factory=Budgets)
    alerts: AlertSettings = Field(default_factory=AlertSettings)
    retention: Retention = Field(default_factory=Retention)
    reports_url: Annotated[str, Field(pattern=r"^https?://\S+$")] | None = (
        None  # for Dagster's links
    )
