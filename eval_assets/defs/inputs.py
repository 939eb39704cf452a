"""The assets that read the project's files and the application's source."""

import dagster as dg
from pydantic import Field

from eval_assets.coverage import step as covering
from eval_assets.defs.reporting import Result, outcome
from eval_assets.defs.stage import Claim, stage
from eval_assets.evaluation.planning import Selection, plan_run, problem_findings
from eval_assets.pull_request.step import changed_since
from eval_assets.run.folder import Run


@stage(group="project", kinds={"yaml"})
def architecture_graph(run: Run) -> Result:
    """The application's components, validated: the rows of the coverage matrix."""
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
    return outcome(rows, components=len(components))


@stage(group="project", kinds={"yaml"}, after=["architecture_graph"])
def bindings_ledger(run: Run) -> Result:
    """Which eval covers which cell, validated against the graph."""
    bindings = run.project.bindings
    rows = (
        {
            "binding": key,
            "cases": binding.golden or binding.results,
            "checks": ", ".join(check.name for check in [*binding.gates, *binding.metrics]),
        }
        for key, binding in bindings.items()
    )
    return outcome(rows, bindings=len(bindings))


class Launch(dg.Config):
    select: list[str] = Field([], description="Component ids or binding keys. Empty means all.")
    changed: str | None = Field(None, description="Only what changed since this git ref.")
    due: bool = Field(False, description="Skip the bindings whose `every` has not passed.")


@stage(
    group="project",
    kinds={"json"},
    after=["bindings_ledger"],
    check=Claim(
        "fixtures_load", "Every golden set has cases that its gates and metrics can grade."
    ),
    config=Launch,
)
def golden_fixtures(run: Run) -> Result:
    """The cases of the selected evals, validated and frozen for this run."""
    launch = Launch(**dg.OpExecutionContext.get().op_config)
    changed = changed_since(run.project, launch.changed)
    run.start_afresh()
    jobs = plan_run(run, Selection(select=launch.select, changed=changed, due=launch.due))
    rows = ({"binding": j.key, "cases": j.size, "version": j.fingerprint.cases} for j in jobs)
    return outcome(rows, problem_findings(run, jobs), cases=sum(job.size for job in jobs))


@stage(
    group="coverage",
    kinds={"python"},
    after=["architecture_graph"],
    check=Claim("source_is_readable", "Every module under the source roots could be read."),
)
def source_scan(run: Run) -> Result:
    """The modules that call a model, found by reading the code."""
    scan = covering.scan(run)
    found = [m for m in scan.modules if m.calls_model != "none"] if scan else []
    rows = ({"module": m.path, "calls_model": m.calls_model, "line": m.line} for m in found)
    return outcome(rows, covering.scan_findings(run, scan), modules_that_call_a_model=len(found))
