"""What reads files of production's or of other tools, of 100 rows and of 100,000.

LangSmith, which is a loopback server, gets 10 cases and 1,000.
"""

import threading
import time
from contextlib import contextmanager
from functools import partial

from benchmarks import cost_rows, feedback
from benchmarks.interfaces.projects import write_files
from benchmarks.interfaces.rows import command
from tests.golden.langsmith_server import KEY, LangSmith

WORDS = "refund invoice parcel login password upgrade export receipt address voucher".split()  # noqa: SIM905


def prompt(number):
    """Numbers alone would not keep two prompts apart."""
    return f"Please help with my {' and '.join(WORDS[int(digit)] for digit in str(number))}."


def write_inputs(top, count, pushed):
    component = {"id": "answer", "kind": "generator", "applicable_dimensions": ["correctness"]}
    binding = {"component_id": "answer", "dimension": "correctness", "results": "results/*"}
    now = time.strftime("%Y-%m-%dT%H:%M:%SZ", time.gmtime())
    tests = "".join(f'<testcase classname="c" name="test_{n}"/>' for n in range(count))
    traces = [
        {"id": f"t{n}", "timestamp": now, "input": prompt(n), "output": "Certainly."}
        for n in range(count)
    ]
    cases = [{"id": f"c{n}", "input": prompt(n), "expected_output": "Yes."} for n in range(pushed)]
    files = {
        "evals/architecture_graph.yaml": {"components": [component]},
        "evals/bindings.yaml": {"bindings": [binding]},
        "evals/cases.jsonl": cases,
        "evals/results/tests.xml": f"<testsuite>{tests}</testsuite>",
        "traces.jsonl": traces,
    }
    write_files(top, files)
    feedback.write(top / "feedback.csv", count)
    cost_rows.write_spool(top / "evals/.state/spool", "web", count)


@contextmanager
def rows(top, *, is_large):
    count, pushed = (100_000, 1000) if is_large else (100, 10)
    with LangSmith() as server:
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        variables = {"LANGSMITH_ENDPOINT": server.url, "LANGSMITH_API_KEY": KEY, "HOME": str(top)}

        def row(words, check, **options):
            name = " ".join(word for word in words.split() if "." not in word)
            return command(top, words, check, name=name, env=variables, **options)

        def read_all(out):
            return out["files"][0]["cases"] == count

        yield (
            partial(write_inputs, top, count, pushed),
            [
                row("golden sample traces.jsonl", lambda out: out["cases"] == min(count, 300)),
                row("golden add added.jsonl traces.jsonl", lambda out: len(out["added"]) == count),
                row("golden push cases.jsonl", lambda _: len(server.examples) == pushed),
                row(
                    "golden pull pulled/cases.jsonl",
                    lambda out: out["cases"] == pushed,
                    after=["golden push"],
                ),
                row("ingest --dry-run evals/results/tests.xml", read_all),
                row("ingest evals/results/tests.xml", read_all),
                row(
                    "feedback --warn-only feedback.csv", lambda out: out["sources"][0]["n"] == count
                ),
                row("cost", lambda out: out["total"]["rows"] == count),
            ],
        )
        server.shutdown()
