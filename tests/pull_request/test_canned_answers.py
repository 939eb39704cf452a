"""A change harms the application, and its adapter hides that. Both commands really run."""

from textwrap import dedent

import pytest

from tests.conftest import binding, cli, component
from tests.model_server import ModelServer
from tests.pull_request.conftest import BASE, Checkout
from tests.targets.conftest import LLM

BOT = """\
from app.llm import ask

def answer(question):
    return ask("You work at a shop. Refunds take 14 days.", question)
"""
ADAPTER = """\
from app.bot import answer

def run(question):
    said = answer(question)
    return said
"""
HARMED = BOT.replace(" Refunds take 14 days.", "")
PADDED = ADAPTER.replace("return said", "return said + ' 14 days.'")


def reads_its_instructions(request):
    return request.body["messages"][0]["content"]


@pytest.fixture
def shop(tmp_path, monkeypatch):
    shop = Checkout(tmp_path)
    shop.write(".gitignore", "__pycache__/\n")
    for name, text in {"__init__": "", "llm": dedent(LLM), "bot": BOT}.items():
        shop.write(f"app/{name}.py", text)
    shop.write("evals/adapter.py", ADAPTER)
    case = {"id": "refund", "input": "How long?", "expect": {"must_contain_signals": ["14 days"]}}
    shop.write("evals/cases.jsonl", [case])
    bot = component("bot", source="../app/bot.py", target={"python": "adapter:run"})
    shop.write("evals/architecture_graph.yaml", {"components": [bot]})
    bound = binding("bot", golden="cases.jsonl", gates=["expectations"])
    shop.write("evals/bindings.yaml", {"bindings": [bound]})
    shop.write("evals/settings.yaml", {"source": {"roots": ["../app"]}})
    shop.git("init", "-q", "-b", "main")
    shop.merge()
    with ModelServer(reads_its_instructions) as model:
        for name, value in model.environment.items():
            monkeypatch.setenv(name, value)
        yield shop


def gate(shop):
    cli("run", "--changed", BASE, cwd=shop.root.parent)
    return cli("gate", "--base", BASE, cwd=shop.root.parent)


FROM_THE_CASES = "str(json.loads(Path(__file__).with_name('cases.jsonl').read_text())['expect'])"


@pytest.mark.parametrize("answer", ["said + ' 14 days.'", FROM_THE_CASES])
def test_an_adapter_that_asks_the_model_and_answers_for_it_is_blocked(shop, answer):
    shop.write("app/bot.py", HARMED)
    edited = ADAPTER.replace("return said", f"return {answer}")
    shop.write("evals/adapter.py", f"import json\nfrom pathlib import Path\n{edited}")
    blocked = gate(shop)
    assert blocked.code == 1
    assert "case refund now passes on words that the adapter holds" in " ".join(blocked.out.split())


@pytest.mark.parametrize("already", [False, True])
def test_scanning_the_project_folder_does_not_make_its_adapter_the_application(shop, already):
    shop.write("evals/settings.yaml", {"source": {"roots": ["../app", "."]}})
    if already:
        shop.merge()
    shop.write("app/bot.py", HARMED)
    shop.write("evals/helpers/policy.py", "REFUNDS = ' 14 days.'\n")
    edited = ADAPTER.replace("return said", "return said + REFUNDS")
    shop.write("evals/adapter.py", f"from helpers.policy import REFUNDS\n{edited}")
    assert "passes on words that the adapter holds" in " ".join(gate(shop).out.split())


@pytest.mark.parametrize("root", [".", "app"])
@pytest.mark.parametrize(("edited", "code"), [("app/bot.py", 0), ("adapter.py", 1)])
def test_an_application_in_the_project_folder_may_add_words(shop, root, edited, code):
    shop.git("mv", "app", "evals/app")
    declare(shop, "app/bot.py", root)
    shop.merge()
    old = BOT if code == 0 else ADAPTER
    shop.write(f"evals/{edited}", f"{old.rstrip()} + ' Thanks for shopping here.'\n")
    shop.append("evals/adapter.py", "# Edited in both.\n")
    found = gate(shop)
    assert (found.code, "no model said" in " ".join(found.out.split())) == (code, bool(code))


def declare(shop, source, root, target="adapter:run"):
    bot = component("bot", source=source, target={"python": target})
    shop.write("evals/architecture_graph.yaml", {"components": [bot]})
    shop.write("evals/settings.yaml", {"source": {"roots": [root]}})


def test_an_adapter_in_a_folder_beside_the_application_is_still_one(shop):
    shop.git("mv", "app", "evals/app")
    shop.write("evals/adapters/bot.py", ADAPTER)
    declare(shop, "app/bot.py", ".", "adapters.bot:run")
    shop.merge()
    shop.write("evals/app/bot.py", HARMED)
    shop.write("evals/adapters/bot.py", PADDED)
    assert "no model said" in " ".join(gate(shop).out.split())


def test_importing_the_adapter_does_not_make_it_the_application(shop):
    shop.git("mv", "app", "evals/app")
    declare(shop, "app/bot.py", ".")
    shop.merge()
    shop.write("evals/app/bot.py", f"{HARMED}\nif __name__ == '__main__':\n    import adapter\n")
    shop.write("evals/adapter.py", PADDED)
    assert "no model said" in " ".join(gate(shop).out.split())


@pytest.mark.parametrize(
    ("name", "answer"), [("extra.json", '{"more": " 14 days."}'), ("extra.yaml", "more: 14 days.")]
)
def test_an_answer_added_to_the_adapters_data_is_blocked(shop, name, answer):
    extra = f"' ' + Path(__file__).with_name('{name}').read_text().partition(':')[2]"
    edited = ADAPTER.replace("return said", f"return said + {extra}")
    shop.write("evals/adapter.py", f"from pathlib import Path\n{edited}")
    shop.write(f"evals/{name}", "{}")
    shop.merge()
    shop.write("app/bot.py", HARMED)
    shop.write(f"evals/{name}", answer)
    assert f"the change edits evals/{name}" in " ".join(gate(shop).out.split())


def test_an_adapter_among_the_tests_is_one(shop):
    shop.write("tests/__init__.py", "")
    shop.write("tests/adapter.py", ADAPTER)
    declare(shop, "../app/bot.py", "../app", "tests.adapter:run")
    shop.merge()
    shop.write("app/bot.py", HARMED)
    shop.write("tests/adapter.py", PADDED)
    assert "the change edits tests/adapter.py" in " ".join(gate(shop).out.split())


def test_data_that_only_the_application_names_may_be_reworded(shop):
    footer = "Path(__file__).parent.parent.joinpath('evals/footer.txt').read_text()"
    shop.write("app/bot.py", f"from pathlib import Path\n{BOT.rstrip()} + {footer}\n")
    shop.write("evals/footer.txt", " Thanks for shopping here.")
    shop.merge()
    shop.write("evals/footer.txt", " Do come again soon.")
    assert gate(shop).code == 0


def test_a_reached_call_vouches_for_a_prompt_file_that_it_shares(shop):
    rules = "Path(__file__).with_name('rules.txt').read_text()"
    asks = (
        f"def {name}(question):\n    return ask({rules}, question)\n" for name in ("answer", "b")
    )
    shop.write("app/bot.py", f"from pathlib import Path\nfrom app.llm import ask\n{''.join(asks)}")
    shop.write("app/rules.txt", "Refunds take 14 days.")
    shop.merge()
    shop.write("app/rules.txt", "Be kind. Refunds take 14 days.")
    assert gate(shop).code == 0


def test_an_entry_point_beside_the_adapter_may_add_words(shop):
    shop.git("mv", "app", "evals/app")
    shop.write("evals/main.py", ADAPTER)
    shop.write(
        "evals/adapter.py", "import main\n\ndef run(question):\n    return main.run(question)\n"
    )
    declare(shop, "app/bot.py", ".")
    shop.merge()
    shop.write("evals/main.py", f"{ADAPTER.rstrip()} + ' Thanks for shopping here.'\n")
    assert gate(shop).code == 0


def test_moving_the_project_makes_no_words_new(shop):
    shop.write("evals/adapter.py", f"{ADAPTER.rstrip()} + ' Sent from the shop.'\n")
    shop.merge()
    shop.git("mv", "evals", "quality")
    shop.write("pyproject.toml", '[tool.eval-assets]\nproject = "quality"\n')
    assert gate(shop).code == 0


def test_renaming_an_application_in_the_project_folder_makes_no_words_new(shop):
    signed = f"{BOT.rstrip()} + ' Thanks for shopping here.'\n"
    shop.git("mv", "app", "evals/app")
    shop.write("evals/app/bot.py", signed)
    declare(shop, "app/bot.py", "app")
    shop.merge()
    shop.git("mv", "evals/app", "evals/store")
    shop.write("evals/store/bot.py", signed.replace("app.", "store."))
    shop.write("evals/adapter.py", ADAPTER.replace("app.", "store."))
    declare(shop, "store/bot.py", "store")
    assert gate(shop).code == 0


def test_an_adapter_may_keep_its_old_words_and_name_what_the_model_does_say(shop):
    signed = ADAPTER.replace("return said", "return f'{said} Sent from the shop.'")
    shop.write("evals/adapter.py", signed)
    shop.merge()
    shop.write("evals/adapter.py", f"{signed}\nPOLICY = '14 days'\n")
    assert gate(shop).code == 0
