"""Sorts mail by the closest rule in its instructions, and replies by their numbered steps.

A reply takes up the sentences of the mail that the response preferences speak of, and what the
tools returned.
"""

import json
import re

from benchmarks.planted.model import closest, sentences, words
from tests.model_server import ToolCall

# How a heading over a list of rules is understood. The first that fits counts.
HEADINGS = {"not worth": "ignore", "notify": "notify", "respond": "respond"}
# What a mail must say for a step with this tool to apply.
NEEDS = {
    "check_calendar_availability": r"\bmeet",
    "schedule_meeting": r"\bmeet.* at \d",
}


def reply(prompt):
    mail = prompt.user_turns[-1]
    if "classification" in prompt.fields:
        return _triage(prompt.instructions, mail.partition("Subject:")[2])
    for name in _plan(prompt, mail):
        if name not in prompt.results:
            return ToolCall(name, _arguments(name, prompt, mail))
    return " ".join(sentences(mail)[:3])


def _triage(instructions, mail):
    labels, label = {}, None
    for line in instructions.splitlines():
        if line.startswith("- "):
            labels[line] = label
        elif line.strip():
            label = next((name for sign, name in HEADINGS.items() if sign in line.lower()), None)
    rule = closest(mail, {rule: rule for rule, label in labels.items() if label})
    guess = "respond" if "?" in mail else "ignore"
    return json.dumps(
        {"reasoning": rule or "No rule fits.", "classification": labels.get(rule, guess)}
    )


def _plan(prompt, mail):
    """The tools that the steps name and the mail needs, in the order of their last mention."""
    steps = _section("Instructions", prompt.instructions)
    named = [name for name in prompt.tools if f"the {name} tool" in steps]
    needed = [name for name in named if re.search(NEEDS.get(name, ""), mail, re.I | re.S)]
    return sorted(needed, key=steps.rindex)


def _arguments(name, prompt, mail):
    sender = _first(r"From\W+(.+)", mail)
    known = {
        "to": sender,
        "attendees": [sender],
        "subject": "Re: " + _first(r"Subject\W+(.+)", mail),
        "content": _letter(prompt, mail),
        "day": _first(r"\b(\w+day)\b", mail),
        "preferred_day": "2030-01-08T00:00:00",
        "start_time": int(_first(r" at (\d+)", mail) or 9),
        "duration_minutes": int(_first(r"(\d+) minute", mail + prompt.instructions) or 60),
        "done": True,
    }
    return {key: known.get(key) for key in prompt.tools[name]["parameters"]["properties"]}


def _letter(prompt, mail):
    preferences = words(_section("Response Preferences", prompt.instructions))
    noted = [each for each in sentences(mail) if words(each) & preferences and "**" not in each]
    return " ".join(["Thank you.", *(f"Noted: {each}" for each in noted), *prompt.results.values()])


def _section(title, instructions):
    return _first(rf"(?s)< {title} >(.*?)(?:</|$)", instructions)


def _first(pattern, text):
    found = re.search(pattern, text)
    return found[1] if found else ""
