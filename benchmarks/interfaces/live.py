"""What calls an application or a judge, against a loopback model, on 10 cases and on 1,000."""

import json
import sys
from contextlib import contextmanager
from functools import partial

from benchmarks.interfaces.projects import commit, write_files
from benchmarks.interfaces.rows import Row, command, graded
from tests.mock_endpoint import MockEndpoint, Reply

RULES = "Name the order. Never promise a refund. Keep it short. Write plain English."
APP = f"""import json, os, urllib.request

def answer(question):
    asked = [dict(role="user", content=question)] if type(question) is str else question["messages"]
    messages = [dict(role="system", content="{RULES}"), *asked]
    body = json.dumps(dict(model="small", messages=messages)).encode()
    reply = urllib.request.urlopen(os.environ["OPENAI_BASE_URL"] + "/chat/completions", body)
    return json.load(reply)["choices"][0]["message"]["content"]
"""
PROGRAM = """import json, sys
from app import answer

for line in sys.stdin:
    request = json.loads(line)
    print(json.dumps({"id": request["id"], "output": answer(request["input"])}), flush=True)
"""
NODE_APP = f"""export async function answer(content) {{
  const messages = [{{ role: "system", content: "{RULES}" }}, {{ role: "user", content }}];
  const options = {{ method: "POST", body: JSON.stringify({{ model: "small", messages }}) }};
  const reply = await fetch(`${{process.env.OPENAI_BASE_URL}}/chat/completions`, options);
  return (await reply.json()).choices[0].message.content;
}}
"""
PLUGIN = """from eval_assets import GateResult, register_gate

@register_gate("short")
def short(case, response):
    return GateResult(float("order" in response.output[:99]), "It must name the order early.")
"""
LIVE = "run, a Python target"


def model(request):
    """The application's model, an application behind a URL, and otherwise the judge."""
    if "messages" not in request.body:
        return Reply(body=json.dumps({"output": f"Your {request.body['input'][9:]} has left."}))
    if request.body["model"] != "small":
        return None
    order = request.prompt.partition("order ")[2].partition(" ")[0]
    is_told = "Name the order" in str(request.body["messages"])
    return Reply(f"Your order {order} has left." if is_told else "It has left.")


def write_project(root, url, numbers, *, target=None, cases=None, files=None, **binding):
    """One component, with one eval."""
    component = {"id": "answer", "kind": "generator", "applicable_dimensions": ["correctness"]}
    cell = {"component_id": "answer", "dimension": "correctness"}
    graded_by = {"golden": "cases.jsonl", "gates": ["expectations"], "every": "7d"}
    target = target or {"python": "app:answer", "api_key_env": "MODEL_KEY"}
    asked = [
        {"id": f"c{n}", "input": f"Where is order {n}", "context": [f"Your order {n} has left."]}
        | {"expect": {"must_contain_signals": [f"{n}"]}}
        for n in numbers
    ]
    usual = {
        "app.py": APP,
        "cases.jsonl": cases or asked,
        "architecture_graph.yaml": {"components": [component | {"target": target}]},
        "bindings.yaml": {"bindings": [cell | graded_by | binding]},
        "settings.yaml": {"judge": {"model": "gpt-4o", "base_url": url}},
        "../.gitignore": ".state/\n__pycache__/\n",
    }
    write_files(root / "evals", usual | (files or {}))


def variants(url, numbers):
    """By the name of its folder, how each project differs from the plain one."""
    turns = {"user": "Where is order 7", "expect": {"must_contain_signals": ["7"]}}
    tests = [
        {
            "vars": {"question": f"Where is order {n}"},
            "assert": [{"type": "contains", "value": f"{n}"}],
        }
        for n in numbers
    ]
    prompt = {"prompt": "prompt.txt", "model": "small", "base_url": url}
    labels = [
        {"question": "Where is it?", "context": [f"Your order {n} has left."], "label": n % 2 == 0}
        | {"answer": "Cats purr loudly on Mondays." if n % 2 else f"Your order {n} has left."}
        for n in numbers
    ]
    return {
        "a Python target": {},
        "a Node target": {"target": {"node": "app.mjs:answer"}, "files": {"app.mjs": NODE_APP}},
        "a command": {
            "target": {"command": [sys.executable, "program.py"]},
            "files": {"program.py": PROGRAM},
        },
        "a URL": {"target": {"url": f"{url}/chat/completions"}},
        "a prompt": {"target": prompt, "files": {"prompt.txt": RULES}},
        "scripts of three turns": {
            "cases": [{"id": f"c{n}", "script": [turns] * 3} for n in numbers]
        },
        "a promptfoo suite": {
            "target": prompt,
            "golden": "promptfooconfig.yaml",
            "files": {
                "promptfooconfig.yaml": {"tests": tests},
                "prompt.txt": RULES + " {{question}}",
            },
        },
        "a gate of one's own": {
            "gates": ["short"],
            "files": {"own.py": PLUGIN, "settings.yaml": {"plugins": ["own"]}},
        },
        "a hosted judge": {
            "metrics": ["faithfulness"],
            "files": {"labels.jsonl": labels},
        },
    }


@contextmanager
def rows(folder, *, is_large):
    count = 1000 if is_large else 10
    numbers = range(10_000, 10_000 + count)
    with MockEndpoint(model) as server:
        projects = variants(server.url, numbers)

        def set_up():
            for name, differences in projects.items():
                write_project(folder / name, server.url, numbers, **differences)
                commit(folder / name)

        yield set_up, rows_on(folder, list(projects), server, count)


def rows_on(folder, projects, server, count):
    variables = {"OPENAI_BASE_URL": server.url, "MODEL_KEY": "made-up"}
    top = folder / "a Python target"

    def row(words, check, sends, *, at=top, before=lambda: None, env=variables, **options):
        """`sends` is the least that the model must receive, and 0 is exactly none."""
        inner = command(at, words, check, env=env, **options)

        def do():
            before()
            server.requests.clear()
            return inner.do()

        def is_done(out):
            sent = len(server.requests)
            return inner.check(out) and (sent >= sends if sends else not sent)

        return Row(inner.name, do, is_done, inner.after)

    def all_pass(out):
        return graded(out) == count

    def refactor():
        write_files(top, {"evals/app.py": APP.replace("asked", "turns")})

    def drop_a_case():
        cases = top / "evals/cases.jsonl"
        cases.write_text(cases.read_text().partition("\n")[2])

    def found_three(out):
        [site] = out["sites"]
        return (
            sum("without '" in sentence for sentence in site["unnoticed"]) == 3 and site["caught"]
        )

    judged = partial(row, at=folder / "a hosted judge")
    after_run = partial(row, after=[LIVE])
    observed = f"import app; [app.answer('order 7') for _ in range({count})]"
    return [
        *(row("run", all_pass, count, at=folder / name, name=f"run, {name}") for name in projects),
        after_run("run --due", lambda out: out["evals"] and not graded(out), 0),
        after_run("mutate --inside --plan", lambda out: out["plan"]["mutants"] > 4, 0),
        after_run("mutate --inside", found_three, count),
        after_run(
            "golden add added.jsonl --case c10001",
            lambda out: len(out["added"]) == 1,
            0,
            name="golden add --case",
        ),
        after_run(
            "run --changed HEAD", all_pass, 0, before=refactor, name="run --changed, replayed"
        ),
        row(
            f'observe -- {sys.executable} -c "{observed}"',
            lambda out: out["model_requests"] == count,
            count,
            env=variables | {"PYTHONPATH": "evals"},
            name="observe",
        ),
        row("record", lambda out: out["recorded"][0]["files"], count),
        row(
            "run",
            all_pass,
            0,
            env=variables | {"MODEL_KEY": ""},
            name="run, on committed recordings",
            after=["record"],
        ),
        after_run(
            "accept --base HEAD --reason obsolete",
            lambda out: out["accepted"],
            0,
            before=drop_a_case,
            name="accept",
        ),
        after_run("draft answer safety", lambda out: out["added"], 0, name="draft"),
        row("run --select answer/safety", graded, 20, name="run, a safety set", after=["draft"]),
        judged("mutate --judged", lambda out: out["bindings"][0]["caught"], 10),
        judged(
            "judge-check evals/labels.jsonl",
            lambda out: (out["n"], out["auc"]) == (count, 1),
            count // 2,
            name="judge-check",
        ),
    ]
