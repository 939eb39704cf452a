import json

import pytest

from eval_assets.telemetry import configure_telemetry, spool


@pytest.fixture(autouse=True)
def state(tmp_path, monkeypatch):
    monkeypatch.setenv("EVAL_ASSETS_STATE", str(tmp_path / "state"))
    yield tmp_path / "state"
    configure_telemetry()
    spool._writer.reset()


def spooled(state):
    files = sorted((state / "spool").glob("*.jsonl"))
    return [json.loads(line) for file in files for line in file.read_text().splitlines()]
