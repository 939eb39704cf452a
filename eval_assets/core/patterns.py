"""Users' regular expressions, searched in bounded time."""

import re
from collections.abc import Callable
from functools import lru_cache

from eval_assets.core.errors import CannotEvaluate

_MOST_SECONDS = 0.25
_MORE_SECONDS_A_CHARACTER = 1e-6


class BoundedPattern:
    """One that backtracks too long goes to an engine that never backtracks."""

    def __init__(self, pattern: str) -> None:
        """Raises `ValueError` for what is no regular expression."""
        import regex

        try:
            self._compiled = regex.compile(pattern)
        except (regex.error, OverflowError, RecursionError) as error:
            raise ValueError(str(error)) from None
        self._linear: Callable[[str], bool] | None = None
        self._too_slow: set[int] = set()  # hashes of texts, since a run grades each several times

    def is_in(self, text: str) -> bool:
        """Whether it matches anywhere. Raises `CannotEvaluate` where neither engine can tell."""
        if self._linear is None and hash(text) not in self._too_slow:
            try:
                limit = _MOST_SECONDS + _MORE_SECONDS_A_CHARACTER * len(text)
                return self._compiled.search(text, timeout=limit) is not None
            except TimeoutError:
                self._too_slow.add(hash(text))
                self._linear = _linear_search(self._compiled.pattern)
        if self._linear is None:
            raise CannotEvaluate(
                f"/{self._compiled.pattern}/ takes too long on this output. Write it without a "
                "repeat inside a repeat, or without looking ahead or back."
            )
        return self._linear(text)


@lru_cache(maxsize=1 << 12)
def matches_anything(pattern: str) -> bool:
    """As `.*` and `refund|` do: it matches an empty text, and asks nothing of what is around it."""
    has_both_ends = re.search(r"\^|\\A", pattern) and re.search(r"\$|\\[Zz]", pattern)
    looks_around = re.search(r"\(\?<?[=!]|\\[bB]", pattern)
    return not (has_both_ends or looks_around) and bounded(pattern).is_in("")


bounded = lru_cache(maxsize=1 << 12)(BoundedPattern)


def _linear_search(pattern: str) -> Callable[[str], bool] | None:
    """Rust's engine, which pydantic carries. It has no look-arounds or back-references."""
    import regex
    from pydantic_core import SchemaError, SchemaValidator, core_schema

    # Outside a character class, Python's `$` allows a last line break.
    ends = {"$": r"(?:\n?$)", r"\Z": r"\z"}
    pieces = r"\\.|\[\^?\]?(?:\\.|[^\]\\])*\]|\$"
    spelt = regex.sub(pieces, lambda piece: ends.get(piece[0], piece[0]), pattern)
    try:
        schema = core_schema.str_schema(pattern=spelt, regex_engine="rust-regex")
        return SchemaValidator(schema).isinstance_python
    except SchemaError:
        return None
