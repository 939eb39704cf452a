"""The public API. Each name loads its own libraries when it is first used."""

from importlib import import_module

TYPE_CHECKING = False  # importing `typing` would double the cost of importing this package
if TYPE_CHECKING:
    from eval_assets.core.cases import Case as Case
    from eval_assets.core.grades import GateResult as GateResult
    from eval_assets.core.responses import Response as Response
    from eval_assets.core.responses import Usage as Usage
    from eval_assets.coverage.auditor import EvalCoverageAuditor as EvalCoverageAuditor
    from eval_assets.coverage.matrix import Coverage as Coverage
    from eval_assets.defs import build_definitions as build_definitions
    from eval_assets.gates import check_grounding as check_grounding
    from eval_assets.gates import check_read_only_sql as check_read_only_sql
    from eval_assets.gates import register_gate as register_gate
    from eval_assets.history.browsing import query_history as query_history
    from eval_assets.judges import make_extraction_metrics as make_extraction_metrics
    from eval_assets.judges import make_generation_metrics as make_generation_metrics
    from eval_assets.judges import make_judge as make_judge
    from eval_assets.judges import run_faithfulness_probe as run_faithfulness_probe
    from eval_assets.project.bindings import EvalBinding as EvalBinding
    from eval_assets.project.graph import Component as Component
    from eval_assets.project.settings import DRIFT_AFTER as DRIFT_AFTER
    from eval_assets.project.settings import STALE_AFTER as STALE_AFTER
    from eval_assets.telemetry import feature_for_graph as feature_for_graph
    from eval_assets.telemetry import record_graph_cost as record_graph_cost

_HOMES = {
    "Case": "core.cases",
    "Component": "project.graph",
    "Coverage": "coverage.matrix",
    "DRIFT_AFTER": "project.settings",
    "EvalBinding": "project.bindings",
    "EvalCoverageAuditor": "coverage.auditor",
    "GateResult": "core.grades",
    "Response": "core.responses",
    "STALE_AFTER": "project.settings",
    "Usage": "core.responses",
    "build_definitions": "defs",
    "check_grounding": "gates",
    "check_read_only_sql": "gates",
    "feature_for_graph": "telemetry",
    "make_extraction_metrics": "judges",
    "make_generation_metrics": "judges",
    "make_judge": "judges",
    "query_history": "history.browsing",
    "record_graph_cost": "telemetry",
    "register_gate": "gates",
    "run_faithfulness_probe": "judges",
}
__all__ = list(_HOMES)


def __getattr__(name: str) -> object:
    if name not in _HOMES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    globals()[name] = getattr(import_module(f"{__name__}.{_HOMES[name]}"), name)
    return globals()[name]


def __dir__() -> list[str]:
    return sorted(_HOMES)
