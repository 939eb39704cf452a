"""The one reader of token counts, in every provider's and tool's spelling."""

import dataclasses
import math
import re
from collections.abc import Iterable, Mapping
from functools import lru_cache
from typing import Any

from eval_assets.core.errors import unknown
from eval_assets.core.responses import Usage

# A name is a key's path in lower case, without underscores. The first that a block has is read.
_NAMES = {
    "input": "inputtokens prompttokens prompttokencount promptevalcount inputtokencount "
    "inputtexttokencount requesttokens tokens.inputtokens billedunits.inputtokens "
    "inputtokens.total totalinputtokens prompt input",
    "output": "outputtokens completiontokens candidatestokencount responsetokencount evalcount "
    "outputtokencount generationtokencount responsetokens tokens.outputtokens "
    "billedunits.outputtokens outputtokens.total totaloutputtokens completion output",
    "total": "totaltokens totaltokencount tokens total",
    # Anthropic, Bedrock and Inspect leave these out of the input.
    "read_beside": "cachereadinputtokens cachereadinputtokencount inputtokenscacheread",
    "written_beside": "cachecreationinputtokens cachewriteinputtokens cachewriteinputtokencount "
    "inputtokenscachewrite",
    "read": "cachereadtokens prompttokensdetails.cachedtokens inputtokensdetails.cachedtokens "
    "inputtokendetails.cacheread inputtokendetails.cachereadtokens cachedcontenttokencount "
    "promptcachehittokens cachedinputtokens cachedtokens numcachedtokens inputtokens.cacheread "
    "cacheread.inputtokens promptdetails.cacheread totalcachedtokens",
    "written": "cachewritetokens prompttokensdetails.cachewritetokens "
    "inputtokensdetails.cachewritetokens inputtokendetails.cachecreation "
    "inputtokendetails.cachewritetokens inputtokens.cachewrite cachecreation.inputtokens "
    "promptdetails.cachewrite",
    "written_for_an_hour": "cachewrite1htokens cachecreation.ephemeral1hinputtokens "
    "inputtokendetails.ephemeral1hinputtokens",
    # Gemini leaves these out of the input and the output.
    "tool_input": "tooluseprompttokencount totaltoolusetokens",
    "thoughts": "thoughtstokencount totalthoughttokens",
    "reasoning": "reasoningtokens thinkingtokens completiontokensdetails.reasoningtokens "
    "outputtokensdetails.reasoningtokens outputtokensdetails.thinkingtokens "
    "outputtokendetails.reasoning outputtokendetails.reasoningtokens completiondetails.reasoning",
    "cost": "costusd cost totalcost cost.totalcost",
    "own_key_cost": "costdetails.upstreaminferencecost",
    "latency": "latencyms",
    "repeated": "promptcachemisstokens inputaudiotokens outputaudiotokens cacheaudioreadtokens",
}
_MEANINGS = {
    name: (meaning, rank)
    for meaning, names in _NAMES.items()
    for rank, name in enumerate(names.split())
}
_TRACE_PREFIX = re.compile(r"^(?:gen_ai\.usage|llm\.usage|llm\.token_count|ai\.usage)\.")
_OUR_KEYS = [field.name for field in dataclasses.fields(Usage)]
_FRACTIONS = ("cost", "own_key_cost", "latency")
_LARGEST = 1e15


class UnreadableUsage(ValueError):
    """A usage block holds something that is no count, or counts that we would miss."""


def read_usage(
    block: Any,
    *,
    strict: bool = False,
    cost_usd: float | None = None,
    latency_ms: float | None = None,
) -> Usage:
    """What a usage block reports. Input includes cached tokens, and output includes thinking.

    What it does not report is `None`. `strict` is for a block that a person typed: any figure
    under an unknown key is then refused. A cost or a latency that is given replaces its own.
    """
    if block is None:
        return Usage(cost_usd=cost_usd, latency_ms=latency_ms)
    if not isinstance(block, Mapping):
        raise UnreadableUsage('usage must be an object, such as {"input_tokens": 12}.')
    found: dict[str, tuple[int, float]] = {}
    strange: list[str] = []
    for key, value in _entries(block):
        if known := _meaning_of(key):
            meaning, rank = known
            if meaning not in found or rank < found[meaning][0]:
                found[meaning] = rank, _amount(key, value, whole=meaning not in _FRACTIONS)
        elif "." not in key and value:
            strange.append(key)
    for key in strange:
        is_missed = "total" not in found and re.search(r"(?i)tokens|token_?count", key)
        if (strict or is_missed) and re.fullmatch(r"[\d.]+", str(block[key])):
            raise UnreadableUsage(unknown("usage key", key, _OUR_KEYS))
    # Gateways copy Anthropic's cache keys beside a `prompt_tokens` that includes them.
    is_gateways = block.get("prompt_tokens") is not None and block.get("input_tokens") is None
    told = {meaning: amount for meaning, (_, amount) in found.items()}
    if block.get("is_byok") and "cost" in told:  # OpenRouter's `cost` is then only its own fee.
        told["cost"] += told.get("own_key_cost", 0)
    if cost_usd is not None:
        told["cost"] = cost_usd
    if latency_ms is not None:
        told["latency"] = latency_ms
    return _usage(told, is_gateways)


def total_usage(usages: Iterable[Usage]) -> Usage:
    """The use of several requests. A figure that one of them lacks is unknown for all."""
    parts = list(usages)
    if len(parts) < 2:
        return parts[0] if parts else Usage()

    def total(name: str) -> Any:
        amounts = [getattr(part, name) for part in parts]
        if name.startswith("cache"):
            return sum(filter(None, amounts)) or None
        return None if None in amounts else sum(amounts)

    summed = {name: total(name) for name in _OUR_KEYS if name != "requests"}
    requests = sum(part.requests or 1 for part in parts)
    return Usage(**summed | {"total_tokens": total("tokens"), "requests": requests})


def _entries(block: Mapping[str, Any]) -> Iterable[tuple[str, Any]]:
    for key, value in block.items():
        if type(value) is not int and isinstance(value, Mapping):  # the second test is slow
            for inner, item in value.items():
                if item is not None and not isinstance(item, Mapping):
                    yield f"{key}.{inner}", item
        elif value is not None and value != "":
            yield str(key), value


@lru_cache(maxsize=1024)
def _meaning_of(key: str) -> tuple[str, int] | None:
    name = _TRACE_PREFIX.sub("", key).replace("_", "").lower()
    return ("requests", 0) if name in ("requests", "numrequests") else _MEANINGS.get(name)


def _amount(key: str, value: Any, *, whole: bool) -> float:
    try:
        amount = math.nan if isinstance(value, bool) else float(value)
    except (TypeError, ValueError, OverflowError):
        amount = math.nan
    if not 0 <= amount <= _LARGEST or (whole and not amount.is_integer()):
        wanted = "a whole number" if whole else "a number"
        raise UnreadableUsage(f"the usage's {key} is {str(value)[:40]}, not {wanted} from 0 up.")
    return int(amount) if whole else amount


def _usage(told: dict[str, Any], is_gateways: bool) -> Usage:
    sent, received, total = told.get("input"), told.get("output"), told.get("total")
    read = told.get("read_beside") or told.get("read", 0)
    for_an_hour = told.get("written_for_an_hour", 0)
    written = max(told.get("written_beside") or told.get("written", 0), for_an_hour)
    if "thoughts" in told:
        received = (received or 0) + told["thoughts"]
    elif received is not None and told.get("reasoning", 0) > received:
        received += told["reasoning"]
    if sent is not None:
        sent += told.get("tool_input", 0)
        is_beside = bool(told.get("read_beside") or told.get("written_beside"))
        is_inside = is_gateways or total == sent + (received or 0)
        if read + written > sent or (is_beside and not is_inside):
            sent += read + written
    return Usage(
        input_tokens=sent,
        output_tokens=received,
        cost_usd=told.get("cost"),
        latency_ms=told.get("latency"),
        total_tokens=total,
        cache_read_tokens=read or None,
        cache_write_tokens=written or None,
        cache_write_1h_tokens=for_an_hour or None,
        requests=told["requests"] if told.get("requests", 0) > 1 else None,
    )
