"""Telling a file's format from its content."""

import json
from pathlib import Path

from eval_assets.importers import deepeval
from eval_assets.importers.result_file import ResultFile
from eval_assets.project.files import read_text
from eval_assets.records.errors import BadInput


def read_results(path: Path) -> ResultFile:
    try:
        document = json.loads(read_text(path))
    except ValueError as error:
        raise BadInput(f"not valid JSON: {error}", path) from None
    if isinstance(document, dict) and deepeval.recognises(document):
        return deepeval.read(document, path)
    raise BadInput("this is no result file of a known tool.", path)
