"""Keeping a golden set and a LangSmith dataset in step. The way there and back loses nothing."""

import hashlib
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, TypedDict

import msgspec

from eval_assets.core.cases import Case
from eval_assets.core.errors import BadInput, CannotEvaluate
from eval_assets.golden.datasets import LABELS
from eval_assets.golden.personal_data import scrub_case
from eval_assets.golden.shapes import to_case
from eval_assets.telemetry.secrets import redact

if TYPE_CHECKING:
    from langsmith.schemas import Example

OUR_KEY = "eval_assets"  # in an example's metadata: the rest of the case
_PUSHED = "pushed_version"
_SPLIT = "dataset_split"  # LangSmith adds it to every example's metadata


class ExampleFields(TypedDict):
    """The parts of a LangSmith example that we write."""

    inputs: dict[str, Any]
    outputs: dict[str, Any]
    metadata: dict[str, Any]


def to_example(case: Case) -> ExampleFields:
    """What the target is given goes in `inputs`, and what a labeller edits in `outputs`."""
    rest = msgspec.json.decode(msgspec.json.encode(case))
    inputs = {key: rest.pop(key) for key in ("input", "context") if key in rest}
    if isinstance(case.input, dict) and case.context is None and not _is_wrapped(case.input):
        inputs = case.input
    outputs = {key: rest.pop(key) for key in LABELS if key in rest}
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
    """The id of the case that an example came from, else the example's own."""
    return str(_ours(example).get("id", example.id))


def pushed_version(example: "Example") -> str | None:
    """The version of the case when we last pushed it, if we did."""
    return _ours(example).get(_PUSHED)


def version_of(case: Case) -> str:
    """A hash of a case, whichever split it is in."""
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


if TYPE_CHECKING:
    from langsmith import Client
    from langsmith.schemas import Example

_PAGE = 100


@dataclass(frozen=True, kw_only=True)
class Pushed:
    """What a push did, counted in examples."""

    created: int
    updated: int
    unchanged: int
    deleted: int
    only_in_langsmith: int
    scrubbed: int


def push(
    cases: Sequence[Case], dataset: str, *, prune: bool = False, force: bool = False
) -> Pushed:
    """Create or update one example for each case, scrubbed. Pushing twice changes nothing."""
    scrubbed = [scrub_case(case) for case in cases]
    with _langsmith() as client:
        if client.has_dataset(dataset_name=dataset):
            dataset_id = client.read_dataset(dataset_name=dataset).id
        else:
            dataset_id = client.create_dataset(dataset).id
        remote = _by_case_id(list(client.list_examples(dataset_id=dataset_id)))
        new = [case for case in scrubbed if case.id not in remote]
        changed = [
            case
            for case in scrubbed
            if case.id in remote and _version(remote[case.id], case.id) != version_of(case)
        ]
        if not force:
            _refuse_to_overwrite([case.id for case in changed if _edited(remote[case.id], case.id)])
        extra = [remote[id].id for id in sorted(remote.keys() - {case.id for case in scrubbed})]

        if new:
            client.create_examples(dataset_id=dataset_id, examples=[*map(_creation, new)])
        updates = [{"id": remote[case.id].id, **to_example(case)} for case in changed]
        for page in _pages(updates):
            client.update_examples(dataset_id=dataset_id, updates=page)
        for page in _pages(extra if prune else []):
            client.delete_examples(page)
    return Pushed(
        created=len(new),
        updated=len(changed),
        unchanged=len(cases) - len(new) - len(changed),
        deleted=len(extra) if prune else 0,
        only_in_langsmith=0 if prune else len(extra),
        scrubbed=sum(before != after for before, after in zip(cases, scrubbed, strict=True)),
    )


def pull(dataset: str, local: Sequence[Case] = ()) -> list[Case]:
    """The dataset's cases, scrubbed: those of `local` in its order, then the rest by id.

    A local case whose example is as it would be pushed stays whole, with what scrubbing took out.
    """
    with _langsmith() as client:
        if not client.has_dataset(dataset_name=dataset):
            raise BadInput(f'LangSmith has no dataset "{dataset}". Check the name and workspace.')
        remote = _by_case_id(list(client.list_examples(dataset_name=dataset)))
    if not remote:
        raise BadInput(f'the dataset "{dataset}" has no examples. Push or add some first.')
    pulled = {}
    for id in sorted(remote):
        try:
            pulled[id] = _case(remote[id], id)
        except ValueError as error:
            raise BadInput(f'example {remote[id].id} of "{dataset}": {error}') from None
    cases = []
    for case in local:
        as_pushed = scrub_case(case)
        if theirs := pulled.pop(as_pushed.id, None):
            same = version_of(theirs) == version_of(as_pushed)
            cases.append(case if same else theirs)
    return [*cases, *pulled.values()]


@contextmanager
def _langsmith() -> Iterator["Client"]:
    """The SDK's own settings apply: `LANGSMITH_API_KEY`, `LANGSMITH_ENDPOINT`, or its profile."""
    try:
        from langsmith import Client, utils
    except ImportError:
        raise CannotEvaluate("this needs LangSmith: pip install 'eval-assets[langsmith]'") from None
    try:
        with closing(Client(auto_batch_tracing=False)) as client:
            yield client
    except utils.LangSmithAuthError:
        raise CannotEvaluate("LangSmith refused the key. Check LANGSMITH_API_KEY.") from None
    except utils.LangSmithConnectionError:
        raise CannotEvaluate("LangSmith could not be reached. Check LANGSMITH_ENDPOINT.") from None
    except (utils.LangSmithError, OSError) as error:
        # Later lines hold the request, and part of the key.
        first_line = redact(str(error)).partition("\n")[0][:300]
        raise CannotEvaluate(f"LangSmith failed: {first_line}") from None


def _by_case_id(listed: list["Example"]) -> dict[str, "Example"]:
    """A copy made in LangSmith carries its original's case id, so it goes by its own id instead."""
    by_id: dict[str, Example] = {}
    for example in sorted(listed, key=lambda example: (example.created_at, example.id)):
        id = case_id(example)
        by_id[str(example.id) if id in by_id else id] = example
    return by_id


def _case(example: "Example", id: str) -> Case:
    return scrub_case(msgspec.structs.replace(from_example(example), id=id))


def _version(example: "Example", id: str) -> str:
    try:
        return version_of(_case(example, id))
    except ValueError:
        return "invalid"


def _edited(example: "Example", id: str) -> bool:
    return _version(example, id) != pushed_version(example)


def _refuse_to_overwrite(edited: list[str]) -> None:
    if edited:
        raise BadInput(
            f"edited in LangSmith since the last push, and different here: {', '.join(edited[:5])}"
            f"{' and more' if edited[5:] else ''}. Nothing was pushed. "
            "Run `golden pull` to take those edits, or add --force to overwrite them."
        )


def _creation(case: Case) -> dict[str, Any]:
    fields: dict[str, Any] = {**to_example(case)}
    fields["reference_outputs"] = fields.pop("outputs")
    return fields


def _pages(items: list[Any]) -> Iterator[list[Any]]:
    return (items[start : start + _PAGE] for start in range(0, len(items), _PAGE))
