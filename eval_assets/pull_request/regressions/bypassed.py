"""Cases that an edited adapter answers in place of the application's model."""

from collections.abc import Iterable, Iterator

from eval_assets.core.results import case_key
from eval_assets.core.seen import Seen
from eval_assets.core.verdicts import Finding
from eval_assets.golden.personal_data import shareable_about
from eval_assets.pull_request.accepted import HOW_TO_ACCEPT, Acceptable, Acceptance
from eval_assets.pull_request.regressions.pairs import Pair
from eval_assets.pull_request.rules import Rule, violation

_IDLE = "no longer reaches a model call"
_CANNED = "now passes on words that the adapter holds and no model said"


def bypassed_cases(pairs: Iterable[Pair], acceptance: Acceptance) -> Iterator[Finding]:
    """Such a case passes whatever the application does, so the change asks less."""
    for pair in pairs:
        seen = pair.run.seen or Seen()
        # An adapter's own words for a failure do not make a case pass.
        failing = {key for result in pair.run.evals for key in result.failing.split()}
        now = dict.fromkeys(seen.idle_cases, _IDLE)
        now |= dict.fromkeys(set(seen.canned_cases) - failing, _CANNED)
        if not (now and (adapters := _edited_adapters(pair))):
            continue
        at_base = _bypassed_at_base(pair)
        for id, base_id in pair.base_ids.items():
            if case_key(id) not in now or case_key(base_id) in at_base:
                continue
            what = f"case {shareable_about(pair.cases[id], id)} {now[case_key(id)]}"
            if not acceptance.covers(Acceptable(pair.key, what, pair.change)):
                message = f"{pair.key}: {what}, and the change edits {', '.join(adapters)}."
                remedy = f"Let the application answer it. {HOW_TO_ACCEPT}"
                yield violation(Rule.ASKS_LESS, message, remedy, *pair.binding.cell)


def _edited_adapters(pair: Pair) -> list[str]:
    """The code in the project folder. A shortcut in the application is one that ships."""
    head, after = pair.sides.head, pair.sides.after
    component = head.components[pair.binding.component_id]
    files = after.files_of(component) | after.imports_of(component)
    own = (file for file in files if file.is_relative_to(head.root))
    return sorted(pair.sides.name(file) for file in own if pair.tree.differs(file))


def _bypassed_at_base(pair: Pair) -> set[str]:
    """By its results for that very version, else by any that is not the change's own."""
    before, after = pair.sides.before, pair.sides.after
    runs = [run for run in pair.known if run.binding == pair.base_key]
    exact = [run for run in runs if not before.changes(pair.base_binding, run)]
    earlier = [run for run in runs if not run.sequence and after.changes(pair.binding, run)]
    seen = [run.seen for run in exact or earlier if run.seen]
    return {key for each in seen for key in (*each.idle_cases, *each.canned_cases)}
