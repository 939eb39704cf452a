"""The three assets that last beyond a run: their rows, and the IO manager that keeps them."""

from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any

import dagster as dg
import msgspec

from eval_assets.core.errors import CannotEvaluate
from eval_assets.core.results import BindingRun
from eval_assets.core.verdicts import Verdict, verdict_of_run, worst_verdict
from eval_assets.coverage.matrix import Cell, Coverage, Matrix, coverage_score
from eval_assets.defs.metadata import Result, Row, preview
from eval_assets.golden.personal_data import shareable
from eval_assets.project.folder import Project
from eval_assets.project.state import State
from eval_assets.report.figures import matrix_rows
from eval_assets.report.summary import Summary
from eval_assets.run.handoff import Handoff, HandoffFolder

TABLES_KEY = "eval_assets_tables"
_TEXT, _COUNT, _SHARE, _TIME = "str", "int64", "float64", "datetime64[us, UTC]"


class StoredTable(msgspec.Struct, frozen=True):
    """Rows, and the pandas type of each column. It is a DataFrame only once someone loads it."""

    columns: dict[str, str]
    rows: list[dict[str, Any]]


TABLE_TYPE = dg.PythonObjectDagsterType(StoredTable, name="EvalAssetsTable")


class TableFiles(dg.ConfigurableIOManager):
    """Keeps each table as JSON in the state folder, and loads it as a pandas DataFrame."""

    root: str

    def handle_output(self, context: dg.OutputContext, obj: StoredTable) -> None:
        self._folder().put(Handoff(context.asset_key.path[-1], StoredTable), obj)

    def load_input(self, context: dg.InputContext) -> object:
        import pandas as pd

        name = context.asset_key.path[-1]
        if (table := self._folder().find(Handoff(name, StoredTable))) is None:
            raise CannotEvaluate(f"{name} has never been materialized. Select it too.")
        return pd.DataFrame(table.rows, columns=list(table.columns)).astype(table.columns)

    def _folder(self) -> HandoffFolder:
        return HandoffFolder(State.of(Path(self.root)).tables, durable=True)


def stored(table: StoredTable, check: dg.AssetCheckResult, **figures: Any) -> Result:
    """The result of an asset whose table is kept."""
    columns = [dg.TableColumn(name, kind) for name, kind in table.columns.items()]
    shape = {"dagster/row_count": len(table.rows), "dagster/column_schema": dg.TableSchema(columns)}
    metadata: dict[str, Any] = figures | preview("preview", table.rows) | shape
    return dg.MaterializeResult(value=table, metadata=metadata, check_results=[check])


def _table(columns: dict[str, str], rows: Iterable[Row]) -> StoredTable:
    return StoredTable(columns, [{name: row[name] for name in columns} for row in rows])


def tier_table(project: Project, results: Iterable[BindingRun]) -> StoredTable:
    """One row for each eval on each tier, the worst first."""

    def verdict(result: BindingRun) -> Verdict:
        return verdict_of_run(result, project.components[result.component_id].serving_tier)

    columns = {
        **dict.fromkeys(["binding", "tier", "status"], _TEXT),
        **dict.fromkeys(["accuracy", "bar"], _SHARE),
        **dict.fromkeys(["passed", "failed", "errored", "total"], _COUNT),
        **dict.fromkeys(["verdict", "component_id", "dimension", "model", "evidence"], _TEXT),
        "ran_at": _TIME,
        "cause": _TEXT,
    }
    return _table(
        columns,
        (
            result.row(tier)
            | {"verdict": verdict(result), "ran_at": result.origin_of(tier).ran_at}
            | {"cause": shareable(tier.cause) or None}
            for result in sorted(results, key=lambda result: _severity(verdict(result)))
            for tier in result.evals
        ),
    )


def coverage_table(matrix: Matrix) -> StoredTable:
    """One row for each cell, the worst first."""

    def trouble(cell: Cell) -> tuple[bool, bool, int]:
        blocks = bool(cell.verdict and cell.verdict.blocks)
        return not blocks, cell.state is Coverage.NOT_APPLICABLE, cell.state.rank

    names = ["component_id", "dimension", "state", "reason", "verdict", "binding", "evidence"]
    names += ["through", "run_by"]
    return _table(
        dict.fromkeys(names, _TEXT) | {"last_run_at": _TIME},
        map(msgspec.structs.asdict, sorted(matrix.cells, key=trouble)),
    )


def rollup_table(summary: Summary) -> StoredTable:
    """One row for each component, the worst first, with the run's own figures on every row."""
    states = [Coverage.COVERED, Coverage.PARTIAL, Coverage.UNCOVERED]
    whole: Mapping[str, object] = {
        "run_status": summary.status,
        "coverage_score": summary.matrix.score,
        "run_id": summary.run_id,
        "ran_at": summary.project.now,
    }
    columns = {
        **dict.fromkeys(["component_id", "verdict"], _TEXT),
        **dict.fromkeys(map(str, states), _COUNT),
        "component_score": _SHARE,
        "owner": _TEXT,
        "run_status": _TEXT,
        "coverage_score": _SHARE,
        "run_id": _TEXT,
        "ran_at": _TIME,
    }
    return _table(
        columns,
        (
            {
                "component_id": name,
                "verdict": worst_verdict(cell.verdict for cell in cells if cell.verdict),
                **{state: sum(cell.state is state for cell in cells) for state in states},
                "component_score": coverage_score(cell.state for cell in cells),
                "owner": summary.project.components[name].owner,
                **whole,
            }
            for name, cells in matrix_rows(summary.matrix, 1)
        ),
    )


def _severity(verdict: Verdict) -> int:
    return list(Verdict).index(verdict)
