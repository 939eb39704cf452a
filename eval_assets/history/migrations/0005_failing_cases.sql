-- What explains a failure. These stay NULL for a case that passed.
ALTER TABLE cases ADD COLUMN expected JSON;
ALTER TABLE cases ADD COLUMN context JSON;
ALTER TABLE cases ADD COLUMN critical BOOLEAN;
ALTER TABLE cases ADD COLUMN stratum VARCHAR;

-- The evals whose failing cases a run reported. After a partial run, some are earlier runs'.
CREATE TABLE reported_evals (run_id VARCHAR, sequence BIGINT, binding VARCHAR, tier VARCHAR);
