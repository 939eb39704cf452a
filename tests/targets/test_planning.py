import subprocess
import sys

import pytest

from eval_assets.core.cases import Case
from eval_assets.core.errors import BadInput
from eval_assets.core.grades import Tier
from eval_assets.core.responses import Usage
from eval_assets.core.results import Spend
from eval_assets.project.folder import load_project
from eval_assets.targets import estimate_calls, is_live, tiers_of, uses_model
from tests.conftest import component
from tests.targets.conftest import TIERS, ask, cases, outputs


def test_recorded_outputs_are_served_by_tier(opened):
    batch = [
        Case(id="both", input="", recorded={Tier.STD: "", Tier.DEEP: "d"}, usage=Usage(1, 2)),
        Case(id="cheap", input="", recorded={Tier.STD: "s"}, output="other"),
        Case(id="none", input="", expected_output="never served"),
    ]
    with opened() as target:
        std, deep = target.call(batch, Tier.STD), target.call(batch, Tier.DEEP)
        assert ask(target, "", output=0) == [0]
    assert outputs(std)[:2] == ["", "s"] and std[0].response.usage == Usage(1, 2)
    assert deep[0].response.output == "d"
    assert "`recorded.deep`" in deep[1].error and "`recorded.deep`" in deep[2].error


def test_each_tier_has_its_own_recorded_usage(opened):
    usage = {Tier.STD: Usage(1, 2), Tier.DEEP: Usage(3, 4)}
    batch = cases("", recorded=dict.fromkeys(Tier, "a"), recorded_usage=usage)
    with opened() as target:
        assert {tier: target.call(batch, tier)[0].response.usage for tier in Tier} == usage


def test_a_target_is_live_only_where_its_variable_is_set(make_project, monkeypatch):
    target = {"python": "app:answer", "when_env": "GO_LIVE"}
    [answer] = load_project(
        make_project([component(target=target, tiers=TIERS)])
    ).components.values()
    monkeypatch.setenv("GO_LIVE", "")  # as CI leaves a secret on a fork's pull request
    assert not is_live(answer) and not uses_model(answer)
    assert tiers_of(answer, cases("", output="a")) == [None]
    assert tiers_of(answer, cases("", recorded={Tier.STD: "a"})) == [Tier.STD, Tier.DEEP]
    monkeypatch.setenv("GO_LIVE", "1")
    assert is_live(answer) and uses_model(answer)
    assert tiers_of(answer, cases("")) == [Tier.STD, Tier.DEEP]


def test_a_plan_counts_calls_and_prices_what_it_can(make_project):
    target = {"python": "app:answer"}
    components = [
        component("paid", target=target, tiers=TIERS),
        component("free", kind="tool", target=target),
    ]
    prices = {"prices": {"small": {"input": 1, "output": 2}}}
    project = load_project(make_project(components, settings=prices))
    paid, free = project.components.values()
    batch = cases("x" * 400, "x" * 400, output="y" * 200)
    assert estimate_calls(project, paid, batch, Tier.STD) == Spend(2, 300, 0.0004)
    assert estimate_calls(project, paid, batch, Tier.DEEP).cost_usd is None
    assert estimate_calls(project, free, batch, None) == Spend()


@pytest.mark.parametrize(
    ("target", "cause"),
    [
        ({"python": "app/answer.py"}, "package.module:function"),
        ({"python": "app:a", "url": "http://127.0.0.1"}, "exactly one"),
        (
            {"command": ["node"], "interpreter": "python"},
            "interpreter is for python and node targets",
        ),
        ({"url": "127.0.0.1:8000"}, "http://"),
        ({"url": "http://me:hunter2@127.0.0.1"}, "api_key_env"),
        ({"prompt": "a.md", "parameters": {"stream": True}}, "cannot set stream"),
    ],
)
def test_a_bad_target_is_refused_with_its_place(make_project, target, cause):
    with pytest.raises(BadInput, match=rf"architecture_graph.yaml:\d+: .*{cause}") as refused:
        load_project(make_project([component(target=target)]))
    assert "hunter2" not in str(refused.value)


def test_importing_targets_loads_no_client():
    code = "import sys, eval_assets.targets; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert not {"aiohttp", "openai", "genai_prices", "tenacity"} & set(loaded)
