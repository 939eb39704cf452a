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
from eval_assets.scan.reach import Reach
from eval_assets.scan.statements import read_module
from eval_assets.scan.summary import Summaries
from eval_assets.scan.syntax import parse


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
        modules = _analyse(sources.python, libraries)
    return SourceScan(modules, sources.unread())


def _analyse(files: dict[Path, bool], libraries: Libraries) -> list[ScannedModule]:
    modules: list[Module] = []
    unreadable: dict[Path, ScannedModule] = {}
    for path, is_test in files.items():
        module = Module(path, is_test=is_test)
        try:
            read_module(module, parse(path.read_bytes()), libraries)
        except (OSError, SyntaxError, ValueError, RecursionError, MemoryError) as error:
            unreadable[path] = _unreadable(module, error)
            module = Module(path, is_test=is_test)  # Empty, but others can still import it.
        modules.append(module)
    index = ModuleIndex(modules, libraries)
    _unmark_imported_tests(modules, index)
    flow = Flow(modules, index, LibraryObjects(libraries))
    guess_the_rest(modules, flow)
    summaries = Summaries(flow, Reach(*find_calls(modules, flow), flow.hierarchy))
    return [unreadable.get(module.path) or summaries.of(module) for module in modules]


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
