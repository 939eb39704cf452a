"""Edits, branches, partial runs, skewed clocks and result files, mixed at random.

A plain model of what is on record says what must be red, and the real pipeline is held to it.
Set EVAL_ASSETS_TEST_SEEDS for a longer search.
"""

import os
import random
from datetime import timedelta

import pytest

from eval_assets.cli.main import build_app
from eval_assets.project.schema import to_moment
from tests.conftest import NOW, binding, component
from tests.pipeline.running import GOLDEN, gated, materialize, phrase_cases
from tests.pull_request.conftest import Checkout

STEPS = 22
SEEDS = range(int(os.environ.get("EVAL_ASSETS_TEST_SEEDS", 2)))
APPLICATION = """\
import os
from lib import prompt

def answer(_):
    return "No idea." if os.environ["BAD_DAY"] == "True" else f"14 days, {prompt.TONE}"
"""
UP_TO_TIERS = (
    "golden_fixtures",
    "responses",
    "deterministic_gates",
    "o65_flakiness",
    "tier_matrix",
)
RED_BADGE = "#c62828"


class World:
    def __init__(self, root, chance, monkeypatch):
        self.root, self.chance, self.monkeypatch = root, chance, monkeypatch
        self.repository = Checkout(root.parent)
        self.failing = {}  # by tone, which is the version: whether its last run failed
        self.branch, self.tones = "main", {"main": 0, "topic": 0}
        # In the order that they really ran, two days apart. They arrive in another.
        self.unsent = [(day, chance.random() < 0.5) for day in range(2, 20, 2)]
        self.arrived, self.imported = [], []
        self.repository.git("init", "-q", "-b", "main")
        self.edit(0)
        self.repository.git("branch", "topic")

    def edit(self, tone=None):
        tone = self.tones[self.branch] = self.chance.randrange(3) if tone is None else tone
        self.repository.write("lib/prompt.py", f"# {self.chance.random()}\nTONE = {tone}\n")
        self.repository.commit()

    def comment(self):
        self.edit(self.tones[self.branch])

    def switch(self):
        self.branch = "topic" if self.branch == "main" else "main"
        self.repository.git("checkout", "-q", self.branch)

    def write_coverage(self):
        arguments = ["audit", "--write", "--project", str(self.root), "--now", self.clock()]
        assert build_app()(arguments, standalone_mode=False) == 0
        self.repository.commit()

    def file_arrives(self):
        if self.unsent:
            day, fails = self.unsent.pop(self.chance.randrange(len(self.unsent)))
            ran_at = to_moment(NOW) - timedelta(days=22 - day)
            stamp = f"{ran_at:%Y-%m-%dT%H:%M:%S}{self.chance.choice(['', 'Z', '-08:00'])}"
            case = f'<testcase classname="t" name="a">{"<failure/>" * fails}</testcase>'
            suite = f'<testsuite name="t" timestamp="{stamp}">{case}</testsuite>'
            self.repository.write(f"evals/results/{self.chance.random()}.xml", suite)
            self.arrived.append((day, fails))

    def clock(self):
        skew = timedelta(minutes=self.chance.choice([0, 0, 30, -30, -600, 600]))
        return (to_moment(NOW) + skew).isoformat()

    def run_all(self):
        self.run(evaluates=True, imports=True)

    def run_another_eval(self):
        self.run(imports=True, select=["other"])

    def run_the_import_job(self):
        self.run(imports=True, job="import_results")

    def run_rollup_alone(self):
        self.run("rollup")

    def run_up_to_tiers(self):
        chosen = self.chance.choice(["answer", "other"])
        self.run(*UP_TO_TIERS, evaluates=chosen == "answer", select=[chosen])

    def run(self, *assets, evaluates=False, imports=False, **options):
        bad_day, tone = self.chance.random() < 0.5, self.tones[self.branch]
        self.monkeypatch.setenv("BAD_DAY", str(bad_day))
        ran = materialize(self.root, *assets, now=self.clock(), **options)
        if evaluates:
            self.failing[tone] = bad_day
        if imports:
            self.imported = list(self.arrived)
        eval_fails = self.failing.get(tone, False)
        file_fails = max(self.imported, default=(0, False))[1]

        if "tier_matrix" in assets or not (assets or "job" in options):
            assert "evals_meet_the_bar" in ran.red_checks or not eval_fails
        badge = (self.root / ".state/reports/badge.svg").read_text()
        if eval_fails:
            assert RED_BADGE in badge or (assets and not evaluates and not ran.summary)
        if ran.summary:
            red = eval_fails or file_fails
            page = (self.root / ".state/reports/latest.md").read_text()
            assert (ran.code, "verdict" in ran.red_checks) == (int(red), red)
            assert (RED_BADGE in badge, "PASSED" not in page.split("\n\n")[1].upper()[:40]) == (
                red,
                red,
            )


@pytest.mark.parametrize("seed", SEEDS)
def test_a_failure_is_red_for_its_own_version_until_a_later_pass(make_project, monkeypatch, seed):
    answer = component(target={"python": "application:answer"})
    root = make_project(
        [answer, component("other"), component("outside")],
        [gated(), gated("other"), binding("outside", results="results/*.xml")],
        files={GOLDEN: phrase_cases(2), "application.py": APPLICATION, ".gitignore": "results/\n"},
    )
    chance = random.Random(seed)
    world = World(root, chance, monkeypatch)
    changes = [world.edit, world.comment, world.switch, world.switch, world.write_coverage]
    runs = [world.run_another_eval, world.run_the_import_job, world.run_rollup_alone]
    steps = [*changes, *runs, *[world.file_arrives, world.run_all, world.run_up_to_tiers] * 2]
    for step in [world.run_all, *chance.choices(steps, k=STEPS), world.run_rollup_alone]:
        print(step.__name__)
        step()
