-- Each damage that `mutate --inside` did. `binding` and `case_id` are of the case that noticed.
CREATE TABLE mutants (
    sequence BIGINT,
    ran_at TIMESTAMP,
    site VARCHAR,
    path VARCHAR,
    line BIGINT,
    function VARCHAR,
    kind VARCHAR,
    about VARCHAR,
    fate VARCHAR,
    binding VARCHAR,
    case_id VARCHAR,
    requests BIGINT
);
