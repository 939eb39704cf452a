import json
import re

import pytest
import yaml

from eval_assets.gates.registry import BUILT_IN
from eval_assets.golden import load_golden
from tests.conftest import REPOSITORY

PAGE = (REPOSITORY / "docs" / "gates.md").read_text(encoding="utf-8")


def blocks(text):
    return dict(re.findall(r"^```(\w+)\n(.*?)^```$", text, re.MULTILINE | re.DOTALL))


SECTIONS = {part.partition("\n")[0]: blocks(part) for part in PAGE.split("\n## ")[1:]}
EXAMPLES = {title: found for title, found in SECTIONS.items() if "jsonl" in found}


@pytest.mark.parametrize("title", EXAMPLES)
def test_an_example_gives_the_result_shown(grade, title):
    example = EXAMPLES[title]
    gates = yaml.safe_load(example["yaml"])["gates"]
    run = grade(gates, *map(json.loads, example["jsonl"].splitlines()), code=example.get("python"))
    unmet = [f"{case.id} {case.status}: {case.reason}" for case in run.graded if case.reason]
    assert unmet == example["text"].splitlines()


def test_every_gate_has_an_example():
    assert set(BUILT_IN) <= set(" ".join(EXAMPLES).split())


def test_the_guardrail_examples_hold():
    exec(SECTIONS["As guardrails in production"]["python"], {})


@pytest.mark.parametrize(
    ("section", "language", "name", "field"),
    [
        ("# Golden sets", "json", "a.jsonl", "must_contain_signals"),
        ("Tables", "csv", "a.csv", "must_contain_signals"),
        ("Other tools' sets", "csv", "a.csv", "matches"),
    ],
)
def test_the_golden_set_examples_load(tmp_path, section, language, name, field):
    page = (REPOSITORY / "docs" / "golden-sets.md").read_text(encoding="utf-8")
    [text] = [part for part in page.split("\n## ") if part.startswith(section)]
    (tmp_path / name).write_text(blocks(text)[language], encoding="utf-8")
    [case] = load_golden(tmp_path / name).cases
    assert re.search("14.+days", str(case.expect[field]))
