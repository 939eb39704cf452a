import json
import os
import time
from datetime import datetime

import pytest

from eval_assets.history.database import History
from eval_assets.project.folder import load_project
from tests.conftest import NOW

NOON = datetime.fromisoformat(NOW).timestamp()
DAY = 86_400


@pytest.fixture
def project_with(make_project):
    return lambda **settings: load_project(make_project(settings=settings))


@pytest.fixture
def project(project_with):
    return project_with(budgets={"daily_usd": 10})


def line(**fields):
    return json.dumps({"time": NOON, "graph": "search", **fields}).encode() + b"\n"


def append(project, *lines, name="app.jsonl"):
    path = project.state.spool / name
    path.parent.mkdir(parents=True, exist_ok=True)
    with path.open("ab") as file:
        file.writelines(lines)
    return path


def leave_alone(path):
    os.utime(path, (time.time() - 3 * 3600,) * 2)


def query(project, sql):
    with History(project.state).reading() as connection:
        return connection.execute(sql).fetchall()
