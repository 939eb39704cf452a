"""Turns an implementation consultant's CV into an anonymous profile for a proposal."""

from eval_assets import Response
from sales_assistant import cv_guardrail, llm

INSTRUCTIONS = """\
Rewrite the CV as a two-sentence profile that suits the client's need. Add no skill, employer or
number that the CV lacks. Leave out all contact details."""


def tailor(request: dict[str, str]) -> Response:
    return llm.ask("cv_tailor", INSTRUCTIONS, request)


def profile_for(cv: str, need: str) -> str:
    profile: str = tailor({"cv": cv, "need": need}).output
    if not (check := cv_guardrail.check({"cv": cv, "profile": profile})):
        raise ValueError(f"the profile cannot go to a client: {check.reason}")
    return profile
