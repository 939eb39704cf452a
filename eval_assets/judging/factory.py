"""Choosing the judge that a project's settings name."""

from pathlib import Path

from eval_assets.endpoints.meter import Meter
from eval_assets.judging.judge import Judge
from eval_assets.project.folder import SETTINGS_FILE, find_project, has_project, load_settings
from eval_assets.project.sections.judge import JudgeSettings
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
        from eval_assets.judging.local import LocalJudge

        return LocalJudge(settings, state, root)

    from eval_assets.judging.hosted.judge import HostedJudge

    return HostedJudge(settings, state, meter or Meter())
