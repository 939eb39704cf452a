import json
import os
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path

import pytest
import yaml

REPOSITORY = Path(__file__).resolve().parent.parent
EVAL_ASSETS = str(Path(sys.executable).with_name("eval-assets"))
NOW = "2027-01-02T12:00:00Z"


def need(present, reason):
    """Skip when something optional is absent, except in CI, which must have everything."""
    if not present:
        (pytest.fail if os.environ.get("EVAL_ASSETS_TEST_ALL") else pytest.skip)(reason)


@pytest.fixture(scope="session")
def shared_data():
    folder = REPOSITORY.parent / "shared" / "data"
    need(folder.is_dir(), "the public data is not in ../shared/data")
    return folder


@pytest.fixture(autouse=True, scope="session")
def scan_cache_of_its_own(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("EVAL_ASSETS_CACHE", str(tmp_path_factory.mktemp("cache")))
        yield


@pytest.fixture(autouse=True)
def clean_environment(monkeypatch):
    for name in (
        "EVAL_ASSETS_PROJECT",
        "EVAL_ASSETS_STATE",
        "LLM_KILL_SWITCH",
        "DAGSTER_HOME",
        "VIRTUAL_ENV",
        "CONDA_PREFIX",
    ):
        monkeypatch.delenv(name, raising=False)


@pytest.fixture
def make_project(tmp_path):
    """Writes a project folder. `files` maps a path to its text, or to rows for a JSONL file."""

    def make(components=None, bindings=(), settings=None, files=None, root=None):
        root = root or tmp_path / "evals"
        documents = {
            "architecture_graph.yaml": {"components": components or [component()]},
            "bindings.yaml": {"bindings": list(bindings)},
            "settings.yaml": {"now": NOW, **(settings or {})},
        }
        texts = {name: yaml.safe_dump(data, sort_keys=False) for name, data in documents.items()}
        for name, content in {**texts, **(files or {})}.items():
            if not isinstance(content, str):
                content = "".join(json.dumps(row) + "\n" for row in content)
            (root / name).parent.mkdir(parents=True, exist_ok=True)
            (root / name).write_text(content, encoding="utf-8")
        return root

    return make


def component(id="answer", **fields):
    return {"id": id, "kind": "generator", "applicable_dimensions": ["correctness"], **fields}


def binding(component_id="answer", dimension="correctness", **fields):
    refreshed = {"golden_set_refreshed_at": "2026-12-01"}
    return {"component_id": component_id, "dimension": dimension, **refreshed, **fields}


@dataclass
class Finished:
    code: int
    out: str
    err: str

    @property
    def json(self):
        return json.loads(self.out)


def cli(*arguments, cwd=None, env=None):
    """Runs the installed command in a process of its own, as a user does."""
    done = subprocess.run(
        [EVAL_ASSETS, *map(str, arguments)],
        cwd=cwd,
        env={**os.environ, **(env or {})},
        capture_output=True,
        text=True,
        timeout=600,
    )
    return Finished(done.returncode, done.stdout, done.stderr)
