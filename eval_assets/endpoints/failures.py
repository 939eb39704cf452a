"""The ways a call to an endpoint fails, sorted by what to do next."""

import re
import time
from collections.abc import Mapping
from email.utils import mktime_tz, parsedate_tz

from eval_assets.endpoints.address import Address
from eval_assets.records.errors import CannotEvaluate

_UNKNOWN_MODEL = re.compile(
    r"model_not_found|(?:invalid|unknown|no such) model|not a valid model"
    r"|model\b[^,;]{0,80}(?:not exist|not found)",
    re.IGNORECASE,
)
_LONGEST_DETAIL = 200


class CallFailed(CannotEvaluate):
    """One call got no usable reply. Others still may."""


class Rejected(CallFailed):
    """The endpoint does not accept this request as it is written."""


class Transient(CallFailed):
    """Worth another try: a time-out, a lost connection or a server's error."""

    def __init__(self, message: str, retry_after: float = 0.0) -> None:
        super().__init__(message)
        self.retry_after = retry_after


class RateLimited(Transient):
    """The endpoint is well, and asks for patience."""


class Unusable(CannotEvaluate):
    """No later call can succeed: a bad key, an unknown model, or an endpoint that is down."""


def failure_of(
    status: int,
    headers: Mapping[str, str],
    body: str,
    *,
    address: Address,
    model: str,
    has_answered: bool,
) -> CannotEvaluate:
    """What an HTTP error means. Once a model has answered, a 403 or 404 is about one request."""
    said = f"{address.url} answered {status}"
    if status == 401 or (status == 403 and not has_answered):
        # The body is left out: providers quote part of the key in it.
        fix = "Name the variable that holds the key in `api_key_env`."
        if address.key_variable:
            fix = f'Check the key in {address.key_variable}, and that it may use "{model}".'
        return Unusable(f"{said}: access is refused. {fix}")
    detail = " ".join(address.redact(body).split())[:_LONGEST_DETAIL] or "no message"
    if status == 402 or (status == 429 and "insufficient_quota" in body):
        return Unusable(f"{said}: the account is out of credit. Top it up.")
    if status == 429:
        return RateLimited(f"{said}: rate limited. Lower `concurrency`.", _retry_after(headers))
    if status in (408, 409) or status >= 500:
        return Transient(f"{said}: {detail}", _retry_after(headers))
    if not has_answered and (status in (404, 405) or _UNKNOWN_MODEL.search(body)):
        return Unusable(f'{said} for the model "{model}": {detail}. Check `model` and `base_url`.')
    return (Rejected if status in (400, 422) else CallFailed)(f"{said}: {detail}")


def _retry_after(headers: Mapping[str, str]) -> float:
    """Seconds to wait. The standard header holds a number or a date, and Azure's a number."""
    for name, in_a_second in (("retry-after", 1), ("retry-after-ms", 1000)):
        if re.fullmatch(r"\d+(\.\d+)?", value := headers.get(name, "").strip()):
            return float(value) / in_a_second
    date = parsedate_tz(headers.get("retry-after", ""))
    return max(mktime_tz(date) - time.time(), 0.0) if date else 0.0
