"""A row of another tool's dataset, in our shape. Problems raise `ValueError`.

The tools are DeepEval, LangSmith, Ragas, pydantic-evals, Inspect, OpenAI evals and Hugging Face.
"""

import difflib
import re
from collections.abc import Collection
from typing import Any

from eval_assets.core.cases import RUBRICS, UNSUPPORTED, Case
from eval_assets.core.errors import unknown
from eval_assets.core.messages import read_messages
from eval_assets.golden.assertions import Assertions
from eval_assets.golden.expect import EXPECT_FIELDS
from eval_assets.golden.lists import printed_data

CASE_KEYS = frozenset(Case.__struct_fields__)
_RENAMED = {
    "actual_output": "output",
    "expected_outcome": "expected_output",
    "expected_tools": "expected_steps",
    "additional_metadata": "metadata",
    "inputs": "input",
    "outputs": "expected_output",
    "reference_tool_calls": "expected_steps",
    "reference_context_ids": "relevant_ids",
}
_QUESTIONS = ("question", "user_input", "query", "prompt", "instruction", "problem")
# Of each, the first that a row has is taken. The rest go to `metadata`.
REFERENCES = ("reference", "ground_truth", "ground_truths", "ideal", "target", "expected")
_ANSWERS = ("answer", "answers", "response", "completion", "solution", "label")
CONTEXTS = ("retrieval_context", "retrieved_contexts", "contexts", "reference_contexts", "passage")
TOKEN_COUNTS = {"input_token_count": "input_tokens", "output_token_count": "output_tokens"}
_CHECKS = ("evaluators", "expectations", "rubric", RUBRICS)
# The tools' own, and what people add to a sheet.
_KEPT_AS_METADATA = frozenset(
    {"name", "comments", "source_file", "tools_called", "custom_column_key_values", "tags"}
    | {"scenario", "user_description", "multimodal", "images_mapping", "token_cost"}
    | {"completion_time", "description", "notes", "split", "source_run_id", "attachments"}
    | {"note", "comment", "remarks", "category", "topic", "author", "owner"}
)
_EXPORT_DETAILS = frozenset({"dataset_id", "created_at", "modified_at"})
_DATASET_KEYS = frozenset({*_QUESTIONS, *REFERENCES, *_ANSWERS, "text", "messages", "choices"})
FOREIGN_KEYS = frozenset(
    {*_RENAMED, *_KEPT_AS_METADATA, *_EXPORT_DETAILS, *TOKEN_COUNTS, *CONTEXTS, *_CHECKS}
    | {*_DATASET_KEYS, "turns"}
)
# What LangSmith keeps among an example's `outputs`, for a labeller to edit.
LABELS = (
    *("expect", "expected_steps", "forbidden_steps", "max_steps"),
    *("relevant_ids", "expected_band", "expected_pass"),
)
_LIKE_A_CHECK = re.compile("expect|must|assert|check|forbid|should|rubric|criteri|contain|match")


def only_describes(key: str, keys: Collection[str]) -> bool:
    """A published dataset has columns of its own. One that may hold a check is never let by."""
    if _DATASET_KEYS.isdisjoint(keys) or _LIKE_A_CHECK.search(key.lower()):
        return False
    return not difflib.get_close_matches(key.lower(), CASE_KEYS | EXPECT_FIELDS, cutoff=0.8)


def in_our_shape(row: dict[str, Any]) -> dict[str, Any]:
    """What has no place among a case's keys goes to its `metadata`."""
    rest = {key: value for key, value in row.items() if value is not None}
    for key in rest.keys() - CASE_KEYS - FOREIGN_KEYS:
        if key in EXPECT_FIELDS:
            raise ValueError(f'"{key}" belongs under "expect". Move it there.')
        if not only_describes(key, row):
            raise ValueError(f'{unknown("key", key, CASE_KEYS)} Your own data goes in "metadata".')
    case = {key: rest.pop(key) for key in CASE_KEYS & rest.keys()}
    for theirs, ours in _RENAMED.items():
        if (value := rest.pop(theirs, [])) != []:
            if ours in case:
                raise ValueError(f'"{theirs}" and "{ours}" mean the same. Keep one.')
            case[ours] = value
    if counts := {
        ours: rest.pop(theirs) for theirs, ours in TOKEN_COUNTS.items() if theirs in rest
    }:
        case.setdefault("usage", counts)
    if isinstance(row.get("outputs"), dict):
        _lift_expectations(case)
    _take_context(rest, case)
    _take_answers(row.keys(), rest, case)
    _take_input(row.keys(), rest, case)
    _take_checks(rest, case)
    if extra := {key: value for key, value in rest.items() if key not in _EXPORT_DETAILS}:
        own = case.get("metadata", {})
        case["metadata"] = extra | (own if isinstance(own, dict) else {"value": own})
    return case


def _lift_expectations(case: dict[str, Any]) -> None:
    """LangSmith keeps what is expected among an example's `outputs`."""
    outputs = dict(case.pop("expected_output"))
    for key in LABELS:
        if key in outputs and key not in case:
            case[key] = outputs.pop(key)
    phrases = {key: outputs.pop(key) for key in sorted(EXPECT_FIELDS & outputs.keys())}
    if phrases and isinstance(case.setdefault("expect", {}), dict):
        case["expect"] = phrases | case["expect"]
    if outputs:
        alone = outputs.keys() == {"expected_output"}
        case["expected_output"] = outputs["expected_output"] if alone else outputs


def _take_context(rest: dict[str, Any], case: dict[str, Any]) -> None:
    """What was retrieved is what faithfulness reads."""
    for key in [key for key in CONTEXTS if key in rest and not rest[key]]:
        del rest[key]
    if key := next((key for key in CONTEXTS if key in rest), ""):
        if "context" in case:
            rest["context"] = case["context"]
        case["context"] = rest.pop(key)
    elif isinstance(case.get("context"), dict):  # as HotpotQA and PubMedQA have it
        case["context"] = _passages(case["context"])
    elif case.get("context") == "":
        del case["context"]


def _passages(context: dict[str, Any]) -> Any:
    listed = context.get("contexts") or context.get("sentences") or context
    if not isinstance(listed, list):
        return context
    return ["".join(passage) if isinstance(passage, list) else passage for passage in listed]


def _take_answers(keys: Collection[str], rest: dict[str, Any], case: dict[str, Any]) -> None:
    """Taken for a recorded output, a dataset's own answer would be graded, and would pass."""
    if "instruction" in keys and "output" in case and "expected_output" not in case:
        case["expected_output"] = case.pop("output")  # Alpaca's
    is_ragas = not {"user_input", "contexts", "retrieved_contexts"}.isdisjoint(keys)
    if "output" not in case and (is_ragas or not {*REFERENCES[:3]}.isdisjoint(keys)):
        said = "response" if "response" in rest or "user_input" in keys else "answer"
        if said in rest and (said == "response" or "contexts" in keys or "ground_truth" in keys):
            case["output"] = rest.pop(said)
    key = next((key for key in (*REFERENCES, *_ANSWERS) if key in rest), None)
    if key and "expected_output" not in case:
        answer = rest.pop(key)
        if key == "answers" and isinstance(answer, dict):  # SQuAD's
            answer = answer.get("text", answer)
        elif type(answer) is int and isinstance(choices := rest.get("choices"), list):
            answer = choices[answer] if 0 <= answer < len(choices) else answer  # MMLU's
        case["expected_output"] = answer


def _take_input(keys: Collection[str], rest: dict[str, Any], case: dict[str, Any]) -> None:
    parts = {key: rest.pop(key) for key in _QUESTIONS if key in rest}
    if "input" in case and not (parts and case["input"] == ""):
        parts["input"] = case["input"]
    if not parts:
        if rest.get("turns") or "messages" in rest:
            key = "turns" if rest.get("turns") else "messages"
            _take_chat(key, rest.pop(key), case)
        else:
            rest.pop("turns", None)
            case["input"] = rest.get("scenario") or rest.pop("text", None)
        return
    parts |= {key: rest.pop(key) for key in ("text", "choices") if key in rest}
    [(key, value), *others] = parts.items()
    case["input"] = parts if others else value
    is_theirs = key != "input" or not _DATASET_KEYS.isdisjoint(keys)
    if not others and is_theirs and isinstance(value, list) and read_messages(value):
        _take_chat(key, value, case)


def _take_chat(key: str, turns: Any, case: dict[str, Any]) -> None:
    """The turns are the input, but for a last one by the assistant."""
    turns = printed_data(turns) if isinstance(turns, str) else turns
    if not (read := read_messages(turns)):
        raise ValueError(f'"{key}" must be a list of objects with "role" and "content".')
    if key in ("turns", "user_input"):  # these tools add keys of their own to a message
        messages = [
            {"role": message.role, "content": turn.get("content")}
            for message, turn in zip(read, turns, strict=True)
        ]
        if len(read) > 1 and read[-1].role == "assistant":
            case.setdefault("output", messages.pop()["content"])
            if turns[-1].get("retrieval_context"):
                case["context"] = turns[-1]["retrieval_context"]
    else:
        messages = list(turns)
        if key == "messages" and len(read) > 1 and read[-1].role == "assistant":
            case.setdefault("expected_output", messages.pop().get("content"))  # a training pair
    case["input"] = {"messages": messages}


def _take_checks(rest: dict[str, Any], case: dict[str, Any]) -> None:
    assertions = Assertions()
    if (evaluators := rest.pop("evaluators", None)) is not None:
        for evaluator in evaluators if isinstance(evaluators, list) else [evaluators]:
            assertions.add_pydantic(evaluator, case.get("expected_output"))
        if "name" in rest:
            case.setdefault("id", str(rest.pop("name")))
    if expectations := rest.pop("expectations", None):
        assertions.add_deepeval(expectations)
    for rubrics in filter(None, [rest.pop("rubric", None), rest.pop(RUBRICS, None)]):
        if isinstance(rubrics, dict) and any(re.match(r"score\d", key) for key in rubrics):
            assertions.add(UNSUPPORTED, "rubrics that describe scores")
        else:
            rubrics = list(rubrics.values()) if isinstance(rubrics, dict) else rubrics
            assertions.add(RUBRICS, *(rubrics if isinstance(rubrics, list) else [rubrics]))
    own = case.get("expect", {})
    if assertions.expect and isinstance(own, dict):
        if twice := own.keys() & assertions.expect.keys():
            raise ValueError(f'"{min(twice)}" is given both in "expect" and beside it. Keep one.')
        case["expect"] = own | assertions.expect
