"""Git's plumbing alone, so that no hook or monitor runs, and a filter only in a checkout."""

import os
import subprocess
from collections import defaultdict
from collections.abc import Collection, Iterable
from contextlib import suppress
from datetime import UTC, datetime
from functools import cache, cached_property
from io import BytesIO
from pathlib import Path
from typing import NamedTuple

import msgspec

from eval_assets.core.errors import BadInput, CannotEvaluate
from eval_assets.telemetry.secrets import redact

_NOTHING_RUNS = ["-c", "core.fsmonitor=false", "-c", f"core.hooksPath={os.devnull}"]
_GIT = ["git", "--no-replace-objects", "--no-optional-locks", *_NOTHING_RUNS]
# Git sets these for a hook. They would point a command that runs elsewhere at the wrong place.
_SET_FOR_HOOKS = ("GIT_DIR", "GIT_WORK_TREE", "GIT_INDEX_FILE", "GIT_PREFIX")
LINK, SUBMODULE = "120000", "160000"


class Entry(NamedTuple):
    """A file in a commit."""

    mode: str
    object_id: str


class Repository(msgspec.Struct, frozen=True):
    """A git repository, which is only ever read."""

    root: Path

    @classmethod
    def around(cls, folder: Path) -> "Repository | None":
        folders = (folder.absolute(), *folder.absolute().parents)
        return next((cls(above) for above in folders if (above / ".git").exists()), None)

    def commit(self, ref: str) -> str:
        """The commit that `ref` names. If this clone lacks it, the error says what to fetch."""
        if not ref.strip() or ref.startswith("-"):
            raise BadInput(f'"{ref}" is not a git ref. Give a branch, a tag or a commit.')
        found = self._ask("rev-parse", "--verify", "--quiet", f"{ref}^{{commit}}")
        if not found or found.startswith("^"):
            raise BadInput(f'this clone has no commit "{ref}". {self._how_to_fetch(ref)}')
        return found

    def merge_base(self, commit: str) -> str | None:
        """Where HEAD left `commit`'s history. A shallow clone may not know."""
        return self._ask("merge-base", commit, "HEAD") or None

    def begun_at(self, base: str) -> datetime:
        """When `base` was made, or the first commit of HEAD since then if that is older."""
        listed = self._ask("rev-list", "--no-commit-header", "--format=%at", "-1", base)
        since = self._ask("rev-list", "--no-commit-header", "--format=%at", f"{base}..HEAD")
        return datetime.fromtimestamp(min(map(int, [listed, *since.split()])), UTC)

    def last_to_change(self, paths: Iterable[Path], commit: str, most: int) -> list[str]:
        """The commits up to `commit` that changed these files, newest first. A merge is one."""
        names = (f":(literal){relative_name(path, self.root)}" for path in paths)
        given = "\n".join([commit, "--", *names, ""])
        listed = self._run("rev-list", "--first-parent", f"-{most}", "--stdin", given=given)
        return listed.decode().split()

    def files(self, commit: str) -> dict[str, Entry]:
        entries = {}
        for row in self._run("ls-tree", "-r", "-z", "--full-tree", commit).split(b"\0")[:-1]:
            description, _, path = os.fsdecode(row).partition("\t")
            mode, _, object_id = description.split()
            entries[path] = Entry(mode, object_id)
        return entries

    def contents(self, object_ids: Iterable[str]) -> dict[str, bytes]:
        """Files as they are stored: no filter and no change of line endings."""
        wanted = list(dict.fromkeys(object_ids))
        if not wanted:
            return {}
        stream = BytesIO(self._run("cat-file", "--batch", given="\n".join([*wanted, ""])))
        contents = {}
        for object_id in wanted:
            size = stream.readline().split()[-1]
            if not size.isdigit():
                fix = "Run `git fetch --refetch origin`."
                raise CannotEvaluate(f"this clone lacks the object {object_id}. {fix}")
            contents[object_id] = stream.read(int(size))
            stream.read(1)
        return contents

    def working_files(self) -> list[str]:
        """The working tree's files that are tracked, or that git does not ignore."""
        flags = ("-z", "-t", "--cached", "--deleted", "--others", "--exclude-standard")
        rows = os.fsdecode(self._run("ls-files", *flags)).split("\0")[:-1]
        deleted = {row[2:] for row in rows if row[0] == "R"}
        return [row[2:] for row in rows if row[2:] not in deleted]

    def tracked_but_ignored(self) -> list[Path]:
        listed = self._run("ls-files", "-z", "--cached", "--ignored", "--exclude-standard")
        return [self.root / os.fsdecode(name) for name in listed.split(b"\0")[:-1]]

    def ignored(self) -> list[str]:
        """The untracked files that git ignores. A folder stands for all that is in it."""
        listed = self._run("ls-files", "-z", "-o", "-i", "--exclude-standard", "--directory")
        return [os.fsdecode(name).rstrip("/") for name in listed.split(b"\0")[:-1]]

    def staged_tree(self) -> str:
        """What `git commit` is about to commit. For `-a` or a path, it makes a second index."""
        index = os.environ.get("GIT_INDEX_FILE")
        return self._run("write-tree", index=index).decode().strip()

    def working_tree_is(self, tree: str) -> bool:
        """Whether it holds exactly these files, and what git ignores."""
        untracked = self._run("ls-files", "--others", "--exclude-standard")
        return not untracked and not self._run("diff-index", "--name-only", tree, "--")

    def check_out(self, commit: str, tree: str, folder: Path) -> None:
        """Make `folder` a working tree at `commit` that holds `tree`, and register it nowhere."""
        common = (self.root / self._ask("rev-parse", "--git-common-dir")).resolve()
        (folder / ".git").mkdir(parents=True)
        (folder / ".git/commondir").write_bytes(os.fsencode(common) + b"\n")
        (folder / ".git/HEAD").write_text(f"{commit}\n")
        Repository(folder)._run("read-tree", "--reset", "-u", "--no-sparse-checkout", tree)

    def _how_to_fetch(self, ref: str) -> str:
        branch = ref.removeprefix("origin/")
        shallow = self._ask("rev-parse", "--is-shallow-repository") == "true"
        fetch = "git fetch --unshallow origin" if shallow else "git fetch origin"
        if ref.startswith("HEAD") or set(ref) <= set("0123456789abcdef") or set(ref) & set("~^"):
            advice = f"Run `{fetch}`."
        else:
            advice = (
                f"Run `{fetch} {branch}:refs/remotes/origin/{branch}` and name origin/{branch}."
            )
        if shallow:
            return f"It is shallow. {advice} With actions/checkout, set `fetch-depth: 0`."
        return f"Check the name. {advice}"

    def _ask(self, *arguments: str) -> str:
        """For commands whose exit code 1 means "there is none"."""
        return os.fsdecode(self._run(*arguments, exit_codes=(0, 1))).strip()

    def _run(
        self,
        *arguments: str,
        given: str = "",
        exit_codes: tuple[int, ...] = (0,),
        index: str | None = None,
    ) -> bytes:
        environment = {name: os.environ[name] for name in os.environ if name not in _SET_FOR_HOOKS}
        try:
            done = subprocess.run(
                [*_GIT, *arguments],
                cwd=self.root,
                env=environment | ({"GIT_INDEX_FILE": index} if index else {}),
                input=given.encode(),
                capture_output=True,
            )
        except (OSError, ValueError) as error:
            raise CannotEvaluate(f"git cannot be run ({error}). Install it.") from None
        if done.returncode not in exit_codes:
            said = redact(done.stderr.decode(errors="replace").strip())
            raise CannotEvaluate(f"git {arguments[0]} failed: {said}")
        return done.stdout


class Tree:
    """The files of one version of a repository. This one is the working tree."""

    def __init__(self, top: Path) -> None:
        self.top = top
        self.has = cache(self._has)
        self._listing = cache(_names_in)

    @cached_property
    def names(self) -> Collection[str]:
        """Its files that git does not ignore, from the top. Without git, none is known."""
        with suppress(CannotEvaluate):
            return set(Repository(self.top).working_files() if (self.top / ".git").exists() else ())
        return ()

    def holds(self, path: Path) -> bool:
        """Whether a file or a folder is the repository's own: there, and not ignored by git."""
        if not self.names:
            return path.exists()
        return path in self._entries or relative_name(path, self.top) in self.names

    def listing(self, folder: Path) -> list[str]:
        """The names in a folder, but for hidden ones and what git ignores."""
        if self.names:
            names = self._entries.get(folder, set())
        else:
            names = {path.name for path in folder.glob("*")} - {"__pycache__"}
        return sorted(name for name in names if not name.startswith("."))

    @cached_property
    def _entries(self) -> dict[Path, set[str]]:
        entries: dict[str, set[str]] = defaultdict(set)
        for name in self.names:
            while name:
                folder, _, entry = name.rpartition("/")
                name = "" if folder in entries else folder
                entries[folder].add(entry)
        return {self.top / folder: names for folder, names in entries.items()}

    def fetch(self, files: Iterable[Path]) -> None:
        """Make these files ready to be read."""

    def stored_id(self, file: Path) -> str | None:
        """Git's name for the file's content, where that is known without reading it."""
        return None

    def may_have(self, path: str) -> bool:
        """A quick test, ahead of `has`, for the many paths that an import might mean."""
        folder, _, name = path.rpartition("/")
        return name in self._listing(folder)

    def _has(self, file: Path) -> bool:
        return os.path.isfile(file)  # noqa: PTH113 - a name that is too long is not an error


def _names_in(folder: str) -> frozenset[str]:
    with suppress(OSError, ValueError):
        return frozenset(os.listdir(f"{folder}/"))  # noqa: PTH208 - paths are slow to make
    return frozenset()


def current_commit(folder: Path) -> str | None:
    """None outside a repository, before its first commit, and without git."""
    try:
        repository = Repository.around(folder)
        return repository.commit("HEAD") if repository else None
    except (CannotEvaluate, OSError):
        return None


def top_folder(project_root: Path) -> Path:
    """What reports give paths relative to: the repository, else the folder above the project."""
    repository = Repository.around(project_root)
    return repository.root if repository else project_root.parent


def relative_name(path: Path, folder: Path) -> str:
    """A path from `folder`, with forward slashes."""
    whole, start = path.as_posix(), f"{folder.as_posix()}/"
    if whole.startswith(start) and "/.." not in whole:  # nearly always, and many times quicker
        return whole[len(start) :]
    return Path(os.path.relpath(path, folder)).as_posix()
