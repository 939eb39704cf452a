"""Real servers on loopback, started for the tests and stopped after them.

Import a fixture into a test module, or into a `conftest.py`, to use it.
"""

import os
import shutil
import signal
import socket
import subprocess
import tempfile
from contextlib import contextmanager
from dataclasses import dataclass
from importlib.util import find_spec
from pathlib import Path

import pytest
import tenacity

from tests.conftest import need


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


@dataclass(frozen=True)
class Postgres:
    port: int
    host: str = "127.0.0.1"
    user: str = "evals_owner"
    password: str = "made-up-password"
    database: str = "postgres"

    @property
    def url(self):
        return f"postgresql://{self.user}:{self.password}@{self.host}:{self.port}/{self.database}"

    def execute(self, sql):
        """Runs and commits `sql`. Gives its rows, if it has any."""
        import psycopg

        with psycopg.connect(self.url, autocommit=True) as connection:
            cursor = connection.execute(sql)
            return cursor.fetchall() if cursor.description else None


def _postgres_binaries():
    on_path = shutil.which("initdb")
    found = [Path(on_path)] if on_path else sorted(Path("/usr/lib/postgresql").glob("*/bin/initdb"))
    return found[-1].resolve().parent if found else None


@contextmanager
def running_postgres():
    binaries = _postgres_binaries()
    need(binaries, "PostgreSQL is not installed (Debian: apt-get install postgresql)")
    need(find_spec("psycopg"), "psycopg is not installed (the postgres extra)")
    import psycopg

    server = Postgres(free_port())
    # PostgreSQL refuses to run as root, and another user cannot enter pytest's own folders.
    with tempfile.TemporaryDirectory(prefix="postgres-") as folder:
        options = {"cwd": folder, "stdout": subprocess.DEVNULL}
        if os.geteuid() == 0:
            options["user"] = "nobody"
            shutil.chown(folder, "nobody")
        password = Path(folder, "password")
        password.write_text(server.password)
        password.chmod(0o644)
        create = ["-U", server.user, "--pwfile=password", "--auth=scram-sha-256", "--no-sync"]
        text = ["--encoding=UTF8", "--no-locale"]
        subprocess.run([binaries / "initdb", "-D", "data", *create, *text], check=True, **options)
        listen = ["-h", server.host, "-p", str(server.port), "-k", "", "-F"]
        with subprocess.Popen([binaries / "postgres", "-D", "data", *listen], **options) as process:
            try:
                tenacity.Retrying(
                    retry=tenacity.retry_if_exception_type(psycopg.OperationalError),
                    wait=tenacity.wait_fixed(0.1),
                    stop=tenacity.stop_after_delay(60),
                    reraise=True,
                )(server.execute, "SELECT 1")
                yield server
            finally:
                process.send_signal(signal.SIGINT)  # a fast shutdown, which waits for no client


@pytest.fixture(scope="session")
def postgres():
    with running_postgres() as server:
        yield server


@dataclass(frozen=True)
class Redis:
    port: int
    host: str = "127.0.0.1"
    password: str = "made-up-redis-password"

    @property
    def url(self):
        return f"redis://:{self.password}@{self.host}:{self.port}/0"


@contextmanager
def running_redis():
    need(shutil.which("redis-server"), "Redis is not installed (Debian: apt install redis-server)")
    server = Redis(free_port())
    listen = ["--bind", server.host, "--port", str(server.port), "--requirepass", server.password]
    with tempfile.TemporaryDirectory(prefix="redis-") as folder:
        command = ["redis-server", *listen, "--save", "", "--dir", folder]
        with subprocess.Popen(command, stdout=subprocess.DEVNULL) as process:
            try:
                tenacity.Retrying(
                    retry=tenacity.retry_if_exception_type(ConnectionRefusedError),
                    wait=tenacity.wait_fixed(0.1),
                    stop=tenacity.stop_after_delay(60),
                    reraise=True,
                )(socket.create_connection, (server.host, server.port)).close()
                yield server
            finally:
                process.terminate()
