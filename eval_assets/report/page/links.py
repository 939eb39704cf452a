"""Addresses inside a page, and between pages. One that names a case or an eval holds in any run."""

from urllib.parse import urlencode

RUNS_PAGE = "runs.html"


def to_cases(**filters: object) -> str:
    """The failing cases, filtered by `eval`, `tier`, `cause` or `only`."""
    chosen = {name: value for name, value in filters.items() if value is not None}
    return f"#cases?{urlencode(chosen, errors='replace', safe='/')}"


def to_case(binding: str, case_id: str) -> str:
    """One failing case, opened."""
    return to_cases(eval=binding, id=case_id)


def to_eval(binding: str, tier: str | None) -> str:
    """One eval's accuracy over time."""
    return f"#evals?{urlencode({'eval': binding, 'tier': tier or ''}, errors='replace', safe='/')}"


def from_runs_folder(page: str) -> str:
    """The same page, for one folder down. Users' text has its quotes escaped, so it stays."""
    return page.replace(' href="./', ' href="../')
