"""The base of a change, copied out of git into a temporary folder as far as it is needed."""

import hashlib
import posixpath
import re
import sys
import tempfile
import tomllib
from bisect import bisect_left
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from fnmatch import fnmatchcase
from functools import cache
from pathlib import Path

from eval_assets.core.errors import BadInput
from eval_assets.project.folder import GRAPH_FILE
from eval_assets.project.git import LINK, SUBMODULE, Repository, Tree, current_commit, relative_name

_MAX_LINKS = 40
_LFS_POINTER = re.compile(rb"version https://git-lfs\S+\noid sha256:(\w{64})\n")


class BaseTree(Tree):
    """Names are paths relative to the repository. Nothing is written outside `folder`."""

    def __init__(self, repository: Repository, commit: str, folder: Path) -> None:
        super().__init__(folder)
        self.repository, self.commit, self.folder = repository, commit, folder
        self.entries = repository.files(commit)
        self.names = self._names = sorted(self.entries)
        self._copied: set[str] = set()
        links = {name: e.object_id for name, e in self.entries.items() if e.mode == LINK}
        targets = repository.contents(links.values())
        self._links = {name: targets[link].decode(errors="replace") for name, link in links.items()}
        self._prefix = f"{folder.as_posix()}/"
        self._elsewhere = tuple(n for n, e in self.entries.items() if e.mode in (LINK, SUBMODULE))

    def name_of(self, path: Path) -> str:
        return relative_name(path, self.folder)

    def in_head(self, path: Path) -> Path:
        """The working tree's counterpart of a path in the copy."""
        if not path.is_relative_to(self.folder):
            return path
        return self.repository.root / path.relative_to(self.folder)

    def copy(self, paths: Iterable[Path], suffix: str | tuple[str, ...] = "") -> None:
        """Copy files, folders and what patterns match. What the base lacks stays absent."""
        wanted = {
            name: stored
            for path in set(paths)
            for name, stored in self._matches(self.name_of(path))
            if name.endswith(suffix) and name not in self._copied and ".." not in name.split("/")
        }
        contents = self.repository.contents(self.entries[s].object_id for s in wanted.values())
        prepared = cache(self._prepared)
        for name, stored in wanted.items():
            if prepared(posixpath.dirname(name)) and not (file := self.folder / name).is_symlink():
                file.write_bytes(self._unfiltered(stored, contents[self.entries[stored].object_id]))
        self._copied.update(wanted)

    def _prepared(self, name: str) -> bool:
        """Makes a folder of the copy, unless it lies behind a submodule's link."""
        folder = self.folder / name
        if is_inside := folder.resolve().is_relative_to(self.folder):
            folder.mkdir(parents=True, exist_ok=True)
        return is_inside

    def fetch(self, files: Iterable[Path]) -> None:
        self.copy(file for file in files if file.is_relative_to(self.folder))

    def stored_id(self, file: Path) -> str | None:
        entry = self.entries.get(file.as_posix().removeprefix(self._prefix))
        return entry.object_id if entry and entry.mode not in (LINK, SUBMODULE) else None

    def may_have(self, path: str) -> bool:
        name = path.removeprefix(self._prefix)
        return name in self.entries or name == path or name.startswith(self._elsewhere)

    def _has(self, file: Path) -> bool:
        if not file.is_relative_to(self.folder):
            return file.is_file()
        name = self._followed(self.name_of(file))
        if name in self.entries:
            return self.entries[name].mode != SUBMODULE
        return self.in_head(file).is_file() and bool(self._in_unchanged_submodule(name))

    def differs(self, file: Path) -> bool:
        """Whether a file of the working tree is not what the base has."""
        name = relative_name(file, self.repository.root)
        entry = self.entries.get(self._followed(name))
        if entry is None:
            return not name.startswith("../") and not self._in_unchanged_submodule(name)
        content = file.read_bytes()
        algorithm = "sha1" if len(entry.object_id) == 40 else "sha256"
        return all(
            hashlib.new(algorithm, b"blob %d\0%b" % (len(text), text)).hexdigest()
            != entry.object_id
            for text in (content, content.replace(b"\r\n", b"\n"))
        )

    def project_folder(self, head_root: Path) -> Path | None:
        """Where the base keeps this project. Moving a project does not make it a new one."""
        head_name = relative_name(head_root, self.repository.root)
        folders = [
            posixpath.dirname(name) or "."
            for name in self.entries
            if posixpath.basename(name) == GRAPH_FILE
        ]
        moved = [f for f in folders if not (self.repository.root / f / GRAPH_FILE).exists()]
        if head_name == _default_project(self.repository.root):
            self.copy([self.folder / "pyproject.toml"])
            moved.insert(0, _default_project(self.folder))
        found = next((name for name in [head_name, *moved] if name in folders), None)
        return self.folder / found if found else None

    def _matches(self, name: str) -> Iterator[tuple[str, str]]:
        """Each file as it is asked for and as it is stored. They differ behind a link."""
        stored = self._followed(name)
        if stored in self.entries and self.entries[stored].mode != SUBMODULE:
            yield name, stored
            return
        wild = re.search(r"[^/]*[*?[]", name)
        folder = name[: wild.start()].rstrip("/") if wild else name
        stored = self._followed(folder or ".")
        self._borrow_submodules(stored)
        prefix = "" if stored == "." else f"{stored}/"
        # A loose match will do, since whoever reads the copy matches again.
        pattern = name[wild.start() :].replace("**/", "*") if wild else ""
        first, last = (bisect_left(self._names, prefix + end) for end in ("", chr(sys.maxunicode)))
        for inner in self._names[first:last]:
            rest, target = inner.removeprefix(prefix), self._followed(inner)
            fits = not wild or fnmatchcase(rest, pattern) or fnmatchcase(rest, f"{pattern}/*")
            if fits and target in self.entries and self.entries[target].mode != SUBMODULE:
                yield posixpath.normpath(posixpath.join(folder, rest)), target

    def _followed(self, name: str) -> str:
        for _ in range(_MAX_LINKS if self._links else 0):
            link = next((above for above in _lineage(name) if above in self._links), None)
            if link is None:
                break
            target = posixpath.join(posixpath.dirname(link), self._links[link])
            name = posixpath.normpath(target + name.removeprefix(link))
        return name

    def _in_unchanged_submodule(self, name: str) -> str | None:
        for above in _lineage(name):
            entry = self.entries.get(above)
            if entry and entry.mode == SUBMODULE:
                same = current_commit(self.repository.root / above) == entry.object_id
                return above if same else None
        return None

    def _borrow_submodules(self, name: str) -> None:
        """The base holds only a submodule's commit. If that is checked out, its files serve."""
        submodule = self._in_unchanged_submodule(name)
        if submodule and ".." not in submodule.split("/"):
            link = self.folder / submodule
            if not link.exists():
                link.parent.mkdir(parents=True, exist_ok=True)
                link.symlink_to(self.repository.root / submodule)

    def _unfiltered(self, name: str, content: bytes) -> bytes:
        """Git LFS stores a pointer. An unchanged file is in the working tree, with no filter."""
        pointer = _LFS_POINTER.match(content)
        if pointer and (checked_out := self.repository.root / name).is_file():
            real = checked_out.read_bytes()
            if hashlib.sha256(real).hexdigest() == pointer[1].decode():
                return real
        return content


def _lineage(name: str) -> list[str]:
    parts = name.split("/")
    return ["/".join(parts[:length]) for length in range(1, len(parts) + 1)]


def _default_project(top: Path) -> str:
    try:
        settings = tomllib.loads((top / "pyproject.toml").read_text("utf-8-sig"))
        return posixpath.normpath(str(settings["tool"]["eval-assets"]["project"]))
    except (OSError, ValueError, KeyError, TypeError):
        return "evals"


@contextmanager
def base_tree(project_root: Path, ref: str) -> Iterator[tuple[BaseTree, list[str]]]:
    """The tree where the working tree left `ref`'s history, and any warning about that choice."""
    repository = Repository.around(project_root)
    if repository is None:
        problem = "this folder is in no git repository, so it has no base."
        raise BadInput(f"{problem} Clone it, or use `gate --baseline FILE`.", project_root)
    tip = repository.commit(ref)
    fork = repository.merge_base(tip)
    warnings = []
    if fork is None:
        warnings.append(
            f"This clone does not show where the change left {ref}, so it is compared with the "
            f"tip of {ref}. `git fetch --unshallow` would show it."
        )
    with tempfile.TemporaryDirectory(prefix="eval-assets-base-") as temporary:
        # A branch from before the project was adopted does not adopt it again.
        for commit in dict.fromkeys([fork or tip, tip]):
            # Code can import the repository by its name, so the copy has the same one.
            folder = Path(temporary).resolve() / commit / repository.root.name
            (folder / ".git").mkdir(parents=True)  # marks the top, as in the working tree
            tree = BaseTree(repository, commit, folder)
            if tree.project_folder(project_root):
                break
        yield tree, warnings
