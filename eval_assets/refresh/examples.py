"""A case as a LangSmith example, and back. The way there and back loses nothing."""

import hashlib
from typing import TYPE_CHECKING, Any, TypedDict

import msgspec

from eval_assets.project.golden.shapes import to_case
from eval_assets.records.cases import Case

if TYPE_CHECKING:
    from langsmith.schemas import Example

OUR_KEY = "eval_assets"  # in an example's metadata: the rest of the case
_PUSHED = "pushed_version"
_SPLIT = "dataset_split"  # LangSmith adds it to every example's metadata
_LABELS = ("expect", "expected_steps", "relevant_ids", "expected_band", "expected_pass")


class ExampleFields(TypedDict):
    inputs: dict[str, Any]
    outputs: dict[str, Any]
    metadata: dict[str, Any]


def to_example(case: Case) -> ExampleFields:
    """What the target is given goes in `inputs`, and what a labeller edits in `outputs`."""
    rest = msgspec.json.decode(msgspec.json.encode(case))
    inputs = {key: rest.pop(key) for key in ("input", "context") if key in rest}
    if isinstance(case.input, dict) and case.context is None and not _is_wrapped(case.input):
        inputs = case.input
    outputs = {key: rest.pop(key) for key in _LABELS if key in rest}
    if (expected := rest.pop("expected_output", None)) is not None:
        outputs |= expected if _reads_back(expected) else {"expected_output": expected}
    metadata = rest.pop("metadata", {}) | {OUR_KEY: rest | {_PUSHED: version_of(case)}}
    return {"inputs": inputs, "outputs": outputs, "metadata": metadata}


def from_example(example: "Example") -> Case:
    """Raises `ValueError`. An example that was made in LangSmith keeps its own id."""
    inputs = example.inputs or {}
    metadata = {key: value for key, value in (example.metadata or {}).items() if key != _SPLIT}
    ours = {key: value for key, value in metadata.pop(OUR_KEY, {}).items() if key != _PUSHED}
    return to_case(
        {"id": str(example.id), **ours}
        | (inputs if _is_wrapped(inputs) else {"input": inputs})
        | {"outputs": example.outputs or None, "metadata": metadata or None}
    )


def case_id(example: "Example") -> str:
    return str(_ours(example).get("id", example.id))


def pushed_version(example: "Example") -> str | None:
    return _ours(example).get(_PUSHED)


def version_of(case: Case) -> str:
    bare = msgspec.structs.replace(
        case,
        metadata={key: value for key, value in (case.metadata or {}).items() if key != _SPLIT},
    )
    return hashlib.sha256(msgspec.json.encode(bare, order="sorted")).hexdigest()[:16]


def _ours(example: "Example") -> dict[str, Any]:
    return (example.metadata or {}).get(OUR_KEY) or {}


def _is_wrapped(inputs: dict[str, Any]) -> bool:
    context = inputs.get("context", [])
    is_passages = isinstance(context, list) and all(isinstance(item, str) for item in context)
    return inputs.get("input") is not None and inputs.keys() <= {"input", "context"} and is_passages


def _reads_back(expected: Any) -> bool:
    """Whether an expected object can be the outputs themselves, as LangSmith users have it."""
    try:
        read = to_case({"input": "-", "outputs": expected}).expected_output
    except ValueError:
        return False
    return isinstance(expected, dict) and read == expected
