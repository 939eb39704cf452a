"""What the models of a project's files share: strictness, field types and error wording."""

import dataclasses
import re
import typing
from collections.abc import Callable, Iterator
from datetime import UTC, date, datetime, time, timedelta
from typing import Annotated, Any, TypeVar

import pydantic
from pydantic import BeforeValidator, Field, WithJsonSchema
from pydantic_core import ErrorDetails

from eval_assets.core.errors import BadInput, unknown
from eval_assets.project.yaml_file import Location

STRICT = pydantic.ConfigDict(extra="forbid", defer_build=True, allow_inf_nan=False)


class Model(pydantic.BaseModel):
    """A section of a file. An unknown key is an error, since a typo must not switch a check off."""

    model_config = pydantic.ConfigDict(**STRICT, frozen=True)


def to_moment(value: object) -> datetime:
    """A date or an ISO 8601 time as an aware time. One with no zone is UTC."""
    if isinstance(value, str):
        try:
            value = datetime.fromisoformat(re.sub(r"^(\d{4})[/.](\d\d)[/.]", r"\1-\2-", value))
        except ValueError:
            pass  # refused below, with the fix
    if isinstance(value, datetime) and not 1 < value.year < 9999:  # arithmetic would overflow
        raise ValueError(f"the year {value.year} is out of range. Give the real date.")
    if isinstance(value, datetime):
        return value.astimezone(UTC) if value.tzinfo else value.replace(tzinfo=UTC)
    if isinstance(value, date):
        return datetime.combine(value, time.min, UTC)
    raise ValueError(f'"{value}" is not a date. Write it as 2026-12-01 or 2026-12-01T10:00:00Z.')


_UNITS = {"m": "minutes", "h": "hours", "d": "days", "w": "weeks"}


def to_duration(value: object) -> timedelta:
    """A length of time such as `7d`. Raises `ValueError` for anything else."""
    if isinstance(value, timedelta):
        return value
    match = re.fullmatch(r"(\d{1,5}) ?(m|min|h|hours?|d|days?|w|weeks?)", str(value).lower())
    if not match:
        raise ValueError(f'"{value}" is not a duration. Write it as 30m, 12h, 7d or 2w.')
    return timedelta(**{_UNITS[match[2][0]]: int(match[1])})


def _listed(value: object) -> object:
    return [] if value is None else [value] if isinstance(value, str | dict) else value


def _lowered(value: object) -> object:
    return value.strip().lower() if isinstance(value, str) else value


def _variable_name(value: str) -> str:
    # The value is left out of the message: it may be the secret itself.
    if not re.fullmatch(r"[A-Za-z_][A-Za-z0-9_]*", value):
        raise ValueError("give the name of an environment variable here, not its value.")
    return value


T = TypeVar("T")
Moment = Annotated[datetime, BeforeValidator(to_moment), WithJsonSchema({"type": "string"})]
Duration = Annotated[timedelta, BeforeValidator(to_duration), WithJsonSchema({"type": "string"})]
Share = Annotated[float, Field(ge=0, le=1)]
Text = Annotated[str, pydantic.StringConstraints(strip_whitespace=True, min_length=1)]
VariableName = Annotated[str, pydantic.AfterValidator(_variable_name)]
OneOrMany = Annotated[list[T], BeforeValidator(_listed)]
AnyCase = Annotated[T, BeforeValidator(_lowered)]

M = TypeVar("M", bound=pydantic.BaseModel)


def validate(model: type[M], data: object, error_at: Callable[[Location, str], BadInput]) -> M:
    """Parse `data`, or raise one `BadInput` for the first thing that is wrong with it."""
    try:
        return model.model_validate(data)
    except pydantic.ValidationError as invalid:
        # A misspelt key also shows as a missing one, and the misspelling is the cause.
        error = min(invalid.errors(), key=lambda error: error["type"] not in _UNKNOWN_KEY)
        raise error_at(error["loc"], _explain(error, model)) from None


_UNKNOWN_KEY = ("extra_forbidden", "unexpected_keyword_argument")


def _explain(error: ErrorDetails, model: type[pydantic.BaseModel]) -> str:
    keys = [step for step in error["loc"] if isinstance(step, str) and step != "[key]"]
    key = keys[-1] if keys else "the file"
    if error["type"] in _UNKNOWN_KEY:
        return unknown("key", key, _keys_under(model, keys[:-1]))
    if error["type"] in ("missing", "missing_argument"):
        return f'"{key}" is missing. Add it.'
    if error["input"] is None and keys:
        return f'"{key}" has no value. Give it one.'
    if error["type"] in ("enum", "literal_error"):
        choices = re.findall(r"'([^']*)'", error["ctx"]["expected"])
        return unknown(key.removeprefix("applicable_").removesuffix("s"), error["input"], choices)
    if error["type"] in ("model_type", "dataclass_type", "dict_type"):
        return f"{key} must hold `key: value` pairs. Check the indentation."
    if error["type"] == "value_error":
        message = str(error["ctx"]["error"])
        return message if isinstance(error["input"], dict) else f"{key}: {message}"
    return f"{key}: {error['msg'].replace('Input should', 'it must')}."


def _keys_under(annotation: Any, path: list[str]) -> Iterator[str]:
    """The keys allowed at `path`, looking through lists, unions and free-keyed mappings."""
    fields: dict[str, Any]
    if isinstance(annotation, type) and issubclass(annotation, pydantic.BaseModel):
        fields = {f.alias or name: f.annotation for name, f in annotation.model_fields.items()}
    elif dataclasses.is_dataclass(annotation):
        fields = {field.name: field.type for field in dataclasses.fields(annotation)}
    else:
        rest = path[1:] if typing.get_origin(annotation) is dict else path
        for inner in typing.get_args(annotation):
            yield from _keys_under(inner, rest)
        return
    yield from _keys_under(fields.get(path[0]), path[1:]) if path else fields
