"""Runs to put in history, and a history as each schema version wrote it."""

import json
from datetime import UTC, datetime

import duckdb

from eval_assets.core.grades import CaseStatus, Check, GradedCase
from eval_assets.core.mutants import Damage, Mutation
from eval_assets.core.results import BindingRun, EvalResult, Fingerprint
from eval_assets.core.seen import Evidence
from eval_assets.history.batches import new_batch
from eval_assets.history.database import migrate
from eval_assets.history.rows import add_cases, add_run
from eval_assets.project.state import next_sequence

NOW = datetime(2027, 1, 2, tzinfo=UTC)
KEY = "answer/correctness"


def run_batch(state, ran_at=NOW, text="some text", key=KEY):
    """Three cases, of which one failed."""
    statuses = [CaseStatus.PASSED, CaseStatus.PASSED, CaseStatus.FAILED]
    cases = [
        GradedCase(
            f"case-{n}", [Check("gate", status, 0.5, text, (text,))], input=text, output=text
        )
        for n, status in enumerate(statuses)
    ]
    sequence, batch = next_sequence(), new_batch(state)
    result = BindingRun(
        binding=key,
        component_id="answer",
        dimension="correctness",
        ran_at=ran_at,
        evidence=Evidence.RECORDED,
        fingerprint=Fingerprint(),
        evals=[EvalResult.of(cases, tier=None, bar=0.8)],
        mutation=Mutation([Damage(kind="empty", caught=1, total=2, missed=[("case-0", text)])]),
        sequence=sequence,
    )
    add_cases(batch, sequence, key, None, cases)
    batch.add_results([result])
    add_run(batch, [result], sequence=sequence, run_id=str(sequence), kind="evals", ran_at=ran_at)
    return batch


def contents(connection):
    """Every table's rows, as dictionaries."""
    tables = {}
    for (table,) in connection.execute("SELECT table_name FROM duckdb_tables()").fetchall():
        rows = connection.execute(f'SELECT to_json(t) FROM "{table}" AS t').fetchall()
        tables[table] = [json.loads(row) for (row,) in rows]
    return tables


def contents_of(file):
    with duckdb.connect(file, read_only=True) as connection:
        return contents(connection)


# What each version added, spelt out so that it stays as that release wrote it. Never edit an
# entry: a new migration adds one.
ROWS_OF_VERSION = {
    1: """
        INSERT INTO batches VALUES ('1-a');
        INSERT INTO runs VALUES (1, 'a', 'evals', '2026-12-30', '0.1.0', NULL);
        INSERT INTO evals VALUES (1, 'a', '2026-12-30', 'answer/correctness', 'answer',
            'correctness', NULL, NULL, 'recorded', 'failed', NULL, 0.8, 0, 1, 0, 1, 0, NULL,
            false, NULL, NULL, 'cases', NULL, NULL);
        INSERT INTO cases VALUES (1, 'answer/correctness', NULL, 'case-0', 'failed', 'gate: no',
            '[{"name": "gate", "status": "failed", "score": 0, "reason": "no"}]', 'Why?', 'So.',
            3, 0.1, 20);
        INSERT INTO latest VALUES ('answer/correctness', '{"binding": "answer/correctness",
            "component_id": "answer", "dimension": "correctness", "evidence": "recorded",
            "ran_at": "2026-12-30T00:00:00Z", "fingerprint": {"cases": "cases"}, "sequence": 1,
            "evals": [{"tier": null, "status": "failed", "bar": 0.8, "failed": 1}]}');
        INSERT INTO imported_files VALUES (2, 'digest', 'search/correctness', 'r.xml', 'junit');
        INSERT INTO snapshots VALUES (3, 'a', '2026-12-30', 'failed', 0.5, 1, 2, 'graph');
        INSERT INTO feedback_checks VALUES ('a', '2026-12-30', 'replies', 40, 0.1, 0.2, 0, NULL);
        INSERT INTO judge_checks VALUES (4, '2026-12-30', 'judge', '{}');
        INSERT INTO alerts VALUES (5, 'gap', 'P2', 'uncovered', '2026-12-30', NULL, true, false);
    """,
    2: """
        INSERT INTO llm_cost_log VALUES ('2026-12-30', 'answer', 'support', NULL, 'ok', 'small',
            1, 0, 0, 30, 20, 10, 0.01, 250, 25000, NULL);
        INSERT INTO llm_cost_gaps VALUES ('2026-12-30', 1, 0);
        INSERT INTO llm_cost_files VALUES ('spool', 200);
    """,
    3: "",  # only views
    4: """
        INSERT INTO traces VALUES (1, 'answer/correctness', NULL, 'case-0', '["A passage."]',
            '[{"model": "small", "reply": {"text": "So."}}]', 0, NULL);
    """,
    5: """
        UPDATE cases SET expected = '{"equals": "No."}', context = '["A passage."]',
            critical = false, stratum = 'few';
        INSERT INTO reported_evals VALUES ('a', 1, 'answer/correctness', NULL);
    """,
    6: """
        INSERT INTO mutants VALUES (6, '2026-12-30', 'ask', 'app.py', 4, 'answer',
            'instruction removed', 'Be brief.', 'missed', NULL, NULL, 3);
    """,
}


def write_version(file, version):
    with duckdb.connect(file) as connection:
        for step in range(1, version + 1):
            migrate(connection, up_to=step)
            connection.execute(ROWS_OF_VERSION[step])
