import subprocess
import sys

import pytest

from eval_assets.core.cases import Case, Reply
from eval_assets.core.errors import BadInput, CannotEvaluate
from eval_assets.core.grades import CaseStatus, Check
from eval_assets.core.responses import Response, Usage
from eval_assets.core.results import EvalResult
from eval_assets.evaluation.gating import combine, grade_with_gates

SAYS_YES = {"output": "yes", "expect": {"equals": "yes"}}


@pytest.mark.parametrize(
    ("gate", "message"),
    [
        ("expectation", 'Did you mean "expectations"'),
        ({"read_only_sql": {"dialet": "mysql"}}, 'Did you mean "dialect"'),
        ({"read_only_sql": {"dialect": "postgre"}}, 'Did you mean "postgres"'),
        ({"expectations": {"threshold": 0}}, "greater than 0"),
        ({"trajectory": {"mode": "inorder"}}, 'Did you mean "in_order"'),
        ("token_budget", '"max_tokens" is missing'),
        ({"bands": {"high": 0.3}}, "mid must be under high"),
        ({"task_plan": {"stages": ["score"], "graded": ["scor"]}}, 'Did you mean "score"'),
        ({"json_schema": {"schema": {"type": "text"}}}, "not a JSON Schema"),
        ({"json_schema": {"schema": {"items": {"requierd": ["a"]}}}}, 'Did you mean "required"'),
        ({"json_schema": {"schema": {}, "shema": {}}}, 'Did you mean "schema"'),
    ],
)
def test_a_wrong_gate_or_option_is_refused_at_its_binding(grade, gate, message):
    with pytest.raises(BadInput, match=rf"bindings.yaml:2: .*{message}"):
        grade(gate, SAYS_YES)


@pytest.mark.parametrize("expect", [None, {}, {"must_not_contain": []}])
def test_a_case_with_nothing_to_check_is_refused_unless_judged(grade, expect):
    bare = {"output": "a", "expect": expect}
    with pytest.raises(BadInput, match=r'cases.jsonl:2: the case "c1" has nothing to check'):
        grade("expectations", SAYS_YES, bare)
    assert grade("expectations", SAYS_YES, bare, metrics="faithfulness").statuses == ["passed"]
    with pytest.raises(BadInput, match="nothing to check"):
        grade("expectations", SAYS_YES, {**bare, "judged": False}, metrics="faithfulness")


@pytest.mark.parametrize("pattern", ["^$", "^[^!]*$", "^(?!.*sorry)", "."])
def test_a_pattern_that_allows_much_is_still_a_check(grade, pattern):
    rows = [{"output": "" if pattern == "^$" else "a", "expect": {"matches": pattern}}] * 4
    assert grade("expectations", *rows, {**SAYS_YES, "output": "no"}).result.status == "passed"


@pytest.mark.parametrize(("output", "status"), [("yes", "passed"), ("no", "failed")])
@pytest.mark.parametrize(
    "asked",
    [
        {},
        {"expect": {"pass": True}},
        {"expect": {"max_latency_ms": 9, "min_confidence": 0}},
        {"expect": {"matches": [".*", "yes|", "^(a)?"]}},
        {"expected_steps": []},
    ],
)
def test_cases_that_take_any_answer_carry_no_wrong_one(grade, asked, output, status):
    usage = {"usage": {"total_tokens": 5, "latency_ms": 5}}
    rows = [{"output": {"confidence": 0.1}, **asked, **usage}] * 4
    gates = ["expectations", {"token_budget": {"max_tokens": 9}}]
    gates += ["trajectory"] * ("expected_steps" in asked)
    assert grade(gates, *rows, {**SAYS_YES, "output": output, **usage}).result.status == status


def test_cases_that_take_any_answer_hide_no_crash_of_the_others(grade):
    rows = [{**SAYS_YES, "usage": {"total_tokens": 5}}, {"expect": SAYS_YES["expect"]}]
    rows += [{"output": "a", "usage": {"total_tokens": 5}}] * 3
    gates = ["expectations", {"token_budget": {"max_tokens": 9}}]
    assert grade(gates, *rows).result.status == "error"


def test_a_judged_case_does_not_take_any_answer_and_a_budget_alone_allows_a_crash(grade):
    rows = [{"output": "a", "usage": {"total_tokens": 5}}] * 4
    ran = grade({"token_budget": {"max_tokens": 9}}, *rows, {})
    assert ran.result.status == "passed"
    judged = [[], [], [], [Check("rubric", CaseStatus.FAILED)]]
    cases = combine(ran.cases[:4], ran.replies, ran.graded[:4], judged)
    assert EvalResult.of(cases, tier=None, bar=0.7).status == "failed"


@pytest.mark.parametrize("rest", ["additionalProperties", "unevaluatedProperties"])
def test_a_schemas_patterns_for_keys_are_bounded(grade, rest):
    schema = {"patternProperties": {r"^(\w+\s?)+$": {"type": "integer"}}, rest: False}
    outputs = [{"a b": 1}, {"a b": "1"}, {"a b": 1, "wonderful " * 12 + "!": 1}, {}]
    gate = {"json_schema": {"schema": schema}}
    graded = grade(gate, *({"output": output} for output in outputs))
    assert graded.statuses == ["passed", "failed", "failed", "passed"]


def test_a_gate_with_nothing_to_check_is_refused(grade):
    with pytest.raises(BadInput, match="no case gives trajectory anything to check"):
        grade(["expectations", "trajectory"], SAYS_YES)


def test_a_case_with_no_response_is_errored_and_stays_critical(grade):
    graded = grade("expectations", SAYS_YES, {"expect": {"pass": True}, "critical": True}).graded
    assert [(case.status, case.critical) for case in graded] == [
        ("passed", False),
        ("errored", True),
    ]


def test_a_gate_named_twice_checks_twice(grade):
    gates = [{"expectations": {"field": "a"}}, {"expectations": {"field": "b"}}]
    [case] = grade(gates, {**SAYS_YES, "output": {"a": "yes", "b": "no"}}).graded
    assert case.reason.startswith("expectations#2: ")


def test_a_threshold_passes_a_partial_score(grade):
    row = {"expected_steps": list("abcde"), "output": list("abcd")}
    assert grade({"trajectory": {"threshold": 0.8}}, row).statuses == ["passed"]


def test_budgets_need_only_usage(grade):
    budgets = [{"token_budget": {"max_tokens": 5}}, {"latency_budget": {"max_ms": 5}}]
    gates = grade(budgets, {"output": "yes"}, output_field="absent").gates
    reply = Reply(Response(None, None, Usage(total_tokens=5, latency_ms=5)))
    graded = grade_with_gates(gates, [Case(id="span", input=None)], [reply])
    assert [case.status for case in graded] == ["passed", "passed"]


UNRULY = """
import sys
from eval_assets import GateResult, register_gate

@register_gate("unruly")
def unruly(case, response, limit=0):
    print("noise")
    response.output.clear()
    case.expect.clear()
    return eval(case.input)
"""


def test_an_unruly_plugin_harms_only_its_own_cases(grade, capsys):
    nonsense = ["1 / 0", "sys.exit(0)", "None", "True", "GateResult(2)", "GateResult('1')"]
    inputs = [*nonsense, "GateResult(float('nan'))", "GateResult(0)", "GateResult(limit)"]
    rows = [{"input": text, "output": ["a"], "expect": {"equals": ["a"]}} for text in inputs]
    graded = grade([{"unruly": {"limit": 1}}, "expectations"], *rows, code=UNRULY)
    assert graded.statuses == ["errored"] * 7 + ["failed", "passed"]
    assert {case.checks[1].status for case in graded.graded} == {"passed"}
    assert "ZeroDivisionError" in graded.graded[0].reason
    assert capsys.readouterr().out == ""


@pytest.mark.parametrize(
    ("fault", "cause"),
    [
        ("__import__('os')._exit(0)", "exited with code 0"),
        ("__import__('time').sleep(600)", "0.5 s"),
    ],
)
def test_a_plugin_that_ends_its_process_or_hangs_is_an_error(grade, fault, cause):
    rows = [{"input": text, "output": [], "expect": {"pass": True}} for text in ("1", fault)]
    with pytest.raises(CannotEvaluate, match=f'gate "unruly".*{cause}'):
        grade("unruly", *rows, code=UNRULY, settings={"plugin_timeout": 0.5})


def test_the_time_limit_is_for_one_case_and_no_plugin_is_imported_here(grade):
    slow = {"input": "__import__('time').sleep(0.3) or GateResult(1)", "output": []}
    rows = [{**slow, "expect": {"pass": True}}] * 4
    graded = grade("unruly", *rows, code=UNRULY, settings={"plugin_timeout": 1})
    assert graded.statuses == ["passed"] * 4
    assert "own" not in sys.modules


def test_a_plugin_is_checked_before_it_runs(grade):
    with pytest.raises(BadInput, match="unexpected keyword argument 'limt'"):
        grade({"unruly": {"limt": 1}}, SAYS_YES, code=UNRULY)


@pytest.mark.parametrize(
    ("code", "message"),
    [
        ("raise SystemExit  # register_gate", "SystemExit"),
        (UNRULY.replace('"unruly"', '"spread"'), "built-in gate"),
        (UNRULY + "register_gate('unruly')(lambda case, response: 1)", "already own.unruly"),
    ],
)
def test_a_plugin_that_does_not_import_says_why(grade, code, message):
    with pytest.raises(CannotEvaluate, match=f'plugin "own" does not import.*{message}'):
        grade("unruly", SAYS_YES, code=code)


def test_gates_and_golden_sets_import_nothing_heavy():
    heavy = "{'sqlglot', 'phonenumbers', 'jsonschema', 'pandas', 'duckdb'}"
    imports = "import sys, eval_assets.evaluation.gating, eval_assets.golden"
    subprocess.run(
        [sys.executable, "-c", f"{imports}; assert not {heavy} & {{*sys.modules}}"], check=True
    )
