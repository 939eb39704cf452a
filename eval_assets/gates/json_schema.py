"""`json_schema`: the output parses and fits a schema."""

import copy
import difflib
import json
import re
from collections.abc import Hashable, Iterator
from contextlib import suppress
from functools import cached_property
from itertools import islice
from pathlib import Path
from typing import Any

import msgspec
from jsonschema import Draft202012Validator, FormatChecker, SchemaError, ValidationError
from jsonschema.protocols import Validator
from jsonschema.validators import extend, validator_for
from pydantic import Field, field_validator
from referencing import Registry, Resource
from referencing.exceptions import Unresolvable
from referencing.jsonschema import DRAFT202012

from eval_assets.core.cases import Case
from eval_assets.core.errors import CannotEvaluate, unknown
from eval_assets.core.grades import GateResult
from eval_assets.core.outputs import WHOLE, WrongShape, as_data, find
from eval_assets.core.patterns import bounded
from eval_assets.core.responses import Response
from eval_assets.gates.base import CaseGate, verdict
from eval_assets.gates.laxer_schema import laxer_schema
from eval_assets.project.files import read_text
from eval_assets.project.yaml_file import read_yaml
from eval_assets.telemetry.secrets import storable

_MESSAGE_KEYS = frozenset({"role", "tool_calls", "choices", "messages"})
_ANNOTATIONS = {"id", "title", "description", "default", "examples", "example", "definitions"}
_COMPANIONS = {"then", "else", "minContains", "maxContains", "additionalItems", "dependencies"}
_MOST_OPENINGS = 1000
_KEYWORDS = {*Draft202012Validator.VALIDATORS, *_COMPANIONS}


class JsonSchema(CaseGate):
    """Text must be bare JSON, unless it is a field of the output."""

    laxer = {"schema": laxer_schema}

    definition: dict[str, Any] = Field(alias="schema")  # in place, or the path of a file

    @classmethod
    def with_files(cls, options: dict[str, Any], root: Path) -> dict[str, Any]:
        if isinstance(path := options.get("schema"), str):
            try:
                return options | {"schema": msgspec.json.decode(read_text(root / path))}
            except msgspec.DecodeError:  # YAML, or else this places the mistake
                return options | {"schema": read_yaml(root / path).data}
        return options

    @field_validator("definition")
    @classmethod
    def _is_a_schema(cls, schema: dict[str, Any]) -> dict[str, Any]:
        try:
            validator_for(schema, Draft202012Validator).check_schema(schema)
        except SchemaError as error:
            raise ValueError(f"not a JSON Schema at {error.json_path}: {error.message}.") from None
        # The standard ignores a keyword that it does not know, so `requierd` would allow anything.
        for key in _keywords(Resource.from_contents(schema, DRAFT202012)):
            strange = key not in _KEYWORDS | _ANNOTATIONS and not key.startswith(("$", "x-"))
            if strange and difflib.get_close_matches(key, _KEYWORDS, cutoff=0.75):
                raise ValueError(unknown("keyword", key, _KEYWORDS))
        return schema

    @cached_property
    def validator(self) -> Validator:
        return self._validator_of(self.definition)

    @staticmethod
    def _validator_of(definition: dict[str, Any]) -> Validator:
        stock = validator_for(definition, Draft202012Validator)
        kind: type[Validator] = extend(stock, _OWN_KEYWORDS)  # type: ignore[no-untyped-call]
        # A reference to a root that names its draft would bring the stock keywords back.
        schema = {key: value for key, value in definition.items() if key != "$schema"}
        # Given a registry of its own, the library fetches no `$ref`.
        return kind(schema, registry=Registry(), format_checker=FormatChecker())

    def _subject(self, response: Response) -> Any:
        """The answer, but the data as it came when that is what the schema is about."""
        answer, given = self.output_of(response), find(response.output, self.field or WHOLE)
        if isinstance(given, dict) and isinstance(answer, dict) and given.keys() == answer.keys():
            return given  # the application's own object, which may hold messages
        is_about_messages = not _MESSAGE_KEYS.isdisjoint(self.definition.get("properties", ()))
        is_prose = isinstance(as_data(answer), str)
        return given if is_about_messages and is_prose and isinstance(given, dict) else answer

    def grade(self, case: Case, response: Response) -> GateResult:
        output, is_whole = self._subject(response), self.field in (None, WHOLE)
        return verdict(self._faults(_parsed(output) if is_whole else output))

    def problem_with(self, output: Any) -> str | None:
        """Why this data, or this JSON text, does not fit."""
        if output is None:
            return "there is no output"
        return verdict(self._faults(_parsed(output))).reason or None

    def problem_inside(self, output: Any) -> str | None:
        """Why no JSON object or list in this text fits."""
        found = list(_json_inside(output)) if isinstance(output, str) else [output]
        if self.definition.get("type") == "object":  # one may stand in a list
            found += [item for data in found if isinstance(data, list) for item in data]
        faults = [self._faults(data) for data in found if isinstance(data, dict | list)]
        if not faults:
            return "the output holds no JSON"
        return verdict(min(faults, key=len)).reason or None

    @cached_property
    def _searches_keys_itself(self) -> bool:
        """For `unevaluatedProperties` the library tries the patterns, with no limit on time."""
        keywords = set(_keywords(Resource.from_contents(self.definition, DRAFT202012)))
        return keywords >= {"unevaluatedProperties", "patternProperties"}

    def _validator_for(self, data: Any) -> Validator:
        if not self._searches_keys_itself:
            return self.validator
        schema = copy.deepcopy(self.definition)
        _spell_out(Resource.from_contents(schema, DRAFT202012), set(_keys_in(data)))
        return self._validator_of(schema)

    def _faults(self, data: Any) -> list[str]:
        try:
            errors = list(self._validator_for(data).iter_errors(data))
        except Unresolvable as error:
            message = f'the schema refers to "{error.ref}", which is not in it and is never fetched'
            raise CannotEvaluate(message) from None
        return sorted(f"{error.json_path}: {storable(error.message)[-200:]}" for error in errors)


def _parsed(output: Any) -> Any:
    try:
        return msgspec.json.decode(output) if isinstance(output, str) else output
    except msgspec.DecodeError as error:
        raise WrongShape(f"the output is not JSON ({error})") from None


def _json_inside(text: str) -> Iterator[Any]:
    """A citation such as `[1]` is not taken for JSON."""
    decoder, end = json.JSONDecoder(), 0
    for opening in islice(re.finditer(r'\{\s*["}]|\[\s*[{"]', text), _MOST_OPENINGS):
        if opening.start() >= end:
            with suppress(ValueError, RecursionError):
                data, end = decoder.raw_decode(text, opening.start())
                yield data


def _unique_items(_: Validator, wanted: bool, items: Any, __: Any) -> Iterator[ValidationError]:
    """The library compares every object with every other."""
    if wanted and isinstance(items, list) and len(set(map(_hashable, items))) < len(items):
        yield ValidationError(f"{items!r} has non-unique elements")


def _hashable(value: Any) -> Hashable:
    """Equal as JSON Schema has it: 1 is 1.0, but not true."""
    if isinstance(value, dict):
        return frozenset((key, _hashable(item)) for key, item in value.items())
    if isinstance(value, list):
        return tuple(map(_hashable, value))
    return str(value).encode() if isinstance(value, bool) else value


def _pattern(_: Validator, pattern: str, text: Any, __: Any) -> Iterator[ValidationError]:
    if isinstance(text, str) and not bounded(pattern).is_in(text):
        yield ValidationError(f"{text!r} does not match {pattern!r}")


def _pattern_properties(
    validator: Any, patterns: dict[str, Any], data: Any, _: Any
) -> Iterator[ValidationError]:
    for pattern, schema in patterns.items() if isinstance(data, dict) else ():
        for key in filter(bounded(pattern).is_in, data):
            yield from validator.descend(data[key], schema, path=key, schema_path=pattern)


def _additional_properties(
    validator: Validator, allowed: Any, data: Any, schema: dict[str, Any]
) -> Iterator[ValidationError]:
    if (patterns := schema.get("patternProperties")) and isinstance(data, dict):
        matched = (key for key in data if any(bounded(each).is_in(key) for each in patterns))
        schema = {"properties": {*schema.get("properties", ()), *matched}}
    stock = Draft202012Validator.VALIDATORS["additionalProperties"]
    yield from stock(validator, allowed, data, schema)


_OWN_KEYWORDS = {
    "uniqueItems": _unique_items,
    "pattern": _pattern,
    "patternProperties": _pattern_properties,
    "additionalProperties": _additional_properties,
}


def _spell_out(resource: Resource[Any], keys: set[str]) -> None:
    """Put in each pattern's place the list of the keys that it matches."""
    for inner in resource.subresources():
        _spell_out(inner, keys)
    if isinstance(schema := resource.contents, dict) and "patternProperties" in schema:
        spelt = {}
        for place, (pattern, inner) in enumerate(schema["patternProperties"].items()):
            matched = map(re.escape, sorted(filter(bounded(pattern).is_in, keys)))
            spelt[rf"(?#{place})\A(?:{'|'.join(['(?!)', *matched])})\Z"] = inner
        schema["patternProperties"] = spelt


def _keys_in(data: Any) -> Iterator[str]:
    if isinstance(data, dict):
        yield from data
        data = list(data.values())
    for item in data if isinstance(data, list) else ():
        yield from _keys_in(item)


def _keywords(resource: Resource[Any]) -> Iterator[str]:
    if isinstance(resource.contents, dict):
        yield from resource.contents
        for inner in resource.subresources():
            yield from _keywords(inner)
