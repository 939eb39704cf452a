"""`eval-assets cost`."""

from typing import Annotated

import typer

from eval_assets.cli.options import JsonOption, NowOption, ProjectOption, finish, open_project
from eval_assets.core.statuses import Status


def cost(
    project: ProjectOption = None,
    strict: Annotated[
        bool,
        typer.Option("--strict", help="Exit 1 over a budget, and 2 when spend is not known."),
    ] = False,
    now: NowOption = None,
    as_json: JsonOption = False,
) -> None:
    """Production spend and budgets by day, feature, workflow and model."""
    import msgspec

    from eval_assets.production.cost.loading import load_costs

    report = load_costs(open_project(project, now))

    def show() -> None:
        from eval_assets.production.cost.terminal import show_spend

        show_spend(report)

    fields = msgspec.structs.asdict(report) | {"unpriced_rows": report.unpriced_rows}
    finish(report.status if strict else Status.PASSED, fields, as_json=as_json, show=show)
