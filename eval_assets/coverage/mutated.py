"""What `mutate --inside` has on record for this version, and the alerts that follow from it."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping

from msgspec.structs import replace

from eval_assets.core.mutants import MutatedSite
from eval_assets.core.verdicts import ALERT, Assessment, Finding

UNCHECKED = "unchecked-call"


def share_of(site: MutatedSite, binding: str) -> MutatedSite:
    """What one of its evals stores of a site. The first holds the mutants for all."""
    return site if binding == site.evals[0] else replace(site, mutants=[])


def mutated_sites(assessments: Mapping[str, Assessment]) -> list[MutatedSite]:
    """The weakest first. A site's result lasts until one of the evals behind it changes."""
    shares: dict[tuple[str, str], list[MutatedSite]] = defaultdict(list)
    for assessment in assessments.values():
        for site in (assessment.inside and assessment.inside.mutated_sites) or ():
            shares[site.id, site.round].append(site)
    whole = (held for held in shares.values() if len(held) >= len(held[0].evals))
    return weakest_first(max(held, key=lambda site: len(site.mutants)) for held in whole)


def weakest_first(sites: Iterable[MutatedSite]) -> list[MutatedSite]:
    """By the share of their mutants that were caught."""
    return sorted(sites, key=lambda s: (not s.is_unchecked, s.caught / (s.total or 1), s.place))


def unchecked_findings(assessments: Mapping[str, Assessment]) -> Iterator[Finding]:
    """An alert for each call at which no damage was noticed."""
    for site in mutated_sites(assessments):
        if site.is_unchecked:
            yield Finding(
                kind=UNCHECKED,
                subject=site.id,
                status=ALERT,
                message=f"UNCHECKED {site.place}: no eval noticed any of the "
                f"{site.total} damages to this model call",
                remedy="Check what its reply decides, then run `eval-assets mutate --inside`.",
                file=site.path,
                line=site.line or None,
            )
