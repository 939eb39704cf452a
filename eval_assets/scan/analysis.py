"""The scan from end to end: read each file, follow values, then follow calls."""

from collections.abc import Sequence
from pathlib import Path

from eval_assets.core.bulk import collector_paused
from eval_assets.scan.calls import find_calls
from eval_assets.scan.files import find_sources
from eval_assets.scan.findings import ScannedModule, SourceScan
from eval_assets.scan.flow import Flow
from eval_assets.scan.guesses import guess_the_rest
from eval_assets.scan.imports import ModuleIndex
from eval_assets.scan.libraries import Libraries
from eval_assets.scan.objects import LibraryObjects
from eval_assets.scan.program import Module
from eval_assets.scan.python.outline import PythonOutline
from eval_assets.scan.python.statements import read_module
from eval_assets.scan.python.syntax import parse
from eval_assets.scan.reach import Reach
from eval_assets.scan.sites import find_sites
from eval_assets.scan.summary import Summaries


def scan_source(
    roots: Sequence[Path], *, extra_calls: Sequence[str] = (), extra_libraries: Sequence[Path] = ()
) -> SourceScan:
    """Every Python file under the roots, in order of path, with whether it calls a model.

    `extra_calls` are dotted names or patterns that count as model calls. `extra_libraries` are
    files in the format of `libraries.yaml`. None of the scanned code is run.
    """
    libraries = Libraries(extra_libraries, extra_calls)
    sources = find_sources(roots)
    with collector_paused():
        return _analyse(sources.python, libraries, sources.unread())


def _analyse(files: dict[Path, bool], libraries: Libraries, unread: dict[str, int]) -> SourceScan:
    modules: list[Module] = []
    unreadable: dict[Path, ScannedModule] = {}
    contents: dict[Module, bytes] = {}
    for path, is_test in files.items():
        module = Module(path, is_test=is_test)
        try:
            contents[module] = path.read_bytes()
            read_module(module, parse(contents[module]), libraries)
        except (OSError, SyntaxError, ValueError, RecursionError, MemoryError) as error:
            unreadable[path] = _unreadable(module, error)
            module = Module(path, is_test=is_test)  # Empty, but others can still import it.
        modules.append(module)
    index = ModuleIndex(modules, libraries)
    _unmark_imported_tests(modules, index)
    flow = Flow(modules, index, LibraryObjects(libraries))
    guess_the_rest(modules, flow)
    model_calls, edges = find_calls(modules, flow)
    reach = Reach(model_calls, edges, flow.hierarchy)
    sites = find_sites(model_calls, reach.edges, flow, lambda m: PythonOutline(contents[m]))
    summaries = Summaries(flow, reach)
    return SourceScan(
        [unreadable.get(module.path) or summaries.of(module) for module in modules],
        unread,
        sorted(
            (site for found in sites.values() for site in found), key=lambda s: (s.path, s.span)
        ),
        reach.graph(sites),
    )


def _unmark_imported_tests(modules: list[Module], index: ModuleIndex) -> None:
    """What the application imports is part of it, even under a name like `ab_test.py`."""
    queue = [module for module in modules if not module.is_test]
    for module in queue:
        for imported in index.imported_modules(module):
            if imported.is_test:
                imported.is_test = False
                queue.append(imported)


def _unreadable(module: Module, error: Exception) -> ScannedModule:
    line = None
    if isinstance(error, SyntaxError):
        reason, line = f"not valid Python: {error.msg}", error.lineno or None
    elif isinstance(error, OSError):
        reason = f"cannot be read: {error.strerror}"
    elif isinstance(error, ValueError):
        reason = f"not valid Python: {error}"
    else:
        reason = "nested too deeply to be read"
    return ScannedModule(
        path=module.path, calls_model="unreadable", line=line, error=reason, is_test=module.is_test
    )
