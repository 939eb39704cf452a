"""Reading a user's file, and replacing one of ours without ever leaving half of it."""

import os
import uuid
from pathlib import Path

from eval_assets.project.limits import MAX_FILE_BYTES, check_size
from eval_assets.records.errors import BadInput, CannotEvaluate, shown


def read_bytes(path: Path, limit: int = MAX_FILE_BYTES) -> bytes:
    try:
        check_size(path, limit)
        return path.read_bytes()
    except OSError as error:
        raise BadInput(f"cannot be read ({error.strerror}). Check the path.", path) from None


def read_text(path: Path, limit: int = MAX_FILE_BYTES) -> str:
    try:
        return read_bytes(path, limit).decode("utf-8-sig")
    except UnicodeDecodeError as error:
        line = error.object.count(b"\n", 0, error.start) + 1
        raise BadInput("this is not UTF-8 text. Save the file as UTF-8.", path, line) from None


def replace_file(path: Path, content: str | bytes) -> None:
    """Readers see the old file or the new one, even after a crash or on a full disk."""
    draft = path.with_name(f".{path.name}.{uuid.uuid4().hex}.tmp")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with draft.open("wb") as file:
            file.write(content.encode() if isinstance(content, str) else content)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    except OSError as error:
        raise CannotEvaluate(f"cannot write {shown(path)}: {error.strerror}.") from None
    finally:
        if draft.exists():
            draft.unlink()
