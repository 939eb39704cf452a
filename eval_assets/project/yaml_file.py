"""YAML files that remember their line numbers."""

import re
from collections.abc import Callable, Hashable, Sequence
from functools import lru_cache
from pathlib import Path
from typing import Any

import msgspec
import yaml
from msgspec.structs import replace

from eval_assets.core.errors import BadInput
from eval_assets.project.files import (
    ALIASED_CHARACTERS_PER_VALUE,
    MAX_ALIASED_VALUES,
    MAX_NESTING,
    MAX_YAML_BYTES,
    TOO_DEEP,
    read_text,
)

Location = Sequence[str | int]

_TAG = "tag:yaml.org,2002:"


class _Loader(yaml.CSafeLoader):
    """Reads scalars as YAML 1.2 does, so `no`, `12:30`, `007` and dates stay text."""

    yaml_implicit_resolvers: dict[Any, Any] = {}
    read_float: Callable[[str], float]

    def construct_float(self, node: yaml.Node) -> float:
        return self.read_float(node.value)

    def construct_mapping(self, node: yaml.MappingNode, deep: bool = False) -> dict[Hashable, Any]:
        seen = set()
        for key, _ in node.value:
            if isinstance(key, yaml.ScalarNode):
                if key.value in seen:
                    problem = f'the key "{key.value}" is repeated'
                    raise yaml.MarkedYAMLError(problem=problem, problem_mark=key.start_mark)
                seen.add(key.value)
        self.flatten_mapping(node)
        node.value = [(_as_text(key), value) for key, value in node.value]
        return super().construct_mapping(node, deep)


def _as_text(key: yaml.Node) -> yaml.Node:
    """A key such as `404` is text, as it will be in the JSON that it is stored and sent as."""
    if isinstance(key, yaml.ScalarNode) and key.tag != _TAG + "str":
        return yaml.ScalarNode(_TAG + "str", key.value, key.start_mark, key.end_mark)
    return key


for _kind, _pattern, _first_characters in [
    ("null", r"~|null|Null|NULL|", ["~", "n", "N", ""]),
    ("bool", r"true|True|TRUE|false|False|FALSE", "tTfF"),
    ("int", r"-?(0|[1-9]\d{0,99})", "-0123456789"),
    ("float", r"-?(\d+\.\d+|\.\d+)([eE][-+]?\d+)?|-?\d+[eE][-+]\d+", "-0123456789."),
    ("merge", r"<<", "<"),
]:
    _Loader.add_implicit_resolver(
        _TAG + _kind, re.compile(rf"(?:{_pattern})\Z", re.ASCII), list(_first_characters)
    )


_Loader.add_constructor(_TAG + "float", _Loader.construct_float)


class YamlFile(msgspec.Struct, frozen=True):
    """A file's data, and where each part of it stands."""

    path: Path
    data: Any
    root: yaml.Node | None

    def line_of(self, location: Location) -> int:
        """The line of the value at `location`, or of the nearest thing around it."""
        node = self.root
        line = node.start_mark.line if node else 0
        for step in location:
            if isinstance(node, yaml.SequenceNode) and isinstance(step, int):
                if step < len(node.value):
                    node = node.value[step]
                    line = node.start_mark.line
            elif isinstance(node, yaml.MappingNode):
                for key, value in node.value:
                    if key.value == step:
                        node, line = value, key.start_mark.line
                        break
        return line + 1

    def error(self, location: Location, message: str) -> BadInput:
        return BadInput(message, self.path, self.line_of(location))


def read_yaml(path: Path, read_float: Callable[[str], float] = float) -> YamlFile:
    """Read within the limits on size, nesting and aliases."""
    return _parse(read_text(path, MAX_YAML_BYTES), path, read_float)


def read_shared_yaml(path: Path) -> YamlFile:
    """Files with the same text, as a change and its base mostly have, share their data."""
    try:
        return replace(_parse_once(read_text(path, MAX_YAML_BYTES)), path=path)
    except BadInput as error:
        raise BadInput(error.message, path, error.line) from None


@lru_cache(maxsize=6)  # a project's three files, on both sides
def _parse_once(text: str) -> YamlFile:
    return _parse(text, Path(), float)


def _parse(text: str, path: Path, read_float: Callable[[str], float]) -> YamlFile:
    loader = _Loader(text)
    loader.read_float = read_float
    try:
        _check_limits(text, path)
        root = loader.get_single_node()
        data = loader.construct_document(root) if root else None
    except yaml.MarkedYAMLError as error:
        raise _syntax_error(error, text, path) from None
    except yaml.reader.ReaderError as error:
        line = text.encode().count(b"\n", 0, error.position) + 1
        raise BadInput(f"not valid YAML: {error.reason}. Remove it.", path, line) from None
    except (
        ValueError,
        LookupError,
        AttributeError,
        TypeError,
    ) as error:  # what a wrong `!!tag` raises
        raise BadInput(f"a value does not fit its tag ({error}). Remove the tag.", path) from None
    return YamlFile(path, data, root)


def _syntax_error(error: yaml.MarkedYAMLError, text: str, path: Path) -> BadInput:
    # An unclosed bracket or quote is noticed lines later; the context is where it opened.
    opened = "flow" in (error.context or "") or "scanning" in (error.context or "")
    mark = (error.context_mark if opened else None) or error.problem_mark
    line = mark.line + 1 if mark else 1
    if "nesting depth" in (error.problem or ""):  # the parser looks ahead of `_check_limits`
        return BadInput(TOO_DEEP, path, line)
    near = "".join(text.splitlines()[max(line - 2, 0) : line + 1])
    if "\t" in near:
        fix = "Indent with spaces, not tabs."
    elif "\xa0" in near:
        fix = "Replace the no-break space near this line with a plain one."
    elif "```" in near:
        fix = "Remove the Markdown fence."
    elif "repeated" in (error.problem or ""):
        fix = "Keep one."
    else:
        fix = "Check the indentation, brackets and quotes; quote text that holds `: ` or `*`."
    return BadInput(f"not valid YAML: {error.problem}. {fix}", path, line)


class _Extent(msgspec.Struct):
    """How large and how deep a value is, once its aliases are written out."""

    anchor: str | None
    values: int = 1
    levels: int = 0


def _line_of(event: yaml.Event) -> int | None:
    return event.start_mark.line + 1 if event.start_mark else None


def _check_limits(text: str, path: Path) -> None:
    """Walk the parser's events, since building a hostile document can exhaust the stack."""
    anchored: dict[str | None, _Extent] = {}
    around = [_Extent(None)]  # the document, then each collection that is open
    aliased = 0
    for event in yaml.parse(text, Loader=_Loader):
        if isinstance(event, yaml.ScalarEvent):
            values = 1 + len(event.value) // ALIASED_CHARACTERS_PER_VALUE
            if not event.anchor:  # most of any file, and it nests nothing
                around[-1].values += values
                around[-1].levels = around[-1].levels or 1
                continue
            ended = _Extent(event.anchor, values)
        elif isinstance(event, yaml.CollectionStartEvent):
            anchored.pop(event.anchor, None)
            around.append(_Extent(event.anchor, levels=1))
            ended = _Extent(None, values=0)
        elif isinstance(event, yaml.CollectionEndEvent):
            ended = around.pop()
        elif isinstance(event, yaml.AliasEvent):
            if event.anchor not in anchored:
                problem = f"*{event.anchor} refers to nothing before it. Quote it if it is text."
                raise BadInput(problem, path, _line_of(event))
            ended = anchored[event.anchor]
            if (aliased := aliased + ended.values) > MAX_ALIASED_VALUES:
                problem = f"over the alias limit of {MAX_ALIASED_VALUES:,} values. Use fewer."
                raise BadInput(problem, path, _line_of(event))
        else:
            continue
        if len(around) - 1 + ended.levels > MAX_NESTING:
            raise BadInput(TOO_DEEP, path, _line_of(event))
        if ended.anchor:
            anchored[ended.anchor] = ended
        around[-1].values += ended.values
        around[-1].levels = max(around[-1].levels, ended.levels + 1)
