import os
from pathlib import Path

import pytest

REPOSITORY = Path(__file__).resolve().parent.parent


def need(present, reason):
    """Skip when something optional is absent, except in CI, which must have everything."""
    if not present:
        (pytest.fail if os.environ.get("EVAL_ASSETS_TEST_ALL") else pytest.skip)(reason)


@pytest.fixture(scope="session")
def shared_data():
    folder = REPOSITORY.parent / "shared" / "data"
    need(folder.is_dir(), "the public data is not in ../shared/data")
    return folder


@pytest.fixture(autouse=True)
def clean_environment(monkeypatch):
    for name in ("EVAL_ASSETS_PROJECT", "EVAL_ASSETS_STATE", "LLM_KILL_SWITCH", "DAGSTER_HOME"):
        monkeypatch.delenv(name, raising=False)
