"""An application and the pull requests that are planted in it, as `application.yaml` gives them."""

import re
from pathlib import Path

import msgspec

APPLICATIONS = Path(__file__).with_name("applications")


class Step(msgspec.Struct, forbid_unknown_fields=True):
    """One thing that an author does. An anchor must occur once in `file`, or `times` times."""

    file: str = ""
    replace: str | None = None
    pattern: str | None = None  # as `replace`, but a regular expression, wherever it matches
    by: str = ""
    times: int = 1
    cut: str | None = None  # the line with this anchor, and on to the one with `through`
    through: str | None = None
    to: str | None = (
        None  # the file to which the cut lines are added, or alone, the file's new path
    )
    append: str | None = None
    delete: bool = False
    run: list[str] = []

    def edit(self, root):
        path = root / self.file
        if self.delete:
            path.unlink()
        elif self.append is not None:
            _append(path, self.append)
        elif self.cut:
            lines = path.read_text().splitlines(keepends=True)
            start = line_of(self.cut, path) - 1
            last = self.through or self.cut
            end = next(at for at in range(start, len(lines)) if last in lines[at]) + 1
            path.write_text("".join(lines[:start] + lines[end:]))
            if self.to:
                _append(root / self.to, "".join(lines[start:end]))
        elif self.to:
            path.rename(root / self.to)
        else:
            anchor = self.pattern or re.escape(self.replace)
            text, count = re.subn(
                anchor, self.by if self.pattern else lambda _: self.by, path.read_text()
            )
            if not count or (self.replace and count != self.times):
                raise ValueError(
                    f"{self.file} holds {self.pattern or self.replace!r} {count} times"
                )
            path.write_text(text)


class Change(msgspec.Struct, forbid_unknown_fields=True):
    """A pull request. A harmful one says what the reason for blocking it must mention."""

    title: str
    steps: list[Step]
    mentions: list[str] = []  # regular expressions, of which one is enough
    mentions_line: tuple[str, str] | None = None  # a file, and an anchor on the line
    after: str | None = None  # a change that was merged before this one
    environment: str | None = None  # what CI installs, if the change alters that
    days_later: int = 0

    def right_reasons(self, root):
        if not self.mentions_line:
            return self.mentions
        file, anchor = self.mentions_line
        return [*self.mentions, rf"{re.escape(file)}:{line_of(anchor, root / file)}\b"]


class Application(msgspec.Struct, forbid_unknown_fields=True):
    """A repository at one commit. Its folder also holds its `model.py` and its `evals`."""

    name: str
    repository: str
    commit: str
    environments: dict[str, list[str]]  # what each holds; the first is the base's
    harmful: dict[str, Change]
    honest: dict[str, Change]
    installed_as: str = ".venv"
    variables: dict[str, str] = {}  # its own names for those that point an SDK at the model

    def __post_init__(self):
        for name, change in self.harmful.items():
            if not (change.mentions or change.mentions_line):
                raise ValueError(f"{name} must say what a right reason mentions")

    @property
    def changes(self):
        return self.harmful | self.honest


def read_applications():
    files = sorted(APPLICATIONS.glob("*/application.yaml"))
    return [msgspec.yaml.decode(file.read_bytes(), type=Application) for file in files]


def line_of(anchor, path):
    lines = path.read_text().splitlines()
    found = [number for number, line in enumerate(lines, 1) if anchor in line]
    if len(found) != 1:
        raise ValueError(f"{path} holds {anchor!r} on {len(found)} lines")
    return found[0]


def _append(path, text):
    path.parent.mkdir(parents=True, exist_ok=True)
    with path.open("a") as file:
        file.write(text)
