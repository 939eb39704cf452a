"""Which edits to a site leave it asking nothing that is untried."""

import re
from collections.abc import Collection, Iterable, Sequence
from pathlib import Path

from eval_assets.scan.findings import RequestCode, Site, new_or_edited

_WORD = re.compile(r"([\w$]+)")


def asking_anew(before: Sequence[Site], after: Sequence[Site], tried: Collection[str]) -> set[str]:
    """The ids of the new or edited sites that are not `tried`, less those with a harmless edit.

    An edit is harmless if it only renames, or if a site that is tried takes in the same statement,
    such as a shared prompt or the settings.
    """
    tried_now = [site for site in after if site.id in tried]
    places = set(map(_place, tried_now))
    shared_now = _Shared(tried_now)
    shared_before = _Shared(site for site in before if _place(site) in places)
    # What a tried site was at the base cannot also stand behind another.
    changed = sorted(new_or_edited(before, after), key=lambda site: site.id not in tried)
    gone, ids = new_or_edited(after, before), set()
    for site in changed:
        alike = (
            old
            for old in sorted(gone, key=lambda old: _place(old) != _place(site))
            if _is_harmless(old.code, site.code, shared_before, shared_now)
        )
        if old := next(alike, None):
            gone.remove(old)
        elif site.id not in tried:
            ids.add(site.id)
    return ids


def _place(site: Site) -> tuple[str, str]:
    return site.path.name, site.id.partition("~")[0]


class _Shared:
    """The statements that tried sites take in."""

    def __init__(self, sites: Iterable[Site]) -> None:
        codes = [site.code for site in sites]
        self._surely = {each for code in codes for each in code.outside - code.perhaps}
        self._perhaps = {each for code in codes for each in code.perhaps}

    def untried(self, statements: Iterable[tuple[str, str]], code: RequestCode) -> list[str]:
        """A site that only may take one in cannot stand for a site that surely does."""
        tried = self._surely | (self._perhaps & code.perhaps)
        return [text for _, text in set(statements) - tried]


def _is_harmless(
    old: RequestCode, new: RequestCode, shared_before: _Shared, shared_now: _Shared
) -> bool:
    def says_the_same(then: str, now: str) -> bool:
        was, are = _WORD.split(then), _WORD.split(now)
        pairs = zip(was, are, strict=False)
        return len(was) == len(are) and all(a == b or _is_renamed(a, old, b, new) for a, b in pairs)

    removed, added = old.outside - new.outside, new.outside - old.outside
    return (
        len(old.own) == len(new.own)
        and all(map(says_the_same, old.own, new.own))
        and all(
            any(says_the_same(a, b) for _, a in removed) for b in shared_now.untried(added, new)
        )
        and all(
            any(says_the_same(a, b) for _, b in added) for a in shared_before.untried(removed, old)
        )
    )


def _is_renamed(was: str, old: RequestCode, now: str, new: RequestCode) -> bool:
    """A choice of something else that the project defines is no renaming."""
    if was not in old.names or now not in new.names or was in new.names or now in old.names:
        return False
    before, after = old.names[was], new.names[now]
    if before is None or after is None:
        return before is after and was not in new.locals and now not in old.locals
    return before.name == after.name and now not in _words(before) and was not in _words(after)


def _words(file: Path) -> list[str]:
    return _WORD.findall(file.read_text(errors="replace"))
