"""Making the judge that the settings name, and checking that it can tell a hallucination."""

from dataclasses import dataclass
from pathlib import Path

from eval_assets.core.grades import meets
from eval_assets.core.judged import Answer, Score, Ungraded
from eval_assets.judges.grading import score_faithfulness
from eval_assets.judges.judge import Grade, Judge
from eval_assets.models.meter import Meter
from eval_assets.project.folder import SETTINGS_FILE, find_project, has_project, load_settings
from eval_assets.project.metrics import THRESHOLD
from eval_assets.project.settings import JudgeSettings, Probe
from eval_assets.project.state import State


def make_judge(
    settings: JudgeSettings | None = None,
    *,
    state: State | None = None,
    meter: Meter | None = None,
    root: Path | None = None,
) -> Judge:
    """The judge for a run to share: by default the project's, and without one the embedded judge.

    Replies are cached under `state`, or else in memory. `root` is the folder that the settings'
    paths are relative to. Nothing is loaded or contacted until the judge grades.
    """
    root = root or find_project()
    if settings is None and (has_project(root) or (root / SETTINGS_FILE).is_file()):
        found = load_settings(root)
        settings = found.judge
        state, meter = state or State.of(root), meter or Meter(found.caps, found.prices)
    settings = settings or JudgeSettings()

    if settings.model is None:
        from eval_assets.judges.local import LocalJudge

        return LocalJudge(settings, state, root)

    from eval_assets.judges.hosted.judge import HostedJudge

    return HostedJudge(settings, state, meter or Meter())


BUILT_IN_PROBE = Probe(
    input="When did the Harbor Street library open?",
    context=["The Harbor Street library opened in 1987.", "Members can borrow ten books at once."],
    clean_output="The Harbor Street library opened in 1987.",
    hallucinated_output="It opened in 2015. Two astronauts designed its underwater cinema.",
)
_FIX = "Use a stronger model, or check `judge.probe` in settings.yaml."


@dataclass(frozen=True)
class ProbeResult:
    """Whether a judge told the clean answer from the hallucinated one. It is true if so."""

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
    """The clean answer, then the hallucinated one."""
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
