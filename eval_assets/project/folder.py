"""A project folder: finding it, loading it, and the rules that span its files."""

import os
from collections import Counter
from collections.abc import Collection, Iterable
from dataclasses import dataclass, field
from datetime import UTC, datetime, timedelta
from functools import lru_cache
from pathlib import Path

from eval_assets.core.errors import BadInput, unknown
from eval_assets.core.grades import meets
from eval_assets.project.bindings import BindingsFile, EvalBinding
from eval_assets.project.graph import Component, GraphFile
from eval_assets.project.schema import validate
from eval_assets.project.settings import Settings
from eval_assets.project.state import State
from eval_assets.project.yaml_file import YamlFile, read_shared_yaml
from eval_assets.telemetry import location
from eval_assets.telemetry.location import GRAPH_FILE as GRAPH_FILE
from eval_assets.telemetry.location import SETTINGS_FILE as SETTINGS_FILE
from eval_assets.telemetry.location import has_project as has_project
from eval_assets.telemetry.secrets import read_secret

BINDINGS_FILE = "bindings.yaml"
COVERAGE_FILE = "coverage.json"
ACCEPTED_FILE = "accepted.yaml"
RECORDED_WITH_FILE = "recorded_with.json"
RECORDINGS_FOLDER = "recordings"
RESULTS_FOLDER = "results"
CLOCK_SKEW = timedelta(days=1)  # how far in the future a date may lie


@dataclass(frozen=True, kw_only=True)
class Project:
    """A project's three files, checked, and the time that they are read at."""

    root: Path
    now: datetime
    settings: Settings
    components: dict[str, Component]  # by id
    bindings: dict[str, EvalBinding]  # by key: "component/dimension", and more if that is taken
    binding_lines: dict[str, int] = field(default_factory=dict)

    @property
    def name(self) -> str:
        """The folder and the one that holds it, since most are called `evals`."""
        return f"{self.root.parent.name}/{self.root.name}".lstrip("/")

    @property
    def state(self) -> State:
        return State.of(self.root)

    def path(self, relative: str) -> Path:
        """A path that one of the project's files gives."""
        return _joined(self.root, relative)

    @property
    def import_roots(self) -> list[Path]:
        """Where targets and plugins import from. A source root may itself be the package."""
        roots = [self.path(root) for root in self.settings.source.roots]
        parents = [root.parent for root in [*roots, self.root]]
        packages = [root for root in roots if (root / "__init__.py").is_file()]
        plain = [root for root in roots if root not in packages]
        return list(dict.fromkeys([self.root, *plain, *parents, *packages]))

    def selected(self, names: Collection[str]) -> list[str]:
        """The keys of the bindings that these components and bindings name. None names all."""
        for name in names:
            if name not in self.components and name not in self.bindings:
                raise BadInput(f"--select: {unknown('component', name, self.components)}")
        return [
            key
            for key, binding in self.bindings.items()
            if not names or key in names or binding.component_id in names
        ]

    def bar_for(self, binding: EvalBinding) -> float:
        return self.settings.bar if binding.bar is None else binding.bar

    def binding_error(self, key: str, message: str) -> BadInput:
        return BadInput(message, self.root / BINDINGS_FILE, self.binding_lines.get(key))


@lru_cache(maxsize=1 << 14)  # paths are slow to make, and each is asked for many times
def _joined(root: Path, relative: str) -> Path:
    return Path(os.path.normpath(root / relative))


def find_project(given: Path | str | None = None) -> Path:
    """`given`, else `EVAL_ASSETS_PROJECT`, else the one in `pyproject.toml`, else `./evals`."""
    try:
        return Path(given).resolve() if given else location.project_folder(Path.cwd())
    except location.BrokenPyproject as error:
        raise BadInput(error.message, error.path) from None


def load_settings(root: Path) -> Settings:
    """The settings alone, which are the defaults where there is no file."""
    file = _optional_yaml(root / SETTINGS_FILE)
    return validate(Settings, {} if file.data is None else file.data, file.error)


def no_project(root: Path) -> BadInput:
    """The error for a folder that should hold a project."""
    fix = "Run `eval-assets init`, or name the folder with --project."
    return BadInput(f"no project here: {GRAPH_FILE} is missing. {fix}", root)


def load_project(root: Path, now: datetime | None = None) -> Project:
    """Read and check the three YAML files. This runs none of the project's code."""
    if not has_project(root):
        raise no_project(root)
    settings = load_settings(root)
    now = now or settings.now or datetime.now(UTC).replace(microsecond=0)
    components = _components(read_shared_yaml(root / GRAPH_FILE))

    file = _optional_yaml(root / BINDINGS_FILE)
    bindings = validate(BindingsFile, {} if file.data is None else file.data, file.error).bindings
    for index, binding in enumerate(bindings):
        problem = reference_problem(binding, components, now) or _shape_problem(binding, settings)
        if problem:
            raise file.error(("bindings", index, problem[0]), problem[1])
    keyed = by_key(bindings)
    lines = {key: file.line_of(("bindings", index)) for index, key in enumerate(keyed)}
    project = Project(
        root=root,
        now=now,
        settings=settings,
        components=components,
        bindings=keyed,
        binding_lines=lines,
    )
    _declare_secrets(project)
    return project


def _declare_secrets(project: Project) -> None:
    """A target's error may quote the judge's key, whatever its name."""
    settings = project.settings
    variables = [
        settings.judge.api_key_env,
        settings.alerts.webhook_env,
        *(source.postgres_env for source in settings.feedback.sources),
        *(c.target.api_key_env for c in project.components.values() if c.target),
    ]
    for variable in filter(None, variables):
        read_secret(variable)


def by_key(bindings: Iterable[EvalBinding]) -> dict[str, EvalBinding]:
    """Bindings under "component/dimension", with a name or a number where that is taken."""
    seen: Counter[str] = Counter()
    keyed = {}
    for binding in bindings:
        key = "/".join(filter(None, (*binding.cell, binding.name)))
        seen[key] += 1
        keyed[key if seen[key] == 1 else f"{key}#{seen[key]}"] = binding
    return keyed


def _optional_yaml(path: Path) -> YamlFile:
    if path.exists():
        return read_shared_yaml(path)
    if path.with_suffix(".yml").exists():
        raise BadInput(f"rename this file to {path.name}.", path.with_suffix(".yml"))
    return YamlFile(path, None, None)


def _components(file: YamlFile) -> dict[str, Component]:
    listed = validate(GraphFile, file.data or {"components": []}, file.error).components
    if not listed:
        raise file.error(("components",), "the graph has no components. List at least one.")
    components: dict[str, Component] = {}
    for index, component in enumerate(listed):
        if components.setdefault(component.id, component) is not component:
            message = f'the id "{component.id}" is repeated. Give each component its own.'
            raise file.error(("components", index, "id"), message)
    return components


def reference_problem(
    binding: EvalBinding, components: dict[str, Component], now: datetime
) -> tuple[str, str] | None:
    """The key at fault and what is wrong, for a binding that points at something impossible."""
    if binding.component_id not in components:
        return "component_id", unknown("component", binding.component_id, components)
    for key in ("last_run_at", "golden_set_refreshed_at"):
        moment = getattr(binding, key)
        if moment and moment > now + CLOCK_SKEW:
            return key, f"{key} is {moment:%Y-%m-%d}, in the future. Give the day it happened."
    return None


def _shape_problem(binding: EvalBinding, settings: Settings) -> tuple[str, str] | None:
    sources = [key for key in ("golden", "results", "production") if getattr(binding, key)]
    if len(sources) > 1:
        return sources[1], f"a binding takes {sources[0]} or {sources[1]}. Split it in two."
    if not sources and (binding.gates or binding.metrics):
        return "", "this binding has checks but no cases. Add `golden`."
    if not sources and not binding.last_run_at:
        return "", "this binding binds nothing. Add `golden`, `results` or `last_run_at`."
    if binding.golden and not (binding.gates or binding.metrics):
        return "golden", "this binding binds nothing to its cases. Add `gates` or `metrics`."
    if binding.production and not binding.gates:
        return "production", "production rows need a budget gate. Add `gates`."
    if binding.bar is not None and not meets(binding.bar, settings.bar):
        return "bar", f"a binding may only raise the bar. Use {settings.bar:g} or more."
    return None


def nearest_package(file: Path) -> Path | None:
    """The folder of the `package.json` that a file belongs to."""
    return next((folder for folder in file.parents if (folder / "package.json").is_file()), None)
