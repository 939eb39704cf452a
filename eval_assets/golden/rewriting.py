"""Setting values in a golden file while every other character of it stays as it is."""

import csv
import io
import json
import re
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any

import msgspec
import yaml

from eval_assets.core.cases import RECORDED_KEYS, Case, GoldenSet, as_text
from eval_assets.core.errors import BadInput
from eval_assets.golden.formats import CASE_LISTS
from eval_assets.golden.loading import load_golden
from eval_assets.golden.shapes import to_case
from eval_assets.project.files import read_bytes, read_text, replace_file
from eval_assets.project.tables import read_table
from eval_assets.project.yaml_edits import YamlValue, encoded_like, parsed

Values = Mapping[str, Any]  # by a case's key, as plain data
_Edit = tuple[int, int, str]  # what stands between two places gives way to a text
_SPELLINGS = {"output": ("output", "actual_output", "actualOutput")}
_UNPRINTABLE = re.compile("[\x7f-\x9f\u2028\u2029\ufeff\ufffe\uffff]")
_COMMENT = re.compile(r"(?<!\S)#.*")


def rewritten(path: Path, values: Mapping[str, Values]) -> bytes | None:
    """The file with these values in its cases, by id. None if it has them already.

    It is read back first, and refused unless it then holds just what it should.
    """
    golden = load_golden(path, with_unlabelled=True)
    wanted = [_with(case, values.get(case.id, {})) for case in golden.cases]
    if wanted == golden.cases:
        return None
    changes = [
        {key: value for key, value in values.get(old.id, {}).items() if _differs(old, new, key)}
        for old, new in zip(golden.cases, wanted, strict=True)
    ]
    draft = path.with_name(f".recording.{path.name}")
    try:
        content = _edited(golden, changes)
        replace_file(draft, content, durable=False)
        if load_golden(draft, with_unlabelled=True).cases == wanted:
            return content
    except (BadInput, ValueError, yaml.YAMLError):
        pass
    finally:
        draft.unlink(missing_ok=True)
    raise BadInput(
        "the new outputs cannot be put in this file without changing something else, so it is as "
        "it was. Save it as YAML, JSON, JSONL or CSV, with one case to a row and its own `output`.",
        path,
    )


def _with(case: Case, values: Values) -> Case:
    typed = to_case({"input": "", **values})
    return msgspec.structs.replace(case, **{key: getattr(typed, key) for key in values})


def _differs(old: Case, new: Case, key: str) -> bool:
    return bool(getattr(old, key) != getattr(new, key))


def _edited(golden: GoldenSet, changes: Sequence[Values]) -> bytes:
    suffix, raw = golden.path.suffix.lower(), read_bytes(golden.path)
    text = read_text(golden.path).replace("\r\n", "\n")
    if suffix in (".csv", ".tsv"):
        text = _edited_table(golden, text, changes)
    else:
        is_yaml = suffix in (".yaml", ".yml")
        rows = _yaml_rows(text) if is_yaml else _json_rows(text)
        edits = [
            edit
            for row, values in zip(rows, changes, strict=True)
            for edit in _set(text, row, values, is_yaml=is_yaml)
        ]
        text = _applied(text, edits)
    return encoded_like(raw, text)


def _applied(text: str, edits: list[_Edit]) -> str:
    parts, done = [], 0
    for start, end, new in sorted(edits, key=lambda edit: edit[:2]):
        parts += [text[done:start], new]
        done = end
    return "".join([*parts, text[done:]])


def _yaml_rows(text: str) -> list[YamlValue]:
    top = parsed(text)
    listed = (top.entries[key][1] for key in CASE_LISTS if key in top.entries)
    return next(listed, top).items


def _json_rows(text: str) -> list[YamlValue]:
    """JSON is YAML, once its tabs and rare characters have given way to plain ones."""
    plain = re.sub(r"[^\n -~]", lambda found: " " if found[0].isspace() else "?", text)
    try:
        json.loads(plain)
    except ValueError:
        return [parsed(line[0], line.start()) for line in re.finditer(r"\S.*", plain)]
    top = parsed(plain)
    return (
        [top] if top.is_mapping and top.entries.keys().isdisjoint(CASE_LISTS) else _yaml_rows(plain)
    )


def _set(text: str, row: YamlValue, values: Values, *, is_yaml: bool) -> Iterator[_Edit]:
    entries = row.entries
    if not entries:
        raise ValueError("the case stands elsewhere")
    first, last = row.items[0], row.items[-1]
    indent = " " * (first.start - text.rfind("\n", 0, first.start) - 1)
    for name, new in values.items():
        spelt = next((each for each in _SPELLINGS.get(name, [name]) if each in entries), None)
        if spelt is None and row.is_flow:
            yield last.end, last.end, f', "{name}": {_inline(new)}'
        elif spelt is None:
            end = (text + "\n").index("\n", last.end)
            yield end, end, f"\n{indent}{name}: {_inline(new)}"
        else:
            key, old = entries[spelt]
            if (
                name == "script"
                and len(old.items) == len(new)
                and all(t.entries for t in old.items)
            ):
                for turn, held in zip(old.items, new, strict=True):
                    answers = {key: held[key] for key in RECORDED_KEYS if key in held}
                    yield from _set(text, turn, answers, is_yaml=is_yaml)
            elif is_yaml and isinstance(new, dict) and new and old.entries.keys() == new.keys():
                yield from _set(text, old, new, is_yaml=True)
            elif not (is_yaml and old.name and old.name == new):
                # Comments that stood inside the old value go ahead of the new one.
                kept = _comments(text, key.end, old) if is_yaml else []
                ahead = "".join(f"{comment}\n{indent}  " for comment in kept)
                yield key.end, old.end, f": {ahead}{_inline(new)}"


def _comments(text: str, since: int, value: YamlValue) -> list[str]:
    """Those between a place and the end of a value."""
    found = _COMMENT.findall(text[since : value.start])
    if not value.items:
        written = text[value.start : value.end]
        return found + (_COMMENT.findall(written.split("\n")[0]) if written[:1] in "|>" else [])
    done = value.start
    for item in value.items:
        found += _comments(text, done, item)
        done = item.end
    return found + _COMMENT.findall(text[done : value.end])


def _inline(value: Any) -> str:
    """As JSON, which YAML reads too."""
    text = json.dumps(value, ensure_ascii=False)
    return _UNPRINTABLE.sub(lambda found: f"\\u{ord(found[0]):04x}", text)


def _edited_table(golden: GoldenSet, text: str, changes: Sequence[Values]) -> str:
    table = read_table(golden.path, Case.__struct_fields__)
    layout, lines = table.layout, text.split("\n")
    names = [re.sub(r"^recorded_(?=std|deep)", "recorded.", name) for name in table.header]
    names = ["output" if name in _SPELLINGS["output"] else name for name in names]
    cells = {
        line: dict(_cells(values, names))
        for line, values in zip(golden.lines, changes, strict=True)
    }
    added = list(dict.fromkeys(name for row in cells.values() for name in row if name not in names))
    # From the end, so that the lines of earlier rows stay where they are.
    for line in [*(row.line for row in reversed(table.rows)), layout.skip + 1]:
        is_header = line == layout.skip + 1
        if new := dict(zip(added, added, strict=True)) if is_header else cells.get(line):
            rest = (lines[index] + "\n" for index in range(line - 1, len(lines)))
            reader = csv.reader(rest, delimiter=layout.delimiter, skipinitialspace=True)
            row = next(reader)
            row += [""] * (len(names) + len(added) - len(row))
            for name, cell in new.items():
                row[[*names, *added].index(name)] = cell
            written = io.StringIO()
            csv.writer(written, delimiter=layout.delimiter, lineterminator="\n").writerow(row)
            lines[line - 1 : line - 1 + reader.line_num] = [written.getvalue()[:-1]]
    return "\n".join(lines)


def _cells(values: Values, columns: Sequence[str], under: str = "") -> Iterator[tuple[str, str]]:
    """A mapping goes in one cell, unless the table has a column for each of its keys."""
    for key, value in values.items():
        name = under + key
        is_spread = name not in columns and (name != "output" and under != "recorded.")
        if isinstance(value, dict) and (
            is_spread or any(c.startswith(f"{name}.") for c in columns)
        ):
            yield from _cells(value, columns, f"{name}.")
        else:
            yield name, as_text(value)
