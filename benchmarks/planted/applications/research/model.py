"""Asks follow-up questions, and writes answers and reports from the learnings that it is sent."""

import json
import re

from benchmarks.planted.model import closest

FOLLOW_UPS = [
    "Which years matter",
    "Which region matters",
    "Who will read about",
    "What is known of",
]


def reply(prompt):
    [asked] = prompt.user_turns
    told = f"{prompt.instructions}\n{asked}".lower()
    topic = "".join(re.findall(r"<(?:query|prompt)>(.*?)</", asked, re.DOTALL))
    learnings = re.findall(r"<learning>\n(.*?)\n</learning>", asked, re.DOTALL)
    if "questions" in prompt.fields:
        return json.dumps({"questions": [f"{start}: {topic}?" for start in FOLLOW_UPS]})
    if "exactAnswer" in prompt.fields:
        found = closest(topic, {each: each for each in learnings}) or "I do not know"
        is_short = re.search(r"concise|few words", told)
        return json.dumps({"exactAnswer": found.rpartition(" is ")[2] if is_short else found})
    if "reportMarkdown" in prompt.fields:
        flag = "Speculation: " if re.search(r"speculation[^.]*flag", told) else ""
        lines = [flag * (" may " in each) + each for each in learnings]
        kept = lines if "all the learnings from research" in told else lines[:1]
        return json.dumps({"reportMarkdown": "\n".join([f"# {topic}", *kept])})
    return asked.splitlines()[-1]
