"""JSON as eval tools write it: a document or one value a line, with bare `NaN` allowed."""

import re
from pathlib import Path
from typing import Any

import pydantic_core

from eval_assets.project.limits import MAX_NESTING
from eval_assets.records.errors import BadInput

# Half of a surrogate pair, which JavaScript leaves when it cuts a text inside an emoji.
# The group is what stays: a whole pair, or an escaped backslash.
_ESCAPE = re.compile(rb"(\\\\|\\ud[89ab]\w\w\\ud[c-f]\w\w)|\\ud[89a-f]\w\w", re.IGNORECASE)


def parse_json(data: bytes, path: Path, line: int | None = None) -> Any:
    try:
        return pydantic_core.from_json(data, allow_inf_nan=True, cache_strings="keys")
    except ValueError as error:
        mended = _ESCAPE.sub(lambda escape: escape[1] or rb"\ufffd", data)
        if mended != data:
            return parse_json(mended, path, line)
        if "recursion limit" in str(error):
            message = f"over the nesting limit of {MAX_NESTING} levels. Flatten it."
        elif "EOF while" in str(error):
            message = "the JSON is cut short. Wait until it is written, or export it again."
        else:
            message = f"not valid JSON ({error}). Export it again."
        raise BadInput(message, path, line) from None


def parse_json_lines(data: bytes, path: Path) -> list[Any] | None:
    """The values of a JSONL file, or `None` when the text is not one."""
    first, _, rest = data.partition(b"\n")
    if not (first.rstrip().endswith(b"}") and rest.lstrip().startswith(b"{") and first[:1] == b"{"):
        return None
    lines = enumerate(data.split(b"\n"), start=1)
    return [parse_json(line, path, number) for number, line in lines if line.strip()]
