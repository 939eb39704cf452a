"""Splitting an answer into claims, for every sentence-level judge, and a hosted one's score.

Courtesies, questions, headings and "I could not find that" assert nothing, so they are not claims.
The patterns for them are narrow on purpose: whatever they do not match is judged.
"""

import math
import re
from collections.abc import Iterable
from dataclasses import dataclass

from eval_assets.judges.sentences import Sentence, split_sentences

_SOURCE = (
    r"(?:(?:the|these|this|those|all|both|any|your|my) )?"
    r"(?:(?:given|provided|above|available|first|second|third|other|three) ){0,2}"
    r"(?:passages?|documents?|context|sources?|articles?|texts?|information|(?:structured )?data)"
    r"(?: \d\d?(?:(?:,| and|, and| &) (?:passage )?\d\d?)*\b)?"
    r"(?: (?:provided|given|above|available))?(?: in the (?:\w+ )?passages?)?"
)
_SAYS = (
    r"(?:(?:\w+ly|also|further) )?(?:state|say|mention|note|suggest|explain|indicate|add|provide"
    r"|clarifie|reiterate|highlight|emphasi[sz]e|confirm|report|show)s?"
)
_ATTRIBUTION = re.compile(
    rf"\((?:see |from |(?:source|ref): |(?:as )?\w+ed in )?{_SOURCE}"
    rf"(?:[,;] (?:{_SOURCE}|steps? \d+))*\)|\[\^?\d\d?(?:, ?\d\d?)*\]"
    rf"|,? ?\b(?:based (?:\w+ly )?on|according to|as (?:\w+ed|seen|shown) (?:in|by)) {_SOURCE}"
    r"(?=[,.:]|$),?"
    rf"|^(?:in |from )?{_SOURCE}[,:]|^{_SOURCE} {_SAYS}(?: that\b|[,:])"
    r"|,? ?\b(?:in|from) passages? \d\b(?: and \d\b)?",
    re.IGNORECASE,
)
_OPENER = re.compile(
    r"^(?:(?:sure|certainly|of course|however|therefore|additionally|also|overall|so|finally"
    r"|furthermore|moreover|unfortunately|in (?:summary|conclusion|addition|short)|answer|note"
    r"|step \d+|(?:i'm |i am )?sorry|i apologi[sz]e)[,:!](?: but)?\s+"
    r"|the answer(?: to (?:the|your) question(?: \"[^\"]*\")?)? is:? "
    r"|(?:we|it) can (?:be )?(?:conclude|infer|gather|see)(?:r?e?d)? that "
    r"|(?:it is|it's) (?:also )?(?:important to note|worth noting) that |(?:please )?note that )+",
    re.IGNORECASE,
)
_COURTESY = re.compile(
    r"(?:sure|certainly|of course|absolutely|ok(?:ay)?|(?:great|good) question|good luck|enjoy"
    r"|(?:hi|hello|hey|dear|good (?:morning|afternoon))(?: [\w.'-]+){0,3}"
    r"|(?:(?:best|kind|warm) )?(?:regards|wishes)|best|cheers|sincerely|(?:i'm |i am )?sorry"
    r"|(?:many )?thanks?(?: you)?(?: for (?:\w+ing(?: out| us)?|your \w+))?"
    r"|(?:i )?hope (?:this|that|you|you're|all)(?: (?!your (?!day|week|question))\w+){1,5}"
    r"|(?:i )?look(?:ing)? forward to (?:hearing from you|your (?:reply|response|thoughts))"
    r"|(?:i'd be |i'm |i am |i would be )?(?:happy|glad) to help(?: you)?(?: with that)?"
    r"|i can help(?: you)?(?: with that)?"
    r"|(?:please )?(?:let (?:me|us) know|feel free to (?:ask|reach out)) if(?: [\w']+){1,16}"
    r"|if you have any (?:\w+ )?questions(?: or \w+)?,? (?:please )?(?:feel free to|just|let)"
    r"(?: \w+){1,3})\W*",
    re.IGNORECASE,
)
_SIGN_OFF = re.compile(r"(?:[\w ]*regards|best(?: wishes)?|cheers|sincerely|thanks),", re.I)
_REFUSAL = re.compile(
    r"(?:(?:(?:i am|i'm|we are) )?(?:unable|not able) to"
    r"|i (?:can ?not|can't|(?:could|do)(?: not|n't)))"
    r" (?:answer|determine|say|know|(?:help|assist)(?: you)?(?: with)?(?: that| this)?\W*$"
    r"|(?:provide|find|have|see|give)\b[^.]*\b(?:answer|information|details|passages?|context)\b)"
    r"|i(?: am|'m) not sure|n/a\W*$"
    r"|(?:without [\w ]{1,40}, )?it(?: is|'s) (?:not possible|impossible|difficult) to "
    r"(?:answer|determine|say|(?:provide|give) an? (?:\w+ )?answer)"
    r"|(?:an?|the) (?:\w+ )?(?:answer|question) cannot be (?:provided|given|answered|determined)"
    r"|there (?:is|was) (?:no|not enough) (?:\w+ )?(?:information|mention)"
    r"|no (?:\w+ )?information (?:is|was|about|on)\b"
    rf"|{_SOURCE} (?:do|does|did)(?: not|n't) (?:\w+ly )?"
    r"(?:provide|contain|mention|say|specify|give|include|state|offer|address|discuss|cover)"
    rf"|none of {_SOURCE} (?:provide|contain|mention)",
    re.IGNORECASE,
)
_TURN = re.compile(
    r"[,;:]? (?:but|however|although|though|because|since),? |(?:[;:]| [-\u2013\u2014]|, and|, so) "
    r"|, (?=(?:it|they|you|we|(?:\w+ ){1,3}(?:is|are)) )"
)
_LEAD_IN = re.compile(
    r"\bhere(?:'s| is| are)\b|\bas follows\b|\bsteps\b|\banswer\b|\bmethods?:", re.I
)
_ASKING = re.compile(
    r"(?:^|[,;] (?:so |and )?)(?:right|what|who|when|where|why|how|shall"
    r"|(?:is|are|do|does|did|can|could|would|will|should|have|has)(?:n't)?)\b",
    re.IGNORECASE,
)
_OFFER = re.compile(r"[$€£]\s?\d|\d\s?%|(?<!feel )(?<!you )(?<!'re )\bfree\b", re.IGNORECASE)
_MORE_THAN_A_LABEL = re.compile(
    r"\b(?:is|are|was|were|has|have|will|can)\b(?!:)|(?<!step )\d", re.I
)
_LONGEST_LABEL = 4


@dataclass(frozen=True)
class Claim:
    """A part of an answer that can be true or false."""

    quote: str
    """Exactly as it stands in the answer."""
    statement: str
    """What it asserts: no markup or citations, and a table's row with its column names."""


def split_claims(answer: str) -> list[str]:
    """The sentences, list items and table rows that assert something, verbatim and in order."""
    return [claim.quote for claim in find_claims(answer)]


def answer_score(supports: Iterable[float]) -> float:
    """An answer's faithfulness from each claim's support, 0 to 1: the chance that all are backed.

    A mean would let three true sentences carry an invented one over the threshold.
    """
    values = list(supports)
    if not values:
        raise ValueError("an answer with no claims has no score")
    return float(math.prod(values))


def find_claims(answer: str) -> list[Claim]:
    """What an answer asserts, without its greetings, labels and signature."""
    claims = []
    signing = False
    lead_in = ""
    sentences = split_sentences(answer)
    for sentence in sentences:
        is_signature = signing and sentence.text.istitle() and _is_label(sentence.text)
        signing = bool(_SIGN_OFF.fullmatch(sentence.text))
        statement = "" if is_signature else _assertion(sentence, last=sentence is sentences[-1])
        if statement and sentence.is_item and lead_in and len(statement.split()) <= _LONGEST_LABEL:
            # Under "We do not ship to:", the item "Canada" says more than its one word.
            statement = f"{lead_in} {statement}"
        if not sentence.is_item:
            opens_a_list = sentence.text.endswith(":") and not _LEAD_IN.search(sentence.text)
            lead_in = _bare(sentence.text).lstrip(":") if opens_a_list else ""
        if statement:
            claims.append(Claim(sentence.quote, statement))
    return claims


def declines(answer: str) -> bool:
    """Whether the answer says that it cannot answer, and nothing else of substance."""
    bare = (_bare(sentence.text) for sentence in split_sentences(answer))
    return any(_REFUSAL.match(text) for text in bare) and not find_claims(answer)


def _assertion(sentence: Sentence, *, last: bool) -> str:
    """What a sentence asserts, or nothing."""
    text = _bare(sentence.text)
    while _REFUSAL.match(text):
        # "I don't know the fee, but it is refundable" still makes a claim.
        turn = _TURN.search(text)
        text = _bare(text[turn.end() :]) if turn else ""
    if not any(character.isalnum() for character in text):
        return ""
    if _OFFER.search(text):
        return text
    if _COURTESY.fullmatch(text):
        return ""
    if text.rstrip("\"')").endswith("?") and not text.lower().startswith("did you know"):
        # "Since you raised a Series B, shall we talk?" takes the first half for granted.
        asking = _ASKING.search(text)
        granted = text[: asking.start()] if asking else ""
        return granted if len(granted.split()) >= 3 and not _COURTESY.fullmatch(granted) else ""
    if sentence.is_heading and not last and _is_label(text):
        return ""
    if text.endswith(":") and (_is_label(text) or _LEAD_IN.search(text)):
        return ""
    return text


def _is_label(text: str) -> bool:
    return len(text.split()) <= _LONGEST_LABEL and not _MORE_THAN_A_LABEL.search(text)


def _bare(text: str) -> str:
    text = _ATTRIBUTION.sub("", _OPENER.sub("", text)).strip(" ,")
    return re.sub(r" +(?=[.,]( |$))", "", _OPENER.sub("", text))
