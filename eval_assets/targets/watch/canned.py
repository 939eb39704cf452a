"""Answers that the project's own code put into the model's mouth."""

import re
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from eval_assets.core.outputs import fold, leaves, text_of
from eval_assets.project.folder import Project
from eval_assets.scan import is_code
from eval_assets.targets.watch.exchange import WatchedCall

_WORDS_OF_A_SENTENCE = 3


class AdapterText:
    """The project folder's code that a target was seen to use, less any application kept there."""

    def __init__(self, project: Project, used: Iterable[Path]) -> None:
        roots = map(project.path, project.settings.source.roots)
        shipped = [root for root in roots if root.is_relative_to(project.root)]
        inside = (file for file in used if file.is_relative_to(project.root) and is_code(file))
        own = (file for file in inside if not any(map(file.is_relative_to, shipped)))
        self._code = fold(" ".join(file.read_text("utf-8", "replace") for file in own))

    def speaks_in(self, output: Any, call: WatchedCall) -> bool:
        """Whether it holds a sentence of the answer, or an expected phrase, that no model said."""
        if not (self._code and call.exchanges):
            return False
        sentences = (text for text in _texts(output) if len(text.split()) >= _WORDS_OF_A_SENTENCE)
        own = [text for text in (*sentences, *_texts(call.case.expected)) if text in self._code]
        if not own:
            return False
        answer, said = fold(text_of(output)), _said_in(call)
        return any(
            _stands_in(self._code, text) and _stands_in(answer, text) and text not in said
            for text in own
        )


def _texts(value: Any) -> list[str]:
    return [fold(leaf).strip() for leaf in leaves(value) if isinstance(leaf, str) and leaf.strip()]


def _said_in(call: WatchedCall) -> str:
    replies = [exchange.message for exchange in call.exchanges if exchange.reply]
    tools = [(tool.name, tool.arguments) for reply in replies for tool in reply.tool_calls]
    return fold(text_of([[reply.text for reply in replies], tools]))


def _stands_in(text: str, phrase: str) -> bool:
    return bool(re.search(rf"(?<!\w){re.escape(phrase)}(?!\w)", text))
