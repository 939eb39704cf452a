"""Checking each source on its own, so that one that is down hides nothing about the others."""

from collections.abc import Sequence
from pathlib import Path
from tempfile import TemporaryDirectory

import duckdb

from eval_assets.feedback.calibration import calibrate
from eval_assets.feedback.sources import SourceReader
from eval_assets.project.folder import Project
from eval_assets.project.sections.feedback import FeedbackSettings, FeedbackSource
from eval_assets.records.calibration import Calibration, SourceCalibration
from eval_assets.records.errors import describe
from eval_assets.telemetry.secrets import redact


def check_feedback(project: Project) -> Calibration:
    """Every source in the project's settings. One that cannot be read comes back as an error."""
    return check_sources(project.settings.feedback, project.root, project.import_roots)


def check_sources(
    settings: FeedbackSettings, root: Path, import_roots: Sequence[Path] = ()
) -> Calibration:
    """As `check_feedback`, for sources whose paths are relative to `root`."""
    results = []
    for source in settings.sources:
        try:
            results += _check(source, settings, root, import_roots)
        except Exception as error:
            results.append(SourceCalibration(source=source.name, error=redact(describe(error))))
    return Calibration(results)


def _check(
    source: FeedbackSource, settings: FeedbackSettings, root: Path, import_roots: Sequence[Path]
) -> list[SourceCalibration]:
    with TemporaryDirectory(prefix="eval-assets-") as scratch, _connect(scratch) as database:
        reader = SourceReader(
            source=source, limit=settings.limit, database=database, scratch=Path(scratch)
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
