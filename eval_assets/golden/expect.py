"""What a case's `expect` may hold. A mistake here would switch a check off, so it is refused."""

import difflib
import math
import re
from collections.abc import Callable, Iterable, Set
from itertools import chain
from pathlib import Path
from typing import Annotated, Any

import msgspec
from msgspec import Meta

from eval_assets.core.cases import RUBRICS, UNSUPPORTED, Case
from eval_assets.core.errors import BadInput, unknown
from eval_assets.core.outputs import as_data
from eval_assets.core.patterns import bounded
from eval_assets.core.scripts import each_turn
from eval_assets.golden.lists import as_texts, edges_in, names_in, phrases_in, sentences_in

PHRASE_FIELDS = ("must_contain_signals", "must_mention_any_of", "must_not_contain")
LIST_FIELDS: dict[str, Callable[[str], list[Any]]] = {  # and how each is read from one text
    **dict.fromkeys((*PHRASE_FIELDS, "allowed_entity_nodes"), phrases_in),
    "allowed_edges": edges_in,
    RUBRICS: sentences_in,
    UNSUPPORTED: names_in,
}
PATTERN_FIELDS = ("matches", "not_matches")
JSON_FIELDS = ("is_json", "contains_json")
USAGE_FIELDS = ("max_latency_ms", "max_cost_usd")
FIELD_PREFIX = "expected_"
_COUNT = "expected_recommendation_count"
NUMBER_FIELDS = ("min_confidence", "min_signal_hits", _COUNT, *USAGE_FIELDS)
_OPTION = re.compile(
    r"(?:\w+_)?tol(?:erance)?|abs|rel|delta|epsilon|approx|precision|(?:ignore_|match_)\w+"
    r"|case_?(?:in)?sensitive|trim|strip|strict|normali[sz]e|threshold"
)
_Percentage = Annotated[str, Meta(pattern=r"^\d+(\.\d+)? ?%$")]
_RANGE = "{min, max} or {value, tolerance}, in numbers, with an optional field"


class _FieldPattern(msgspec.Struct, forbid_unknown_fields=True):
    pattern: str
    field: str = "."
    as_json: bool = False  # search data with its keys and punctuation, and not only its values


class _Range(msgspec.Struct, forbid_unknown_fields=True):
    field: str = "."
    min: float | None = None
    max: float | None = None
    value: float | None = None
    tolerance: Annotated[float, Meta(ge=0)] | _Percentage | None = None


_TYPES: dict[str, tuple[Any, str]] = {
    **dict.fromkeys(LIST_FIELDS, (list[str], "a list of texts")),
    "min_signal_hits": (Annotated[int, Meta(ge=1)], "a whole number, 1 or more"),
    "min_confidence": (Annotated[float, Meta(ge=0, le=1)], "a number from 0 to 1"),
    **dict.fromkeys(
        PATTERN_FIELDS,
        (
            str | _FieldPattern | Annotated[list[str | _FieldPattern], Meta(min_length=1)],
            "a pattern, {field, pattern}, or a list of them",
        ),
    ),
    "within": (
        _Range | Annotated[list[_Range], Meta(min_length=1)],
        f"{_RANGE}, or a list of them",
    ),
    **dict.fromkeys(JSON_FIELDS, (bool | dict[str, Any], "true, or a JSON Schema")),
    **dict.fromkeys(USAGE_FIELDS, (Annotated[float, Meta(ge=0)], "a number")),
    "equals": (Any, ""),
    "pass": (bool, "true"),
    _COUNT: (Annotated[int, Meta(ge=0)], "a whole number"),
}
EXPECT_FIELDS = frozenset(_TYPES)


def check_expectations(cases: list[Case], lines: list[int], path: Path) -> None:
    """Check every case's `expect`, and make a lone phrase or a number into a list of texts."""
    expects = [turn.expect for turn in each_turn(cases) if turn.expect]
    if _plainly_sound(expects):
        return
    for case, line in zip(cases, lines, strict=True):
        for number, turn in enumerate(case.turns, 1):
            try:
                _check(turn.expect or {})
            except ValueError as error:
                where = f"turn {number}: " if case.script else ""
                raise BadInput(f"{where}{error}", path, line) from None


def _plainly_sound(expects: list[dict[str, Any]]) -> bool:
    """A field at a time over the whole set, which is several times faster than a case at a time."""
    for field in set(chain.from_iterable(expects)):
        holders = [expect for expect in expects if field in expect]
        try:
            _check_name(field)
            _check_values(field, holders)
        except ValueError:
            return False
    return True


def with_lists(expect: dict[str, Any]) -> dict[str, Any]:
    """The expectations, with a list of texts wherever one belongs."""
    lists = {}
    for field in expect.keys() & LIST_FIELDS.keys():
        items = expect[field]
        if isinstance(items, str):
            try:
                items = LIST_FIELDS[field](items)
            except ValueError as error:
                raise ValueError(f"{field}: {error}") from None
        lists[field] = as_texts(items if isinstance(items, list) else [items])
    return expect | lists


def _check(expect: dict[str, Any]) -> None:
    expect.update(with_lists(expect))
    for field in expect:
        _check_name(field)
        if field in NUMBER_FIELDS and isinstance(expect[field], str):
            expect[field] = as_data(expect[field])
    for field in expect:
        _check_values(field, [expect])


def _check_name(field: str) -> None:
    if field in EXPECT_FIELDS:
        return
    names_a_field = field.startswith(FIELD_PREFIX) and field != FIELD_PREFIX
    if field in Case.__struct_fields__ and not names_a_field:
        raise ValueError(f'"{field}" belongs beside "expect", not inside it. Move it out.')
    if not names_a_field or difflib.get_close_matches(field, [_COUNT], cutoff=0.93):
        suggestions = {*EXPECT_FIELDS, FIELD_PREFIX + field.partition("_")[2]} - {FIELD_PREFIX}
        choices = suggestions - {field} if field.startswith("exp") else EXPECT_FIELDS
        raise ValueError(unknown("expect field", field, choices))


def _check_values(field: str, holders: list[dict[str, Any]]) -> None:
    kind, wanted = _TYPES.get(field, (Any, ""))
    values = [expect[field] for expect in holders]
    try:
        msgspec.convert(values, list[kind])  # type: ignore[valid-type]
    except msgspec.ValidationError:
        raise ValueError(f"{field} must be {wanted}.") from None
    if field in LIST_FIELDS:
        _check_items(field, set(chain.from_iterable(values)))
    elif field in PATTERN_FIELDS:
        items = chain.from_iterable(map(one_or_many, values))
        for pattern in {item if isinstance(item, str) else item["pattern"] for item in items}:
            _check_pattern(field, pattern)
    elif field == "within":
        for item in chain.from_iterable(map(one_or_many, values)):
            limits_of(item)
    elif field in JSON_FIELDS and not all(values):
        raise ValueError(f"{field} must be {wanted}.")
    elif field == "equals" or field.startswith(FIELD_PREFIX):
        for value in values:
            if isinstance(value, dict):
                _refuse_options(field, value.keys())
    elif field == "pass" and not all(values):
        raise ValueError('pass can only be true. For a guardrail\'s label, use "expected_pass".')
    elif field == "min_signal_hits":
        for expect in holders:
            signals = expect.get("must_contain_signals")
            if not isinstance(signals, list) or expect[field] > len(signals):
                raise ValueError(f"{field} is more than must_contain_signals lists. Lower it.")


def one_or_many(wanted: Any) -> list[Any]:
    """The items of `matches`, `not_matches` or `within`, where one may stand alone."""
    return [] if wanted is None else wanted if isinstance(wanted, list) else [wanted]


def limits_of(wanted: dict[str, Any]) -> tuple[float, float]:
    """The least and the most that one item of `within` allows."""
    given = {key: value for key, value in wanted.items() if key != "field" and value is not None}
    if given.keys() == {"value", "tolerance"}:
        value, tolerance = given["value"], given["tolerance"]
        if isinstance(tolerance, str):
            tolerance = abs(value) * float(tolerance.rstrip("% ")) / 100
        return value - tolerance, value + tolerance
    if not given or given.keys() - {"min", "max"}:
        raise ValueError(f"within must be {_RANGE}.")
    low, high = given.get("min", -math.inf), given.get("max", math.inf)
    if low > high:
        raise ValueError("within: min is over max. Swap them.")
    return low, high


def _refuse_options(field: str, keys: Set[str]) -> None:
    """Otherwise `{value: 5, tolerance: 1}` would be taken for the object that is expected."""
    options = keys - {"field", "value"}
    if field != "equals" or len(keys - options) < 2:
        options = set(filter(_OPTION.fullmatch, options)) if options != keys else set()
    if options:
        raise ValueError(
            f'{field} has no option "{min(options)}". For a number near a value, use within. To '
            'expect an object with these keys, write equals: {field: ".", value: {...}}.'
        )


def _check_items(field: str, items: Iterable[str]) -> None:
    for item in items:
        if not item.strip():
            raise ValueError(f"{field} holds a blank item, which checks nothing. Remove it.")
        if field == "allowed_edges" and item.count("|") < 2:
            raise ValueError(f'{field}: write "{item}" as source|relation|target.')


def _check_pattern(field: str, pattern: str) -> None:
    if not pattern:
        raise ValueError(f"{field} is empty, so it matches anything. Give a pattern.")
    try:
        bounded(pattern)
    except ValueError as error:
        raise ValueError(f"{field} is not a regular expression ({error}). Correct it.") from None
