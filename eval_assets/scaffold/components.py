"""A first draft of the graph's components, from what the scan found."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from pathlib import Path

from eval_assets.coverage.source.buckets import under_components
from eval_assets.coverage.source.remedies import slug
from eval_assets.coverage.source.wrappers import is_a_feature, works_like_a_client
from eval_assets.project.graph import Dimension, Kind
from eval_assets.scan import ScannedFunction, ScannedModule, SourceScan
from eval_assets.scan.prompts import module_name, named_like_a_client, words_of

Modules = Mapping[Path, ScannedModule]

_KIND_BY_WORD = {
    Kind.JUDGE: re.compile(r"judges?|graders?|critic|evaluator"),
    Kind.GATE: re.compile(r"guards?|guardrails?|moderation|moderator"),
}
_MANY_CALLERS = 3


@dataclass
class Draft:
    kind: Kind
    path: Path
    function: str | None
    evidence: str = ""  # why it was drafted
    id: str = ""
    depends_on: list[str] = field(default_factory=list)
    watch: list[Path] = field(default_factory=list)
    retrieves: bool = False

    @property
    def dimensions(self) -> list[Dimension]:
        if self.kind is not Kind.GENERATOR:
            return [Dimension.CORRECTNESS]
        grounded = [Dimension.FAITHFULNESS] if self.retrieves else []
        return [Dimension.CORRECTNESS, *grounded, Dimension.SAFETY]


def draft_components(scan: SourceScan, project_root: Path) -> list[Draft]:
    """A component for each module that asks a model something, each retriever and each tool."""
    holds_the_code = all(module.path.is_relative_to(project_root) for module in scan.modules)
    modules = {
        module.path: module
        for module in scan.modules
        if not module.is_test and (holds_the_code or not module.path.is_relative_to(project_root))
    }
    askers = _askers(modules)
    drafts = [_asker(modules[path], modules) for path in sorted(askers)]
    for path, module in modules.items():
        if module.retrievers and path not in askers:
            drafts.append(Draft(Kind.RETRIEVER, path, _only(module.retrievers)))
        drafts += [Draft(Kind.TOOL, path, tool.name) for tool in module.tools]
    _name(drafts)
    _connect(drafts, modules)
    return drafts


def _askers(modules: Modules) -> set[Path]:
    """Those that call a model, except that a shared client gives way to whatever calls it."""
    callers: dict[Path, list[Path]] = {path: [] for path in modules}
    for path, module in modules.items():
        for callee in module.calls:
            callers.setdefault(callee, []).append(path)
    queue = [path for path, module in modules.items() if module.calls_model == "direct"]
    askers = set()
    for path in queue:
        shared = len(callers[path]) >= _MANY_CALLERS and named_like_a_client(path)
        if shared or (callers[path] and works_like_a_client(modules[path])):
            queue += [caller for caller in callers[path] if caller not in queue]
        else:
            askers.add(path)
    # One that an asker calls needs a component too, if it brings its own prompt.
    under = under_components(modules, {path: {""} for path in askers})
    askers |= {p for p in under if p in modules and is_a_feature(modules[p])}
    return askers or set(queue)


def _asker(module: ScannedModule, modules: Modules) -> Draft:
    words = words_of(module_name(module.path))
    kinds = (kind for kind, word in _KIND_BY_WORD.items() if any(map(word.fullmatch, words)))
    watch = [
        path
        for path in module.imports
        if path in modules
        if modules[path].calls_model == "defines" or "prompt" in module_name(path).lower()
    ]
    return Draft(
        next(kinds, Kind.GENERATOR),
        module.path,
        _only(module.functions),
        evidence=f"line {module.line} calls {module.chain[0].name}" if module.chain else "",
        watch=watch,
        retrieves=bool(module.retrievers),
    )


def _name(drafts: list[Draft]) -> None:
    """The shortest name that is the draft's alone: more folders first, and then a number."""
    for depth in range(3):
        names = [_name_at(draft, depth) for draft in drafts]
        counts = Counter(names) + Counter(draft.id for draft in drafts)
        for draft, name in zip(drafts, names, strict=True):
            if not draft.id and counts[name] == 1:
                draft.id = name
    for number, draft in enumerate((draft for draft in drafts if not draft.id), 1):
        draft.id = f"{_name_at(draft, 0)}_{number}"


def _name_at(draft: Draft, depth: int) -> str:
    parts = [*draft.path.parent.parts, draft.path.stem]
    if draft.path.stem == "__init__":
        parts.pop()
    if draft.kind is Kind.TOOL and draft.function:
        parts.append(draft.function)
    return slug("_".join(parts[-depth - 1 :]))


def _connect(drafts: list[Draft], modules: Modules) -> None:
    in_module: dict[Path, list[Draft]] = {}
    for draft in drafts:
        in_module.setdefault(draft.path, []).append(draft)
    for draft in drafts:
        if draft.kind in (Kind.TOOL, Kind.RETRIEVER):
            continue
        used = [*_called(draft.path, modules, in_module)]
        for path in [draft.path, *modules[draft.path].imports]:
            used += [o for o in in_module.get(path, []) if o.kind in (Kind.TOOL, Kind.RETRIEVER)]
        draft.depends_on = sorted({other.id for other in used} - {draft.id})
        draft.retrieves |= any(other.kind is Kind.RETRIEVER for other in used)


def _called(start: Path, modules: Modules, drafts: Mapping[Path, list[Draft]]) -> Iterator[Draft]:
    """The nearest components along each chain of calls."""
    queue = [start]
    for path in queue:
        for callee in modules[path].calls:
            if callee in drafts:
                yield from (draft for draft in drafts[callee] if draft.kind is not Kind.TOOL)
            elif callee in modules and callee not in queue:
                queue.append(callee)


def _only(functions: list[ScannedFunction]) -> str | None:
    return functions[0].name if len(functions) == 1 else None
