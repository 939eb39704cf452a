"""The token budget that a run is held to in the application, as the pipeline will hold it."""

import functools

from eval_assets.telemetry.location import (
    SETTINGS_FILE,
    Place,
    current_place,
    project_of_application,
)
from eval_assets.telemetry.rows import CostRow, as_count
from eval_assets.telemetry.settings import ANY_WORKFLOW, DEFAULT_TOKEN_BUDGET


def exceeded_budget(row: CostRow) -> int | None:
    """The budget that the run went over: the lower of the project's and the application's."""
    if not row["tokens"]:
        return None
    budgets = _budgets_of_project(current_place())
    given = (budgets.get(row["graph"], budgets.get(ANY_WORKFLOW)), row["token_budget"])
    budget = min((each for each in given if each is not None), default=DEFAULT_TOKEN_BUDGET)
    return budget if row["tokens"] > budget else None


@functools.lru_cache(maxsize=4)
def _budgets_of_project(place: Place) -> dict[str, int | None]:
    try:
        if (root := project_of_application(place)) is None:
            return {}
        import yaml

        text = (root / SETTINGS_FILE).read_text("utf-8-sig")
        budgets = yaml.load(text, yaml.BaseLoader)["budgets"]["tokens"]
        return {graph: as_count(tokens) for graph, tokens in budgets.items()}
    except Exception:
        return {}  # No PyYAML, no budgets, or a fault in the file, which every command reports.
