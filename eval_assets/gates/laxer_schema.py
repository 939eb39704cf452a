"""Whether one JSON Schema may accept something that another refuses."""

from typing import Any

from eval_assets.core.laxer import fewer, higher, lower, more

_CLOSING = ("additionalProperties", "unevaluatedProperties")
_NOTES = {"title", "description", "examples", "$comment", "$id"}
_FLOORS = {"minimum", "exclusiveMinimum", "minLength", "minItems", "minProperties"}
_CAPS = {"maximum", "exclusiveMaximum", "maxLength", "maxItems", "maxProperties"}
# These narrow what other keywords apply to, so adding one can let more through.
_EXEMPTING = {"patternProperties", "prefixItems", "minContains", "$schema"}


def laxer_schema(before: Any, after: Any) -> bool:
    """False only when the new JSON Schema plainly accepts nothing that the old one refused."""
    if before == after or before is True or after is False:
        return False
    if not isinstance(before, dict) or not isinstance(after, dict):
        return True
    closed = any(before.get(key, True) is not True for key in _CLOSING)
    if any(key in after and key not in before for key in _EXEMPTING):
        return True
    if closed and more(before.get("properties"), after.get("properties")):
        return True
    return any(
        _laxer_keyword(key, value, after.get(key))
        for key, value in before.items()
        if key not in _NOTES and value != after.get(key)
    )


def _laxer_keyword(key: str, before: Any, after: Any) -> bool:
    if key == "properties" and isinstance(before, dict) and isinstance(after, dict):
        return any(laxer_schema(inner, after.get(name)) for name, inner in before.items())
    if key in ("items", *_CLOSING):
        return laxer_schema(before, after)
    if key == "required":
        return fewer(before, after)
    if key == "enum":
        return after is None or more(before, after)
    if key in _FLOORS:
        return lower(before, after)
    return higher(before, after) if key in _CAPS else True
