"""The gate: what derived text adds to its source, and which personal data it keeps."""

import re
from collections.abc import Callable, Iterable, Iterator
from functools import lru_cache

from eval_assets.core.cases import Case
from eval_assets.core.errors import CannotEvaluate
from eval_assets.core.grades import GateResult
from eval_assets.core.laxer import dropped, more
from eval_assets.core.outputs import MISSING, as_data, find, fold, plain, text_of
from eval_assets.core.responses import Response
from eval_assets.gates.base import CaseGate
from eval_assets.gates.grounding.figures import SourceFigures
from eval_assets.gates.grounding.terms import invented_terms, is_ordinary, known_words
from eval_assets.gates.phrases import Passage, caseless
from eval_assets.golden.personal_data import PersonalData, find_personal_data
from eval_assets.project.schema import OneOrMany, Text
from eval_assets.telemetry.secrets import secrets_in

_NAME = r"[^\W\d_a-z][^\W\d_]*(?:[-'.][^\W\d_]*)?"
_PLAIN_WORDS = re.compile(r"[A-Za-z][a-z]{0,14}(?:[_A-Z][a-z]{1,14}){0,2}")
_NO_MARKS = dict.fromkeys(code for code in range(128) if not chr(code).isalnum())
_FULL_NAME = rf"{_NAME}(?: {_NAME}){{1,3}}"
# `[NAME]`, `<EMAIL_1>`, `{{company}}` and `Company A` stand for what was dropped.
_PLACEHOLDER = re.compile(
    r"(?=[\[<{CEUP])(?:(?i:[\[<{]{1,3}(?:[a-z]+[ _])?"
    r"(?:name|person|candidate|e-?mail|phone|address|company|employer"
    r"|client|org|organi[sz]ation|university|school|city|location|date|url|link|number|redacted"
    r"|removed|card|iban|ssn|profile|secret)(?:[ _]?\d+| [a-z])?[\]>}]+)"
    r"|\b(?:Company|Employer|Client|Candidate|University|Person) (?:[A-Z]|#?\d)\b)"
)


class SourceText:
    """What a source holds, read once for all the texts that are derived from it."""

    def __init__(self, text: str, allow: tuple[str, ...]) -> None:
        self.text = text = plain(text)
        self.personal_data = find_personal_data(text)
        self.names = list(_own_names(text, self.personal_data))
        rest = "\n".join([_without(text, self.personal_data), *allow])
        self.words, self.figures = known_words(rest), SourceFigures(rest)


# A run grades each case several times: for its verdict, for flakiness and for mutation.
_remembered = lru_cache(maxsize=2048)(SourceText)


def check(
    source: object,
    derived: object,
    *,
    must_drop: Iterable[str],
    allow: Iterable[str],
    anonymised: bool,
    read_source: Callable[[str, tuple[str, ...]], SourceText] = SourceText,
) -> GateResult:
    """As `check_grounding` describes it."""
    if not isinstance(source, str) or not source.strip():
        return GateResult(0.0, "the source is blank")
    if not isinstance(derived, str) or not any(map(str.isalnum, derived)):
        return GateResult(0.0, "the derived text is blank")
    given = read_source(source, (allow,) if isinstance(allow, str) else tuple(allow))
    derived = plain(derived)
    in_derived = find_personal_data(derived)
    leaks = list(_leaks(given, derived, in_derived)) if anonymised else []
    if dropped := list(filter(str.strip, [must_drop] if isinstance(must_drop, str) else must_drop)):
        leaks += [f"must_drop ({item[:2]}...)" for item in _held(dropped, derived)]
    # A variable such as CACHE_KEY may hold plain words, which an answer is free to use.
    secrets = [each for each in secrets_in(derived) if not _PLAIN_WORDS.fullmatch(each)]
    if any(anonymised or secret not in given.text for secret in secrets):
        leaks.append("a secret")

    known = {_compact(finding.text) for finding in given.personal_data}
    invented = [f"a new {each.kind}" for each in in_derived if _compact(each.text) not in known]
    derived = _PLACEHOLDER.sub("it", _without(derived, in_derived))
    invented += [f'"{item}"' for item in invented_terms(given.words, derived)]
    invented += [f'"{item}"' for item in given.figures.invented_in(derived)]

    problems = [
        f"{what}: {', '.join(list(dict.fromkeys(items))[:20])}"
        for what, items in (("not in the source", invented), ("leaks personal data", leaks))
        if items
    ]
    return GateResult(0.0, "; ".join(problems)) if problems else GateResult(1.0)


def _leaks(source: SourceText, derived: str, in_derived: list[PersonalData]) -> Iterator[str]:
    """Reasons are logged and stored, so they show only the start of what leaked."""
    reworded = _compact(derived) if source.personal_data else ""
    written = set(in_derived)
    for finding in [*in_derived, *source.personal_data]:
        compact = _compact(finding.text)
        if finding.kind == "phone":
            compact = compact[-9:]  # with or without the country code
        if finding in written or (len(compact) >= 7 and compact in reworded):
            yield f"{finding.kind} ({finding.text[:2]}...)"
    folded = derived.casefold()
    for part in " ".join(source.names).split():
        pattern = rf"\b(?=[^a-z])(?i:{re.escape(part)})\b"
        if len(part) > 2 and part.casefold() in folded and re.search(pattern, derived):
            yield f"name ({part[:2]}...)"


def _own_names(source: str, findings: list[PersonalData]) -> Iterator[str]:
    """Whom the source is about: a labelled name, one that an address spells, or a CV's heading."""
    names = re.findall(
        rf"(?:^|\n|\. )\W{{0,9}}(?i:(?:full )?name\W*:|my name is)\W*({_FULL_NAME})", source
    )
    if findings:
        names += re.findall(
            rf"\A\W*({_FULL_NAME}) *(?:[\n,|(<\u2014\u2022\u00b7]|- |has |worked )", source
        )
    emails = [each.text for each in findings if each.kind == "email"]
    mailboxes = {_compact(email.partition("@")[0]).rstrip("0123456789") for email in emails}
    pairs = re.findall(rf"\b(?=({_NAME}) ({_NAME}))", source) if mailboxes else []
    for first, last in dict.fromkeys(pairs):
        spellings = {_compact(first + last), _compact(first[0] + last), _compact(last + first)}
        if spellings & mailboxes:
            names.append(f"{first} {last}")
    for name in dict.fromkeys(names):
        words = name.split(". ")[0].rstrip(".").split()
        if not any(map(is_ordinary, words)):
            yield " ".join(words)


def _held(items: list[str], text: str) -> Iterator[str]:
    """As words of their own, though a hyphen or an underscore may join them to others."""
    read = Passage(text).as_read
    for item in items:
        wanted = re.escape(caseless(item).strip())
        if re.search(rf"{wanted}(?<![a-z0-9]{wanted})(?![a-z0-9])", read):
            yield item


def _compact(text: str) -> str:
    text = fold(text)
    return text.translate(_NO_MARKS) if text.isascii() else re.sub(r"[\W_]+", "", text)


def _without(text: str, findings: list[PersonalData]) -> str:
    starts, ends = [0, *(each.end for each in findings)], [*(each.start for each in findings), None]
    return "it".join(text[start:end] for start, end in zip(starts, ends, strict=True))


class Grounding(CaseGate):
    """The source is a field of the input if one is named, else the context, else the input."""

    reads = ("must_drop",)
    laxer = {"allow": more, "anonymised": dropped}

    source_field: Text | None = None
    allow: OneOrMany[Text] = []
    anonymised: bool = True

    def grade(self, case: Case, response: Response) -> GateResult:
        if self.source_field:
            source = find(case.input, self.source_field)
        else:
            source = response.context or case.context or case.input
        if source is MISSING or not text_of(source).strip():
            raise CannotEvaluate("the case has no source text")
        return check(
            text_of(source),
            text_of(as_data(self.output_of(response))),
            must_drop=case.must_drop or (),
            allow=self.allow,
            anonymised=self.anonymised,
            read_source=_remembered,
        )
