"""Measuring a judge against labelled answers: reading the labels, and the statistics."""

import json
import math
import re
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from eval_assets.core.errors import BadInput, CannotEvaluate
from eval_assets.core.grades import ROUNDING, meets
from eval_assets.core.judged import Answer, JudgeAgreement, Score, Ungraded
from eval_assets.project.files import read_text
from eval_assets.project.metrics import FAITHFULNESS
from eval_assets.telemetry.secrets import storable

FIGURES = ("auc", "balanced_accuracy", "kappa", "miss_rate", "false_alarm_rate")
_RESAMPLES = 1_000
_LABELS = {
    **dict.fromkeys(("true", "yes", "1", "pass", "passed"), True),
    **dict.fromkeys(("false", "no", "0", "fail", "failed"), False),
}
_SHAPE = "Each line is a JSON object with question, context, answer and label (or faithful)."


@dataclass(frozen=True)
class Labelled:
    """An answer, and whether it should pass: for faithfulness, whether it is faithful."""

    line: int
    answer: Answer
    faithful: bool
    group: str
    """Answers to one context err together, so they are resampled together."""
    rubric: str | None = None


@dataclass(frozen=True)
class Disagreement:
    """An answer on which the judge and the label differ."""

    line: int
    faithful: bool
    score: float | None
    answer: str
    reason: str


def load_labelled(path: Path, needs: Collection[str] = ("context",)) -> list[Labelled]:
    """`needs` is what the metric reads besides the answer. A row with a rubric needs nothing."""
    rows = [_labelled(fields, needs, path, line) for line, fields in _objects(path)]
    if not rows:
        raise BadInput(f"there are no answers in this file. {_SHAPE}", path)
    if len({row.faithful for row in rows}) == 1:
        raise BadInput(
            f"every answer is labelled {json.dumps(rows[0].faithful)}. "
            "Measuring a judge takes both faithful and unfaithful answers, or good and bad ones.",
            path,
        )
    return rows


def measure_agreement(
    rows: Sequence[Labelled],
    grades: Sequence[Score | Ungraded],
    *,
    threshold: float,
    judge: str,
    dataset: str,
    metric: str = FAITHFULNESS,
) -> JudgeAgreement:
    """The figures, with 95% intervals from a seeded bootstrap over groups.

    An ungraded answer counts as not passed, as it does in a run. It has no score to rank, so the
    AUC leaves it out.
    """
    ungraded = [grade for grade in grades if isinstance(grade, Ungraded)]
    scores = np.array([_value(grade) for grade in grades])
    faithful = np.array([row.faithful for row in rows])
    if not _has_both_labels(scores, faithful):
        raise CannotEvaluate(
            f"the judge could not grade {len(ungraded)} of {len(rows)} answers, which leaves "
            f"nothing to compare: {ungraded[0].reason}"
        )
    intervals = _intervals(scores, faithful, [row.group for row in rows], threshold)
    figures = dict(zip(FIGURES, _figures(scores, faithful, threshold), strict=True))
    return JudgeAgreement(
        judge=judge,
        dataset=dataset,
        n=len(rows),
        ungraded=len(ungraded),
        intervals=intervals,
        metric=metric,
        **figures,
    )


def worst_disagreements(
    rows: Sequence[Labelled], grades: Sequence[Score | Ungraded], *, threshold: float, each: int = 5
) -> list[Disagreement]:
    """The misses that scored highest, then the false alarms that scored lowest."""
    wrong = [
        Disagreement(
            row.line,
            row.faithful,
            grade.value if isinstance(grade, Score) else None,
            row.answer.output,
            grade.reason,
        )
        for row, grade in zip(rows, grades, strict=True)
        if meets(_value(grade), threshold) != row.faithful
    ]
    wrong.sort(key=lambda case: 0 if case.score is None else -abs(case.score - threshold))
    misses = [case for case in wrong if not case.faithful]
    return misses[:each] + [case for case in wrong if case.faithful][:each]


def _intervals(
    scores: NDArray[np.float64], faithful: NDArray[np.bool_], groups: list[str], threshold: float
) -> dict[str, tuple[float, float]]:
    """A plain bootstrap finds no error in a small sample that has none. So the pool gets one more
    group, judged wrongly for one bound and rightly for the other, as in Clopper and Pearson's."""
    places: dict[str, int] = {}
    owners = [places.setdefault(group, len(places)) for group in groups]
    count = len(places) + 1
    members = np.array([*owners, count - 1, count - 1])
    labels = np.append(faithful, [True, False])
    pools = [np.append(scores, extra) for extra in ([0.0, 1.0], [1.0, 0.0])]

    random = np.random.default_rng(0)
    samples = []
    for _ in range(_RESAMPLES):
        draws = np.bincount(random.integers(count, size=count), minlength=count)
        picked = np.repeat(np.arange(len(members)), draws[members])
        if _has_both_labels(pools[0][picked], labels[picked]):
            samples.append([_figures(pool[picked], labels[picked], threshold) for pool in pools])
    lows = np.percentile(samples, 2.5, axis=0).min(axis=0).tolist()
    highs = np.percentile(samples, 97.5, axis=0).max(axis=0).tolist()
    return dict(zip(FIGURES, zip(lows, highs, strict=True), strict=True))


def _value(grade: Score | Ungraded) -> float:
    return grade.value if isinstance(grade, Score) else math.nan


def _has_both_labels(scores: NDArray[np.float64], faithful: NDArray[np.bool_]) -> bool:
    graded = faithful[~np.isnan(scores)]
    return bool(graded.any() and not graded.all())


def _figures(
    scores: NDArray[np.float64], faithful: NDArray[np.bool_], threshold: float
) -> list[float]:
    """In the order of `FIGURES`. Both labels must be present. Tied scores count half in the AUC."""
    graded = ~np.isnan(scores)
    good, bad = scores[graded & faithful], np.sort(scores[graded & ~faithful])
    beaten = np.searchsorted(bad, good, "left") + np.searchsorted(bad, good, "right")
    passed = scores >= threshold - ROUNDING
    misses, false_alarms = passed[~faithful].mean(), (~passed[faithful]).mean()
    chance = passed.mean() * faithful.mean() + (~passed).mean() * (~faithful).mean()
    kappa = ((passed == faithful).mean() - chance) / (1 - chance)
    auc = beaten.mean() / (2 * len(bad))
    return [float(x) for x in (auc, 1 - (misses + false_alarms) / 2, kappa, misses, false_alarms)]


def _objects(path: Path) -> Iterator[tuple[int, dict[str, Any]]]:
    # Not `splitlines`: JSON strings may hold other line separators.
    for line, text in enumerate(re.split(r"\r\n?|\n", read_text(path)), start=1):
        if not text.strip():
            continue
        try:
            fields = json.loads(text)
        except (ValueError, RecursionError):
            fields = None
        if not isinstance(fields, dict):
            hint = (
                " Write one a line, with no array around them." if text.lstrip()[0] == "[" else ""
            )
            raise BadInput(f"this line is not a JSON object. {_SHAPE}{hint}", path, line)
        yield line, {key.strip().lower(): value for key, value in fields.items()}


def _labelled(fields: dict[str, Any], needs: Collection[str], path: Path, line: int) -> Labelled:
    label, rubric = "label" if "faithful" not in fields else "faithful", _text(fields.get("rubric"))
    for key in (*sorted(set() if rubric else {*needs} - {"output"}), "answer", label):
        if fields.get(key) is None:
            raise BadInput(f'"{key}" is missing. {_SHAPE}', path, line)
    faithful = _LABELS.get(str(fields[label]).strip().lower())
    if faithful is None:
        raise BadInput(f'"{label}" must be true or false.', path, line)
    chunks = fields.get("context")
    context = tuple(map(_text, chunks if isinstance(chunks, list) else [chunks] if chunks else []))
    question, output, expected = (
        _text(fields.get(key)) for key in ("question", "answer", "expected_output")
    )
    answer = Answer(*storable((question, context, output, expected or None)))
    group = (
        _text(fields.get("group")) or (_text(context) if context else question) or f"line {line}"
    )
    return Labelled(line, answer, faithful, group, rubric or None)


def _text(value: object) -> str:
    if value is None:
        return ""
    return value if isinstance(value, str) else json.dumps(value, ensure_ascii=False)
