"""Whether `settings.yaml` asks less."""

from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

from msgspec.structs import replace

from eval_assets.core.errors import BadInput
from eval_assets.core.laxer import Laxer, added, changed, dropped, fewer, higher, lower
from eval_assets.core.verdicts import Finding
from eval_assets.project.settings import Registry
from eval_assets.project.yaml_file import read_yaml
from eval_assets.pull_request.asks_less.components import restoring
from eval_assets.pull_request.asks_less.sides import Less, Sides, laxer_values, spelt
from eval_assets.pull_request.rules import Rule, violation
from eval_assets.scan import is_code
from eval_assets.telemetry.settings import DEFAULT_TOKEN_BUDGET

Found = Iterator[tuple[str, Less]]


def _earlier_clock(before: Any, after: Any) -> bool:
    """A pinned clock stops evidence from ageing."""
    return after is not None and (before is None or after < before)


def _longer_replay(before: Any, after: Any) -> bool:
    return after is not None and (before is None or after > before)


WINDOWS_AND_BAR: dict[str, Laxer] = {
    "bar": lower,
    "stale_after": higher,
    "drift_after": higher,
    "now": _earlier_clock,
}
_SECTIONS: dict[str, dict[str, Laxer]] = {
    "": WINDOWS_AND_BAR | {"replay_within": _longer_replay},
    "flakiness": {"repeats": lower},
    "mutation": {"sample": lower},
    "judge": {"probe": changed},
    "source": {"model_calls": fewer, "runtime": dropped},
    "budgets": {"daily_usd": higher},
    "alerts": {"score_floor": lower, "webhook_env": dropped},
    "feedback": {
        "min_n": higher,
        "gap_threshold": higher,
        "low_threshold": lower,
        "limit": lambda before, after: after is not None and (before is None or after < before),
        "warn_only": added,
    },
}


def settings_ask_less(sides: Sides) -> Iterator[Finding]:
    """A violation for each setting that is laxer than the base's."""
    for part in (
        _values,
        _prices_and_budgets,
        _feedback,
        _roots,
        _libraries,
        _registries,
    ):
        for setting, less in part(sides):
            yield asked_less_in_settings(setting, less)
    for module, less in _escapes(sides):
        finding = asked_less_in_settings("source", less)
        yield replace(finding, module=sides.name(sides.head.path(module)))


def asked_less_in_settings(setting: str, less: Less) -> Finding:
    """The violation for a setting that asks less."""
    message = f"settings.yaml: {less.message}."
    return violation(Rule.ASKS_LESS, message, restoring(less), setting=setting)


def _within(section: str, found: Found) -> Found:
    prefix = f"{section}." if section else ""
    for key, less in found:
        yield prefix + key, Less(prefix + less.message, less.restore)


def _values(sides: Sides) -> Found:
    both = sides.base.settings, sides.head.settings
    for section, tests in _SECTIONS.items():
        before, after = (vars(getattr(one, section) if section else one) for one in both)
        yield from _within(section, laxer_values(before, after, tests))


def _prices_and_budgets(sides: Sides) -> Found:
    base, head = sides.base.settings, sides.head.settings
    workflows = {"_default", *base.budgets.tokens, *head.budgets.tokens}
    before, after = (
        {
            name: caps.get(name, caps.get("_default", DEFAULT_TOKEN_BUDGET))
            for name in sorted(workflows)
        }
        for caps in (base.budgets.tokens, head.budgets.tokens)
    )
    yield from _within("budgets.tokens", laxer_values(before, after, {}, higher))
    for model in sorted(base.prices.keys() & head.prices.keys()):
        prices = vars(base.prices[model]), vars(head.prices[model])
        yield from _within(f"prices.{model}", laxer_values(*prices, {}, lower))


def _feedback(sides: Sides) -> Found:
    kept = {source.name for source in sides.head.settings.feedback.sources}
    for source in sides.base.settings.feedback.sources:
        if source.name not in kept:
            yield "feedback.sources", Less(f'the feedback source "{source.name}" was removed')


def _roots(sides: Sides) -> Found:
    before = sides.base.settings.source.roots
    after = [sides.head.path(root) for root in sides.head.settings.source.roots]
    for root in before:
        if root_is_dropped(sides.moved(root), after):
            yield dropped_root(root, before)


def root_is_dropped(path: Path, roots: list[Path]) -> bool:
    """A root may go when its code has gone, as long as the scan goes on."""
    return not any(map(path.is_relative_to, roots)) and (not roots or _holds_code(path, roots))


def dropped_root(root: str, before: list[str]) -> tuple[str, Less]:
    """The setting, and what was lost, when a source root goes."""
    problem = f"the source root {root} was dropped or narrowed"
    return "source.roots", Less(problem, f"roots: {spelt(before)}")


def _holds_code(path: Path, roots: list[Path]) -> bool:
    files = [path] if path.is_file() else filter(is_code, path.rglob("*"))
    return any(not any(map(file.is_relative_to, roots)) for file in files)


def _libraries(sides: Sides) -> Found:
    known = {
        entry
        for file in sides.head.settings.source.libraries
        for entry in _entries(read_yaml(sides.head.path(file)).data)
    }
    for file in sides.base.settings.source.libraries:
        try:
            lost = set(_entries(read_yaml(sides.base.path(file)).data)) - known
        except BadInput:
            continue  # it taught the base's scan nothing
        if lost:
            yield "source.libraries", Less(f"the scan no longer knows {min(lost)} from {file}")


def _entries(data: object, under: str = "") -> Iterator[str]:
    if isinstance(data, Mapping):
        for key, value in data.items():
            yield from _entries(value, f"{under}{key}: ")
    elif isinstance(data, list):
        for item in data:
            yield from _entries(item, under)
    elif data is not None:
        yield f"{under}{data}"


def _escapes(sides: Sides) -> Found:
    base, head = sides.base.settings.source, sides.head.settings.source
    exempt = {sides.moved(escape.module) for escape in base.exempt}
    handed_to = {sides.moved(escape.module): set(escape.to) for escape in base.delegates}
    for escape in [*head.exempt, *head.delegates]:
        path, to = sides.head.path(escape.module), getattr(escape, "to", None)
        if any(map(path.is_relative_to, exempt)):
            continue
        if to is None:
            yield escape.module, Less(f"{escape.module} is newly exempt ({escape.reason})")
        elif path not in handed_to:
            yield escape.module, Less(f"{escape.module} newly delegates ({escape.reason})")
        elif lost := (handed_to[path] - set(to)) & set(sides.head.components):
            yield escape.module, Less(f"{escape.module} no longer delegates to {min(lost)}")


def _registries(sides: Sides) -> Found:
    def holds(registry: Registry, member: str) -> bool:
        paths = map(sides.head.path, registry.members)
        return member in registry.members or sides.moved(member) in paths

    for old in sides.base.settings.source.registries:
        as_strict = [
            registry
            for registry in sides.head.settings.source.registries
            if registry.must_be in (old.must_be, "gated")
        ]
        for member in old.members:
            is_component = member in sides.base.components
            remains = (
                member in sides.head.components if is_component else sides.moved(member).exists()
            )
            if remains and not any(holds(registry, member) for registry in as_strict):
                problem = f'{member} need no longer be {old.must_be} (the registry "{old.name}")'
                yield "source.registries", Less(problem, f"members: {spelt(old.members)}")
