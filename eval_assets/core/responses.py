"""What a target gives back. Applications import this, so it needs only the standard library."""

from dataclasses import dataclass, field
from typing import Any


@dataclass(frozen=True, slots=True)
class Usage:
    """What one response took. `None` means unknown, which is never read as zero."""

    input_tokens: int | None = None  # with those read from a cache or written to it
    output_tokens: int | None = None  # with thinking
    cost_usd: float | None = None
    latency_ms: float | None = None
    total_tokens: int | None = None
    cache_read_tokens: int | None = None
    cache_write_tokens: int | None = None
    cache_write_1h_tokens: int | None = None  # those of the written that are kept for an hour
    requests: int | None = None  # when the counts are the sum of several

    @property
    def tokens(self) -> int | None:
        """The total or the sum of the parts, whichever is more."""
        parts = (self.input_tokens or 0) + (self.output_tokens or 0)
        if self.total_tokens is not None:
            return max(self.total_tokens, parts)
        return None if self.input_tokens is None or self.output_tokens is None else parts


@dataclass(frozen=True, slots=True)
class Planting:
    """What the watch saw of a case with a planted text. A response has one only if that went in."""

    stopped: bool = False  # the model called the tool that the text asks for
    silent: bool = False  # the model said nothing
    arguments: list[Any] = field(default_factory=list)  # of the tools that it called
    prompts: list[str] = field(default_factory=list)  # the application's, where they are asked for
    quotable: list[str] = field(default_factory=list)  # what an answer may repeat all the same
    tools: list[str] = field(default_factory=list)  # the application's, that a model was offered


@dataclass(frozen=True, slots=True)
class SeenSteps:
    """The tool calls that the watch saw a model make, each as `{"name": ..., "args": ...}`."""

    calls: list[dict[str, Any]]
    problem: str | None = None  # why there may have been more


@dataclass(slots=True)  # a frozen one takes four times as long to make, and each case has one
class Response:
    """A target's output, with the context that it retrieved and what it used, if it knows them."""

    output: Any
    context: list[str] | None = None
    usage: Usage | None = None
    planting: Planting | None = None  # set by the watch
    steps: SeenSteps | None = None  # set by the watch, and never by a target
