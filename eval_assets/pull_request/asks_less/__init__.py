"""Rule 4 of the PR gate: every way in which a change can ask less than its base did.

A change that is neither plainly stricter nor plainly harmless counts as asking less.
"""

from collections.abc import Iterator

from eval_assets.core.verdicts import Finding
from eval_assets.pull_request.accepted import Acceptance
from eval_assets.pull_request.asks_less.components import components_ask_less
from eval_assets.pull_request.asks_less.settings import settings_ask_less
from eval_assets.pull_request.asks_less.sides import Sides

__all__ = ["Sides", "asks_less"]


def asks_less(sides: Sides, acceptance: Acceptance) -> Iterator[Finding]:
    """Each violation of rule 4, but for the cases whose change is accepted."""
    yield from settings_ask_less(sides)
    yield from components_ask_less(sides, acceptance)
