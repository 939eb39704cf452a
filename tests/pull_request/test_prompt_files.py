"""An old call that no eval reaches, whose prompt is kept in a file."""

import pytest

from tests.pull_request.test_sites import ANSWER, ITS_EVALS

CODE = """\
import pathlib, yaml
from app.llm import complete
from app.library import load
PROMPTS = yaml.safe_load(pathlib.Path("{file}").read_text())

def answer(text):
    return complete({reached} + text)

def apologise(text):
    return complete({unreached} + text)
"""
YAML = "answer:\n  system: Be brief.\napology:\n  system: Say sorry.\nlog: info # Or debug.\n"
JSON = '{"answer": {"system": "Be brief."}, "apology": {"system": "Say sorry."}, "log": "info"}'
TOML = 'log = "info"\nanswer.system = "Be brief."\napology.system = "Say sorry."\n'


def blocked_lines(pr, files, old, new, **code):
    pr.write("app/library.py", "def load(name):\n    return LIBRARY[name]\n")
    pr.write("app/answer.py", CODE.format(**code))
    for name, text in files.items():
        pr.write(name, text)
    pr.record(ITS_EVALS, seen=ANSWER)
    pr.merge()
    for name, text in files.items():
        pr.write(name, text.replace(old, new))
    pr.run_changed(seen=ANSWER)
    return [violation.line for violation in pr.gate().violations]


@pytest.mark.parametrize(
    ("file", "text", "old", "new", "lines"),
    [
        ("texts.yaml", YAML, "Say sorry", "Offer money", [10]),
        ("texts.json", JSON, "Say sorry", "Offer money", [10]),
        ("texts.toml", TOML, "Say sorry", "Offer money", [10]),
        ("texts.yaml", YAML, "apology:", "regret:", [10]),
        ("texts.yaml", YAML, "Be brief", "Be kind", []),
        ("texts.yaml", YAML, "info", "debug", []),
        ("texts.yaml", YAML, "Or debug", "Or quiet", []),
        ("texts.yaml", YAML, "log:", "thanks:\n  system: Say thanks.\nlog:", []),
    ],
)
def test_only_an_edit_to_its_own_entry_blocks(pr, file, text, old, new, lines):
    looked_up = {"reached": "PROMPTS['answer']['system']", "unreached": "PROMPTS.apology.system"}
    assert blocked_lines(pr, {file: text}, old, new, file=file, **looked_up) == lines


@pytest.mark.parametrize(
    ("file", "text", "reached", "unreached", "lines"),
    [
        ("mail/sorry.txt", "Say sorry.", "'Hi'", "open('mail/sorry.txt').read()", [10]),
        ("prompts/sorry.md.j2", "Say sorry.", "load('answer')", "load('sorry')", [10]),
        ("prompts.yaml", YAML, "load('answer.system')", "load('apology.system')", [10]),
        ("prompts/sorry.md", "Say sorry.", "load('sorry')", "load('sorry')", []),
        ("docs/sorry.md", "Say sorry.", "load('answer')", "load('sorry')", []),
        ("prompts/text.md", "Say sorry.", "load(NAME)", "load('apology')", []),
        ("prompts.yaml", YAML, "load(NAME)", "load('answer.system')", []),
        ("prompts.yaml", "apology:\n  system: Say sorry.", "'Hi'", "load('apology')", [10]),
        ("locale.yaml", YAML, "load('answer')", "load('apology')", []),
    ],
)
def test_a_file_is_known_by_its_name_or_as_one_of_prompts(
    pr, file, text, reached, unreached, lines
):
    code = {"file": "other.yaml", "reached": reached, "unreached": unreached}
    assert blocked_lines(pr, {file: text}, "Say sorry", "Offer money", **code) == lines
