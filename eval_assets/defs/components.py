"""The user's own components in the lineage view, as external assets. Nothing runs for them."""

import graphlib
import re
from collections.abc import Iterator

import dagster as dg

from eval_assets.core.verdicts import worst_verdict
from eval_assets.coverage.fingerprint import digest
from eval_assets.project.folder import Project
from eval_assets.report.summary import Summary

CHECK_NAME = "covered_and_passing"
_ALWAYS_OBSERVED = 25  # in a larger graph, a component is observed only when it changes


def component_key(component_id: str) -> dg.AssetKey:
    """A key that Dagster takes, for any id."""
    name = re.sub(r"[^A-Za-z0-9_-]", "_", component_id)
    unique = name if name == component_id else f"{name}_{digest(component_id)[:6]}"
    return dg.AssetKey(["components", unique])


def component_specs(project: Project) -> list[dg.AssetSpec]:
    """One node for each component, with its edges and its owner."""
    edges = _without_cycles({c.id: set(c.depends_on) for c in project.components.values()})
    return [
        dg.AssetSpec(
            component_key(component.id),
            deps=[component_key(other) for other in sorted(edges[component.id])],
            description=_as_plain_markdown(component.description) or f"A {component.kind}.",
            group_name="your_application",
            kinds={str(component.kind)},
            owners=[_owner(component.owner)] if component.owner else [],
            metadata={"source": component.source, "auto_send": component.auto_send},
        )
        for component in project.components.values()
    ]


def _without_cycles(edges: dict[str, set[str]]) -> dict[str, set[str]]:
    """Agents loop, and Dagster refuses cycles."""
    while True:
        try:
            graphlib.TopologicalSorter(edges).prepare()
        except graphlib.CycleError as error:
            *_, dependency, dependent = error.args[1]
            edges[dependent].remove(dependency)
        else:
            return edges


def _owner(owner: str) -> str:
    """Dagster takes an e-mail address or `team:name`, and nothing else."""
    if re.fullmatch(r"[A-Za-z0-9._%+-]+@[A-Za-z0-9.-]+\.[A-Za-z]{2,7}", owner):
        return owner
    name = re.sub(r"[^A-Za-z0-9]+", "_", re.sub(r"^@?team[:_-]", "", owner)).strip("_")
    return f"team:{name or digest(owner)}"


def _as_plain_markdown(text: str) -> str:
    return re.sub(r"([\\`*_\[\]<>#|])", r"\\\1", text)


def observations(summary: Summary) -> Iterator[dg.AssetObservation]:
    """Each component's cells and verdict, for its list of events."""
    rows = summary.matrix.rows()
    everything = summary.changes is None or len(rows) <= _ALWAYS_OBSERVED
    changed = {change.subject.partition("/")[0] for change in summary.changes or []}
    for component_id, cells in rows.items():
        if everything or component_id.partition("/")[0] in changed:
            states = {str(cell.dimension): cell.label for cell in cells}
            verdict = worst_verdict(cell.verdict for cell in cells if cell.verdict)
            yield dg.AssetObservation(
                component_key(component_id),
                metadata={"verdict": str(verdict or "no result"), **states},
            )
