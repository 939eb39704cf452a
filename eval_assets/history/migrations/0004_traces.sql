-- What the watch saw of a live case. `requests` is a list: each request to a model, and its reply.
CREATE TABLE traces (
    sequence BIGINT,
    binding VARCHAR,
    tier VARCHAR,
    case_id VARCHAR,
    context JSON,
    requests JSON,
    requests_left_out BIGINT,
    traceback VARCHAR
);
