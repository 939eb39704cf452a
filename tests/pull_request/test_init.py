import asyncio
import json
import shutil
import subprocess
import sys

import pytest
import yaml

from eval_assets.core.errors import BadInput
from eval_assets.coverage.auditing import audit_with
from eval_assets.project.folder import load_project
from eval_assets.project.interpreter import application_python
from eval_assets.scaffold.ci import ci_files, codeowners_lines, requirement_in
from eval_assets.scaffold.drafting import copy_example, draft_project
from eval_assets.scaffold.files import create_files
from eval_assets.scan import scan_source
from tests.conftest import cli, need
from tests.pull_request.conftest import BASE, CLIENT, NOW, feature, found

RAG = '''\
from langchain_community.vectorstores import FAISS
from langchain_core.tools import tool

store = FAISS.load_local("index")

def search(question):
    return store.similarity_search(question)

@tool
def weather(city):
    """The forecast."""
'''


@pytest.fixture
def bare(pr, monkeypatch):
    """A repository that has never seen the product."""
    shutil.rmtree(pr.root)
    pr.merge()
    monkeypatch.chdir(pr.top)
    return pr


def test_the_draft_has_the_features_and_not_the_plumbing(bare):
    bare.write("app/kb.py", RAG)
    bare.append("app/answer.py", "from app.kb import search\n")
    bare.write("app/judge.py", feature("grade"))
    bare.write("app/jobs/digest.py", CLIENT)
    bare.write("tests/test_live.py", CLIENT)
    draft_project(bare.root, NOW)
    project = bare.project()
    assert {name: component.kind for name, component in project.components.items()} == {
        "answer": "generator",
        "app_digest": "generator",
        "jobs_digest": "generator",
        "judge": "judge",
        "kb": "retriever",
        "weather": "tool",
    }
    answer = project.components["answer"]
    assert (answer.source, answer.depends_on) == ("../app/answer.py:answer", ["kb", "weather"])
    assert "faithfulness" in answer.applicable_dimensions
    assert audit_with(project, []).matrix.score == 0


def test_adopting_passes_and_the_next_change_may_add_no_gap(bare):
    assert cli("init", "--json").json["components"] == {
        "answer": "generator",
        "digest": "generator",
    }
    assert cli("run", "--changed", BASE).code == 0
    assert not found(bare.gate())
    bare.merge()
    bare.write("jobs/extra.py", feature("extra"))
    assert found(bare.gate()) == {(5, "jobs/extra.py")}


def test_the_starter_works_once_it_is_uncommented(bare):
    draft_project(bare.root, NOW)
    for name in ("bindings.yaml", "architecture_graph.yaml"):
        text = (bare.root / name).read_text()
        (bare.root / name).write_text(text.replace("\n  # ", "\n  ").replace("# target", "target"))
    project = bare.project()
    assert project.components["answer"].target.python == "adapter:run"
    assert project.path(project.bindings["answer/correctness"].golden).is_file()
    assert "from app.answer import answer" in (bare.root / "adapter.py").read_text()


@pytest.mark.parametrize("entry", ["./app/answer.py:agent", {"path": "app/answer.py:agent"}])
def test_the_starter_runs_a_served_graph_and_gives_its_last_message(bare, entry):
    class Agent:
        context_schema = dict

        async def ainvoke(self, state, context):
            return {"messages": [*state["messages"], "the reply"]}

    bare.write("langgraph.json", json.dumps({"graphs": {"main": entry}}))
    draft_project(bare.root, NOW)
    text = (bare.root / "adapter.py").read_text()
    adapter = {"agent": Agent()}
    exec(text.replace("from app.answer import agent", ""), adapter)
    assert asyncio.run(adapter["run"]("the question")) == "the reply"


@pytest.mark.parametrize("text", ["{", "[]", '{"graphs": {"main": 1}}'])
def test_a_broken_langgraph_file_does_not_stop_the_draft(bare, text):
    bare.write("langgraph.json", text)
    draft_project(bare.root, NOW)
    assert "from app.answer import answer" in (bare.root / "adapter.py").read_text()


def test_the_editor_schemas_accept_the_draft(bare):
    import jsonschema

    draft_project(bare.root, NOW)
    for name in ("architecture_graph", "bindings", "settings"):
        schema = json.loads((bare.root / f"schemas/{name}.json").read_text())
        jsonschema.validate(yaml.safe_load((bare.root / f"{name}.yaml").read_text()), schema)
        with pytest.raises(jsonschema.ValidationError):
            jsonschema.validate({"misspelt": 1}, schema)


def test_nothing_is_overwritten(bare):
    own = ["evals/settings.yaml", ".github/workflows/eval-gate.yml", "CODEOWNERS"]
    for name in own:
        bare.write(name, "# ours\n")
    draft_project(bare.root, NOW)
    assert all((bare.top / name).read_text() == "# ours\n" for name in own)
    assert not (bare.top / ".github/CODEOWNERS").exists()
    assert draft_project(bare.root, NOW).written.created == []


def test_an_empty_folder_gets_a_project_that_loads(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert "No model call" in draft_project(tmp_path / "evals", NOW).next_steps[0]
    assert cli("audit", "--json").json["coverage_score"] == 0


def test_the_example_is_copied_clean_and_never_into_a_project(pr, tmp_path):
    created = copy_example(tmp_path / "example").written.created
    assert tmp_path / "example/architecture_graph.yaml" in created
    assert not any({".state", "__pycache__"} & set(path.parts) for path in created)
    with pytest.raises(BadInput):
        copy_example(pr.root)


@pytest.mark.parametrize("requirement", [None, "git+https://example.com/a/eval-assets@abc"])
def test_the_workflows_pass_actionlint(tmp_path, requirement):
    need(shutil.which("actionlint"), "actionlint is not installed")
    files = create_files(ci_files(tmp_path / "my evals", tmp_path, requirement)).created
    workflows = [file for file in files if file.suffix == ".yml"]
    done = subprocess.run(["actionlint", *workflows], capture_output=True, text=True)
    assert (len(workflows), done.returncode, done.stdout) == (2, 0, "")


@pytest.mark.parametrize("requirement", ["", "eval-assets", "eval-assets==1.0"])
def test_the_workflows_refuse_a_bare_name(tmp_path, requirement):
    text = next(iter(ci_files(tmp_path / "evals", tmp_path, None).values()))
    steps = yaml.safe_load(text)["jobs"]["gate"]["steps"]
    [script] = [step["run"] for step in steps if step.get("name") == "Install eval-assets"]
    environment = {"EVAL_ASSETS_REQUIREMENT": requirement, "PATH": str(tmp_path)}
    done = subprocess.run(["/bin/sh", "-c", script], env=environment, capture_output=True)
    assert done.returncode == 1 and b"::error::" in done.stdout


@pytest.mark.parametrize(
    ("url", "expected"),
    [
        ("https://me:secret@example.com/a/b.git?token=x", "git+https://example.com/a/b.git@abc"),
        ("ssh://git@example.com/a/b", "git+ssh://git@example.com/a/b@abc"),
        ("file:///home/me/b", None),
        ("https://example.com/a'}}", None),
    ],
)
def test_the_default_requirement_is_remote_and_has_no_credentials(url, expected):
    origin = {"url": url, "vcs_info": {"vcs": "git", "commit_id": "abc"}}
    assert requirement_in(json.dumps(origin)) == expected
    assert requirement_in(json.dumps({"url": url, "dir_info": {}})) is None


def test_the_lines_for_codeowners_take_in_adapters_cases_recordings_and_workflows(tmp_path):
    patterns = [line.split()[0] for line in codeowners_lines(tmp_path / "evals", tmp_path)]
    assert patterns == ["/evals/", "/.github/"]
    assert "/recordings/ @your-org/your-team" in codeowners_lines(tmp_path, tmp_path)


TEAM = """\
from agents import Agent, function_tool

@function_tool
def refund(order): ...

@function_tool
def unused(order): ...

billing = Agent(name="billing", instructions="Help the customer with a bill.", tools=[refund])
"""


@pytest.mark.parametrize(
    ("folder", "marker"), [("python-backend", "__init__.py"), ("backend", "requirements.txt")]
)
def test_a_backend_s_folder_is_an_import_root(bare, folder, marker):
    shutil.rmtree(bare.top / "app")
    for name in (marker, "shop/__init__.py"):
        bare.write(f"{folder}/{name}", "")
    bare.write(f"{folder}/shop/team.py", TEAM)
    draft_project(bare.root, NOW)
    project = bare.project()
    assert project.settings.source.roots == ["..", f"../{folder}"]
    assert set(project.components) == {"billing", "refund"}
    assert "from shop.team import billing" in (bare.root / "adapter.py").read_text()
    [runner] = [site for site in scan_source([bare.top]).sites if site.kind == "call"]
    assert runner.runs == ["billing"]


@pytest.mark.parametrize("lesson", ["app/a_101.py", "app/_examples/first.py"])
def test_the_starter_is_no_tutorial(bare, lesson):
    asking = 'complete("Explain this to a beginner, in plain words: " + text)'
    bare.write(lesson, feature("teach").replace("complete(text)", asking))
    draft_project(bare.root, NOW)
    assert "from app.answer import answer" in (bare.root / "adapter.py").read_text()


def test_the_example_runs_in_our_python_beside_an_application_with_its_own(tmp_path, monkeypatch):
    (tmp_path / "theirs/bin").mkdir(parents=True)
    (tmp_path / "theirs/bin/python").touch()
    monkeypatch.setenv("VIRTUAL_ENV", str(tmp_path / "theirs"))
    project = load_project(copy_example(tmp_path / "example").project)
    assert application_python(project) == sys.executable
