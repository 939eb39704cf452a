"""Redis, PostgreSQL and Celery workers on loopback, for the tests and the benchmark."""

import os
import signal
import subprocess
import sys
import time
from contextlib import contextmanager, suppress
from importlib.util import find_spec

from tests.conftest import need
from tests.servers import running_postgres, running_redis


def wait_until(condition, seconds=180):
    deadline = time.monotonic() + seconds
    while not (found := condition()):
        assert time.monotonic() < deadline, "gave up waiting"
        time.sleep(0.05)
    return found


class Cluster:
    def __init__(self, redis, postgres, logs):
        self.redis, self.postgres, self.logs = redis, postgres, logs
        self.env = {"EVAL_ASSETS_REDIS_URL": redis.url, "EVAL_ASSETS_POSTGRES_URL": postgres.url}
        self.workers = {}

    def have_workers(self, *names, env=None):
        """Starts those that are not running. Each takes one shard at a time."""
        for name in set(names) - set(self.workers):
            celery = [sys.executable, "-m", "celery", "-A", "eval_assets.defs.worker", "worker"]
            with (self.logs / name).open("w") as log:
                self.workers[name] = subprocess.Popen(
                    [*celery, "--concurrency=1", f"--hostname={name}@test", "--loglevel=INFO"],
                    env={**os.environ, **self.env, "WORKER": name, **(env or {})},
                    cwd=self.logs,
                    stdout=log,
                    stderr=log,
                    start_new_session=True,
                )
        for name in names:
            wait_until(lambda name=name: self._is_ready(name))

    def _is_ready(self, name):
        log = (self.logs / name).read_text()
        assert self.workers[name].poll() is None, log
        return f"{name}@test ready" in log

    def kill(self, name):
        """The worker and its children, with no warning, as when a machine goes."""
        worker = self.workers.pop(name)
        with suppress(ProcessLookupError):
            os.killpg(worker.pid, signal.SIGKILL)
        worker.wait()


@contextmanager
def running_cluster(logs):
    for library in ("dagster_celery", "dagster_postgres", "redis"):
        need(find_spec(library), f"{library} is not installed (the celery extra)")
    with running_redis() as redis, running_postgres() as postgres:
        cluster = Cluster(redis, postgres, logs)
        try:
            yield cluster
        finally:
            for name in list(cluster.workers):
                cluster.kill(name)
