"""`source` and `waivers`: where the application's code is, and what is excused."""

from eval_assets.project.schema import Model, Moment, OneOrMany, Text


class SourceSettings(Model):
    roots: OneOrMany[Text] = []


class Waiver(Model):
    reason: Text
    expires: Moment
