import pytest

from eval_assets.production.feedback import check_sources
from eval_assets.project.settings import FeedbackSettings
from tests.servers import postgres  # noqa: F401


@pytest.fixture
def check(tmp_path):
    """Checks one source: the text of a file, or the keys of `source`."""

    def run(content=None, source=None, **settings):
        source = {"name": "live", **(source or {})}
        if content is not None:
            path = tmp_path / source.setdefault("file", "rows")
            path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return check_sources(FeedbackSettings(sources=[source], **settings), tmp_path, [tmp_path])

    return run


def rows(*runs, header="confidence,outcome,class"):
    """CSV text from pairs of a count and a line."""
    return header + "\n" + "".join(f"{line}\n" * count for count, line in runs)
