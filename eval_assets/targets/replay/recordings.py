"""A model's replies as they are stored: in the state folder for a while, or committed."""

import hashlib
import secrets
import time
from collections.abc import Iterator
from contextlib import suppress
from datetime import datetime, timedelta
from pathlib import Path
from typing import Annotated, Any, Self
from urllib.parse import quote

import msgspec

from eval_assets.core.errors import BadInput, CannotEvaluate
from eval_assets.core.grades import Tier
from eval_assets.project.files import read_text, replace_file
from eval_assets.project.folder import CLOCK_SKEW, RECORDINGS_FOLDER, Project

_RUNS_KEPT = 5  # of the same calls, so that a branch does not push out the replies of its base


class Recording(msgspec.Struct, kw_only=True, omit_defaults=True):
    """One reply. Of its request only digests are kept, and no header of either.

    With no body, it says that the request was made and got nothing that may be given again.
    """

    case: str
    tier: Tier | None = None
    model: str | None = None
    request: str
    request_on_any_day: str = ""  # its digest without the clock, if it holds that
    request_lines: str = ""  # a short digest of each, to show where another request differs
    server: str = ""  # a digest of where it was sent, if that is to count
    seconds: Annotated[float, msgspec.Meta(ge=0, le=3600)] = 0.0
    content_type: str = ""
    # The body, in the first of these forms that holds it.
    json: Any = None
    lines: list[str] | None = None
    binary: bytes | None = None

    def holding(self, body: bytes) -> Self:
        """Itself with this body, in a form that a diff can show."""
        try:
            return msgspec.structs.replace(self, json=msgspec.json.decode(body, type=dict))
        except ValueError:
            with suppress(UnicodeDecodeError):
                return msgspec.structs.replace(self, lines=body.decode().split("\n"))
        return msgspec.structs.replace(self, binary=body)

    @property
    def body(self) -> bytes | None:
        if self.json is not None:
            return msgspec.json.encode(self.json)
        return self.binary if self.lines is None else "\n".join(self.lines).encode()


class Recordings(msgspec.Struct, kw_only=True, omit_defaults=True):
    """What one component was answered at one time."""

    recorded_at: Annotated[datetime, msgspec.Meta(tz=True)]
    variables: list[str] = []  # the names of those that gave its SDK a key or an address
    replies: list[Recording]


def committed_file(project: Project, component_id: str) -> Path:
    """Where `record` keeps a component's replies."""
    return project.root / RECORDINGS_FOLDER / f"{quote(component_id, safe='')}.json"


def read_committed(project: Project, component_id: str) -> Recordings | None:
    """None if the component has none."""
    path, fix = committed_file(project, component_id), "Write it again with `eval-assets record`."
    if not path.exists():
        return None
    try:
        found = msgspec.json.decode(read_text(path), type=Recordings)
    except (msgspec.DecodeError, RecursionError) as error:
        raise BadInput(f"these are not recordings: {error}. {fix}", path) from None
    if found.recorded_at > project.now + CLOCK_SKEW:  # they would never grow stale
        raise BadInput(f"recorded_at is {found.recorded_at:%Y-%m-%d}, in the future. {fix}", path)
    return found


def write_committed(project: Project, component_id: str, recordings: Recordings) -> None:
    """In an order that does not depend on which case was answered first."""
    replies = sorted(
        (msgspec.structs.replace(each, server="") for each in recordings.replies),
        key=lambda each: (each.case, each.tier or ""),
    )
    content = msgspec.json.encode(msgspec.structs.replace(recordings, replies=replies))
    replace_file(committed_file(project, component_id), msgspec.json.format(content) + b"\n")


def drop_unowned(project: Project) -> list[Path]:
    """Delete the recordings of components that are gone, and no file of another kind."""
    owned = {committed_file(project, id) for id in project.components}
    dropped = []
    for path in sorted(set((project.root / RECORDINGS_FOLDER).glob("*.json")) - owned):
        with suppress(msgspec.DecodeError):
            msgspec.json.decode(path.read_bytes(), type=Recordings)
            path.unlink()
            dropped.append(path)
    return dropped


def recent(project: Project, component_id: str) -> Iterator[Recordings]:
    """What live runs were answered within `replay_within`, newest first."""
    within = project.settings.replay_within
    for path in _newest_first(_folder(project, component_id), "*") if within else ():
        with suppress(OSError, msgspec.DecodeError):  # losing one only costs its requests
            found = msgspec.json.decode(path.read_bytes(), type=Recordings)
            if within and -CLOCK_SKEW <= project.now - found.recorded_at <= within:
                yield found


def keep_recent(project: Project, component_id: str, calls: str, replies: list[Recording]) -> None:
    """Add the replies to some `calls`."""
    if not (project.settings.replay_within and replies):
        return
    folder, name = _folder(project, component_id), _short(calls)
    content = msgspec.json.encode(Recordings(recorded_at=project.now, replies=replies))
    stamp = f"{int(project.now.timestamp())}-{time.time_ns()}"
    with suppress(CannotEvaluate, OSError):
        replace_file(folder / f"{stamp}-{secrets.token_hex(2)}.{name}", content, durable=False)
        for path in _newest_first(folder, name)[_RUNS_KEPT:]:
            path.unlink(missing_ok=True)


def drop_expired(project: Project) -> None:
    """Delete the replies that are too old to be used. A file's name starts with its time."""
    oldest = project.now - (project.settings.replay_within or timedelta())
    for path in project.state.replies.glob("*/[0-9]*"):
        if path.name < str(int(oldest.timestamp())):
            with suppress(OSError):
                path.unlink()


def _folder(project: Project, component_id: str) -> Path:
    return project.state.replies / _short(component_id)


def _newest_first(folder: Path, name: str) -> list[Path]:
    return sorted(folder.glob(f"[0-9]*.{name}"), reverse=True)


def _short(name: str) -> str:
    return hashlib.sha256(name.encode()).hexdigest()[:12]
