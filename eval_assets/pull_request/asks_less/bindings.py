"""Whether the bindings of one cell ask less."""

from collections.abc import Iterator
from datetime import datetime, timedelta

from eval_assets.core.laxer import (
    Laxer,
    added,
    changed,
    changed_once_set,
    dropped,
    higher,
    lower,
    more,
)
from eval_assets.project.bindings import EvalBinding
from eval_assets.project.metrics import THRESHOLD
from eval_assets.pull_request.asks_less.cases import cases_ask_less, same_cases
from eval_assets.pull_request.asks_less.checks import gates_ask_less, metrics_ask_less
from eval_assets.pull_request.asks_less.sides import Less, Sides, laxer_values, spelt

_FIELDS: dict[str, Laxer] = {
    "optional": added,
    "every": lambda before, after: higher(before or timedelta(0), after or timedelta(0)),
    "repeats": lower,
    "tests_version": changed,  # any other version is rid of this one's failures
    "stubs": more,
    "output_field": changed,
    "question_field": changed,
}
_PRODUCTION: dict[str, Laxer] = {"graph": changed_once_set, "window": higher}


def cell_asks_less(
    sides: Sides, before: list[EvalBinding], after: list[EvalBinding]
) -> Iterator[Less]:
    """Each of the base's bindings needs an heir that asks as much, whatever its name or place."""
    for old in before:
        heirs = [new for new in after if _cases_from(new) == _cases_from(old) or not old.is_eval]
        if heirs:
            yield from min((list(_laxer(sides, old, new)) for new in heirs), key=len)
        else:
            what = _cases_from(old)
            origin = old.golden or old.results or (old.production and old.production.graph)
            yield Less(f"its binding ({what}{f': {origin}' if origin else ''}) was removed")
    for new in after:
        yield from _dates(sides, before, new)


def _cases_from(binding: EvalBinding) -> str:
    keys = ("golden", "results", "production")
    return next((key for key in keys if getattr(binding, key)), "last_run_at")


def _laxer(sides: Sides, old: EvalBinding, new: EvalBinding) -> Iterator[Less]:
    if not old.is_eval:
        return
    base, head = sides.base, sides.head
    if old.bar is not None and lower(old.bar, head.bar_for(new)):
        yield Less(f"bar went from {old.bar:g} to {head.bar_for(new):g}", f"bar: {old.bar:g}")
    yield from (less for _, less in laxer_values(vars(old), vars(new), _FIELDS))
    yield from gates_ask_less(base, old, head, new)
    yield from metrics_ask_less(old, new)
    yield from _thresholds(old, new)
    if old.production and new.production:
        for _, less in laxer_values(vars(old.production), vars(new.production), _PRODUCTION):
            yield Less(f"production's {less.message}")
    if old.results and new.results:
        same = old.results == new.results or sides.moved(old.results) == head.path(new.results)
        if not same:
            yield Less(
                f"results went from {old.results} to {new.results}", f"results: {old.results}"
            )
    if old.golden and new.golden and sides.before(old).cases != sides.after(new).cases:
        before, after = sides.base_cases(old.golden), sides.head_cases(new.golden)
        yield from cases_ask_less(before, after)
        target = head.components[new.component_id].target
        tiered = (any(case.recorded for case in cases) for cases in (before, after))
        if after and dropped(*tiered) and (target is None or target.when_env):
            yield Less("its cases no longer have a recorded output for each tier")


def _thresholds(old: EvalBinding, new: EvalBinding) -> Iterator[Less]:
    """An imported score with no threshold of its own is held to the default."""
    before = dict.fromkeys(new.thresholds, THRESHOLD) | old.thresholds
    restore = f"thresholds: {spelt(old.thresholds)}"
    for _, less in laxer_values(before, new.thresholds, {}, lower):
        yield Less(f"the threshold of {less.message}", restore)
    for name in sorted(set(old.lower_is_better) ^ set(new.lower_is_better)):
        message = f"the score {name} is now read the other way up"
        yield Less(message, f"lower_is_better: {spelt(old.lower_is_better)}")


def _dates(sides: Sides, before: list[EvalBinding], new: EvalBinding) -> Iterator[Less]:
    if new.last_run_at and all(old.last_run_at != new.last_run_at for old in before):
        yield typed_date(new.last_run_at)
    refreshed = new.golden_set_refreshed_at
    if refreshed is None or new.production:
        return
    dates = [old.golden_set_refreshed_at for old in before]
    if refreshed in dates and len(before) == 1:
        return
    twins = [old.golden_set_refreshed_at for old in before if _same_set(sides, old, new)]
    was = max(filter(None, twins), default=None)
    if twins and (was is None or refreshed > was):
        yield moved_refresh(was, refreshed)


def typed_date(moment: datetime) -> Less:
    """A `last_run_at` that the change typed or moved."""
    return Less(f"last_run_at was typed or moved, to {spelt(moment)}. A date is no run")


def moved_refresh(was: datetime | None, refreshed: datetime) -> Less:
    """A refresh date that moved while the cases did not."""
    problem = f"golden_set_refreshed_at moved to {spelt(refreshed)} with no change to the cases"
    return Less(problem, f"golden_set_refreshed_at: {spelt(was)}" if was else "")


def _same_set(sides: Sides, old: EvalBinding, new: EvalBinding) -> bool:
    if not (old.golden and new.golden):
        # Another tool keeps these cases, so nothing here shows that they changed.
        return _cases_from(old) == _cases_from(new) and old.results == new.results
    if sides.before(old).cases == sides.after(new).cases:
        return True
    return same_cases(sides.base_cases(old.golden), sides.head_cases(new.golden))
