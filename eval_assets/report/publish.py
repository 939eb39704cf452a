"""Writing a run's reports to the state folder."""

import time
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

from eval_assets.project.files import replace_file
from eval_assets.project.folder import Project
from eval_assets.project.state import State
from eval_assets.report.markdown import render_markdown
from eval_assets.report.page.links import RUNS_PAGE, from_runs_folder
from eval_assets.report.page.rendering import render_badge, render_page, render_runs
from eval_assets.report.summary import Summary


def publish(summary: Summary) -> None:
    """The run's own page, and the files that always show the latest run."""
    state, page = summary.project.state.create(), render_page(summary)
    markdown, badge = render_markdown(summary), render_badge(summary)
    own = {summary.page: from_runs_folder(page), state.reports / RUNS_PAGE: render_runs(summary)}
    write_files(own | latest_files(state, page=page, markdown=markdown, badge=badge))


def delete_old_pages(project: Project) -> None:
    """Those that were written longer ago than the project's retention."""
    oldest = time.time() - project.settings.retention.pages.total_seconds()
    for page in project.state.reports.glob("runs/*.html"):
        with suppress(FileNotFoundError):  # another run got there first
            if page.stat().st_mtime < oldest:
                page.unlink()


def latest_files(state: State, *, page: str, markdown: str, badge: str) -> dict[Path, str]:
    """Each file that speaks for the latest run, with its text."""
    return {
        state.reports / "badge.svg": badge,
        state.reports / "latest.html": page,
        state.reports / "index.html": page,  # what a web server gives for the folder
        state.reports / "latest.md": markdown,
    }


def write_files(texts: Mapping[Path, str]) -> None:
    """Replace each file whole."""
    for path, text in texts.items():
        # A file name that is not UTF-8 reaches us with lone surrogates in it.
        replace_file(path, text.encode(errors="backslashreplace"))
