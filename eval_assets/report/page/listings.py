"""The model calls that no eval reached, by file and with their code."""

from collections import Counter
from itertools import groupby
from operator import attrgetter
from pathlib import Path
from typing import NamedTuple

from eval_assets.coverage.source.records import SiteCoverage, SiteState
from eval_assets.telemetry.secrets import redact

_BEFORE, _AFTER = 2, 4
_WORST_FIRST = (SiteState.UNREACHED, SiteState.CLAIMED)


class Listing(NamedTuple):
    """One file's calls that were not reached."""

    path: str
    reached: int
    total: int
    sites: list[tuple[SiteCoverage, list[tuple[int, str]]]]  # each with the lines around it


def not_reached(sites: list[SiteCoverage]) -> list[SiteCoverage]:
    """Those with nothing behind them come before those that are only claimed, or are silent."""
    unproven = [site for state in _WORST_FIRST for site in sites if site.state is state]
    return unproven + [site for site in sites if site.is_silent]


def listings(sites: list[SiteCoverage], top: Path, most: int) -> list[Listing]:
    """For the first `most` calls. The file with most unreached ones comes first."""
    states = Counter((site.path, site.state) for site in sites)
    found = []
    shown = sorted(not_reached(sites)[:most], key=attrgetter("path", "line"))
    for path, own in groupby(shown, key=attrgetter("path")):
        lines, reached = _lines_of(top / path), states[path, SiteState.REACHED]
        total = reached + sum(states[path, state] for state in _WORST_FIRST)
        found.append(Listing(path, reached, total, [(site, _around(lines, site)) for site in own]))
    return sorted(found, key=lambda listing: -states[listing.path, SiteState.UNREACHED])


def _lines_of(file: Path) -> list[str]:
    try:
        return file.read_text(encoding="utf-8-sig", errors="replace").split("\n")
    except OSError:  # it went after the scan
        return []


def _around(lines: list[str], site: SiteCoverage) -> list[tuple[int, str]]:
    first = max(1, site.line - _BEFORE)
    return list(enumerate(map(redact, lines[first - 1 : site.line + _AFTER]), first))
