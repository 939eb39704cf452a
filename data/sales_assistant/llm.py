"""The one model client. Every workflow asks through it, so every run's cost is recorded."""

import json
import os
from collections.abc import Callable
from dataclasses import replace
from functools import cache
from time import perf_counter
from typing import TYPE_CHECKING, Any

from eval_assets import Response, Usage, record_graph_cost

if TYPE_CHECKING:
    from openai.resources.chat import Completions

DEFAULT_MODEL = "small-model"
MAX_CALLS = 5

_QUERY = {"type": "object", "properties": {"query": {"type": "string"}}, "required": ["query"]}
_SEARCH_TOOL = {"type": "function", "function": {"name": "search", "parameters": _QUERY}}


@cache
def _chat() -> "Completions":
    from openai import OpenAI  # slow to import, and some workflows never get here

    url = os.environ.get("SALES_GATEWAY_URL") or "https://gateway.invalid/v1"
    return OpenAI(
        base_url=url, api_key=os.environ["SALES_GATEWAY_KEY"], timeout=60
    ).chat.completions


def ask(
    workflow: str,
    instructions: str,
    request: object,
    model: str = DEFAULT_MODEL,
    search: Callable[[str], str] | None = None,
) -> Response:
    """The model's text. Given `search`, the model may call it before it answers."""
    content = request if isinstance(request, str) else json.dumps(request)
    messages: list[Any] = [
        {"role": "system", "content": instructions},
        {"role": "user", "content": content},
    ]
    options: dict[str, Any] = {"tools": [_SEARCH_TOOL]} if search else {}
    chat, counts, error = _chat(), [], None
    started = perf_counter()
    try:
        for _ in range(MAX_CALLS):
            reply = chat.create(model=model, messages=messages, **options)
            counts.append(reply.usage)
            message = reply.choices[0].message
            if not (search and message.tool_calls):
                break
            messages.append(message)
            for call in message.tool_calls:
                found = search(json.loads(call.model_dump()["function"]["arguments"])["query"])
                messages.append({"role": "tool", "tool_call_id": call.id, "content": found})
        else:
            raise RuntimeError(f"no answer after {MAX_CALLS} calls")
    except Exception as failure:
        error = failure
        raise
    finally:
        usage = _total(counts, latency_ms=1000 * (perf_counter() - started))
        record_graph_cost(
            workflow,
            model=model,
            calls=len(counts),
            input_tokens=usage.input_tokens,
            output_tokens=usage.output_tokens,
            latency_ms=usage.latency_ms,
            error=error,
        )
    return Response(message.content or "", usage=usage)


def ask_json(
    workflow: str, instructions: str, request: object, model: str = DEFAULT_MODEL
) -> Response:
    reply = ask(workflow, f"{instructions}\nReply with bare JSON.", request, model)
    return replace(reply, output=json.loads(reply.output))


def _total(counts: list[Any], latency_ms: float) -> Usage:
    if None in counts:  # a gateway that does not count: unknown, not zero
        return Usage(latency_ms=latency_ms)
    return Usage(
        input_tokens=sum(count.prompt_tokens for count in counts),
        output_tokens=sum(count.completion_tokens for count in counts),
        latency_ms=latency_ms,
    )
