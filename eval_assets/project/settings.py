"""`settings.yaml`: the numbers that a project can change. The file is optional."""

from datetime import timedelta
from typing import Annotated, Literal

from pydantic import Field, NonNegativeInt, PositiveFloat, PositiveInt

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
from eval_assets.project.sections.budgets import Budgets
from eval_assets.project.sections.feedback import FeedbackSettings
from eval_assets.project.sections.judge import JudgeSettings
from eval_assets.project.sections.source import SourceSettings, Waiver
from eval_assets.project.sections.spending import Caps, Price
from eval_assets.records.outcomes import BAR

STALE_AFTER = timedelta(days=30)
DRIFT_AFTER = timedelta(days=90)


class FlakinessSettings(Model):
    repeats: Annotated[int, Field(ge=2)] = 3


class MutationSettings(Model):
    sample: NonNegativeInt = 50  # passing cases to damage, for each binding
    seed: int = 0


class AlertSettings(Model):
    webhook_env: VariableName | None = None
    score_floor: Share = 0.85
    score_goal: Share = 0.95
    expiry_notice: Duration = timedelta(days=14)


class Settings(Model):
    bar: Annotated[float, Field(gt=0, le=1)] = BAR
    stale_after: Duration = STALE_AFTER
    drift_after: Duration = DRIFT_AFTER
    now: Moment | None = None  # pins the clock, for an example or a test
    schedule: Text = "0 6 * * *"  # cron, in UTC
    shards: PositiveInt = 1
    executor: AnyCase[Literal["multiprocess", "celery"]] = "multiprocess"  # for 2 or more shards
    worker_timeout: PositiveFloat = 60  # seconds until a shard that no worker has is sent again
    plugins: OneOrMany[Text] = []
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
