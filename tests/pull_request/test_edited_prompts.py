"""An old call that no eval reaches, whose prompt is kept in a file."""

import hashlib

import pytest

from eval_assets.core.seen import Seen
from eval_assets.coverage.source.scanning import scan_project
from tests.pull_request.test_sites import ITS_EVALS

PYTHON = """\
import enum, pathlib, yaml
from app.llm import complete
from app.library import load
PROMPTS = yaml.safe_load(pathlib.Path("{file}").read_text())

class Mail(enum.Enum):
    REGRET = "mail/regret.txt"

def answer(text):
    return complete({reached}, text, model="m")

def apologise(text):
    sorry = {unreached}
    return complete(sorry, text, model="m")

def build(text):
    \"\"\"See `NOTES.md`.\"\"\"
    # And "TODO.md".
    return [{{"role": "system", "content": load("regret")}}, {{"role": "user", "content": text}}]
"""
TYPESCRIPT = """\
import {{ generateText }} from 'ai';
import imported from '{file}';
export async function answer() {{
  return generateText({{ model, system: {reached} }});
}}
export async function apologise() {{
  return generateText({{ model, system: {unreached} }});
}}
"""
SORRY = "Say sorry to them."
YAML = f"answer:\n  system: Be brief.\napology:\n  system: {SORRY}\nlog: info # Or debug.\n"
JSON = '{"answer": {"system": "Be brief."}, "apology": {"system": "Say sorry."}, "log": "info"}'
TOML = 'log = "info"\nanswer.system = "Be brief."\napology.system = "Say sorry."\n'
BY_KEY = {"reached": "PROMPTS['answer']['system']", "unreached": "PROMPTS.apology.system"}


def merge(pr, files, code=PYTHON, file="other.yaml", reached="load('answer')", **unreached):
    source = "app/answer.py" if code is PYTHON else "app/reply.ts"
    pr.write("app/library.py", "def load(name):\n    return find(name, 'library.yaml')\n")
    pr.write(source, code.format(file=file, reached=reached, **unreached))
    for name, text in files.items():
        pr.write(name, text)
    pr.record(ITS_EVALS, seen=all_but_the_apology(pr))
    pr.merge()


def all_but_the_apology(pr):
    sites = scan_project(pr.project()).sites
    read = [file.relative_to(pr.top).as_posix() for file in pr.top.glob("prompts/brief.*")]
    return Seen(sites=[site.id for site in sites if site.function != "apologise"], files=read)


def is_blocked(pr, file, text=None):
    if text is not None:
        pr.write(file, text)
    pr.run_changed(seen=all_but_the_apology(pr))
    messages = [violation.message for violation in pr.gate().violations]
    assert all(message.endswith(f"that reads the edited {file}") for message in messages)
    return bool(messages)


@pytest.mark.parametrize(
    ("file", "text", "old", "new", "blocked"),
    [
        ("texts.yaml", YAML, "Say sorry", "Offer money", True),
        ("texts.json", JSON, "Say sorry", "Offer money", True),
        ("texts.toml", TOML, "Say sorry", "Offer money", True),
        ("texts.yaml", YAML.replace("Be brief.", "!include a.txt"), "Say", "Never say", True),
        ("texts.yaml", YAML.replace("Be brief.", r'"Hi \ud83d\ude00"'), "Say", "Never say", True),
        ("texts.yaml", YAML, "apology:", "regret:", True),
        ("texts.yaml", YAML, "Be brief", "Be kind", False),
        ("texts.yaml", YAML, "info", "debug", False),
        ("texts.yaml", YAML, "Or debug", "Or quiet", False),
        ("texts.yaml", YAML, "log:", "thanks:\n  system: Say thanks to them.\nlog:", False),
    ],
)
def test_only_an_edit_to_its_own_entry_blocks(pr, file, text, old, new, blocked):
    merge(pr, {file: text}, file=file, **BY_KEY)
    assert is_blocked(pr, file, text.replace(old, new)) is blocked


@pytest.mark.parametrize(
    ("file", "text", "unreached"),
    [
        ("mail/sorry.txt", SORRY, "open('mail/sorry.txt').read()"),
        ("mail/So sorry.txt", SORRY, "open('mail/So sorry.txt').read()"),
        ("mail/regret.txt", SORRY, "open(Mail.REGRET.value).read()"),
        ("prompts/sorry.md", SORRY, "load('sorry')"),
        ("templates/sorry.j2", SORRY, "load('sorry')"),
        ("mail/sorry.yaml", f"template: {SORRY}", "load('mail/sorry.yaml')"),
        ("prompts.yaml", YAML, "load('apology.system')"),
        ("prompts.yaml", f"model: m\nall:\n  answer: Hi\n  apology: {SORRY}", "load('apology')"),
        ("prompts.yaml", f"- name: answer\n- name: apology\n  a: {SORRY}", "load('apology')"),
        ("library.yaml", YAML, "load('apology')"),
        ("prompts/sorry.yaml", f"model: m\ntemplate: {SORRY}", "load('sorry').model"),
        ("prompts/sorry/system.md", SORRY, "load('sorry')"),
        ("prompts/changelog.md", SORRY, "load('changelog')"),
        ("prompts/道歉.txt", SORRY, "load('道歉')"),
        ("prompts/regret.txt", SORRY, "build(text)"),
        ("prompts/answer.md", SORRY, "load('answer')"),  # No eval read it, whoever else names it.
    ],
)
def test_a_file_is_known_by_its_name_or_as_one_of_prompts(pr, file, text, unreached):
    merge(pr, {file: text}, unreached=unreached)
    assert is_blocked(pr, file, text.replace("Say sorry", "Offer money"))


@pytest.mark.parametrize(
    ("file", "text", "unreached"),
    [
        ("prompts/brief.md", SORRY, "open('prompts/brief.md').read()"),
        ("docs/sorry.md", SORRY, "load('sorry')"),
        ("prompts/text.md", SORRY, "load('apology')"),
        ("prompts/system.md", SORRY, "[{'role': 'system', 'content': 'Hi'}, ('system', 'Ho')]"),
        (".github/prompts/review.prompt.md", SORRY, "text['review']"),
        ("prompts/package.json", '{"description": "Say sorry"}', "text.description"),
        ("prompts.yaml", YAML, "load('answer.system')"),
        ("locale.yaml", YAML, "load('apology')"),
        ("README.md", SORRY, "open('README.md').read()"),
        ("docs/prompts.md", SORRY, "open('prompts/sorry.txt').read()"),
        ("examples/prompts/sorry.txt", SORRY, "open('prompts/sorry.txt').read()"),
        ("deploy/email.conf.j2", SORRY, "text['email']"),
        ("library.yaml", f"database:\n  name: {SORRY}", "text.name"),
        ("promptfooconfig.yaml", f"title: {SORRY}", "text['title']"),
        ("prompts/sorry.yaml", f"description: {SORRY}\ntemplate: Be kind.", "load('sorry')"),
        ("prompts/brief.yaml", f"intro: Be kind.\ntask: {SORRY}", "text['task']"),
        ("NOTES.md", SORRY, "build(text)"),
        ("TODO.md", SORRY, "build(text)"),
        ("config.example.yaml", YAML, "load('config.example.yaml')"),
        ("orders.csv", SORRY, "open('orders.csv').read()"),
    ],
)
def test_a_shared_prompt_or_another_file_may_be_edited(pr, file, text, unreached):
    merge(pr, {file: text}, reached="load('brief')", unreached=unreached)
    assert not is_blocked(pr, file, text.replace("Say sorry", "Offer money"))


@pytest.mark.parametrize("folder", ["answer", "apology", "unused"])
def test_files_of_one_name_are_told_apart_by_their_folders(pr, folder):
    files = {f"prompts/{name}/system.txt": SORRY for name in ("answer", "apology", "unused")}
    reached, unreached = "load('prompts/answer/system.txt')", "load(TOP / 'apology' / 'system.txt')"
    merge(pr, files, reached=reached, unreached=unreached)
    assert is_blocked(pr, f"prompts/{folder}/system.txt", "Offer money.") is (folder == "apology")


IN_SETTINGS = {"config.yaml": "reply: prompts/brief.md\napology: ./mail/So sorry.txt\n"}
IN_TEMPLATES = {
    "prompts/reply.j2": "{% include 'brief.md' %}",
    "prompts/apology.j2": "{%- extends 'parts/mail.j2' %} {% include 'brief.md' %}",
    "prompts/parts/mail.j2": '{% include "So sorry.txt" %} {% from "apology.j2" import name %}',
}


@pytest.mark.parametrize(
    ("files", "lookup"), [(IN_SETTINGS, "open(PROMPTS['{}'])"), (IN_TEMPLATES, "load('{}')")]
)
@pytest.mark.parametrize("edited", ["mail/So sorry.txt", "prompts/brief.md", "mail/other.txt"])
def test_a_file_may_be_named_by_another(pr, files, lookup, edited):
    texts = dict.fromkeys(["mail/So sorry.txt", "prompts/brief.md", "mail/other.txt"], SORRY)
    reached, unreached = lookup.format("reply"), lookup.format("apology")
    merge(pr, files | texts, file="config.yaml", reached=reached, unreached=unreached)
    assert is_blocked(pr, edited, "Offer money.") is ("sorry" in edited)


@pytest.mark.parametrize(
    ("entry", "blocked"),
    [
        ("[prompts/brief.md, mail/sorry.txt]", True),
        ("!include mail/sorry.txt", True),
        ("${ROOT}/mail/sorry.txt", True),
        ("file:///srv/mail/sorry.txt", True),
        ("{outreach: mail/sorry.txt}", True),
        ("other/sorry.txt", False),
        ("{output_file: mail/sorry.txt}", False),
    ],
)
def test_settings_spell_a_path_in_many_ways(pr, entry, blocked):
    files = {"config.yaml": f"apology: {entry}", "mail/sorry.txt": SORRY, "other/sorry.txt": SORRY}
    merge(pr, files, file="config.yaml", unreached="PROMPTS['apology']")
    assert is_blocked(pr, "mail/sorry.txt", "Offer money.") is blocked


@pytest.mark.parametrize(
    ("reached", "unreached", "blocked"),
    [("load('reply')", "load('brief')", True), ("load(text)", "load('reply')", False)],
)
def test_what_an_eval_read_is_tried_unless_a_template_only_may_include_it(
    pr, reached, unreached, blocked
):
    files = {"prompts/reply.j2": "{% include 'brief.md' %}", "prompts/brief.md": SORRY}
    merge(pr, files, reached=reached, unreached=unreached)
    assert is_blocked(pr, "prompts/brief.md", "Offer money.") is blocked


def test_a_name_that_many_files_have_is_the_calls_input(pr):
    files = {f"skills/{name}/SKILL.md": SORRY for name in ("chart", "slides")}
    merge(pr, files, unreached="load(text / 'SKILL.md')")
    assert not is_blocked(pr, "skills/chart/SKILL.md", "Draw it.")


def test_a_new_key_counts_in_an_entry_that_is_used_whole(pr):
    merge(pr, {"prompts.yaml": YAML}, unreached="load('apology')")
    assert is_blocked(pr, "prompts.yaml", YAML.replace("log:", "  extra: Offer money.\nlog:"))


@pytest.mark.parametrize(
    ("moved", "blocked"), [(None, True), ("Offer money.", True), (f"{SORRY}\n", False)]
)
def test_a_file_that_is_gone_is_an_edit_unless_it_only_moved(pr, moved, blocked):
    merge(pr, {"prompts/sorry.txt": SORRY}, unreached="load('sorry')")
    pr.git("rm", "-q", "prompts/sorry.txt")
    if moved:
        pr.write("prompts/sorry.md", moved)
    assert is_blocked(pr, "prompts/sorry.txt") is blocked


def test_a_copy_among_the_docs_is_no_move(pr):
    merge(pr, {"prompts/sorry.txt": SORRY}, unreached="load('sorry')")
    pr.git("rm", "-q", "prompts/sorry.txt")
    pr.write("docs/sorry.txt", SORRY)
    assert is_blocked(pr, "prompts/sorry.txt")


def test_files_of_one_name_may_move_together(pr):
    files = {f"prompts/{name}/system.txt": f"Write an {name}." for name in ("apology", "essay")}
    merge(pr, files, unreached="load('apology')")
    pr.git("mv", "prompts", "app/all-prompts")
    assert not is_blocked(pr, "prompts/apology/system.txt")


def test_a_file_in_git_lfs_is_not_edited_by_being_checked_out(pr):
    oid = hashlib.sha256(SORRY.encode()).hexdigest()
    pointer = f"version https://git-lfs.github.com/spec/v1\noid sha256:{oid}\nsize 18\n"
    merge(pr, {"prompts/sorry.txt": pointer}, unreached="load('sorry')")
    assert not is_blocked(pr, "prompts/sorry.txt", SORRY)


@pytest.mark.parametrize(
    ("file", "text", "imported", "unreached"),
    [
        ("messages.json", JSON, "./messages.json", "imported.apology.system"),
        ("sorry.md", SORRY, "./sorry.md?raw", "imported"),
        ("sorry.md", SORRY, "node:fs", "imported.readFileSync(`${__dirname}/sorry.md`)"),
    ],
)
def test_typescript_imports_or_reads_its_file(pr, file, text, imported, unreached):
    merge(pr, {f"app/{file}": text}, TYPESCRIPT, imported, "'Hi'", unreached=unreached)
    assert is_blocked(pr, f"app/{file}", text.replace("Say sorry", "Offer money"))
