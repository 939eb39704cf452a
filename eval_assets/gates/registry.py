"""Which gates exist: the built-in ones, by where their class is, and the project's own."""

from collections.abc import Callable

from eval_assets.core.grades import GateResult

BUILT_IN = {
    "expectations": "expectations:Expectations",
    "trajectory": "trajectory:Trajectory",
    "retrieval": "retrieval:Retrieval",
    "task_plan": "trajectory:TaskPlan",
    "one_per_group": "one_per_group:OnePerGroup",
    "bands": "scores:Bands",
    "ordering": "scores:Ordering",
    "spread": "scores:Spread",
    "metamorphic": "scores:Metamorphic",
    "claim_evidence": "retrieval:ClaimEvidence",
    "grounding": "grounding.comparison:Grounding",
    "guardrail": "guardrail:Guardrail",
    "read_only_sql": "sql.gate:ReadOnlySql",
    "json_schema": "json_schema:JsonSchema",
    "safety": ".safety.gate:Safety",  # in a package beside this one
    "token_budget": "budgets:TokenBudget",
    "cost_budget": "budgets:CostBudget",
    "latency_budget": "budgets:LatencyBudget",
}
BUDGET_GATES = frozenset({"token_budget", "cost_budget", "latency_budget"})
SAFETY_GATE = "safety"

GateFunction = Callable[..., GateResult]
REGISTERED: dict[str, GateFunction] = {}  # filled in the worker that imports the plugins
