"""`record_graph_cost`: log, store, check the token budget and trace, each on its own."""

import logging
import time
from typing import SupportsFloat

from eval_assets.telemetry.rows import (
    CostRow,
    as_amount,
    as_count,
    as_error,
    as_name,
    known_fields,
    log_line,
)
from eval_assets.telemetry.settings import (
    current_settings,
    is_under_eval,
    kill_switch_is_set,
    logger,
    warn,
)
from eval_assets.telemetry.spool import store
from eval_assets.telemetry.tracing import Traced, trace_cost

_broken_steps: set[str] = set()


def record_graph_cost(
    graph: str,
    *,
    model: str | None = None,
    calls: int | None = None,
    tokens: int | None = None,
    cost_usd: SupportsFloat | None = None,
    retries: int = 0,
    feature: str | None = None,
    vertical: str | None = None,
    error: BaseException | str | None = None,
    input_tokens: int | None = None,
    output_tokens: int | None = None,
    deep_calls: int | None = None,
    latency_ms: float | None = None,
    soft_fail: bool | None = None,
) -> Traced:
    """Record one run of a workflow. It never raises, and waits for no other process.

    What is left out is unknown, never zero. Without `cost_usd`, the pipeline prices the run from
    `model`, `input_tokens` and `output_tokens`. Returns how the run was traced.
    """
    settings = current_settings()
    name, failure = as_name(graph) or "unnamed", as_error(error)
    tokens_in, tokens_out, total = as_count(input_tokens), as_count(output_tokens), as_count(tokens)
    if total is None and tokens_in is not None and tokens_out is not None:
        total = tokens_in + tokens_out
    row: CostRow = {
        "time": time.time(),
        "graph": name,
        "feature": as_name(feature) or as_name(settings.feature_for(name)) or name,
        "vertical": as_name(vertical),
        "status": "error" if failure else "ok",
        "model": as_name(model),
        "calls": as_count(calls),
        "deep_calls": as_count(deep_calls),
        "retries": as_count(retries) or 0,
        "tokens": total,
        "input_tokens": tokens_in,
        "output_tokens": tokens_out,
        "cost_usd": as_amount(cost_usd),
        "latency_ms": as_amount(latency_ms),
        "token_budget": settings.token_budget_for(name),
        "error": failure,
    }

    try:
        worth_a_line = row["calls"] or row["cost_usd"] or failure
        if worth_a_line and settings.log and logger.isEnabledFor(logging.INFO):
            logger.info(log_line(row))
    except Exception as problem:
        _warn_once("logging", problem)

    switched_off = kill_switch_is_set() or is_under_eval()
    lost = not switched_off and not store(known_fields(row), settings.spool)

    try:
        marks_error = settings.soft_fail if soft_fail is None else soft_fail
        return trace_cost(row, lost=lost, soft_fail=marks_error)
    except Exception as problem:
        _warn_once("tracing", problem)
        return "noop"


def _warn_once(step: str, problem: Exception) -> None:
    if step not in _broken_steps:
        _broken_steps.add(step)
        warn(f"{step} failed, and the other steps go on: {as_error(problem)}")
