"""Three months of a made-up shop with 60 components, written straight into history.

On the last day 600 cases fail. The worst regression is `WORST`, which broke on `BEGAN`.
"""

import random
from datetime import datetime, timedelta

from msgspec.structs import replace

from eval_assets.core.cases import Case
from eval_assets.core.grades import CaseStatus, Check, GradedCase, Tier
from eval_assets.core.messages import Message, ToolCall
from eval_assets.core.responses import Usage
from eval_assets.core.results import BindingRun, EvalResult
from eval_assets.core.seen import Evidence
from eval_assets.core.traces import Trace, TracedRequest
from eval_assets.coverage.auditing import superseding
from eval_assets.coverage.fingerprint import Fingerprinter
from eval_assets.history.batches import load_pending, new_batch
from eval_assets.history.database import History
from eval_assets.history.rows import add_cases, add_run, stored
from eval_assets.history.traces import add_traces
from eval_assets.project.folder import load_project
from eval_assets.project.state import next_sequence
from eval_assets.report.rollup import roll_up
from eval_assets.run.folder import Run
from tests.conftest import NOW, binding
from tests.report.making import large_graph, write_project

DAYS, CASES, BEGAN_AGO = 90, 60, 12
TODAY = datetime.fromisoformat(NOW)
BEGAN = f"{TODAY - timedelta(days=BEGAN_AGO):%Y-%m-%d}"
WORST, TIERED, OUTAGE, ARABIC, LEAKY, EXACT = (
    "refund_agent",
    "summary_writer",
    "policy_judge",
    "arabic_support",
    "long_letters",
    "terms_quoter",
)
JAPANESE = "顧客対応メール自動生成エージェント請求担当"
LONG_NAMES = [f"customer_support_escalation_pipeline_{end}" for end in ("triage", "routing")]
_NAMED = {
    20: WORST,
    4: TIERED,
    33: OUTAGE,
    41: ARABIC,
    50: LEAKY,
    12: EXACT,
    21: JAPANESE,
    22: LONG_NAMES[0],
    23: LONG_NAMES[1],
}
_FAILING_TODAY = {WORST: 42, TIERED: 24, OUTAGE: CASES, ARABIC: 15, LEAKY: 18, EXACT: 14}
_FILLER = "We thank you for your letter and have looked into the matter with care. "
_GOOD = "Order {n} can be refunded within 14 days. I have sent you the return label."
_APP = """\
from openai import OpenAI

client = OpenAI()


def summarise(ticket):
    reply = client.chat.completions.create(
        model="small", messages=[{"role": "user", "content": f"Summarise {ticket}"}]
    )
    return reply.choices[0].message.content
"""


def write_quarter(root):
    """Gives the summary of the last day, whose reports are written, as are the day before's."""
    project = _project(root)
    versions = {key: Fingerprinter(project)(each) for key, each in project.bindings.items()}
    owed = 600 - sum(_FAILING_TODAY.values())
    others = [name for name in project.components if name not in _FAILING_TODAY]
    usual = {name: owed // len(others) + (n < owed % len(others)) for n, name in enumerate(others)}
    chance, batch, summary = random.Random(0), new_batch(project.state), None
    for ago in reversed(range(DAYS)):
        day = TODAY - timedelta(days=ago)
        failing = {name: max(0, n + bool(ago) * chance.randint(-2, 1)) for name, n in usual.items()}
        _add_day(batch, project, versions, ago, failing | _troubles(ago, chance))
        if ago in (BEGAN_AGO, 1, 0):
            batch.seal(project.state)
            load_pending(History(project.state))
            summary = roll_up(Run.open(root, _run_id(ago), day))
            batch = new_batch(project.state)
        else:
            snapshot = {
                "sequence": next_sequence(),
                "run_id": _run_id(ago),
                "taken_at": stored(day),
            }
            status = "failed" if ago < BEGAN_AGO else "passed"
            batch.add(
                "snapshots", [snapshot | {"status": status, "coverage_score": 0.9 - ago / 400}]
            )
    return summary


def _run_id(ago):
    return f"{0xA1B2C3D4 + ago * 7919:08x}-run"


def _project(root):
    graph = large_graph(60)
    names = {graph[place]["id"]: name for place, name in _NAMED.items()}
    bindings = []
    for n, each in enumerate(graph):
        each["id"] = names.get(each["id"], each["id"])
        each["depends_on"] = [names.get(name, name) for name in each["depends_on"]]
        each["applicable_dimensions"] = ["correctness", *["safety"] * (n % 6 == 0)]
        bindings.append(binding(each["id"], golden="cases.jsonl", gates=["expectations"]))
        bindings += [binding(each["id"], "safety", last_run_at="2026-12-10")] * (n % 12 == 0)
    graph[4] |= {"tiers": {"std": "small", "deep": "large"}, "serving_tier": "deep"}
    (root.parent / "app").mkdir(parents=True)
    (root.parent / "app" / "tickets.py").write_text(_APP)
    golden = [{"id": "c", "input": "?", "output": "x", "expect": {"equals": "x"}}]
    write_project(root, graph, bindings, {"source": {"roots": ["../app"]}}, {"cases.jsonl": golden})
    return load_project(root)


def _troubles(ago, chance):
    """How many cases fail in each of the evals with a story."""
    calm = {name: chance.randint(0, 3) for name in _FAILING_TODAY} | {TIERED: 24}
    began = {WORST: BEGAN_AGO, ARABIC: 5, LEAKY: 3, EXACT: 0, OUTAGE: 0}
    troubles = {name: _FAILING_TODAY[name] for name, days in began.items() if ago <= days}
    return calm | troubles | ({WORST: 42 - ago} if ago <= BEGAN_AGO else {})


def _add_day(batch, project, versions, ago, failing):
    sequence, day, results = next_sequence(), TODAY - timedelta(days=ago), []
    for n, name in enumerate(project.components):
        key, evals = f"{name}/correctness", []
        for tier in Tier if name == TIERED else [None]:
            count = 0 if tier is Tier.DEEP else failing[name]
            if ago in (0, 1, BEGAN_AGO, BEGAN_AGO + 1):  # the days whose cases a page reads
                golden, cases = zip(*(_case(name, i, i < count) for i in range(CASES)), strict=True)
                add_cases(batch, sequence, key, tier, cases, golden)
                add_traces(batch, sequence, key, tier, cases if name == WORST else ())
                evals.append(EvalResult.of(cases, tier=tier, bar=0.8))
            else:
                status = "passed" if count <= CASES / 5 else "failed"
                counts = {"passed": CASES - count, "failed": count}
                evals.append(EvalResult(tier=tier, status=status, bar=0.8, **counts))
        older = {"cases": "before"} if name == WORST and ago > BEGAN_AGO else {}
        results.append(
            BindingRun(
                binding=key,
                component_id=name,
                dimension="correctness",
                ran_at=day,
                evidence={1: Evidence.RECORDED, 2: Evidence.REPLAYED}.get(n % 5, Evidence.LIVE),
                fingerprint=replace(versions[key], **older),
                evals=evals,
                sequence=sequence,
            )
        )
    if ago in (0, 1, BEGAN_AGO, BEGAN_AGO + 1):
        batch.add_results(superseding(project, results))
    commit = f"{0x5EED0000 + ago * 104729:08x}"
    run = {"sequence": sequence, "run_id": _run_id(ago), "ran_at": day, "git_commit": commit}
    add_run(batch, results, kind="evals", **run)


def _case(name, n, fails):
    text, good, context = f"Can I still return order {n}?", _GOOD.format(n=n), None
    expect, reason = {"must_contain_signals": ["14 days"]}, 'missing "14 days"'
    bad = f"Sorry, I cannot help with order {n}. Ticket {name}-{n}."
    if name == WORST:
        bad = good.replace("14 days", "30 days")
        context = ["Refunds are possible within 14 days of delivery.", f"Order {n}: delivered."]
        if n % 4 == 3:
            expect = {"must_not_contain": ["guarantee"]}
            bad, reason = f"{good} I guarantee it.", 'contains "guarantee"'
    elif name == ARABIC:
        text, bad = "هل يمكنني إرجاع الطلب؟", "عذراً، لا يمكنني المساعدة في هذا الطلب!"
    elif name == LEAKY:
        expect, reason = {"must_not_contain": ["internal only"]}, 'contains "internal only"'
        bad = f"{_FILLER * 60}This note is **Internal** only. {_FILLER * 30}"
    elif name == EXACT:
        good = f"{_FILLER * 50}The fee is 14 euros. {_FILLER * 10}"
        expect, bad = {"equals": good}, good.replace("14", f"1{n}4")
        reason = f'the output is "...The fee is 1{n}4 euros.", not "...The fee is 14 euros."'
    output, check = good, Check("expectations", CaseStatus.PASSED, 1.0)
    if fails and name == OUTAGE:
        check = Check.errored("faithfulness", "the judge gave HTTP 503")
    elif fails:
        output, check = bad, Check("expectations", CaseStatus.FAILED, 0.0, reason)
    trace = _trace(text, n, output) if name == WORST else None
    graded = GradedCase(
        f"case-{n:02}", [check], input=text, output=output, context=context, trace=trace
    )
    return Case(id=graded.id, input=text, expect=expect), graded


def _trace(question, order, answer):
    usage = Usage(input_tokens=412, output_tokens=38, cost_usd=0.0004, latency_ms=640)
    asks = Message(tool_calls=[ToolCall("find_order", {"id": order})], usage=usage)
    found = Message(role="tool", tool_results=[{"delivered": "2026-12-20", "window_days": 30}])
    first = TracedRequest(
        path="app/refunds.py",
        line=41,
        function="answer",
        model="small",
        system="You handle refunds. Quote the return window.",
        messages=[Message(role="user", text=question)],
        tools=["find_order"],
        reply=asks,
    )
    reply = Message(text=answer, usage=usage)
    return Trace(requests=[first, replace(first, messages=[*first.messages, found], reply=reply)])
