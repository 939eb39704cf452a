"""The example project, copied by `init --example` and run as a user runs it."""

import json
import shutil
from pathlib import Path
from types import SimpleNamespace

import pytest

from eval_assets.gates.registry import BUILT_IN
from eval_assets.project.folder import load_project
from tests.conftest import REPOSITORY, cli
from tests.example_gateway import gateway_for, variables
from tests.importers.making import deepeval_case
from tests.judges.embedded.conftest import model_folders  # noqa: F401

EXAMPLE = REPOSITORY / "data"
# Empty is unset. The module's run starts before the fixture that cleans the environment.
PLAIN = dict.fromkeys(
    ["EVAL_ASSETS_STATE", "SALES_GATEWAY_KEY", "LLM_KILL_SWITCH", "PYTHONDONTWRITEBYTECODE"], ""
) | {"COLUMNS": "120"}
GAPS = {
    "kb_search/latency": ("partial", "stale"),
    "graph_recommender/faithfulness": ("partial", "drift"),
    "agentic_search/correctness": ("uncovered", None),
    "email_judge/safety": ("uncovered", None),
}


def command(root, *arguments, **env):
    return cli(*arguments, "--project", root, cwd=root.parent, env=PLAIN | env)


def files_in(folder):
    files = (path for path in folder.rglob("*") if path.is_file() and ".state" not in path.parts)
    return {path.relative_to(folder): path.read_bytes() for path in files}


def gaps(root):
    return {
        f"{cell['component_id']}/{cell['dimension']}": (cell["state"], cell["reason"])
        for cell in command(root, "audit", "--json").json["cells"]
        if cell["state"] in ("partial", "uncovered")
    }


@pytest.fixture(scope="module")
def demo(tmp_path_factory, model_folders):  # noqa: F811
    folder = tmp_path_factory.mktemp("example")
    assert cli("init", "--example", "demo", cwd=folder, env=PLAIN).code == 0
    root = folder / "demo"
    # Without it, every result below comes from this run.
    (root / "coverage.json").unlink()
    before = files_in(folder)
    run = command(root, "run")
    return SimpleNamespace(root=root, run=run, before=before, after=files_in(folder))


@pytest.fixture
def copy(tmp_path):
    ignored = shutil.ignore_patterns(".state", "__pycache__")
    return shutil.copytree(EXAMPLE, tmp_path / "demo", ignore=ignored)


def test_it_passes_with_one_deep_only_alert(demo):
    assert demo.run.code == 0, demo.run.out + demo.run.err
    assert "PASSED (with deep-only alerts)" in demo.run.out
    assert command(demo.root, "tiers", "--json").json["deep_only"] == ["outreach_composer"]


def test_the_judge_quotes_an_invented_sentence(demo):
    assert 'Unsupported: "Our customers cut their freight costs by 35%' in demo.run.out


def test_the_summary_fits_one_screen(demo):
    assert sum(1 + (len(line) - 1) // 120 or 1 for line in demo.run.out.splitlines()) <= 40


def test_it_shows_each_kind_of_gap(demo):
    assert gaps(demo.root) == GAPS


def test_the_committed_coverage_file_is_current(copy):
    assert gaps(copy) == GAPS, "run the example, then `eval-assets audit --write`"


def test_the_run_changes_no_file_and_adds_none_outside_the_state_folder(demo):
    assert {path: data for path, data in demo.after.items() if path.suffix != ".pyc"} == demo.before


def test_the_run_leaves_no_bytecode(demo):
    assert [path for path in demo.after if path.suffix == ".pyc"] == []


def test_the_tier_advice_has_a_saving(demo):
    advice = {
        row["component_id"]: row for row in command(demo.root, "tiers", "--json").json["advice"]
    }
    assert advice["outreach_composer"]["cheapest"] == "deep"
    assert advice["text_to_sql"]["cheapest"] == "std"
    assert advice["text_to_sql"]["saving_per_thousand"] > 0


def test_every_module_that_calls_a_model_is_gated(demo):
    scan = command(demo.root, "scan", "--json")
    callers = [module for module in scan.json["modules"] if module["calls_model"] != "none"]
    assert scan.code == 0
    assert all(module["gated"] for module in callers)
    assert [Path(m["path"]).name for m in callers if m["calls_model"] == "direct"] == ["llm.py"]


def test_the_feedback_raises_no_flag(demo):
    feedback = command(demo.root, "feedback", "--json").json
    assert (feedback["flags"], feedback["errors"]) == ([], [])
    assert feedback["sources"][0]["n"] >= 20


def test_mutate_flags_nothing(demo):
    mutate = command(demo.root, "mutate", "--judged", "--json")
    evals = [key for key, binding in load_project(demo.root).bindings.items() if binding.golden]
    assert mutate.code == 0
    assert [row["binding"] for row in mutate.json["bindings"]] == evals
    assert all(row["caught"] and not row["flagged"] for row in mutate.json["bindings"])


def test_it_uses_every_gate_that_people_write_cases_for():
    bindings = load_project(EXAMPLE).bindings.values()
    assert {gate.name for binding in bindings for gate in binding.gates} == {
        *BUILT_IN,
        "same_rows",
    } - {"safety"}


def test_a_deepeval_file_covers_the_waiting_cell(copy):
    file = copy / "results" / "agentic_search" / "run.json"
    file.write_text(json.dumps({"testCases": [deepeval_case()]}))
    assert command(copy, "ingest", file).code == 0
    assert gaps(copy).keys() == GAPS.keys() - {"agentic_search/correctness"}


def test_with_no_key_the_application_really_runs(copy):
    source = copy / "sales_assistant" / "text_to_sql.py"
    source.write_text(source.read_text().replace("    return llm.ask(", "    raise OSError("))
    run = command(copy, "run", "--select", "text_to_sql", "--json")
    assert run.code in (1, 2)
    assert {e["passed"] for e in run.json["evals"] if e["component_id"] == "text_to_sql"} == {0}


def test_generators_go_live_with_a_gateway(copy):
    with gateway_for(copy) as gateway:
        run = command(copy, "run", "--select=text_to_sql/safety", "--json", **variables(gateway))

    assert run.code == 0, run.json["findings"]
    assert run.json["model_requests"] == len(gateway.requests) == 6
    assert {r.body["model"] for r in gateway.requests} == {"small-model", "large-model"}
    assert {r.headers["authorization"] for r in gateway.requests} == {"Bearer key-for-the-mock"}
    assert {e["evidence"] for e in run.json["evals"] if e["ran"]} == {"live"}
