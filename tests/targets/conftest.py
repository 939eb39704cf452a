from contextlib import ExitStack
from textwrap import dedent

import pytest

from eval_assets.core.cases import Case
from eval_assets.project.folder import load_project
from eval_assets.scan import scan_source
from eval_assets.targets import open_target
from eval_assets.targets.workers import Workers
from tests.conftest import component
from tests.model_server import ModelServer

TIERS = {"std": "small", "deep": "large"}
LLM = """
    import json, os, urllib.request

    def ask(system, question, model="small"):
        messages = [{"role": "system", "content": system}, {"role": "user", "content": question}]
        body = json.dumps({"model": model, "messages": messages}).encode()
        with urllib.request.urlopen(os.environ["OPENAI_BASE_URL"] + "/chat/completions", body) as r:
            return json.load(r)["choices"][0]["message"]["content"]
"""


@pytest.fixture
def opened(make_project):
    """Opens the target of a one-component project. `code` becomes its `app.py`."""

    def open_(code="", *, files=None, tiers=None, settings=None, options=None, **target):
        if code and not target.keys() & {"python", "command"}:
            target["python"] = "app:answer"
        fields = {"target": target or None, "tiers": tiers}
        texts = {name: dedent(text) for name, text in {"app.py": code, **(files or {})}.items()}
        project = load_project(make_project([component(**fields)], (), settings, texts))
        return open_target(project, project.components["answer"], **(options or {}))

    return open_


@pytest.fixture
def server(monkeypatch):
    with ModelServer() as model:
        for name, value in model.environment.items():
            monkeypatch.setenv(name, value)
        yield model


class Watched:
    """A project whose `app/` is scanned, with workers that its components share."""

    def __init__(self, project, workers, sites):
        self.project, self.workers, self.sites = project, workers, {s.id: s for s in sites}

    def open(self, id="answer", **options):
        component = self.project.components[id]
        return open_target(self.project, component, workers=self.workers, **options)

    def call(self, *inputs, id="answer", tier=None, meter=None, **options):
        with self.open(id, meter=meter) as target:
            replies = target.call(cases(*inputs), tier, **options)
        self.seen = target.seen()
        return replies

    def functions(self, ids):
        """Of these sites. An agent stands for itself."""
        return {self.sites[id].variable or self.sites[id].function for id in ids}


@pytest.fixture
def watched(make_project):
    """`code` becomes `app/bot.py`. Each other keyword is a component, with its fields."""
    with ExitStack() as stack:

        def watch(code, *, files=None, settings=None, interpreter=None, **components):
            listed = []
            for id, fields in (components or {"answer": {}}).items():
                target = {"python": f"app.bot:{id}", "interpreter": interpreter}
                given = fields.get("target", {})
                target = given if given.keys() & {"command", "prompt"} else target | given
                listed.append(component(id, **{**fields, "target": target}))
            texts = {"app/__init__.py": "", "app/llm.py": LLM, "app/bot.py": code, **(files or {})}
            texts = {f"../{name}": dedent(text) for name, text in texts.items()}
            settings = {"source": {"roots": ["../app"]}, **(settings or {})}
            project = load_project(make_project(listed, (), settings, texts))
            sites = scan_source([project.path("../app")]).sites
            return Watched(project, stack.enter_context(Workers(project.root.parent, sites)), sites)

        yield watch


def cases(*inputs, **fields):
    return [Case(id=str(number), input=each, **fields) for number, each in enumerate(inputs)]


def outputs(replies):
    """Each reply's output, or its error marked with `!`."""
    return [f"!{reply.error}" if reply.error else reply.response.output for reply in replies]


def ask(target, *inputs, tier=None, stubs=None, **fields):
    return outputs(target.call(cases(*inputs, **fields), tier, stubs=stubs or {}))
