"""`accepted.yaml`: what one change deliberately makes worse or expects otherwise, for review."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple, Self

import yaml

from eval_assets.core.errors import BadInput
from eval_assets.core.results import RecordedOutputs
from eval_assets.project.files import replace_file
from eval_assets.project.folder import ACCEPTED_FILE
from eval_assets.project.schema import Model, Text, validate
from eval_assets.project.yaml_file import read_yaml
from eval_assets.pull_request.base_tree import BaseTree

HOW_TO_ACCEPT = "If it is deliberate, run `eval-assets accept --base BASE --reason TEXT`."
_HEADER = """\
# Written by `eval-assets accept`. Each entry holds only for the change that its digest stands
# for, and only until this file is merged.
"""


class Acceptable(NamedTuple):
    """Something that blocks a change until a person accepts it."""

    subject: str
    what: str
    digest: str  # of exactly what changed


class _AcceptedEntry(Model):
    subject: Text
    what: Text
    reason: Text
    digest: Text


class _AcceptedFile(Model):
    base: Text  # the commit, so that a later change that does the same must write this anew
    accepted: list[_AcceptedEntry]


@dataclass
class Acceptance:
    """What a change has accepted, each with its reason."""

    grants: str | None = None  # for `accept`: the reason for which anything else is accepted too
    commit: str = ""  # of the base
    written: dict[Acceptable, str] = field(default_factory=dict)  # in the file
    held: dict[Acceptable, str] = field(default_factory=dict)  # of those, what the gate has met
    # Those of them that vouch for recorded outputs: a binding's key, and what to write down.
    outputs: dict[str, RecordedOutputs] = field(default_factory=dict)

    def covers(self, item: Acceptable) -> bool:
        """Whether something that would block is accepted."""
        if reason := self.written.get(item, self.grants):
            self.held[item] = reason
        return item in self.held

    def read(self, root: Path, tree: BaseTree, base_root: Path) -> Self:
        """A file that is as the base has it was written for an earlier change, and is void."""
        self.commit = tree.commit
        path, earlier = root / ACCEPTED_FILE, base_root / ACCEPTED_FILE
        tree.copy([earlier])
        if path.exists() and not (earlier.exists() and _words(earlier) == _words(path)):
            try:
                file = read_yaml(path)
                entries = validate(_AcceptedFile, file.data, file.error).accepted
            except BadInput as error:
                if self.grants:
                    return self  # such as after a merge conflict, which writing it again ends
                fix = "`eval-assets accept` writes it again."
                raise BadInput(f"{error.message} {fix}", path, error.line) from None
            self.written = {Acceptable(e.subject, e.what, e.digest): e.reason for e in entries}
        return self

    def write(self, root: Path) -> Path:
        """Replace the file with what is held."""
        entries = [
            {"subject": item.subject, "what": item.what, "reason": reason, "digest": item.digest}
            for item, reason in self.held.items()
        ]
        content = {"base": self.commit, "accepted": entries}
        text = yaml.safe_dump(content, sort_keys=False, allow_unicode=True, width=100)
        replace_file(root / ACCEPTED_FILE, _HEADER + text)
        return root / ACCEPTED_FILE


def _words(file: Path) -> list[bytes]:
    return file.read_bytes().split()
