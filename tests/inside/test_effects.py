"""Whether an application's code may act on a reply."""

from types import SimpleNamespace

import pytest

from eval_assets.evaluation.inside.effects import only_computes

SEND = "import smtplib\ndef send(text): smtplib.SMTP().send(text)\n"


def computes(folder, code, **options):
    """Each `ask(` is a model call."""
    (file := folder / "app.py").write_text(code)
    sites = [
        SimpleNamespace(path=file, kind="call", span=(number, line.index("ask(")))
        for number, line in enumerate(code.splitlines(), 1)
        if "ask(" in line
    ]
    return only_computes([file], sites, ["answer"], **options)


@pytest.mark.parametrize(
    ("code", "expected"),
    [
        ("import json, os\nfrom openai import OpenAI\njson.loads(os.environ['A'])", True),
        ("import os\nos.remove('a')", False),
        ("import os as system\nrun(system)", False),
        ("from os import system", False),
        ("import requests\nrequests.post(SHOP, json=reply)", False),
        ("def answer():\n    import stripe\n    stripe.Refund.create()", False),
        ("from pathlib import Path\nPath('a').write_text('')", False),
        ("print(1, file=open('a', 'w'))", False),
        ("open('a', mode=how)", False),
        ("path.open('a')", False),
        ("open('a').read() + open('b', 'rb').read() + path.open().read()", True),
        (SEND + "def answer(): return ask()", True),
        (SEND + "def reply(text): send(text)\ndef answer(): reply(ask())", False),
        (SEND + "def answer(): globals()[name](ask())", False),
        (SEND + 'if __name__ == "__main__": send(ask())', True),
        (SEND + "HOOKS = [send]", False),
        (SEND + "@on_reply\ndef hook(text): send(text)", False),
        (SEND + "class Bot:\n    def __call__(self): send(ask())", False),
    ],
)
def test_code_may_act_unless_all_that_it_reaches_is_harmless(tmp_path, code, expected):
    assert computes(tmp_path, code) is expected


@pytest.mark.parametrize(
    ("body", "expected"),
    [
        ("ask(tools=[send])", True),
        ("for call in ask().tool_calls or []: send(**call.arguments)", True),
        ("if calls := ask().get('tool_calls'): send(calls[0])", True),
        ("if block.type == 'tool_use': send(block.input)", True),
        ("send(ask(tools=[send]))", False),
        ("send.invoke(ask())", False),
        ("{'send': send}['send'](ask())", False),
        ("{'send': send}.get('send')(ask())", False),
        ("if not reply.tool_calls: send(reply.content)", False),
        ("if reply.tool_calls: pass\n    else: send(reply.content)", False),
        ("for call in reply.tool_calls or [reply]: send(call)", False),
        ("for call in reply.tool_calls: send(ask(call))", False),
        ("ask(tools=[write])\ndef draft(): return ask()\ndef write(): send(draft())", False),
    ],
)
def test_a_tool_is_harmless_while_only_a_model_can_call_it(tmp_path, body, expected):
    code = f"{SEND}def answer():\n    {body}"
    assert computes(tmp_path, code, tools=["send", "write"]) is expected


@pytest.mark.parametrize(
    ("start", "expected"),
    [
        ("from mail import send\ndef answer(): pass", True),
        ("from mail import *\ndef answer(): pass", True),
        ("from mail import smtplib\ndef answer(): smtplib.SMTP()", False),
        ("from mail import *\ndef answer(): smtplib.SMTP()", False),
        ("import mail as post\ndef answer(): post.smtplib.SMTP()", False),
    ],
)
def test_a_library_is_no_more_harmless_for_coming_through_a_module(tmp_path, start, expected):
    (tmp_path / "mail.py").write_text(SEND)
    (tmp_path / "app.py").write_text(start)
    assert only_computes(list(tmp_path.iterdir()), [], ["answer"]) is expected


def test_a_stubbed_function_cannot_act(tmp_path):
    code = f"{SEND}def answer(): send(ask())"
    assert computes(tmp_path, code, stubs=["app.send"])
    assert not computes(tmp_path, code, stubs=["shop.app.send", "pp.send"])


def test_a_module_named_after_a_library_does_not_make_it_harmless(tmp_path):
    (shop := tmp_path / "shop").mkdir()
    codes = {"__init__": "", "stripe": "", "app": "from shop import stripe\nstripe.price()"}
    for name, code in codes.items():
        (shop / f"{name}.py").write_text(code)
    assert only_computes(list(shop.iterdir()), [], [])
    (shop / "stripe.py").write_text("import stripe\ndef price(): stripe.Refund.create()")
    assert not only_computes(list(shop.iterdir()), [], [])
