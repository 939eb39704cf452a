"""What a binding tests, hashed. It is the same in every clone, and runs none of the code."""

import glob
import hashlib
from collections.abc import Iterable, Iterator
from functools import cache
from itertools import islice
from pathlib import Path
from typing import TypeVar

import msgspec

from eval_assets.core.errors import BadInput
from eval_assets.core.results import Fingerprint
from eval_assets.golden import NoCases, load_golden
from eval_assets.project.bindings import EvalBinding
from eval_assets.project.files import MAX_WATCHED_FILES, module_at, read_bytes
from eval_assets.project.folder import COVERAGE_FILE, GRAPH_FILE, Project
from eval_assets.project.graph import Component

T = TypeVar("T")
# These change how fast a target is called, not what it answers.
_PACING = {"concurrency", "timeout"}


def digest(value: object) -> str:
    encoded = value if isinstance(value, bytes) else msgspec.json.encode(value, order="sorted")
    return hashlib.sha256(encoded).hexdigest()[:16]


class Fingerprinter:
    """Reads each file once, however many bindings share it."""

    def __init__(self, project: Project, golden_versions: dict[Path, str] | None = None) -> None:
        self.project = project
        self.golden_versions = dict(golden_versions or {})
        self._bad_input: BadInput | None = None
        self._content = cache(_content)

    def __call__(self, binding: EvalBinding) -> Fingerprint:
        component = self.project.components[binding.component_id]
        judged_here = binding.golden and binding.metrics
        return Fingerprint(
            cases=self._cases(binding),
            checks=self._checks(binding),
            judge=self.project.settings.judge.label if judged_here else "",
            models=digest(component.tiers.model_dump()) if component.tiers else "",
            code=self._code(component),
        )

    def check_golden_sets(self) -> None:
        """Raise for a set that is there but wrong. An absent one only defers its eval."""
        for binding in self.project.bindings.values():
            self._cases(binding)
        if self._bad_input:
            raise self._bad_input

    def _cases(self, binding: EvalBinding) -> str:
        if not binding.golden:
            return ""
        path = self.project.path(binding.golden)
        if path not in self.golden_versions:
            try:
                self.golden_versions[path] = load_golden(path).version
            except BadInput as error:
                if not isinstance(error, NoCases):
                    self._bad_input = self._bad_input or error
                self.golden_versions[path] = "unreadable"
        return self.golden_versions[path]

    def _checks(self, binding: EvalBinding) -> str:
        plugins = [
            self._content(file)
            for module in self.project.settings.plugins
            for file in self._module_files(module)
        ]
        names = [gate.name.encode() for gate in binding.gates]
        schemas = map(self.project.path, binding.schema_files)
        parts = {
            "gates": sorted(digest(gate.model_dump()) for gate in binding.gates),
            "metrics": sorted(digest(metric.model_dump()) for metric in binding.metrics),
            "plugins": [digest(code) for code in plugins if any(name in code for name in names)],
            "schemas": [digest(self._content(file)) for file in schemas if file.is_file()],
            "thresholds": binding.thresholds,
            "stubs": binding.stubs,
            "question_field": binding.question_field,
            "output_field": binding.output_field,
            "production": binding.production and binding.production.graph,
            "repeats": binding.repeats - 1,
        }
        # Leaving out what is unset keeps stored evidence valid when a release adds a part.
        return digest({name: part for name, part in parts.items() if part})

    def _code(self, component: Component) -> str:
        target = component.target
        files = sorted(digest(self._content(file)) for file in self.files_of(component))
        setup = target.model_dump(exclude_defaults=True, exclude=_PACING) if target else None
        return digest([files, setup]) if files or setup else ""

    def files_of(self, component: Component) -> set[Path]:
        """Its source, prompt, watched files, and the module or script that its target is in."""
        target, root = component.target, self.project.root
        paths = [self.project.path(name) for name in component.named_files]
        for pattern in component.watch:
            matches = glob.iglob(pattern, root_dir=root, recursive=True)  # noqa: PTH207 - takes ../
            paths += map(self.project.path, self._bounded(matches, component))
        if target and target.python:
            paths += self._module_files(target.python.partition(":")[0])
        files = (file for path in paths for file in _files_at(path))
        # A wide pattern takes in the evidence, and writing that would change it.
        return set(self._bounded(files, component)) - {root / COVERAGE_FILE}

    def _bounded(self, found: Iterable[T], component: Component) -> list[T]:
        listed = list(islice(found, MAX_WATCHED_FILES + 1))
        if len(listed) > MAX_WATCHED_FILES:
            raise BadInput(
                f"{component.id} is over the limit of {MAX_WATCHED_FILES:,} source and watched "
                "files. Name only those that change its behaviour.",
                self.project.root / GRAPH_FILE,
            )
        return listed

    def _module_files(self, module: str) -> list[Path]:
        for root in self.project.import_roots:
            for file in module_at(root.joinpath(*module.split("."))):
                if file.is_file():
                    return [file]
        return []


def _files_at(path: Path) -> Iterator[Path]:
    for file in path.rglob("*") if path.is_dir() else [path]:
        hidden = any(part.startswith(".") for part in file.relative_to(path).parts)
        if file.is_file() and not hidden and "__pycache__" not in file.parts:
            yield file


def _content(file: Path) -> bytes:
    # Git changes line endings between clones.
    return read_bytes(file).replace(b"\r\n", b"\n")
