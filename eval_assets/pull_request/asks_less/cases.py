"""Whether a golden set asks less: a case is gone, or expects less than it did."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from typing import Any

from msgspec.structs import asdict, replace

from eval_assets.core.cases import RECORDED_KEYS, RUBRICS, UNSUPPORTED, Case
from eval_assets.core.grades import meets
from eval_assets.core.laxer import (
    Laxer,
    changed,
    changed_once_set,
    dropped,
    fewer,
    higher,
    lower,
    more,
    never,
    wider,
)
from eval_assets.coverage.fingerprint import digest
from eval_assets.gates.phrases import Passage
from eval_assets.golden.expect import (
    JSON_FIELDS,
    PATTERN_FIELDS,
    PHRASE_FIELDS,
    USAGE_FIELDS,
    limits_of,
    one_or_many,
)
from eval_assets.golden.personal_data import shareable_about
from eval_assets.pull_request.asks_less.sides import Less, laxer_values

# These say what the application did, or name the case. They ask nothing of it.
_ASKING_NOTHING = ("id", *RECORDED_KEYS, "metadata")
_FIELDS: dict[str, Laxer] = {
    **dict.fromkeys((*_ASKING_NOTHING, "expect", "script"), never),
    **dict.fromkeys(("outranks", "hard_negatives", "must_drop"), fewer),
    "forbidden_steps": fewer,
    "max_steps": higher,
    "critical": dropped,
    "judged": dropped,
    "stubs": more,
    "relation": lambda _, after: after != "equal",
    "expected_steps": lambda before, after: _not_within(before, after),
}
_EXPECT: dict[str, Laxer] = {
    "must_not_contain": fewer,
    "must_mention_any_of": lambda before, after: wider(before or None, after or None),
    "allowed_entity_nodes": wider,
    "allowed_edges": wider,
    "min_confidence": lower,
    **dict.fromkeys(USAGE_FIELDS, higher),
    **dict.fromkeys(
        (*PATTERN_FIELDS, RUBRICS), lambda old, new: fewer(one_or_many(old), one_or_many(new))
    ),
    **dict.fromkeys(JSON_FIELDS, lambda old, new: old is not None and not (old is True and new)),
    "within": lambda before, after: _wider_ranges(one_or_many(before), one_or_many(after)),
    **dict.fromkeys(("must_contain_signals", "min_signal_hits", "pass", UNSUPPORTED), never),
}


def what_it_asks(case: Case) -> str:
    """A digest that two cases share when one is the other under another name."""
    return digest([_asked(replace(turn, critical=False)) for turn in case.turns])


def cases_ask_less(before: list[Case], after: list[Case]) -> Iterator[Less]:
    """A case is known by its input and context, which are frozen. Its id may change."""
    spare: dict[str, list[Case]] = defaultdict(list)
    for case in after:
        spare[given(case)].append(case)
    unmatched = [case for case in before if not _take(case, spare[given(case)])]

    by_id = {case.id: case for case in after}
    for case in unmatched:
        twins = spare[given(case)]
        heir = twins[0] if twins else by_id.get(case.id)
        if twins:
            what = f"case {case.id}: {'; '.join(_differences(case, twins.pop(0)))}"
        else:
            what = f"case {case.id} {'had its input or context changed' if heir else 'went'}"
        what = shareable_about(heir, shareable_about(case, what))
        yield Less(what, case_change=digest([_asked(case), heir and _asked(heir)]))


def _asked(case: Case) -> object:
    if case.script:
        return list(map(_asked, case.turns))
    return {
        key: v for key, v in asdict(case).items() if v is not None and key not in _ASKING_NOTHING
    }


def same_cases(before: list[Case], after: list[Case]) -> bool:
    """Another order, other ids, notes or a copied row do not refresh a set."""
    old, new = (
        {digest({**asdict(case), "id": None, "metadata": None}) for case in cases}
        for cases in (before, after)
    )
    return old == new


def given(case: Case) -> str:
    """What a case gives the application, by which it is known."""
    return digest([case.input, case.context, *filter(None, [case.plant])])


def _take(case: Case, twins: list[Case]) -> bool:
    """Remove the twin that asks at least as much as `case`, if there is one."""
    if case in twins:
        twins.remove(case)
        return True
    twin = next((twin for twin in twins if not any(_differences(case, twin))), None)
    if twin is not None:
        twins.remove(twin)
    return twin is not None


def _differences(before: Case, after: Case) -> Iterator[str]:
    """For a pull request's comment, so with no text of a case, which may name people."""
    if before.script or after.script:
        yield from _script_differences(before, after)
        return
    old, new = _folded(before.expect or {}), _folded(after.expect or {})
    for was, now, tests in (asdict(before), asdict(after), _FIELDS), (old, new, _EXPECT):
        for key, less in laxer_values(was, now, tests, changed_once_set):
            if all(isinstance(side.get(key), int | float | None) for side in (was, now)):
                yield less.message
            else:
                yield f"{key} was {'removed' if now.get(key) is None else 'changed'}"
    # An expected null is an expectation too.
    yield from (f"{key} was removed" for key in old if old[key] is None and key not in new)
    if _fewer_signals(old, new):
        signals = dict.fromkeys(("must_contain_signals", "min_signal_hits"), changed)
        yield from (less.message for _, less in laxer_values(old, new, signals))


def _script_differences(before: Case, after: Case) -> Iterator[str]:
    """A script may gain turns at its end, and a case may become the first turn of one."""
    old, new = before.turns, after.turns
    for number, (was, now) in enumerate(zip(old, new, strict=False), 1):
        yield from (f"turn {number}: {difference}" for difference in _differences(was, now))
        if was.context is None and now.context is not None:
            yield f"turn {number}: context was added"
    yield from (f"turn {number + 1} went" for number in range(len(new), len(old)))


def _folded(expect: Mapping[str, Any]) -> dict[str, Any]:
    return {
        key: [phrase.casefold() for phrase in value] if key in PHRASE_FIELDS else value
        for key, value in expect.items()
    }


def _fewer_signals(before: Mapping[str, Any], after: Mapping[str, Any]) -> bool:
    """Whether an output can now pass with fewer of the base's signals than the base needed."""
    old, new = (expect.get("must_contain_signals", []) for expect in (before, after))
    # A longer phrase that holds an old one is a hit for the old one too.
    kept = {
        next((one for one in [phrase, *old] if one in old and _implies(phrase, one)), None)
        for phrase in new
    }
    needless = len(new) - len(kept - {None})
    needed = after.get("min_signal_hits", len(new)) - needless
    return bool(old) and needed < before.get("min_signal_hits", len(set(old)))


def _implies(phrase: str, other: str) -> bool:
    return phrase == other or Passage(phrase).says(other, inflected=False)


def _wider_ranges(before: list[dict[str, Any]], after: list[dict[str, Any]]) -> bool:
    def is_kept(old: dict[str, Any]) -> bool:
        low, high = limits_of(old)
        limits = [limits_of(new) for new in after if new.get("field", ".") == old.get("field", ".")]
        return any(meets(n, low) for n, _ in limits) and any(meets(high, n) for _, n in limits)

    return not all(map(is_kept, before))


def _not_within(before: list[Any] | None, after: list[Any] | None) -> bool:
    """Steps may be added, as long as the old ones stay in their order."""
    if before is None or after is None:
        return before is not None
    remaining = iter(after)
    return not all(step in remaining for step in before)
