"""One row, in our shape or another tool's, made into a case. Problems raise `ValueError`."""

import dataclasses
import re
from collections.abc import Callable
from typing import Any

import msgspec

from eval_assets.core.cases import GATE_KEYS, RECORDED_KEYS, Case, Turn
from eval_assets.core.errors import unknown
from eval_assets.core.grades import Tier
from eval_assets.core.usage import read_usage
from eval_assets.golden.datasets import CASE_KEYS, in_our_shape
from eval_assets.golden.expect import EXPECT_FIELDS, with_lists
from eval_assets.golden.lists import as_json_data, as_texts, names_in, phrases_in, printed_data

LIST_READERS: dict[str, Callable[[str], list[Any]]] = {
    **dict.fromkeys(("expected_steps", "forbidden_steps", "relevant_ids", "outranks"), names_in),
    **dict.fromkeys(("hard_negatives", "must_drop"), phrases_in),
}
LIST_KEYS = ("context", *LIST_READERS)
FLAG_KEYS = ("critical", "judged", "expected_pass")
TRUTH = {
    **dict.fromkeys(("true", "yes", "y", "1"), True),
    **dict.fromkeys(("false", "no", "n", "0"), False),
}


def to_case(row: Any, borrowed: set[str] | None = None) -> Case:
    """`borrowed` is told which of the case's keys had another tool's name."""
    if not isinstance(row, dict):
        raise ValueError('a case must be an object, such as {"input": "..."}.')
    if row.get("script") is not None:
        return _with_script(row, borrowed)
    if not CASE_KEYS.issuperset(row):
        theirs, row = row, in_our_shape(row)
        if borrowed is not None:
            borrowed.update(row.keys() - theirs.keys() - {"expect"})  # its checks must run
    try:
        row = as_json_data(_with_lists(row))
    except TypeError:
        raise ValueError("a key or a value here is not text. Quote it.") from None
    if row.get("input") is None:
        raise ValueError('"input" is missing. Add it.')
    if type(row.setdefault("id", "")) is int:
        row["id"] = str(row["id"])
    if row.get("usage") is not None:
        row["usage"] = _usage(row["usage"])
    if isinstance(row.get("recorded_usage"), dict):
        row["recorded_usage"] = {t: _usage(usage) for t, usage in row["recorded_usage"].items()}
    try:
        return msgspec.convert(row, Case)
    except msgspec.ValidationError:
        return _leniently(row)


def _with_script(row: dict[str, Any], borrowed: set[str] | None) -> Case:
    listed = printed_data(row["script"]) if isinstance(row["script"], str) else row["script"]
    if not (isinstance(listed, list) and listed):
        raise ValueError('"script" must be a list of turns, such as [{"user": "..."}].')
    turns = []
    for number, turn in enumerate(listed, 1):
        try:
            turns.append(_to_turn(turn))
        except ValueError as error:
            raise ValueError(f"turn {number}: {error}") from None
    first = turns[0].user
    case = to_case(row | {"script": None, "input": row.get("input") or first}, borrowed)
    if case.input != first:
        raise ValueError('a script takes the place of "input". Keep one.')
    for key in ("expected_output", *RECORDED_KEYS, *GATE_KEYS):
        if key != "must_drop" and getattr(case, key) not in (None, {}):
            fix = "Move it into a turn." if key in Turn.__struct_fields__ else "Remove it."
            raise ValueError(f'"{key}" is about one answer, and a script has several. {fix}')
    return msgspec.structs.replace(case, script=turns)


def _to_turn(turn: Any) -> Turn:
    """Its keys are read as a case's are."""
    turn = {"user": turn} if isinstance(turn, str) else turn
    if not isinstance(turn, dict):
        raise ValueError('a turn must be an object, such as {"user": "..."}.')
    given = {key: value for key, value in turn.items() if value is not None}
    for key in given:
        if key in EXPECT_FIELDS:
            raise ValueError(f'"{key}" belongs under "expect". Move it there.')
        if key in ("role", "content", "input", "assistant"):
            raise ValueError('a turn is what the "user" says. The target gives the replies.')
        if key not in Turn.__struct_fields__:
            raise ValueError(unknown("key", str(key), Turn.__struct_fields__))
    if (said := given.pop("user", "")) == "":
        raise ValueError('"user" is missing. Add what the user says.')
    if isinstance(said, bool):
        raise ValueError('"user" is read as true or false here. Put the word in quotes.')
    if isinstance(given.get("expect"), dict):  # Parquet gives every turn the keys that any has
        given["expect"] = {
            key: value
            for key, value in given["expect"].items()
            if value is not None or key not in EXPECT_FIELDS - {"equals"}
        }
    case = to_case({"input": said if isinstance(said, list | dict) else str(said), **given})
    return Turn(user=case.input, **{key: getattr(case, key) for key in given})


def _with_lists(row: dict[str, Any]) -> dict[str, Any]:
    """While numbers still have their spelling."""
    row = dict(row)
    for key in LIST_READERS.keys() & row.keys():
        if isinstance(row[key], str):
            try:
                row[key] = LIST_READERS[key](row[key])
            except ValueError as error:
                raise ValueError(f"{key}: {error}") from None
        if isinstance(row[key], list) and LIST_READERS[key] is phrases_in:
            row[key] = as_texts(row[key])
    if isinstance(row.get("expect"), dict):
        row["expect"] = with_lists(row["expect"])
    return row


def _leniently(row: dict[str, Any]) -> Case:
    """Take one item for a list of one, a number for an id, and a word in any letter case."""
    row = {key: value for key, value in row.items() if value is not None}
    row.setdefault("id", "")
    for key in LIST_KEYS:
        if isinstance(row.get(key), str | int):
            row[key] = [row[key]]
    for key in FLAG_KEYS:
        if isinstance(row.get(key), str):
            row[key] = TRUTH.get(row[key].lower(), row[key])
    for key in ("expected_band", "relation"):
        if isinstance(row.get(key), str):
            row[key] = re.sub(r"[ -]", "_", row[key].strip().lower())
    if type(row.get("variant_of")) is int:
        row["variant_of"] = str(row["variant_of"])
    if isinstance(row.get("outranks"), list):
        row["outranks"] = [str(id) if type(id) is int else id for id in row["outranks"]]
    try:
        return msgspec.convert(row, Case, strict=False)
    except msgspec.ValidationError as error:
        raise ValueError(_explain(str(error))) from None


_CHOICES = {
    "expected_band": ["low", "mid", "high"],
    "relation": ["equal", "no_lower", "no_higher"],
}


def _explain(error: str) -> str:
    problem, _, place = error.partition(" - at ")
    key = place.rpartition("$.")[2].rstrip("`")
    if word := re.match(r"Invalid enum value '(.*)'", problem):
        what = key if key in _CHOICES else "tier"
        return unknown(what, word[1], _CHOICES.get(key, list(Tier)))
    for name, plain in [(r" \| null", ""), ("str", "text"), ("array", "list"), ("`", "")]:
        problem = re.sub(name, plain, problem)
    return f"{key}: {problem[0].lower()}{problem[1:]}. Correct the value."


def _usage(block: Any) -> dict[str, Any]:
    return dataclasses.asdict(read_usage(block, strict=True))
