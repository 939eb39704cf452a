"""Filling the templates. Every list on the page has a limit, so its size has one too."""

import base64
import hashlib
import re
import shlex
from collections import defaultdict
from contextlib import suppress
from functools import cache
from importlib.metadata import version
from pathlib import Path

import jinja2
from markupsafe import Markup

from eval_assets.core.cases import as_text
from eval_assets.core.console import printable
from eval_assets.core.grades import Status, meets
from eval_assets.coverage.matrix import Coverage
from eval_assets.coverage.source.records import Bucket
from eval_assets.coverage.source.terminal import source_summary
from eval_assets.evaluation.tiers import wilson_interval
from eval_assets.history.failures import FailingCase
from eval_assets.history.timelines import PastRun
from eval_assets.production.cost.records import dollars
from eval_assets.project.git import top_folder
from eval_assets.project.graph import Dimension
from eval_assets.report import figures, story
from eval_assets.report.figures import matrix_rows, tier_rows
from eval_assets.report.page import charts, comparing, diagram, links, listings
from eval_assets.report.page.cases import CaseList
from eval_assets.report.page.charts import SpendChart, TrendChart
from eval_assets.report.page.excerpts import excerpt
from eval_assets.report.summary import Summary, page_name

TEMPLATES = Path(__file__).parent / "templates"
MAX_PAGE_BYTES = 4_900_000
MAX_CASE_BYTES = 2_200_000
MAX_SEARCH_BYTES = 1_000_000
MAX_TEXT = 2_000  # of any one text
MAX_COMPONENTS = 500
MAX_DEPENDENCIES = 3_000  # in the diagram
MAX_ROWS = 200
SMALL_GRAPH = 30  # a larger one is sorted worst first, and drawn compactly


def render_page(summary: Summary) -> str:
    """Long names or many bindings can outgrow the limits. Then the page shows less of each list."""
    for shrink in (1, 2, 5, 20):
        page = _page(summary, shrink)
        if len(page.encode(errors="replace")) <= MAX_PAGE_BYTES:
            break
    return page


def render_runs(summary: Summary) -> str:
    """The list of runs, through which an old page leads to newer ones."""
    return _render("runs.html", summary)


def _page(summary: Summary, shrink: int) -> str:
    source, rows = summary.source, MAX_ROWS // shrink
    sites = source.sites if source else []
    return _render(
        "page.html",
        summary,
        trend=TrendChart(summary.trend),
        spend_chart=summary.spend and SpendChart(summary.spend),
        tier_rows=tier_rows(summary.tiers, 1),
        not_reached=listings.not_reached(sites),
        listings=sites and listings.listings(sites, top_folder(summary.project.root), rows),
        MAX_ROWS=rows,
        **_components(summary, MAX_COMPONENTS // shrink),
        **_cases(summary, shrink),
    )


def _render(template: str, summary: Summary, **values: object) -> str:
    style, script = _joined("css"), _joined("js")
    kept = {file.name for file in summary.page.parent.glob("*.html")} | {summary.page.name}
    runs = [PastRun(summary.run_id, summary.project.now, summary.status, summary.matrix.score)]
    runs += summary.earlier_runs
    names = {run.run_id: page_name(run.run_id, run.ran_at) for run in runs}
    return (
        _environment()
        .get_template(template)
        .render(
            summary=summary,
            project=summary.project,
            style=style,
            script=script,
            policy=(
                f"default-src 'none'; style-src {_hash(style)}; script-src {_hash(script)}; "
                "img-src data:; base-uri 'none'; form-action 'none'"
            ),
            runs=runs,
            pages={id: f"./runs/{name}" for id, name in names.items() if name in kept},
            **values,
        )
    )


@cache
def _joined(suffix: str) -> Markup:
    """The page's style or script, from its parts."""
    parts = sorted(TEMPLATES.glob(f"*.{suffix}"), key=lambda part: (part.stem != "page", part))
    return Markup("\n".join(part.read_text(encoding="utf-8") for part in parts))


def render_badge(summary: Summary) -> str:
    """Green needs both a run that passed and a score at its goal."""
    score, trend = summary.matrix.score, summary.trend
    if summary.status is not Status.PASSED:
        note, colour = f"{summary.status}", "#c62828"
    elif not summary.proven:
        note, colour = "nothing evaluated", "#6b7280"
    elif not meets(score, trend.floor):
        note, colour = f"under {figures.line_percent(trend.floor)}", "#b45309"
    else:
        note, colour = "", "#1a7f4b" if meets(score, trend.goal) else "#7a7412"
    return badge(", ".join(filter(None, (figures.percent(score), note))), colour)


def badge(message: str, colour: str) -> str:
    """The badge as SVG."""
    return _environment().get_template("badge.svg").render(message=message, colour=colour)


def _components(summary: Summary, most: int) -> dict[str, object]:
    project = summary.project
    rows = dict(matrix_rows(summary.matrix, SMALL_GRAPH)[:most])
    bindings_of = defaultdict(list)
    for key, binding in project.bindings.items():
        bindings_of[binding.cell].append(key)
    depends_on = {
        name: [other for other in component.depends_on if other in rows]
        for name, component in project.components.items()
        if name in rows
    }
    if too_dense := sum(map(len, depends_on.values())) > MAX_DEPENDENCIES:
        depends_on = {name: [] for name in depends_on}
    compact = len(rows) > SMALL_GRAPH
    groups = diagram.lay_out(depends_on, box_height=26 if compact else 48)
    numbers = {name: number for number, name in enumerate(rows)}
    if compact:  # as the rows are, worst first
        groups.sort(key=lambda group: min(numbers[box.name] for box in group.boxes))
    return {
        "rows": rows,
        "row_numbers": numbers,
        "bindings_of": bindings_of,
        "compact": compact,
        "too_dense": too_dense,
        "groups": groups,
    }


def _cases(summary: Summary, shrink: int) -> dict[str, object]:
    failing, bindings = CaseList(summary.failures), summary.project.bindings
    macro = vars(_environment().get_template("case.html").module)["failing_case"]

    def render(case: FailingCase, place: int) -> str:
        return Markup(macro(case, place, bindings[case.binding].output_field))

    return {
        "failing": failing,
        "cases": failing.whole(render, MAX_CASE_BYTES // shrink),
        "packed": {k: Markup(v) for k, v in failing.packed(MAX_SEARCH_BYTES // shrink).items()},
    }


def _hash(source: str) -> str:
    return f"'sha256-{base64.b64encode(hashlib.sha256(source.encode()).digest()).decode()}'"


def _as_text(value: object) -> object:
    """Every value passes through here before it is escaped."""
    if isinstance(value, str) and not isinstance(value, Markup):
        if len(value) <= MAX_TEXT and value.isprintable():
            return value
        return printable(figures.shortened(value, MAX_TEXT).replace("\r\n", "\n"))
    return value


def _with_code(text: str) -> Markup:
    """The product's own messages put commands in backticks."""
    pieces = re.split("`([^`\n]+)`", str(_as_text(text)))
    return Markup().join(
        Markup("<code>{}</code>").format(piece) if index % 2 else piece
        for index, piece in enumerate(pieces)
    )


def _breakable(name: str) -> Markup:
    """A binding's key, which a narrow screen may break after a slash."""
    return Markup("/<wbr>").join(str(_as_text(name)).split("/"))


class _CompiledTemplates(jinja2.FileSystemBytecodeCache):
    """Kept where Python keeps its own bytecode, since compiling is a tenth of a small run."""

    def __init__(self) -> None:
        versions = f"{version('eval-assets')}-{jinja2.__version__}"
        super().__init__(str(Path(__file__).parent / "__pycache__"), f"%s-{versions}.jinja")

    def dump_bytecode(self, bucket: jinja2.bccache.Bucket) -> None:
        with suppress(OSError):  # an installation may be read-only
            super().dump_bytecode(bucket)


@cache
def _environment() -> jinja2.Environment:
    environment = jinja2.Environment(
        loader=jinja2.FileSystemLoader(TEMPLATES),
        bytecode_cache=_CompiledTemplates(),
        autoescape=True,
        finalize=_as_text,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
        optimized=False,  # each template is rendered once, so folding constants only costs time
    )
    environment.filters.update(
        cut=figures.shortened,
        thousands="{:,}".format,
        with_code=_with_code,
        breakable=_breakable,
        dollars=dollars,
    )
    environment.globals.update(
        figures=figures,
        tones=charts,
        Tone=charts.Tone,
        Bucket=Bucket,
        Coverage=Coverage,
        dimensions=list(Dimension),
        interval=wilson_interval,
        source_summary=source_summary,
        comparing=comparing,
        excerpt=excerpt,
        story=story,
        links=links,
        as_text=as_text,
        quote=shlex.quote,
        AccuracyChart=charts.AccuracyChart,
    )
    return environment
