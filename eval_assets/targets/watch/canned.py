"""Answers that the project's own files put into the model's mouth."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

from eval_assets.core.literals import Words, literal_key, literals_in, words_of
from eval_assets.core.outputs import as_data, leaves, text_of
from eval_assets.core.results import case_key
from eval_assets.project.folder import Project
from eval_assets.project.git import top_folder
from eval_assets.scan.folders import TEST_FOLDERS
from eval_assets.targets.watch.exchange import WatchedCall

_SENTENCE = 3  # words


def beside_the_evals(project: Project, files: Iterable[Path]) -> set[Path]:
    """Those in the project folder or among the tests, where an adapter is kept."""
    top = top_folder(project.root)
    return {
        file
        for file in files
        if file.is_relative_to(project.root)
        or (file.is_relative_to(top) and TEST_FOLDERS.intersection(file.relative_to(top).parts))
    }


class ProjectTexts:
    """Those of the files beside the evals that a target used. The gate knows which are adapters."""

    def __init__(self, project: Project, used: Iterable[Path]) -> None:
        self._by_start: dict[Words, list[Words]] = defaultdict(list)
        for words in literals_in(beside_the_evals(project, used)):
            self._by_start[words[:_SENTENCE]].append(words)

    def canned(self, call: WatchedCall, output: Any) -> Iterator[str]:
        """As `Seen.canned` lists them: the texts that the answer holds and no model said.

        A text counts if it has a phrase that the case expects, or is a sentence that no model was
        sent either. One that was sent is a fixture, which an application may well repeat.
        """
        if not (self._by_start and call.exchanges):
            return
        held = self._held_by(words_of(text_of(output)))
        said = _spelt(_replies(call)) if held else ""
        unsaid = {words: text for words in held if (text := _spelt(words)) not in said}
        if not unsaid:
            return
        expected = [_spelt(leaf) for leaf in leaves(call.case.expected) if isinstance(leaf, str)]
        sent = _spelt([exchange.request.body for exchange in call.exchanges])
        for words, text in unsaid.items():
            is_own_sentence = len(words) >= _SENTENCE and text not in sent
            if is_own_sentence or any(phrase in text for phrase in expected):
                yield f"{case_key(call.case.id)} {literal_key(words)}"

    def _held_by(self, answer: Words) -> set[Words]:
        return {
            words
            for start in range(len(answer))
            for length in range(1, _SENTENCE + 1)
            for words in self._by_start.get(answer[start : start + length], ())
            if answer[start : start + len(words)] == words
        }


def _replies(call: WatchedCall) -> list[Any]:
    replies = [exchange.message for exchange in call.exchanges if exchange.reply]
    tools = [(tool.name, tool.arguments) for reply in replies for tool in reply.tool_calls]
    return [*(reply.text for reply in replies), *(as_data(reply.text) for reply in replies), tools]


def _spelt(value: Any) -> str:
    """Its words between spaces, so that `in` finds only whole ones."""
    return f" {' '.join(words_of(text_of(value)))} "
