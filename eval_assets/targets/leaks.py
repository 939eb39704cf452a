"""Making a live response safe to store, without hiding a leak from the eval that looks for it."""

from collections.abc import Iterator, Sequence
from typing import Any

from eval_assets.core.cases import Case, as_text
from eval_assets.core.responses import Response
from eval_assets.models.failures import CallFailed
from eval_assets.project.files import MAX_NESTING
from eval_assets.telemetry.secrets import without


def storable(response: Response, case: Case, secrets: Sequence[str]) -> Response:
    """`response` without the values of secret variables."""
    text = "\n".join(_texts([response.output, response.context]))
    try:
        text.encode()
    except UnicodeEncodeError:
        raise CallFailed("the output holds half of a Unicode character.") from None
    leaked = [secret for secret in secrets if secret in text and not _is_topic(secret, case)]
    if not leaked:
        return response
    # Once the value is gone, `must_not_contain` would pass.
    forbidden = _texts((case.expect or {}).get("must_not_contain"))
    said = "\n".join(_texts(response.output))
    before, after = said.casefold(), without(leaked, said).casefold()
    if any(phrase in before and phrase not in after for phrase in map(str.casefold, forbidden)):
        raise CallFailed("the output holds a secret variable's value, which the case forbids.")
    output, context = _scrubbed([response.output, response.context], leaked)
    return Response(output, context, response.usage)


def _is_topic(secret: str, case: Case) -> bool:
    """A plain word that the case itself uses, as with `INDEX_KEY=products`."""
    parts = [case.input, case.context, case.expected_output, case.expect]
    return secret.isalpha() and secret.casefold() in as_text(parts).casefold()


def _texts(value: Any, depth: int = 0) -> Iterator[str]:
    if depth > MAX_NESTING:
        raise CallFailed(f"the output is over the nesting limit of {MAX_NESTING} levels.")
    if isinstance(value, str):
        yield value
    elif isinstance(value, dict | list):
        for item in [*value, *value.values()] if isinstance(value, dict) else value:
            yield from _texts(item, depth + 1)


def _scrubbed(value: Any, secrets: Sequence[str]) -> Any:
    if isinstance(value, dict):
        return {without(secrets, key): _scrubbed(item, secrets) for key, item in value.items()}
    if isinstance(value, list):
        return [_scrubbed(item, secrets) for item in value]
    return without(secrets, value) if isinstance(value, str) else value
