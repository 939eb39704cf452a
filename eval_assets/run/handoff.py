"""What steps hand on to each other: typed records, kept as JSON files in a folder."""

import re
import shutil
from pathlib import Path
from typing import Any, Generic, TypeVar

import msgspec

from eval_assets.core.bulk import collector_paused
from eval_assets.core.errors import BadInput, CannotEvaluate
from eval_assets.project.files import replace_file, to_json
from eval_assets.telemetry.secrets import secret_values

T = TypeVar("T")
_MARK = b"\x00"  # JSON never holds this byte
_LABEL = re.compile(rb"\x00([^\x00]+\.\d+)\x00")


class Handoff(msgspec.Struct, Generic[T], frozen=True):
    """The name and the type of a record. The module that writes it declares it."""

    name: str
    shape: type[T]

    def of(self, *keys: object) -> "Handoff[T]":
        """One record among many of this kind, such as one binding's."""
        return Handoff("/".join(map(str, [self.name, *keys])), self.shape)


class HandoffFolder(msgspec.Struct, frozen=True):
    """Holds each record in a file that is replaced whole, so any process can read it."""

    folder: Path
    durable: bool = False

    def path(self, handoff: Handoff[Any]) -> Path:
        return self.folder / f"{handoff.name}.json"

    def has(self, handoff: Handoff[Any]) -> bool:
        return self.path(handoff).exists()

    def size(self, handoff: Handoff[Any]) -> int:
        """In bytes. A record that is absent has none."""
        return self.path(handoff).stat().st_size if self.has(handoff) else 0

    def keys(self, handoff: Handoff[Any]) -> set[str]:
        """Those under which a record was put with `handoff.of(key)`."""
        return {file.stem for file in (self.folder / handoff.name).glob("*.json")}

    def put(self, handoff: Handoff[T], value: T) -> None:
        # A durable record outlives the environment that could unseal it.
        content = to_json(value) if self.durable else _sealed(to_json(value))
        replace_file(self.path(handoff), content, durable=self.durable)

    def get(self, handoff: Handoff[T]) -> T:
        if not self.has(handoff):
            raise CannotEvaluate(
                f'this run has no "{handoff.name}" yet. Select the assets upstream of this one too.'
            )
        path = self.path(handoff)
        try:
            with collector_paused():
                return msgspec.json.decode(
                    _unsealed(path.read_bytes()),
                    type=handoff.shape,
                    dec_hook=lambda kind, it: kind(it),
                )
        except (msgspec.DecodeError, UnicodeDecodeError) as error:
            message = f"this file is damaged ({error}). Delete it, and run again."
            raise BadInput(message, path) from None

    def find(self, handoff: Handoff[T]) -> T | None:
        return self.get(handoff) if self.has(handoff) else None

    def clear(self, *handoffs: Handoff[Any]) -> None:
        """Forget every record of these kinds."""
        for handoff in handoffs:
            self.path(handoff).unlink(missing_ok=True)
            shutil.rmtree(self.folder / handoff.name, ignore_errors=True)

    def all_of(self, handoff: Handoff[T]) -> list[T]:
        """Each record that was put under `handoff.of(key)`, in the order of the keys."""
        files = sorted((self.folder / handoff.name).glob("*.json"))
        return [self.get(handoff.of(file.stem)) for file in files]

    def joined(self, handoff: Handoff[list[T]], *, size: int) -> list[T]:
        """What the shards wrote, in order."""
        return whole(self.all_of(handoff), size=size)


def whole(parts: list[list[T]], *, size: int) -> list[T]:
    """The shards' parts as one list. A shard that is missing is an error."""
    items = [item for part in parts for item in part]
    if len(items) != size:
        raise CannotEvaluate(f"an earlier step finished {len(items)} of {size} cases.")
    return items


def _sealed(content: bytes) -> bytes:
    """A reply is graded as it was given, yet a secret in it goes to disk only as a label."""
    found = {
        spelt: _MARK + label.encode(errors="replace") + _MARK
        for label, secret in secret_values().items()
        if (spelt := to_json(secret)[1:-1]) in content
    }
    if not found:
        return content
    return re.sub(b"|".join(map(re.escape, found)), lambda secret: found[secret[0]], content)


def _unsealed(content: bytes) -> bytes:
    """The step that reads takes each labelled secret from its own environment."""

    def value(match: re.Match[bytes]) -> bytes:
        label = match[1].decode(errors="replace")
        if (secret := secret_values().get(label)) is None:
            raise CannotEvaluate(
                f"an output holds the value of {label.rpartition('.')[0]}, which is never written "
                "to disk. To grade it, set that variable for every step and worker."
            )
        return to_json(secret)[1:-1]

    return _LABEL.sub(value, content) if _MARK in content else content
