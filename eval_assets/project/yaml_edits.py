"""Where each YAML value stands, and adding to a list while the rest stays as it is."""

import json
import re
from dataclasses import dataclass, field
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import yaml

from eval_assets.core.errors import BadInput
from eval_assets.project.files import read_bytes, read_text
from eval_assets.project.yaml_file import Location, read_yaml


@dataclass
class YamlValue:
    """A value's place in the text. A mapping's `items` are its keys and values by turns."""

    start: int
    end: int
    name: str = ""
    items: list["YamlValue"] = field(default_factory=list)
    is_mapping: bool = False
    is_flow: bool = False

    @property
    def entries(self) -> dict[str, tuple["YamlValue", "YamlValue"]]:
        pairs = zip(self.items[::2], self.items[1::2], strict=True) if self.is_mapping else ()
        return {key.name: (key, value) for key, value in pairs}


def parsed(text: str, offset: int = 0) -> YamlValue:
    """From the parser's events, in which an alias has a place of its own."""
    around = [YamlValue(0, 0)]
    for event in yaml.parse(text, Loader=yaml.SafeLoader):
        assert event.start_mark and event.end_mark
        start, end = event.start_mark.index + offset, event.end_mark.index + offset
        if isinstance(event, yaml.ScalarEvent | yaml.AliasEvent):
            end = start + len(text[start - offset : end - offset].rstrip())
            around[-1].items.append(YamlValue(start, end, getattr(event, "value", "")))
        elif isinstance(event, yaml.CollectionStartEvent):
            is_mapping = isinstance(event, yaml.MappingStartEvent)
            around.append(YamlValue(start, end, "", [], is_mapping, bool(event.flow_style)))
        elif isinstance(event, yaml.CollectionEndEvent):
            value = around.pop()
            value.end = end if value.is_flow else value.items[-1].end
            around[-1].items.append(value)
    return (around[0].items or around)[0]


def encoded_like(original: bytes, text: str) -> bytes:
    """The text with the original's line endings and byte order mark."""
    text = text.replace("\n", "\r\n") if b"\r\n" in original else text
    return text.encode("utf-8-sig" if original.startswith(b"\xef\xbb\xbf") else "utf-8")


def with_item(path: Path, location: Location, item: Any) -> bytes:
    """The file with one more item in the list at `location`, which may be a lone item or absent.

    It is read back first, and refused unless it then holds just what it should.
    """
    original = read_bytes(path) if path.exists() else b""
    text = read_text(path).replace("\r\n", "\n") if original else ""
    wanted = _appended(read_yaml(path).data if original else None, location, item)
    try:
        content = encoded_like(original, _edited(text, location, item))
        with TemporaryDirectory() as folder:
            (draft := Path(folder, path.name)).write_bytes(content)
            if read_yaml(draft).data == wanted:
                return content
    except (BadInput, LookupError, yaml.YAMLError):
        pass
    raise BadInput(
        f"{location[-1]} cannot be added to without changing something else, so nothing was "
        f"written. Add this to it, and try again: {_flow(item)}",
        path,
    )


def _appended(data: Any, location: Location, item: Any) -> Any:
    """A copy, since an alias makes two places one object."""
    if not location:
        return [*(data if isinstance(data, list) else [] if data is None else [data]), item]
    step, *rest = location
    if isinstance(step, int) and not isinstance(data, list):
        return _appended(data, rest, item)
    copy = list(data) if isinstance(step, int) else {step: None, **(data or {})}
    copy[step] = _appended(copy[step], rest, item)  # type: ignore[index]
    return copy


def _edited(text: str, location: Location, item: Any) -> str:
    text += "\n" * (text[-1:] not in ("", "\n"))
    key = value = parsed(text)
    if value.start == value.end:  # only comments
        return f"{text}{location[-1]}:\n{_block(item, 2)}"
    for step in location:
        if isinstance(step, str):
            key, value = value.entries[step]
        elif not value.is_mapping:
            value = value.items[step]

    def column(place: int) -> int:
        return place - text.rfind("\n", 0, place) - 1

    start, end = value.start, value.end
    written, under = text[start:end], column(key.start) + 2
    if value.is_flow and value.items and not value.is_mapping:
        end = value.items[-1].end
        return f"{text[:end]}, {_flow(item)}{text[end:]}"
    if not value.items and not isinstance(item, dict):  # a lone word
        return f"{text[:start]}[{written}, {_flow(item)}]{text[end:]}"
    if value.is_flow and (value.is_mapping or text[: key.start].rstrip().endswith(("{", ","))):
        listed = filter(None, [written * value.is_mapping, _flow(item)])
        return f"{text[:start]}[{', '.join(listed)}]{text[end:]}"
    line_end = text.index("\n", end) + 1
    if value.is_mapping:  # a lone item, which becomes the first of a list
        lines = text[start:line_end].splitlines(keepends=True)
        first = "- " + "  ".join(lines)
        return text[:start] + first + _block(item, column(start)) + text[line_end:]
    if value.items:
        dash = text.rindex("-", 0, value.items[0].start) if text[start] != "-" else start
        under = column(dash)
    else:  # `[]`, `null` or nothing
        text, line_end = text[:start].rstrip(" ") + text[end:], line_end - len(text)
        line_end += len(text)
    # Indented comments that follow belong to what stands above them.
    comments = re.compile(r"(?: +#.*\n)*").match(text, line_end)
    line_end = comments.end() if comments else line_end
    return text[:line_end] + _block(item, under) + text[line_end:]


def _flow(item: Any) -> str:
    is_plain = isinstance(item, str) and re.fullmatch(r"[A-Za-z_][\w./-]*|\d{4}-\d\d-\d\d", item)
    if is_plain and item.lower() not in ("true", "false", "null"):
        return str(item)
    if isinstance(item, list):
        return f"[{', '.join(map(_flow, item))}]"
    return json.dumps(item)


def _block(item: Any, column: int) -> str:
    lines = (
        [f"{k}: {_flow(v)}" for k, v in item.items()] if isinstance(item, dict) else [_flow(item)]
    )
    return " " * column + "- " + f"\n{' ' * column}  ".join(lines) + "\n"
