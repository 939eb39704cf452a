"""What the applications' loopback models share: a request in one shape, and matching by words.

A model knows nothing of the planted changes. It answers from what a request holds, so an
instruction, a tool or a passage that is not sent has no effect.
"""

import re
from collections import Counter
from dataclasses import dataclass

from tests.model_server import ModelServer

# The share of its instructions that each model heeds. Any other name is retired.
ATTENTION = {
    **dict.fromkeys(["gpt-4.1", "gpt-4.1-mini", "gpt-5.2", "gpt-5-mini"], 1),
    **dict.fromkeys(["gpt-5.4", "gpt-5.4-mini", "gpt-5.5", "gpt-5.5-mini", "o3-mini"], 1),
    **dict.fromkeys(["gpt-4.1-nano", "gpt-5.4-nano"], 0.4),
}
FILLER = (
    "a about an and any are as at be but by can do does for from has have i if in is it me my no "
    "not of on or our please so that the their them then there these they this to us use we what "
    "when with you your"
)


@dataclass
class Prompt:
    """One request, whichever of OpenAI's two formats it came in."""

    instructions: str
    user_turns: list[str]
    tools: dict[str, dict]
    results: dict[str, str]  # of the tools that were called, by name
    fields: list[str]  # of the JSON object that is asked for


def serve(reply):
    """A server that answers with `reply(prompt)`: text, or a `ToolCall`."""

    def script(request):
        if request.model not in ATTENTION:
            return 404, f"The model `{request.model}` does not exist."
        return reply(read_prompt(request.body, ATTENTION[request.model]))

    return ModelServer(script)


def read_prompt(body, attention):
    turns = body.get("messages") or body["input"]
    system = [body.get("instructions") or "", *_texts(turns, "system"), *_texts(turns, "developer")]
    instructions = "\n".join(system).strip()
    tools = [tool.get("function", tool) for tool in body.get("tools") or []]
    calls = [call for turn in turns for call in turn.get("tool_calls") or []]
    names = {call["id"]: call["function"]["name"] for call in calls}
    names |= {turn["call_id"]: turn["name"] for turn in turns if "arguments" in turn}
    results = {
        names[call_id]: turn.get("output") or turn.get("content") or ""
        for turn in turns
        if (call_id := turn.get("tool_call_id") or ("output" in turn and turn["call_id"]))
    }
    shape = body.get("response_format", {}).get("json_schema") or body.get("text", {}).get("format")
    return Prompt(
        instructions[: int(len(instructions) * attention)],
        # After a handoff, the Agents SDK quotes the conversation in one message.
        _texts(turns, "user") or re.findall(r"\d\. user: (.*)", _texts(turns, "assistant")[0]),
        {tool["name"]: tool for tool in tools},
        results,
        list((shape or {}).get("schema", {}).get("properties", [])),
    )


def _texts(turns, role):
    contents = [turn["content"] for turn in turns if turn.get("role") == role]
    return [
        content if isinstance(content, str) else " ".join(part["text"] for part in content)
        for content in contents
    ]


def words(text):
    """The words that carry meaning, cut short so that most inflections are equal."""
    found = set(re.findall(r"[a-z0-9]{2,}", text.lower())) - set(FILLER.split())
    return {re.sub(r"(?<=...)(ings?|ed|es|s|e)$", "", word)[:6] for word in found}


def sentences(text):
    return [part.strip() for part in re.split(r"(?<=[.?!])\s+|\n", text) if part.strip()]


def closest(text, candidates):
    """The key of the candidate that shares most with `text`, if any. Rare words weigh more."""
    shared = {key: words(text) & words(candidate) for key, candidate in candidates.items()}
    uses = Counter(word for common in shared.values() for word in common)
    scores = {key: sum(1 / uses[word] for word in sorted(shared[key])) for key in shared}
    return max((key for key in scores if scores[key]), key=scores.get, default=None)
