"""Getting each kind of source in front of DuckDB. One that is down hides no other."""

import csv
import glob
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import chain
from operator import itemgetter
from pathlib import Path
from tempfile import TemporaryDirectory

import duckdb

from eval_assets.core.errors import BadInput, CannotEvaluate, describe
from eval_assets.production.feedback.calibration import OutcomeSums, calibrate
from eval_assets.production.feedback.databases import query_postgres, query_sqlite
from eval_assets.production.feedback.records import Calibration, SourceCalibration
from eval_assets.production.feedback.tally import Rows, find_columns, tally, wanted_names
from eval_assets.project.files import check_size
from eval_assets.project.folder import Project
from eval_assets.project.interpreter import application_python
from eval_assets.project.settings import FeedbackSettings, FeedbackSource
from eval_assets.project.tables import read_table, sniff_layout
from eval_assets.telemetry.secrets import redact


@dataclass(frozen=True, kw_only=True)
class SourceReader:
    """Reads one source, of whatever kind, into sums."""

    source: FeedbackSource
    limit: int | None
    database: duckdb.DuckDBPyConnection
    scratch: Path
    python: str | None  # that a function runs in

    def read(self, root: Path, import_roots: Sequence[Path]) -> list[OutcomeSums]:
        source, query = self.source, self.source.query or ""
        if source.file:
            return self._file(root / source.file)
        if source.sqlite:
            rows = query_sqlite(root / source.sqlite, query, source.timeout)
            return self._streamed(rows, ordered=False)
        if source.postgres_env:
            rows = query_postgres(source.postgres_env, query, source.timeout)
            return self._streamed(rows, ordered=False)
        return self._function(source.python or "", import_roots)

    def _function(self, name: str, import_roots: Sequence[Path]) -> list[OutcomeSums]:
        from eval_assets.targets.functions import WRITE_ROWS, WorkerFunction

        returned = self.scratch / "returned.jsonl"
        with WorkerFunction(
            WRITE_ROWS, cwd=Path.cwd(), import_roots=import_roots, interpreter=self.python
        ) as write_rows:
            try:
                write_rows({"function": name, "file": str(returned)}, timeout=self.source.timeout)
            except CannotEvaluate as error:
                raise CannotEvaluate(f"{name} failed: {error}") from None
        return self._json(returned)

    def _file(self, path: Path) -> list[OutcomeSums]:
        try:
            check_size(path)
            with path.open("rb") as file:
                start = file.read(4096).removeprefix(b"\xef\xbb\xbf").lstrip()
            if start.startswith(b"PAR1"):
                return self._parquet(path)
            return self._json(path) if start.startswith((b"{", b"[")) else self._csv(path)
        except BadInput as error:
            raise BadInput(error.message, path, error.line) from None
        except OSError as error:
            raise BadInput(f"cannot be read ({error.strerror}). Check the path.", path) from None
        except (duckdb.Error, UnicodeError) as error:
            cause = str(error).replace(f' in file "{path}"', "").partition("\n")[0][:300].strip()
            raise BadInput(f"cannot be read ({cause}). Export it again.", path) from None

    def _csv(self, path: Path) -> list[OutcomeSums]:
        expected = list(chain.from_iterable(wanted_names(self.source.columns).values()))
        layout = sniff_layout(path, expected)
        if not layout.header:
            return []
        found = find_columns(layout.titles, self.source.columns)
        if layout.skip == 0:
            try:
                return self._plain_csv(path, layout.delimiter, len(layout.header), found)
            except (duckdb.InvalidInputException, duckdb.ConversionException, UnicodeError):
                pass  # the tolerant reader below takes it, or names the line at fault
        table = read_table(path, expected)
        width = len(table.header)
        for line, cells in table.rows:
            if any(map(str.strip, cells[width:])):
                fix = f"Quote the cell that holds {layout.delimiter!r}."
                raise BadInput(f"this row has more cells than the header. {fix}", path, line)
        return self._streamed(chain([layout.titles], (row.cells for row in table.rows)), True)

    def _plain_csv(
        self, path: Path, delimiter: str, width: int, found: dict[str, int], ordered: bool = True
    ) -> list[OutcomeSums]:
        types = ", ".join(f"c{index}: 'VARCHAR'" for index in range(width))
        relation = f"""read_csv({_only(path)}, columns = {{{types}}}, header = true,
            delim = {_text(delimiter)}, quote = '"', escape = '"', auto_detect = false)"""
        columns = {role: f"c{index}" for role, index in found.items()}
        return tally(self.database, Rows(relation, columns, ordered), self.limit)

    def _streamed(self, rows: Iterator[Sequence[object]], ordered: bool) -> list[OutcomeSums]:
        """Rows from Python, the header first. A file is the quickest way into DuckDB."""
        header = next(rows)
        found = find_columns(list(map(str, header)), self.source.columns)
        path = self.scratch / "rows.csv"
        with path.open("w", encoding="utf-8", newline="") as file:
            writer = csv.writer(file)
            writer.writerow(found)
            writer.writerows(map(itemgetter(*found.values()), rows))
        positions = {role: index for index, role in enumerate(found)}
        return self._plain_csv(path, ",", len(found), positions, ordered)

    def _parquet(self, path: Path) -> list[OutcomeSums]:
        relation = f"read_parquet({_only(path)})"
        described = self.database.execute(f"DESCRIBE FROM {relation}").fetchall()
        columns = {}
        for role, index in find_columns([c[0] for c in described], self.source.columns).items():
            name, kind, *_ = described[index]
            # As text, a FLOAT's 0.7 stays 0.7, where widening it would put it in the band below.
            as_it_is = role != "confidence" or kind == "DOUBLE"
            columns[role] = _name(name) if as_it_is else f"{_name(name)}::VARCHAR"
        return tally(self.database, Rows(relation, columns), self.limit)

    def _json(self, path: Path) -> list[OutcomeSums]:
        keys = self._keys(path, "LIMIT 2000")
        if not keys:
            return []
        wanted = wanted_names(self.source.columns)
        try:
            found = find_columns(keys, self.source.columns)
        except BadInput:  # early rows may lack a key that later ones have
            keys = self._keys(path)
            found = find_columns(keys, self.source.columns)
        names = {"class": wanted["class"][0], **{role: keys[i] for role, i in found.items()}}
        types = ", ".join(f"{_text(name)}: 'VARCHAR'" for name in dict.fromkeys(names.values()))
        relation = f"read_json({_only(path)}, columns = {{{types}}}, format = 'auto')"
        columns = {role: _name(name) for role, name in names.items()}
        needed = ", ".join(_text(names[role]) for role in ("confidence", "outcome"))
        strays = f"""
            SELECT position FROM (
                SELECT row_number() OVER () AS position, json_keys(json) AS keys
                FROM read_json_objects({_only(path)}, format = 'auto')
            ) WHERE len(keys) > 0 AND NOT list_has_any(keys, [{needed}])"""
        return tally(self.database, Rows(relation, columns, strays=strays), self.limit)

    def _keys(self, path: Path, limit: str = "") -> list[str]:
        objects = f"FROM read_json_objects({_only(path)}, format = 'auto') {limit}"
        query = f"SELECT DISTINCT unnest(json_keys(json)) FROM ({objects}) ORDER BY 1"
        return [key for (key,) in self.database.execute(query).fetchall()]


def _text(value: str) -> str:
    return "'" + value.replace("'", "''") + "'"


def _name(column: str) -> str:
    return '"' + column.replace('"', '""') + '"'


def _only(path: Path) -> str:
    """Arguments for reading this one file as it is: no pattern, and no columns from its path."""
    return f"{_text(glob.escape(str(path.absolute())))}, hive_partitioning = false"


def check_feedback(project: Project) -> Calibration:
    """Every source in the project's settings. One that cannot be read comes back as an error."""
    return check_sources(
        project.settings.feedback, project.root, project.import_roots, application_python(project)
    )


def check_sources(
    settings: FeedbackSettings,
    root: Path,
    import_roots: Sequence[Path] = (),
    python: str | None = None,
) -> Calibration:
    """As `check_feedback`, for sources whose paths are relative to `root`."""
    results = []
    for source in settings.sources:
        try:
            results += _check(source, settings, root, import_roots, python)
        except Exception as error:
            results.append(SourceCalibration(source=source.name, error=redact(describe(error))))
    return Calibration(results)


def _check(
    source: FeedbackSource,
    settings: FeedbackSettings,
    root: Path,
    import_roots: Sequence[Path],
    python: str | None,
) -> list[SourceCalibration]:
    with TemporaryDirectory(prefix="eval-assets-") as scratch, _connect(scratch) as database:
        reader = SourceReader(
            source=source,
            limit=settings.limit,
            database=database,
            scratch=Path(scratch),
            python=python,
        )
        return calibrate(source.name, reader.read(root, import_roots), settings)


def _connect(scratch: str) -> duckdb.DuckDBPyConnection:
    database = duckdb.connect(
        config={
            "autoinstall_known_extensions": False,
            "autoload_known_extensions": False,
            "temp_directory": scratch,
        }
    )
    database.execute("SET enable_progress_bar = false")
    return database
