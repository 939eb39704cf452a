import pytest

from tests.importers.making import as_bytes


@pytest.fixture
def saved(tmp_path):
    """Writes bytes, text or JSON data to a file whose name says nothing of its format."""

    def save(content, name="results"):
        (tmp_path / name).write_bytes(as_bytes(content))
        return tmp_path / name

    return save
