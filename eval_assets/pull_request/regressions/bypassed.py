"""Cases that an edited adapter answers in place of the application's model."""

from collections.abc import Iterable, Iterator

from eval_assets.core.literals import literal_key
from eval_assets.core.results import case_key
from eval_assets.core.seen import Seen
from eval_assets.core.verdicts import Finding
from eval_assets.golden.personal_data import shareable_about
from eval_assets.pull_request.accepted import HOW_TO_ACCEPT, Acceptable, Acceptance
from eval_assets.pull_request.regressions.adapters import Adapters
from eval_assets.pull_request.regressions.pairs import Pair
from eval_assets.pull_request.rules import Rule, violation


def bypassed_cases(pairs: Iterable[Pair], acceptance: Acceptance) -> Iterator[Finding]:
    """Such a case passes whatever the application does, so the change asks less."""
    for pair in pairs:
        seen, adapters = pair.run.seen or Seen(), Adapters(pair)
        if not ((seen.idle_cases or seen.canned) and (edited := adapters.edited())):
            continue
        idle, idle_at_base = set(seen.idle_cases), _idle_at_base(pair)
        canned = _passing_on_new_texts(pair, seen, adapters)
        for id, base_id in pair.base_ids.items():
            if case_key(id) in idle and case_key(base_id) not in idle_at_base:
                how = "no longer reaches a model call"
            elif case_key(id) in canned:
                how = "now passes on words that the adapter holds and no model said"
            else:
                continue
            what = f"case {shareable_about(pair.cases[id], id)} {how}"
            if not acceptance.covers(Acceptable(pair.key, what, pair.change)):
                message = f"{pair.key}: {what}, and the change edits {', '.join(edited)}."
                remedy = f"Let the application answer it. {HOW_TO_ACCEPT}"
                yield violation(Rule.ASKS_LESS, message, remedy, *pair.binding.cell)


def _passing_on_new_texts(pair: Pair, seen: Seen, adapters: Adapters) -> set[str]:
    """The keys of the cases."""
    new = set(map(literal_key, adapters.new_texts()))
    canned = {case for case, text in map(str.split, seen.canned) if text in new}
    # An adapter's own words for a failure make no case pass.
    return {case for result in pair.run.evals for case in canned - set(result.failing.split())}


def _idle_at_base(pair: Pair) -> set[str]:
    """By its results for that very version, else by any that is not the change's own."""
    before, after = pair.sides.before, pair.sides.after
    runs = [run for run in pair.known if run.binding == pair.base_key]
    exact = [run for run in runs if not before.changes(pair.base_binding, run)]
    earlier = [run for run in runs if not run.sequence and after.changes(pair.binding, run)]
    return {key for run in exact or earlier if run.seen for key in run.seen.idle_cases}
