"""One row, in our shape or another tool's, made into a case. Problems raise `ValueError`."""

import dataclasses
import re
from collections.abc import Callable
from typing import Any

import msgspec

from eval_assets.core.cases import Case
from eval_assets.core.errors import unknown
from eval_assets.core.grades import Tier
from eval_assets.core.usage import read_usage
from eval_assets.golden.expect import EXPECT_FIELDS, with_lists
from eval_assets.golden.lists import as_json_data, as_texts, names_in, phrases_in

CASE_KEYS = frozenset(Case.__struct_fields__)
LIST_READERS: dict[str, Callable[[str], list[Any]]] = {
    **dict.fromkeys(("expected_steps", "relevant_ids", "outranks"), names_in),
    **dict.fromkeys(("hard_negatives", "must_drop"), phrases_in),
}
LIST_KEYS = ("context", *LIST_READERS)
FLAG_KEYS = ("critical", "judged", "expected_pass")
TRUTH = {
    **dict.fromkeys(("true", "yes", "y", "1"), True),
    **dict.fromkeys(("false", "no", "n", "0"), False),
}

# DeepEval's keys, then LangSmith's.
_RENAMED = {
    "actual_output": "output",
    "expected_outcome": "expected_output",
    "expected_tools": "expected_steps",
    "additional_metadata": "metadata",
    "inputs": "input",
    "outputs": "expected_output",
}
# Theirs, and what people add to a sheet.
_KEPT_AS_METADATA = frozenset(
    {"name", "comments", "source_file", "tools_called", "custom_column_key_values", "tags"}
    | {"scenario", "user_description", "multimodal", "images_mapping", "token_cost"}
    | {"completion_time", "description", "notes", "split", "source_run_id", "attachments"}
    | {"note", "comment", "remarks", "category", "topic", "author", "owner"}
)
_TOKEN_COUNTS = {"input_token_count": "input_tokens", "output_token_count": "output_tokens"}
_EXPORT_DETAILS = frozenset({"dataset_id", "created_at", "modified_at"})
FOREIGN_KEYS = frozenset(
    {*_RENAMED, *_KEPT_AS_METADATA, *_EXPORT_DETAILS, *_TOKEN_COUNTS, "turns", "retrieval_context"}
)


def to_case(row: Any, borrowed: set[str] | None = None) -> Case:
    """`borrowed` is told which of the case's keys had another tool's name."""
    if not isinstance(row, dict):
        raise ValueError('a case must be an object, such as {"input": "..."}.')
    if not CASE_KEYS.issuperset(row):
        theirs, row = row, _in_our_shape(row)
        if borrowed is not None:
            borrowed.update(row.keys() - theirs.keys())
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


def _in_our_shape(row: dict[str, Any]) -> dict[str, Any]:
    given = {key: value for key, value in row.items() if value is not None}
    for key in given:
        if key in EXPECT_FIELDS:
            raise ValueError(f'"{key}" belongs under "expect". Move it there.')
        if key not in CASE_KEYS and key not in FOREIGN_KEYS:
            raise ValueError(f'{unknown("key", key, CASE_KEYS)} Your own data goes in "metadata".')
    case = {key: value for key, value in given.items() if key in CASE_KEYS}
    extra = {key: value for key, value in given.items() if key in _KEPT_AS_METADATA}
    for theirs, ours in _RENAMED.items():
        if theirs in given and given[theirs] != []:
            if ours in case:
                raise ValueError(f'"{theirs}" and "{ours}" mean the same. Keep one.')
            case[ours] = given[theirs]
    if counts := {ours: given[theirs] for theirs, ours in _TOKEN_COUNTS.items() if theirs in given}:
        case.setdefault("usage", counts)
    if isinstance(given.get("outputs"), dict):
        _lift_expectations(case)
    if given.get("retrieval_context"):  # what DeepEval's faithfulness reads
        if "context" in case:
            extra["context"] = case["context"]
        case["context"] = given["retrieval_context"]
    if "input" not in case:
        _from_conversation(given, case)
    elif "turns" in given:
        extra["turns"] = given["turns"]
    if extra and isinstance(case.setdefault("metadata", {}), dict):
        case["metadata"] = extra | case["metadata"]
    return case


def _lift_expectations(case: dict[str, Any]) -> None:
    """LangSmith keeps what is expected among an example's `outputs`."""
    outputs = dict(case.pop("expected_output"))
    for key in ("expect", "expected_steps", "relevant_ids", "expected_band", "expected_pass"):
        if key in outputs and key not in case:
            case[key] = outputs.pop(key)
    phrases = {key: outputs.pop(key) for key in sorted(EXPECT_FIELDS & outputs.keys())}
    if phrases and isinstance(case.setdefault("expect", {}), dict):
        case["expect"] = phrases | case["expect"]
    if outputs:
        alone = outputs.keys() == {"expected_output"}
        case["expected_output"] = outputs["expected_output"] if alone else outputs


def _from_conversation(given: dict[str, Any], case: dict[str, Any]) -> None:
    """The turns are the input, but for a last one by the assistant: that is the recorded output."""
    turns = given.get("turns")
    if not turns:
        case["input"] = given.get("scenario")
        return
    try:
        turns = msgspec.json.decode(turns) if isinstance(turns, str) else turns
        messages = [{"role": turn["role"], "content": turn["content"]} for turn in turns]
    except (msgspec.DecodeError, TypeError, KeyError):
        raise ValueError('"turns" must be a list of objects with "role" and "content".') from None
    if len(messages) > 1 and messages[-1]["role"] == "assistant":
        case.setdefault("output", messages.pop()["content"])
        if turns[-1].get("retrieval_context"):
            case["context"] = turns[-1]["retrieval_context"]
    case["input"] = {"messages": messages}
