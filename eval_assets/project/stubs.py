"""`stubs`, in a binding or a case: what stands in for a callable while the target runs."""

from collections.abc import Mapping
from typing import Any

from eval_assets.records.errors import BadInput, unknown

NULL_DATABASE = "null_database"
_KEYS = ("replies", "reply", "factory")
_FORMS = f"Write `{NULL_DATABASE}`, `{{replies: [first, second]}}` or `{{reply: always this}}`."


def parse_stubs(stubs: Mapping[str, Any]) -> dict[str, dict[str, Any]]:
    """Each stub spelt out in full, by dotted name. Raises `BadInput` for one that is wrong."""
    return {_dotted(name): _spelt_out(name, stub) for name, stub in stubs.items()}


def _dotted(name: str) -> str:
    parts = str(name).strip().replace(":", ".").split(".")
    if len(parts) < 2 or not all(part.isidentifier() for part in parts):
        raise BadInput(f'the stub "{name}" needs a dotted name, such as app.llm.complete.')
    return ".".join(parts)


def _spelt_out(name: str, stub: object) -> dict[str, Any]:
    if stub == NULL_DATABASE:
        return {NULL_DATABASE: True}
    if isinstance(stub, list):
        return {"replies": stub}
    if not isinstance(stub, dict):
        raise BadInput(f'the stub "{name}" is not understood. {_FORMS}')
    for key in stub:
        if key not in _KEYS:
            raise BadInput(f'the stub "{name}" has an {unknown("key", key, _KEYS)} {_FORMS}')
    if ("reply" in stub) == ("replies" in stub) or not isinstance(stub.get("replies", []), list):
        raise BadInput(f'the stub "{name}" needs either a list of replies or one reply. {_FORMS}')
    if not isinstance(stub.get("factory", False), bool):
        raise BadInput(f'the stub "{name}": factory must be true or false.')
    return stub
