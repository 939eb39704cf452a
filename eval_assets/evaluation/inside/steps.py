"""The watch's steps: one keeps an undamaged pass, and one runs its cases again with a mutant."""

import math
from collections import defaultdict
from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass, field
from typing import Any

import msgspec

from eval_assets.core.messages import Message
from eval_assets.core.mutants import MutantKind
from eval_assets.evaluation.inside.mutants import Mutant
from eval_assets.evaluation.inside.replies import actions_in, data_in
from eval_assets.targets.replay.matching import without_clock
from eval_assets.targets.watch.exchange import Exchange, Step, WatchedCall

_STOPPED = "this damaged run was stopped before a tool call that the case does not make undamaged."
_ENDLESS = "the application kept asking the model, so this damaged run was ended."
_SPARE_REQUESTS = 10  # beyond twice those that a case makes undamaged


class Keeping(Step):
    """Keeps each case's requests, with their replies."""

    def __init__(self) -> None:
        self.unplaced = False  # whether a request came of which the case is not known
        self._calls: dict[str, WatchedCall] = {}

    def before(self, exchange: Exchange) -> None:
        if exchange.call:
            self._calls[exchange.call.case.id] = exchange.call
        else:
            self.unplaced = True

    @property
    def by_case(self) -> dict[str, list[Exchange]]:
        """In order, over all of a script's turns."""
        return {id: call.exchanges for id, call in self._calls.items()}


@dataclass
class CaseRerun:
    """What has happened so far in one rerun of one case."""

    waiting: list[Exchange] = field(default_factory=list)  # undamaged, and not yet asked again
    expected: list[tuple[str, Any]] = field(default_factory=list)  # the actions still to come
    most_requests: float = math.inf
    usual_data: list[list[str]] = field(default_factory=list)  # of the undamaged replies
    exchanges: list[Exchange] = field(default_factory=list)
    has_reached_site: bool = False
    is_damaged: bool = False
    strayed: bool = False  # its actions have left the undamaged ones
    stopped_at: str | None = None  # the tool

    @property
    def is_endless(self) -> bool:
        """An application that asks until it likes the reply would use up the caps."""
        return self.is_damaged and len(self.exchanges) > self.most_requests

    def undamaged_like(self, exchange: Exchange) -> Exchange | None:
        """The same request. Before any damage, only the clock can have changed a time in it."""

        def asked(each: Exchange) -> tuple[object, ...]:
            request = each.request
            body = request.body if self.is_damaged else without_clock(request.body)
            return request.model, request.stream, body

        wanted = asked(exchange)
        return next((each for each in self.waiting if asked(each) == wanted), None)


class Damaging(Step):
    """Damages every request or reply of one site, and replays what that leaves unchanged.

    With no `mutant` it is the control: from that site on, the sites in `live` are not replayed.
    """

    def __init__(
        self,
        undamaged: Mapping[str, list[Exchange]],
        site_of: Callable[[Exchange], str],
        site: str,
        mutant: Mutant | None,
        *,
        live: Collection[str] = (),
        tools_are_safe: bool = False,
        may_act: bool = False,
    ) -> None:
        self.by_case: dict[str, CaseRerun] = defaultdict(CaseRerun)
        self._undamaged, self._mutant = undamaged, mutant
        self._site_of, self._site = site_of, site
        self._live, self._guards = live, not tools_are_safe
        self._may_act = may_act
        self._by_call: dict[WatchedCall, CaseRerun] = {}
        self._rerun_of: dict[Exchange, CaseRerun] = {}

    def before(self, exchange: Exchange) -> None:
        rerun = self._rerun_of[exchange] = self._rerun(exchange.call)
        rerun.exchanges.append(exchange)
        if rerun.stopped_at is not None or rerun.is_endless:
            exchange.fail(_ENDLESS if rerun.stopped_at is None else _STOPPED)
            return
        exchange.hold = True
        rerun.has_reached_site |= self._is_at_site(exchange)
        if worse := self._damaged(exchange, reply=False):
            assert not isinstance(worse, Message)
            exchange.change(worse.url, msgspec.json.encode(worse.body))
            rerun.is_damaged = True
        elif not (rerun.has_reached_site and self._site_of(exchange) in self._live):
            same = rerun.undamaged_like(exchange)
            if same and same.reply:
                rerun.waiting.remove(same)
                exchange.answer(same.reply)
                self.after(exchange)

    def after(self, exchange: Exchange) -> None:
        rerun = self._rerun_of[exchange]
        if not exchange.succeeded:
            return
        if not exchange.message.problem and (worse := self._damaged(exchange, reply=True)):
            assert isinstance(worse, Message)
            exchange.say(worse)
            rerun.is_damaged = True
        for action in actions_in(exchange.message):
            rerun.strayed |= not (rerun.expected and self._is_like(action, rerun.expected.pop(0)))
            if rerun.strayed and rerun.is_damaged and self._guards:
                rerun.stopped_at = action[0]
                exchange.fail(_STOPPED)
                return
        data = data_in(exchange.message) if self._may_act and rerun.is_damaged else None
        if data and self._misleads and data not in rerun.usual_data:
            rerun.stopped_at = ", ".join(data)
            exchange.fail(_STOPPED)

    def _rerun(self, call: WatchedCall | None) -> CaseRerun:
        if call is None:  # It may be a damaged case's, so it may call no tool.
            return CaseRerun(is_damaged=self._mutant is not None)
        if call not in self._by_call:
            answered = [each for each in self._undamaged.get(call.case.id, ()) if each.succeeded]
            actions = [action for each in answered for action in actions_in(each.message)]
            rerun = CaseRerun(answered, actions, 2 * len(answered) + _SPARE_REQUESTS)
            rerun.usual_data = [data_in(each.message) for each in answered]
            self._by_call[call] = self.by_case[call.case.id] = rerun
        return self._by_call[call]

    def _is_at_site(self, exchange: Exchange) -> bool:
        return self._site_of(exchange) == self._site

    def _damaged(self, exchange: Exchange, *, reply: bool) -> Any:
        mutant = self._mutant
        applies = mutant and mutant.kind.is_of_reply == reply and self._is_at_site(exchange)
        return mutant.damaged(exchange) if mutant and applies and exchange.call else None

    def _is_like(self, action: tuple[str, Any], expected: tuple[str, Any]) -> bool:
        """A model that was told the truth may choose its own arguments for the same tool."""
        return action == expected if self._misleads else action[0] == expected[0]

    @property
    def _misleads(self) -> bool:
        kind = self._mutant and self._mutant.kind
        return bool(kind and (kind.is_of_reply or kind is MutantKind.NO_CONTEXT))
