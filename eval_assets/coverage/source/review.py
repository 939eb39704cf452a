"""The source stages: scanning a project's code, and holding it to the graph."""

import dataclasses
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

from msgspec.structs import replace

from eval_assets.core.errors import BadInput, CannotEvaluate
from eval_assets.core.grades import Status
from eval_assets.core.verdicts import Assessment, Finding
from eval_assets.coverage.auditing import audit_with, gather_evidence
from eval_assets.coverage.source.findings import cover_folder, cover_source
from eval_assets.coverage.source.records import SOURCE_RULE, SourceCoverage
from eval_assets.coverage.source.waivers import waived
from eval_assets.project.folder import SETTINGS_FILE, Project
from eval_assets.project.git import Repository, relative_name, top_folder
from eval_assets.project.settings import RuntimeList
from eval_assets.scan import SourceScan, scan_source
from eval_assets.scan.files import NEVER_SOURCE

RUNTIME = "runtime"
TEST_FOLDERS = ("tests", "test")


def scan_project(project: Project) -> SourceScan | None:
    """The source roots and the tests beside them. None when the project names no root."""
    source = project.settings.source
    if not source.roots:
        return None
    roots = [project.path(root).resolve() for root in source.roots]
    for given, root in zip(source.roots, roots, strict=True):
        if not root.exists():
            problem = f'the source root "{given}" does not exist.'
            raise BadInput(f"{problem} Paths start at this folder.", project.root / SETTINGS_FILE)
    tests = [folder for folder in folders_of_tests(project) if folder.is_dir()]
    return scan_source(
        [*_committed_though_ignored(project, roots), *tests, *roots],
        extra_calls=source.model_calls,
        extra_libraries=[project.path(file) for file in source.libraries],
    )


def folders_of_tests(project: Project) -> list[Path]:
    """Where tests of the source roots may be: beside each, and beside each folder above it."""
    top = top_folder(project.root)
    roots = [project.path(root) for root in project.settings.source.roots]
    above = {folder for root in roots for folder in root.parents if folder.is_relative_to(top)}
    beside = [folder / name for folder in sorted(above) for name in TEST_FOLDERS]
    # A root that itself lies in a test folder is a fixture, and those tests are not its own.
    return [f for f in beside if not any(path.is_relative_to(f) for path in roots)]


def _committed_though_ignored(project: Project, roots: list[Path]) -> list[Path]:
    """A line in `.gitignore` must not hide code that ships."""
    repository = Repository.around(project.root)
    with suppress(CannotEvaluate):  # without git, there is only `.gitignore` to go by
        return [
            file
            for file in (repository.tracked_but_ignored() if repository else [])
            if file.suffix == ".py" and file.is_file() and NEVER_SOURCE.isdisjoint(file.parts)
            if any(map(file.is_relative_to, roots))
        ]
    return []


def source_coverage(
    project: Project, scan: SourceScan | None, assessments: Mapping[str, Assessment]
) -> SourceCoverage:
    """With no scan, sources must still exist, and what must be gated must still be."""
    return cover_source(project, scan, assessments)


def review_project(project: Project, published: Path | None = None) -> SourceCoverage:
    """Scan, and weigh the evidence. A scan that read nothing is not a pass."""
    scan = scan_project(project)
    if scan is None:
        problem = "there is nothing to scan. Set `source.roots`, or give a PATH."
        raise BadInput(problem, project.root / SETTINGS_FILE)
    audit = audit_with(project, gather_evidence(project, published))
    return source_coverage(project, scan, audit.assessments)


def review_path(path: Path, project: Project | None, published: Path | None) -> SourceCoverage:
    """The modules under `path`, named from there. A project counts if its roots reach them."""
    path = path.resolve()
    folder = path if path.is_dir() else path.parent
    roots = [project.path(r).resolve() for r in project.settings.source.roots] if project else []
    if project is None or not any(path.is_relative_to(r) or r.is_relative_to(path) for r in roots):
        return cover_folder(scan_source([path]), folder)
    if not any(map(path.is_relative_to, roots)):
        project = with_source(project, roots=[*project.settings.source.roots, str(path)])
    coverage, top = review_project(project, published), top_folder(project.root)
    outside = {
        module.path for module in coverage.modules if not (top / module.path).is_relative_to(path)
    }
    return replace(
        coverage,
        modules=[
            replace(module, path=relative_name(top / module.path, folder))
            for module in coverage.modules
            if module.path not in outside
        ],
        findings=[f for f in coverage.findings if f.module not in outside],
    )


def with_source(project: Project, **changes: list[str]) -> Project:
    source = project.settings.source.model_copy(update=changes)
    settings = project.settings.model_copy(update={"source": source})
    return dataclasses.replace(project, settings=settings)


def runtime_differences(project: Project) -> list[Finding]:
    """Where the graph and the application's own list disagree. This runs the application."""
    runtime = project.settings.source.runtime
    if runtime is None:
        return []
    try:
        listed = _listed_at_run_time(project, runtime)
    except CannotEvaluate as error:
        return [
            Finding(
                kind=RUNTIME,
                subject=runtime.python,
                status=Status.ERROR,
                message=f"{runtime.python} did not list the application's components",
                detail=str(error),
                remedy="It must take no arguments, and return ids or a mapping with ids as keys.",
            )
        ]
    top = top_folder(project.root)
    return [
        waived(project, top, _difference(runtime, name, name in listed))
        for name in sorted(listed ^ set(project.components))
    ]


def _difference(runtime: RuntimeList, name: str, at_run_time: bool) -> Finding:
    if at_run_time:
        message = f"{runtime.python} lists {name}, which is not in the graph"
        remedy = "Add it to architecture_graph.yaml."
    else:
        message = f"{name} is in the graph, but {runtime.python} does not list it"
        remedy = "Retire it from architecture_graph.yaml, or list it in the application."
    return Finding(
        kind=RUNTIME,
        subject=name,
        status=Status.FAILED,
        message=message,
        remedy=remedy,
        rule=SOURCE_RULE,
        component_id=name,
    )


def _listed_at_run_time(project: Project, runtime: RuntimeList) -> set[str]:
    from eval_assets.targets import items_from

    items = items_from(project, runtime.python, runtime.interpreter)
    ids = [item.get("id") if isinstance(item, dict) else item for item in items]
    if not all(isinstance(name, str) for name in ids):
        raise CannotEvaluate("it returned something other than ids.")
    return set(map(str, ids))
