"""The version of what a binding tests. It is the same in every clone, and runs none of the code."""

import glob
import hashlib
import os
from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import cache, cached_property
from itertools import islice
from pathlib import Path
from typing import TypeVar

import msgspec
from msgspec.structs import replace

from eval_assets.core.errors import BadInput
from eval_assets.core.results import SCHEME, BindingRun, Fingerprint
from eval_assets.core.seen import Evidence
from eval_assets.coverage.packages import lists_packages, package_files, packages_in
from eval_assets.golden import NoCases, has_rubrics, load_golden
from eval_assets.project.bindings import EvalBinding
from eval_assets.project.files import MAX_WATCHED_FILES, read_bytes
from eval_assets.project.folder import (
    ACCEPTED_FILE,
    COVERAGE_FILE,
    GRAPH_FILE,
    RECORDED_WITH_FILE,
    Project,
)
from eval_assets.project.git import Tree, relative_name, top_folder
from eval_assets.project.graph import Component
from eval_assets.scan import is_code
from eval_assets.scan.dependencies import Dependencies

T = TypeVar("T")

# These change how fast a target is called, not what it answers.
_PACING = {"concurrency", "timeout"}
_ASKED = {"model", "system", "parameters"}  # what a prompt target sends beside its prompt
_OUR_PACKAGE = Path(__file__).resolve().parents[1]

# By content: the steps of a run, and both sides of a change, ask about the same sets.
_golden_versions: dict[tuple[str, str], str] = {}


def digest(value: object) -> str:
    """A short hash of bytes, or of data whatever the order of its keys."""
    encoded = value if isinstance(value, bytes) else msgspec.json.encode(value, order="sorted")
    return hashlib.sha256(encoded).hexdigest()[:16]


class Fingerprinter:
    """Gives each binding's version, reading each file once however many bindings share it."""

    def __init__(
        self,
        project: Project,
        golden_versions: dict[Path, str] | None = None,
        tree: Tree | None = None,
    ) -> None:
        self.project = project
        self.golden_versions = dict(golden_versions or {})
        self.golden_naming_files: set[Path] = set()  # sets that hold more than their own file
        self.tree = tree or Tree(top_folder(project.root))
        self.dependencies = Dependencies(self.tree, project.import_roots)
        self._bad_input: BadInput | None = None
        self._versions: dict[int, tuple[EvalBinding, Fingerprint]] = {}
        # A wide pattern takes in the evidence, and writing that would change it.
        self._written = set(map(project.path, (COVERAGE_FILE, ACCEPTED_FILE, RECORDED_WITH_FILE)))
        self._files = cache(lambda id: self._find_files(project.components[id]))
        self._code = cache(self._code_of)
        self.own_code = cache(self._own_code_of)
        self._imported = cache(self._imported_by)
        self._packages = cache(self._packages_of)
        self._packages_above = cache(self._packages_for)
        self._packages_in = cache(lambda file: digest(packages_in(file)))
        self.plugin_files = cache(self._plugin_files)

    def __call__(self, binding: EvalBinding) -> Fingerprint:
        if id(binding) not in self._versions:  # it is kept too, so that no other gets its id
            self._versions[id(binding)] = binding, self._version_of(binding)
        return self._versions[id(binding)][1]

    def _version_of(self, binding: EvalBinding) -> Fingerprint:
        component = self.project.components[binding.component_id]
        cases = self._cases(binding)
        judged_here = (binding.golden and binding.metrics) or (
            binding.reads_expect and has_rubrics(cases)
        )
        plugins = self.plugin_files(tuple(gate.name for gate in binding.gates))
        code, imports = self._code(component.id)
        return Fingerprint(
            scheme=SCHEME,
            cases=cases,
            checks=self._checks(binding, sorted(map(self.dependencies.digest, plugins))),
            judge=self.project.settings.judge.label if judged_here else "",
            models=digest(component.tiers.model_dump(exclude_defaults=True))
            if component.tiers
            else "",
            code=code,
            imports=imports,
            packages=self._packages(component.id) if binding.golden else "",
        )

    def changes(self, binding: EvalBinding, run: BindingRun) -> list[str]:
        """The parts in which what is here now differs from what `run` tested."""
        changes = self.changes_since(binding, run.fingerprint, failed=run.failed)
        if run.evidence is Evidence.RECORDED:  # nothing of the environment ran
            changes = [part for part in changes if part != "packages"]
        if run.fingerprint.files != (self.seen_files(run.seen.files) if run.seen else ""):
            changes.append("files")
        return changes

    def changes_since(
        self, binding: EvalBinding, then: Fingerprint, *, failed: bool = False
    ) -> list[str]:
        """As `changes`, for a version that was stored on its own."""
        now = self(binding)
        if then.scheme < SCHEME:
            then = self._upgraded(binding, then, now, failed=failed)
        return now.changes_since(replace(then, files=""))

    def seen_files(self, names: Iterable[str]) -> str:
        """A digest of files that a target used. Of a `folder/`, the names in it count."""
        paths = {name: self.project.path(name) for name in names}
        self.tree.fetch(path for name, path in paths.items() if not name.endswith("/"))
        contents = [
            self.tree.listing(path)
            if name.endswith("/")
            else self.tree.has(path) and self.dependencies.digest(path)
            for name, path in paths.items()
        ]
        return digest(contents) if contents else ""

    def sealed(self, run: BindingRun) -> BindingRun:
        """A new result, whose version takes in the files that its target was seen to use."""
        if run.seen is None or run.seen.own_sites is not None:
            return run
        component, root = self.project.components[run.component_id], self.project.root
        counted = self.files_of(component) | self.imports_of(component) | {root / COVERAGE_FILE}
        names = sorted(
            relative_name(path, root) + "/" * name.endswith("/")
            for name in set(run.seen.files)
            if (path := self.tree.top / name) not in counted and self.tree.holds(path)
            if not any(map(path.is_relative_to, (self.project.state.root, _OUR_PACKAGE)))
        )
        state = self.project.state.root
        built = [
            name for name in run.seen.built if not (self.tree.top / name).is_relative_to(state)
        ]
        fingerprint = replace(run.fingerprint, files=self.seen_files(names))
        seen = replace(run.seen, files=names, built=built)
        return replace(run, fingerprint=fingerprint, seen=seen)

    def files_under(self, run: BindingRun) -> set[Path]:
        """Every file that is part of the version which `run` tested."""
        component = self.project.components[run.component_id]
        seen = map(self.project.path, run.seen.files if run.seen else ())
        return {*self.files_of(component), *self.imports_of(component), *seen}

    def read_ahead(self) -> None:
        """Before every component is asked about: the cache and git answer faster in batches."""
        with suppress(BadInput):  # it is raised again if that component is asked about
            files = map(self.files_of, self.project.components.values())
            self.dependencies.imported_by(set[Path]().union(*files))

    def check_golden_sets(self) -> None:
        """Raise for a set that is there but wrong. An absent one only defers its eval."""
        for binding in self.project.bindings.values():
            self._cases(binding)
        if self._bad_input:
            raise self._bad_input

    def files_of(self, component: Component) -> set[Path]:
        """Its source, prompt, watched files, and the module or script that its target is in."""
        is_ours = self.project.components.get(component.id) is component
        return self._files(component.id) if is_ours else self._find_files(component)

    def _find_files(self, component: Component) -> set[Path]:
        target = component.target
        paths = [self.project.path(name) for name in component.named_files]
        if target and target.python:
            paths += self.dependencies.module_files(target.python.partition(":")[0])[-1:]
        files = self._files_in(paths, component) | self.watched_by(component)
        return set(self._bounded(files, component))

    def watched_by(self, component: Component) -> set[Path]:
        """The files that its `watch` names."""
        root, paths = self.project.root, list[Path]()
        for pattern in component.watch:
            matches = glob.iglob(pattern, root_dir=root, recursive=True)  # noqa: PTH207 - takes ../
            paths += map(self.project.path, self._bounded(matches, component))
        return self._files_in(paths, component)

    def _files_in(self, paths: list[Path], component: Component) -> set[Path]:
        files = (file for path in paths for file in _files_at(path))
        return set(self._bounded(files, component)) - self._written if paths else set()

    def imports_of(self, component: Component) -> set[Path]:
        """The other files that its own import, at any depth."""
        return self._imported(component.id)

    def _own_code_of(self, component_id: str) -> str:
        """What recorded outputs depend on: no package, and no adapter that others share."""
        component = self.project.components[component_id]
        files, target = self._files(component_id), component.target
        shared = {file for file in self._adapters(component) if self._adapter_users[file] > 1}
        if component.source_file:
            shared.discard(self.project.path(component.source_file))
        own = files - shared
        code = self.dependencies.imported_by(own) if own else files
        asked = target.model_dump(include=_ASKED, exclude_defaults=True) if target else {}
        tiers = component.tiers and component.tiers.model_dump(exclude_defaults=True)
        return digest([self._contents({f for f in code if not lists_packages(f)}), asked, tiers])

    def _adapters(self, component: Component) -> list[Path]:
        if (target := component.target) is None:
            return []
        if target.python:
            return self.dependencies.module_files(target.python.partition(":")[0])[-1:]
        return list(map(self.project.path, target.scripts))

    @cached_property
    def _adapter_users(self) -> Counter[Path]:
        return Counter(f for each in self.project.components.values() for f in self._adapters(each))

    def _imported_by(self, component_id: str) -> set[Path]:
        component = self.project.components[component_id]
        own, entry = self._files(component_id), component.target and component.target.python
        packages = self.dependencies.module_files(entry.partition(":")[0])[:-1] if entry else []
        return self.dependencies.imported_by(own, packages) - own

    def _code_of(self, component_id: str) -> tuple[str, str]:
        component = self.project.components[component_id]
        own, setup = self._contents(self._files(component_id)), _setup(component)
        imported = self._contents(self.imports_of(component))
        return digest([own, setup]) if own or setup else "", digest(imported) if imported else ""

    def _packages_of(self, component_id: str) -> str:
        component = self.project.components[component_id]
        if component.target is None or not component.target.runs_here:
            return ""
        code = self._files(component_id) | self.imports_of(component)
        return self._packages_above(
            frozenset({file.parent for file in code} or [self.project.root])
        )

    def _packages_for(self, folders: frozenset[Path]) -> str:
        files = package_files(self.tree, folders)
        return digest(sorted(map(self._packages_in, files))) if files else ""

    def _contents(self, files: set[Path]) -> list[tuple[str, str]]:
        """Moving a module is no change. Two prompts that trade places are one."""
        texts = [file for file in files if not is_code(file)]
        shared = Path(os.path.commonpath(texts)) if texts else None
        names = {file: relative_name(file, shared) for file in texts if shared}
        return sorted((names.get(file, ""), self.dependencies.digest(file)) for file in files)

    def _cases(self, binding: EvalBinding) -> str:
        if not binding.golden:
            return str(binding.tests_version) if binding.tests_version > 1 else ""
        path = self.project.path(binding.golden)

        if path not in self.golden_versions:
            try:
                self.golden_versions[path] = self._golden_version(path)
            except BadInput as error:
                if not isinstance(error, NoCases):
                    self._bad_input = self._bad_input or error
                self.golden_versions[path] = "unreadable"
        return self.golden_versions[path]

    def _golden_version(self, path: Path) -> str:
        def fetch(files: Iterable[Path]) -> None:
            self.golden_naming_files.add(path)
            self.tree.fetch(files)

        content = path.suffix, digest(read_bytes(path)) if path.is_file() else ""
        version = _golden_versions.get(content) or load_golden(path, fetch).version
        if content[1] and path not in self.golden_naming_files:  # else the content does not tell
            _golden_versions[content] = version
        return version

    def _checks(self, binding: EvalBinding, plugins: list[str]) -> str:
        schemas = map(self.project.path, binding.schema_files)
        parts = {
            "gates": sorted(digest(gate.model_dump()) for gate in binding.gates),
            "metrics": sorted(digest(metric.model_dump()) for metric in binding.metrics),
            "plugins": plugins,
            "schemas": [self.dependencies.digest(file) for file in schemas if file.is_file()],
            "thresholds": binding.thresholds,
            "lower_is_better": sorted(binding.lower_is_better),
            "stubs": binding.stubs,
            "question_field": binding.question_field,
            "output_field": binding.output_field,
            "production": binding.production and binding.production.graph,
            "repeats": binding.repeats - 1,
        }
        # Leaving out what is unset keeps stored evidence valid when a release adds a part.
        return digest({name: part for name, part in parts.items() if part})

    def _plugin_files(self, gates: tuple[str, ...]) -> set[Path]:
        """The plugins in which these gates are named, with all that they import."""
        found: set[Path] = set()
        for module in self.project.settings.plugins:
            files = self.dependencies.module_files(module)
            code = self.dependencies.imported_by(files[-1:], files[:-1])
            self.tree.fetch(code)
            if any(_names_a_gate(read_bytes(file), gates) for file in code):
                found |= code
        return found

    def _upgraded(
        self, binding: EvalBinding, then: Fingerprint, now: Fingerprint, *, failed: bool
    ) -> Fingerprint:
        """Scheme 1 hashed whole files, and not what they import.

        So its pass speaks only for code that imports nothing, while its failure stands.
        """
        component = self.project.components[binding.component_id]
        own = sorted(digest(_content(file)) for file in self.files_of(component))
        if then.code == digest([own, _setup(component)]):
            then = replace(then, code=now.code)
        modules = map(self.dependencies.module_files, self.project.settings.plugins)
        gates = tuple(gate.name for gate in binding.gates)
        plugins = [_content(files[-1]) for files in modules if files]
        named = [digest(code) for code in plugins if _names_a_gate(code, gates)]
        alone = len(self.plugin_files(gates)) <= len(named)
        if then.checks == self._checks(binding, named) and (alone or failed):
            then = replace(then, checks=now.checks)
        return replace(then, imports=now.imports, packages=now.packages) if failed else then

    def _bounded(self, found: Iterable[T], component: Component) -> list[T]:
        listed = list(islice(found, MAX_WATCHED_FILES + 1))
        if len(listed) > MAX_WATCHED_FILES:
            raise BadInput(
                f"{component.id} is over the limit of {MAX_WATCHED_FILES:,} source and watched "
                "files. Name only those that change its behaviour.",
                self.project.root / GRAPH_FILE,
            )
        return listed


def _setup(component: Component) -> object:
    target = component.target
    return target.model_dump(exclude_defaults=True, exclude=_PACING) if target else None


def _names_a_gate(code: bytes, gates: tuple[str, ...]) -> bool:
    return any(name.encode() in code for name in gates)


def _files_at(path: Path) -> Iterator[Path]:
    if "__pycache__" in path.parts:
        return
    if path.is_file():
        yield path
    elif path.is_dir():
        for file in path.rglob("*"):
            inside = file.parts[len(path.parts) :]
            is_hidden = any(part.startswith(".") or part == "__pycache__" for part in inside)
            if not is_hidden and file.is_file():
                yield file


def _content(file: Path) -> bytes:
    return read_bytes(file).replace(b"\r\n", b"\n")
