"""Which of a project's modules call a model, found by reading the code and never running it."""

from eval_assets.scan.analysis import scan_source
from eval_assets.scan.findings import (
    CallsModel,
    Hop,
    ScannedFunction,
    ScannedModule,
    Site,
    SourceScan,
    Span,
    new_or_edited,
)

__all__ = [
    "CallsModel",
    "Hop",
    "ScannedFunction",
    "ScannedModule",
    "Site",
    "SourceScan",
    "Span",
    "new_or_edited",
    "scan_source",
]
