"""What the watch saw while an eval ran, and so what its result rests on."""

from datetime import datetime
from enum import StrEnum
from typing import Annotated

import msgspec

from eval_assets.core.grades import Tier

ZonedTime = Annotated[datetime, msgspec.Meta(tz=True)]


class Evidence(StrEnum):
    """What a result rests on."""

    LIVE = "live"
    REPLAYED = "replayed"  # the application ran, and no request was sent
    RECORDED = "recorded"
    IMPORTED = "imported"
    DECLARED = "declared"


class Seen(msgspec.Struct, frozen=True, kw_only=True, omit_defaults=True):
    """What the watch saw while an eval ran."""

    sites: list[str] = []  # ids of the call sites under which a model request was made
    silent_sites: list[str] = []  # those that ran with no request seen: a stub, or a local model
    idle_cases: list[str] = []  # by key, those that ran no site and sent nothing, if others did
    canned: list[str] = []  # a case's key, then that of a project file's text in its answer
    files: list[str] = []  # imported or read, from the top of the repository; "folder/" if listed
    built: list[str] = []  # the data that it read and git ignores, such as an index
    shipped_models: list[str] = []  # what the application asks for when nothing overrides it
    sent_models: dict[str, list[str]] = {}  # the names in the requests, by tier, or under ""
    calls: int = 0  # of the target: for each case, tier and repeat
    requests: int = 0  # really sent
    replayed: int = 0
    replies_from: ZonedTime | None = None  # when the oldest of those was live
    recordings: str | None = None  # the committed file that had to answer, for lack of a key
    # Set when the result is stored. From then on `sites` holds names that last, and `files` only
    # those that no import names, from the project folder.
    own_sites: int | None = None  # of its component
    own_reached: int = 0

    @property
    def evidence(self) -> Evidence:
        """Of a target that ran."""
        answered = not self.requests and (self.replayed or self.recordings)
        return Evidence.REPLAYED if answered else Evidence.LIVE

    @property
    def ships_cheap_tier(self) -> bool:
        """Whether the application, left alone, asks for a model that only `std` was sent to."""
        std, deep = (self.sent_models.get(tier, []) for tier in Tier)
        return any(model in std and model not in deep for model in self.shipped_models)


class AskedAt(msgspec.Struct, frozen=True, kw_only=True, omit_defaults=True):
    """Where a model was asked, in the terms of a component's `source`."""

    path: str  # from the project folder
    content: str  # a digest of that file, by which it is known after a move
    function: str = ""
    variable: str | None = None  # of an agent
    passed: bool = True  # false if only cases that did not pass got here


class Exercised(msgspec.Struct, frozen=True, kw_only=True, omit_defaults=True):
    """What an eval's cases got to. It names no component, so it holds whatever the graph is."""

    checked_tools: dict[str, bool] = {}  # those that a case expects, and whether one such passed
    called_tools: list[str] = []  # the others that a model called
    unoffered_tools: list[str] = []  # those that a case forbids, and that no model was offered
    places: list[AskedAt] = []  # set when the result is stored, from the ids of sites below
    failing_sites: list[str] = []  # only cases that did not pass got there
    unread_sites: list[str] = []  # only cases that take any answer did
