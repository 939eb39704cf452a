"""Writing a run's reports to the state folder."""

from eval_assets.project.files import replace_file
from eval_assets.report.summary import Summary


def publish(summary: Summary) -> None:
    replace_file(summary.project.state.reports / "latest.md", summary.sentence)
