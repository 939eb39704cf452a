"""Which of the sites on a request's stack its mutants belong to."""

from pathlib import Path
from types import SimpleNamespace as Stand

import pytest

from eval_assets.evaluation.inside.sites import _site_of
from eval_assets.targets.watch.exchange import Provenance

SITES = {
    "triage": ("agent", False, []),
    "billing": ("agent", False, []),
    "adapter": ("wrapper", False, []),
    "runner": ("call", True, ["triage", "billing"]),
    "tool": ("wrapper", False, []),
    "client": ("call", True, []),
}


@pytest.mark.parametrize(
    ("stack", "own"),
    [
        ("triage billing adapter runner", "billing"),
        ("triage adapter runner tool client", "tool"),
    ],
)
def test_it_is_the_agent_or_the_tool_that_asks_and_never_what_runs_them(stack, own):
    place = {"path": Path("/app/desk.py"), "line": 1, "function": "serve"}
    sites = {
        id: Stand(id=id, kind=kind, in_wrapper=in_wrapper, runs=runs, **place)
        for id, (kind, in_wrapper, runs) in SITES.items()
    }
    site_map = Stand(sites=sites, fingerprint=Stand(tree=Stand(top=Path("/app"))))
    assert _site_of(Stand(source=Provenance(stack.split())), None, site_map).id == own
