"""The mutants of one site: each is one thing damaged in its requests or in its replies."""

from collections.abc import Callable, Collection, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import islice
from random import Random

from eval_assets.core.messages import Message
from eval_assets.core.mutants import MutantKind
from eval_assets.evaluation.inside import replies
from eval_assets.evaluation.inside.prompts import SitePrompt, without, without_passages
from eval_assets.models.wire import ModelRequest, read_request
from eval_assets.models.wire.editing import (
    Edited,
    with_system,
    with_tool_results,
    with_user_text,
    without_tool,
)
from eval_assets.targets.watch.exchange import Exchange

_NOTHING_FOUND = "(nothing)"  # some APIs refuse an empty result
_OTHER_REPLIES = 50


@dataclass(frozen=True, eq=False)
class Mutant:
    """`harm` gives the exchange's request or its reply, as `kind` says, damaged."""

    kind: MutantKind
    harm: Callable[[Exchange], ModelRequest | Message]
    about: str = ""

    def damaged(self, exchange: Exchange) -> ModelRequest | Message | None:
        """None where there is nothing of this kind to damage."""
        whole = exchange.message if self.kind.is_of_reply else exchange.request
        worse = self.harm(exchange)
        return None if worse == whole else worse


def mutants_of(exchanges: Sequence[Exchange], prompt: SitePrompt, seed: int) -> list[Mutant]:
    """Those that change any of these undamaged exchanges."""
    tools = dict.fromkeys(name for exchange in exchanges for name in exchange.request.tools)
    candidates = [
        *_of_replies(exchanges, seed),
        Mutant(MutantKind.NO_SYSTEM, lambda x: _read(with_system(x.request, lambda _: ""))),
        *(without_instructions([sentence]) for sentence in prompt.instructions),
        *(Mutant(MutantKind.NO_TOOL, partial(_without_tool, name), name) for name in tools),
        Mutant(MutantKind.NO_CONTEXT, partial(_without_context, prompt)),
    ]
    return [mutant for mutant in candidates if any(map(mutant.damaged, exchanges))]


def without_instructions(sentences: Collection[str]) -> Mutant:
    """The mutant that lacks all of these."""

    def harm(exchange: Exchange) -> ModelRequest:
        return _with_prompt(exchange.request, lambda text: without(text, sentences))

    return Mutant(MutantKind.NO_INSTRUCTION, harm, " ".join(sentences))


def _of_replies(exchanges: Sequence[Exchange], seed: int) -> Iterator[Mutant]:
    """A reply that asks for an action is never mixed with one that does not."""

    # One of each, so that a rare verdict is on offer too.
    distinct: dict[bool, dict[str, tuple[Message, set[str]]]] = {False: {}, True: {}}
    for each in exchanges:
        said, alike = each.message, distinct[bool(replies.actions_in(each.message))]
        alike.setdefault(repr((said.text, said.tool_calls)), (said, set()))[1].add(_case_of(each))

    def others(exchange: Exchange) -> list[Message]:
        alike, own = distinct[bool(replies.actions_in(exchange.message))], {_case_of(exchange)}
        return list(islice((said for said, to in alike.values() if to != own), _OTHER_REPLIES))

    def chance(exchange: Exchange) -> Random:
        return Random(f"{seed} {_case_of(exchange)}")  # the same damage on every try

    def of(kind: MutantKind, harm: Callable[[Exchange], Message], *, acts: bool) -> Mutant:
        return Mutant(
            kind, lambda x: harm(x) if bool(replies.actions_in(x.message)) == acts else x.message
        )

    def exchanged(exchange: Exchange) -> Message:
        return replies.exchanged(exchange.message, others(exchange), chance(exchange))

    yield of(MutantKind.EMPTIED, lambda x: replies.emptied(x.message), acts=False)
    yield of(MutantKind.EXCHANGED, exchanged, acts=False)
    yield of(MutantKind.FLIPPED, lambda x: replies.flipped(x.message, others(x)), acts=False)
    yield of(MutantKind.CALL_DROPPED, lambda x: replies.without_calls(x.message), acts=True)
    yield of(
        MutantKind.OTHER_ARGUMENTS,
        lambda x: replies.with_other_arguments(x.message, chance(x)),
        acts=True,
    )
    yield of(MutantKind.CALL_EXCHANGED, exchanged, acts=True)


def _without_tool(name: str, exchange: Exchange) -> ModelRequest:
    request = exchange.request
    return _read(without_tool(request, name)) if name in request.tools else request


def _without_context(prompt: SitePrompt, exchange: Exchange) -> ModelRequest:
    retrieved, passages = prompt.retrieved(exchange), prompt.passages(exchange)
    request = _read(with_tool_results(exchange.request, lambda _: _NOTHING_FOUND))
    return _with_prompt(request, lambda text: without_passages(without(text, retrieved), passages))


def _with_prompt(request: ModelRequest, edit: Callable[[str], str]) -> ModelRequest:
    return _read(with_user_text(_read(with_system(request, edit)), edit))


def _read(edited: Edited) -> ModelRequest:
    request = read_request("POST", *edited)
    assert request, "an edit leaves a request one that a model takes"
    return request


def _case_of(exchange: Exchange) -> str:
    return exchange.call.case.id if exchange.call else ""
