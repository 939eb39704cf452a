"""What works on a whole project. The small one is the example.

The large one has 500 components and modules, 1,000 bindings, 50,000 cases and 1,000 result files.
"""

import json
import signal
import socket
import subprocess
import time
import urllib.request
from contextlib import contextmanager, suppress
from functools import cache, partial
from subprocess import DEVNULL

import dagster as dg

import eval_assets
from benchmarks.interfaces.projects import COMPONENTS, QUIET, commit, write_large
from benchmarks.interfaces.rows import command, function, graded
from benchmarks.timing import EVAL_ASSETS
from eval_assets.importers.sensor import SETTLE_SECONDS
from eval_assets.scan import scan_source

FRESH, WARM = "run, fresh", "run, warm"
READY = json.dumps({"query": "{ assetNodes { id } }"}).encode()


@contextmanager
def rows(top, *, is_large):
    def set_up():
        if is_large:
            write_large(top / "evals")
        else:
            subprocess.run([*EVAL_ASSETS, "init", "--example"], cwd=top, check=True, stdout=DEVNULL)
        (top / ".gitignore").write_text(".state/\n__pycache__/\n")
        commit(top)

    binding, case = ("part_0", "part_0-1") if is_large else ("text_to_sql", "won-total")
    components = COMPONENTS if is_large else 10
    yield (
        set_up,
        [
            *running(top, components, f"{binding}/correctness", case),
            *reading(top, components, binding, case),
            *from_python(top / "evals", components),
            function("ui, start and stop", partial(serve_once, top), components.__lt__),
            *writing(top, components),
        ],
    )


def running(top, components, binding, case):
    run = partial(command, top)

    def ran_all(out):
        return graded(out) >= 5 * components

    def ran_none(out):
        return len(out["evals"]) >= components and not graded(out)

    return [
        run("run", ran_all, name=FRESH),
        run("run", ran_all, name=WARM, after=[FRESH]),
        run("run --changed HEAD", ran_none, after=[FRESH]),
        run("run --plan", lambda out: len(out["planned"]) >= components),
        run(f"run --select {binding} --case {case}", lambda out: out["checks"], name="run --case"),
        run("mutate", lambda out: sum(row["caught"] for row in out["bindings"]) > components),
    ]


def reading(top, components, component, case):
    run = partial(command, top, after=[FRESH])

    def has_many(key):
        return lambda out: len(out[key]) >= components

    def has_rows(out):
        return out["rows"]

    def compared(out):
        return out["base_score"] == out["coverage_score"] > 0

    def wrote_reports(out):
        return all((top / name).stat().st_size for name in ("g.md", "g.sarif", "g.xml"))

    search = "takes" if components == COMPONENTS else "Quenby"
    reports = "gate --base HEAD --markdown g.md --sarif g.sarif --junit g.xml"
    export = "history --sql 'FROM case_results' --output cases.parquet"
    return [
        run("audit", has_many("cells")),
        run("tiers", has_rows),
        run("scan", has_many("modules")),
        run("scan --base HEAD", has_many("modules")),
        run("gate --base HEAD", compared),
        run(reports, wrote_reports, name="gate, with its three reports"),
        run("gate --baseline evals/.state/reports/coverage.json", compared, name="gate --baseline"),
        run("gate --base HEAD --pre-commit", compared, name="gate --pre-commit"),
        run("history", has_rows),
        run(f"history {component}", has_rows, name="history COMPONENT"),
        run("history --diff", lambda out: out["compared"], after=[WARM]),
        run("history --failing", has_rows),
        run(f"history --failing --search {search}", has_rows, name="history --search"),
        run(export, lambda _: (top / "cases.parquet").exists(), name="history --sql --output"),
        run(f"show {case}", lambda out: out["checks"], name="show"),
    ]


def writing(top, components):
    run = partial(command, top, after=[FRESH])

    def holds_all(name):
        return lambda _: (top / "evals" / name).stat().st_size > 100 * components

    return [
        run("audit --write", holds_all("coverage.json")),
        run("tiers --write", holds_all("eval_tier_matrix.json")),
        run(
            "history --prune-before 2100-01-01", lambda out: out["pruned"], name="history, pruning"
        ),
        run("init drafted", lambda out: len(out["components"]) > components / 2, name="init"),
        run("init --example copied", lambda out: len(out["created"]) > 30, name="init --example"),
    ]


def from_python(root, components):
    @cache
    def definitions():
        built = eval_assets.build_definitions(root)
        built.get_repository_def()
        return built

    def job(name):
        return definitions().resolve_job_def(name).execute_in_process(QUIET)

    def tick(name):
        time.sleep(SETTLE_SECONDS)
        with dg.instance_for_test() as instance:
            context = dg.build_sensor_context(instance=instance, definitions=definitions())
            return definitions().resolve_sensor_def(name).evaluate_tick(context)

    def schedule():
        context = dg.build_schedule_context(repository_def=definitions().get_repository_def())
        return definitions().resolve_schedule_def("daily_evals").evaluate_tick(context)

    call = partial(function, after=[FRESH, "build_definitions"])
    return [
        function("build_definitions", definitions, lambda built: built.assets),
        *(
            call(f"the job {name}", partial(job, name), lambda result: result.success)
            for name in ("eval_pipeline", "import_results")
        ),
        call(
            "the sensor new_result_files",
            partial(tick, "new_result_files"),
            lambda said: said.skip_message == "No new result files.",
        ),
        call(
            "the sensor component_states",
            partial(tick, "component_states"),
            lambda said: said.skip_message.startswith("Components that changed") and said.cursor,
        ),
        call("the schedule daily_evals", schedule, lambda said: said.run_requests),
        call(
            "query_history",
            lambda: eval_assets.query_history("FROM case_results", root),
            lambda frame: len(frame) >= components,
        ),
        function(
            "scan_source",
            lambda: scan_source([root]),
            lambda scan: len(scan.sites) > components / 2,
        ),
    ]


def serve_once(top):
    """Gives the number of assets that the UI lists, once it lists any."""
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    url, headers = f"http://127.0.0.1:{port}/graphql", {"Content-Type": "application/json"}
    direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
    line = [*EVAL_ASSETS, "ui", "--port", str(port)]
    with subprocess.Popen(line, cwd=top, stdout=DEVNULL, stderr=DEVNULL) as ui:
        try:
            while ui.poll() is None:
                with suppress(OSError):
                    reply = json.load(direct.open(urllib.request.Request(url, READY, headers)))
                    return len(reply["data"]["assetNodes"])
                time.sleep(0.2)
            return 0
        finally:
            ui.send_signal(signal.SIGINT)
