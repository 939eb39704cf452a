"""One run in several files: Maven and Gradle write one for each class, and CI for each shard."""

from collections.abc import Mapping, Sequence
from datetime import UTC, datetime, timedelta
from typing import TypeVar

from msgspec.structs import replace

from eval_assets.importers.result_file import ResultFile

SAME_RUN = timedelta(hours=1)

Key = TypeVar("Key")


def runs_among(files: Mapping[Key, ResultFile], written: Mapping[Key, float]) -> list[list[Key]]:
    """Files that share no class, and began within an hour, are one run. The newest comes first."""
    began = {
        key: file.ran_at or datetime.fromtimestamp(written[key], UTC) for key, file in files.items()
    }
    runs: list[tuple[list[Key], set[str]]] = []
    for key in sorted(files, key=lambda key: (began[key], written[key]), reverse=True):
        own = files[key].classes
        for keys, classes in runs:
            if began[keys[0]] - began[key] <= SAME_RUN and classes.isdisjoint(own):
                keys.append(key)
                classes.update(own)
                break
        else:
            runs.append(([key], set(own)))
    return [keys for keys, _ in runs]


def as_one(parts: Sequence[ResultFile]) -> ResultFile:
    """Dated by the newest part, which is the first."""
    return replace(
        parts[0],
        cases=[case for part in parts for case in part.cases],
        unfinished=next(filter(None, (part.unfinished for part in parts)), None),
    )
