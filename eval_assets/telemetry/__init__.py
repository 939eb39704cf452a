"""What applications import to record their cost, and the redactor. Only the standard library."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from eval_assets.telemetry.recording import record_graph_cost
    from eval_assets.telemetry.settings import configure_telemetry, feature_for_graph
    from eval_assets.telemetry.spool import lost_rows

__all__ = ["configure_telemetry", "feature_for_graph", "lost_rows", "record_graph_cost"]
_HOMES = {
    "configure_telemetry": "settings",
    "feature_for_graph": "settings",
    "lost_rows": "spool",
    "record_graph_cost": "recording",
}


def __getattr__(name: str) -> object:
    """Every command needs the redactor, and none of these."""
    if name not in _HOMES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    globals()[name] = getattr(import_module(f"{__name__}.{_HOMES[name]}"), name)
    return globals()[name]
