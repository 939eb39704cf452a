"""Modules that only pass calls along: wrappers under components, and entry points above them."""

from collections import defaultdict
from collections.abc import Collection, Mapping
from pathlib import Path

from eval_assets.scan.findings import ScannedModule

Modules = Mapping[Path, ScannedModule]
Components = Mapping[Path, set[str]]


def under_components(modules: Modules, sources: Components) -> dict[Path, set[str]]:
    """The modules that components call on their way to a model, each with those components."""
    found: dict[Path, set[str]] = defaultdict(set)
    queue = list(sources.items())
    for path, components in queue:
        for callee in modules[path].calls if path in modules else ():
            if callee not in sources and not components <= found[callee]:
                found[callee] |= components
                queue.append((callee, components))
    return dict(found)


def above_components(
    modules: Modules, sources: Components, excused: Collection[Path]
) -> dict[Path, set[str]]:
    """The modules whose every way to a model goes through a component, with those components.

    One that calls a shared wrapper itself is asking a model something new, so it is not here.
    An entry point may also call modules that are `excused`.
    """
    found: dict[Path, set[str]] = {
        path: set()
        for path, module in modules.items()
        if module.calls_model == "indirect" and path not in sources
    }
    callers = defaultdict(list)
    for path in found:
        for callee in modules[path].calls:
            callers[callee].append(path)

    reached = list(sources.items())
    for path, components in reached:
        for caller in callers[path]:
            if not components <= found[caller]:
                found[caller] |= components
                reached.append((caller, components))

    found = {path: components for path, components in found.items() if components}
    leaks = [path for path in callers if path not in found and path not in sources]
    for path in leaks:
        if path not in excused:
            leaks += [caller for caller in callers[path] if found.pop(caller, None)]
    return found
