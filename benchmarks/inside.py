"""The requests that a mutant takes, beside rerunning the evals: python -m benchmarks.inside

Each application runs against a loopback model that reads its prompt, and that counts requests.
With the FOLDER of `benchmarks.planted` as its argument, it measures those applications instead.
"""

import json
import shutil
import sys
import tempfile
from importlib import import_module
from pathlib import Path

from benchmarks.planted.__main__ import Trial, checkout_of
from benchmarks.planted.changes import read_applications
from benchmarks.planted.model import serve
from benchmarks.timing import show
from tests.conftest import binding, cli, component
from tests.example_gateway import variables
from tests.inside.planted_example import planted_copy, reading_model
from tests.mock_endpoint import MockEndpoint, Reply

GOAL = 0.2
CASES, RULES, CHECKED = 60, 12, 4
PIPELINE = """
import os
from openai import OpenAI

client = OpenAI(base_url=os.environ["SALES_GATEWAY_URL"], api_key="none")
RULES = {rules!r}

def ask(system, text):
    messages = [dict(role="system", content=system), dict(role="user", content=text)]
    return client.chat.completions.create(model="m", messages=messages).choices[0].message.content

def answer(question):
    topic = ask("Name the topic. Use one word.", question)
    return ask(RULES, f"{{question}} ({{topic}})")
"""


def write_pipeline(root):
    """Two calls a case. Each checked rule has one case, which shares no word with it."""
    rules = " ".join(f"Obey rule {n}." for n in range(RULES))
    cases = [
        {"id": f"c{n}", "input": f"ticket {n}", "expect": {"must_contain_signals": [f"T{n}"]}}
        for n in range(CASES)
    ]
    files = {
        "app.py": PIPELINE.format(rules=rules),
        "cases.jsonl": "\n".join(map(json.dumps, cases)),
        "architecture_graph.yaml": json.dumps(
            {"components": [component(target={"python": "app:answer"})]}
        ),
        "bindings.yaml": json.dumps(
            {"bindings": [binding(golden="cases.jsonl", gates=["expectations"])]}
        ),
    }
    root.mkdir()
    for name, text in files.items():
        (root / name).write_text(text)
    return root


def pipeline_model(request):
    *system, asked = (message["content"] for message in request.body["messages"])
    if "(" not in asked:
        return Reply(f"T{asked.split()[1]}")
    rule, offset = divmod(int(asked.split()[1]), CASES // CHECKED)
    is_lost = offset == 7 and f"rule {3 * rule}." not in "".join(system)
    return Reply("Sorry." if is_lost else asked)


def measure(name, root, model):
    with model:
        done = cli("mutate", "--inside", "--json", "--project", root, env=variables(model))
        inside = len(model.requests)
        cli("run", "--project", root, env=variables(model))
    return report(name, done.out, inside, whole=len(model.requests) - inside)


def measure_real(application, inputs, work):
    model = import_module(f"benchmarks.planted.applications.{application.name}.model")
    with serve(model.reply) as server:
        trial = Trial(application, inputs, work, server)
        clone = trial.clone(checkout_of(application, inputs), "base")
        clone.adopt(application)
        whole = len(server.requests)
        shutil.rmtree(clone.root / "evals/.state")  # so that the undamaged pass counts
        done = clone.run(
            "bash", "-c", "eval-assets mutate --inside --json 2>/dev/null", check=False
        )
    return report(application.name, done.stdout, len(server.requests) - whole, whole)


def report(name, printed, inside, whole):
    if (found := json.loads(printed)).get("errors") != {}:
        sys.exit(printed)
    fates = [mutant["fate"] for site in found["sites"] for mutant in site["mutants"]]
    tried = sum(fate in ("caught", "missed", "crashed", "stopped") for fate in fates)
    each = inside / tried
    show(f"{name}: mutants tried, and those caught", f"{tried}, {fates.count('caught')}")
    show("  requests in all, with the undamaged pass", inside)
    show("  requests for each mutant", f"{each:.1f}")
    show("  requests to rerun the whole set", f"{whole}, of which that is {each / whole:.1%}")
    return each / whole


def main():
    with tempfile.TemporaryDirectory() as folder:
        work = Path(folder)
        if inputs := sys.argv[1:] and Path(sys.argv[1]).resolve():
            shares = [measure_real(each, inputs, work) for each in read_applications()]
        else:
            example, pipeline = planted_copy(work / "example"), write_pipeline(work / "pipeline")
            shares = [
                measure("The example", example, reading_model(example)),
                measure("One eval of two calls", pipeline, MockEndpoint(pipeline_model)),
            ]
    sys.exit(0 if max(shares) <= GOAL else "A mutant takes over a fifth of a rerun.")


if __name__ == "__main__":
    main()
