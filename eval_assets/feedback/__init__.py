"""The feedback gate: production's confidence, held against what really happened."""

from eval_assets.project.folder import Project
from eval_assets.records.calibration import Calibration, SourceCalibration


def check_feedback(project: Project) -> Calibration:
    sources = project.settings.feedback.sources
    return Calibration([SourceCalibration(source=s.name, error="not read") for s in sources])
