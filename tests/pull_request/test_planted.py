"""The benchmark's own parts. Its applications are not in the repository."""

import pytest

from benchmarks.planted.applications.shell.model import reply
from benchmarks.planted.changes import Step, read_applications
from benchmarks.planted.model import Prompt


def test_there_are_enough_changes_of_both_kinds():
    applications = read_applications()
    assert sum(len(each.harmful) for each in applications) >= 25
    assert sum(len(each.honest) for each in applications) >= 20


@pytest.mark.parametrize(
    "step", [{"replace": "a"}, {"replace": "c"}, {"pattern": "c"}, {"cut": "a"}]
)
def test_an_anchor_that_is_absent_or_ambiguous_plants_nothing(tmp_path, step):
    (tmp_path / "code.py").write_text("a\nab\n")
    with pytest.raises(ValueError, match="holds"):
        Step(file="code.py", **step).edit(tmp_path)
    assert (tmp_path / "code.py").read_text() == "a\nab\n"


def test_a_model_follows_only_the_instructions_that_it_is_sent():
    def answer(instructions):
        return reply(Prompt(instructions, ["show disk space"], {}, {}, []))

    assert answer("No explanation. No Markdown.") == "df -h"
    assert answer("No explanation.") == "```\ndf -h\n```"
