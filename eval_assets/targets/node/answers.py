"""What Node's shim and worker ask of us, since they have no parser and know no provider."""

from collections.abc import Sequence
from functools import cache, cached_property
from pathlib import Path

from eval_assets.project.git import Tree
from eval_assets.scan import Site
from eval_assets.scan.contents import TreeFiles
from eval_assets.scan.typescript.resolver import TypeScriptResolver
from eval_assets.targets.node.marks import marked


class NodeAnswers:
    """For one repository and its sites."""

    def __init__(self, top: Path, sites: Sequence[Site]) -> None:
        self._top, self._sites = top, sites
        self.marked = cache(self._marked)

    def resolved(self, specifier: str, importer: str) -> str | None:
        """The file of the repository that an import names: the one that fingerprints hold."""
        return self._resolver.source(specifier, 0, importer)

    def _marked(self, path: str, source: bytes) -> bytes:
        sites = [site for site in self._sites if site.path == self._top / path]
        return marked(source, sites) if sites else source

    @cached_property
    def _resolver(self) -> TypeScriptResolver:
        return TypeScriptResolver(TreeFiles(Tree(self._top)))
