"""Rule 5 for the languages that the scan does not read: a new model SDK is never passed over."""

from collections.abc import Iterator
from pathlib import Path, PurePosixPath

from eval_assets.core.grades import Status
from eval_assets.core.verdicts import Finding
from eval_assets.coverage.source.buckets import named_by
from eval_assets.coverage.source.remedies import add_component
from eval_assets.project.files import read_bytes
from eval_assets.project.folder import GRAPH_FILE, Project
from eval_assets.project.git import Tree, relative_name
from eval_assets.project.graph import split_name
from eval_assets.pull_request.base_tree import BaseTree
from eval_assets.pull_request.rules import Rule
from eval_assets.scan.unread import is_unread, model_sdks

UNREAD = "UNREAD"


class UnreadFiles:
    """The files that a change adds or edits, and that the scan cannot read."""

    def __init__(self, base: BaseTree, head: Project) -> None:
        self._base, self._head, self._top = base, head, base.repository.root
        self._names = Tree(self._top).names
        unread = (name for name in sorted(self._names) if is_unread(self._top, name))
        self.changed = [n for n in unread if self._is_ours(n) and base.differs(self._top / n)]

    def violations(self) -> Iterator[Finding]:
        """One for each that newly imports a model SDK, and has no component and no exemption."""
        for name in self.changed:
            sdks = model_sdks(read_bytes(self._top / name))
            if sdks and not self._is_accounted_for(self._top / name):
                known = self._sdks_before(name)
                if new := {sdk: line for sdk, line in sdks.items() if sdk not in known}:
                    yield self._violation(name, new)

    def _is_ours(self, name: str) -> bool:
        """A repository's only project answers for all of it, and one of several for its roots."""
        roots = map(self._head.path, self._head.settings.source.roots)
        return any(map((self._top / name).is_relative_to, roots)) or (
            sum(other.endswith(GRAPH_FILE) for other in self._names) <= 1
        )

    def _is_accounted_for(self, file: Path) -> bool:
        head = self._head
        places = [component.source_file for component in head.components.values()]
        source = head.settings.source
        places += [split_name(escape.module)[0] for escape in (*source.exempt, *source.delegates)]
        return any(named_by(head, place, [file]) for place in places if place)

    def _sdks_before(self, name: str) -> set[str]:
        """Those of the file at the base. A new one may be a file that has moved."""
        base, new = self._base, PurePosixPath(name)
        if name in base.entries:
            origins = [name]
        else:
            alike = (old for old in base.entries if old.endswith(new.suffix))
            origins = [old for old in alike if not (self._top / old).exists()]
        base.copy(base.folder / old for old in origins)
        lines = read_bytes(self._top / name).splitlines()
        return {
            sdk
            for file in (base.folder / old for old in origins)
            if file.is_file() and (file.name == new.name or read_bytes(file).splitlines() == lines)
            for sdk in model_sdks(read_bytes(file))
        }

    def _violation(self, name: str, sdks: dict[str, int]) -> Finding:
        line = min(sdks.values())
        problem = f"newly uses {' and '.join(sdks)}, in a file that the scan cannot read"
        return Finding(
            kind=UNREAD,
            subject=name,
            status=Status.FAILED,
            message=f"{UNREAD} {name}:{line} {problem}",
            remedy=add_component(relative_name(self._top / name, self._head.root)),
            rule=Rule.SOURCE,
            module=name,
            file=name,
            line=line,
        )
