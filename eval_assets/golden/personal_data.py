"""Personal data that has a recognisable form, and taking it and secrets out of cases."""

import hashlib
import ipaddress
import re
import string
import unicodedata
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Any

import msgspec

from eval_assets.core.cases import Case
from eval_assets.core.scripts import shown_input
from eval_assets.telemetry.secrets import key_spans, redact


@dataclass(frozen=True, slots=True)
class PersonalData:
    """One finding, and where it stands in the text."""

    kind: str  # email, phone, card, iban, ssn, ip_address, address, birth_date, profile or secret
    text: str
    start: int
    end: int


def find_personal_data(text: str) -> list[PersonalData]:
    """Every finding in the order of the text. They never overlap."""
    plain = text if text.isascii() else _NOT_ASCII.sub(_plain_character, text)
    outline = plain.translate(_OUTLINE) if plain.isascii() else _outline(plain)
    keys = (("secret", *span) for span in key_spans(plain))
    spans = [*_by_pattern(plain, outline), *_phones(plain, outline), *keys]
    # The sort is stable, so of two kinds on one span the more specific one stays.
    spans.sort(key=lambda span: (span[1], -span[2]))
    found: list[PersonalData] = []
    for kind, start, end in spans:
        if found and start < found[-1].end:
            last = found.pop()
            kind, start, end = last.kind, last.start, max(end, last.end)
        found.append(PersonalData(kind, text[start:end], start, end))
    return found


def scrub(text: str, label: Callable[[PersonalData], str] | None = None) -> str:
    """The text with each finding replaced by its kind, such as `[EMAIL]`, or by its `label`."""
    parts, position = [], 0
    for finding in find_personal_data(text):
        shown = label(finding) if label else f"[{finding.kind.upper()}]"
        parts += [text[position : finding.start], shown]
        position = finding.end
    return "".join([*parts, text[position:]])


_NOT_ASCII = re.compile(r"[^\x00-\x7f]")
_OUTLINE = str.maketrans(string.digits + string.ascii_uppercase, "0" * 10 + string.ascii_lowercase)


def _outline(text: str) -> str:
    """In lower case, with every digit a 0. Searching this for a sign is many times quicker."""
    return re.sub(r"\d", "0", text).translate(_OUTLINE)


def _plain_character(found: re.Match[str]) -> str:
    """One character for one, so that positions hold: wide digits, odd spaces and dashes."""
    character = found[0]
    if unicodedata.category(character) == "Pd":
        return "-"
    plain = unicodedata.normalize("NFKC", character)
    return plain if len(plain) == 1 else character


def _is_card(text: str) -> bool:
    digits = [int(digit) for digit in reversed(text) if digit.isdigit()]
    luhn = sum(digits[::2]) + sum(sum(divmod(2 * digit, 10)) for digit in digits[1::2])
    return 13 <= len(digits) <= 19 and luhn % 10 == 0


def _is_iban(text: str) -> bool:
    compact = re.sub(r"[ -]", "", text)
    number = "".join(str(int(character, 36)) for character in compact[4:] + compact[:4])
    return 15 <= len(compact) <= 34 and int(number) % 97 == 1


def _is_ip_address(text: str) -> bool:
    try:
        ipaddress.ip_address(text)
    except ValueError:
        return False
    return len(re.findall(r"\w+", text)) > 2  # `a::b` and `1::2` are code


_STREET = (
    "Street|St|Avenue|Ave|Road|Rd|Boulevard|Blvd|Lane|Ln|Drive|Dr|Court|Ct|Way|Place|Terrace|Square"
)
_DATE = (
    r"\d{1,4}[./-]\d{1,2}[./-]\d{1,4}|\d{1,2}(?:st|nd|rd|th)? [a-z]{3,9},? \d{4}"
    r"|[a-z]{3,9} \d{1,2}(?:st|nd|rd|th)?,? \d{4}"
)
_GIVEN = r" ?[:=] ?(?!\[SECRET\])(\S{4,})"


class _Form:
    """`pattern` is tried only on a text whose outline holds the `sign`.

    Its group 1, where there is one, is the finding; the rest of the match only announces it.
    """

    def __init__(
        self, kind: str, sign: str, pattern: str, check: Callable[[str], bool] | None = None
    ) -> None:
        self.kind, self.pattern, self.check = kind, pattern, check
        self.sign = re.compile(sign)


_FORMS = [
    # Those with a check match at every start, since a neighbouring number can run into them.
    _Form(
        "card",
        "0000(?:[ -]?0){9}",
        r"(?<![\w.])(?=([2-6]\d{3}(?:[ -]?\d){9,15})(?!\w))",
        _is_card,
    ),
    _Form(
        "iban",
        "00(?<=[a-z]{2}00)",
        r"(?ai)\b(?=([A-Z]{2}\d\d(?:[ -]?[A-Z0-9]){11,30})\b)",
        _is_iban,
    ),
    _Form(
        "ip_address",
        r"\.0+\.0+\.0",
        r"(?<![\w.])((?:\d{1,3}\.){3}\d{1,3})(?!\w|\.\d)",
        _is_ip_address,
    ),
    _Form(
        "ip_address",
        ":[0a-f]{0,4}:",
        r"(?i)(?<!\w)((?=\w|::)(?:[\da-f]{0,4}:){2,7}[\da-f]{1,4})(?!\w)",
        _is_ip_address,
    ),
    _Form("email", "@", r"(?<![\w.+%-])\w[\w.+%'-]{0,63}@(?:[\w-]{1,63}\.){1,8}[^\W\d_]{2,24}"),
    _Form(
        "email",
        r"at[\])]",
        r"(?i)(?<![\w.+-])[\w.+-]{1,64} ?[\[(]at[\])] ?[\w-]+(?:(?: ?[\[(]dot[\])] ?|\.)\w+)+",
    ),
    _Form("ssn", "000[- ]00[- ]0000", r"(?<![\w-])(?!000|666)\d{3}(?:-\d\d-| \d\d )\d{4}(?![\w-])"),
    _Form("ssn", "000000000", r"(?i)\b(?:ssn|social security)\D{0,16}(\d{9})\b"),
    _Form(
        "birth_date",
        "b(?:orn|irth|(?<=dob))",
        rf"(?i)\b(?:born(?: on)?|dob|date of birth|birthday)(?: is)?\W{{1,3}}({_DATE})",
    ),
    _Form(
        "address",
        rf"0[a-z]? (?:[a-z0]+ ){{1,3}}(?:{_STREET.lower()})\b",
        rf"\b\d{{1,5}}[A-Za-z]? (?:(?:[A-Z][a-z]+|\d+[a-z]{{2}}) ){{1,3}}(?:{_STREET})\b",
    ),
    _Form(
        "profile",
        r"\.com/",
        r"(?i)\b(?:linkedin\.com/in|facebook\.com|instagram\.com|twitter\.com)/[\w.%-]*\w",
    ),
    _Form("secret", "passw", rf"(?i)\bpassw(?:or)?d{_GIVEN}"),
    _Form("secret", "key ?[:=]", rf"(?i)\bapi[_ -]?key{_GIVEN}"),
    _Form("phone", "000[.-]0000", r"(?<![\w-])(?:\(\d{3}\) ?|\d{3}[.-])\d{3}[.-]\d{4}(?![\w-])"),
    _Form(
        "phone",
        "0(?:[ ().-]{0,2}0){6}",
        r"(?i)\b(?:phone|tel|mobile|cell|fax|call me)\b"
        r"[^\d\n]{0,12}?([+(]*\d(?:[ ().-]{0,2}\d){6,14})",
    ),
]
_Span = tuple[str, int, int]
_MANY_DIGITS = re.compile(r"0(?:[^0]{0,3}0){6,}")
_AROUND_A_NUMBER = 20
_REGIONS = ("US", "GB", "DE", "FR", "IN", "AU")


def _by_pattern(text: str, outline: str) -> Iterator[_Span]:
    for form in _FORMS:
        if not form.sign.search(outline):
            continue
        for match in re.finditer(form.pattern, text):
            if form.check is None:
                yield form.kind, *match.span(match.lastindex or 0)
                continue
            ends = [word.end() for word in re.finditer(r"\w+", match[1])]
            if end := next((end for end in reversed(ends) if form.check(match[1][:end])), None):
                yield form.kind, match.start(1), match.start(1) + end


def _phones(text: str, outline: str) -> Iterator[_Span]:
    """The library is slow, so it reads only what stands around a long run of digits."""
    runs = list(_MANY_DIGITS.finditer(outline))
    regions = _REGIONS if runs and re.search(r"\b0\d", text) else ("US",)
    for digits in runs:
        first = max(0, digits.start() - _AROUND_A_NUMBER)
        for start, end in _phone_spans(text[first : digits.end() + _AROUND_A_NUMBER], regions):
            if first + start < digits.end() and first + end > digits.start():
                yield "phone", first + start, first + end


def _phone_spans(text: str, regions: tuple[str, ...]) -> Iterator[tuple[int, int]]:
    from phonenumbers import Leniency, PhoneNumberMatcher

    # With a country code, a plausible length is enough. Without one the number must be in use.
    searches = [(None, Leniency.POSSIBLE)] if "+" in text else []
    for region, leniency in [*searches, *((region, Leniency.VALID) for region in regions)]:
        for match in PhoneNumberMatcher(text, region, leniency):
            goes_on = re.fullmatch(r"\d[./]", text[max(0, match.start - 2) : match.start])
            if not goes_on and not re.fullmatch(_NOT_A_PHONE, match.raw_string):
                yield match.start, match.end


# Dates, ranges of months, decimals and round amounts.
_NOT_A_PHONE = (
    r"(?:(?:\d\d?[./-]){1,2}(?:19|20)\d\d[ -]*){1,2}|\+?\d+\.\d+|\+?\d{1,3}(?:[ .]?000){2,}"
)


PRIVATE = "[PRIVATE]"

# A name or a password has no form to know it by, but in structured data its key gives it away.
_PRIVATE_KEY = re.compile(
    r"(?:first|last|full|given|family|sur|user|customer|contact)name|password|passwd|apikey|secret"
    r"|(?:access|auth|refresh)token|authorization|cookie|ssn|dob|dateofbirth|birthdate"
    r"|phone(?:number)?|(?:street|home|billing|shipping)address"
)
_LONG_NUMBER = 10**8
_MOST_PASSES = 10


def scrub_text(text: str) -> str:
    """Taking out one finding can lay bare another that ran into it, so this goes over it again."""
    for _ in range(_MOST_PASSES):
        before, text = text, redact(scrub(text))
        if text == before:
            break
    return text


def shareable(text: str) -> str:
    """For a pull request's comment or a log: scrubbed, but a server's address is still named."""
    labels = _Labels()

    def is_server(finding: PersonalData) -> bool:
        if finding.kind != "ip_address":
            return False
        in_url = text[: finding.start].endswith(("://", "://["))
        return in_url or text.startswith(":", finding.end) or finding.text in ("127.0.0.1", "::1")

    def label(finding: PersonalData) -> str:
        if finding.kind == "secret":  # any other label would itself be taken for a password
            return "[SECRET]"
        return finding.text if is_server(finding) else labels.of(finding.kind, finding.text)

    return redact(scrub(text, label))


class _Labels:
    """`[EMAIL]`, then `[EMAIL_2]`, so that a reason still shows that two values differ."""

    def __init__(self) -> None:
        self._numbers: dict[str, dict[str, int]] = {}

    def of(self, kind: str, value: str) -> str:
        numbers = self._numbers.setdefault(kind, {})
        number = numbers.setdefault(value, len(numbers) + 1)
        return f"[{kind.upper()}{f'_{number}' * (number > 1)}]"


def scrub_data(value: Any, known: re.Pattern[str] | None = None) -> Any:
    """JSON-like data in the same shape. Scrubbing it again changes nothing."""
    if isinstance(value, str):
        return scrub_text(known.sub(PRIVATE, value) if known else value)
    if isinstance(value, list):
        return [scrub_data(item, known) for item in value]
    if isinstance(value, dict):
        return {
            scrub_name(key): PRIVATE if _is_private(key, item) else scrub_data(item, known)
            for key, item in value.items()
        }
    if isinstance(value, int) and value >= _LONG_NUMBER:  # a phone or card kept as a number
        scrubbed = scrub_text(str(value))
        return value if scrubbed.isdigit() else scrubbed
    return value


def scrub_name(name: str) -> str:
    """For keys and ids, which must stay distinct."""
    if scrub_text(name) == name:
        return name
    return f"private_{hashlib.sha256(name.encode()).hexdigest()[:12]}"


def scrub_case(case: Case) -> Case:
    """What the case lists under `must_drop` is personal data too, wherever in it that appears."""
    known = _any_of(case.must_drop or [])
    fields = scrub_data(msgspec.json.decode(msgspec.json.encode(case)), known)
    return msgspec.structs.replace(
        msgspec.convert(fields, Case),
        id=scrub_name(case.id),
        variant_of=case.variant_of and scrub_name(case.variant_of),
        outranks=case.outranks and [scrub_name(id) for id in case.outranks],
    )


def shareable_about(case: Case | None, text: str) -> str:
    """`shareable`, and also without what only the case shows to be personal, such as a name."""
    known = case and _any_of([*(case.must_drop or []), *_private_values(shown_input(case))])
    labels = _Labels()
    return shareable(known.sub(lambda it: labels.of("private", it[0]), text) if known else text)


def _any_of(texts: list[str]) -> re.Pattern[str] | None:
    listed = sorted(filter(str.strip, texts), key=len, reverse=True)
    pattern = rf"(?<![\w\[])(?:{'|'.join(map(re.escape, listed))})(?!\w)"
    return re.compile(pattern, re.IGNORECASE) if listed else None


def _private_values(value: Any) -> Iterator[str]:
    if isinstance(value, dict):
        yield from (str(item) for key, item in value.items() if _is_private(key, item))
        value = list(value.values())
    for item in value if isinstance(value, list) else ():
        yield from _private_values(item)


def _is_private(key: str, value: Any) -> bool:
    named = _PRIVATE_KEY.fullmatch(re.sub(r"[\W_]", "", key.lower()))
    return bool(named and value) and not isinstance(value, bool)
