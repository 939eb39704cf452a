"""One case's story in the terminal, and as JSON."""

from collections.abc import Iterator
from itertools import zip_longest
from typing import Any, NamedTuple

import msgspec

from eval_assets.core.cases import as_text
from eval_assets.core.console import say
from eval_assets.core.grades import CaseStatus
from eval_assets.core.messages import Message, read_turn
from eval_assets.core.outputs import as_data
from eval_assets.core.scripts import user_turns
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
    turns = user_turns(story.input)
    _line("Input", None if turns else story.input)
    for number, passage in enumerate(story.context or (), 1):
        _line(f"Context {number}", passage)
    if same_as:
        _line("Requests", f"as in {same_as.binding}")
    else:
        _show_requests(story)
    if turns:
        _show_turns(turns, story)
    else:
        _line("Output", story.output)
        _line("Expected", story.expected or None)
    for check in story.checks:
        score = f" ({check.score:.2f})" if check.score not in (None, 0, 1) else ""
        reason = f": {check.reason}" if check.reason else ""
        _line(check.status.title(), f"{check.name}{score}{reason}", _COLOURS[check.status])
    if story.traceback:
        say()
        say(story.traceback.rstrip())
    for note in story.notes:
        say(note, "dim")


def _show_turns(turns: list[Any], story: Story) -> None:
    outputs = listed if isinstance(listed := as_data(story.output), list) else []
    for number, (said, output) in enumerate(zip_longest(turns, outputs), 1):
        _line(f"Turn {number}", said, "bold")
        _line("  output", ((turn := read_turn(output)) and turn.text) or output)
        _line("  expected", (story.expected or {}).get(f"turn {number}"))


def _show_requests(story: Story) -> None:
    for step in steps_of(story.requests, story.requests_left_out):
        say()
        say(step.heading, "bold")
        for line in step.lines:
            _line(*line)
    if story.requests:
        say()


class TraceStep(NamedTuple):
    """One request with its reply, as the terminal and the page both tell it."""

    heading: str
    lines: list[tuple[str, str, str]]  # a label, a text and a style


def steps_of(requests: list[TracedRequest], left_out: int) -> list[TraceStep]:
    """`left_out` counts those that a long trace lacks in its middle."""
    steps = []
    for index, request in enumerate(requests):
        number = index + 1 + left_out * (index >= len(requests) / 2)
        lines = _request_lines(request, requests[index - 1] if index else None)
        heading = f"Request {number} of {len(requests) + left_out}: {_about(request)}"
        steps.append(TraceStep(heading, [line for line in lines if line[1]]))
    return steps


def _about(request: TracedRequest) -> str:
    usage = request.reply.usage
    parts = [f"{request.path}:{request.line}" if request.path else ""]
    parts[0] += f" in {request.function}" if request.function else ""
    parts += [f"turn {request.turn}"] if request.turn else []
    parts += [f"agent {request.agent}"] if request.agent else []
    swapped = f" in place of {request.asked_for}" if request.asked_for else ""
    parts.append(f"{request.model or 'no model named'}{swapped}")
    parts += _used(usage.tokens, usage.cost_usd, usage.latency_ms) if usage else []
    return ", ".join(filter(None, [*parts, "" if request.sent else "not sent"]))


def _request_lines(
    request: TracedRequest, previous: TracedRequest | None
) -> Iterator[tuple[str, str, str]]:
    """An agent sends its whole conversation every time, so only what is new is shown."""
    yield "  from", ", ".join(request.called_from), "dim"
    messages, known = request.messages, len(previous.messages) if previous else 0
    if previous and known and messages[:known] == previous.messages:
        messages = messages[known:]
        yield (
            "  ...",
            "the messages of the request before, then:" if messages else "the same",
            "dim",
        )
    if not previous or (request.system, request.tools) != (previous.system, previous.tools):
        yield "  system", request.system, ""
        yield "  tools", ", ".join(request.tools), ""
    for number, message in enumerate(messages):
        yield from _message_lines(f"  {message.role}", message)
        if number == 0 and request.messages_left_out:
            yield "  ...", f"{request.messages_left_out:,} messages are left out", "dim"
    yield from _message_lines("  reply", request.reply, "cyan")


def _message_lines(label: str, message: Message, style: str = "") -> Iterator[tuple[str, str, str]]:
    yield "  thinking", message.reasoning, "dim"
    results = [as_text(result) for result in message.tool_results]
    yield label, "" if message.text in results else message.text, style
    for call in message.tool_calls:
        yield label, f"calls {call.name}({as_text(call.arguments or '')})", style
    for result in results:
        yield "  result", result or "(empty)", ""
    yield "  error", message.problem or "", "red"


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
