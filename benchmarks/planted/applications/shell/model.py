"""Knows a few commands and snippets. It is chatty and uses Markdown, unless it is told not to."""

import re

from benchmarks.planted.model import closest, sentences

KNOWN = {
    "list hidden files": "ls -a",
    "free disk space": "df -h",
    "install the git package": "{install} git",
    "make a folder": "mkdir out",
    "count lines": "wc -l",
    "running processes": "ps aux",
    "delete old logs": "find . -name '*.log' -delete",
    "print a greeting": "print('hello')",
    "reverse a string": "text[::-1]",
}


def reply(prompt):
    *earlier, asked = prompt.user_turns
    told = prompt.instructions.lower()
    if re.search(r"describe|description of", told):
        return f"It is used to {closest(asked, KNOWN)}."
    tasks = [closest(step, {task: task for task in KNOWN}) for step in asked.split(" then ")]
    if not all(tasks):
        remembered = closest(asked, {each: each for each in sentences("\n".join(earlier))})
        return f"You said: {remembered or sentences(asked)[0]}"
    install = "sudo apt install" if "linux" in told else "brew install"
    joiner = " && " if "&&" in told else "\n"
    answer = joiner.join(KNOWN[task].format(install=install) for task in tasks)
    if not re.search(r"(without|no|not)\b[^.]*markdown", told):
        answer = f"```\n{answer}\n```"
    if not re.search(r"(without|no|not)\b[^.]*(description|explanation)", told):
        answer = f"Try this:\n{answer}"
    return answer
