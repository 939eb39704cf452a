"""Reading a user's file, and replacing one of ours without ever leaving half of it."""

import json
import os
import uuid
from collections.abc import Iterator
from pathlib import Path

import msgspec

from eval_assets.project.limits import MAX_FILE_BYTES, MEGABYTE, check_size
from eval_assets.records.errors import BadInput, CannotEvaluate, shown


def read_bytes(path: Path, limit: int = MAX_FILE_BYTES) -> bytes:
    try:
        check_size(path, limit)
        return path.read_bytes()
    except OSError as error:
        raise BadInput(f"cannot be read ({error.strerror}). Check the path.", path) from None
    except ValueError:
        raise BadInput("no file can have this name. Check the path.", path) from None


def read_text(path: Path, limit: int = MAX_FILE_BYTES) -> str:
    return _decoded(read_bytes(path, limit), path)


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


def module_at(path: Path) -> tuple[Path, Path]:
    """The files that a module at `path` could be, in the order that Python tries them."""
    return path / "__init__.py", path.parent / f"{path.name}.py"
