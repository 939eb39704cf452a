"""An application's telemetry settings. A call wins over the environment, setting by setting."""

import functools
import logging
import os
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

DEFAULT_TOKEN_BUDGET = 25_000
ANY_WORKFLOW = "_default"
UNKNOWN_FEATURE = "other"

logger = logging.getLogger("eval_assets.cost")

_OFF = ("", "0", "false", "no", "off")
EVALUATING = "EVAL_ASSETS_EVALUATING"
_VARIABLES = (
    "EVAL_ASSETS_TOKEN_BUDGETS",
    "EVAL_ASSETS_FEATURES",
    "EVAL_ASSETS_SOFT_FAIL",
    "EVAL_ASSETS_COST_LOG",
)


@dataclass(frozen=True, slots=True)
class TelemetrySettings:
    """How an application records its costs."""

    token_budgets: Mapping[str, int] = field(default_factory=dict)
    features: Mapping[str, str] = field(default_factory=dict)
    soft_fail: bool = False
    log: bool = True
    spool: Path | None = None

    def token_budget_for(self, graph: str) -> int | None:
        """The budget that the application set for this workflow, if it set one."""
        return self.token_budgets.get(graph, self.token_budgets.get(ANY_WORKFLOW))

    def feature_for(self, graph: str) -> str:
        prefixes = [prefix for prefix in self.features if graph.startswith(prefix)]
        return self.features[max(prefixes, key=len)] if prefixes else UNKNOWN_FEATURE


_configured: dict[str, Any] = {}


def configure_telemetry(
    *,
    token_budgets: Mapping[str, int] | None = None,
    features: Mapping[str, str] | None = None,
    soft_fail: bool | None = None,
    log: bool | None = None,
    spool: str | os.PathLike[str] | None = None,
) -> None:
    """Call once at start-up. It replaces any earlier call; what it omits follows the environment.

    `token_budgets` maps a workflow's exact name, or `_default`, to tokens a run. `features` maps
    a prefix of workflow names to a feature. `spool` is the folder that rows are appended to.
    """
    global _configured
    given = {
        "token_budgets": None if token_budgets is None else _whole_numbers(token_budgets),
        "features": None if features is None else dict(features),
        "soft_fail": soft_fail,
        "log": log,
        "spool": None if spool is None else Path(spool).resolve(),
    }
    _configured = {name: value for name, value in given.items() if value is not None}
    _settings.cache_clear()


def current_settings() -> TelemetrySettings:
    """What `configure_telemetry` set, over what the environment says."""
    return _settings(*map(os.environ.get, _VARIABLES))


def feature_for_graph(graph: str) -> str:
    """The feature of the longest configured prefix that `graph` starts with, else "other"."""
    return current_settings().feature_for(graph)


def is_under_eval() -> bool:
    """Whether an eval is calling the application, whose rows are then not production's."""
    return EVALUATING in os.environ


def kill_switch_is_set() -> bool:
    """Whether `LLM_KILL_SWITCH` forbids model calls."""
    return _is_on(os.environ.get("LLM_KILL_SWITCH"))


@functools.lru_cache(maxsize=1)
def _settings(
    budgets: str | None, features: str | None, soft_fail: str | None, log: str | None
) -> TelemetrySettings:
    from_environment = TelemetrySettings(
        token_budgets=_whole_numbers(_pairs(budgets, "EVAL_ASSETS_TOKEN_BUDGETS")),
        features=_pairs(features, "EVAL_ASSETS_FEATURES"),
        soft_fail=_is_on(soft_fail),
        log=not log or _is_on(log),
    )
    return replace(from_environment, **_configured)


def _is_on(value: str | None) -> bool:
    return value is not None and value.strip().lower() not in _OFF


def _pairs(text: str | None, variable: str) -> dict[str, str]:
    pairs = {}
    for entry in filter(str.strip, (text or "").split(",")):
        name, _, value = map(str.strip, entry.rpartition("="))
        if name and value:
            pairs[name] = value
        else:
            warn(f"{variable}: {entry!r} is left out. Write name=value,name=value.")
    return pairs


def _whole_numbers(budgets: Mapping[str, Any]) -> dict[str, int]:
    numbers = {}
    for graph, tokens in budgets.items():
        try:
            numbers[graph] = int(tokens)
        except (TypeError, ValueError, OverflowError):
            warn(f"the token budget of {graph!r} is left out: {tokens!r} is not a whole number.")
    return numbers


def warn(message: str) -> None:
    """Log a warning, and never raise."""
    try:
        logger.warning("cost telemetry: %s", message)
    except Exception:
        pass  # the application's own log handler is broken, and there is nowhere else to say so
