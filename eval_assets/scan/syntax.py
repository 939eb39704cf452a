"""Parses a file, even when it is written for a newer Python than the one that is running."""

import ast
import warnings
from pathlib import Path


def parse(path: Path) -> ast.Module:
    source = path.read_bytes()
    with warnings.catch_warnings(action="ignore"):
        return ast.parse(source)
