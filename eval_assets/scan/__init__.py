"""Which of a project's modules call a model, found by reading the code and never running it."""

from eval_assets.scan.findings import (
    CallsModel,
    CallSpan,
    Hop,
    ScannedFunction,
    ScannedModule,
    Site,
    SourceScan,
    new_or_edited,
)
from eval_assets.scan.languages import SUFFIXES, is_code, loads_code_by_name
from eval_assets.scan.scanning import scan_source

__all__ = [
    "SUFFIXES",
    "CallSpan",
    "CallsModel",
    "Hop",
    "ScannedFunction",
    "ScannedModule",
    "Site",
    "SourceScan",
    "is_code",
    "loads_code_by_name",
    "new_or_edited",
    "scan_source",
]
