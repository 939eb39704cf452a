-- One row for each run of a workflow in production. NULL is unknown, never zero.
CREATE TABLE llm_cost_log (
    recorded_at   TIMESTAMP NOT NULL,
    graph         VARCHAR NOT NULL,
    feature       VARCHAR,
    vertical      VARCHAR,
    status        VARCHAR NOT NULL,
    model         VARCHAR,
    calls         BIGINT,
    deep_calls    BIGINT,
    retries       BIGINT,
    tokens        BIGINT,
    input_tokens  BIGINT,
    output_tokens BIGINT,
    cost_usd      DOUBLE,
    latency_ms    DOUBLE,
    token_budget  BIGINT,
    error         VARCHAR
);

-- Rows that never reached the log.
CREATE TABLE llm_cost_gaps (
    noticed_at      TIMESTAMP NOT NULL,
    lost_rows       BIGINT NOT NULL,
    unreadable_rows BIGINT NOT NULL
);

-- How far each spool file has been loaded. It outlives the file, which may be copied in again.
CREATE TABLE llm_cost_files (
    file         VARCHAR NOT NULL,
    loaded_bytes BIGINT NOT NULL
);
