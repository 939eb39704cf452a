-- Times are UTC. `sequence` is the microsecond at which a run was recorded: it orders runs, and
-- lets a query for one run skip the rest of the file.

CREATE TABLE batches (batch_id VARCHAR);

CREATE TABLE runs (
    sequence BIGINT,
    run_id VARCHAR,
    kind VARCHAR,
    ran_at TIMESTAMP,
    product_version VARCHAR,
    git_commit VARCHAR
);

CREATE TABLE evals (
    sequence BIGINT,
    run_id VARCHAR,
    ran_at TIMESTAMP,
    binding VARCHAR,
    component_id VARCHAR,
    dimension VARCHAR,
    tier VARCHAR,
    model VARCHAR,
    evidence VARCHAR,
    status VARCHAR,
    cause VARCHAR,
    bar DOUBLE,
    passed BIGINT,
    failed BIGINT,
    errored BIGINT,
    total BIGINT,
    accuracy DOUBLE,
    cost_usd DOUBLE,
    flaky BOOLEAN,
    mutants BIGINT,
    mutants_caught BIGINT,
    data_version VARCHAR,
    code_version VARCHAR,
    judge VARCHAR
);

CREATE TABLE cases (
    sequence BIGINT,
    binding VARCHAR,
    tier VARCHAR,
    case_id VARCHAR,
    status VARCHAR,
    reason VARCHAR,
    checks JSON,
    input VARCHAR,
    output VARCHAR,
    tokens BIGINT,
    cost_usd DOUBLE,
    latency_ms DOUBLE
);

-- Each binding's newest result, and its newest that ended passed or failed. The audit reads
-- this alone, so that its cost does not grow with history.
CREATE TABLE latest (binding VARCHAR, result JSON);

CREATE TABLE imported_files (
    sequence BIGINT,
    digest VARCHAR,
    binding VARCHAR,
    path VARCHAR,
    format VARCHAR
);

CREATE TABLE snapshots (
    sequence BIGINT,
    run_id VARCHAR,
    taken_at TIMESTAMP,
    status VARCHAR,
    coverage_score DOUBLE,
    covered BIGINT,
    applicable BIGINT,
    architecture VARCHAR
);

CREATE TABLE feedback_checks (
    run_id VARCHAR,
    checked_at TIMESTAMP,
    source VARCHAR,
    n BIGINT,
    ece DOUBLE,
    brier DOUBLE,
    flags BIGINT,
    error VARCHAR
);

CREATE TABLE judge_checks (sequence BIGINT, checked_at TIMESTAMP, judge VARCHAR, result JSON);

CREATE TABLE alerts (
    alert_id BIGINT,
    key VARCHAR,
    priority VARCHAR,
    message VARCHAR,
    opened_at TIMESTAMP,
    closed_at TIMESTAMP,
    opening_sent BOOLEAN,
    closing_sent BOOLEAN
);
