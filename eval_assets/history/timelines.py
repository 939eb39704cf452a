"""Each eval's results over time, since when it fails, and the list of runs."""

from collections.abc import Sequence
from datetime import UTC, datetime
from functools import cached_property
from typing import NamedTuple

import msgspec

from eval_assets.core.grades import ROUNDING, Status, Tier
from eval_assets.core.results import BindingRun, EvalResult
from eval_assets.history.database import Connection, inline_table
from eval_assets.history.rows import stored

RECENT_RUNS = 30  # each of these is drawn, and before them the last of each day
DAYS = 100
RUNS_LISTED = 2_000
_VERDICTS = {status for status in Status if status.concluded}
_SLIDE = 0.1 + ROUNDING
_WANTED = {
    "number": "INTEGER",
    "key": "VARCHAR",
    "on_tier": "VARCHAR",
    "standing": "BIGINT",
    "until": "TIMESTAMP",
}
# Every row comes as JSON, which is read far faster than as tuples.
_POINT = """json_array(epoch(ran_at), status, passed, errored, total, sequence, run_id, git_commit,
    code_version, data_version, model, judge)"""
_VERSIONED = ("code", "cases", "model", "judge")


class Point(msgspec.Struct, frozen=True, array_like=True, gc=False):
    """One result of an eval."""

    timestamp: float
    status: Status
    passed: int
    errored: int
    total: int
    sequence: int
    run_id: str | None = None
    commit: str | None = None
    code: str | None = None
    cases: str | None = None
    model: str | None = None
    judge: str | None = None

    @property
    def ran_at(self) -> datetime:
        return datetime.fromtimestamp(self.timestamp, UTC)

    @property
    def accuracy(self) -> float | None:
        """None where too little was graded for a verdict, since that is no score."""
        return self.passed / self.total if self.total and self.status in _VERDICTS else None


class Timeline(msgspec.Struct, frozen=True, kw_only=True, dict=True):
    """An eval's results, oldest first. The last is the one that stands."""

    binding: str
    tier: Tier | None
    bar: float
    points: list[Point]

    @property
    def now(self) -> Point:
        return self.points[-1]

    @cached_property
    def onset(self) -> int | None:
        """The place of the run in which today's trouble began. An outage ends no failure."""
        if self.now.status is Status.PASSED:
            return None
        failing, onset = self.now.status is Status.FAILED, len(self.points) - 1
        for place in reversed(range(onset)):
            status = self.points[place].status
            if status is Status.PASSED or (status.concluded and not failing):
                break
            if status.concluded == failing:
                onset = place
        return onset

    @property
    def last_pass(self) -> Point | None:
        """The last run that met the bar, for an eval that no longer does."""
        before = reversed(self.points[: self.onset or 0])
        return next((point for point in before if point.status is Status.PASSED), None)

    @cached_property
    def peak(self) -> Point | None:
        """Where the slide to today's accuracy started, if there was one."""
        end = self.onset if self.last_pass else None
        peak, height = None, 0.0
        for point in reversed(self.points[:end]):
            if (accuracy := point.accuracy) is not None:
                if accuracy < height:
                    break
                if accuracy > height:
                    peak, height = point, accuracy
        return peak if self.now.accuracy is not None and height > self.now.accuracy else None

    @property
    def fall(self) -> float:
        """In accuracy, from the peak."""
        return (peak.accuracy or 0) - (self.now.accuracy or 0) if (peak := self.peak) else 0.0

    @property
    def is_sliding(self) -> bool:
        """Whether it still meets the bar, after a fall that is worth a look."""
        return self.onset is None and self.fall > _SLIDE

    @property
    def changed_at_onset(self) -> list[str]:
        """What is known to differ between the last pass and the first run after it that was not."""
        if (before := self.last_pass) is None or self.onset is None:
            return []
        after = self.points[self.onset]
        pairs = {part: (getattr(before, part), getattr(after, part)) for part in _VERSIONED}
        return [part for part, (old, new) in pairs.items() if old and new and old != new]


class PastRun(NamedTuple):
    """A run that reached a verdict."""

    run_id: str
    ran_at: datetime
    status: Status
    score: float


def past_runs(connection: Connection) -> list[PastRun]:
    """Newest first."""
    rows = connection.execute(f"""
        SELECT run_id, taken_at, status, coverage_score FROM snapshots
        ORDER BY sequence DESC LIMIT {RUNS_LISTED}
    """).fetchall()
    return [PastRun(id, at.replace(tzinfo=UTC), Status(end), score) for id, at, end, score in rows]


def timelines(
    connection: Connection, evals: Sequence[tuple[BindingRun, EvalResult]]
) -> list[Timeline]:
    """Each ends with the given result. However old, the runs around its onset are in it."""
    if not evals:
        return []
    wanted = (
        (number, run.binding, result.tier or "", origin.sequence, stored(origin.ran_at))
        for number, (run, result) in enumerate(evals)
        for origin in [run.origin_of(result)]
    )
    rows = connection.execute(f"""
        WITH wanted AS MATERIALIZED {inline_table(_WANTED, wanted)}, own AS MATERIALIZED (
            SELECT number, sequence, ran_at, status, until, sequence = standing AS stands
            FROM evals JOIN wanted ON binding = key AND coalesce(tier, '') = on_tier
            WHERE if(standing > 0, sequence <= standing, ran_at < until)
        ), ends AS (
            SELECT number, max(sequence, {RECENT_RUNS}) AS recent,
                max(sequence) FILTER (status = 'passed' AND NOT stands) AS last_pass,
                max(sequence) FILTER (status IN ('passed', 'failed') AND NOT stands) AS last_verdict
            FROM own GROUP BY number
        ), kept AS (
            SELECT number, unnest([last_pass, last_verdict] || recent) AS sequence FROM ends
            UNION
            SELECT number, unnest([
                min(sequence) FILTER (status = 'failed' AND sequence > coalesce(last_pass, 0)),
                min(sequence) FILTER (sequence > coalesce(last_verdict, 0))
            ]) FROM own JOIN ends USING (number) GROUP BY number
            UNION
            SELECT number, max(sequence) FROM own WHERE ran_at > until - INTERVAL {DAYS} DAYS
            GROUP BY number, ran_at::DATE
        )
        SELECT number, '[' || string_agg({_POINT}, ',' ORDER BY sequence) || ']'
        FROM kept JOIN wanted USING (number)
        JOIN evals USING (sequence)
        LEFT JOIN (SELECT sequence, any_value(git_commit) AS git_commit FROM runs GROUP BY ALL)
            USING (sequence)
        WHERE binding = key AND coalesce(tier, '') = on_tier GROUP BY number
    """).fetchall()
    held, decode = dict(rows), msgspec.json.Decoder(list[Point]).decode
    return [timeline(*each, decode(held.get(number, "[]"))) for number, each in enumerate(evals)]


def timeline(run: BindingRun, result: EvalResult, points: Sequence[Point] = ()) -> Timeline:
    """The result has the last word: it is held to today's bar, and history may lack it."""
    origin = run.origin_of(result)
    counts = result.passed, result.errored, result.total
    now = Point(origin.ran_at.timestamp(), result.status, *counts, origin.sequence)
    if points and points[-1].sequence == origin.sequence:
        *points, held = points
        now = msgspec.structs.replace(held, status=result.status)
    return Timeline(binding=run.binding, tier=result.tier, bar=result.bar, points=[*points, now])
