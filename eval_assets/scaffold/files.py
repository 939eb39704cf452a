"""The templates and the example, and creating files from them without ever replacing one."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path

from eval_assets.core.errors import BadInput, CannotEvaluate, shown
from eval_assets.project.folder import has_project

_TEMPLATES = Path(__file__).with_name("templates")


def filled(template: str, **values: str) -> str:
    """A template with its `%%name` blanks filled in."""
    text = (_TEMPLATES / template).read_text("utf-8")
    return re.sub(r"%%(\w+)", lambda blank: values[blank[1]], text)


@dataclass
class Written:
    """The files that were created, and those that were already there."""

    created: list[Path] = field(default_factory=list)
    kept: list[Path] = field(default_factory=list)  # already there, and left as they were


def create_files(files: Mapping[Path, str | bytes]) -> Written:
    """Create each file that is not there, and never replace one."""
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


_PACKAGE = Path(__file__).resolve().parent.parent
_LEFT_OUT = {".state", "__pycache__"}


def example_files(root: Path) -> dict[Path, bytes]:
    """The example's files, as they would lie in `root`."""
    in_wheel, in_checkout = _PACKAGE / "example", _PACKAGE.parent / "data"
    example = next(filter(has_project, (in_wheel, in_checkout)), None)
    if example is None:
        raise CannotEvaluate("this installation lacks the example. Install eval-assets again.")
    files = {
        root / file.relative_to(example): file.read_bytes()
        for file in sorted(example.rglob("*"))
        if file.is_file() and _LEFT_OUT.isdisjoint(file.relative_to(example).parts)
    }
    if any(path.is_file() and path.read_bytes() != content for path, content in files.items()):
        problem = "this folder has files of its own where the example's would go."
        raise BadInput(f"{problem} Name another: `eval-assets init --example DIR`.", root)
    return files
