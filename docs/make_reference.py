"""Writes docs/reference.md from the code: `python -m docs.make_reference`."""

import inspect
import re
from datetime import timedelta
from pathlib import Path

import pydantic
import typer

import eval_assets
from eval_assets.cli.main import app
from eval_assets.project.bindings import BindingsFile
from eval_assets.project.graph import GraphFile
from eval_assets.project.settings import Settings

PAGE = Path(__file__).with_name("reference.md")
FILES = {
    "architecture_graph.yaml": GraphFile,
    "bindings.yaml": BindingsFile,
    "settings.yaml": Settings,
}


def table(*rows):
    header, *body = (" | ".join(cell.replace("|", "\\|") for cell in row) for row in rows)
    rule = "|".join("---" for _ in rows[0])
    return "\n".join([f"| {header} |", f"|{rule}|", *(f"| {row} |" for row in body)])


def commands(group, prefix=""):
    for name, command in group.commands.items():
        if hasattr(command, "commands"):
            yield from commands(command, f"{name} ")
            continue
        context = typer.Context(command)
        records = filter(None, (param.get_help_record(context) for param in command.params))
        yield f"### `{prefix}{name}`"
        yield " ".join(command.help.split())
        yield table(("Option", "Meaning"), *((f"`{flag}`", text) for flag, text in records))


def keys(model, prefix=""):
    for name, field in model.__pydantic_fields__.items():
        key = prefix + (field.alias or name)
        inner = next(models_in(field.annotation), None)
        if inner and inner.__name__ != "CheckSpec":
            step = ".*" if "dict[" in str(field.annotation) else ""
            yield from keys(inner, key + ("[]" if "list[" in str(field.annotation) else step) + ".")
        else:
            yield f"`{key}`", default_of(field)


def models_in(annotation):
    if hasattr(annotation, "__pydantic_fields__"):
        yield annotation
    for argument in getattr(annotation, "__args__", ()):
        yield from models_in(argument)


def default_of(field):
    if field.is_required():
        return "required"
    if field.default_factory_takes_validated_data:
        return field.description
    value = field.get_default(call_default_factory=True)
    if isinstance(value, timedelta):
        return f"`{value.days}d`"
    text = pydantic.TypeAdapter(type(value)).dump_json(value).decode()
    return "" if text in ("null", "[]", "{}", '""') else f"`{text}`"


def python_names():
    for name in dir(eval_assets):
        value = getattr(eval_assets, name)
        if isinstance(value, timedelta):
            yield f"`{name}`", f"{value.days} days"
        elif inspect.isfunction(value):
            parameters = inspect.signature(value).parameters.values()
            names = ", ".join(p.name + "=" * (p.default is not p.empty) for p in parameters)
            yield f"`{name}({names})`", summary_of(value)
        else:
            yield f"`{name}`", summary_of(value)


def summary_of(value):
    return re.sub(r"\s+", " ", value.__doc__.partition("\n\n")[0])


def render():
    parts = [
        "# Reference",
        "Generated from the code by `python -m docs.make_reference`.",
        "## Commands",
        "Each exits 1 if something failed, else 2 if something could not be evaluated, else 0.",
        *commands(typer.main.get_command(app)),
        "## Files",
        "[The project folder](project.md) has examples.",
    ]
    for name, model in FILES.items():
        parts += [f"### `{name}`", table(("Key", "Default"), *keys(model))]
    parts += ["## Python", table(("From `eval_assets`", "Is"), *python_names())]
    return "\n\n".join(parts) + "\n"


if __name__ == "__main__":
    PAGE.write_text(render(), encoding="utf-8")
