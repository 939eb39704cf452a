"""The pipeline's side of the spool: reading what is new while applications go on appending."""

import codecs
import hashlib
import os
import time
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from datetime import UTC, datetime
from pathlib import Path

from eval_assets.core.errors import shown
from eval_assets.telemetry.spool import FILE_SECONDS, SUFFIX

SETTLED_SECONDS = 2 * FILE_SECONDS  # by then its writer has long moved on to another file
CHUNK_BYTES = 1 << 20  # also the longest line
BATCH_BYTES = 256 << 20


@dataclass(frozen=True, slots=True)
class SpoolFile:
    """A file that an application appends cost rows to."""

    path: Path
    key: str  # name and first line: the same for a later copy, and new for a reused name
    size: int
    modified: float
    settled: bool


@dataclass
class SpoolChunk:
    """New lines of files that were last written on one day, gathered in one file."""

    path: Path
    written_at: datetime
    lines: int = 0


@dataclass
class Spool:
    """The files that were in the folder when it was listed."""

    files: list[SpoolFile] = field(default_factory=list)
    problems: list[str] = field(default_factory=list)
    read_to: dict[str, int] = field(default_factory=dict)  # bytes, by key

    @classmethod
    def at(cls, folder: Path) -> "Spool":
        spool = cls()
        for parent, folders, names in os.walk(folder, onerror=spool._note):
            # Copying tools keep their unfinished files under hidden names.
            folders[:] = [name for name in folders if not name.startswith(".")]
            for name in names:
                if not name.startswith("."):
                    spool._add(Path(parent, name))
        spool.files.sort(key=lambda file: file.modified)
        return spool

    def batches(self, loaded: Mapping[str, int], scratch: Path) -> Iterator[SpoolChunk]:
        """Whole lines past the `loaded` bytes of each file. Each batch overwrites the last."""
        self.read_to = dict(loaded)
        batch = None
        try:
            with scratch.open("wb") as gathered:
                for file in self.files:
                    written_at = datetime.fromtimestamp(file.modified, UTC)
                    for lines in self._new_lines(file):
                        if batch and (
                            gathered.tell() >= BATCH_BYTES
                            or batch.written_at.date() != written_at.date()
                        ):
                            gathered.flush()
                            yield batch
                            gathered.seek(0)
                            gathered.truncate()
                            batch = None
                        batch = batch or SpoolChunk(scratch, written_at)
                        batch.lines += lines.count(b"\n")
                        gathered.write(lines)
            if batch:
                yield batch
        finally:
            scratch.unlink(missing_ok=True)

    def delete_loaded(self) -> None:
        """Call only once history holds everything up to `read_to`."""
        for file in self.files:
            if file.settled and self.read_to.get(file.key, 0) >= file.size:
                try:
                    status = file.path.stat()
                    if (status.st_size, status.st_mtime) == (file.size, file.modified):
                        file.path.unlink()
                except OSError:
                    pass  # gone already, or not ours to delete: either way it is not loaded twice

    def _add(self, path: Path) -> None:
        if path.suffix.lower() != SUFFIX or (path.exists() and not path.is_file()):
            self.problems.append(f"{shown(path)}: the spool takes only {SUFFIX} files.")
            return
        try:
            with path.open("rb") as file:
                status = os.fstat(file.fileno())
                first_line = file.readline(min(status.st_size, CHUNK_BYTES))
        except OSError as error:
            self._note(error)
            return
        settled = time.time() - status.st_mtime > SETTLED_SECONDS
        if settled or first_line.endswith(b"\n"):
            key = f"{path.name}:{hashlib.sha256(first_line.rstrip()).hexdigest()[:16]}"
            self.files.append(SpoolFile(path, key, status.st_size, status.st_mtime, settled))

    def _new_lines(self, file: SpoolFile) -> Iterator[bytes]:
        position = self.read_to.get(file.key, 0)
        if position >= file.size:
            return
        try:
            with file.path.open("rb") as source:
                while position < file.size:
                    source.seek(position)
                    chunk = source.read(min(CHUNK_BYTES, file.size - position))
                    lines = chunk[: chunk.rfind(b"\n") + 1]
                    if lines:
                        position += len(lines)
                    elif chunk and (file.settled or len(chunk) == CHUNK_BYTES):
                        lines = chunk + b"\n"  # no end of line will come
                        position += len(chunk)
                    else:
                        return
                    self.read_to[file.key] = position
                    yield lines.removeprefix(codecs.BOM_UTF8)
        except OSError as error:
            self._note(error)

    def _note(self, error: OSError) -> None:
        # A file that has vanished was loaded by another process.
        if not isinstance(error, FileNotFoundError):
            self.problems.append(f"{shown(Path(error.filename or 'spool'))}: {error.strerror}.")
