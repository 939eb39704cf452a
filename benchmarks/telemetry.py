"""What `record_graph_cost` costs an application, and whether rows survive a busy spool."""

import json
import logging
import os
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from benchmarks.timing import show
from eval_assets.history.database import History
from eval_assets.production.cost.loading import load_costs
from eval_assets.project.folder import load_project
from eval_assets.telemetry import configure_telemetry, record_graph_cost

WRITERS, ROWS_EACH = 8, 100_000
GRAPH = "components: [{id: answer, kind: generator, applicable_dimensions: [cost]}]\n"
RUN = {"model": "gpt-4o-mini", "calls": 2, "tokens": 1800, "cost_usd": 0.0012, "latency_ms": 840}

TIME_IMPORT = """
import time
started = time.process_time()
from eval_assets import record_graph_cost
print(time.process_time() - started)
"""
WRITE = """
import sys
from eval_assets.telemetry import record_graph_cost
for n in range(int(sys.argv[2])):
    record_graph_cost(sys.argv[1], calls=1, tokens=n, cost_usd=0.001)
"""


def new_project(folder):
    root = Path(folder)
    (root / "architecture_graph.yaml").write_text(GRAPH)
    return load_project(root)


def latency(call, times=20_000):
    taken = []
    for _ in range(times):
        started = time.perf_counter_ns()
        call()
        taken.append((time.perf_counter_ns() - started) / 1000)
    cuts = statistics.quantiles(taken, n=100)
    return f"{cuts[49]:6.1f} µs median {cuts[98]:7.1f} µs p99"


def import_time():
    environment = {k: v for k, v in os.environ.items() if k != "PYTHONDONTWRITEBYTECODE"}
    command = [sys.executable, "-c", TIME_IMPORT]
    runs = [float(subprocess.check_output(command, env=environment)) for _ in range(9)]
    show("import", f"{statistics.median(runs) * 1000:6.1f} ms CPU")


def one_call(folder):
    logger = logging.getLogger("eval_assets.cost")
    handler = logging.FileHandler(Path(folder, "app.log"))
    handler.setFormatter(logging.Formatter("%(asctime)s %(levelname)s %(name)s %(message)s"))
    logger.addHandler(handler)
    logger.setLevel(logging.INFO)
    configure_telemetry(features={"support": "help"}, token_budgets={"support_answer": 3000})

    def record(**more):
        record_graph_cost("support_answer", **RUN, **more)

    show("logging.info of the same fields alone", latency(lambda: logger.info(json.dumps(RUN))))
    show("log to a file and store", latency(record))
    show("the same, for a run that failed", latency(lambda: record(error=TimeoutError("30 s"))))

    from opentelemetry import trace
    from opentelemetry.sdk.trace import TracerProvider

    show("with OpenTelemetry imported and no provider", latency(record))
    trace.set_tracer_provider(TracerProvider())
    with trace.get_tracer("app").start_as_current_span("request"):
        show("annotating the active span (SDK, no exporter)", latency(record))
    show("opening its own span (SDK, no exporter)", latency(record))


def writers_against_a_loader(project):
    writers = [
        subprocess.Popen([sys.executable, "-c", WRITE, f"writer{n}", str(ROWS_EACH)])
        for n in range(WRITERS)
    ]
    loads = 0
    while any(writer.poll() is None for writer in writers):
        load_costs(project)
        loads += 1
    load_costs(project)
    with History(project.state).reading() as connection:
        [(rows, distinct)] = connection.execute(
            "SELECT count(*), count(DISTINCT (graph, tokens)) FROM llm_cost_log"
        ).fetchall()
    lost, duplicated = WRITERS * ROWS_EACH - distinct, rows - distinct
    show(
        f"{WRITERS} processes of {ROWS_EACH:,} rows, under {loads} loads",
        f"{lost} lost, {duplicated} duplicated",
    )
    if lost or duplicated:
        sys.exit(1)


def main():
    for name in ("EVAL_ASSETS_STATE", "LLM_KILL_SWITCH"):
        os.environ.pop(name, None)
    import_time()
    with tempfile.TemporaryDirectory() as folder:
        os.environ["EVAL_ASSETS_PROJECT"] = folder
        one_call(folder)
    with tempfile.TemporaryDirectory() as folder:
        os.environ["EVAL_ASSETS_PROJECT"] = folder
        writers_against_a_loader(new_project(folder))


if __name__ == "__main__":
    main()
