"""Other tools' result files: one module for each format, and one way to grade them all."""

from eval_assets.importers.formats import read_results
from eval_assets.importers.grading import grade_results
from eval_assets.importers.result_file import ResultFile, TracedCall

__all__ = ["ResultFile", "TracedCall", "grade_results", "read_results"]
