"""What the watch saw of one case: each request to a model, its reply, and any traceback."""

import msgspec

from eval_assets.core.messages import Message


class TracedRequest(msgspec.Struct, kw_only=True, omit_defaults=True):
    """One request and what the application got back. It holds no address, header or key."""

    path: str | None = None  # of the line that made it, from the top of the repository
    line: int | None = None
    function: str | None = None
    called_from: list[str] = []  # a few more of the application's lines, from the inside out
    agent: str | None = None
    turn: int | None = None  # of a script, from 1
    sites: list[str] = []  # the ids of those that it was made under, outermost first
    model: str | None = None
    asked_for: str | None = None  # the application's own choice, where a tier's was swapped in
    system: str = ""
    messages: list[Message] = []
    messages_left_out: int = 0  # those after the first, in a long conversation
    tools: list[str] = []
    provider_tools: list[str] = []  # those of them that the application does not run
    reply: Message  # with its usage, price and time, or its `problem`
    sent: bool = True  # false if the watch answered or refused it


class Trace(msgspec.Struct, kw_only=True, omit_defaults=True):
    """One case's requests, in the order in which they were made."""

    requests: list[TracedRequest] = []
    requests_left_out: int = 0
    traceback: str | None = None
