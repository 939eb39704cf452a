"""The source stages: scanning a project's code, and holding it to the graph."""

import dataclasses
from pathlib import Path

from msgspec.structs import replace

from eval_assets.core.errors import BadInput, CannotEvaluate
from eval_assets.core.grades import Status
from eval_assets.core.verdicts import Finding
from eval_assets.coverage.auditing import audit_with, gather_evidence
from eval_assets.coverage.fingerprint import Fingerprinter
from eval_assets.coverage.source.findings import cover_folder, cover_source
from eval_assets.coverage.source.records import SOURCE_RULE, SourceCoverage
from eval_assets.coverage.source.scanning import scan_project
from eval_assets.coverage.source.waivers import waived
from eval_assets.project.folder import SETTINGS_FILE, Project
from eval_assets.project.git import relative_name, top_folder
from eval_assets.project.settings import RuntimeList
from eval_assets.scan import scan_source

RUNTIME = "runtime"


def review_project(project: Project, published: Path | None = None) -> SourceCoverage:
    """Scan, and weigh the evidence. A scan that read nothing is not a pass."""
    if not project.settings.source.roots:
        problem = "there is nothing to scan. Set `source.roots`, or give a PATH."
        raise BadInput(problem, project.root / SETTINGS_FILE)
    fingerprint = Fingerprinter(project)
    audit = audit_with(project, gather_evidence(project, published), fingerprint)
    return cover_source(fingerprint, scan_project(project, fingerprint), audit.assessments)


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
        sites=[
            replace(site, path=relative_name(top / site.path, folder))
            for site in coverage.sites
            if (top / site.path).is_relative_to(path)
        ],
        findings=[f for f in coverage.findings if f.module not in outside],
    )


def with_source(project: Project, **changes: list[str]) -> Project:
    """The project with some of its `source` settings replaced."""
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
