"""What is part of a version, and what is not."""

import subprocess
from pathlib import Path

import pytest

import eval_assets
from eval_assets.coverage.fingerprint import Fingerprinter
from eval_assets.project.folder import load_project
from tests.conftest import component
from tests.pipeline.running import GOLDEN, gated, phrase_cases

FILES = {
    "app/__init__.py": "from app.other import other\nfrom app.tone import TONE\n",
    "app/answer.py": (
        "from typing import TYPE_CHECKING\n"
        "from app import TONE\n"
        "from . import relative\n"
        "if TYPE_CHECKING:\n    import app.types\n"
        "def answer(text):\n"
        '    """Answer a question."""\n'
        "    import importlib, shared.prompts\n"
        "    return importlib.import_module('app.by_name'), f'{text:>5}'\n"
    ),
    "app/relative.py": "import app.deeper\n",
    "app/newer.py": "type T = str\nWIDTH = f'{1:>5}'\n",
    "app/deeper.py": "import app.newer\n",
    **dict.fromkeys(["app/other.py", "app/tone.py", "app/types.py", "app/by_name.py"], "X = 1\n"),
    "libs/shared/src/shared/prompts.py": "PROMPT = 'Be brief.'\n",
    "evals/checks.py": "from limits import MOST\n# register_gate('short')\n",
    "evals/limits.py": "MOST = 5\n",
    "evals/a.md": "One.",
    "evals/b.md": "Two.",
}


@pytest.fixture
def changes(make_project, tmp_path):
    """The parts of the version that differ once these files have this text."""

    def write(files):
        for name, text in files.items():
            (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
            (tmp_path / name).write_text(text)

    def version():
        project = load_project(root)
        return Fingerprinter(project)(project.bindings["answer/correctness"])

    def changes(files):
        write(files)
        return version().changes_since(before)

    settings = {"plugins": ["checks"], "source": {"roots": ["../app"]}}
    answer = component(source="../app/answer.py", watch=["*.md"])
    root = make_project([answer], [gated(gates=["short"])], settings, {GOLDEN: phrase_cases(1)})
    write(FILES)
    subprocess.run(["git", "init", "-q"], cwd=tmp_path, check=True)
    before = version()
    return changes


@pytest.mark.parametrize(
    ("name", "parts"),
    [
        ("app/answer.py", ["code"]),
        ("app/__init__.py", ["imports"]),
        ("app/tone.py", ["imports"]),
        ("app/relative.py", ["imports"]),
        ("app/deeper.py", ["imports"]),
        ("app/newer.py", ["imports"]),
        ("app/by_name.py", ["imports"]),
        ("libs/shared/src/shared/prompts.py", ["imports"]),
        ("app/other.py", []),
        ("app/types.py", []),
        ("evals/checks.py", ["checks"]),
        ("evals/limits.py", ["checks"]),
    ],
)
def test_code_counts_wherever_it_is_imported_from_and_a_comment_never(changes, name, parts):
    assert changes({name: f"# A remark.\n\n{FILES[name]}\n"}) == []
    assert changes({name: f"{FILES[name]}Y = 2\n"}) == parts


@pytest.mark.parametrize(
    ("name", "old", "new", "changed"),
    [
        ("app/answer.py", "('app.by_name')", '(\n        "app.by_name",\n    )', False),
        ("app/answer.py", "Answer a question.", "Refuse a question.", True),
        ("app/answer.py", ":>5", ":>6", True),
        ("app/newer.py", ":>5", ":>6", True),
    ],
)
def test_layout_is_no_change_and_a_docstring_is_one(changes, name, old, new, changed):
    assert bool(changes({name: FILES[name].replace(old, new)})) is changed


def test_two_prompts_that_trade_places_are_a_change(changes):
    assert changes({"evals/a.md": "Two.", "evals/b.md": "One."}) == ["code"]


def test_our_own_package_is_no_part_of_the_examples_version():
    project = load_project(Path(eval_assets.__file__).parents[1] / "data")
    fingerprint = Fingerprinter(project)
    files = {file for each in project.components.values() for file in fingerprint.imports_of(each)}
    assert files and all(file.is_relative_to(project.root) for file in files)
