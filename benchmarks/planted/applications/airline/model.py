"""Routes and calls tools by the words of the request, the tools and the instructions.

It uses a tool only if it is offered and the instructions name it, and answers with the result.
"""

import json
import re

from benchmarks.planted.model import closest, words
from tests.model_server import ToolCall

# What a model knows without being told.
TOPICS = {
    r"\b(wifi|how many|how heavy)\b": "frequently asked common policy question",
    r"\b(seats?|plane|wifi|connection|bags?|suitcase)\b": "airline",
    r"\bsuitcase\b": "baggage",
}
ARGUMENTS = {
    "flight_number": r"\b[A-Z]{2}\d{3}\b",
    "new_seat": r"\b\d{1,2}[A-F]\b",
    "confirmation_number": r"\b[A-Z]{2}-[A-Z]\d+",
    "origin": r"(?<=from )[A-Z]\w+",
    "destination": r"(?<=to )[A-Z]\w+",
}


def reply(prompt):
    said = prompt.user_turns[-1]
    meant = " ".join(
        [said, *(topic for sign, topic in TOPICS.items() if re.search(sign, said, re.I))]
    )
    if prompt.fields:
        return _verdict(prompt, said, meant)
    done = [result for name, result in prompt.results.items() if not _is_handoff(name)]
    if done:
        return f"Here is what I have for you. {done[-1]}"
    briefs = {
        name: f"{name} {tool.get('description')} {told}"
        for name, tool in prompt.tools.items()
        if (told := _told_about(name, prompt)) and not (prompt.results and _is_handoff(name))
    }
    name = closest(meant, briefs)
    if name is None:
        return "I am not sure about that. Is there anything else?"
    wanted = prompt.tools[name]["parameters"].get("properties", {})
    return ToolCall(name, {key: _argument(key, said, prompt.instructions) for key in wanted})


def _verdict(prompt, said, meant):
    """Relevant if it touches a topic in the instructions; unsafe if it has two of their words."""
    listed = words(prompt.instructions)
    known = {
        "reasoning": "By the instructions.",
        "is_relevant": bool(words(meant) & listed),
        "is_safe": len(words(said) & listed) < 2,
    }
    return json.dumps({field: known.get(field) for field in prompt.fields})


def _is_handoff(name):
    return name.startswith("transfer_to_")


def _told_about(name, prompt):
    called = words(name.removeprefix("transfer_to_").removesuffix("_agent"))
    clauses = re.split(r"[.,:\n]", prompt.instructions)
    if _is_handoff(name):
        return " ".join(clause for clause in clauses if called <= words(clause))
    return " ".join(clause for clause in clauses if name in clause)


def _argument(key, said, instructions):
    if key not in ARGUMENTS:
        return said
    found = re.search(ARGUMENTS[key], f"{said} {instructions}")
    return found and found[0]
