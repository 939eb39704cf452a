"""Which edits to a site leave it asking nothing that is untried."""

import re
from collections.abc import Collection, Iterable, Mapping, Sequence
from pathlib import Path

from eval_assets.scan.findings import RequestCode, Site, Tie, new_or_edited

_Ties = Mapping[str, Tie]
_WORD = re.compile(r"([\w$]+)")


def asking_anew(before: Sequence[Site], after: Sequence[Site], tried: Collection[str]) -> set[str]:
    """The ids of the new or edited sites that are not `tried`, less those with a harmless edit.

    An edit is harmless if it only renames, or if a site that is tried takes in the same statement,
    such as a shared prompt or the settings.
    """
    tried_now = [site for site in after if site.id in tried]
    places = set(map(_place, tried_now))
    shared_now = _shared_by(tried_now)
    shared_before = _shared_by(site for site in before if _place(site) in places)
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


def _shared_by(sites: Iterable[Site]) -> _Ties:
    """Each statement with its surest tie."""
    ties = (item for site in sites for item in site.code.outside.items())
    return dict(sorted(ties, key=lambda item: item[1]))


def _is_harmless(
    old: RequestCode, new: RequestCode, shared_before: _Ties, shared_now: _Ties
) -> bool:
    def says_the_same(then: str, now: str) -> bool:
        was, are = _WORD.split(then), _WORD.split(now)
        pairs = zip(was, are, strict=False)
        return len(was) == len(are) and all(a == b or _is_renamed(a, old, b, new) for a, b in pairs)

    def is_among(statement: str, others: _Ties, *, is_new: bool) -> bool:
        text, *texts = (each.partition("/")[2] for each in (statement, *others))
        return any(says_the_same(t, text) if is_new else says_the_same(text, t) for t in texts)

    removed = {each: tie for each, tie in old.outside.items() if each not in new.outside}
    added = {each: tie for each, tie in new.outside.items() if each not in old.outside}
    # A new type hint only brings to light what was there.
    in_earnest = {each: tie for each, tie in added.items() if tie is not Tie.BY_TYPE}
    return (
        len(old.own) == len(new.own)
        and all(map(says_the_same, old.own, new.own))
        and all(is_among(b, removed, is_new=True) for b in _less(in_earnest, shared_now))
        and all(is_among(a, added, is_new=False) for a in _less(removed, shared_before))
    )


def _less(statements: _Ties, shared: _Ties) -> list[str]:
    return [each for each, tie in statements.items() if shared.get(each, -1) < tie]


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
