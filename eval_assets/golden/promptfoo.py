"""promptfoo's tests as rows in our shape. Problems raise `ValueError`."""

import re
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field
from itertools import product
from pathlib import Path
from typing import Any

from eval_assets.core.cases import RUBRICS, UNSUPPORTED, as_text
from eval_assets.core.errors import unknown
from eval_assets.golden.assertions import Assertions
from eval_assets.golden.lists import as_json_data, decode_json, number_as_typed
from eval_assets.project.files import read_text
from eval_assets.project.yaml_file import read_yaml

FILE = "file://"
_TEST_KEYS = frozenset(
    {"description", "vars", "assert", "options", "metadata", "threshold", "providerOutput"}
    | {"provider", "providers", "prompts", "assertScoringFunction"}
)
# Each changes what is sent or what is graded, in a way that we cannot follow.
_CHANGING_OPTIONS = (
    "transform",
    "postprocess",
    "transformVars",
    "prefix",
    "suffix",
    "storeOutputAs",
)
_CODE = re.compile(r"\.(?:[cm]?[jt]s|py|rb)(?::[\w.]+)?$")
_NOT_TEXT = re.compile(r"\.(?:pdf|png|jpe?g|gif|webp|mp[34]|wav)$", re.IGNORECASE)
_RUN_CODE = ("javascript", "python", "ruby")
_VARIABLE = re.compile(r"\{\{\s*(\w+)\s*\}\}")
_MOST_COMBINATIONS = 10_000

# In a cell, anything else before a colon is part of a text that the output must equal.
_ONE_WORD_TYPES = (
    "bleu|classifier|contains|cost|equals|factuality|gleu|guardrails|icontains|javascript|latency"
    "|levenshtein|meteor|moderation|perplexity|pi|python|regex|ruby|similar|webhook|fn|eval|grade"
)
_FAMILIES = (
    "agent|answer|i?contains|context|conversation|finish|g|is|llm|max|model|perplexity|rouge|search"
    "|select|skill|starts|tool|trace|word"
)
_CELL = re.compile(
    rf"((?:not-)?(?:(?:{_FAMILIES})(?:-[a-z\d]+)+|trajectory:[a-z-]+|{_ONE_WORD_TYPES}))"
    r"(?:\((\d+(?:\.\d+)?)\))?(?::(.*))?",
    re.DOTALL,
)
_KEY_OF_COLUMN = {"description": "description", "provideroutput": "providerOutput"}
_CELL_ALIASES = {"grade": "llm-rubric", "fn": "javascript", "eval": "javascript"}

Fetch = Callable[[list[Path]], None]  # makes files present, where a tree is copied on demand


def is_test(row: Any) -> bool:
    """Whether a row of JSON or YAML is one of promptfoo's tests."""
    return isinstance(row, dict) and ("assert" in row or "vars" in row) and "input" not in row


def is_special(column: str) -> bool:
    """Whether promptfoo reads this column of a CSV file as something other than a variable."""
    return bool(
        re.match(r"__(expected|description|prefix|suffix|provider|met|thres|config)", column, re.I)
    )


def test_in(cells: Mapping[str, str]) -> dict[str, Any]:
    """A row of a CSV file, by its columns' titles, as the test that it spells."""
    test: dict[str, Any] = {"vars": {}, "assert": [], "options": {}, "metadata": {}}
    for title, cell in cells.items():
        if re.fullmatch(r"_?expected_?\d+|_expected", title, re.IGNORECASE):
            raise ValueError(f'the column "{title}" would not be checked. Name it "__expected1".')
        if not title.startswith("__"):
            test["vars"][title] = cell
        elif not (cell := cell.strip()):
            continue
        elif title.lower().startswith("__expected"):
            assertion = _assertion_in(cell)
            if threshold := cells.get(f"__config:{title}:threshold", "").strip():
                assertion["threshold"] = _threshold_in(threshold)
            test["assert"].append(assertion)
        elif (name := title.lower()[2:]) in _KEY_OF_COLUMN:
            test[_KEY_OF_COLUMN[name]] = cell
        elif name == "threshold":
            test["threshold"] = _threshold_in(cell)
        elif name in ("prefix", "suffix"):
            test["options"][name] = cell
        elif name.startswith("metadata:"):
            test["metadata"][title.partition(":")[2].removesuffix("[]")] = cell
        elif not name.startswith(("metric", "config:")):
            raise ValueError(unknown("column", title, ["__expected", "__description"]))
    return test


def _threshold_in(cell: str) -> float:
    if not re.fullmatch(r"\d*[.,]?\d+([eE][-+]?\d+)?", cell):
        raise ValueError(f'the threshold "{cell}" is no number. Write it like 0.5.')
    return float(cell.replace(",", "."))


def _assertion_in(cell: str) -> dict[str, Any]:
    if cell.startswith(FILE) and _CODE.search(cell):
        return {"type": "python" if ".py" in cell else "javascript"}
    if not (typed := _CELL.fullmatch(cell)):
        return {"type": "equals", "value": cell}
    kind, threshold, value = typed.groups()
    return {
        "type": _CELL_ALIASES.get(kind, kind),
        "value": value and value.strip(),
        "threshold": threshold and float(threshold),
    }


@dataclass
class SharedByTests:
    """What the tests of one file share: its `defaultTest`, and where its references lead."""

    folder: Path
    fetch: Fetch
    document: dict[str, Any] = field(default_factory=dict)
    _names: set[str] = field(default_factory=set)

    def rows(self, test: Any) -> Iterator[dict[str, Any]]:
        """One row, or one for each combination where variables list several texts."""
        shared = self.document.get("defaultTest")
        default, own = (self._checked(each) for each in (shared or {}, test))
        options = {**(default.get("options") or {}), **(own.get("options") or {})}
        if options.get("disableDefaultAsserts"):
            default["assert"] = []
        unsupported = [f"options.{name}" for name in _CHANGING_OPTIONS if options.get(name)]
        unsupported += [key for key in ("assertScoringFunction",) if (default | own).get(key)]
        variables = {**default["vars"], **own["vars"]}
        for name, value in variables.items():
            if isinstance(value, str) and value.startswith(FILE):
                if _CODE.search(value) or _NOT_TEXT.search(value):
                    unsupported.append(f"the variable {name}, from a program or a binary file")
                else:
                    variables[name] = self._resolved(value)
        for chosen in _combinations(variables, expand=not options.get("disableVarExpansion")):
            assertions = Assertions()
            listed = [self._prepared(each, chosen) for each in default["assert"] + own["assert"]]
            assertions.add_promptfoo(listed, own.get("threshold", default.get("threshold")))
            if options.get("rubricPrompt") and RUBRICS in assertions.expect:
                assertions.add(UNSUPPORTED, "options.rubricPrompt")
            if unsupported:
                assertions.add(UNSUPPORTED, *unsupported)
            metadata = {**(default.get("metadata") or {}), **(own.get("metadata") or {})}
            yield self._row(own, chosen) | {
                "expect": assertions.expect,
                "metadata": metadata or None,
            }

    def files(self, reference: str) -> list[Path]:
        """Those that a `file://` reference or a pattern names."""
        name = reference.removeprefix(FILE)
        if "://" in name or Path(name).is_absolute() or _CODE.search(name):
            raise ValueError(f'"{reference}" is no file of data beside this one. Save it as one.')
        self.fetch([self.folder / name])
        return sorted(self.folder.glob(name)) or [self.folder / name]

    def _checked(self, test: Any) -> dict[str, Any]:
        if not isinstance(test := self._resolved(test), dict):
            raise ValueError('a test must be an object, with "vars" and "assert".')
        if strange := test.keys() - _TEST_KEYS:
            raise ValueError(unknown("key of a promptfoo test", min(strange), _TEST_KEYS))
        checked: dict[str, Any] = test | {
            "vars": self._resolved(test.get("vars")) or {},
            "assert": self._resolved(test.get("assert")) or [],
        }
        for key, kind in ("vars", dict), ("assert", list), ("options", dict), ("metadata", dict):
            if not isinstance(checked.get(key) or kind(), kind):
                raise ValueError(f'"{key}" must be {"a list" if kind is list else "an object"}.')
        return checked

    def _resolved(self, value: Any) -> Any:
        """What a `$ref` into this document, or a `file://` reference, stands for."""
        if isinstance(value, dict) and value.keys() == {"$ref"}:
            found: Any = self.document
            for step in str(value["$ref"]).removeprefix("#/").split("/"):
                if not isinstance(found, dict) or step not in found:
                    raise ValueError(f'"{value["$ref"]}" is not in this file. Correct the $ref.')
                found = found[step]
            return found
        if not (isinstance(value, str) and value.startswith(FILE)):
            return value
        path, *others = self.files(value)
        if others:
            raise ValueError(f'"{value}" names several files. Name one.')
        if path.suffix.lower() in (".yaml", ".yml"):
            return read_yaml(path, number_as_typed).data
        return decode_json(read_text(path)) if path.suffix == ".json" else read_text(path).strip()

    def _prepared(self, assertion: Any, variables: dict[str, Any]) -> Any:
        def filled(value: Any) -> Any:
            if isinstance(value, list):
                return list(map(filled, value))
            if not isinstance(value, str):
                return value
            rest = _VARIABLE.sub(lambda name: "" if name[1] in variables else name[0], value)
            if re.search(r"\{\{.*\}\}|\{%", rest):
                raise _NotFollowed("a template")
            return _VARIABLE.sub(lambda name: _as_typed(variables[name[1]]), value)

        def prepared(assertion: Any) -> Any:
            assertion = self._resolved(assertion)
            if not isinstance(assertion, dict) or assertion.get("type") in _RUN_CODE:
                return assertion
            value = assertion.get("value")
            try:
                if isinstance(value, str) and value.startswith(FILE) and _CODE.search(value):
                    raise _NotFollowed("a program")
                value = filled(self._resolved(value))
            except _NotFollowed as source:
                return assertion | {"type": f"{assertion.get('type')} with a value from {source}"}
            inner = [prepared(each) for each in assertion.get("assert") or ()]
            return assertion | {"value": value, "assert": inner}

        return prepared(assertion)

    def _row(self, test: dict[str, Any], variables: dict[str, Any]) -> dict[str, Any]:
        output = test.get("providerOutput")
        if output is None and "output" in variables and len(variables) > 1:
            output = variables.pop("output")
        context = variables.get("context")
        # A description that is unique names the case. Otherwise its input does.
        name = str(test.get("description") or "")
        id = "" if name in self._names else name
        self._names.add(name)
        return {
            "id": id,
            "input": variables["input"] if variables.keys() == {"input"} else variables,
            "output": output,
            "context": [context] if isinstance(context, str) and context.strip() else None,
        }


class _NotFollowed(Exception):
    """Says where a value comes from that only promptfoo can work out."""


def _as_typed(value: Any) -> str:
    return str(value) if isinstance(value, float) else as_text(as_json_data(value))


def _combinations(variables: dict[str, Any], *, expand: bool) -> Iterator[dict[str, Any]]:
    choices = (
        value
        if expand and isinstance(value, list) and value and isinstance(value[0], str)
        else [value]
        for value in variables.values()
    )
    for count, chosen in enumerate(product(*choices)):
        if count == _MOST_COMBINATIONS:
            raise ValueError(f"these variables have over {count:,} combinations. List fewer.")
        yield dict(zip(variables, chosen, strict=True))
