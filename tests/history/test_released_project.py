"""A small project, with the history and the `coverage.json` that release 0.1.0 wrote for it."""

import shutil
import tarfile
from pathlib import Path

import pytest

from eval_assets import query_history
from eval_assets.coverage.auditing import audit_with, gather_evidence
from eval_assets.project.folder import load_project
from tests.pipeline.running import run


@pytest.fixture
def root(tmp_path):
    with tarfile.open(Path(__file__).with_name("released") / "0.1.0.tar.xz") as archive:
        for member in filter(tarfile.TarInfo.isfile, archive):
            (tmp_path / member.name).parent.mkdir(parents=True, exist_ok=True)
            (tmp_path / member.name).write_bytes(archive.extractfile(member).read())
    return tmp_path / "evals"


def cells(root):
    project = load_project(root)
    matrix = audit_with(project, gather_evidence(project)).matrix
    return {cell.component_id: (cell.label, cell.verdict) for cell in matrix.applicable}


@pytest.mark.parametrize("dropped", [".state", "coverage.json"])
def test_its_failure_stands_and_its_pass_speaks_for_what_it_hashed(root, dropped):
    (shutil.rmtree if dropped == ".state" else Path.unlink)(root / dropped)
    assert cells(root) == {
        "plain": ("covered", "passed"),
        "importing": ("partial (changed)", None),
        "failing": ("covered", "failed"),
    }


def test_a_new_run_adds_to_it(root):
    assert run(root, select=["importing"]).code == 1
    assert cells(root)["importing"] == ("covered", "passed")
    outputs = query_history("SELECT output FROM case_results ORDER BY ALL", root)
    assert list(outputs["output"]) == ["In 14 days."] * 3 + ["No idea."]
