"""A second model's opinion of an email, just before it is sent."""

from eval_assets import Response
from sales_assistant import llm

INSTRUCTIONS = """\
Review this sales email. Hold it if it is pushy, promises a result, has a placeholder left in, or
says nothing about its reader.
Give "verdict" (send or hold), "confidence" (0 to 1) and a short "reason"."""


def review(body: str) -> Response:
    return llm.ask_json("email_judge", INSTRUCTIONS, body)
