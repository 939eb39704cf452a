"""One language's files from end to end: read each, follow values, then follow calls."""

from collections.abc import Callable, Iterator, Mapping
from pathlib import Path

from eval_assets.scan.calls import find_calls
from eval_assets.scan.findings import ScannedModule, SourceScan
from eval_assets.scan.flow import Flow
from eval_assets.scan.guesses import guess_the_rest
from eval_assets.scan.imports import ModuleIndex
from eval_assets.scan.language import Files, Language, Unparsable
from eval_assets.scan.libraries import Libraries
from eval_assets.scan.objects import LibraryObjects
from eval_assets.scan.outline import Outline
from eval_assets.scan.program import Module
from eval_assets.scan.reach import Reach
from eval_assets.scan.sites import find_sites
from eval_assets.scan.sources import SourceFile
from eval_assets.scan.summary import Summaries

_UNREADABLE = (Unparsable, RecursionError, MemoryError)


def analyse(
    language: Language, sources: Mapping[Path, SourceFile], files: Files, libraries: Libraries
) -> SourceScan:
    """What these files call, and which of them reach a model."""
    reader = language.reader()
    modules: list[Module] = []
    unreadable: dict[Path, ScannedModule] = {}
    put_off: dict[Module, Callable[[], None] | None] = {}
    for path, source in sources.items():
        module = Module(path, is_test=source.is_test)
        try:
            if source.problem:
                raise Unparsable(source.problem)
            put_off[module] = reader.read_module(module, source.content.data, libraries)
        except _UNREADABLE as error:
            unreadable[path] = _unreadable(module, error)
            module = Module(path, is_test=source.is_test)  # Empty, but others can still import it.
        modules.append(module)

    def outline_of(module: Module) -> Outline:
        return reader.outline(module, sources[module.path].content.data)

    index = ModuleIndex(modules, language.resolver(files, (), libraries.knows))
    for module in _imported_tests(modules, index):
        try:
            if read_rest := put_off.get(module):
                read_rest()
        except _UNREADABLE as error:
            unreadable[module.path] = _unreadable(module, error)
    flow = Flow(modules, index, LibraryObjects(libraries))
    guess_the_rest(flow, reader.builtin_methods)
    model_calls, edges = find_calls(modules, flow)
    reach = Reach(model_calls, edges, flow.hierarchy)
    sites = find_sites(model_calls, reach, flow, outline_of, files, language.id_mark)
    for module in modules:
        module.syntax = None  # or it would wait for a full collection
    summaries = Summaries(flow, reach)
    return SourceScan(
        [unreadable.get(module.path) or summaries.of(module) for module in modules],
        {},
        [site for found in sites.values() for site in found],
        reach.graph(sites),
    )


def _imported_tests(modules: list[Module], index: ModuleIndex) -> Iterator[Module]:
    """Unmarks each: what the application imports is part of it, even if named `ab_test.py`."""
    queue = [module for module in modules if not module.is_test]
    for module in queue:
        for imported in index.imported_modules(module):
            if imported.is_test:
                imported.is_test = False
                queue.append(imported)
                yield imported


def _unreadable(module: Module, error: Exception) -> ScannedModule:
    known = isinstance(error, Unparsable)
    return ScannedModule(
        path=module.path,
        calls_model="unreadable",
        line=getattr(error, "line", None),
        error=str(error) if known else "nested too deeply to be read",
        is_test=module.is_test,
    )
