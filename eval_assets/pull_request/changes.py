"""What a change touches: the project at its base, set beside the one in the working tree."""

from collections.abc import Collection, Iterator
from contextlib import contextmanager, suppress
from datetime import datetime
from pathlib import Path

import msgspec

from eval_assets.core.errors import BadInput, CannotEvaluate
from eval_assets.core.results import BindingRun
from eval_assets.coverage.auditing import file_evidence, gather_evidence
from eval_assets.coverage.coverage_file import read_coverage
from eval_assets.coverage.fingerprint import Fingerprinter
from eval_assets.project.bindings import EvalBinding
from eval_assets.project.folder import (
    BINDINGS_FILE,
    COVERAGE_FILE,
    GRAPH_FILE,
    RECORDED_WITH_FILE,
    SETTINGS_FILE,
    Project,
    load_project,
    load_settings,
)
from eval_assets.project.graph import Component
from eval_assets.project.settings import Settings
from eval_assets.pull_request.base_tree import BaseTree, base_tree
from eval_assets.pull_request.used_files import ChangedFiles


class Touched(msgspec.Struct, frozen=True):
    """What a change touches."""

    components: set[str]  # in their code, prompt or models
    bindings: set[str]  # by key, those of the touched components included
    reading: Collection[str] = ()  # those of them whose target reads a file that has changed


def changed_bindings(project: Project, ref: str, published: Path | None = None) -> set[str]:
    """The keys of the bindings that the working tree has touched since it left `ref`."""
    with base_tree(project.root, ref) as (tree, _):
        base = load_base(tree, project.root, project.now)
        if base is None:
            return set(project.bindings)
        sides = Fingerprinter(base, tree=tree), Fingerprinter(project)
        _refuse_committed_state(tree, sides[1])
        evidence: list[BindingRun] = []
        with suppress(CannotEvaluate):  # the audit reports it, and with less known more is run
            evidence = [*gather_evidence(project, published), *file_evidence(base)]
        return touched(*sides, evidence).bindings


def _refuse_committed_state(base: BaseTree, head: Fingerprinter) -> None:
    """It would pass for that of a live run, and no reviewer would be told."""
    state = head.project.state
    if state.replies.exists() and state.create() and head.tree.holds(state.replies.resolve()):
        fix = "Remove them from git. `eval-assets record` writes those that can be committed."
        raise BadInput(f"the replies of recent runs are committed. {fix}", state.replies)
    for path in (state.history, state.pending, state.caches):
        if path.exists() and state.create() and head.tree.holds(real := path.resolve()):
            files = filter(head.tree.holds, real.rglob("*") if real.is_dir() else [real])
            if any(file.is_file() and base.differs(file) for file in files):
                fix = "Remove them from git, and commit coverage.json in their place."
                raise BadInput(
                    f"the change commits results that a run keeps for itself. {fix}", path
                )


def base_settings(tree: BaseTree, head_root: Path) -> Settings | None:
    """None if the base has no project."""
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


def stored_results(
    tree: BaseTree, base: Project | None, published: Path | None
) -> list[BindingRun]:
    """Those that the base has committed, and those that a daily run published."""
    with reading_the_base(tree):
        committed = file_evidence(base) if base else []
    return [*committed, *(read_coverage(published).runs if published else [])]


def base_fingerprinter(tree: BaseTree, base: Project, after: Fingerprinter) -> Fingerprinter:
    """A golden set that has not changed is parsed once, and not once for each side."""
    paths = {base.path(binding.golden) for binding in base.bindings.values() if binding.golden}
    versions = {
        path: after.golden_versions[file]
        for path in paths
        if (file := tree.in_head(path)) in after.golden_versions
        if file not in after.golden_naming_files and file.is_file() and not tree.differs(file)
    }
    return Fingerprinter(base, versions, tree)


def _base_root(tree: BaseTree, head_root: Path) -> Path | None:
    root = tree.project_folder(head_root)
    if root:
        tree.copy(
            root / name
            for name in (
                GRAPH_FILE,
                BINDINGS_FILE,
                SETTINGS_FILE,
                COVERAGE_FILE,
                RECORDED_WITH_FILE,
            )
        )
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
    for component in project.components.values():
        names += [*component.named_files, *component.watch]
    for binding in project.bindings.values():
        names += [binding.golden, *binding.schema_files]
    yield from map(project.path, filter(None, names))


def touched(before: Fingerprinter, after: Fingerprinter, evidence: list[BindingRun]) -> Touched:
    """The components and the bindings whose version differs between the two sides."""
    base, head = before.project, after.project
    before.read_ahead()
    after.read_ahead()
    components = {
        component.id
        for component in head.components.values()
        if component.id not in base.components
        or _behaviour(before, component.id) != _behaviour(after, component.id)
    }
    known = {_identity(before, binding) for binding in base.bindings.values()}
    bindings = {
        key
        for key, binding in head.bindings.items()
        if binding.component_id in components or _identity(after, binding) not in known
    }
    reading = ChangedFiles(before, after).used_by_bindings(evidence)
    return Touched(components, bindings | reading, reading)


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
        judging if binding.metrics or fingerprint(binding).judge else None,
        project.settings.flakiness if binding.gates else None,
        binding.results,
        binding.production,
        binding.optional,
    )
