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
    from eval_assets.judges.agreement import Disagreement

_FIGURES = {
    "auc": ("AUC", "how well its scores rank the answers"),
    "balanced_accuracy": ("Balanced accuracy", "0.5 is chance"),
    "kappa": ("Kappa", "0 is chance"),
    "miss_rate": ("Misses", "unfaithful answers that passed"),
    "false_alarm_rate": ("False alarms", "faithful answers that did not pass"),
}


def judge_check(
    file: Annotated[
        Path,
        typer.Argument(metavar="FILE", help="JSONL with question, context, answer and faithful."),
    ],
    threshold: Annotated[
        float | None, typer.Option(help="The faithfulness that an answer needs to pass (0.70).")
    ] = None,
    project: ProjectOption = None,
    now: NowOption = None,
    as_json: JsonOption = False,
) -> None:
    """Measure the judge against labelled answers."""
    from rich.progress import Progress

    from eval_assets.core.console import console
    from eval_assets.judges import make_judge, score_faithfulness
    from eval_assets.judges.agreement import load_labelled, measure_agreement, worst_disagreements
    from eval_assets.project.metrics import THRESHOLD

    cut_off = THRESHOLD if threshold is None else threshold
    if not 0 < cut_off <= 1:
        raise BadInput("--threshold must be above 0 and at most 1, such as 0.85.")
    opened = project_if_any(project, now)
    rows = load_labelled(file)
    terminal = console(stderr=True)
    with (
        make_judge(root=opened.root if opened else None) as judge,
        Progress(console=terminal, transient=True, disable=not terminal.is_terminal) as progress,
    ):
        task = progress.add_task("Judging", total=len(rows))
        answers = [row.answer for row in rows]
        grades = score_faithfulness(
            judge, answers, on_progress=lambda done: progress.advance(task, done)
        )
    dataset = file.name if cut_off == THRESHOLD else f"{file.name} at {cut_off:g}"
    agreement = measure_agreement(
        rows, grades, threshold=cut_off, judge=judge.label, dataset=dataset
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


def _show(agreement: "JudgeAgreement", worst: "list[Disagreement]", threshold: float) -> None:
    from eval_assets.core.console import say, table

    say(f"{agreement.judge} on {agreement.n:,} answers, passing at {threshold:.2f}", "bold")
    if agreement.ungraded:
        note = "they count as not passed, and are left out of the AUC"
        say(f"{agreement.ungraded:,} could not be graded: {note}.", "yellow")
    say()
    table(
        ["", "Value", "95% interval", ""],
        (
            [title, f"{getattr(agreement, name):.2f}", f"{low:.2f} to {high:.2f}", meaning]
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
