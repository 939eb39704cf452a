"""The assets that read the project's files and the application's source."""

import dagster as dg

from eval_assets.coverage import step as covering
from eval_assets.defs.automation import schedule_findings
from eval_assets.defs.checks import check
from eval_assets.defs.metadata import Result, materialized
from eval_assets.defs.resources import ProjectFolder

SOURCE_IS_READABLE = dg.AssetCheckSpec(
    "source_is_readable",
    asset="source_scan",
    description="Every module under the source roots could be read.",
)


@dg.asset(group_name="project", kinds={"yaml"})
def architecture_graph(eval_assets_project: ProjectFolder) -> Result:
    """The application's components, validated: the rows of the coverage matrix."""
    with eval_assets_project.step() as run:
        for finding in schedule_findings(run.project, eval_assets_project.schedule):
            run.note(finding)
        components = run.project.components.values()
        rows = (
            {
                "id": c.id,
                "kind": c.kind,
                "dimensions": ", ".join(c.applicable_dimensions),
                "owner": c.owner,
            }
            for c in components
        )
        return materialized(rows, components=len(components))


@dg.asset(group_name="project", kinds={"yaml"}, deps=[architecture_graph])
def bindings_ledger(eval_assets_project: ProjectFolder) -> Result:
    """Which eval covers which cell, validated against the graph."""
    with eval_assets_project.step() as run:
        rows = [
            {
                "binding": key,
                "cases": binding.golden or binding.results,
                "checks": ", ".join(each.name for each in [*binding.gates, *binding.metrics]),
            }
            for key, binding in run.project.bindings.items()
        ]
        return materialized(rows, bindings=len(rows))


@dg.asset(
    group_name="coverage",
    kinds={"python"},
    deps=[architecture_graph],
    check_specs=[SOURCE_IS_READABLE],
)
def source_scan(eval_assets_project: ProjectFolder) -> Result:
    """The modules that call a model, found by reading the code."""
    with eval_assets_project.step() as run:
        scan = covering.scan(run)
        found = [m for m in scan.modules if m.calls_model != "none"] if scan else []
        found.sort(key=lambda module: module.calls_model != "unreadable")
        return materialized(
            ({"module": m.path, "calls_model": m.calls_model, "line": m.line} for m in found),
            check(run, covering.scan_findings(run, scan)),
            modules_that_call_a_model=len(found),
        )
