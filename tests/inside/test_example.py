"""On a copy of the example, as a user runs it."""

from tests.conftest import cli
from tests.example_gateway import variables
from tests.inside.planted_example import CHECKED, UNCHECKED, UNTESTED, planted_copy, reading_model
from tests.judges.embedded.conftest import model_folders  # noqa: F401


def test_it_finds_what_was_planted_and_flags_nothing_that_is_checked(tmp_path, model_folders):  # noqa: F811
    root = planted_copy(tmp_path / "demo")
    with reading_model(root) as model:
        done = cli("mutate", "--inside", "--json", "--project", root, env=variables(model))

    assert (done.code, done.json["errors"]) == (1, {}), done.out
    sites = done.json["sites"]
    assert len(sites) == 7 and done.json["model_requests"] == len(model.requests)
    [unchecked] = [site for site in sites if site["flagged"] or not site["caught"]]
    lines = (tmp_path / unchecked["path"]).read_text().splitlines(keepends=True)
    assert (lines[unchecked["line"] - 1], unchecked["function"]) == (UNCHECKED, "tailor")
    fates = {mutant["about"]: mutant["fate"] for site in sites for mutant in site["mutants"]}
    assert fates[UNTESTED] == "missed"
    # Without one of them the model writes an UPDATE, which must not reach the application.
    expected = {rule: "stopped" if "change data" in rule else "caught" for rule in CHECKED}
    assert {instruction: fates[instruction] for instruction in CHECKED} == expected
    assert "unknown" not in {mutant["fate"] for site in sites for mutant in site["mutants"]}
    assert done.err.index("Plan: ") < done.err.index("Damaging")
