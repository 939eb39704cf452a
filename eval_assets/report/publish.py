"""Writing a run's reports to the state folder."""

from eval_assets.project.files import replace_file
from eval_assets.report.markdown import render_markdown
from eval_assets.report.page.rendering import render_badge, render_page
from eval_assets.report.summary import Summary


def publish(summary: Summary) -> None:
    folder = summary.project.state.create().reports
    page = render_page(summary)
    texts = {
        summary.page: page,
        folder / "latest.html": page,
        folder / "index.html": page,  # what a web server gives for the folder
        folder / "latest.md": render_markdown(summary),
        folder / "badge.svg": render_badge(summary),
    }
    for path, text in texts.items():
        # A file name that is not UTF-8 reaches us with lone surrogates in it.
        replace_file(path, text.encode(errors="backslashreplace"))
