"""The state of each call site, going by one observed command alone."""

from pathlib import Path

from msgspec.structs import replace

from eval_assets.core.seen import Seen
from eval_assets.coverage.fingerprint import Fingerprinter
from eval_assets.coverage.source.records import SiteCoverage, SiteState
from eval_assets.coverage.source.sites import NO_REQUEST, SiteMap, described
from eval_assets.project.folder import Project
from eval_assets.scan import Site, SourceScan


def observed_sites(
    scan: SourceScan, top: Path, seen: Seen | None, project: Project | None
) -> list[SiteCoverage]:
    """A project adds its exemptions, and leaves out the calls that only enter a component."""
    known = SiteMap(scan, Fingerprinter(project)) if project else None
    reached, silent = (set(seen.sites), set(seen.silent_sites)) if seen else (set(), set())

    def state_of(site: Site) -> SiteCoverage:
        state, note = SiteState.UNREACHED, ""
        if site.id in reached or site.id in silent:
            state, note = SiteState.REACHED, NO_REQUEST if site.id in silent else ""
        elif known and site.id in known.exemptions:
            state, note = SiteState.EXEMPT, known.exemptions[site.id]
        return replace(described(site, top, state), note=note)

    return [state_of(site) for site in scan.sites if not (known and site.id in known.entry_points)]
