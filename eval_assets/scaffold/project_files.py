"""The files of a new project folder."""

import json
from collections.abc import Iterator
from datetime import datetime
from pathlib import Path

from eval_assets.coverage.source.remedies import binding_lines, golden_file, scalar
from eval_assets.project.bindings import BindingsFile
from eval_assets.project.folder import BINDINGS_FILE, GRAPH_FILE, RESULTS_FOLDER, SETTINGS_FILE
from eval_assets.project.git import relative_name
from eval_assets.project.graph import Dimension, GraphFile
from eval_assets.project.schema import Model
from eval_assets.project.settings import Settings
from eval_assets.scaffold.adapter import adapter_text, import_root, needs_adapter, target_line
from eval_assets.scaffold.components import Draft, first_to_evaluate
from eval_assets.scaffold.files import filled

_STARTER_CASE = {
    "id": "first",
    "input": "Replace this with something that a user really sends.",
    "expect": {"must_contain_signals": ["a phrase that a good answer must hold"]},
}
_GRAPH_HEAD = """\
# yaml-language-server: $schema=schemas/architecture_graph.json
# Drafted from the code. Check each id, kind and dimension before you commit it: the PR gate
# holds later changes to what stands here. Mark what sends with no review `auto_send: true`.
components:
"""


def project_files(root: Path, code: Path, drafts: list[Draft], now: datetime) -> dict[Path, str]:
    """`code` is the folder that was scanned."""
    starter = first_to_evaluate(drafts)
    golden = golden_file(starter.id, Dimension.CORRECTNESS)
    binding = binding_lines(starter.id, Dimension.CORRECTNESS, now)
    # The whole folder is a root, so that a new package cannot appear outside the scan.
    roots = dict.fromkeys(
        [code, *sorted(import_root(d.path, code) for d in drafts if needs_adapter(d))]
    )
    target = f"    # {target_line(starter, root)}\n"
    graph = "\n".join(
        "".join(_component(draft, root)) + (target if draft is starter else "") for draft in drafts
    )
    models: dict[str, type[Model]] = {
        "architecture_graph": GraphFile,
        "bindings": BindingsFile,
        "settings": Settings,
    }
    files = {
        GRAPH_FILE: _GRAPH_HEAD + graph,
        BINDINGS_FILE: filled(
            BINDINGS_FILE,
            golden=golden,
            component=starter.id,
            prepare="Make adapter.py call your code, and uncomment"
            if needs_adapter(starter)
            else "Check and uncomment",
            binding="\n".join(f"  # {line[2:]}" for line in binding.splitlines()),
        ),
        SETTINGS_FILE: filled(
            SETTINGS_FILE, roots=", ".join(scalar(relative_name(path, root)) for path in roots)
        ),
        **({"adapter.py": adapter_text(starter, code)} if needs_adapter(starter) else {}),
        golden: json.dumps(_STARTER_CASE) + "\n",
        f"{RESULTS_FOLDER}/.gitkeep": "",
        **{f"schemas/{name}.json": _editor_schema(model) for name, model in models.items()},
    }
    return {root / name: text for name, text in files.items()}


def _editor_schema(model: type[Model]) -> str:
    def one_or_many(part: dict[str, object]) -> dict[str, object]:
        # Where a list belongs, the loader also takes a single item, or nothing.
        if part.get("type") == "array":
            return {"anyOf": [part, part["items"], {"type": "null"}]}
        return part

    schema = json.loads(json.dumps(model.model_json_schema()), object_hook=one_or_many)
    return json.dumps(schema, indent=2) + "\n"


def _component(draft: Draft, root: Path) -> Iterator[str]:
    yield f"  - id: {scalar(draft.id)}\n"
    yield f"    kind: {draft.kind}\n"
    yield f"    applicable_dimensions: [{', '.join(draft.dimensions)}]\n"
    if draft.path.is_file():
        source = ":".join(filter(None, (relative_name(draft.path, root), draft.function)))
        note = f"  # {' '.join(draft.evidence.split())}" if draft.evidence else ""
        yield f"    source: {scalar(source)}{note}\n"
    if draft.depends_on:
        yield f"    depends_on: [{', '.join(map(scalar, draft.depends_on))}]\n"
    if draft.watch:
        yield f"    watch: [{', '.join(scalar(relative_name(p, root)) for p in draft.watch)}]\n"
