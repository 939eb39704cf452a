"""A binding's gates, run on its replies, and joined with the judge's checks into one grade."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial
from itertools import islice, repeat
from operator import attrgetter
from pathlib import Path

from eval_assets.core.bulk import collector_paused
from eval_assets.core.cases import ASSERTION_PREFIX, GATE_KEYS, Case, GoldenSet, Reply
from eval_assets.core.errors import BadInput
from eval_assets.core.grades import CaseStatus, Check, GradedCase, meets
from eval_assets.core.judged import Ungraded
from eval_assets.core.responses import Response
from eval_assets.core.results import ANY_ANSWER, Spend
from eval_assets.core.scripts import Turns, has_scripts, shown_input
from eval_assets.evaluation.plugins import ProjectPlugins
from eval_assets.gates.base import PASS, Assertion, CaseGate, Gate, SetGate, UnfitCase, outcome_of
from eval_assets.gates.building import build_gate, reads_key
from eval_assets.gates.plugins import Outcome
from eval_assets.gates.registry import BUILT_IN
from eval_assets.project.folder import Project

TARGET_CHECK = "target"  # the name of the errored check of a case that got no response
_NO_OTHER_KEYS = (None,) * len(GATE_KEYS[1:])


@dataclass(frozen=True)
class Gates:
    """A binding's gates, by the name of their checks. A gate named twice is `name#2` next."""

    by_name: dict[str, Gate]

    def __bool__(self) -> bool:
        return bool(self.by_name)

    @property
    def reads_whole_set(self) -> bool:
        """Whether grading the cases in shards would give another result."""
        return any(isinstance(gate, SetGate) for gate in self.by_name.values())

    @property
    def by_case(self) -> "Gates":
        """Those that grade each case alone."""
        return Gates({name: g for name, g in self.by_name.items() if isinstance(g, CaseGate)})

    def for_set(self, cases: Sequence[Case]) -> "Gates":
        """To grade these cases, or some of them."""
        return Gates({name: gate.for_set(cases) for name, gate in self.by_name.items()})


def prepare_gates(project: Project, key: str, golden: GoldenSet | None) -> Gates:
    """Build a binding's gates, and refuse a case, a key or a gate with nothing to check.

    `golden` is `None` for cases that come from traces or production rows.
    """
    binding = project.bindings[key]
    error, plugins = partial(project.binding_error, key), ProjectPlugins(project)
    by_name: dict[str, Gate] = {}
    for spec in binding.gates:
        namesakes = sum(name.partition("#")[0] == spec.name for name in by_name)
        name = f"{spec.name}#{namesakes + 1}" if namesakes else spec.name
        by_name[name] = build_gate(spec, project.root, binding.output_field, error, plugins)
    if golden is not None:
        in_turns, excused = _in_turns(golden)
        _check_cases(by_name, in_turns, excused, judged=bool(binding.metrics))
        _check_keys(project, key, in_turns)
        return Gates(by_name).for_set(golden.cases)
    return Gates(by_name)


def _in_turns(golden: GoldenSet) -> tuple[GoldenSet, set[str]]:
    """The set with a case for each turn, and the ids of those that need no check.

    A turn may only lead up to a later one. The last of a script must be checked.
    """
    excused = {case.id for case in golden.cases if is_baseline(case)}
    if not has_scripts(golden.cases):
        return golden, excused
    cases, lines = [], []
    for index, case in enumerate(golden.cases):
        cases += (turns := case.turns)
        lines += golden.lines[index : index + 1] * len(turns)
        excused.update(turn.id for turn in turns[:-1] if is_baseline(turn) or not turn.expected)
    return replace(golden, cases=cases, lines=lines), excused


def _check_cases(
    gates: dict[str, Gate], golden: GoldenSet, excused: set[str], *, judged: bool
) -> None:
    def refuse(message: str, case: Case | None) -> BadInput:
        lines = (line for c, line in zip(golden.cases, golden.lines, strict=False) if c is case)
        return BadInput(message, golden.path, next(lines, None))

    covered: set[str] = set()
    idle = []
    for name, gate in gates.items():
        try:
            ids = gate.covered(golden.cases)
        except UnfitCase as unfit:
            raise refuse(f"{name}: {unfit}", unfit.case) from None
        covered.update(ids)
        if not ids:
            idle.append(name)
    for case in golden.cases:
        if case.id not in covered and not (judged and case.judged) and case.id not in excused:
            needs = " or ".join(dict.fromkeys(gate.needs for gate in gates.values() if gate.needs))
            fix = f"Add {needs}" if needs else 'Remove "judged": false, or bind a gate'
            if case.expected_output is not None and "expectations" in gates:
                fix += ", or read its reference with `expectations: {reference: says}`"
            raise refuse(f'the case "{case.id}" has nothing to check. {fix}.', case)
    for name in idle:
        message = f"no case gives {name} anything to check. Add {gates[name].needs} to one"
        raise refuse(f"{message}, or remove the gate.", None)


def _check_keys(project: Project, key: str, golden: GoldenSet) -> None:
    """Refuse what a case asks for and nothing checks, in any binding that shares its set."""
    own = [spec.name for spec in project.bindings[key].gates]
    # Most sets have no key but `expect`, and that is quick to see.
    is_plain = all(map(_NO_OTHER_KEYS.__eq__, map(attrgetter(*GATE_KEYS[1:]), golden.cases)))
    for name in GATE_KEYS[:1] if is_plain else GATE_KEYS:
        if name in golden.borrowed or any(reads_key(gate, name) for gate in own):
            continue
        asking = (index for index, case in enumerate(golden.cases) if _asks(case, name))
        if (index := next(asking, None)) is None:
            continue
        if any(reads_key(gate, name) for gate in _gates_on(project, golden.path)):
            continue
        reader = next(gate for gate in BUILT_IN if reads_key(gate, name))
        raise BadInput(
            f'the case "{golden.cases[index].id}" has "{name}", which no check reads. '
            f'Add {reader} to the gates, or move the key under "metadata".',
            golden.path,
            golden.lines[index] if golden.lines else None,
        )


def _asks(case: Case, key: str) -> bool:
    """An empty list asks for nothing, but for an empty list of steps."""
    value = getattr(case, key)
    if value is None:
        return False
    if key == "expect":
        return any(name != "pass" and wanted != [] for name, wanted in value.items())
    return value != [] or key == "expected_steps"


def _gates_on(project: Project, path: Path) -> Iterator[str]:
    """The names of the gates that any binding runs on this golden set."""
    for binding in project.bindings.values():
        if binding.golden and project.path(binding.golden).resolve() == path.resolve():
            yield from (spec.name for spec in binding.gates)


def is_baseline(case: Case) -> bool:
    """It is only there to be called or compared with, and earns nothing by itself."""
    return case.expect is not None and case.expect.get("pass") is True


def grade_with_gates(
    gates: Gates, cases: Sequence[Case], replies: Sequence[Reply]
) -> list[GradedCase]:
    """Each case that has a check or no response, in order, then the assertions about the set."""
    if has_scripts(cases):
        return _grade_in_turns(gates, cases, replies)
    with collector_paused():
        graded = [GradedCase(case.id, [], case.critical, ANY_ANSWER) for case in cases]
        for result, reply in zip(graded, replies, strict=True):
            if reply.error is not None or reply.response is None:
                result.checks.append(Check.errored(TARGET_CHECK, reply.error or "no response"))
        responses = [None if reply.error is not None else reply.response for reply in replies]
        assertions: list[GradedCase] = []
        for name, gate in gates.by_name.items():
            if isinstance(gate, CaseGate):
                _add_checks(name, gate, cases, responses, graded)
            elif isinstance(gate, SetGate):
                assertions += _assertions(name, gate, cases, responses)
        return [result for result in graded if result.checks] + assertions


def _grade_in_turns(
    gates: Gates, cases: Sequence[Case], replies: Sequence[Reply]
) -> list[GradedCase]:
    """Each turn is graded as a case is, and a script passes when every turn does."""
    turns = Turns.of(cases, replies)
    by_id = {each.id: each for each in grade_with_gates(gates, turns.cases, turns.replies)}
    by_turn = [by_id.pop(turn.id, GradedCase(turn.id, [])) for turn in turns.cases]
    joined = turns.joined(cases, (each.checks for each in by_turn))
    graded, rest = [], iter(by_turn)
    for case, count, checks in zip(cases, turns.counts, joined, strict=True):
        own = list(islice(rest, count))
        # Of its turns' strata it takes that of one which did not pass, so that none is hidden.
        own.sort(key=lambda turn: _WORST_FIRST.index(turn.status))
        strata = [turn.stratum for turn in own if turn.checks and turn.stratum != ANY_ANSWER]
        stratum = next(filter(None, strata), None) if strata else ANY_ANSWER
        if checks:
            graded.append(GradedCase(case.id, checks, any(t.critical for t in own), stratum))
    return graded + list(by_id.values())


def _add_checks(
    name: str,
    gate: CaseGate,
    cases: Sequence[Case],
    responses: Sequence[Response | None],
    graded: list[GradedCase],
) -> None:
    applies_to, stratum_of, reads_answer = gate.applies_to, gate.stratum, gate.reads_answer
    must_pass = gate.all_must_pass
    asked, answers, results = [], [], []
    for case, response, result in zip(cases, responses, graded, strict=True):
        if not applies_to(case):
            continue
        result.critical |= must_pass
        stratum = stratum_of(case) or result.stratum
        result.stratum = None if stratum == ANY_ANSWER and reads_answer(case) else stratum
        if response is not None:
            asked.append(case)
            answers.append(response)
            results.append(result)
    outcomes = gate.grade_all(zip(asked, answers, strict=True))
    for result, check in zip(results, _checks(name, gate, outcomes), strict=True):
        result.checks.append(check)


def _assertions(
    name: str, gate: SetGate, cases: Sequence[Case], responses: Sequence[Response | None]
) -> Iterator[GradedCase]:
    try:
        asserted = list(gate.assertions(list(zip(cases, responses, strict=True))))
    except Exception as error:
        asserted = [Assertion("all", outcome_of(error))]
    critical = {case.id for case in cases if case.critical}
    checks = _checks(name, gate, (assertion.outcome for assertion in asserted))
    for assertion, check in zip(asserted, checks, strict=True):
        must_pass = not critical.isdisjoint(assertion.cases)
        yield GradedCase(f"{ASSERTION_PREFIX}{name}:{assertion.about}", [check], must_pass, name)


def assertions_on(
    case_id: str, gates: Gates, cases: Sequence[Case], replies: Sequence[Reply]
) -> Iterator[Check]:
    """What the gates that read the whole set say of one case, beside those it is compared with."""
    ids = {turn.id for case in cases if case.id == case_id for turn in case.turns}
    turns = Turns.of(cases, replies)
    rows = [(case, reply.response) for case, reply in zip(turns.cases, turns.replies, strict=True)]
    for name, gate in gates.by_name.items():
        if isinstance(gate, SetGate):
            about = [each for each in gate.assertions(rows) if not ids.isdisjoint(each.cases)]
            for each in about:
                yield from _checks(f"{name} {each.about}", gate, [each.outcome])


def _checks(name: str, gate: Gate, outcomes: Iterable[Outcome]) -> Iterator[Check]:
    passed = Check(name, CaseStatus.PASSED, 1.0)
    for outcome in outcomes:
        if outcome is PASS:
            yield passed
        elif isinstance(outcome, Ungraded):
            yield Check.errored(name, outcome.reason)
        elif meets(outcome.score, gate.threshold):
            yield Check(name, CaseStatus.PASSED, outcome.score, outcome.reason)
        else:
            reason = outcome.reason or f"scored {outcome.score:g}, under {gate.threshold:g}"
            yield Check(name, CaseStatus.FAILED, outcome.score, reason)


def with_partners(cases: Sequence[Case], chosen: Iterable[int]) -> list[int]:
    """The chosen places, and those of the cases that theirs are compared with, in order."""
    places = set(chosen)
    named = {id for i in places for id in [*(cases[i].outranks or ()), cases[i].variant_of] if id}
    if named:
        places.update(index for index, case in enumerate(cases) if case.id in named)
    return sorted(places)


_WORST_FIRST = (CaseStatus.FAILED, CaseStatus.ERRORED, CaseStatus.PASSED)


def combine(
    cases: Sequence[Case],
    replies: Sequence[Reply],
    gated: Iterable[GradedCase],
    judged: Iterable[list[Check]] | None,
) -> list[GradedCase]:
    """Each case that something checked, with its text, then the assertions about the whole set."""
    from_gates = {graded.id: graded for graded in gated}
    combined = []
    for case, reply, checks in zip(cases, replies, judged or repeat([]), strict=False):
        graded = from_gates.pop(case.id, None) or GradedCase(case.id, [], case.critical)
        graded.checks += checks
        if checks and graded.stratum == ANY_ANSWER:
            graded.stratum = None
        graded.input, graded.context, graded.trace = shown_input(case), case.context, reply.trace
        if reply.turns and not reply.response:  # what it said until it broke off
            graded.output = [turn.response.output for turn in reply.turns if turn.response] or None
        if reply.response:
            graded.output, graded.usage = reply.response.output, reply.response.usage
            if reply.response.context is not None:
                graded.context = reply.response.context
        if reply.error is not None and not graded.checks:
            graded.checks.append(Check.errored(TARGET_CHECK, reply.error))
        if graded.checks:
            combined.append(graded)
    return combined + list(from_gates.values())


def worst_of_repeats(repeats: Sequence[list[GradedCase]]) -> list[GradedCase]:
    """A case passes only if it passed every time."""
    if len(repeats) == 1:
        return repeats[0]
    attempts: dict[str, list[GradedCase]] = {}
    for graded in repeats:
        for case in graded:
            attempts.setdefault(case.id, []).append(case)
    return [
        min(tries, key=lambda case: _WORST_FIRST.index(case.status)) for tries in attempts.values()
    ]


def spend_of(graded: Iterable[GradedCase]) -> Spend:
    """What the responses cost, as measured or recorded."""
    usages = [case.usage for case in graded if case.usage]
    return Spend(
        calls=sum(usage.requests or 1 for usage in usages),
        tokens=sum(usage.tokens or 0 for usage in usages),
        priced_usd=sum(usage.cost_usd or 0.0 for usage in usages),
        unpriced_calls=sum(usage.cost_usd is None for usage in usages),
    )
