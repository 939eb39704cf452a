"""Creating files without ever replacing one."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path

from eval_assets.records.errors import CannotEvaluate, shown


@dataclass
class Written:
    created: list[Path] = field(default_factory=list)
    kept: list[Path] = field(default_factory=list)  # already there, and left as they were


def create_files(files: Mapping[Path, str | bytes]) -> Written:
    written = Written()
    for path, content in files.items():
        if path.exists() or path.is_symlink():
            written.kept.append(path)
            continue
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            with path.open("xb") as file:
                file.write(content.encode() if isinstance(content, str) else content)
        except OSError as error:
            raise CannotEvaluate(f"cannot write {shown(path)}: {error.strerror}.") from None
        written.created.append(path)
    return written
