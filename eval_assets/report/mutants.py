"""`mutate --inside` in the terminal, and as JSON."""

from collections import defaultdict
from typing import Any

import msgspec

from eval_assets.core.console import say
from eval_assets.core.mutants import Fate, MutatedSite
from eval_assets.core.results import Spend
from eval_assets.evaluation.inside.planning import MutantsPlan
from eval_assets.evaluation.inside.running import InsideReport
from eval_assets.project.settings import Caps
from eval_assets.report.figures import counted, spent


def show_survey(likely: Spend) -> None:
    """Before anything is sent."""
    if likely.calls:
        cost = f"about {spent(likely)}, less what a recent run has answered"
        say(f"First each case runs undamaged: {cost}.", stderr=True)


def show_plan(plan: MutantsPlan, caps: Caps) -> None:
    """Before any mutant is tried."""
    what = f"{counted(plan.mutants, 'mutant')} at {counted(plan.sites, 'site')}"
    cost = f"targets {spent(plan.targets)}; judge {spent(plan.judge)}"
    say(f"Plan: {what}. If none is caught: {cost}.", "bold", stderr=True)
    total = plan.targets + plan.judge
    if total.calls > caps.calls or total.priced_usd > caps.usd:
        say("That is over the caps, at which it stops. Raise them, or --select.", stderr=True)


def show_inside(report: InsideReport) -> None:
    """By site and by instruction, what no eval noticed."""
    for site in report.sites:
        _show_site(site)
    for name, why in report.left_out.items():
        say(f"{name} is left out: {why}", "dim")
    for key, cause in report.errors.items():
        say(f"{key}: {cause}", "magenta")
    if report.sites:
        caught, total = (sum(getattr(s, n) for s in report.sites) for n in ("caught", "total"))
        unchecked = counted(sum(site.is_unchecked for site in report.sites), "unchecked call")
        others = sum(len(site.mutants) for site in report.sites) - total
        neither = f", and {others:,} that count neither way" if others else ""
        say(f"\n{caught:,} of {total:,} mutants caught{neither}. {unchecked}.", "bold")
        say(f"Spent: {spent(report.spend)}.")


def _show_site(site: MutatedSite) -> None:
    where = f"{site.place} in {site.function}" if site.function else site.place
    if site.is_unchecked:
        say(f"{where}: 0 of {site.total} caught. UNCHECKED", "bold red")
    elif site.is_undecided:
        say(f"{where}: {site.caught} of {site.total} caught. UNDECIDED", "bold magenta")
    elif site.mutants:
        say(f"{where}: {site.caught} of {site.total} caught", "bold")
    else:
        say(f"{where}: not tried, since no case that passes makes this call", "bold")
    for mutant in site.with_fate(Fate.MISSED):
        say(f"  {site.place}: {mutant.sentence}", "yellow")
    if site.caveat:
        say(f"  {site.caveat}", "dim")
    alike = defaultdict(list)
    for mutant in site.mutants:
        if mutant.fate not in (Fate.CAUGHT, Fate.MISSED):
            alike[mutant.fate, mutant.cause].append(mutant)
    for (fate, cause), (first, *more) in alike.items():
        line = f"{len(more) + 1} mutants: {fate}. {cause}" if more else first.sentence
        say(f"  {line}", "magenta" if fate is Fate.UNKNOWN else "dim")


def inside_fields(report: InsideReport) -> dict[str, Any]:
    """For `--json`."""
    plan = report.plan
    return {
        "sites": [
            {
                "path": site.path,
                "line": site.line,
                "function": site.function,
                "caught": site.caught,
                "total": site.total,
                "flagged": site.is_unchecked,
                "components": site.components,
                "evals": site.evals,
                "unnoticed": [mutant.sentence for mutant in site.with_fate(Fate.MISSED)],
                "mutants": list(map(msgspec.structs.asdict, site.mutants)),
            }
            for site in report.sites
        ],
        "plan": plan
        and msgspec.structs.asdict(plan)
        | {"targets": plan.targets.row(), "judge": plan.judge.row()},
        "left_out": report.left_out,
        "errors": report.errors,
        "model_requests": report.model_requests,
        "spend": report.spend.row(),
    }
