"""Long documents, lists, queries and logs, at two sizes: python -m benchmarks.large_inputs

`--program` measures another installation, such as an earlier release, on the same inputs.
"""

import argparse
import json
import random
import tempfile
from pathlib import Path

from benchmarks.timing import EVAL_ASSETS, show, time_once

SKILLS = ("Python", "PostgreSQL", "Kafka", "Terraform", "React", "Airflow", "Rust", "Docker")
THINGS = ("billing", "search", "checkout", "reporting", "onboarding", "pricing", "shipping")
DEEDS = ("Built", "Led", "Moved", "Rewrote", "Tested", "Ran", "Planned")


def prose(chance, characters):
    text = ""
    while len(text) < characters:
        thing, other = chance.sample(THINGS, 2)
        text += (
            f"{chance.choice(DEEDS)} the {thing} service in {chance.choice(SKILLS)} with a team "
            f"of {chance.randint(2, 40)}, and cut the time that {other} took by "
            f"{chance.randint(5, 90)}% in {chance.randint(2005, 2024)}. "
        )
    return text


def run(folder, gate, cases):
    component = {"id": "app", "kind": "generator", "applicable_dimensions": ["correctness"]}
    binding = {"component_id": "app", "dimension": "correctness", "golden": "cases.jsonl"}
    (folder / "architecture_graph.yaml").write_text(json.dumps({"components": [component]}))
    (folder / "bindings.yaml").write_text(json.dumps({"bindings": [{**binding, "gates": [gate]}]}))
    (folder / "cases.jsonl").write_text("\n".join(map(json.dumps, cases)))
    return ["run", "--project", folder]


def grounding(folder, chance, size):
    sources = (prose(chance, size) for _ in range(100))
    cases = [{"input": f"Ana Ruiz, ana@example.com. {text}", "output": text} for text in sources]
    return run(folder, "grounding", cases)


def unique_items(folder, chance, size):
    cases = [{"input": n, "output": [{"id": i + n} for i in range(size)]} for n in range(2)]
    return run(folder, {"json_schema": {"schema": {"uniqueItems": True}}}, cases)


def sql(folder, chance, size):
    def query():
        steps = (
            f"t{n} AS (SELECT a.id, b.name, sum(a.total * {chance.random():.3f}) AS total "
            f"FROM t{n - 1} a JOIN users b ON a.id = b.id WHERE b.age > {n} GROUP BY a.id, b.name)"
            for n in range(1, size + 1)
        )
        return f"WITH {', '.join(steps)} SELECT * FROM t{size}"

    return run(folder, "read_only_sql", [{"input": n, "output": query()} for n in range(100)])


def sample(folder, chance, size):
    with (folder / "log.jsonl").open("w") as log:
        for number in range(size * 1000):
            mail = f" Write to user{number}@example.com." * (number % 10 == 0)
            print(json.dumps({"prompt": prose(chance, 900) + mail}), file=log)
    return ["golden", "sample", folder / "log.jsonl", "--out", folder / "sample.jsonl"]


WORK = {
    "grounding": (grounding, 10_000, "100 grounding cases of {:,} characters"),
    "unique": (unique_items, 1000, "uniqueItems, 2 lists of {:,} objects"),
    "sql": (sql, 50, "100 queries of {} CTEs"),
    "sample": (sample, 10, "golden sample, {} MB of distinct prompts"),
}


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", default=list(WORK), help=", ".join(WORK))
    parser.add_argument("--program", default=EVAL_ASSETS[0])
    parser.add_argument("--scales", type=float, nargs="+", default=[0.1, 1])
    arguments = parser.parse_args()
    for name in arguments.names:
        write, usual, label = WORK[name]
        for size in (int(usual * scale) for scale in arguments.scales):
            with tempfile.TemporaryDirectory() as folder:
                command = write(Path(folder), random.Random(0), size)
                show(label.format(size), time_once([arguments.program, *command], cwd=folder))


if __name__ == "__main__":
    main()
