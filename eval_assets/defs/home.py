"""Dagster's home in the state folder: making it, ending its killed runs, and keeping it small."""

import shutil
import time
import uuid
from contextlib import suppress
from datetime import UTC, datetime
from pathlib import Path

import dagster as dg
from filelock import BaseFileLock, FileLock, Timeout

from eval_assets.defs.connections import STORAGE_VARIABLE, reaching, storage_url
from eval_assets.defs.sqlite_files import addressable
from eval_assets.project.files import replace_file
from eval_assets.project.settings import Retention
from eval_assets.project.state import State
from eval_assets.telemetry.secrets import read_secret

DAGSTER_YAML = """\
telemetry:
  enabled: false
nux:
  enabled: false
python_logs:
  python_log_level: WARNING
"""
# What an application prints may quote a case, so it stays out of Dagster's logs.
_NO_CAPTURE = """\
compute_logs:
  module: dagster._core.storage.noop_compute_log_manager
  class: NoOpComputeLogManager
"""
_IN_POSTGRES = f"""\
storage:
  postgres:
    postgres_url:
      env: {STORAGE_VARIABLE}
"""
_ALIVE = "alive"  # a folder of locks, one for each run in progress
_UNDER_WAY = [
    dg.DagsterRunStatus.STARTING,
    dg.DagsterRunStatus.STARTED,
    dg.DagsterRunStatus.CANCELING,
]
_ENDED = [dg.DagsterRunStatus.SUCCESS, dg.DagsterRunStatus.FAILURE, dg.DagsterRunStatus.CANCELED]
_FIRST_STEP_SECONDS = 600  # a run takes its lock in its first step
_DELETIONS_AT_ONCE = 10  # so that no single run pays for a year of them

_held: dict[str, BaseFileLock] = {}


def dagster_home(state: State) -> Path:
    """Dagster's storage is in PostgreSQL where its variable is set, and otherwise in files."""
    return postgres_home(state) if read_secret(STORAGE_VARIABLE) else local_home(state)


def postgres_home(state: State) -> Path:
    """A home whose storage every machine can reach."""
    storage_url()
    home = state.create().dagster_home.with_name("dagster-postgres")
    if not (home / "dagster.yaml").exists():
        replace_file(home / "dagster.yaml", DAGSTER_YAML + _IN_POSTGRES)
    with reaching(STORAGE_VARIABLE), dg.DagsterInstance.from_config(str(home)) as instance:
        instance.all_asset_keys()
    _complete(home)
    return home


def local_home(state: State) -> Path:
    """Made under another name, so that a crash or a second run never meets half of it."""
    home = state.dagster_home
    if not (home / "dagster.yaml").exists():
        draft = state.create().runs / f"dagster-{uuid.uuid4().hex}"
        draft.mkdir(parents=True)
        (draft / "dagster.yaml").write_text(DAGSTER_YAML, encoding="utf-8")
        with dg.DagsterInstance.from_config(str(addressable(draft))) as instance:
            instance.all_asset_keys()  # each store makes its tables on first use
        try:
            draft.rename(home)
        except OSError:
            shutil.rmtree(draft)  # another run made it first
            (home / "dagster.yaml").write_text(DAGSTER_YAML, encoding="utf-8")
    _complete(home)
    return addressable(home)


def _complete(home: Path) -> None:
    (home / _ALIVE).mkdir(exist_ok=True)
    settings = (home / "dagster.yaml").read_text(encoding="utf-8")
    if "compute_logs" not in settings:
        replace_file(home / "dagster.yaml", f"{settings.rstrip()}\n{_NO_CAPTURE}")


def is_our_home(instance: dg.DagsterInstance) -> bool:
    """False in a team's own deployment, whose runs and files are theirs to manage."""
    return instance.is_persistent and Path(instance.root_directory, _ALIVE).is_dir()


def stay_alive(instance: dg.DagsterInstance, run_id: str) -> None:
    """Hold the run's lock until this process ends, which is how a killed run is told."""
    if run_id not in _held and is_our_home(instance):
        _held[run_id] = _lock_of(instance, run_id)
        with suppress(Timeout):  # this is a shard, and the run's own process has it
            _held[run_id].acquire(blocking=False)


def _lock_of(instance: dg.DagsterInstance, run_id: str) -> BaseFileLock:
    return FileLock(Path(instance.root_directory, _ALIVE, run_id), thread_local=False)


def end_killed_runs(instance: dg.DagsterInstance) -> None:
    """Dagster would show them as started for ever, and refuse to re-execute them."""
    for record in instance.get_run_records(dg.RunsFilter(statuses=_UNDER_WAY)):
        run_id = record.dagster_run.run_id
        lock = _lock_of(instance, run_id)
        waited = time.time() - record.update_timestamp.timestamp()
        if Path(lock.lock_file).exists() or waited > _FIRST_STEP_SECONDS:
            with suppress(Timeout), lock.acquire(blocking=False):
                run = instance.get_run_by_id(run_id)
                if run and not run.is_finished:
                    instance.report_run_failed(run, "The run's process was killed.")


def delete_old_runs(instance: dg.DagsterInstance, retention: Retention) -> None:
    """Each job's last run stays, however old. History is another file, and is not touched."""
    if not (records := instance.get_run_records(dg.RunsFilter(statuses=_ENDED))):
        return
    oldest = datetime.now(UTC) - retention.dagster_runs
    last_of_job = {record.dagster_run.job_name: record for record in reversed(records)}
    old = [
        record.dagster_run.run_id
        for place, record in enumerate(records)
        if place >= retention.most_dagster_runs or record.create_timestamp < oldest
        if record is not last_of_job[record.dagster_run.job_name]
    ]
    for run_id in old[-_DELETIONS_AT_ONCE:]:
        _delete(instance, run_id)


def _delete(instance: dg.DagsterInstance, run_id: str) -> None:
    """Dagster's own deletion leaves the run's files and its checks' results behind."""
    # SQLAlchemy takes a fifth of a second, and loading the definitions does not need it.
    from dagster._core.storage.event_log import SqlEventLogStorage
    from dagster._core.storage.event_log.schema import AssetCheckExecutionsTable

    instance.delete_run(run_id)
    if isinstance(events := instance.event_log_storage, SqlEventLogStorage):
        checks = AssetCheckExecutionsTable
        with events.index_connection() as connection:
            connection.execute(checks.delete().where(checks.c.run_id == run_id))
    home = Path(instance.root_directory)
    for file in [*home.glob(f"history/runs/{run_id}.db*"), home / _ALIVE / run_id]:
        file.unlink(missing_ok=True)
    shutil.rmtree(home / "storage" / run_id, ignore_errors=True)
