"""Made-up projects and histories for the reports' tests and their benchmark."""

import json
import random
from datetime import datetime, timedelta

import yaml

from eval_assets.history.database import History
from eval_assets.history.rows import stored
from eval_assets.project.graph import Dimension, Kind
from eval_assets.project.state import State
from tests.conftest import NOW, binding, component

_AREAS = ("billing", "search", "support", "legal", "sales", "hiring", "fraud", "catalog")
_JOBS = ("router", "ranker", "writer", "planner", "checker", "lookup", "summary")
HOSTILE = (
    "=1+1 </pre></script><img src=x onerror=alert(1)><b id=injected>bold</b> ``` | \\| "
    "[link](x.html) ![](x.png) @everyone [bold red]rich[/] \x1b[2J\x1b]0;title\x07 \u202e\n# head"
)
ODD_NAME = 'rank<b id=injected>"|[x](y)`'


def write_small_project(root, *, broken):
    """Broken, `search` passes 4 of 7. `answer` passes 5 of 9 on std and 8 of 9 on deep."""
    expect = {"must_contain_signals": ["14 days"]}
    good, bad = "Within 14 days.", "Never."
    search = [{"id": f"s{n}", "input": "When?", "output": good, "expect": expect} for n in range(6)]
    search.append({"id": HOSTILE, "input": HOSTILE, "output": good, "expect": expect})
    if broken:
        for case, output in zip(search[4:], [bad, "Ask the pelican.", HOSTILE], strict=True):
            case["output"] = output
    answer = [
        {
            "id": f"a{n}",
            "input": "When?",
            "recorded": {"std": good if n < 5 else bad, "deep": good if n < 8 else bad},
            "expect": expect,
        }
        for n in range(9)
    ]
    components = [
        component("search", owner="team-find", depends_on=["answer"]),
        component("answer", depends_on=["search"], tiers={"std": "small", "deep": "large"}),
        component(ODD_NAME, owner=HOSTILE, applicable_dimensions=["cost", "latency", "safety"]),
    ]
    bindings = [
        binding("search", golden="search.jsonl", gates=["expectations"]),
        binding("answer", golden="answer.jsonl", gates=["expectations"]),
        binding(ODD_NAME, "cost", last_run_at="2026-12-10"),
        binding(ODD_NAME, "latency", last_run_at="2026-10-10"),
    ]
    waivers = [
        {"rule": 3, "cell": "search", "reason": "The index is moving", "expires": "2027-02-01"},
        {"rule": 3, "cell": "answer", "reason": "Long forgotten", "expires": "2026-02-01"},
    ]
    goldens = {"search.jsonl": search, "answer.jsonl": answer}
    write_project(root, components, bindings, {"waivers": waivers}, goldens)


def write_project(root, components, bindings, settings, goldens):
    root.mkdir(parents=True, exist_ok=True)
    documents = {
        "architecture_graph.yaml": {"components": components},
        "bindings.yaml": {"bindings": bindings},
        "settings.yaml": {"now": NOW, **settings},
    }
    for name, data in documents.items():
        (root / name).write_text(yaml.safe_dump(data, sort_keys=False))
    for name, rows in goldens.items():
        (root / name).write_text("".join(json.dumps(row) + "\n" for row in rows))


def large_graph(count, seed=0):
    """Teams' pipelines with a few shared parts and loops, and some components on their own."""
    chance = random.Random(seed)
    size = -(-count // len(_AREAS))
    ids = [f"{_AREAS[n // size]}_{chance.choice(_JOBS)}_{n}" for n in range(count)]
    components = []
    for n, name in enumerate(ids):
        team = ids[n - n % size : n]
        needs = chance.sample(team, min(len(team), chance.choice([0, 1, 1, 1, 2])))
        needs += [ids[0]] * (n > 0 and chance.random() < 0.03)
        components.append(
            {
                "id": name,
                "kind": str(chance.choice(list(Kind))),
                "applicable_dimensions": [
                    "correctness",
                    *map(str, chance.sample(list(Dimension)[1:], chance.randrange(3))),
                ],
                "depends_on": needs,
                "owner": f"team-{_AREAS[n // size]}",
            }
        )
    for each in components[5::20]:
        for needed in each["depends_on"][:1]:
            components[ids.index(needed)]["depends_on"].append(each["id"])
    return components


def write_large_project(root, *, components, cases, seed=0):
    """The seed decides which cases fail, so that two seeds give a run with changes."""
    chance, graph = random.Random(seed), large_graph(components)
    bindings, goldens = [], {}
    for n, each in enumerate(graph):
        failing = 0.4 if n % 17 == seed else 0.05
        golden = f"{each['id']}.jsonl"
        goldens[golden] = [
            {
                "id": f"case-{number}",
                "input": f"What does order {number} cost, and when does it ship? " * 3,
                "output": "It ships in 14 days." if chance.random() > failing else "Soon. " * 300,
                "expect": {"must_contain_signals": ["14 days"]},
            }
            for number in range(cases // components)
        ]
        bindings.append(binding(each["id"], golden=golden, gates=["expectations"]))
        bindings += [
            binding(each["id"], dimension, last_run_at="2026-12-10" if n % 9 else "2026-11-01")
            for dimension in each["applicable_dimensions"][1:]
            if n % 11
        ]
    write_project(root, graph, bindings, {"mutation": {"sample": 2}}, goldens)


def add_earlier_days(root, days):
    """Repeat the one run in history on each earlier day, as pruning would have left it."""
    chance = random.Random(0)
    with History(State.of(root)).writing() as connection:
        [(sequence,)] = connection.execute("SELECT max(sequence) FROM runs").fetchall()
        connection.execute(
            "CREATE TEMP TABLE copied AS SELECT binding, tier, case_id, status FROM cases"
        )
        for back in range(days, 0, -1):
            moment = stored(datetime.fromisoformat(NOW) - timedelta(days=back))
            run = f"{back:08x}-earlier"
            at = sequence - back * 86_400_000_000
            score = min(0.97, 1.12 - 0.55 * back / days) - 0.04 * (back < 20) - chance.random() / 60
            connection.execute(f"""
                INSERT INTO runs VALUES ({at}, '{run}', 'evals', '{moment}', NULL, NULL);
                INSERT INTO snapshots VALUES
                    ({at}, '{run}', '{moment}', 'passed', {score:.4f}, NULL, NULL, NULL);
                INSERT INTO evals
                    SELECT * REPLACE ({at} AS sequence, '{run}' AS run_id, '{moment}' AS ran_at)
                    FROM evals WHERE sequence = {sequence};
                INSERT INTO cases BY NAME SELECT *, {at} AS sequence, '[]' AS checks FROM copied;
            """)
