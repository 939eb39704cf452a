"""The example project, which ships inside the package."""

from pathlib import Path

from eval_assets.project.folder import has_project
from eval_assets.records.errors import BadInput, CannotEvaluate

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
