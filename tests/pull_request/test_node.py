"""A TypeScript application in a pull request: its version, and the run of its base."""

import shutil

import pytest

from tests.conftest import binding, component, need
from tests.pull_request.conftest import found
from tests.pull_request.test_regressions import KEY, WORSE, Shop, rows
from tests.targets.node.conftest import install

BOT = """\
import { WRONG } from "@shop/answers";
export const answer = (q: string) => (WRONG.includes(q) ? "No." : "A refund in 14 days.");
"""
ANSWERS = "packages/answers/index.ts"


@pytest.fixture
def shop(tmp_path):
    """A workspace, whose own package is linked into `node_modules`. At the base, c9 fails."""
    need(shutil.which("node"), "node is not installed")
    shop = Shop(tmp_path / "shop")
    shop.write(".gitignore", "node_modules/\n")
    shop.write("package.json", '{"workspaces": ["packages/*"]}')
    shop.write("package-lock.json", '{"lockfileVersion": 3}')
    shop.write("packages/answers/package.json", '{"name": "@shop/answers", "main": "index.ts"}')
    shop.write(ANSWERS, 'export const WRONG = ["q9"];')
    shop.write("src/bot.ts", BOT)
    shop.write("src/other.ts", "export const other = 1;")
    install(shop.top, "tsx")
    (shop.top / "node_modules/@shop").mkdir()
    (shop.top / "node_modules/@shop/answers").symlink_to("../../packages/answers")
    bot = component("bot", target={"node": "../src/bot.ts:answer"})
    shop.write("evals/architecture_graph.yaml", {"components": [bot]})
    bound = binding("bot", golden="cases.jsonl", gates=["expectations"])
    shop.write("evals/bindings.yaml", {"bindings": [bound]})
    shop.write("evals/cases.jsonl", rows())
    shop.write("evals/settings.yaml", {"bar": 0.8})
    shop.git("init", "-q", "-b", "main")
    shop.merge()
    return shop


@pytest.mark.parametrize(
    ("file", "added", "changed"),
    [
        ("src/bot.ts", "export const a = 1;", [KEY]),
        (ANSWERS, "export const a = 1;", [KEY]),
        ("package-lock.json", "\n1", [KEY]),
        ("src/bot.ts", "// A note.", []),
        ("src/other.ts", "export const a = 1;", []),
    ],
)
def test_a_version_holds_the_entry_file_its_imports_and_the_lock(shop, file, added, changed):
    shop.record()
    shop.merge()
    shop.append(file, added)
    assert list(shop.changed()) == changed


def test_the_base_runs_its_own_copy_of_a_workspaces_package(shop):
    shop.write(ANSWERS, 'export const WRONG = ["q9", "q1"];')
    shop.evaluate()
    [finding] = shop.compare()
    assert finding.blocks and "c1" in finding.text and "c9" not in finding.text
    assert found(shop.gate()) == WORSE
