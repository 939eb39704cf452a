import json

import pytest

from eval_assets.core.errors import BadInput, CannotEvaluate
from eval_assets.core.judged import EMBEDDED_JUDGE, Answer, Score, Ungraded
from eval_assets.judges.agreement import (
    Labelled,
    load_labelled,
    measure_agreement,
    worst_disagreements,
)
from tests.conftest import cli

GOOD = {
    "question": "Fees?",
    "context": ["Fees are due."],
    "answer": "Fees are due.",
    "faithful": True,
}
BAD = {**GOOD, "answer": "Fees are not due.", "faithful": False}


def write(path, *rows):
    path.write_text("".join(f"{r if isinstance(r, str) else json.dumps(r)}\n" for r in rows))
    return path


def graded(faithful, unfaithful, groups=None):
    cases = [(True, score) for score in faithful] + [(False, score) for score in unfaithful]
    rows = [
        Labelled(line, Answer("", (), ""), label, str(line % (groups or len(cases))))
        for line, (label, _) in enumerate(cases, start=1)
    ]
    return rows, [Ungraded("no claims") if s is None else Score(s, "") for _, s in cases]


def agreement(*arguments):
    return measure_agreement(*graded(*arguments), threshold=0.7, judge="j", dataset="d")


def test_the_figures_match_a_worked_example():
    found = agreement([0.9, 0.8, 0.7, 0.4], [0.8, 0.2])
    assert found.auc == pytest.approx(5.5 / 8)
    assert (found.miss_rate, found.false_alarm_rate, found.balanced_accuracy) == (0.5, 0.25, 0.625)
    assert found.kappa == pytest.approx(0.25)
    assert found.intervals["auc"][0] < found.auc < found.intervals["auc"][1]


def test_a_judge_that_passes_everything_is_at_chance():
    found = agreement([1.0] * 9, [1.0])
    assert (found.auc, found.balanced_accuracy, found.kappa) == (0.5, 0.5, 0)


def test_an_ungraded_answer_did_not_pass():
    found = agreement([0.9, None], [0.1])
    assert (found.n, found.ungraded, found.false_alarm_rate, found.auc) == (3, 1, 0.5, 1)
    with pytest.raises(CannotEvaluate, match="no claims"):
        agreement([0.9], [None])


def test_copies_of_one_context_do_not_narrow_the_interval():
    def width(groups):
        low, high = agreement([0.9, 0.9, 0.9, 0.1] * 25, [0.1] * 4, groups).intervals[
            "false_alarm_rate"
        ]
        return high - low

    assert width(4) > 1.5 * width(None)


def test_a_few_right_answers_do_not_prove_a_judge_perfect():
    few, many = agreement([0.9] * 4, [0.1] * 4), agreement([0.9] * 100, [0.1] * 100)
    assert few.intervals["miss_rate"][1] > 0.4
    assert 0.02 < many.intervals["miss_rate"][1] < 0.05


def test_the_worst_disagreements_come_first():
    worst = worst_disagreements(*graded([0.9, 0.6, 0.1], [0.75, 0.99, 0.2]), threshold=0.7)
    assert [case.score for case in worst] == [0.99, 0.75, 0.1, 0.6]


def test_labels_and_contexts_are_read_as_people_write_them(tmp_path):
    loose = {"Context": "Fees are due.", "Answer": 60, "Faithful": "No"}
    _, row = load_labelled(write(tmp_path / "labels.jsonl", GOOD, "", loose))
    assert (row.line, row.answer, row.faithful) == (3, Answer("", ("Fees are due.",), "60"), False)


@pytest.mark.parametrize(
    ("rows", "message"),
    [
        ([], "no answers"),
        ([GOOD, GOOD], "both faithful and unfaithful"),
        ([GOOD, "{"], ":2: this line is not a JSON object"),
        ([GOOD, {**BAD, "faithful": "partly"}], ':2: "faithful" must be true or false'),
        ([{**BAD, "faithful": None}], ':1: "faithful" is missing'),
    ],
)
def test_a_bad_file_is_refused_with_its_line(tmp_path, rows, message):
    with pytest.raises(BadInput, match=message):
        load_labelled(write(tmp_path / "labels.jsonl", *rows))


def test_with_no_project_it_shows_the_disagreements_and_writes_nothing(judge, tmp_path):
    path = write(tmp_path / "labels.jsonl", GOOD, BAD, {**BAD, "faithful": True})
    done = cli("judge-check", path, cwd=tmp_path)
    assert done.code == 0
    assert "FALSE ALARM  line 3" in done.out
    assert list(tmp_path.iterdir()) == [path]


def test_a_project_keeps_the_result_in_history(judge, make_project, tmp_path):
    from eval_assets.history.database import History
    from eval_assets.project.state import State

    root = make_project()
    done = cli("judge-check", write(tmp_path / "l.jsonl", GOOD, BAD), "--project", root, "--json")
    assert [done.json[key] for key in ("n", "auc", "balanced_accuracy", "kappa")] == [2, 1, 1, 1]
    with History(State.of(root)).reading() as connection:
        assert connection.execute("SELECT judge FROM judge_checks").fetchall() == [
            (EMBEDDED_JUDGE,)
        ]
