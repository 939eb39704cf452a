import os
import threading

import pytest

from tests.golden.langsmith_server import KEY, LangSmith


@pytest.fixture
def server(monkeypatch, tmp_path):
    for name in [name for name in os.environ if name.startswith(("LANGSMITH_", "LANGCHAIN_"))]:
        monkeypatch.delenv(name)
    with LangSmith() as server:
        monkeypatch.setenv("HOME", str(tmp_path))  # where the SDK looks for a profile
        monkeypatch.setenv("LANGSMITH_ENDPOINT", server.url)
        monkeypatch.setenv("LANGSMITH_API_KEY", KEY)
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        yield server
        server.shutdown()
    assert server.unknown_routes == []
