"""What a target gives back. Applications import this, so it needs only the standard library."""

from dataclasses import dataclass
from typing import Any


@dataclass(frozen=True, slots=True)
class Usage:
    """What one response took. `None` means unknown, which is never read as zero."""

    input_tokens: int | None = None
    output_tokens: int | None = None
    cost_usd: float | None = None
    latency_ms: float | None = None
    total_tokens: int | None = None

    @property
    def tokens(self) -> int | None:
        if self.total_tokens is not None:
            return self.total_tokens
        if self.input_tokens is None or self.output_tokens is None:
            return None
        return self.input_tokens + self.output_tokens


@dataclass(frozen=True, slots=True)
class Response:
    """A target's output, with the context that it retrieved and what it used, if it knows them."""

    output: Any
    context: list[str] | None = None
    usage: Usage | None = None
