from textwrap import dedent

import pytest

from eval_assets.core.cases import Case
from eval_assets.project.folder import load_project
from eval_assets.targets import open_target
from tests.conftest import component

TIERS = {"std": "small", "deep": "large"}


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


def cases(*inputs, **fields):
    return [Case(id=str(number), input=each, **fields) for number, each in enumerate(inputs)]


def outputs(replies):
    """Each reply's output, or its error marked with `!`."""
    return [f"!{reply.error}" if reply.error else reply.response.output for reply in replies]


def ask(target, *inputs, tier=None, stubs=None, **fields):
    return outputs(target.call(cases(*inputs, **fields), tier, stubs=stubs or {}))
