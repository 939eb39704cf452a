"""Deterministic gates: pure functions of a case and its response.

Importing this package is cheap. Each gate's module, and its libraries, load when it is first used.
"""

from collections.abc import Iterable

from eval_assets.core.grades import GateResult
from eval_assets.gates.plugins import register_gate

__all__ = ["check_grounding", "check_read_only_sql", "register_gate"]


def check_read_only_sql(sql: str, dialect: str = "postgres") -> GateResult:
    """Passes exactly one query that changes nothing, locks nothing and does not sleep."""
    from eval_assets.gates.sql.statement import check

    return check(sql, dialect)


def check_grounding(
    source: str,
    derived: str,
    *,
    must_drop: Iterable[str] = (),
    allow: Iterable[str] = (),
    anonymised: bool = True,
) -> GateResult:
    """Passes text with no skill, name, number or date that `source` lacks, and no personal data.

    `must_drop` lists what has to go but has no recognisable form, such as a name. `allow` lists
    terms that may appear although the source lacks them.
    """
    from eval_assets.gates.grounding.comparison import check

    return check(source, derived, must_drop=must_drop, allow=allow, anonymised=anonymised)
