"""Everything fails with its key in the error, and no key reaches a file or a stream."""

import json

import duckdb

from tests.conftest import binding, cli, component
from tests.faults.running import CASES, said
from tests.mock_endpoint import MockEndpoint, Reply

# The names give no hint of a secret: only the project's files say that these are.
JUDGE, TARGET, DATABASE, HOOK = "GRADER", "SERVICE", "WAREHOUSE", "CHANNEL"
APP = f"""
import os
from eval_assets import GateResult, register_gate

def everything():
    return " ".join(os.environ[name] for name in {[JUDGE, TARGET, DATABASE, HOOK]})

def answer(input):
    print(everything())
    if input.endswith("0?"):
        return everything()
    raise RuntimeError(everything())

def rows():
    raise RuntimeError(everything())

@register_gate("leaky")
def leaky(case, response):
    if case.id == "case-0":
        raise RuntimeError(everything())
    return GateResult(0, everything())
"""


def test_no_secret_is_stored_or_shown(make_project):
    def refuse(request):
        return Reply(status=401, body=json.dumps({"error": {"message": str(request.headers)}}))

    with MockEndpoint(refuse) as server:
        address = server.url.removeprefix("http://").removesuffix("/v1")
        env = {
            JUDGE: "judge-MARK1",
            TARGET: "target-MARK2",
            DATABASE: f"postgresql://evals:MARK3-word@{address}/production?connect_timeout=2",
            HOOK: f"{server.url}/hooks/MARK4",
        }
        web = {"url": f"{server.url}/chat/completions", "api_key_env": TARGET}
        prompt = {"prompt": "p.md", "base_url": server.url, "model": "m", "api_key_env": TARGET}
        gated = {"golden": "cases.jsonl", "gates": ["expectations"]}
        root = make_project(
            [
                component("local", target={"python": "app:answer"}),
                component("broken", target={"python": "broken:answer"}),
                component("web", target=web),
                component("prompt", target=prompt),
                component("judged"),
                component("plugin"),
            ],
            [
                *(binding(name, **gated) for name in ("local", "broken", "web", "prompt")),
                binding("judged", golden="cases.jsonl", metrics=["faithfulness"]),
                binding("plugin", golden="cases.jsonl", gates=["leaky"]),
            ],
            {
                "plugins": ["app"],
                "judge": {"model": "judge", "base_url": server.url, "api_key_env": JUDGE},
                "alerts": {"webhook_env": HOOK},
                "feedback": {
                    "sources": [
                        {"name": "database", "postgres_env": DATABASE, "query": "SELECT 1"},
                        {"name": "function", "python": "app:rows"},
                    ]
                },
            },
            {
                "cases.jsonl": CASES,
                "app.py": APP,
                "broken.py": "import app\nraise RuntimeError(app.everything())",
                "p.md": "{{input}}",
            },
        )
        done = cli("run", "--json", "--project", root, env=env)

    assert "passed" not in {row["status"] for row in done.json["evals"]}
    assert f"the webhook in {HOOK}" in said(done)
    assert "[redacted]" in said(done)
    files = [path for path in (root / ".state").rglob("*") if path.is_file()]
    assert any(path.name == "runs.db" for path in files)
    places = {str(path): path.read_bytes().decode("latin-1") for path in files}
    # DuckDB compresses text, so a search of its bytes could miss a key.
    with duckdb.connect(root / ".state" / "history.duckdb", read_only=True) as connection:
        for (table,) in connection.execute("SHOW TABLES").fetchall():
            places[table] = str(connection.execute(f"FROM {table}").fetchall())
    places |= {"stdout": done.out, "stderr": done.err}
    assert [place for place, text in places.items() if "MARK" in text] == []


def test_reading_commands_run_none_of_the_projects_code(make_project, tmp_path):
    trap = f"open({str(tmp_path / 'ran')!r}, 'w')\n"
    root = make_project(
        [component(target={"python": "app:answer"}, source="app.py")],
        [binding(golden="cases.jsonl", gates=["own"])],
        {
            "plugins": ["app"],
            "source": {"roots": ["."]},
            "feedback": {"sources": [{"name": "function", "python": "app:rows"}]},
        },
        {"cases.jsonl": CASES, **dict.fromkeys(["app.py", "yaml.py", "sitecustomize.py"], trap)},
    )
    for command in (["audit", "--write"], ["gate", "--baseline", "coverage.json"], ["scan"]):
        done = cli(*command, "--json", "--project", ".", cwd=root)
        assert "error" not in done.json, done
    assert not (tmp_path / "ran").exists()
