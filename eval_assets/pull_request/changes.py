"""What a change touches: the project at its base, set beside the one in the working tree."""

import ast
import re
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import datetime
from functools import cache
from pathlib import Path

from eval_assets.core.errors import BadInput
from eval_assets.coverage.fingerprint import Fingerprinter
from eval_assets.coverage.source.review import scan_project
from eval_assets.project.bindings import EvalBinding
from eval_assets.project.files import module_at
from eval_assets.project.folder import (
    BINDINGS_FILE,
    COVERAGE_FILE,
    GRAPH_FILE,
    SETTINGS_FILE,
    Project,
    load_project,
    load_settings,
)
from eval_assets.project.graph import Component
from eval_assets.project.settings import Settings
from eval_assets.pull_request.base_tree import BaseTree, base_tree
from eval_assets.scan import SourceScan


@dataclass(frozen=True)
class Touched:
    """What a change touches."""

    components: set[str]  # in their code, prompt or models
    bindings: set[str]  # by key, those of the touched components included


def changed_bindings(project: Project, ref: str) -> set[str]:
    """The keys of the bindings that the working tree has touched since it left `ref`."""
    with base_tree(project.root, ref) as (tree, _):
        base = load_base(tree, project.root, project.now)
        if base is None:
            return set(project.bindings)
        sides = Fingerprinter(base), Fingerprinter(project)
        return touched(tree, *sides, scan_project(project)).bindings


def base_settings(tree: BaseTree, head_root: Path) -> Settings | None:
    root = _base_root(tree, head_root)
    with reading_the_base(tree):
        return load_settings(root) if root else None


def load_base(tree: BaseTree, head_root: Path, now: datetime) -> Project | None:
    """The base's project, with the files that its fingerprints read. None if it has none."""
    root = _base_root(tree, head_root)
    if root is None:
        return None
    with reading_the_base(tree):
        base = load_project(root, now)
    tree.copy(base.path(folder) / "__init__.py" for folder in base.settings.source.roots)
    tree.copy(_files_named(base))
    return base


def _base_root(tree: BaseTree, head_root: Path) -> Path | None:
    root = tree.project_folder(head_root)
    if root:
        tree.copy(root / name for name in (GRAPH_FILE, BINDINGS_FILE, SETTINGS_FILE, COVERAGE_FILE))
    return root


@contextmanager
def reading_the_base(tree: BaseTree) -> Iterator[None]:
    """An error names the file as git does, and not its temporary copy."""
    try:
        yield
    except BadInput as error:
        place = [tree.commit[:12], error.path and tree.name_of(error.path), error.line]
        where = ":".join(str(part) for part in place if part)
        raise BadInput(f"the base cannot be read. {where}: {error.message}") from None


def _files_named(project: Project) -> Iterator[Path]:
    names: list[str | None] = [*project.settings.source.libraries]
    modules = list(project.settings.plugins)
    for component in project.components.values():
        target = component.target
        names += [*component.named_files, *component.watch]
        if target and target.python:
            modules.append(target.python.partition(":")[0])
    for binding in project.bindings.values():
        names += [binding.golden, *binding.schema_files]
    yield from map(project.path, filter(None, names))
    roots = project.import_roots
    for module in set(modules):
        for root in roots:
            yield from module_at(root.joinpath(*module.split(".")))


def touched(
    tree: BaseTree, before: Fingerprinter, after: Fingerprinter, scan: SourceScan | None
) -> Touched:
    base, head = before.project, after.project
    imports = _Imports(tree, head, scan)
    components = {
        component.id
        for component in head.components.values()
        if component.id not in base.components
        or _behaviour(before, component.id) != _behaviour(after, component.id)
        or imports.changed_under(after.files_of(component))
    }
    known = {_identity(before, binding) for binding in base.bindings.values()}
    bindings = {
        key
        for key, binding in head.bindings.items()
        if binding.component_id in components or _identity(after, binding) not in known
    }
    return Touched(components, bindings)


def _behaviour(fingerprint: Fingerprinter, component_id: str) -> object:
    component: Component = fingerprint.project.components[component_id]
    bare = fingerprint(EvalBinding(component_id, component.applicable_dimensions[0]))
    return bare, component.source, component.serving_tier


def _identity(fingerprint: Fingerprinter, binding: EvalBinding) -> object:
    """All that decides a binding's verdict. Its name, its place and its dates do not."""
    project = fingerprint.project
    judge = project.settings.judge
    judging = judge.model_dump_json(include={"base_url", "parameters", "probe"})
    return (
        binding.cell,
        fingerprint(binding),
        project.bar_for(binding),
        judging if binding.metrics else None,
        project.settings.flakiness if binding.gates else None,
        binding.results,
        binding.production,
        binding.optional,
    )


class _Imports:
    """Follows imports from a component's files, through the scan where it has them."""

    def __init__(self, tree: BaseTree, project: Project, scan: SourceScan | None) -> None:
        self._roots = project.import_roots
        self._top = tree.repository.root
        self._scanned = {module.path: module.imports for module in scan.modules} if scan else {}
        self._tree = tree
        # An import of a deleted module leads nowhere, so those are looked for by name.
        gone = {
            Path(name.removesuffix("/__init__.py")).stem
            for name in tree.entries
            if name.endswith(".py") and not (self._top / name).exists()
        }
        names = "|".join(map(re.escape, gone))
        self._gone = gone and re.compile(rf"^\s*(?:from|import)\b.*\b(?:{names})\b".encode(), re.M)
        self._changed = cache(self._has_changed)
        self._imported = cache(self._imported_by)

    def changed_under(self, files: set[Path]) -> bool:
        queue = [file.resolve() for file in files if file.suffix == ".py"]
        seen = set(queue)
        for file in queue:
            if self._changed(file):
                return True
            fresh = self._imported(file) - seen
            seen |= fresh
            queue += fresh
        return False

    def _has_changed(self, file: Path) -> bool:
        return self._tree.differs(file) or bool(self._gone and self._gone.search(file.read_bytes()))

    def _imported_by(self, file: Path) -> set[Path]:
        found = self._scanned.get(file)
        if found is None:
            found = [f for path in self._import_paths(file) for f in module_at(path) if f.is_file()]
        return {path.resolve() for path in found}

    def _import_paths(self, file: Path) -> Iterator[Path]:
        try:
            nodes = ast.walk(ast.parse(file.read_bytes()))
        except (SyntaxError, ValueError, RecursionError):
            return
        for node in nodes:
            if isinstance(node, ast.Import | ast.ImportFrom):
                level, module = getattr(node, "level", 0), getattr(node, "module", None) or ""
                bases = file.parents[level - 1 : level] if level else [file.parent, *self._roots]
                for base in bases:
                    package = base.joinpath(*module.split("."))
                    if module:
                        yield package
                    yield from (package.joinpath(*alias.name.split(".")) for alias in node.names)
