"""Tiers by swapping the model in a request, and finding the models that the application ships."""

from collections.abc import Callable, Sequence
from enum import Enum, auto

from eval_assets.core.grades import Tier
from eval_assets.models.wire import with_model
from eval_assets.project.graph import Tiers
from eval_assets.targets.watch.exchange import Exchange, Step, WatchedCall

MOST_REHEARSALS = 20


class Swapping(Enum):
    """Which requests get the tier's model."""

    NONE = auto()  # the target is told the model, and passes it on
    NAMED = auto()  # those for a model that `tiers` names. Any other is tested as it ships
    ALL = auto()  # the application knows no model that `tiers` names


class SwapModel(Step):
    """Puts one tier's model in a request's place."""

    def __init__(self, tiers: Tiers, tier: Tier, swapping: Swapping) -> None:
        self.swapping, self._model = swapping, tiers.on(tier)
        self._instead = {
            name: pair.on(tier) for pair in (tiers, *tiers.also) for name in (pair.std, pair.deep)
        }

    def before(self, exchange: Exchange) -> None:
        asked = exchange.request.model
        if asked is None or self.swapping is Swapping.NONE:
            return
        model = self._instead.get(asked, self._model if self.swapping is Swapping.ALL else asked)
        if model != asked:
            exchange.change(*with_model(exchange.request, model))

    def needed(self, asked_for: set[str], names: Callable[[str], bool]) -> Swapping:
        """How to swap, given what a pass asked for. If that is news, it did not test its tier.

        `names` says whether the application names a model, which other cases may then ask for.
        """
        named = asked_for & self._instead.keys()
        if self.swapping is Swapping.NONE:
            ignores_model = named and named.isdisjoint(self._instead.values())
            return Swapping.NAMED if ignores_model else Swapping.NONE
        knows_none = asked_for and not named and not any(map(names, self._instead))
        return Swapping.ALL if knows_none else self.swapping


class Rehearsal(Step):
    """Answers a case's requests with the replies that it has already had, so that none is sent.

    A target that is called this way, and is not told a model, shows which it would ask for.
    """

    def __init__(self, calls: Sequence[WatchedCall]) -> None:
        self.asked_for: set[str] = set()
        asking = [call for call in calls if call.exchanges]
        by_way = {_way(call): call for call in reversed(asking)}
        chosen = list(dict.fromkeys([*by_way.values(), *asking]))
        self.calls = chosen[: max(MOST_REHEARSALS, len(by_way))]
        self._replies = {
            call.case.id: [each for each in call.exchanges if each.succeeded] for call in self.calls
        }

    def before(self, exchange: Exchange) -> None:
        self.asked_for.update(filter(None, [exchange.asked.model]))
        waiting = self._replies.get(exchange.call.case.id, []) if exchange.call else []
        # Requests that are made at once may come in another order.
        alike = (each for each in waiting if each.asked.messages == exchange.asked.messages)
        earlier = next(alike, waiting[0] if waiting else None)
        if earlier and earlier.reply:
            waiting.remove(earlier)
            exchange.answer(earlier.reply)
        else:
            exchange.refuse("this call only finds out which models the application asks for.")


def _way(call: WatchedCall) -> frozenset[tuple[object, ...]]:
    return frozenset(
        (each.asked.model, *each.source.lines, *each.source.sites) for each in call.exchanges
    )
