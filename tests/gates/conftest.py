"""Grading rows, through the same files and functions as a run."""

import pytest

from eval_assets.core.results import EvalResult
from eval_assets.evaluation.gating import grade_with_gates, prepare_gates
from eval_assets.evaluation.planning import may_vary
from eval_assets.golden import load_golden
from eval_assets.project.folder import load_project
from eval_assets.targets import open_target
from tests.conftest import binding, component

KEY = "answer/correctness"


class Graded:
    def __init__(self, root):
        self.project = load_project(root)
        self.binding = self.project.bindings[KEY]
        golden = load_golden(self.project.path(self.binding.golden))
        self.cases = golden.cases
        self.gates = prepare_gates(self.project, KEY, golden)
        with open_target(self.project, self.project.components["answer"]) as target:
            self.replies = target.call(self.cases, None)
        self.graded = grade_with_gates(self.gates, self.cases, self.replies)
        if not may_vary(self.binding, self.project.components["answer"]):
            # A run relies on this, and does not repeat the built-in gates.
            assert grade_with_gates(self.gates, self.cases, self.replies) == self.graded
        self.result = EvalResult.of(self.graded, tier=None, bar=0.8)

    @property
    def statuses(self):
        return [case.status for case in self.graded]

    @property
    def check(self):
        [case] = self.graded
        [check] = case.checks
        return check


@pytest.fixture
def grade(make_project):
    def grade(gates, *rows, code=None, target=None, files=None, settings=None, **options):
        rows = [{"id": f"c{number}", "input": "?", **row} for number, row in enumerate(rows)]
        plugins = {"plugins": ["own"]} if code and "register_gate" in code else {}
        root = make_project(
            [component(**({"target": target} if target else {}))],
            [binding(golden="cases.jsonl", gates=gates, **options)],
            {**plugins, **(settings or {})},
            {"cases.jsonl": rows, **({"own.py": code} if code else {}), **(files or {})},
        )
        return Graded(root)

    return grade
