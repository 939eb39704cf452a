import os
import shutil
from contextlib import ExitStack
from pathlib import Path
from textwrap import dedent

import pytest

from eval_assets.project.folder import load_project
from eval_assets.scan import scan_source
from eval_assets.targets.workers import Workers
from tests.conftest import component, need
from tests.targets.conftest import Watched

LLM = """
    export async function ask(system, question, model = "small") {
      const messages = [{ role: "system", content: system }, { role: "user", content: question }];
      const reply = await fetch(`${process.env.OPENAI_BASE_URL}/chat/completions`, {
        method: "POST",
        body: JSON.stringify({ model, messages }),
      });
      const data = await reply.json();
      if (!reply.ok) throw new Error(data.error.message);
      return data.choices[0].message.content;
    }
"""


@pytest.fixture(autouse=True)
def node():
    need(shutil.which("node"), "node is not installed")


def new_node():
    """One that strips types itself."""
    program = os.environ.get("EVAL_ASSETS_TEST_NEW_NODE")
    need(program, "EVAL_ASSETS_TEST_NEW_NODE names no Node 24 or later")
    return program


def install(folder, *packages):
    """Links these alone, so that the application seems to have no other."""
    installed = os.environ.get("EVAL_ASSETS_TEST_NODE_MODULES")
    need(installed, "EVAL_ASSETS_TEST_NODE_MODULES names no folder with those of packages.txt")
    (folder / "node_modules").mkdir(exist_ok=True)
    for name in packages:
        (folder / "node_modules" / name).symlink_to(Path(installed, name))


@pytest.fixture
def application(make_project, server):
    """`code` becomes `src/<file>`. Each other keyword is a component and its export."""
    with ExitStack() as stack:

        def make(code, *, file="bot.mjs", files=None, packages=(), interpreter=None, **components):
            listed = []
            for id, fields in (components or {"answer": {}}).items():
                own = {"node": f"../src/{file}:{id}", "interpreter": interpreter}
                given = fields.get("target", {})
                target = given if "command" in given else own | given
                listed.append(component(id, **{**fields, "target": target}))
            texts = {"package.json": "{}", "src/llm.mjs": LLM, f"src/{file}": code, **(files or {})}
            texts = {f"../{name}": dedent(text) for name, text in texts.items()}
            project = load_project(
                make_project(listed, (), {"source": {"roots": ["../src"]}}, texts)
            )
            if packages:
                install(project.root.parent, *packages)
            sites = scan_source([project.path("../src")]).sites
            return Watched(project, stack.enter_context(Workers(project.root.parent, sites)), sites)

        yield make
