"""`eval-assets judge-check`: a judge against answers that are already labelled."""

import textwrap
from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from eval_assets.cli.options import JsonOption, NowOption, ProjectOption, print_json, project_if_any
from eval_assets.core.errors import BadInput

if TYPE_CHECKING:
    from eval_assets.core.judged import JudgeAgreement
    from eval_assets.judges.agreement import Disagreement, Labelled
    from eval_assets.judges.judge import JudgeTask, Metric
    from eval_assets.project.folder import Project

_FIGURES = {
    "auc": ("AUC", "how well its scores rank the answers"),
    "balanced_accuracy": ("Balanced accuracy", "0.5 is chance"),
    "kappa": ("Kappa", "0 is chance"),
    "miss_rate": ("Misses", "{bad} answers that passed"),
    "false_alarm_rate": ("False alarms", "{good} answers that did not pass"),
}


def judge_check(
    file: Annotated[
        Path,
        typer.Argument(metavar="FILE", help="JSONL with question, context, answer and label."),
    ],
    metric: Annotated[
        str | None,
        typer.Option(
            metavar="NAME", help="As a binding has it, if one does. Default: faithfulness."
        ),
    ] = None,
    rubric: Annotated[
        str | None, typer.Option(metavar="TEXT", help="For the rows that have none of their own.")
    ] = None,
    threshold: Annotated[
        float | None, typer.Option(help="The score that passes. Default: the metric's, or 0.70.")
    ] = None,
    project: ProjectOption = None,
    now: NowOption = None,
    as_json: JsonOption = False,
) -> None:
    """Measure the judge against labelled answers."""
    from rich.progress import Progress

    from eval_assets.core.console import console
    from eval_assets.judges import make_judge
    from eval_assets.judges.agreement import load_labelled, measure_agreement, worst_disagreements
    from eval_assets.project.metrics import FAITHFULNESS, THRESHOLD

    if threshold is not None and not 0 < threshold <= 1:
        raise BadInput("--threshold must be above 0 and at most 1, such as 0.85.")
    opened = project_if_any(project, now)
    asked = _asked(metric, rubric, opened)
    rows = load_labelled(file, asked.needs)
    tasks = _tasks(rows, asked, file, is_named=metric is not None)
    name = tasks[0].metrics[0].name
    cut_off = threshold or tasks[0].metrics[0].threshold
    terminal = console(stderr=True)
    with (
        make_judge(root=opened.root if opened else None) as judge,
        Progress(console=terminal, transient=True, disable=not terminal.is_terminal) as progress,
    ):
        task = progress.add_task("Judging", total=len(rows))
        graded = judge.grade_tasks(tasks, on_progress=lambda done: progress.advance(task, done))
    grades = [grade for [grade] in graded]
    dataset = file.name if name == FAITHFULNESS else f"{name}, {file.name}"
    if cut_off != THRESHOLD and tasks[0].metrics[0].rubric is None:
        dataset += f" at {cut_off:g}"
    agreement = measure_agreement(
        rows, grades, threshold=cut_off, judge=judge.label, dataset=dataset, metric=name
    )
    worst = worst_disagreements(rows, grades, threshold=cut_off)

    if opened:
        from eval_assets.history.database import History
        from eval_assets.history.rows import record_judge_check

        record_judge_check(History(opened.state), agreement, opened.now)
    if as_json:
        print_json({**asdict(agreement), "threshold": cut_off, "disagreements": worst})
    else:
        _show(agreement, worst, cut_off)


def _asked(metric: str | None, rubric: str | None, project: "Project | None") -> "Metric":
    from eval_assets.judges import Metric
    from eval_assets.judges.metrics import metric_named
    from eval_assets.project.metrics import FAITHFULNESS

    if rubric is None:
        return Metric.core(FAITHFULNESS) if metric is None else metric_named(metric, project)
    if metric is not None or not rubric.strip():
        raise BadInput("--rubric takes some words, and no --metric beside it.")
    return Metric.of_rubric(rubric)


def _tasks(
    rows: "list[Labelled]", asked: "Metric", file: Path, *, is_named: bool
) -> "list[JudgeTask]":
    from eval_assets.judges.judge import JudgeTask, Metric

    own = [row for row in rows if row.rubric]
    if own and asked.rubric is None and (is_named or len(own) < len(rows)):
        message = "a rubric and a metric cannot be measured together. Put each in its own file."
        raise BadInput(message, file, own[0].line)
    return [JudgeTask(r.answer, [Metric.of_rubric(r.rubric) if r.rubric else asked]) for r in rows]


def _show(agreement: "JudgeAgreement", worst: "list[Disagreement]", threshold: float) -> None:
    from eval_assets.core.console import say, table

    bad, good = agreement.labels
    passing = f"passing {agreement.metric} at {threshold:.2f}"
    say(f"{agreement.judge} on {agreement.n:,} answers, {passing}", "bold")
    if agreement.ungraded:
        note = "they count as not passed, and are left out of the AUC"
        say(f"{agreement.ungraded:,} could not be graded: {note}.", "yellow")
    say()
    table(
        ["", "Value", "95% interval", ""],
        (
            [
                title,
                f"{getattr(agreement, name):.2f}",
                f"{low:.2f} to {high:.2f}",
                meaning.format(bad=bad, good=good),
            ]
            for name, (title, meaning) in _FIGURES.items()
            for low, high in [agreement.intervals[name]]
        ),
    )
    for case in worst:
        kind = "FALSE ALARM" if case.faithful else "MISS"
        score = "not graded" if case.score is None else f"scored {case.score:.2f}"
        say(f"\n{kind}  line {case.line}, {score}", "yellow" if case.faithful else "red")
        say(f"  Answer: {textwrap.shorten(case.answer, 200, placeholder=' ...')}")
        say(f"  Judge:  {textwrap.shorten(case.reason, 400, placeholder=' ...')}")
