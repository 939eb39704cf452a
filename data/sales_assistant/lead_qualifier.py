"""Scores how well a lead fits Quillstock, from 0 to 1."""

from typing import NotRequired, TypedDict

QUALIFIES_AT = 0.6
INDUSTRY_FIT = {"wholesale": 0.4, "distribution": 0.4, "retail": 0.2, "manufacturing": 0.2}
ROLE_FIT = {"supply chain": 0.3, "operations": 0.3, "purchasing": 0.3, "finance": 0.15}


class Lead(TypedDict):
    company: str
    industry: str
    role: str
    warehouses: int
    email: NotRequired[str]


class Qualification(TypedDict):
    score: float
    qualified: bool


def qualify(lead: Lead) -> Qualification:
    industry = _fit(lead["industry"], INDUSTRY_FIT)
    role = _fit(lead["role"], ROLE_FIT)
    size = 0.05 * min(lead["warehouses"], 5)
    score = round(industry + role + size, 2)
    return Qualification(score=score, qualified=score >= QUALIFIES_AT)


def _fit(text: str, weights: dict[str, float]) -> float:
    return max((weight for word, weight in weights.items() if word in text.lower()), default=0.0)
