"""Taking personal data and secrets out of cases, at any depth, before they go anywhere."""

import hashlib
import re
from typing import Any

import msgspec

from eval_assets.project.personal_data import scrub
from eval_assets.records.cases import Case
from eval_assets.telemetry.secrets import redact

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
    listed = sorted(filter(str.strip, case.must_drop or []), key=len, reverse=True)
    known = re.compile(rf"(?<![\w\[])(?:{'|'.join(map(re.escape, listed))})(?!\w)", re.IGNORECASE)
    fields = scrub_data(msgspec.json.decode(msgspec.json.encode(case)), known if listed else None)
    return msgspec.structs.replace(
        msgspec.convert(fields, Case),
        id=scrub_name(case.id),
        variant_of=case.variant_of and scrub_name(case.variant_of),
        outranks=case.outranks and [scrub_name(id) for id in case.outranks],
    )


def _is_private(key: str, value: Any) -> bool:
    named = _PRIVATE_KEY.fullmatch(re.sub(r"[\W_]", "", key.lower()))
    return bool(named and value) and not isinstance(value, bool)
