"""Whether a row of a log, or a trace, says that its user disliked the answer."""

import re
from collections.abc import Callable, Iterator, Mapping
from typing import Any

from eval_assets.core.outputs import as_number
from eval_assets.golden.lists import printed_data

_HOLDERS = ("scores", "feedback_stats", "feedback", "user_feedback", "metadata")
_FROM_A_USER = re.compile(
    r"feedback|thumb|vot(?:e|ing)|helpful|satisf|csat|\blike|liked|rating|stars|user.?score", re.I
)
_NAMES_THE_BAD = re.compile("down|dislike|negative|unhelpful|not.?helpful", re.I)
_IN_STARS = re.compile("rating|stars|csat", re.I)
_BAD_WORD = re.compile(
    r"(?:thumbs?.?)?down(?:voted?)?|bad|negative|dislike[d]?|(?:un|not.?)helpful|wrong|incorrect"
    "|\U0001f44e.?",
    re.I,
)
_TRUTH = {"true": 1.0, "yes": 1.0, "false": 0.0, "no": 0.0}
_MOST_BAD_STARS = 2


def marks_in(fields: Mapping[str, Any]) -> Iterator[tuple[str, Any]]:
    """The name and the value of each mark that a user gave."""
    for key, value in fields.items():
        if isinstance(value, str) and key in _HOLDERS:
            value = printed_data(value)
        if key in _HOLDERS and isinstance(value, dict | list):
            marks = value if isinstance(value, list) else [value]
            yield from (mark for each in marks for mark in _named_marks(key, each))
        elif _FROM_A_USER.search(key):
            yield key, value


def _named_marks(holder: str, mark: Any) -> Iterator[tuple[str, Any]]:
    if not isinstance(mark, dict):
        return
    if holder != "metadata" and not mark.keys().isdisjoint(("value", "score")):
        mark = {str(mark.get("name") or mark.get("key") or holder): mark}
    yield from ((name, value) for name, value in mark.items() if _FROM_A_USER.search(name))


def is_disliked(fields: Mapping[str, Any], rated_in_stars: Callable[[], bool]) -> bool:
    """A rating of 1 is a thumb up or the worst of five. `rated_in_stars` tells which."""
    return any(_is_bad(name, value, rated_in_stars) for name, value in marks_in(fields))


def has_many_stars(fields: Mapping[str, Any]) -> bool:
    """Whether a rating here is over 1."""
    ratings = (value for name, value in marks_in(fields) if _IN_STARS.search(name))
    return any((as_number(each) or 0) > 1 for rating in ratings for each in _values(rating))


def _is_bad(name: str, mark: Any, rated_in_stars: Callable[[], bool]) -> bool:
    for value in _values(mark):
        word = str(value).strip().lower()
        if _BAD_WORD.fullmatch(word):
            return True
        if (number := _TRUTH.get(word, as_number(value))) is None:
            continue
        if _NAMES_THE_BAD.search(name):
            bad = number > 0
        elif _IN_STARS.search(name) and 1 <= number <= _MOST_BAD_STARS:
            bad = number > 1 or "stars" in name or rated_in_stars()
        else:  # a count of no likes says nothing
            bad = number <= 0.5 and not re.search("(?:count|likes|votes)$", name)
        if bad:
            return True
    return False


def _values(mark: Any) -> list[Any]:
    """LangSmith gives a mean or counts of words, and Langfuse a word beside a number."""
    if isinstance(mark, dict):
        given = (mark.get(key) for key in ("stringValue", "score", "avg", "value"))
        words = mark.get("values")
        first = next((value for value in given if value is not None), None)
        return [first, *(words if isinstance(words, dict) else ())]
    return mark if isinstance(mark, list) else [mark]
