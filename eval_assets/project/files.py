"""Reading a user's file within its size limit, and replacing one of ours whole."""

import json
import os
import uuid
from collections.abc import Iterator
from pathlib import Path
from stat import S_ISBLK, S_ISCHR

import msgspec

from eval_assets.core.errors import BadInput, CannotEvaluate, shown

MEGABYTE = 1024 * 1024
MAX_FILE_BYTES = 2048 * MEGABYTE
MAX_YAML_BYTES = 64 * MEGABYTE
MAX_EXPANDED_BYTES = 4096 * MEGABYTE  # what one archive may unpack to
MAX_WATCHED_FILES = 20_000  # for one component
MAX_NESTING = 100
MAX_ALIASED_VALUES = 1_000_000  # what a YAML file's aliases may expand to
ALIASED_CHARACTERS_PER_VALUE = 256  # long text counts as several values
TOO_DEEP = f"over the nesting limit of {MAX_NESTING} levels. Flatten it."


def check_size(path: Path, limit: int = MAX_FILE_BYTES) -> None:
    """Refuse a file over the limit, and a device, which has no end."""
    status = path.stat()
    if S_ISCHR(status.st_mode) or S_ISBLK(status.st_mode):  # a link in a pull request can name one
        raise BadInput("this is a device, not a file. Give a file.", path)
    if (size := status.st_size) > limit:
        raise BadInput(
            f"{size // MEGABYTE:,} MB is over the file size limit of {limit // MEGABYTE:,} MB. "
            "Split the file.",
            path,
        )


def read_bytes(path: Path, limit: int = MAX_FILE_BYTES) -> bytes:
    """A user's file. Whatever goes wrong is a `BadInput` that names it."""
    try:
        check_size(path, limit)
        return path.read_bytes()
    except OSError as error:
        raise BadInput(f"cannot be read ({error.strerror}). Check the path.", path) from None
    except ValueError:
        raise BadInput("no file can have this name. Check the path.", path) from None


def read_text(path: Path, limit: int = MAX_FILE_BYTES) -> str:
    """A user's file, as UTF-8."""
    return _decoded(read_bytes(path, limit), path)


def read_spreadsheet_text(path: Path) -> str:
    """UTF-8, or the UTF-16 that Excel calls "Unicode text"."""
    content = read_bytes(path)
    try:
        return content.decode(json.detect_encoding(content))
    except UnicodeDecodeError:
        return _decoded(content, path)  # which names the line


def read_text_in_parts(path: Path) -> Iterator[str]:
    """Whole lines. In one string, a single emoji would make the text four times as large."""
    content = read_bytes(path)
    start = 0
    while start < len(content):
        end = content.find(b"\n", start + MEGABYTE) + 1 or len(content)
        yield _decoded(content, path, start, end)
        start = end


def _decoded(content: bytes, path: Path, start: int = 0, end: int | None = None) -> str:
    try:
        return content[start:end].decode("utf-8" if start else "utf-8-sig")
    except UnicodeDecodeError as error:
        line = content.count(b"\n", 0, start) + error.object.count(b"\n", 0, error.start) + 1
        raise BadInput("this is not UTF-8 text. Save the file as UTF-8.", path, line) from None


def replace_file(path: Path, content: str | bytes, *, durable: bool = True) -> None:
    """Readers see the old file or the new one, even after a crash or on a full disk.

    A `durable` file also survives a power cut, at the price of a wait for the disk.
    """
    draft = path.with_name(f".{path.name}.{uuid.uuid4().hex}.tmp")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        draft.write_bytes(content.encode(errors="replace") if isinstance(content, str) else content)
        if durable:
            flush_to_disk(draft)
        draft.replace(path)
    except OSError as error:
        raise CannotEvaluate(f"cannot write {shown(path)}: {error.strerror}.") from None
    finally:
        if draft.exists():
            draft.unlink()


def flush_to_disk(path: Path) -> None:
    """Wait until a file's content, or a folder's names, would survive a power cut."""
    if os.name == "nt" and path.is_dir():
        return  # Windows cannot open a folder
    descriptor = os.open(path, os.O_RDONLY if path.is_dir() else os.O_RDWR)
    try:
        os.fsync(descriptor)
    finally:
        os.close(descriptor)


def to_json(value: object) -> bytes:
    """A record as JSON. A lone surrogate, which UTF-8 cannot hold, becomes a question mark."""
    try:
        return msgspec.json.encode(value, enc_hook=str)
    except UnicodeEncodeError:
        plain = msgspec.to_builtins(value, enc_hook=str)
        return json.dumps(plain, ensure_ascii=False).encode(errors="replace")
