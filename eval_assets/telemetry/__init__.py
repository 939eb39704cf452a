"""What applications import to record their cost, and the redactor. Only the standard library."""

from eval_assets.telemetry.recording import record_graph_cost
from eval_assets.telemetry.settings import configure_telemetry, feature_for_graph
from eval_assets.telemetry.spool import lost_rows

__all__ = ["configure_telemetry", "feature_for_graph", "lost_rows", "record_graph_cost"]
