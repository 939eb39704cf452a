"""What a file of prompts or settings holds: its entries, and the other files that they name."""

import json
import re
import tomllib
from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any

import yaml

Way = tuple[str, ...]  # the keys that lead to an entry, or the parts of a file's path

_PLAIN = (".txt", ".md", ".xml", ".tmpl", ".tpl", ".hbs", ".mustache", ".liquid")
_READERS: dict[str, Callable[[str], Any]] = {
    ".json": json.loads,
    ".toml": tomllib.loads,
    # The base loader leaves an application's own tags alone.
    **dict.fromkeys((".yaml", ".yml"), lambda text: list(yaml.load_all(text, yaml.CBaseLoader))),
}
SUFFIXES = (*_PLAIN, *_READERS)
_INCLUDED = re.compile(r"""\{%\S?\s*(?:include|extends|import|from|render)\s+["']([^"']+)""")
_WHOLE_PATH = re.compile(r"[\w ./-]{1,200}\.\w+")


def named_files(words: list[str]) -> list[Path]:
    """Those that a template includes, or the one whose path is all of an entry."""
    text = " ".join(words)
    return list(map(Path, [text] if _WHOLE_PATH.fullmatch(text) else _INCLUDED.findall(text)))


def entries_in(file: Path) -> defaultdict[Way, list[str]]:
    """The words of each."""
    entries = defaultdict[Way, list[str]](list)
    for way, text in _texts_in(file) if file.is_file() else ():
        entries[way] += text.split()
    return entries


def _texts_in(file: Path) -> list[tuple[Way, str]]:
    text = file.read_text("utf-8-sig", "surrogateescape")
    if read := _READERS.get(file.suffix):
        # A template may not parse until it is filled in.
        with suppress(ValueError, yaml.YAMLError, RecursionError):
            return list(_leaves(read(text)))
    return [((), text)]


def _leaves(value: Any, *keys: str) -> Iterator[tuple[Way, str]]:
    if isinstance(value, dict):
        for key, item in value.items():
            yield from _leaves(item, *keys, key)
    elif isinstance(value, list):
        for item in value:
            name = isinstance(item, dict) and (item.get("name") or item.get("id"))
            yield from _leaves(item, *keys, str(name)) if name else _leaves(item, *keys)
    else:
        yield keys, str(value)
