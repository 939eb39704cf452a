"""Which packages a target's environment holds, as its lock and requirements files tell."""

import json
import re
import tomllib
from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path

from eval_assets.project.files import read_bytes
from eval_assets.project.git import Tree

_LOCKS = (
    "uv.lock", "poetry.lock", "pdm.lock", "Pipfile.lock", "pylock.toml", "pixi.lock",
    "environment.yml", "conda-lock.yml", "constraints.txt", "requirements.txt", "requirements.lock",
    "package-lock.json", "pnpm-lock.yaml", "yarn.lock", "bun.lock",
)  # fmt: skip
_REQUIREMENTS = ("*requirements*.txt", "requirements/*.txt")
_FOR_TOOLS = re.compile(r"(?<![a-z])(?:docs?|lint|test(?:s|ing)?|typing)(?![a-z])")
# A manifest holds much else, so only these parts count. Its lock may be further up.
_MANIFESTS = {
    "pyproject.toml": (
        "project.dependencies",
        "project.optional-dependencies",
        "tool.poetry.dependencies",
    ),
    "package.json": ("dependencies", "overrides"),
    "setup.py": (),  # code, of which any line may name a package
    "setup.cfg": (),
}
_COMMENT = re.compile(rb"(?:^|\s)#.*")
_INCLUDE = re.compile(rb"^(?:-r|-c|--requirement|--constraint)[\s=]*(\S+)", re.MULTILINE)


def lists_packages(file: Path) -> bool:
    """Whether it is a lock, a requirements file or a manifest."""
    if file.name in _LOCKS or file.name in _MANIFESTS:
        return True
    return file.name.endswith(".txt") and any(map(file.match, _REQUIREMENTS))


def package_files(tree: Tree, folders: Iterable[Path]) -> set[Path]:
    """From each folder up to the nearest that has a lock or a requirements file."""
    found: set[Path] = set()
    for start in set(folders):
        for folder in (start, *start.parents):
            if not folder.is_relative_to(tree.top):
                break
            locks = [folder / name for name in _LOCKS if tree.has(folder / name)]
            locks += _requirements_in(tree, folder)
            found.update(locks, filter(tree.has, (folder / name for name in _MANIFESTS)))
            if locks:
                break
    wave = found
    while wave:
        tree.fetch(wave)
        wave = {other for file in wave for other in _included(file) if tree.has(other)} - found
        found |= wave
    return found


def packages_in(file: Path) -> object:
    """What a file says of packages, without its comments and its other settings."""
    content = read_bytes(file)
    if _MANIFESTS.get(file.name):
        with suppress(ValueError):
            data = (json.loads if file.suffix == ".json" else tomllib.loads)(content.decode())
            return [part for key in _MANIFESTS[file.name] if (part := _at(data, key))]
    lines = (_COMMENT.sub(b"", line).strip() for line in content.splitlines())
    kept = [line.decode(errors="replace") for line in lines if line]
    return sorted(kept) if file.suffix == ".txt" else kept


def _requirements_in(tree: Tree, folder: Path) -> list[Path]:
    files = (at / name for at in (folder, folder / "requirements") for name in tree.listing(at))
    named = (file for file in files if any(map(file.match, _REQUIREMENTS)))
    return [file for file in named if tree.has(file) and not _FOR_TOOLS.search(file.name)]


def _included(file: Path) -> Iterator[Path]:
    for name in _INCLUDE.findall(read_bytes(file)) if file.suffix == ".txt" else ():
        yield (file.parent / name.decode(errors="replace")).resolve()


def _at(data: object, key: str) -> object:
    for step in key.split("."):
        data = data.get(step) if isinstance(data, dict) else None
    return data
