"""The first target: `adapter.py`, and the line of the graph that names it."""

import json
from pathlib import Path

from eval_assets.project.git import relative_name
from eval_assets.scaffold.components import Draft
from eval_assets.scaffold.files import filled
from eval_assets.scan.languages import language_of

_PACKAGE_LISTS = ("requirements.txt", "pyproject.toml", "setup.py")
_RUNS_AN_AGENT = {
    "openai agent": """\
    from agents import Runner

    turns = case_input["messages"] if isinstance(case_input, dict) else case_input
    # If its tools or instructions read a context, pass one as `context=`.
    return Runner.run_sync({}, turns).final_output""",
    "pydantic-ai agent": "\n    return {}.run_sync(case_input).output",
}


def needs_adapter(draft: Draft) -> bool:
    """Other runtimes are given the application's own function."""
    return _runtime(draft) == "python"


def _runtime(draft: Draft) -> str:
    language = language_of(draft.path)
    return language.runtime if language else "python"


def target_line(starter: Draft, root: Path) -> str:
    """The `target` of the first component to evaluate."""
    if not needs_adapter(starter):
        place = f"{relative_name(starter.path, root)}:{starter.entry or 'yourFunction'}"
        return f"target: {{{_runtime(starter)}: {json.dumps(place)}}}"
    return 'target: {python: "adapter:run"}'


def adapter_text(starter: Draft, code: Path) -> str:
    """A first `adapter.py`, which calls the component if the scan can tell how."""
    module = _dotted(starter.path, code)
    if module and (graph := _served_graph(starter.path, code)):
        # The function that calls the model is one node, which cannot run without its graph.
        return filled("graph-adapter.py.txt", module=module, graph=graph)
    body = f"    raise NotImplementedError({f'call {starter.id} here'!r})"
    agent = starter.agent
    if module and agent and agent.variable and not (starter.entry or agent.function):
        if agent.library == "langchain agent":
            return filled("graph-adapter.py.txt", module=module, graph=agent.variable)
        if run := _RUNS_AN_AGENT.get(agent.library or ""):
            body = f"    from {module} import {agent.variable}\n{run.format(agent.variable)}"
    elif module and starter.entry:
        name, dot, method = starter.entry.partition(".")
        call = f"{name}(){dot}{method}" if method else name
        body = f"    from {module} import {name}\n\n    return {call}(case_input)"
    return filled("adapter.py.txt", body=body)


def import_root(path: Path, code: Path) -> Path:
    """The folder that holds the module's outermost package, within its own application."""
    inside = [folder for folder in path.parents if folder.is_relative_to(code) and folder != code]
    if application := next(filter(_starts_imports, inside), None):
        return import_root(path, application)
    # No import can pass through a folder such as `python-backend`.
    if barrier := next((folder for folder in inside if not folder.name.isidentifier()), None):
        return import_root(path, barrier)
    packages = [folder for folder in inside if (folder / "__init__.py").exists()]
    if packages and packages[-1].name != "src":
        return packages[-1].parent
    return code / "src" if code / "src" in inside and not packages else code


def _starts_imports(folder: Path) -> bool:
    """No import can name `python-backend`, and none names a folder that lists its packages."""
    lists_packages = any((folder / name).is_file() for name in _PACKAGE_LISTS)
    is_package = (folder / "__init__.py").exists()
    return not folder.name.isidentifier() or (lists_packages and not is_package)


def _dotted(path: Path, code: Path) -> str | None:
    if not path.is_file():
        return None
    parts = path.relative_to(import_root(path, code)).with_suffix("").parts
    module = [part for part in parts if part != "__init__"]
    return ".".join(module) if all(part.isidentifier() for part in module) else None


def _served_graph(path: Path, code: Path) -> str | None:
    """The variable of this module that `langgraph.json` names as a graph."""
    try:
        entries = json.loads((code / "langgraph.json").read_text("utf-8-sig"))["graphs"].values()
        places = [entry["path"] if isinstance(entry, dict) else entry for entry in entries]
        named = [place.rpartition(":") for place in places]
    except (OSError, ValueError, LookupError, TypeError, AttributeError):
        return None
    return next((n for file, _, n in named if code / file == path and n.isidentifier()), None)
