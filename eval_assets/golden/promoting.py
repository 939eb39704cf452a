"""From what happened in production, or in a failing case, to a case that waits for its label."""

import re
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Any

import msgspec

from eval_assets.core.cases import Case
from eval_assets.core.errors import BadInput
from eval_assets.golden.files import cases_in
from eval_assets.golden.loading import NEEDS_LABEL
from eval_assets.golden.logs import Prompt
from eval_assets.golden.personal_data import scrub_data, scrub_name
from eval_assets.project.files import read_bytes, replace_file

# Now and then a run of its digits would pass for a card or a telephone number.
_TRACE_ID = re.compile(r"[\da-f]{32}|[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}", re.IGNORECASE)


def _source_id(prompt: Prompt) -> str | None:
    """The id that the prompt had where it came from, unless that is personal data."""
    return prompt.id and (prompt.id if _TRACE_ID.fullmatch(prompt.id) else scrub_name(prompt.id))


def unlabelled_case(id: str | None, prompt: Prompt, **notes: Any) -> Case:
    """Scrubbed. What was answered is a hint for the labeller: neither a label nor a recording.

    With no `id`, it keeps the prompt's own.
    """
    source = _source_id(prompt)
    notes |= {
        "source_id": source,
        "last_seen": prompt.at and prompt.at.date().isoformat(),
        "feedback": "bad" if prompt.disliked else None,
        "production_output": scrub_data(prompt.output),
    }
    metadata = {NEEDS_LABEL: True} | {k: value for k, value in notes.items() if value is not None}
    input, context = scrub_data(prompt.input), scrub_data(prompt.context)
    return Case(id=id or source or "", input=input, context=context, metadata=metadata)


def chosen_traces(prompts: Iterable[Prompt | None], ids: Sequence[str], path: Path) -> list[Case]:
    """A case for each of these ids, or with none, for each trace that is not part of another."""
    found = [prompt for prompt in prompts if prompt]
    whole = [prompt for prompt in found if not prompt.part_of]
    chosen = [] if ids else whole or found
    for id in ids:
        named = [p for p in found if p.id == id] or [p for p in found if p.part_of == id]
        if not named:
            raise BadInput(f'no trace with a prompt has the id "{id}". Correct --id.', path)
        chosen.append(named[0])
    if not all(prompt.id for prompt in chosen):
        raise BadInput("a row has no id. For logs without ids, use `golden sample`.", path)
    return [unlabelled_case(None, prompt) for prompt in chosen]


def append_cases(path: Path, cases: Iterable[Case]) -> list[Case]:
    """Add those whose ids the JSONL file lacks, and return them. Its lines stay as they are."""
    known = {case.id for case in cases_in(path)}
    new = list({case.id: case for case in cases if case.id not in known}.values())
    if new:
        before = read_bytes(path) if path.exists() else b""
        gap = b"\n" if before and not before.endswith(b"\n") else b""
        replace_file(path, before + gap + msgspec.json.Encoder().encode_lines(new))
    return new
