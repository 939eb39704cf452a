"""History as people look at it: runs, a component's trend, a diff of two runs, and their own SQL.

Each of these is a query, so that each can be shown or exported in the same way.
"""

import re
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

import duckdb

from eval_assets.core.errors import BadInput, CannotEvaluate, unknown
from eval_assets.core.grades import Tier
from eval_assets.history.database import Connection, History, literal
from eval_assets.history.queries import cases_of
from eval_assets.project.files import replace_file
from eval_assets.project.folder import find_project
from eval_assets.project.state import State

if TYPE_CHECKING:
    import pandas as pd

_FORMATS = (".csv", ".parquet")
_ID_START = "^(?:import-)?.{0,8}"  # enough to tell runs apart
_SHORT_ID = f"regexp_extract(run_id, '{_ID_START}')"
_SCORE = "if(status IN ('passed', 'failed'), accuracy, NULL)"  # an outage is no score
_FORMULA = r"^(\s*[=+\-@＝＋－＠]|[\t\r])"  # noqa: RUF001 - spreadsheets take the wide signs too
_NUMBERS = {"float", "double", "decimal", "integer", "uinteger"} | {
    f"{sign}{size}int" for sign in ("", "u") for size in ("tiny", "small", "big", "huge")
}

_Eval = tuple[str, Tier | None]  # a binding on a tier


class QueryRows(NamedTuple):
    """A query's answer."""

    columns: list[str]
    rows: list[tuple[Any, ...]]
    cut: bool  # there are more rows


class Diff(NamedTuple):
    """Two runs, and the query for the cases that differ between them."""

    before: str
    after: str
    query: str
    compared: int  # evals that both runs have
    not_compared: int


class Browser:
    """A read-only view of history that can reach no other file, and load no extension."""

    def __init__(self, connection: Connection, scratch: Path) -> None:
        self._connection, self._draft = connection, scratch / "export"
        for setting in (
            "TimeZone = 'UTC'",
            f"temp_directory = {literal(scratch)}",
            f"allowed_paths = [{literal(self._draft)}]",
            "autoload_known_extensions = false",
            "enable_external_access = false",
            "lock_configuration = true",
        ):
            connection.execute(f"SET {setting}")

    def runs(self) -> str:
        """Newest first. An imported file is a run with no score of its own."""
        return f"""
            SELECT {_SHORT_ID} AS run, coalesce(scores.ran_at, evals.ran_at) AS ran_at, status,
                coverage_score, coalesce(evals, 0) AS evals, coalesce(passed, 0) AS evals_passed
            FROM score_history AS scores FULL JOIN (
                SELECT run_id, max(ran_at) AS ran_at, max(sequence) AS sequence, count(*) AS evals,
                    count_if(status = 'passed') AS passed
                FROM eval_results GROUP BY run_id
            ) AS evals USING (run_id)
            ORDER BY coalesce(scores.sequence, evals.sequence) DESC"""

    def trend(self, subject: str) -> str:
        """Each result of a component or a binding, newest first."""
        return f"""
            SELECT {_SHORT_ID} AS run, ran_at, binding, tier, status, passed, total,
                {_SCORE} AS accuracy, bar,
                round({_SCORE} - lag({_SCORE} IGNORE NULLS) OVER (
                    PARTITION BY binding, tier ORDER BY ran_at, sequence), 9) AS delta
            FROM eval_results WHERE {self._about(subject)}
            ORDER BY ran_at DESC, sequence DESC, binding, tier DESC"""

    def failing(self, run: str | None, subject: str | None, words: str = "") -> str:
        """The cases that a run reported as not passing, by default the last run's."""
        known = self._connection.execute("""
            SELECT run_id FROM (
                SELECT run_id, sequence, true AS reported FROM snapshots
                UNION ALL SELECT run_id, sequence, false FROM runs
            ) GROUP BY run_id ORDER BY bool_or(reported) DESC, max(sequence) DESC
        """).fetchall()
        if not (ids := [run_id for (run_id,) in known]):
            raise CannotEvaluate("history holds no run. Run `eval-assets run`.")
        run_id = literal(_run_named(run, ids) if run else ids[0])
        evals = self._connection.execute(f"""
            SELECT sequence, binding, tier FROM reported_evals WHERE run_id = {run_id}
            UNION SELECT sequence, binding, tier FROM evals WHERE run_id = {run_id}
        """).fetchall()
        about = f"binding IN (SELECT binding FROM evals WHERE {self._about(subject)})"
        # As on the page, the words may be spread over a case's tiers.
        text = """lower(string_agg(
            concat_ws(' ', binding, case_id, reason, input, output, expected), ' '
        ) OVER (PARTITION BY binding, case_id))"""
        found = [f"contains({text}, lower({literal(word)}))" for word in words.split()]
        return f"""
            SELECT binding, tier, case_id, status, reason, input, expected, output, context
            FROM {cases_of(evals or [(0, "", None)])} WHERE status != 'passed' AND {about}
            {"QUALIFY " + " AND ".join(found) if found else ""}
            ORDER BY binding, case_id, tier DESC"""

    def diff(self, before: str | None, after: str | None, subject: str | None = None) -> Diff:
        """The cases whose status differs, in the evals that both runs have.

        A run that is not named is the newest that shares an eval with the other, so that a
        partial run in between does not leave nothing to compare.
        """
        evals_of: dict[str, dict[_Eval, int]] = {}  # the newest run first
        for run_id, binding, tier, sequence in self._connection.execute(f"""
            SELECT run_id, binding, tier, sequence FROM eval_results
            WHERE {self._about(subject)} ORDER BY sequence DESC
        """).fetchall():
            evals_of.setdefault(run_id, {}).setdefault((binding, tier), sequence)
        ids = list(evals_of)
        before, after = (name and _run_named(name, ids) for name in (before, after))
        pairs = (
            (old, new)
            for new in ([after] if after else ids)
            for old in ([before] if before else ids[ids.index(new) + 1 :])
            if old != new and evals_of[old].keys() & evals_of[new].keys()
        )
        if (pair := next(pairs, None)) is None:
            raise CannotEvaluate("there are no two runs of the same eval to compare.")
        old, new = (evals_of[run_id] for run_id in pair)
        shared = old.keys() & new.keys()
        query = _diff_query(*({key: evals[key] for key in shared} for evals in (old, new)))
        return Diff(*pair, query, len(shared), len(old.keys() ^ new.keys()))

    def changes(self, diff: Diff) -> dict[str, int]:
        query = f"SELECT change, count(*) FROM ({diff.query}) GROUP BY ALL ORDER BY ALL"
        return dict(self._connection.execute(query).fetchall())

    def table(self, query: str, limit: int | None = None) -> QueryRows:
        with _blamed_on_the_query():
            relation = self._relation(query)
            rows = (relation if limit is None else relation.limit(limit + 1)).fetchall()
        return QueryRows(_distinct(relation.columns), rows[:limit], len(rows) > len(rows[:limit]))

    def frame(self, query: str) -> "pd.DataFrame":
        with _blamed_on_the_query():
            frame: pd.DataFrame = self._relation(query).df()
            return frame

    def export(self, query: str, path: Path, limit: int | None = None) -> None:
        """As CSV or Parquet, by the suffix. In CSV, a `'` keeps a would-be formula as text."""
        if path.suffix.lower() not in _FORMATS:
            raise BadInput(f"--output: end the name with {' or '.join(_FORMATS)}.", path)
        with _blamed_on_the_query():
            relation = self._relation(query)
            relation = relation if limit is None else relation.limit(limit)
            if path.suffix.lower() == ".csv":
                _for_spreadsheets(relation).write_csv(str(self._draft), quoting="all")
            else:
                relation.write_parquet(str(self._draft))
        content = self._draft.read_bytes()
        self._draft.unlink()
        replace_file(path, content)

    def _relation(self, query: str) -> duckdb.DuckDBPyRelation:
        statements = self._connection.extract_statements(query)
        if [statement.type for statement in statements] != [duckdb.StatementType.SELECT]:
            raise BadInput("--sql takes exactly one query, such as SELECT. History is read-only.")
        return self._connection.sql(statements[0])

    def _about(self, subject: str | None) -> str:
        if subject is None:
            return "true"
        query = "SELECT DISTINCT component_id, binding FROM eval_results"
        known = {name for row in self._connection.execute(query).fetchall() for name in row}
        if subject not in known:
            raise BadInput(f"history has no result for an {unknown('component', subject, known)}")
        return f"{literal(subject)} IN (component_id, binding)"


def short_id(run_id: str) -> str:
    """Enough of a run's id to tell it from others."""
    return str(re.findall(_ID_START, run_id)[0])


@contextmanager
def browsing(history: History) -> Iterator[Browser]:
    """History, read-only, for the length of the block."""
    with tempfile.TemporaryDirectory() as scratch, history.reading() as connection:
        yield Browser(connection, Path(scratch))


@contextmanager
def _blamed_on_the_query() -> Iterator[None]:
    try:
        yield
    except duckdb.PermissionException:
        raise BadInput("--sql reads history alone: no other file, and no extension.") from None
    except duckdb.Error as error:
        raise BadInput(f"--sql: {error}") from None


def _run_named(prefix: str, run_ids: list[str]) -> str:
    found = [run_id for run_id in run_ids if run_id.startswith(prefix)]
    if len(found) != 1 and prefix not in found:
        which = "several runs start" if found else "no run with evals starts"
        raise BadInput(f'{which} with "{prefix}". `eval-assets history` lists the runs.')
    return min(found, key=len)


def _diff_query(old: dict[_Eval, int], new: dict[_Eval, int]) -> str:
    def cases(evals: dict[_Eval, int]) -> str:
        return cases_of((at, binding, tier) for (binding, tier), at in evals.items())

    ungraded = f"SELECT binding FROM evals WHERE total = 0 AND sequence IN {[*set(new.values())]}"
    return f"""
        SELECT CASE WHEN a.status IS NULL THEN 'added'
                WHEN b.status IS NULL THEN if(a.binding IN ({ungraded}), 'not graded', 'removed')
                WHEN a.status = 'passed' THEN 'newly failing'
                WHEN b.status = 'passed' THEN 'newly passing' ELSE 'still failing' END AS change,
            coalesce(b.binding, a.binding) AS binding, coalesce(b.tier, a.tier) AS tier,
            coalesce(b.case_id, a.case_id) AS case_id, a.status AS before, b.status AS after,
            b.reason
        FROM {cases(old)} AS a FULL JOIN {cases(new)} AS b
        ON a.binding = b.binding AND a.case_id = b.case_id AND a.tier IS NOT DISTINCT FROM b.tier
        WHERE a.status IS DISTINCT FROM b.status
        ORDER BY (a.status = 'passed' AND b.status IS NOT NULL) IS NOT TRUE, 1, 2, 3, 4"""


def _distinct(names: list[str]) -> list[str]:
    """A repeated name would lose a column in JSON."""
    distinct: list[str] = []
    for name in names:
        while name in distinct:
            name += "_"
        distinct.append(name)
    return distinct


def _for_spreadsheets(relation: duckdb.DuckDBPyRelation) -> duckdb.DuckDBPyRelation:
    columns = []
    named = zip(_distinct(relation.columns), relation.types, strict=True)
    for position, (name, kind) in enumerate(named, 1):
        value = f"#{position}"
        if kind.id not in _NUMBERS:
            value = rf"regexp_replace({value}::VARCHAR, {literal(_FORMULA)}, '''\0')"
        header = re.sub(_FORMULA, r"'\g<0>", name)
        columns.append(duckdb.SQLExpression(value).alias(header))
    return relation.project(*columns)


def query_history(sql: str, project: str | PathLike[str] | None = None) -> "pd.DataFrame":
    """One read-only query as a DataFrame. It lets go of the file, so no run is kept waiting."""
    state = State.of(find_project(Path(project) if project else None))
    with browsing(History(state)) as browser:
        return browser.frame(sql)
