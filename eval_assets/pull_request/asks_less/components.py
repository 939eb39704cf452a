"""Whether the graph asks less of a component, and with it the bindings of each of its cells."""

from collections import defaultdict
from collections.abc import Iterator

from eval_assets.core.grades import Tier
from eval_assets.core.laxer import Laxer, added, dropped
from eval_assets.core.verdicts import Finding
from eval_assets.coverage.source.records import Bucket
from eval_assets.project.bindings import EvalBinding
from eval_assets.project.folder import Project
from eval_assets.project.graph import Component, Dimension, Kind
from eval_assets.pull_request.accepted import HOW_TO_ACCEPT, Acceptable, Acceptance
from eval_assets.pull_request.asks_less.bindings import cell_asks_less
from eval_assets.pull_request.asks_less.sides import Less, Sides, laxer_values, spelt
from eval_assets.pull_request.rules import Rule, violation

_NAMED = 5
_FIELDS: dict[str, Laxer] = {
    "kind": lambda before, _: before is Kind.GENERATOR,
    "auto_send": dropped,
    "tiers": dropped,
    "source": dropped,
    "serving_tier": lambda before, _: before is Tier.STD,
}
_TARGET: dict[str, Laxer] = {"deterministic": dropped, "when_env": lambda _, after: bool(after)}


def components_ask_less(sides: Sides, acceptance: Acceptance) -> Iterator[Finding]:
    """What the graph, the bindings and their cases ask less."""
    before, after = _by_cell(sides.base), _by_cell(sides.head)
    heirs = heirs_of(sides)
    for old in sides.base.components.values():
        if old.id not in heirs:
            yield from (asked_less(less, old.id) for less in _retirement(sides, old))
    earlier = {new_id: sides.base.components[old_id] for old_id, new_id in heirs.items()}
    for new in sides.head.components.values():
        ancestor = earlier.get(new.id)
        if ancestor:
            yield from (asked_less(less, new.id) for less in _laxer(sides, ancestor, new))
        for dimension in Dimension:
            then = before[ancestor.id, dimension] if ancestor else []
            found = list(cell_asks_less(sides, then, after[new.id, dimension]))
            applied = ancestor.applicable_dimensions if ancestor else []
            if dimension in applied and dimension not in new.applicable_dimensions:
                restore = f"applicable_dimensions: [{', '.join(applied)}]"
                found.insert(0, Less(f"{dimension} was removed from its dimensions", restore))
            for less in _unaccepted(f"{new.id}/{dimension}", found, acceptance):
                yield asked_less(less, new.id, dimension)


def _unaccepted(cell: str, found: list[Less], acceptance: Acceptance) -> Iterator[Less]:
    yield from dict.fromkeys(less for less in found if not less.case_change)
    cases = [
        less
        for less in dict.fromkeys(found)
        if less.case_change
        and not acceptance.covers(Acceptable(cell, less.message, less.case_change))
    ]
    yield from cases[:_NAMED]
    if len(cases) > _NAMED:
        yield cases[_NAMED]._replace(message=f"{len(cases) - _NAMED:,} more cases ask less")


def asked_less(less: Less, component_id: str, dimension: str | None = None) -> Finding:
    """The violation for a component or a cell that asks less."""
    subject = f"{component_id}/{dimension}" if dimension else component_id
    message = f"{subject}: {less.message}."
    return violation(Rule.ASKS_LESS, message, restoring(less), component_id, dimension)


def restoring(less: Less) -> str:
    """The remedy: how to ask as much as before."""
    if less.case_change:
        return f"Put the case back. {HOW_TO_ACCEPT}"
    return f"Put back:\n  {less.restore}" if less.restore else "Undo that."


def _by_cell(project: Project) -> dict[tuple[str, Dimension], list[EvalBinding]]:
    grouped = defaultdict(list)
    for binding in project.bindings.values():
        grouped[binding.cell].append(binding)
    return grouped


def heirs_of(sides: Sides) -> dict[str, str]:
    """The id that each of the base's components has now. A new id does not shed old duties."""
    base, head = sides.base.components, sides.head.components
    heirs = {name: name for name in base if name in head}
    arrivals = [component for name, component in head.items() if name not in base]
    for old in base.values():
        heir = next((new for new in arrivals if _same_code(sides, old, new)), None)
        if heir and old.id not in heirs:
            heirs[old.id] = heir.id
            arrivals.remove(heir)
    return heirs


def _same_code(sides: Sides, old: Component, new: Component) -> bool:
    if old.source_file and new.source_file:
        functions = {(c.source or "").removeprefix(c.source_file or "") for c in (old, new)} - {""}
        return (
            sides.moved(old.source_file) == sides.head.path(new.source_file) and len(functions) < 2
        )
    return old.target is not None and old.target == new.target


def _laxer(sides: Sides, old: Component, new: Component) -> Iterator[Less]:
    yield from (less for _, less in laxer_values(vars(old), vars(new), _FIELDS))
    if dropped(old.target, new.target):
        yield Less("its target was removed, so only recorded outputs would be graded")
    elif old.target and new.target:
        for _, less in laxer_values(vars(old.target), vars(new.target), _TARGET):
            yield Less(f"its target's {less.message}", less.restore)
    if old.tiers and new.tiers and added(*(t.std == t.deep for t in (old.tiers, new.tiers))):
        yield Less("both of its tiers are now one model", f"tiers: {spelt(old.tiers)}")
    if (old.watch, old.source) != (new.watch, new.source):
        yield from _unwatched(sides, old, new)


def _unwatched(sides: Sides, old: Component, new: Component) -> Iterator[Less]:
    """Files that are still there, and whose changes would no longer call for a new run."""
    source = old.source_file if new.source else None
    bare = Component(old.id, old.kind, old.applicable_dimensions, watch=old.watch, source=source)
    lost = {sides.in_head(file) for file in sides.before.files_of(bare)} - sides.after.files_of(new)
    if source and (module := sides.modules.get(sides.moved(source))):
        # The model call moved out of its old source, or another component took that over.
        taken_over = any(
            c.source_file and sides.head.path(c.source_file) == sides.moved(source)
            for c in sides.head.components.values()
        )
        if module.bucket is Bucket.NO_LLM or taken_over:
            lost.discard(sides.moved(source))
    if names := sorted(sides.name(file) for file in lost if file.exists()):
        restore = (
            f"watch: {spelt(old.watch)}" if old.watch != new.watch else f"source: {old.source}"
        )
        more = f" and {len(names) - 3} more" if len(names) > 3 else ""
        yield Less(f"it no longer watches {', '.join(names[:3])}{more}", restore)


def _retirement(sides: Sides, old: Component) -> Iterator[Less]:
    """A component is retired with its model call. One that only leaves the graph is hidden."""
    path = sides.moved(old.source_file) if old.source_file else None
    kept = {sides.head.path(c.source_file) for c in sides.head.components.values() if c.source_file}
    if path is None or not path.exists() or path in kept:
        return
    calling = [
        module
        for file, module in sides.modules.items()
        if file.is_relative_to(path) and file not in kept
        if module.bucket in (Bucket.COVERED, Bucket.MISSING)
    ]
    if calling:
        yield Less(f"it left the graph, but {calling[0].path} still calls a model")
    elif not sides.modules:
        sides.warnings.append(
            f"{old.id} left the graph, but {sides.name(path)} is still there. "
            "With no `source.roots`, nothing shows whether it still calls a model."
        )
