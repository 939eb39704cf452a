import pytest

from eval_assets.core.errors import BadInput
from eval_assets.production.feedback import check_feedback
from eval_assets.project.folder import load_project
from tests.conftest import cli
from tests.feedback.conftest import rows

OVERCONFIDENT = rows((10, "0.9,0,a"))


def test_the_public_data(shared_data, tmp_path):
    files = [shared_data / "feedback" / name for name in ("resnet110_cifar100.csv", "snacks.csv")]
    done = cli("feedback", *files, "--json", cwd=tmp_path)
    assert done.code == 1
    figures = [(source["n"], round(source["ece"], 4)) for source in done.json["sources"]]
    assert figures == [(10_000, 0.1848), (952, 0.0244)]
    assert [(flag["kind"], flag["source"], flag["subject"]) for flag in done.json["flags"]] == [
        ("confidence_gap", str(files[0]), f"0.{band}-0.{band + 1}") for band in range(4, 9)
    ]
    assert list(tmp_path.iterdir()) == []


def test_one_source_down_and_another_flagged(make_project):
    sources = [{"name": "down", "file": "gone.csv"}, {"name": "leads", "file": "leads.csv"}]
    root = make_project(
        settings={"feedback": {"sources": sources}}, files={"leads.csv": OVERCONFIDENT}
    )
    done = cli("feedback", "--project", root, "--json")
    assert done.code == 1
    assert [error["source"] for error in done.json["errors"]] == ["down"]
    assert [flag["source"] for flag in done.json["flags"]] == ["leads"]
    assert len(check_feedback(load_project(root)).flags) == 1

    warned = cli("feedback", "--project", root, "--warn-only")
    assert warned.code == 2
    assert "confidence_gap  leads" in warned.out
    assert "ERROR  down" in warned.out


@pytest.mark.parametrize(
    ("options", "code"),
    [
        (["--warn-only"], 0),
        (["--limit", 9], 0),
        (["--min-n", 11, "--low-threshold", 0], 0),
        (["--gap-threshold", 0.95, "--low-threshold", 0.95], 1),
        (["--gap-threshold", 25], 2),
        (["--gap-threshold", "nan"], 2),
    ],
)
def test_options(tmp_path, options, code):
    (tmp_path / "rows.csv").write_text(OVERCONFIDENT)
    assert cli("feedback", "rows.csv", *options, cwd=tmp_path).code == code


def test_a_project_with_no_sources_is_not_a_pass(make_project):
    done = cli("feedback", "--project", make_project())
    assert (done.code, "nothing to check" in done.err) == (2, True)


@pytest.mark.parametrize(
    ("sources", "message"),
    [
        ([{"name": "a"}], "exactly one"),
        ([{"name": "a", "sqlite": "a.db"}], "`query`"),
        ([{"name": "a", "file": "a"}, {"name": "a", "file": "b"}], "two sources"),
        ([{"name": "a", "file": "a", "columns": {"clas": "c"}}], 'Did you mean "class"'),
        ([{"name": "a", "postgres_env": "postgresql://u:p@h/d", "query": "q"}], "not its value"),
    ],
)
def test_wrong_settings(make_project, sources, message):
    with pytest.raises(BadInput, match=message):
        load_project(make_project(settings={"feedback": {"sources": sources}}))
