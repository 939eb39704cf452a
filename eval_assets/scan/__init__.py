"""Which of a project's modules call a model, found by reading the code and never running it."""

from eval_assets.scan.analysis import scan_source
from eval_assets.scan.findings import CallsModel, Hop, ScannedFunction, ScannedModule, SourceScan

__all__ = ["CallsModel", "Hop", "ScannedFunction", "ScannedModule", "SourceScan", "scan_source"]
