"""Users' text in Markdown, where only code stays text."""

import re

from eval_assets.report.console import printable


def block(text: str) -> str:
    return f"{_ticks(text, 3)}text\n{printable(text)}\n{_ticks(text, 3)}"


def span(text: str) -> str:
    return f"{_ticks(text, 1)} {' '.join(printable(text).split())} {_ticks(text, 1)}"


def _ticks(text: str, least: int) -> str:
    return "`" * max([least, *(len(run) + 1 for run in re.findall("`+", text))])
