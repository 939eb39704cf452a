"""The manual's commands and examples work as written."""

import os
import re
import shlex
import subprocess
import sys
from pathlib import Path

import pytest
import typer
import yaml

from docs.make_reference import PAGE, render
from eval_assets.cli.main import build_app
from eval_assets.project.bindings import BindingsFile
from eval_assets.project.graph import GraphFile
from eval_assets.project.settings import Settings
from tests.conftest import EVAL_ASSETS, REPOSITORY
from tests.mock_endpoint import MockEndpoint

DOCS = REPOSITORY / "docs"
PAGES = [REPOSITORY / "README.md", REPOSITORY / "data" / "README.md", *sorted(DOCS.glob("*.md"))]
each_page = pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)


def blocks(page, language):
    text = page.read_text(encoding="utf-8")
    return re.findall(rf"^```{language}\n(.*?)^```$", text, re.MULTILINE | re.DOTALL)


def test_the_tutorial_runs_and_prints_what_it_shows(tmp_path):
    page = DOCS / "tutorial.md"
    with MockEndpoint() as model:
        environment = {
            **os.environ,
            "PATH": os.pathsep.join([str(Path(EVAL_ASSETS).parent), os.environ["PATH"]]),
            "OPENAI_BASE_URL": model.url,
            "OPENAI_API_KEY": "a-key-for-the-mock",
            **{f"GIT_{role}_NAME": "tests" for role in ("AUTHOR", "COMMITTER")},
            **{f"GIT_{role}_EMAIL": "tests@example.com" for role in ("AUTHOR", "COMMITTER")},
        }
        command = ["bash", "-ec", "".join(blocks(page, "sh"))]
        done = subprocess.run(
            command, cwd=tmp_path, env=environment, capture_output=True, text=True
        )
    assert done.returncode == 0, done.stdout + done.stderr
    shown = "".join(blocks(page, "text")).splitlines()
    assert re.search(".*".join(map(re.escape, shown)), done.stdout, re.DOTALL), done.stdout


@pytest.mark.parametrize("name", ["coverage.md", "dagster.md", "operations.md"])
def test_python_examples_run(name):
    for code in blocks(DOCS / name, "python"):
        exec(code, {})


def test_dagster_loads_the_code_location(make_project, tmp_path):
    make_project()
    [code] = blocks(DOCS / "dagster.md", "python")
    (tmp_path / "location.py").write_text(code)
    command = [sys.executable, "-m", "dagster", "asset", "list", "-f", "location.py"]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
    assert "rollup" in done.stdout.split(), done.stderr


@each_page
def test_yaml_examples_are_valid(page):
    models = {"architecture_graph": GraphFile, "bindings": BindingsFile, "settings": Settings}
    for text in blocks(page, "yaml"):
        data, named = yaml.safe_load(text), re.match(r"# (\w+)\.yaml", text)
        if named and named[1] in models:
            model = models[named[1]]
            # An example may show only the items of the file's one list.
            model.model_validate(
                {next(iter(model.model_fields)): data} if isinstance(data, list) else data
            )


@each_page
def test_every_command_shown_exists_with_its_options(page):
    for line in re.findall(r"^eval-assets (.*)", "".join(blocks(page, "sh")), re.MULTILINE):
        command, words = (
            typer.main.get_command(build_app()),
            shlex.split(line.rstrip("\\"), comments=True),
        )
        while hasattr(command, "commands"):
            command = command.commands[words.pop(0)]
        words = words[: words.index("--")] if "--" in words else words  # the rest is a command
        known = {flag for param in command.params for flag in param.opts}
        assert {word for word in words if word.startswith("--")} <= known, line


@each_page
def test_links_lead_somewhere(page):
    prose = re.sub(r"```.*?```|`.*?`", "", page.read_text(encoding="utf-8"), flags=re.DOTALL)
    for path, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", prose):
        target = page.parent / path if path else page
        assert target.exists(), path
        if anchor:
            headings = re.findall(r"^#+ (.*)", target.read_text(encoding="utf-8"), re.MULTILINE)
            assert anchor in [re.sub(r"[^\w -]", "", h.lower()).replace(" ", "-") for h in headings]


def test_the_readme_lists_every_page():
    readme = PAGES[0].read_text(encoding="utf-8")
    assert [page.name for page in DOCS.glob("*.md") if f"docs/{page.name}" not in readme] == []


def test_the_reference_is_current():
    assert PAGE.read_text(encoding="utf-8") == render(), "run `python -m docs.make_reference`"
