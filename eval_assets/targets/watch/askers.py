"""Which agent a request is from. A guardrail's is made during the run of the agent it guards."""

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from eval_assets.scan import Site


def without_bystanders(sites: Sequence["Site"], by_id: Mapping[str, "Site"]) -> list["Site"]:
    """A request's sites, outermost first, less the agents that were only running meanwhile.

    A team stays when one of its members asks, since a team may never ask for itself.
    """
    agents = [site for site in sites if site.kind == "agent"]
    calls = [site for site in sites if site.kind != "agent"]

    def stands_by(agent: "Site") -> bool:
        if not (agent.library and agent.has_prompt):
            return False  # a chain, a graph or a runner
        inner = [other for other in agents[agents.index(agent) + 1 :] if other.library]
        if inner:
            return inner[-1].id not in _members(agent, by_id)
        runners = [place for place, call in enumerate(calls) if agent.id in call.runs]
        during = calls[runners[-1] + 1 :] if runners else []
        return any(call.has_prompt and not call.in_wrapper for call in during)

    return [site for site in sites if site.kind != "agent" or not stands_by(site)]


def _members(agent: "Site", by_id: Mapping[str, "Site"]) -> list[str]:
    members = list(agent.handoffs)
    for id in members:
        members += [other for other in by_id[id].handoffs if other not in members]
    return members
