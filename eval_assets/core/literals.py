"""The quoted texts of code and JSON, and the lines of YAML and text files, each as its words."""

import re
from collections.abc import Iterable
from pathlib import Path

from eval_assets.core.outputs import fold
from eval_assets.core.results import case_key

Words = tuple[str, ...]

_SUFFIXES = re.compile(r"\.(py|[cm]?[jt]sx?|jsonl?)")
_COMMENT_OR_QUOTED = re.compile(
    r"(?:#|//)[^\n]*"
    r"""|(?P<long>"{3}|'{3}|`)(?P<lines>(?:\\.|[^\\])*?)(?P=long)"""
    r"""|(?P<short>["'])(?P<line>(?:\\.|[^\\\n])*?)(?P=short)""",
    re.DOTALL,
)
_ESCAPE_OR_PLACEHOLDER = re.compile(r"\\[nrt]|\{[\w.]*\}|%s")


def words_of(text: str) -> Words:
    return tuple(re.findall(r"\w+", fold(text)))


def literals_in(files: Iterable[Path]) -> set[Words]:
    """A text with a line break or a placeholder gives each of its parts."""
    texts = (text for file in files if file.is_file() for text in _texts_in(file))
    parts = (part for text in texts for part in _ESCAPE_OR_PLACEHOLDER.split(text))
    return set(filter(None, map(words_of, parts)))


def _texts_in(file: Path) -> list[str]:
    if file.suffix in (".yaml", ".yml", ".txt"):
        return re.split(r"\n|: ", file.read_text("utf-8", "replace"))
    if not _SUFFIXES.fullmatch(file.suffix):
        return []
    found = _COMMENT_OR_QUOTED.finditer(file.read_text("utf-8", "replace"))
    return [each["lines"] or each["line"] or "" for each in found]


def literal_key(words: Words) -> str:
    """Stands for a text in stored results, as a case's key does for its id."""
    return case_key(" ".join(words))
