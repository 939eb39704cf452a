"""History from Python."""

from os import PathLike
from pathlib import Path

import pandas as pd

from eval_assets.history.browsing import browsing
from eval_assets.history.database import History
from eval_assets.project.folder import find_project
from eval_assets.project.state import State


def query_history(sql: str, project: str | PathLike[str] | None = None) -> pd.DataFrame:
    """One read-only query as a DataFrame. It lets go of the file, so no run is kept waiting."""
    state = State.of(find_project(Path(project) if project else None))
    with browsing(History(state)) as browser:
        return browser.frame(sql)
