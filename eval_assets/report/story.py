"""One case's story in the terminal, and as JSON."""

from typing import Any

import msgspec

from eval_assets.core.cases import as_text
from eval_assets.core.console import say
from eval_assets.core.grades import CaseStatus
from eval_assets.core.messages import Message
from eval_assets.core.stories import Story
from eval_assets.core.traces import TracedRequest

_COLOURS = {CaseStatus.PASSED: "green", CaseStatus.FAILED: "red", CaseStatus.ERRORED: "yellow"}
_LABEL_WIDTH = 12


def story_fields(stories: list[Story]) -> dict[str, Any]:
    """The first story's own keys, and the rest as `others`."""
    return {**msgspec.structs.asdict(stories[0]), "others": stories[1:]}


def show_stories(stories: list[Story]) -> None:
    """Bindings that share a target's calls share their requests, which are shown once."""
    for number, story in enumerate(stories):
        if number:
            say()
        earlier = (each for each in stories[:number] if each.requests == story.requests)
        _show(story, next(earlier, None) if story.requests else None)


def _show(story: Story, same_as: Story | None) -> None:
    where = f"{story.binding} on {story.tier}" if story.tier else story.binding
    heading = f"{story.outcome.upper()} {story.case_id} in {where}"
    say(heading, f"bold {_COLOURS[story.outcome]}")
    used = _used(story.tokens, story.cost_usd, story.latency_ms)
    say(", ".join([f"Ran {story.ran_at:%Y-%m-%d %H:%M} UTC", *used]), "dim")
    say()
    _line("Input", story.input)
    for number, passage in enumerate(story.context or (), 1):
        _line(f"Context {number}", passage)
    if same_as:
        _line("Requests", f"as in {same_as.binding}")
    else:
        _show_requests(story)
    _line("Output", story.output)
    for check in story.checks:
        score = f" ({check.score:.2f})" if check.score not in (None, 0, 1) else ""
        reason = f": {check.reason}" if check.reason else ""
        _line(check.status.title(), f"{check.name}{score}{reason}", _COLOURS[check.status])
    if story.traceback:
        say()
        say(story.traceback.rstrip())
    for note in story.notes:
        say(note, "dim")


def _show_requests(story: Story) -> None:
    total = len(story.requests) + story.requests_left_out
    for index, request in enumerate(story.requests):
        # A long trace lacks its middle.
        number = index + 1 + story.requests_left_out * (index >= len(story.requests) / 2)
        say()
        say(f"Request {number} of {total}: {_about(request)}", "bold")
        _line("  from", ", ".join(request.called_from) or None, "dim")
        _show_request(request, story.requests[index - 1] if index else None)
    if story.requests:
        say()


def _about(request: TracedRequest) -> str:
    usage = request.reply.usage
    parts = [f"{request.path}:{request.line}" if request.path else ""]
    parts[0] += f" in {request.function}" if request.function else ""
    parts += [f"agent {request.agent}"] if request.agent else []
    swapped = f" in place of {request.asked_for}" if request.asked_for else ""
    parts.append(f"{request.model or 'no model named'}{swapped}")
    parts += _used(usage.tokens, usage.cost_usd, usage.latency_ms) if usage else []
    return ", ".join(filter(None, [*parts, "" if request.sent else "not sent"]))


def _show_request(request: TracedRequest, previous: TracedRequest | None) -> None:
    """An agent sends its whole conversation every time, so only what is new is shown."""
    messages, known = request.messages, len(previous.messages) if previous else 0
    if previous and known and messages[:known] == previous.messages:
        messages = messages[known:]
        _line(
            "  ...", "the messages of the request before, then:" if messages else "the same", "dim"
        )
    if not previous or (request.system, request.tools) != (previous.system, previous.tools):
        _line("  system", request.system or None)
        _line("  tools", ", ".join(request.tools) or None)
    for number, message in enumerate(messages):
        _show_message(f"  {message.role}", message)
        if number == 0 and request.messages_left_out:
            _line("  ...", f"{request.messages_left_out:,} messages are left out", "dim")
    _show_message("  reply", request.reply, "cyan")


def _show_message(label: str, message: Message, style: str = "") -> None:
    _line("  thinking", message.reasoning or None, "dim")
    results = [as_text(result) for result in message.tool_results]
    _line(label, message.text if message.text and message.text not in results else None, style)
    for call in message.tool_calls:
        _line(label, f"calls {call.name}({as_text(call.arguments or '')})", style)
    for result in results:
        _line("  result", result)
    _line("  error", message.problem, "red")


def _used(tokens: int | None, cost_usd: float | None, latency_ms: float | None) -> list[str]:
    return [
        *([] if tokens is None else [f"{tokens:,} tokens"]),
        *([] if cost_usd is None else [f"${cost_usd:.6f}".rstrip("0").rstrip(".")]),
        *([] if latency_ms is None else [f"{latency_ms:,.0f} ms"]),
    ]


def _line(label: str, value: Any, style: str = "") -> None:
    if value is not None:
        text = as_text(value).replace("\n", "\n" + " " * _LABEL_WIDTH)
        say(f"{label:<{_LABEL_WIDTH - 1}} {text}", style)
