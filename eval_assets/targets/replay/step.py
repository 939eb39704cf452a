"""The watch's step that answers a request as it was answered before, and keeps new replies."""

import hashlib
import math
import re
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import replace
from datetime import datetime
from typing import Any, NamedTuple, Self
from urllib.parse import parse_qsl, urlsplit

import msgspec

from eval_assets.core.cases import Case
from eval_assets.core.grades import Tier
from eval_assets.core.messages import Ending
from eval_assets.core.seen import Seen
from eval_assets.models.wire import BROKE_OFF, ModelRequest
from eval_assets.project.files import to_json
from eval_assets.project.folder import Project
from eval_assets.project.git import relative_name, top_folder
from eval_assets.project.graph import Component
from eval_assets.targets.replay.keys import stand_ins
from eval_assets.targets.replay.matching import difference, line_digests, without_clock
from eval_assets.targets.replay.recordings import (
    Recording,
    Recordings,
    committed_file,
    read_committed,
    recent,
)
from eval_assets.targets.watch.exchange import Exchange, RawReply, Step, WatchedCall
from eval_assets.telemetry.secrets import secrets_in, storable

_CREDENTIAL = re.compile(r"key|token|^sig|^code$|^x-amz-", re.IGNORECASE)
_LOOPBACK = ("localhost", "127.0.0.1", "::1")
_Attempt = tuple[WatchedCall | None, int]  # a call, and which try of it


class _Known(NamedTuple):
    source: Recordings
    replies: list[Recording]  # to one case, for each time that it made one request


class Replay(Step):
    """One open target's replies. It answers what it knows, and keeps what is sent.

    `known` is newest first. Where latency is `timed`, an answer takes as long as it took live.
    """

    def __init__(
        self, known: Iterable[Recordings] = (), *, timed: bool = False, to_commit: bool = False
    ) -> None:
        self._to_commit = to_commit
        self.answers = True  # switched off for the calls that must be live
        self.environment: dict[str, str] = {}  # what the target needs in place of its secrets
        self.withheld: list[str] = []  # the cases with a reply that was not kept, for its secret
        self._file: str | None = None  # of the committed recordings, if nothing may be sent
        self._refusal = ""
        self._timed = self._waits = timed
        self._known: dict[tuple[Tier | None, str, str], dict[str, _Known]] = {}
        self._line_digests: dict[tuple[Tier | None, str], list[str]] = {}  # by case
        self._tier: Tier | None = None
        self._cases: set[str] = set()
        self._made: Counter[tuple[_Attempt, str]] = Counter()
        self._attempts: dict[Exchange, _Attempt] = {}  # of what is on its way
        self._sent: dict[tuple[str, str], tuple[_Attempt, list[Recording]]] = {}
        self._kept: list[Recording] = []
        self._oldest: datetime | None = None
        for source in known:
            for each in source.replies:
                self._line_digests.setdefault((each.tier, each.case), []).append(each.request_lines)
                for digest in filter(None, (each.request, each.request_on_any_day)):
                    by_case = self._known.setdefault((each.tier, digest, each.server), {})
                    newest = by_case.setdefault(each.case, _Known(source, []))
                    if newest.source is source:
                        newest.replies.append(each)

    @classmethod
    def of_recent_runs(cls, project: Project, component: Component) -> Self:
        """For a pull request. Flakiness repeats are live, so what they repeat must be too."""
        if component.target and component.target.deterministic:
            return cls()
        return cls(recent(project, component.id), timed=_is_timed(project, component))

    @classmethod
    def without_key(cls, project: Project, component: Component, variable: str) -> Self:
        """Answers from the committed recordings, and lets nothing be sent."""
        recorded = read_committed(project, component.id)
        replay = cls(filter(None, [recorded]), timed=_is_timed(project, component))
        replay.environment = stand_ins(component, recorded)
        replay._file = relative_name(
            committed_file(project, component.id), top_folder(project.root)
        )
        replay._refusal = (
            f"this request has no recording and no key. Set {variable}, or commit what "
            f"`eval-assets record --select {component.id}` writes where it is set."
        )
        return replay

    def refuse_the_rest(self, why: str) -> None:
        """Let nothing be sent."""
        self._refusal = why

    def begin(self, cases: Sequence[Case], tier: Tier | None) -> None:
        """The target is about to be called on these cases."""
        self._kept = self.recordings()
        self._sent.clear()
        self._made.clear()
        self._tier, self._cases = tier, {storable(case.id) for case in cases}
        expects = (turn.expect or () for case in cases for turn in case.turns)
        self._waits = self._timed or any("max_latency_ms" in expect for expect in expects)

    def before(self, exchange: Exchange) -> None:
        call = exchange.call
        attempt = call, call.earlier_attempts if call else 0
        known = self.answers and self._known and self._known_to(exchange)
        if known:
            made = attempt, known.replies[0].request
            self._made[made] += 1
            # A request that is made again wants another sample, and never the same one twice.
            for recording in known.replies[self._made[made] - 1 :][:1]:
                if (body := recording.body) is not None:
                    exchange.answer(RawReply(200, recording.content_type, body, recording.seconds))
                    exchange.wait = recording.seconds * self._waits
                    at = known.source.recorded_at
                    self._oldest = min(at, self._oldest or at)
                    return
        if self._refusal:
            recorded = self._line_digests.get((self._tier, _case_of(exchange)), [])
            exchange.fail(f"{self._refusal} {difference(exchange.request.body, recorded)}".strip())
        else:
            self._attempts[exchange] = attempt

    def after(self, exchange: Exchange) -> None:
        attempt = self._attempts.pop(exchange)
        if not exchange.sent:
            return
        recording = self._recording_of(exchange)
        place = recording.case, recording.request
        earlier, replies = self._sent.get(place, (None, []))
        # Only a case's last attempt counts, and of an SDK's own retries the one that got through.
        kept = [each for each in replies if each.content_type] if earlier == attempt else []
        self._sent[place] = attempt, [*kept, recording]

    def recordings(self) -> list[Recording]:
        """Of all that was really sent."""
        return [*self._kept, *(each for _, replies in self._sent.values() for each in replies)]

    @property
    def seen(self) -> Seen:
        """What evidence must say of the answers. Committed ones are part of what was tested."""
        files = [self._file] if self._file else []
        return Seen(replies_from=self._oldest, recordings=self._file, files=files)

    def _known_to(self, exchange: Exchange) -> _Known | None:
        """The replies to this case, or to one that is gone, since it may have been renamed."""
        server = "" if self._file else _server(exchange.request)
        for digest in (_digest_on_any_day, _digest) if self._file else (_digest,):
            by_case = self._known.get((self._tier, digest(exchange.request), server), {})
            gone = (known for case, known in by_case.items() if case not in self._cases)
            if found := by_case.get(_case_of(exchange)) or next(gone, None):
                return found
        return None

    def _recording_of(self, exchange: Exchange) -> Recording:
        request, reply, message = exchange.request, exchange.reply, exchange.message
        assert reply
        recording = Recording(
            case=_case_of(exchange),
            tier=self._tier,
            model=storable(request.model),
            request=_digest(request),
            server=_server(request),
        )
        if self._to_commit:
            recording.request_lines = line_digests(request.body)
            if (on_any_day := _digest_on_any_day(request)) != recording.request:
                recording.request_on_any_day = on_any_day
        failed = message.ending in (Ending.FAILED, Ending.UNREADABLE) or reply.error
        if failed or BROKE_OFF in (message.problem or ""):
            return recording
        # A stream may cut a secret in two. With it taken out, a check for leaks would pass.
        if secrets_in((reply.body + msgspec.json.encode(message)).decode(errors="replace")):
            self.withheld.append(recording.case)
            return recording
        recording.seconds = min(math.ceil(reply.seconds * 100) / 100, 3600)
        recording.content_type = reply.content_type or "application/json"
        return recording.holding(reply.body)


def _is_timed(project: Project, component: Component) -> bool:
    bindings = (each for each in project.bindings.values() if each.component_id == component.id)
    return any(gate.name == "latency_budget" for each in bindings for gate in each.gates)


def _case_of(exchange: Exchange) -> str:
    return str(storable(exchange.call.case.id)) if exchange.call else ""


def _digest(request: ModelRequest) -> str:
    """Of the whole body and every parameter, but for a key."""
    query = sorted(
        p for p in parse_qsl(urlsplit(request.url).query) if not _CREDENTIAL.search(p[0])
    )
    return _hashed([request.format, request.model, request.stream, query, _in_order(request.body)])


def _digest_on_any_day(request: ModelRequest) -> str:
    """A prompt that holds the clock would otherwise never match its committed recording."""
    return _digest(replace(request, body=without_clock(request.body)))


def _server(request: ModelRequest) -> str:
    """A server on this machine may get another port each time that it starts."""
    url = urlsplit(request.url)
    return _hashed([url.hostname, url.path, None if url.hostname in _LOOPBACK else url.port])


def _in_order(value: Any, name: str = "") -> Any:
    """The order of keys means nothing, but for a schema's properties, which a model follows."""
    if isinstance(value, dict):
        keys = value if name == "properties" else sorted(value)
        return {key: _in_order(value[key], key) for key in keys}
    return [_in_order(item) for item in value] if isinstance(value, list) else value


def _hashed(value: object) -> str:
    return hashlib.sha256(to_json(value)).hexdigest()[:24]
