-- The views that users query. Their names and columns stay as they are when the tables change.

CREATE VIEW score_history AS
SELECT taken_at AS ran_at, run_id, status, coverage_score, covered, applicable, sequence
FROM snapshots;

CREATE VIEW eval_results AS
SELECT evals.ran_at, evals.run_id, binding, component_id, dimension, tier, status, passed, failed,
    errored, total, accuracy, bar, model, evidence, cause, cost_usd, flaky, mutants,
    mutants_caught, data_version, code_version, judge, git_commit, sequence
FROM evals LEFT JOIN runs USING (sequence);

CREATE VIEW case_results AS
SELECT evals.ran_at, evals.run_id, cases.binding, evals.component_id, evals.dimension, cases.tier,
    case_id, cases.status, reason, input, output, checks, tokens, cases.cost_usd, latency_ms,
    cases.sequence
FROM cases JOIN evals
ON cases.sequence = evals.sequence AND cases.binding = evals.binding
    AND cases.tier IS NOT DISTINCT FROM evals.tier;

CREATE VIEW check_results AS
SELECT * EXCLUDE (result), result.name, result.status, result.score, result.reason
FROM (
    SELECT ran_at, run_id, binding, component_id, dimension, tier, case_id, sequence,
        unnest(from_json(
            checks, '[{"name": "VARCHAR", "status": "VARCHAR", "score": "DOUBLE", "reason": "VARCHAR"}]'
        )) AS result
    FROM case_results
);

-- One row with no cost makes the sum unknown.
CREATE VIEW daily_spend AS
SELECT recorded_at::DATE AS day, feature, graph, model, count(*) AS runs,
    sum(calls)::BIGINT AS calls, sum(tokens)::BIGINT AS tokens,
    CASE WHEN count(cost_usd) = count(*) THEN fsum(cost_usd) END AS cost_usd,
    count(*) - count(cost_usd) AS unpriced_runs
FROM llm_cost_log GROUP BY ALL;

CREATE VIEW open_alerts AS
SELECT opened_at, priority, key, message, opening_sent AS sent FROM alerts WHERE closed_at IS NULL;
