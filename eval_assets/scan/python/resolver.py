"""Finds the module that an import names, without knowing how the project sets `sys.path`."""

import sys
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from functools import cache, cached_property
from itertools import accumulate

from eval_assets.scan.folders import folders_above, parent_of
from eval_assets.scan.language import Files

_PACKAGE = "/__init__.py"

_joined = "{}/{}".format


class PythonResolver:
    """The `Resolver` of Python. A place is a module's path without its ending."""

    def __init__(
        self, files: Files, roots: Sequence[str], is_library: Callable[[str], bool]
    ) -> None:
        self._files, self._roots, self._is_library = files, roots, is_library
        self._at, self._along = cache(self._module_at), cache(self._modules_along)
        self._bases, self._around = cache(self._bases_holding), cache(self._folders_around)

    def source(self, module: str, level: int, importer: str) -> str | None:
        return self._along(module, level, parent_of(importer))[-1]

    def submodule(self, package: str, name: str) -> str | None:
        folder = package.removesuffix(_PACKAGE).removesuffix(".py")
        return self._at(f"{folder}/{name}") if name.isidentifier() else None

    def packages(self, module: str, level: int, importer: str) -> Iterator[str]:
        return filter(None, self._along(module, level, parent_of(importer)) if module else ())

    def _modules_along(self, module: str, level: int, folder: str) -> list[str | None]:
        """What each part of a dotted name stands for."""
        for _ in range(level - 1):
            folder = parent_of(folder)
        base = folder if level else self._base_of(folder, module)
        if not (base and module):
            return [self._at(base) if base else None]
        return [self._at(place) for place in accumulate([base, *module.split(".")], _joined)][1:]

    def _module_at(self, place: str) -> str | None:
        files = filter(self._files.has, (place + _PACKAGE, f"{place}.py"))
        return next(files, place if place in self._folders else None)

    def _base_of(self, folder: str, module: str) -> str | None:
        """The folder that an absolute import starts from. None for a library."""
        name = module.partition(".")[0]
        if not name or name in sys.stdlib_module_names or name == "eval_assets":
            return None
        sure, likely = self._bases(folder, name)
        bases = sure if module == name and self._is_library(name) else sure + likely
        if not bases:
            return None
        found = {base: self._at(f"{base}/{module.replace('.', '/')}") for base in bases}
        # As in Python, a folder with no `__init__.py` gives way to a module further along.
        modules = (base for base in sure if (found[base] or "").endswith(".py"))
        return next(modules, None) or next((base for base in bases if found[base]), None)

    def _bases_holding(self, folder: str, name: str) -> tuple[list[str], list[str]]:
        """The import roots that have this name, best first: those on the path, and the likely."""
        above, sure = self._around(folder)
        # A script's own folder is on the path even when it is also a package.
        likely = [
            base
            for base in {folder, *self._holders.get(name, ())}
            if self._at(f"{base}/{name}")
            if base in above or not self._is_package(base)
        ]
        likely.sort(key=lambda base: (-sum(f"{base}/".startswith(f"{a}/") for a in above), base))
        return [base for base in sure if self._at(f"{base}/{name}")], likely

    def _folders_around(self, folder: str) -> tuple[list[str], list[str]]:
        above = folders_above(folder, parent_of(self._files.top))
        return above, [*(base for base in above if not self._is_package(base)), *self._roots]

    def _is_package(self, folder: str) -> bool:
        """No import can name `python-backend`, whatever it holds."""
        return folder.rpartition("/")[2].isidentifier() and self._files.has(folder + _PACKAGE)

    @cached_property
    def _places(self) -> list[str]:
        return [file.removesuffix(".py") for file in self._files.listed() if file.endswith(".py")]

    @cached_property
    def _folders(self) -> set[str]:
        """Those with modules below them, which can be imported from with no `__init__.py`."""
        holding = set(map(parent_of, self._places))
        return {above for folder in holding for above in folders_above(folder, self._files.top)}

    @cached_property
    def _holders(self) -> dict[str, set[str]]:
        """For each name that can be imported, the folders that hold it."""
        holders = defaultdict(set)
        for place in (*self._places, *self._folders):
            folder, _, name = place.rpartition("/")
            holders[name].add(folder)
        return holders
