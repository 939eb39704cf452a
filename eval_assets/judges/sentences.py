"""Cutting prose and Markdown into sentences, list items and table rows."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

_MARKER = re.compile(r"\s*(?:>\s*)*(?:(?P<heading>#{1,6})\s+|[-*+]\s+|•\s*|\d{1,2}[.)]\s+)*")
_RULE = re.compile(r"[\s|:]*-[\s|:-]*")
_BOLD_LINE = re.compile(r"\*\*[^*.]+\*\*:?")
_END = re.compile(r"[.!?…]+[\"')\]*\u201d\u2019]*\s+|(?<=[a-z)]{2})[.!?](?=[A-Z][a-z]+ )|。")
_ABBREVIATION = re.compile(
    r"(?:\b(?:Mr|Mrs|Ms|Dr|Prof|St|Mt|Jr|Sr|vs|approx|e\.g|i\.e|U\.S|Fig)"
    r"|(?<![\w°])[A-Z]|^\W*\d\d?)\.\s*$"
)
_OPEN_ENDED = re.compile(
    r"\b(?:Inc|Ltd|Co|Corp|etc|[ap]\.m|oz|lbs?|ft|tbsp|tsp|min|Jan|Feb|Aug|Sept?|Oct|Nov|Dec)\.\s*$"
)
_LINK = re.compile(r"!?\[([^\[\]]*)\]\(([^()\s]*)\)")
_EMPHASIS = re.compile(r"\*+(?=\S)|(?<=\S)\*+|`+|(?<!\w)__|__(?!\w)")
_QUOTES = str.maketrans("\u2018\u2019\u201c\u201d", "''\"\"")


@dataclass(frozen=True)
class Sentence:
    """A sentence, a list item or a table's row."""

    quote: str
    """Exactly as it stands in the source."""
    text: str
    """Without markup. A table's row carries its column names."""
    is_heading: bool = False
    is_item: bool = False


def split_sentences(source: str) -> list[Sentence]:
    """Cut prose or Markdown into sentences."""
    sentences = []
    columns: list[str] = []
    lines = [line.rstrip() for line in source.splitlines() if line.strip()]
    for line, following in zip(lines, [*lines[1:], ""], strict=False):
        if _RULE.fullmatch(line) or re.fullmatch(r"\s*```[\w+-]*\s*", line):
            continue
        if "|" in line and "|" in following and _RULE.fullmatch(following):
            columns = _cells(line)
        elif columns and "|" in line:
            sentences.append(Sentence(line.strip(), _row(columns, _cells(line))))
        else:
            columns = []
            sentences.extend(_prose(line))
    return [sentence for sentence in sentences if sentence.text]


def _prose(line: str) -> Iterator[Sentence]:
    marker = _MARKER.match(line)
    assert marker  # Every part of the pattern is optional.
    body = line[marker.end() :].strip()
    is_item = bool(marker[0].strip("#> \t"))
    is_bullet = is_item and not marker[0].strip()[0].isdigit()
    is_heading = bool(marker["heading"] or (_BOLD_LINE.fullmatch(body) and not is_bullet))
    start = 0
    for end in _END.finditer(body):
        quote = body[start : end.end()].strip()
        tail = quote[-12:]
        goes_on = _OPEN_ENDED.search(tail) and not body[end.end() : end.end() + 1].isupper()
        if not goes_on and not _ABBREVIATION.search(tail):
            yield Sentence(quote, _plain(quote), is_heading, is_item)
            start = end.end()
    if rest := body[start:].strip():
        yield Sentence(rest, _plain(rest), is_heading, is_item)


def _cells(line: str) -> list[str]:
    return [_plain(cell) for cell in line.strip().removeprefix("|").removesuffix("|").split("|")]


def _row(columns: list[str], cells: list[str]) -> str:
    names = columns + [""] * len(cells)
    pairs = zip(names, cells, strict=False)
    return ", ".join(f"{name}: {cell}" if name else cell for name, cell in pairs if cell)


def _plain(text: str) -> str:
    return " ".join(_EMPHASIS.sub("", _LINK.sub(r"\1", text)).translate(_QUOTES).split())
