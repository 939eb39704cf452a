"""Stops a tailored profile that invents something, or leaks personal data."""

from eval_assets import GateResult, check_grounding


def check(draft: dict[str, str]) -> GateResult:
    return check_grounding(draft["cv"], draft["profile"], allow=["Quillstock"])
