"""Running the real Dagster jobs in this process, and the small projects that the tests share."""

import json
import uuid
from dataclasses import dataclass

import dagster as dg
import duckdb

from eval_assets import build_definitions
from eval_assets.defs.automation import MAIN_JOB
from eval_assets.project.schema import to_moment
from eval_assets.report.rollup import await_summary, take_summary
from eval_assets.report.summary import Summary
from eval_assets.run.folder import Run
from tests.conftest import binding

GOLDEN = "golden/cases.jsonl"


@dataclass
class Ran:
    summary: Summary | None  # none unless `rollup` was materialized
    result: dg.ExecuteInProcessResult

    @property
    def code(self):
        code = self.summary.status.exit_code
        assert self.result.success == (code == 0), "Dagster's run must agree with the exit code"
        return code

    def finding(self, kind):
        [found] = [finding for finding in self.summary.findings if finding.kind == kind]
        return found

    def cell(self, name="answer/correctness"):
        return next(cell for cell in self.summary.matrix.cells if cell.name == name)

    @property
    def evals(self):
        return [result for _, result in self.summary.evals]

    @property
    def red_checks(self):
        checks = self.result.get_asset_check_evaluations()
        return {c.check_name for c in checks if not c.passed and c.severity.value == "ERROR"}


def materialize(root, *assets, job=MAIN_JOB, now=None, **launch):
    """The named assets, or else the whole job. The run may stop, or end with no summary."""
    config = {"loggers": {"console": {"config": {"log_level": "CRITICAL"}}}}
    if launch:
        config["ops"] = {"golden_fixtures": {"config": launch}}
    now, run_id = now and to_moment(now), str(uuid.uuid4())
    job = build_definitions(root, now=now).resolve_job_def(job)
    opened = Run.open(root, run_id, now)
    await_summary(opened)
    result = job.execute_in_process(
        config,
        raise_on_error=False,
        run_id=run_id,
        asset_selection=list(map(dg.AssetKey, assets)),
    )
    return Ran(take_summary(opened), result)


def run(root, *assets, **options):
    ran = materialize(root, *assets, **options)
    assert ran.summary, [
        event.step_failure_data.error for event in ran.result.get_step_failure_events()
    ]
    return ran


def query(root, sql):
    with duckdb.connect(root / ".state" / "history.duckdb", read_only=True) as connection:
        return connection.execute(sql).fetchall()


def phrase_cases(passing, failing=0, **fields):
    outputs = ["Within 14 days."] * passing + ["No idea."] * failing
    expect = {"must_contain_signals": ["14 days"]}
    return [
        {"id": f"case-{n}", "input": f"question {n}", "output": output, "expect": expect, **fields}
        for n, output in enumerate(outputs)
    ]


def gated(component_id="answer", **fields):
    return binding(component_id, **{"golden": GOLDEN, "gates": ["expectations"], **fields})


def write_rows(path, rows):
    path.write_text("".join(json.dumps(row) + "\n" for row in rows))


def deepeval_results(passing, failing=0):
    cases = [
        {
            "name": f"test_{n}",
            "input": f"question {n}",
            "actualOutput": "an answer",
            "success": n < passing,
            "metricsData": [
                {
                    "name": "Exact",
                    "threshold": 0.5,
                    "success": n < passing,
                    "score": (n < passing and 1.0) or 0.0,
                }
            ],
        }
        for n in range(passing + failing)
    ]
    return json.dumps({"testCases": cases})
