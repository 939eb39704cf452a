import csv
import json
from datetime import UTC, datetime

import duckdb
import pytest
from typer.testing import CliRunner

from eval_assets.cli.main import build_app
from eval_assets.core.errors import BadInput, CannotEvaluate
from eval_assets.core.grades import CaseStatus, Check, GradedCase
from eval_assets.core.results import BindingRun, EvalResult, Fingerprint
from eval_assets.core.seen import Evidence
from eval_assets.history.batches import new_batch
from eval_assets.history.database import History
from eval_assets.history.rows import add_cases, add_run
from eval_assets.project.state import State
from tests.conftest import REPOSITORY, cli

OUTPUT = "=1+1 [bold]x[/] \x1b[2J"
STATUSES = {"+": CaseStatus.PASSED, "-": CaseStatus.FAILED, "!": CaseStatus.ERRORED}


def record(root, day, run_id, **components):
    """Each component's cases, as in "a+ b- c!": passed, failed, errored."""
    history, moment, results = History(State.of(root)), datetime(2026, 12, day, tzinfo=UTC), []
    batch = new_batch(history.state)
    for name, spelt in components.items():
        cases = [
            GradedCase(case, [Check("gate", STATUSES[sign], 0.5, "why")], output=OUTPUT)
            for case, sign in spelt.split()
        ]
        add_cases(batch, day, f"{name}/correctness", None, cases)
        results.append(
            BindingRun(
                binding=f"{name}/correctness",
                component_id=name,
                dimension="correctness",
                ran_at=moment,
                evidence=Evidence.LIVE,
                fingerprint=Fingerprint(),
                evals=[EvalResult.of(cases, tier=None, bar=0.8)],
            )
        )
    add_run(batch, results, sequence=day, run_id=run_id, kind="evals", ran_at=moment)
    batch.submit(history)


@pytest.fixture
def root(make_project):
    root = make_project()
    record(root, 1, "first", answer="a+ b+ c+ d+", search="x+")
    record(root, 2, "second", answer="a+ b- c- d+")
    record(root, 3, "partial", search="x-")
    record(root, 4, "fourth", answer="a- b+ c! e+")
    return root


def shown(root, *arguments):
    command = ["history", "--project", root, *arguments]
    return CliRunner().invoke(build_app(), list(map(str, command)), catch_exceptions=False).stdout


def asked(root, *arguments):
    return json.loads(shown(root, *arguments, "--json"))


def columns(answer, *names):
    return [tuple(row[name] for name in names) for row in answer["rows"]]


def test_runs_come_newest_first(root):
    answer = asked(root, "--limit", 3)
    assert columns(answer, "run", "evals") == [("fourth", 1), ("partial", 1), ("second", 1)]
    assert answer["cut"]
    assert not asked(root, "--limit", 4)["cut"]


def test_a_components_trend(root):
    assert columns(asked(root, "answer"), "accuracy", "delta") == [(0.5, 0), (0.5, -0.5), (1, None)]
    assert "-0.50" in shown(root, "answer/correctness")
    with pytest.raises(BadInput, match='Did you mean "answer"'):
        asked(root, "anser")


def test_a_diff_passes_over_a_run_with_nothing_in_common(root):
    answer = asked(root, "--diff")
    assert (answer["from"], answer["to"]) == ("second", "fourth")
    assert columns(answer, "change", "case_id", "before", "after") == [
        ("newly failing", "a", "passed", "failed"),
        ("added", "e", None, "passed"),
        ("newly passing", "b", "failed", "passed"),
        ("removed", "d", "passed", None),
        ("still failing", "c", "failed", "errored"),
    ]


def test_an_eval_that_graded_nothing_is_not_an_empty_diff(root):
    record(root, 5, "fifth", answer="")
    assert asked(root, "--diff")["changes"] == {"not graded": 4}


def test_a_diff_of_named_runs_or_of_one_component(root):
    text = shown(root, "--from", "fi", "--to", "sec")
    assert "Newly failing in answer/correctness\n  b: gate: why\n  c: gate: why" in text
    assert "in 1 eval: 2 newly failing. Only one of the runs has 1 more eval." in text
    assert columns(asked(root, "search", "--diff"), "case_id") == [("x",)]


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["--from", "second", "--to", "partial"], "no two runs"),
        (["--from", "first", "--to", "first"], "no two runs"),
        (["--from", "f"], "several runs"),
        (["--to", "nope"], "no run with evals"),
        (["--diff", "--sql", "SELECT 1"], "only one of"),
        (["--sql", "SELECT nope FROM runs"], "nope"),
        (["--sql", "SELECT case_id::INT FROM cases"], "--sql: Conversion"),
        (["--sql", ""], "exactly one query"),
        (["--output", "history.duckdb"], ".csv or .parquet"),
        (["--prune-before", "soon"], "--prune-before"),
    ],
)
def test_what_cannot_be_answered_says_why(root, arguments, message):
    with pytest.raises(CannotEvaluate, match=message):
        asked(root, *arguments)


def test_with_no_history_it_exits_2_and_creates_none(make_project):
    root = make_project()
    done = cli("history", "--project", root, "--json")
    assert (done.code, done.json["status"]) == (2, "error")
    assert not State.of(root).root.exists()


def test_sql_changes_nothing_and_reaches_no_other_file(root, tmp_path):
    (tmp_path / "notes.csv").write_text("a\n1\n")
    files = {path: path.read_bytes() for path in tmp_path.rglob("*") if path.is_file()}
    for query in [
        "DELETE FROM cases",
        "SELECT 1; DROP TABLE cases",
        "EXPLAIN ANALYZE DELETE FROM cases",
        f"COPY cases TO '{tmp_path}/copy.csv'",
        f"EXPORT DATABASE '{tmp_path}/all'",
        f"ATTACH '{tmp_path}/other.duckdb'",
        f"FROM '{tmp_path}/notes.csv'",
        f"FROM read_text('{root}/settings.yaml')",
        f"FROM query('FROM read_text(''{root}/settings.yaml'')')",
        f"FROM glob('{tmp_path}/*')",
        f"FROM enable_logging(storage = 'file', storage_path = '{tmp_path}/logs')",
        f"LOAD '{tmp_path}/made_up.duckdb_extension'",
        "SET enable_external_access = true",
    ]:
        for export in ([], ["--output", tmp_path / "out.csv"]):
            with pytest.raises(BadInput, match="--sql"):
                asked(root, "--sql", query, *export)
    assert files == {path: path.read_bytes() for path in tmp_path.rglob("*") if path.is_file()}


def test_sql_output_stays_text_and_keeps_every_column(root):
    assert "=1+1 [bold]x[/] \\x1b[2J" in shown(root, "--sql", "SELECT output FROM case_results")
    answer = asked(root, "--sql", "SELECT 1 AS a, 2 AS a, 3 AS a_2, 'nan'::DOUBLE AS b; -- done")
    assert list(answer["rows"][0].values()) == [1, 2, 3, None]


def test_csv_keeps_formulas_as_text_and_parquet_keeps_values(root, tmp_path):
    query = """SELECT output AS "@a", -3 AS n, ' +1' AS b, 'x-y' AS c FROM case_results"""
    shown(root, "--sql", query, "--output", tmp_path / "rows.CSV")
    with (tmp_path / "rows.CSV").open(newline="") as file:
        header, *rows = csv.reader(file)
    assert header == ["'@a", "n", "b", "c"]
    assert rows == [[f"'{OUTPUT}", "-3", "' +1", "x-y"]] * 14
    shown(root, "--sql", query, "--output", tmp_path / "rows.parquet", "--limit", 1)
    values = duckdb.read_parquet(str(tmp_path / "rows.parquet")).fetchall()
    assert values == [(OUTPUT, -3, " +1", "x-y")]


def test_pruning_keeps_the_verdicts(root):
    assert asked(root, "--prune-before", "2026-12-02")["pruned"] == 5
    query = "SELECT count(*) AS cases, count(output) AS texts FROM case_results"
    assert asked(root, "--sql", query)["rows"] == [{"cases": 14, "texts": 9}]
    assert len(asked(root, "--sql", "FROM check_results WHERE score = 0.5")["rows"]) == 14


def test_one_unpriced_run_makes_a_days_spend_unknown(root):
    with History(State.of(root)).writing() as connection:
        connection.execute("""
            INSERT INTO llm_cost_log (recorded_at, graph, status, cost_usd) VALUES
            ('2026-12-01', 'a', 'ok', 1), ('2026-12-01', 'a', 'ok', NULL),
            ('2026-12-02', 'a', 'ok', 2)
        """)
    answer = asked(root, "--sql", "FROM daily_spend ORDER BY day")
    assert columns(answer, "cost_usd", "unpriced_runs") == [(None, 1), (2, 0)]


def test_the_manual_names_every_view_and_column_and_its_queries_run(root):
    manual = (REPOSITORY / "docs" / "history.md").read_text(encoding="utf-8")
    query = """SELECT table_name, column_name FROM duckdb_columns()
        WHERE table_name IN (SELECT view_name FROM duckdb_views() WHERE NOT internal)"""
    documented = columns(asked(root, "--sql", query), "table_name", "column_name")
    assert len({view for view, _ in documented}) == 6
    for view, column in documented:
        [line] = [line for line in manual.splitlines() if line.startswith(f"| `{view}`")]
        assert f"`{column}`" in line
    for block in manual.split("```sql\n")[1:]:
        assert asked(root, "--sql", block.partition("```")[0])["columns"]
