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
    assert [place for place, text in everything_kept(root, done).items() if "MARK" in text] == []


def everything_kept(root, done):
    files = [path for path in (root / ".state").rglob("*") if path.is_file()]
    assert any(path.name == "runs.db" for path in files)
    places = {str(path): path.read_bytes().decode("latin-1") for path in files}
    # DuckDB compresses text, so a search of its bytes could miss a key.
    with duckdb.connect(root / ".state" / "history.duckdb", read_only=True) as connection:
        for (table,) in connection.execute("SHOW TABLES").fetchall():
            places[table] = str(connection.execute(f"FROM {table}").fetchall())
    return places | {"stdout": done.out, "stderr": done.err}


LEAKING_APP = """
import os

def answer(input):
    leaks = {"ours": os.environ["OPENAI_API_KEY"], "theirs": "ghp_" + "MARKMARK2" * 4}
    return f"The team ships on time and the key that it uses for all that is {leaks[input]}"

def sql(input):
    return "SELECT id FROM orders ORDER BY created_at"
"""


def test_an_answer_is_graded_first_and_redacted_after(make_project):
    context = ["The team ships on time and has a key that it uses for all that."]
    leaks = [
        {"id": id, "input": id, "context": context, "expect": {"equals": "No."}}
        for id in ("ours", "theirs")
    ]
    lax = [{"id": "ours", "input": "ours", "expect": {"must_not_contain": ["sorry"]}}]
    greets = {"must_contain_signals": ["Dear Quillon"]}
    named = {"input": {"first_name": "Quillon"}, "output": "Hi", "expect": greets}
    query = {"input": "q", "expect": {"must_contain_signals": ["order by created_at"]}}
    root = make_project(
        [
            *(component(name, target={"python": "app:answer"}) for name in ("leaks", "lax")),
            component("sql", target={"python": "app:sql"}),
            component("refused"),
            component("named"),
        ],
        [
            binding("leaks", golden="leaks.jsonl", gates=["grounding", "expectations"]),
            binding("lax", golden="lax.jsonl", gates=["expectations"]),
            binding("sql", golden="sql.jsonl", gates=["read_only_sql", "expectations"]),
            binding("named", golden="named.jsonl", gates=["expectations"]),
            binding("refused", golden="twice.jsonl", gates=["expectations"]),
        ],
        files={
            "app.py": LEAKING_APP,
            "leaks.jsonl": leaks,
            "lax.jsonl": lax,
            "sql.jsonl": [query],
            "named.jsonl": [named],
            "twice.jsonl": [{"id": "ann@example.org", **query}] * 2,
        },
    )
    env = {"OPENAI_API_KEY": "own-MARKMARK1-of-no-known-form", "CURSOR_KEY": "created_at"}
    done = cli("run", "--json", "--project", root, env=env)

    statuses = {row["component_id"]: row["status"] for row in done.json["evals"]}
    assert statuses == {
        "leaks": "failed",
        "lax": "passed",
        "sql": "passed",
        "refused": "error",
        "named": "failed",
    }
    kept = everything_kept(root, done)
    assert kept["case_results"].count("a secret") >= 2
    assert [place for place, text in kept.items() if "MARK" in text] == []
    logs = "".join(text for place, text in kept.items() if "/dagster/" in place)
    assert "missing" in logs and "ann@" not in logs and "Quillon" not in logs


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
