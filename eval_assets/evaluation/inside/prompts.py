"""Telling apart, in a site's requests, the application's instructions and what it retrieved."""

import json
import re
from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from functools import lru_cache
from typing import Any

from eval_assets.core.outputs import as_data
from eval_assets.core.scripts import shown_input
from eval_assets.judges.sentences import split_sentences
from eval_assets.models.wire import ModelRequest
from eval_assets.targets.watch.exchange import Exchange

_FENCED = re.compile(r"```.*?```", re.DOTALL)
# The end of a line that goes on in the next: before a small letter, or after a full line.
_WRAPPED = re.compile(
    r"(?<=[^\s.!?:>])\n(?=[ \t]*[a-z()\]}])"
    r"|(?<=[^\n]{59}[^\s.!?:>|])\n(?![ \t]*(?:[-*+#<|•\n]|\d+[.)]))"
)
_TAG = re.compile(r"<[^<>]*>")
_WORD = re.compile(r"\w+")
_SHORTEST_PASSAGE = 4  # words


def words_in(text: str) -> list[str]:
    """In small letters."""
    return _WORD.findall(text.lower())


@lru_cache(maxsize=1024)
def _spans(text: str) -> list[tuple[str, int, int]]:
    """Each sentence or list item, on one line, and where it stands. Headings say nothing."""
    unwrapped = _WRAPPED.sub(" ", _FENCED.sub(lambda block: block[0].replace("\n", " "), text))
    spans, end = [], 0
    for sentence in split_sentences(unwrapped):
        start = unwrapped.index(sentence.quote, end)
        end = start + len(sentence.quote)
        said = _TAG.sub("", sentence.text)
        says_something = len(words_in(said)) > 1 or not said.isascii()
        if says_something and not (sentence.is_heading or sentence.text.endswith(":")):
            spans.append((" ".join(sentence.quote.split()), start, end))
    return spans


def sentences_in(text: str) -> list[str]:
    """Those that can be removed one at a time."""
    return [sentence for sentence, _, _ in _spans(text)]


def without(text: str, sentences: Collection[str]) -> str:
    """The text, with everything else as it was."""
    for sentence, start, end in reversed(_spans(text)):
        if sentence in sentences:
            text = text[:start] + text[end:].lstrip(" ")
    return text


def without_passages(text: str, passages: Iterable[str]) -> str:
    """Also where they stand inside JSON."""
    for passage in sorted(filter(str.strip, passages), key=len, reverse=True):
        for spelt in json.dumps(passage)[1:-1], json.dumps(passage, ensure_ascii=False)[1:-1]:
            text = text.replace(spelt, "")
        text = text.replace(passage, "")
    return text


class SitePrompt:
    """What one site's requests have in common, and what came with each case.

    `source` is the application's code. `passages` is the known context of each case, by its id.
    """

    def __init__(
        self, exchanges: Sequence[Exchange], source: str, passages: Mapping[str, Sequence[str]]
    ) -> None:
        self._passages = passages
        inputs: dict[str, set[str]] = defaultdict(set)
        for exchange in exchanges:
            given = _flat([*_given(exchange), *self.passages(exchange)])
            for sentence in _sentences_of(exchange.asked):
                if sentence not in given:
                    inputs[sentence].add(_input_of(exchange))
        everywhere, written = len(set(map(_input_of, exchanges))), _flat([source])
        systems = [sentences_in(exchange.asked.system) for exchange in exchanges]
        self.instructions = [
            sentence
            for sentence, seen_with in inputs.items()
            if sentence in written
            or len(seen_with) == everywhere > 1
            or all(sentence in system for system in systems)
        ]

    def passages(self, exchange: Exchange) -> Sequence[str]:
        """The context that its case gave, or that the target reported."""
        return self._passages.get(exchange.call.case.id, ()) if exchange.call else ()

    def retrieved(self, exchange: Exchange) -> set[str]:
        """The sentences that are no instruction, and come from neither the case nor a model."""
        given = _given(exchange)
        known = set(words_in(" ".join(given)))
        quoted = [sentence for text in given for sentence in sentences_in(text)]
        return {
            sentence
            for sentence in set(_sentences_of(exchange.asked)).difference(self.instructions)
            if len(words := words_in(sentence)) >= _SHORTEST_PASSAGE or not sentence.isascii()
            if 2 * sum(word in known for word in words) < len(words) + 2
            if not any(text in sentence or sentence in text for text in quoted)
        }


def _sentences_of(request: ModelRequest) -> list[str]:
    """A lone user's turn is often a filled-in template. JSON is none, nor is a conversation."""
    asked = [message.text for message in request.messages if message.role == "user"]
    texts = [request.system, *(asked if len(asked) == 1 and as_data(asked[0]) is asked[0] else [])]
    return [sentence for text in texts for sentence in sentences_in(text)]


def _given(exchange: Exchange) -> list[str]:
    """The case's own texts, and what models had said in it before this request."""
    call = exchange.call
    if call is None:
        return []
    earlier = call.exchanges[: call.exchanges.index(exchange)]
    return [*_texts_in(shown_input(call.case)), *(x.message.text for x in earlier if x.succeeded)]


def _input_of(exchange: Exchange) -> str:
    return repr(exchange.call and shown_input(exchange.call.case))


def _texts_in(value: Any) -> Iterator[str]:
    if isinstance(value, dict | list):
        for item in value.values() if isinstance(value, dict) else value:
            yield from _texts_in(item)
    elif value is not None:
        yield str(value)


def _flat(texts: Iterable[str]) -> str:
    return " ".join(" ".join(texts).split())
