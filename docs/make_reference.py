"""Writes docs/reference.md from the code: `python -m docs.make_reference`."""

import inspect
import re
from collections import defaultdict
from datetime import timedelta
from pathlib import Path

import pydantic
import typer

import eval_assets
from eval_assets.cli.main import build_app
from eval_assets.project.bindings import BindingsFile
from eval_assets.project.graph import GraphFile
from eval_assets.project.settings import Settings

PAGE = Path(__file__).with_name("reference.md")
PYTHON_TYPE = re.compile(r" <(path|str|list\[\w+\])>| range(?=>)")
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
    """Each command's name, its help, and what each of its options means."""
    for name, command in group.commands.items():
        if hasattr(command, "commands"):
            yield from commands(command, f"{name} ")
            continue
        context = typer.Context(command)
        records = filter(None, (param.get_help_record(context) for param in command.params))
        options = {PYTHON_TYPE.sub("", flag): " ".join(text.split()) for flag, text in records}
        yield prefix + name, " ".join(command.help.split()), options


def shared_options(found):
    """The options that mean the same in over three commands, and the commands that take each."""
    takers = defaultdict(list)
    for name, _, options in found:
        for option in options.items():
            takers[option].append(name)
    return {option: names for option, names in takers.items() if len(names) > 3}


def command_sections():
    found = list(commands(typer.main.get_command(build_app())))
    shared = shared_options(found)
    rows = []
    for (flag, text), takers in shared.items():
        others = [name for name, *_ in found if name not in takers]
        if len(others) < len(takers):
            rows.append((f"`{flag}`", text, f"All but {listed(others)}" if others else "All"))
        else:
            rows.append((f"`{flag}`", text, listed(takers)))
    yield table(("Shared option", "Meaning", "Commands"), *rows)
    for name, summary, options in found:
        yield f"### `{name}`"
        yield summary
        if own := [option for option in options.items() if option not in shared]:
            yield "\n".join(f"- `{flag}`: {text}" for flag, text in own)


def listed(names):
    return ", ".join(f"`{name}`" for name in names)


def keys(model, path=()):
    """A row for each mapping in a file: where it is, and its keys."""
    plain, below = [], []
    for name, field in model.__pydantic_fields__.items():
        key = field.alias or name
        inner = next(models_in(field.annotation), None)
        if inner and inner.__name__ != "CheckSpec":
            step = ".*" if "dict[" in str(field.annotation) else ""
            below += keys(
                inner, (*path, key + ("[]" if "list[" in str(field.annotation) else step))
            )
        elif field.is_required():
            plain.append(f"**`{key}`**")
        else:
            default = default_of(field)
            plain.append(f"`{key}` ({default})" if default else f"`{key}`")
    place = f"`{'.'.join(path)}`" if path else "The top level"
    return [(place, ", ".join(plain)), *below] if plain else below


def models_in(annotation):
    if hasattr(annotation, "__pydantic_fields__"):
        yield annotation
    for argument in getattr(annotation, "__args__", ()):
        yield from models_in(argument)


def default_of(field):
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
        *command_sections(),
        "## Files",
        "Required keys are bold, and defaults are in brackets. [Examples](project.md).",
    ]
    for name, model in FILES.items():
        parts += [f"### `{name}`", table(("Under", "Keys"), *keys(model))]
    parts += ["## Python", table(("From `eval_assets`", "Is"), *python_names())]
    return "\n\n".join(parts) + "\n"


if __name__ == "__main__":
    PAGE.write_text(render(), encoding="utf-8")
