"""`feedback`: where production's confidences and outcomes are."""

from eval_assets.project.schema import Model, Text


class FeedbackSource(Model):
    name: Text


class FeedbackSettings(Model):
    sources: list[FeedbackSource] = []
