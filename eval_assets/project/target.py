"""A component's `target`, and the `stubs` that stand in for callables while it runs."""

import posixpath
import re
import shlex
from collections.abc import Mapping
from typing import Annotated, Any, Self
from urllib.parse import urlsplit

from pydantic import (
    AfterValidator,
    BeforeValidator,
    Field,
    PositiveFloat,
    PositiveInt,
    model_validator,
)

from eval_assets.core.errors import BadInput, unknown
from eval_assets.project.schema import Model, Text, VariableName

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


_SCRIPT = re.compile(r"[\w./-]+\.(py|[cm]?[jt]s|sh|rb|php|pl|go|java|R)")
# The options that only some kinds of target take.
_KINDS_OF_OPTION = {
    "interpreter": ("python", "node"),
    "cwd": ("python", "node", "command"),
    "auth_header": ("url",),
    "base_url": ("prompt",),
    "model": ("prompt",),
    "system": ("prompt",),
    "parameters": ("prompt",),
}


def _entry_point(value: str) -> str:
    if not re.fullmatch(r"[\w.-]+:[\w.]+", value) or ".py:" in value:
        raise ValueError(f'write "{value}" as package.module:function.')
    return value


def _export(value: str) -> str:
    if not re.fullmatch(r".+\.([cm]?[jt]s|[jt]sx):[\w$]+(\.[\w$]+)*", value):
        raise ValueError(f'write "{value}" as a file and its export: ../src/chat.ts:answer.')
    return value


def _words(value: object) -> object:
    if isinstance(value, list):
        return [str(word) if type(word) in (int, float) else word for word in value]
    return shlex.split(value) if isinstance(value, str) else value


def _address(value: str) -> str:
    # The value is left out of the messages: it may hold a password.
    parts = urlsplit(value)
    if "@" in parts.netloc:
        raise ValueError("keep credentials out of files. Name a variable in api_key_env.")
    if parts.scheme not in ("http", "https") or not parts.hostname or parts.port == 0:
        raise ValueError("give an address that starts with http:// or https://.")
    return value


HeaderName = Annotated[str, Field(pattern=r"^[A-Za-z0-9_-]+$")]
Address = Annotated[Text, AfterValidator(_address)]


class Target(Model):
    """How to call a component."""

    python: Annotated[Text, AfterValidator(_entry_point)] | None = None
    node: Annotated[Text, AfterValidator(_export)] | None = None
    command: Annotated[list[str], BeforeValidator(_words)] | None = None
    url: Address | None = None
    prompt: Text | None = None

    interpreter: Text | None = None
    cwd: Text | None = None  # the project folder, or for Node the file's package, unless given
    api_key_env: VariableName | None = None
    auth_header: HeaderName | None = None  # carries the key bare, with no `Bearer`
    base_url: Address | None = None
    model: Text | None = None  # for a component without tiers
    system: Text | None = None  # a system message to go ahead of the prompt
    parameters: dict[str, Any] = {}  # sent with each request, such as temperature

    concurrency: PositiveInt = 8
    timeout: PositiveFloat = 120
    deterministic: bool = False
    # Live only where this variable is set. Elsewhere the recorded outputs are graded.
    when_env: VariableName | None = None

    @model_validator(mode="after")
    def _one_kind(self) -> Self:
        if sum(map(bool, (self.python, self.node, self.command, self.url, self.prompt))) != 1:
            raise ValueError("a target needs exactly one of python, node, command, url and prompt.")
        for option, kinds in _KINDS_OF_OPTION.items():
            if getattr(self, option) and not any(getattr(self, kind) for kind in kinds):
                raise ValueError(f"{option} is for {' and '.join(kinds)} targets. Remove it.")
        if reserved := self.parameters.keys() & {"model", "messages", "stream"}:
            raise ValueError(f"parameters cannot set {min(reserved)}. Remove it.")
        return self

    @property
    def runs_here(self) -> bool:
        """Whether the application's own code runs as our child, where it can be watched."""
        return not (self.url or self.prompt)

    @property
    def function(self) -> str | None:
        """The dotted name of the function that is called, within its module."""
        entry = self.python or self.node
        return entry.rpartition(":")[2] if entry else None

    @property
    def scripts(self) -> list[str]:
        """The source files that a node target or a command names, from the project folder."""
        if self.node:
            return [self.node.rpartition(":")[0]]
        words = filter(_SCRIPT.fullmatch, self.command or ())
        return [posixpath.join(self.cwd or ".", word) for word in words]

    def calls_at_once(self, *, stubbed: bool) -> int:
        """Deterministic and stubbed calls go one by one, unless `concurrency` is written out."""
        serial = (self.deterministic or stubbed) and "concurrency" not in self.model_fields_set
        return 1 if serial else self.concurrency
