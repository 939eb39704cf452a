"""Reasoning that a model writes into its text, between tags."""

import re

import msgspec

from eval_assets.core.messages.message import Ending, Message

_NAME = r"(?:\w+:)?(?:think|thinking|thoughts?|reasoning|scratchpad)"
_OPENS = (
    rf"<{_NAME}(?:\s[^<>]{{0,200}})?(?<!/)>|(?-i:\[THINK\])|◁think▷|<\|begin_of_thought\|>"
    r"|<\|START_THINKING\|>|<\|channel>thought|<\|channel\|>analysis<\|message\|>"
)
_CLOSES = (
    rf"</{_NAME}\s*>|(?-i:\[/THINK\])|◁/think▷|<\|end_of_thought\|>|<\|END_THINKING\|>|<channel\|>"
    r"|(?:<\|end\|>)?(?:<\|start\|>assistant)?<\|channel\|>final<\|message\|>"
)
# A tag in quotes, or one that is called a tag, is being talked about.
_TAG = re.compile(
    rf"""(?P<quote>[`"'])(?:{_OPENS}|{_CLOSES})(?P=quote)|(?:{_OPENS}|{_CLOSES}) tags?\b"""
    rf"|(?P<opens>{_OPENS})|(?P<closes>{_CLOSES})",
    re.IGNORECASE,
)


def may_hold_tags(text: str) -> bool:
    """A quick test that spares most texts a closer look."""
    return "<" in text or "THINK]" in text or "◁" in text


def read_text(text: str) -> Message:
    """A text as a message, with its reasoning set apart from its answer.

    Templates that write the opening tag themselves leave only the closing one in the reply.
    Reasoning that is never closed was cut off.
    """
    if not may_hold_tags(text):
        return Message(text=text)
    answer: list[str] = []
    reasoning: list[str] = []
    start, is_open, is_paired = 0, False, True
    for tag in _TAG.finditer(text):
        piece = text[start : tag.start()]
        if tag["opens"] and not is_open:
            answer.append(piece)
        elif tag["closes"] and is_open:
            reasoning.append(piece)
        elif tag["closes"]:
            reasoning += [*answer, piece]
            answer, is_paired = [], False
        else:
            continue
        start, is_open = tag.end(), bool(tag["opens"])
    if not start or ((is_open or not is_paired) and _is_json(text)):
        return Message(text=text)
    (reasoning if is_open else answer).append(text[start:])
    message = Message(text="".join(answer).strip(), reasoning="\n".join(reasoning).strip())
    return message.end(Ending.CUT_OFF, "its reasoning never ends") if is_open else message


def _is_json(text: str) -> bool:
    """A lone tag inside a JSON string does not make reasoning of the JSON around it."""
    try:
        msgspec.json.decode(text.strip().removeprefix("```json").strip("`"), type=msgspec.Raw)
    except (msgspec.DecodeError, RecursionError, UnicodeError):
        return False
    return True
