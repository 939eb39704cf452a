"""The cost stage: the spool goes into history, and history gives the spend."""

import threading
from datetime import UTC, datetime, timedelta

from eval_assets.core.responses import Usage
from eval_assets.history.database import History
from eval_assets.production.cost import log
from eval_assets.production.cost.records import SpendReport
from eval_assets.production.cost.spool_files import Spool
from eval_assets.production.cost.summary import PriceList, first_day, summarise
from eval_assets.project.bindings import Production
from eval_assets.project.folder import Project

MAX_PRODUCTION_ROWS = 10_000
CLOCK_DRIFT = timedelta(minutes=5)  # an application's clock may run this far ahead of ours

_loading = threading.Lock()  # the lock on history shuts out other processes only


def load_costs(project: Project) -> SpendReport:
    """Load the spool's new rows into `llm_cost_log`, each exactly once, and report the spend.

    Raises `HistoryLocked` when history stays busy. The rows then wait in the spool.
    """
    spool = _load_spool(project)
    budgets = project.settings.budgets
    today = project.now.astimezone(UTC).date()
    with History(project.state).reading() as connection:
        groups = log.groups_since(connection, first_day(today))
        gaps = log.gaps_since(connection, first_day(today))
        overruns = log.token_overruns(connection, today, budgets.tokens)
    return summarise(
        groups,
        today=today,
        daily_budget_usd=budgets.daily_usd,
        prices=PriceList(project.settings.prices),
        gaps=gaps,
        overruns=overruns,
        unreadable_files=spool.problems,
    )


def production_usage(project: Project, production: Production) -> list[tuple[datetime, Usage]]:
    """The workflow's newest runs within the window, newest first, the spool's included."""
    _load_spool(project)
    with History(project.state).reading() as connection:
        return log.newest_usage(
            connection,
            production.graph,
            start=project.now - production.window,
            end=project.now + CLOCK_DRIFT,
            limit=MAX_PRODUCTION_ROWS,
            prices=PriceList(project.settings.prices),
        )


def _load_spool(project: Project) -> Spool:
    state = project.state
    spool = Spool.at(state.spool)
    if spool.files:
        # The locks also guard the scratch file, so killed loads leave at most one.
        with _loading, History(state).writing() as connection:
            log.load_spool(connection, spool, scratch=state.root / "spool-batch.jsonl")
        spool.delete_loaded()
    return spool
