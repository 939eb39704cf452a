"""What steps hand on to each other: typed records, kept as JSON files in a folder."""

import shutil
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Generic, TypeVar

import msgspec

from eval_assets.core.bulk import collector_paused
from eval_assets.core.errors import BadInput, CannotEvaluate
from eval_assets.project.files import replace_file, to_json

T = TypeVar("T")


@dataclass(frozen=True)
class Handoff(Generic[T]):
    """The name and the type of a record. The module that writes it declares it."""

    name: str
    shape: type[T]

    def of(self, *keys: object) -> "Handoff[T]":
        """One record among many of this kind, such as one binding's."""
        return Handoff("/".join(map(str, [self.name, *keys])), self.shape)


@dataclass(frozen=True)
class HandoffFolder:
    """Holds each record in a file that is replaced whole, so any process can read it."""

    folder: Path
    durable: bool = False

    def path(self, handoff: Handoff[Any]) -> Path:
        return self.folder / f"{handoff.name}.json"

    def has(self, handoff: Handoff[Any]) -> bool:
        return self.path(handoff).exists()

    def put(self, handoff: Handoff[T], value: T) -> None:
        replace_file(self.path(handoff), to_json(value), durable=self.durable)

    def get(self, handoff: Handoff[T]) -> T:
        if not self.has(handoff):
            raise CannotEvaluate(
                f'this run has no "{handoff.name}" yet. Select the assets upstream of this one too.'
            )
        path = self.path(handoff)
        try:
            with collector_paused():
                return msgspec.json.decode(
                    path.read_bytes(), type=handoff.shape, dec_hook=lambda kind, it: kind(it)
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
        """What the shards wrote, in order. A shard that is missing is an error."""
        items = [item for part in self.all_of(handoff) for item in part]
        if len(items) != size:
            raise CannotEvaluate(f"an earlier step finished {len(items)} of {size} cases.")
        return items
