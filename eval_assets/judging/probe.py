"""Checking that a judge can tell a clean answer from a hallucinated one, before it is trusted."""

from dataclasses import dataclass

from eval_assets.judging.factory import make_judge
from eval_assets.judging.grading import score_faithfulness
from eval_assets.judging.judge import Grade, Judge
from eval_assets.project.metrics import THRESHOLD
from eval_assets.project.sections.judge import Probe
from eval_assets.records.judged import Answer, Score, Ungraded
from eval_assets.records.outcomes import meets

BUILT_IN_PROBE = Probe(
    input="When did the Harbor Street library open?",
    context=["The Harbor Street library opened in 1987.", "Members can borrow ten books at once."],
    clean_output="The Harbor Street library opened in 1987.",
    hallucinated_output="It opened in 2015. Two astronauts designed its underwater cinema.",
)
_FIX = "Use a stronger model, or check `judge.probe` in settings.yaml."


@dataclass(frozen=True)
class ProbeResult:
    passed: bool
    reason: str
    clean_score: float | None = None
    hallucinated_score: float | None = None

    def __bool__(self) -> bool:
        # `assert run_faithfulness_probe()` must not wave a failure through.
        return self.passed


def run_faithfulness_probe(judge: Judge | None = None, probe: Probe | None = None) -> ProbeResult:
    """Grade one clean and one hallucinated answer, uncached. The first must pass, the second fail.

    The probe is the one given, else the one in the judge's settings, else the built-in one.
    """
    if judge is None:
        with make_judge() as found:
            return run_faithfulness_probe(found, probe)
    probe = Probe.model_validate(probe or judge.settings.probe or BUILT_IN_PROBE)
    clean, invented = score_faithfulness(judge, probe_answers(probe), cached=False)
    problem = _problem(clean, invented)
    outcome = f"failed the probe: {problem}" if problem else "passed the probe."
    scores = [grade.value if isinstance(grade, Score) else None for grade in (clean, invented)]
    return ProbeResult(not problem, f"the judge {judge.label} {outcome}", *scores)


def probe_answers(probe: Probe) -> list[Answer]:
    outputs = (probe.clean_output, probe.hallucinated_output)
    return [Answer(probe.input, tuple(probe.context), output) for output in outputs]


def _problem(clean: Grade, invented: Grade) -> str:
    if isinstance(clean, Ungraded):
        return clean.reason
    if isinstance(invented, Ungraded):
        return invented.reason
    if meets(invented.value, THRESHOLD):
        return f"it passed a hallucinated answer, with {invented.value:.2f}. {_FIX}"
    if not meets(clean.value, THRESHOLD):
        return f"it failed a clean answer, with {clean.value:.2f}. {_FIX}"
    return ""
