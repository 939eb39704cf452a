"""The failing cases of some results: counted by cause, ranked, and the first of them read whole.

DuckDB does the work in temporary tables, so that Python sees only as many rows as a page holds.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from datetime import UTC
from typing import Any

import msgspec

from eval_assets.core.cases import ASSERTION_PREFIX
from eval_assets.core.grades import CaseStatus, Check, Tier
from eval_assets.core.results import OWN_CASES, BindingRun, EvalResult
from eval_assets.core.traces import Trace, TracedRequest
from eval_assets.history.batches import Batch
from eval_assets.history.database import Connection, inline_table
from eval_assets.history.failures import (
    Attempt,
    Blocking,
    CaseGroup,
    CaseTrait,
    Catalogue,
    EarlierAttempt,
    FailingCase,
    Failures,
)

WHOLE_CASES = 700
NAMED_CASES = 50_000
CAUSES = 200
OTHER_CAUSES = "other causes"
_SURE_PLACES = 30  # these are read whole, however long they are
_FIRST_TURNS = 3  # every binding gets so many cases before those that block take the rest
_WHOLE_TEXT, _SEARCHED_TEXT = 8_000_000, 5_000_000  # bytes, over all cases
_LONGEST_SEARCHED = 200_000
_COMMON = 5  # cases with the very same reason, which makes it a cause of its own
_CHECKS = """[{"name": "VARCHAR", "status": "VARCHAR", "reason": "VARCHAR"}]"""
_WANTED = {
    "rank": "INTEGER",
    **dict.fromkeys(("binding", "tier"), "VARCHAR"),
    **dict.fromkeys(("sequence", "previous", "last_pass"), "BIGINT"),
    **dict.fromkeys(("every", "critical"), "BOOLEAN"),
    "strata": "VARCHAR[]",
}

Eval = tuple[str, Tier | None]  # a binding on a tier
_Key = tuple[str, str, str]  # a binding, a tier or nothing, and a case


def troubled(runs: Iterable[BindingRun]) -> list[BindingRun]:
    """Those in which some case did not pass."""
    return [run for run in runs if any(result.passed < result.total for result in run.evals)]


def add_reported(batch: Batch, run_id: str, runs: Iterable[BindingRun]) -> None:
    """Note whose failing cases a run reports, so that `history --failing` gives the same ones."""
    evals = (
        {"sequence": run.origin_of(result).sequence, "binding": run.binding, "tier": result.tier}
        for run in troubled(runs)
        for result in run.evals
    )
    batch.add("reported_evals", ({"run_id": run_id, **each} for each in evals))


def failing_cases(connection: Connection, runs: Iterable[BindingRun]) -> Failures:
    """The first cases with their reasons, those of the evals that failed first."""
    total = _rank(connection, sorted(troubled(runs), key=lambda run: not run.failed), {}, {})
    return Failures(_chosen_cases(connection, {}, {}, {}), total) if total else Failures()


def failures_by_component(
    connection: Connection, runs: Iterable[BindingRun], most: int
) -> dict[str, Failures]:
    """The same for each component, with up to `most` cases of each of its bindings."""
    ranked = sorted(troubled(runs), key=lambda run: not run.failed)
    if not _rank(connection, ranked, {}, {}):
        return {}
    connection.execute(f"CREATE OR REPLACE TEMP TABLE chosen AS FROM failing WHERE turn <= {most}")
    owners = {run.binding: run.component_id for run in ranked}
    cases: dict[str, list[FailingCase]] = defaultdict(list)
    for case in _chosen_cases(connection, {}, {}, {}):
        cases[owners[case.binding]].append(case)
    counted = connection.execute("SELECT binding, count(*) FROM failing GROUP BY binding")
    totals: Counter[str] = Counter()
    for binding, count in counted.fetchall():
        totals[owners[binding]] += count
    return {name: Failures(cases[name], total) for name, total in totals.items()}


def explained_failures(
    connection: Connection,
    runs: Iterable[BindingRun],
    blocking: Mapping[Eval, Blocking],
    last_passes: Mapping[Eval, int],
) -> Failures:
    """The same with all that the page shows. `runs` come worst first. A last pass is a sequence."""
    if not (total := _rank(connection, troubled(runs), blocking, last_passes)):
        return Failures()
    previous, last_pass = _earlier(connection, "previous"), _earlier(connection, "last_pass")
    cases = _chosen_cases(connection, previous, last_pass, _traces(connection))
    return Failures(cases, total, _catalogue(connection))


def _rank(
    connection: Connection,
    runs: Sequence[BindingRun],
    blocking: Mapping[Eval, Blocking],
    last_passes: Mapping[Eval, int],
) -> int:
    """Make the tables `wanted` (evals), `missed` (attempts), `failing` (cases) and `chosen`."""

    def row(rank: int, run: BindingRun, result: EvalResult) -> tuple[object, ...]:
        key, sequence = (run.binding, result.tier), run.origin_of(result).sequence
        previous = run.previous if run.previous != sequence else 0
        sequences = sequence, previous, last_passes.get(key, 0)
        return rank, run.binding, result.tier or "", *sequences, *blocking.get(key, Blocking())

    if not runs:
        return 0
    rows = (row(rank, run, result) for rank, run in enumerate(runs) for result in run.evals)
    connection.execute(f"CREATE OR REPLACE TEMP TABLE wanted AS FROM {inline_table(_WANTED, rows)}")
    before = _of(connection, "cases", "previous")
    own = f"if(starts_with(case_id, '{ASSERTION_PREFIX}'), NULL, '{OWN_CASES}')"
    connection.execute(f"""
        CREATE OR REPLACE TEMP TABLE missed AS
        SELECT rank, binding, tier, case_id, checks,
            list_sum([strlen(reason), strlen(input), strlen(output), strlen(expected)]) AS size,
            every OR (critical AND must_pass IS NOT FALSE)
                OR list_has_any(strata, [stratum, {own}]) AS blocks,
            ran.binding IS NOT NULL AND failed.binding IS NULL AS new
        FROM {_of(connection, "cases", "sequence", "* RENAME (critical AS must_pass)")}
        JOIN wanted USING (binding, tier)
        LEFT JOIN (SELECT DISTINCT binding, tier FROM {before}) AS ran USING (binding, tier)
        LEFT JOIN (
            SELECT DISTINCT binding, tier, case_id FROM {before} WHERE status != 'passed'
        ) AS failed USING (binding, tier, case_id)
        WHERE status != 'passed';

        CREATE OR REPLACE TEMP TABLE failing AS
        SELECT *, row_number() OVER (
            ORDER BY turn > if(blocks, {_SURE_PLACES}, {_FIRST_TURNS}), NOT blocks, turn, rank
        ) AS place
        FROM (
            SELECT rank, binding, case_id, bool_or(blocks) AS blocks, bool_or(new) AS new,
                coalesce(sum(size), 0) AS size,
                row_number() OVER (PARTITION BY rank ORDER BY bool_or(blocks) DESC,
                    bool_or(new) DESC, count(*) DESC, case_id) AS turn
            FROM missed GROUP BY rank, binding, case_id
        );

        CREATE OR REPLACE TEMP TABLE chosen AS {_first(WHOLE_CASES, _WHOLE_TEXT)}
    """)
    [(total,)] = connection.execute("SELECT count(*) FROM failing").fetchall()
    return int(total)


def _of(connection: Connection, table: str, when: str, columns: str = "*") -> str:
    """A table's rows for the wanted evals, in the run that the column `when` names."""
    sequences = connection.execute(f"SELECT DISTINCT {when} FROM wanted").fetchall()
    return f"""(
        SELECT {columns} FROM (
            SELECT * REPLACE (coalesce(tier, '') AS tier) FROM {table}
            WHERE sequence IN ({", ".join(str(sequence) for (sequence,) in sequences)})
        ) AS held SEMI JOIN wanted ON held.sequence = wanted.{when}
            AND held.binding = wanted.binding AND held.tier = wanted.tier
    )"""


def _first(most: int, room: int) -> str:
    """The first of the failing cases, while their text fits."""
    return f"""(
        FROM failing WHERE place <= {most}
        QUALIFY place <= {_SURE_PLACES} OR sum(size) OVER (ORDER BY place) <= {room}
    )"""


def _chosen_cases(
    connection: Connection,
    previous: Mapping[_Key, EarlierAttempt],
    last_pass: Mapping[_Key, EarlierAttempt],
    traces: Mapping[_Key, Trace],
) -> list[FailingCase]:
    rows = connection.execute(f"""
        SELECT binding, case_id, blocks, new, input, any_value(expected) OVER (PARTITION BY place),
            tier, status, output, reason, checks, context
        FROM {_of(connection, "cases", "sequence")} JOIN chosen USING (binding, case_id)
        ORDER BY place, tier DESC
    """).fetchall()
    found: dict[tuple[str, str], FailingCase] = {}
    for binding, case_id, blocks, new, text, expected, tier, status, *graded in rows:
        output, reason, checks, context = graded
        case = FailingCase(
            binding=binding,
            case_id=case_id,
            input=text,
            attempts=[],
            expected=_decoded(expected, dict[str, Any]) or {},
            blocks=blocks,
            new=new,
        )
        key = binding, tier, case_id
        found.setdefault((binding, case_id), case).attempts.append(
            Attempt(
                tier=Tier(tier) if tier else None,
                status=CaseStatus(status),
                output=output,
                reason=reason,
                checks=_decoded(checks, list[Check]),
                context=_decoded(context, list[str]),
                trace=traces.get(key),
                previous=previous.get(key),
                before_it_began=last_pass.get(key),
            )
        )
    return list(found.values())


def _decoded(text: str | None, shape: Any) -> Any:
    return text and msgspec.json.decode(text, type=shape)


def _earlier(connection: Connection, when: str) -> dict[_Key, EarlierAttempt]:
    cases = _of(connection, "cases", when)
    rows = connection.execute(f"""
        SELECT binding, tier, case_id, ran_at, held.status, output
        FROM chosen JOIN {_of(connection, "evals", when)} USING (binding)
        LEFT JOIN (FROM {cases} SEMI JOIN chosen USING (binding, case_id)) AS held
            USING (binding, tier, case_id)
        SEMI JOIN (SELECT DISTINCT binding, tier FROM {cases}) USING (binding, tier)
    """).fetchall()
    return {
        (binding, tier, case_id): EarlierAttempt(
            ran_at.replace(tzinfo=UTC), CaseStatus(status) if status else None, output
        )
        for binding, tier, case_id, ran_at, status, output in rows
    }


def _traces(connection: Connection) -> dict[_Key, Trace]:
    rows = connection.execute(f"""
        SELECT binding, tier, case_id, requests, requests_left_out, traceback
        FROM {_of(connection, "traces", "sequence")} SEMI JOIN chosen USING (binding, case_id)
        WHERE requests IS NOT NULL OR traceback IS NOT NULL
    """).fetchall()
    return {
        (binding, tier, case_id): Trace(
            requests=_decoded(requests, list[TracedRequest]) or [],
            requests_left_out=left_out or 0,
            traceback=traceback,
        )
        for binding, tier, case_id, requests, left_out, traceback in rows
    }


def _catalogue(connection: Connection) -> Catalogue:
    causes = _find_causes(connection)
    connection.execute("""
        CREATE OR REPLACE TEMP TABLE traits AS
        SELECT rank, binding, case_id, list_sort(list_distinct(list(
            json_array(nullif(tier, ''), cause, blocks, new)::VARCHAR
        ))) AS traits
        FROM complaints JOIN causes USING (name, reason) GROUP BY ALL;

        CREATE OR REPLACE TEMP TABLE groups AS
        SELECT rank, binding, traits, count(*) AS cases,
            row_number() OVER (ORDER BY rank, traits) - 1 AS number
        FROM traits GROUP BY rank, binding, traits
    """)
    groups = connection.execute("SELECT binding, traits, cases FROM groups ORDER BY number")
    decode = msgspec.json.Decoder(CaseTrait).decode
    counted = [CaseGroup(key, list(map(decode, each)), n) for key, each, n in groups.fetchall()]
    names = connection.execute(f"""
        SELECT number, case_id
        FROM failing JOIN traits USING (rank, case_id) JOIN groups USING (rank, traits)
        WHERE place <= {NAMED_CASES} ORDER BY place
    """).fetchall()
    texts = connection.execute(f"""
        SELECT if(any_value(size) > {_LONGEST_SEARCHED}, 'null', json_array(
            string_agg(reason, '\n' ORDER BY tier DESC), any_value(input),
            string_agg(output, '\n' ORDER BY tier DESC), any_value(expected)::VARCHAR
        ))
        FROM {_of(connection, "cases", "sequence")}
        JOIN {_first(NAMED_CASES, _SEARCHED_TEXT)} USING (binding, case_id)
        WHERE status != 'passed' GROUP BY place ORDER BY place
    """).fetchall()
    return Catalogue(causes=causes, groups=counted, names=names, texts=[text for (text,) in texts])


def _find_causes(connection: Connection) -> list[str]:
    """Make the tables `complaints` and `causes`, and give each cause's wording.

    A reason that many cases share is a cause. Rarer ones are pooled by what is left without their
    quotations and numbers, and many that are still alone, such as a judge's prose, by their check.
    """
    connection.execute(rf"""
        CREATE OR REPLACE TEMP TABLE complaints AS
        SELECT rank, binding, tier, case_id, blocks, new, coalesce(each.name, 'no check') AS name,
            unnest(string_split(
                replace(left(coalesce(each.reason, ''), 600), '"; ', '"' || chr(31)), chr(31)
            )) AS reason
        FROM (
            SELECT *, unnest(if(len(failed) > 0, failed, [NULL])) AS each
            FROM (
                SELECT *, [c FOR c IN from_json(checks, '{_CHECKS}') IF c.status != 'passed']
                    AS failed
                FROM missed
            )
        );

        CREATE OR REPLACE TEMP TABLE causes AS
        WITH reasons AS (
            SELECT name, reason, count(*) AS cases, regexp_replace(regexp_replace(regexp_replace(
                reason, '"[^"]*"(, "[^"]*")*( and \d+ more)?', '"…"', 'g'),
                '\B''[^'']*''\B', '''…''', 'g'), '\d+([.,]\d+)*', '#', 'g') AS shape
            FROM complaints GROUP BY name, reason
        ), pooled AS (
            SELECT *, CASE WHEN cases >= {_COMMON} THEN reason
                WHEN alone AND count_if(alone) OVER (PARTITION BY name) >= {_COMMON}
                THEN 'various reasons' ELSE shape END AS pool
            FROM (SELECT *, sum(cases) OVER (PARTITION BY name, shape) = 1 AS alone FROM reasons)
        ), pools AS (
            SELECT name, pool, least({CAUSES}, row_number() OVER (
                    ORDER BY sum(cases) DESC, name, pool) - 1) AS cause,
                concat_ws(': ', name, nullif(if(count(*) = 1, min(reason), pool), '')) AS wording
            FROM pooled GROUP BY name, pool
        )
        SELECT name, reason, cause, wording FROM pooled JOIN pools USING (name, pool)
    """)
    query = "SELECT cause, any_value(wording) FROM causes GROUP BY cause ORDER BY cause"
    found = connection.execute(query).fetchall()
    return [wording if cause < CAUSES else OTHER_CAUSES for cause, wording in found]
