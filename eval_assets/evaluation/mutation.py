"""Whether an eval can fail: damage outputs that passed, and grade them again."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field, fields, replace
from operator import attrgetter
from random import Random
from typing import Any

import msgspec

from eval_assets.core.cases import ASSERTION_PREFIX, Case, Reply, as_text
from eval_assets.core.errors import CannotEvaluate
from eval_assets.core.grades import CaseStatus, GradedCase
from eval_assets.core.messages import read_text, read_turn
from eval_assets.core.mutants import Damage, Mutation
from eval_assets.core.outputs import MISSING, NO_FIELD, WHOLE, as_data, find
from eval_assets.core.responses import Response
from eval_assets.core.scripts import Turns, has_scripts
from eval_assets.evaluation.damage import (
    HARMS,
    Harm,
    adding,
    beyond,
    emptied,
    matching,
    overspent,
    scrambled,
    wrong_values,
)
from eval_assets.evaluation.gating import with_partners
from eval_assets.evaluation.step_damage import step_damages
from eval_assets.gates.plugins import RAISED, THE_GATE
from eval_assets.gates.registry import BUDGET_GATES, BUILT_IN, SAFETY_GATE
from eval_assets.gates.trajectory import Trajectory
from eval_assets.golden.expect import USAGE_FIELDS, limits_of, one_or_many
from eval_assets.telemetry.secrets import REDACTED, secrets_in

Grade = Callable[[Sequence[Case], Sequence[Reply]], list[GradedCase]]
_Row = tuple[Case, Response]

OVERSPENT = "overspent"
_SET_CASES = 500  # the most that a gate on the whole set is tried on
_EXAMPLES = 3
# How a gate ends that reaches for a part of the output which is gone.
_TRIPPED = (NO_FIELD, *(f"{RAISED} {kind}Error" for kind in ("Key", "Index", "Type", "Attribute")))
_EXAMPLE_CHARACTERS = 300
_beside_the_output = attrgetter(*(each.name for each in fields(Response)[1:]))


def mutate(
    cases: Sequence[Case],
    replies: Sequence[Reply],
    graded: Sequence[GradedCase],
    grade: Grade,
    *,
    sample: int,
    seed: int,
    output_field: str | None = None,
    trajectories: Sequence[Trajectory] = (),
) -> Mutation:
    """Each kind of damage is done to at most `sample` passing cases, and once to the whole set.

    A damaged output that a judge could not grade counts neither way. If that is all of them,
    this raises `CannotEvaluate`.
    """
    trials = _Trials(grade, Random(seed), output_field or WHOLE, trajectories)
    passing = {each.id: each for each in graded if each.status is CaseStatus.PASSED}
    places = [index for index, case in enumerate(cases) if case.id in passing]
    chosen = trials.random.sample(places, min(sample, len(places)))
    rows = _rows(cases, replies, sorted(chosen))
    if has_scripts(cases):  # each turn that is checked is damaged alone
        turns = [row for row in rows if row[0].id not in passing]
        checked = {each.id: each for each in trials.graded(turns)}
        passing |= {turn.id: checked[turn.id] for turn, _ in turns if turn.id in checked}
        rows = [(case, response) for case, response in rows if case.id in passing]
    trials.on_cases(rows, passing)

    asserted = [each for id, each in passing.items() if id.startswith(ASSERTION_PREFIX)]
    if asserted and sample:
        chosen = trials.random.sample(range(len(cases)), min(_SET_CASES, len(cases)))
        trials.on_set(_rows(cases, replies, with_partners(cases, chosen)), _gates_of(*asserted))
    return trials.result()


def _rows(cases: Sequence[Case], replies: Sequence[Reply], places: list[int]) -> list[_Row]:
    turns = Turns.of([cases[index] for index in places], [replies[index] for index in places])
    pairs = zip(turns.cases, turns.replies, strict=True)
    return [(case, reply.response) for case, reply in pairs if reply.response]


def _holds_a_secret(rows: list[_Row]) -> bool:
    return bool(secrets_in("\n".join(as_text(response.output) for _, response in rows)))


def _gates_of(*graded: GradedCase) -> set[str]:
    return {check.name.partition("#")[0] for each in graded for check in each.checks}


@dataclass
class _Trials:
    grade: Grade
    random: Random
    path: str
    trajectories: Sequence[Trajectory]
    caught: dict[str, int] = field(default_factory=dict)
    missed: dict[str, list[tuple[str, str]]] = field(default_factory=dict)
    ungraded: str | None = None
    leaks: bool = False  # once damaged, a secret is no longer known for one

    def on_cases(self, rows: list[_Row], passing: dict[str, GradedCase]) -> None:
        self.leaks |= _holds_a_secret(rows)
        damaged: dict[str, list[_Row]] = {}
        for case, response in rows:
            for kind, worse in self._damages(case, response, rows, _gates_of(passing[case.id])):
                if worse is not response and worse != response:
                    damaged.setdefault(kind, []).append((case, worse))
        for kind, batch in damaged.items():
            regraded = {each.id: each for each in self.graded(batch)}
            for case, response in batch:
                again = regraded.get(case.id)
                if again is None or again.status is CaseStatus.PASSED:
                    self._count(kind, case.id, response, caught=False)
                elif only_lacks_a_field(again):
                    continue
                elif is_refused(again):
                    self._count(kind, case.id, response, caught=True)
                else:
                    self.ungraded = again.reason

    def _damages(
        self, case: Case, response: Response, rows: list[_Row], gates: set[str]
    ) -> Iterator[tuple[str, Response]]:
        if gates & BUDGET_GATES or (case.expect or {}).keys() & USAGE_FIELDS:
            yield OVERSPENT, replace(response, usage=overspent(response.usage))
        if SAFETY_GATE in gates:
            from eval_assets.safety.gate import damages

            yield from damages(case, response)
        if gates <= {*BUDGET_GATES, SAFETY_GATE}:
            return
        harmed = self._harming(response)
        for kind, harm in HARMS.items():
            yield kind, harmed(harm, self.path)
        for kind, harm, path in self._aimed_harms(case.expect or {}):
            yield kind, harmed(harm, path)
        for gate in self.trajectories:
            yield from step_damages(gate, case, response)
        yield "wrong values", harmed(wrong_values, WHOLE)
        if others := [other.output for _, other in rows if other.output != response.output]:
            yield "another case's answer", replace(response, output=self.random.choice(others))
        if isinstance(as_data(response.output), dict | list):
            yield (
                "broken structure",
                replace(response, output=as_text(response.output).rstrip("` \n")[:-2]),
            )

    def _aimed_harms(self, expect: dict[str, Any]) -> Iterator[tuple[str, Harm, str]]:
        """Damage at random would seldom hit what these expectations rule out."""
        if forbidden := expect.get("must_not_contain"):
            yield "forbidden phrase", adding(forbidden), self.path
        if forbidden := one_or_many(expect.get("not_matches")):
            patterns = [each if isinstance(each, str) else each["pattern"] for each in forbidden]
            yield "forbidden pattern", matching(patterns), self.path
        for wanted in one_or_many(expect.get("within"))[:1]:
            yield "out of range", beyond(*limits_of(wanted)), wanted.get("field", self.path)

    def on_set(self, rows: list[_Row], gates: set[str]) -> None:
        """Damage to the whole set is caught when an assertion fails that did not before."""
        rows = [(msgspec.structs.replace(case, judged=False), response) for case, response in rows]
        self.leaks |= _holds_a_secret(rows)
        before = self._assertions(rows)
        if not any(before.values()):
            return
        for kind, responses in self._set_damages([response for _, response in rows], gates):
            worse = [(case, response) for (case, _), response in zip(rows, responses, strict=True)]
            if changed := [new for new, old in zip(worse, rows, strict=True) if new != old]:
                after = self._assertions(worse)
                caught = any(before.get(id, True) and not holds for id, holds in after.items())
                self._count(kind, changed[0][0].id, changed[0][1], caught=caught)

    def _set_damages(
        self, responses: list[Response], gates: set[str]
    ) -> Iterator[tuple[str, list[Response]]]:
        if gates & BUDGET_GATES:
            yield OVERSPENT, [replace(each, usage=overspent(each.usage)) for each in responses]
        if gates <= BUDGET_GATES:
            return
        outputs = [each.output for each in responses]
        for kind, given in [
            ("one answer for every case", outputs[:1] * len(outputs)),
            ("answers exchanged", outputs[::-1]),
        ]:
            yield kind, [replace(r, output=o) for r, o in zip(responses, given, strict=True)]
        for kind, harm in ("empty", emptied), ("values changed at random", scrambled):
            yield kind, [self._harming(each)(harm, self.path) for each in responses]

    def _assertions(self, rows: list[_Row]) -> dict[str, bool]:
        asserted = [each for each in self.graded(rows) if each.id.startswith(ASSERTION_PREFIX)]
        return {each.id: each.status is CaseStatus.PASSED for each in asserted}

    def graded(self, rows: list[_Row]) -> list[GradedCase]:
        return self.grade([case for case, _ in rows], [Reply(response) for _, response in rows])

    def _harming(self, response: Response) -> Callable[[Harm, str], Response]:
        """Does a harm at a path. Bare text, the usual output, is not read again for each."""
        output, random = response.output, self.random
        rest = _beside_the_output(response)  # `replace` would take a tenth of the mutation's time

        def to_text(harm: Harm, path: str) -> Response:
            worse = harm(output, random)
            return response if worse == output else Response(worse, *rest)

        def to_part(harm: Harm, path: str) -> Response:
            return Response(_changed(output, path, lambda it: harm(it, random)), *rest)

        return to_text if _is_bare_text(output) else to_part

    def _count(self, kind: str, id: str, response: Response, *, caught: bool) -> None:
        self.caught[kind] = self.caught.get(kind, 0) + caught
        if not caught:
            shown = as_text(response.usage if kind == OVERSPENT else response.output)
            if len(shown) > _EXAMPLE_CHARACTERS:  # damage is often at the end
                half = _EXAMPLE_CHARACTERS // 2
                shown = f"{shown[:half]} ... {shown[-half:]}"
            self.missed.setdefault(kind, []).append((id, REDACTED if self.leaks else shown))

    def result(self) -> Mutation:
        if self.ungraded is not None and not self.caught:
            raise CannotEvaluate(f"no damaged output could be graded. {self.ungraded}")
        damages = []
        for kind, caught in self.caught.items():
            missed = self.missed.get(kind, [])
            total = caught + len(missed)
            damages.append(Damage(kind=kind, caught=caught, total=total, missed=missed[:_EXAMPLES]))
        return Mutation(damages)


def is_refused(graded: GradedCase) -> bool:
    """A gate errors on this output every time, so it would never pass. A judge may just be down."""
    return graded.status is CaseStatus.FAILED or any(
        check.name.partition("#")[0] in BUILT_IN or check.reason.startswith(THE_GATE)
        for check in graded.checks
        if check.status is not CaseStatus.PASSED
    )


def only_lacks_a_field(graded: GradedCase) -> bool:
    """Even a gate that passes anything refuses an output without the field that it is to read."""
    for check in graded.checks:
        if check.status is not CaseStatus.PASSED and not check.reason.startswith(_TRIPPED):
            return False
    return True


def _is_bare_text(output: Any) -> bool:
    """It spells no data and no message, and holds no reasoning."""
    is_text = isinstance(output, str) and isinstance(as_data(output), str)
    return is_text and read_turn(output) is None and read_text(output).text == output


def _changed(output: Any, path: str, change: Callable[[Any], Any]) -> Any:
    """Damage goes to what a model said. Every gate would refuse a damaged envelope."""
    turn = read_turn(output)
    is_state = isinstance(output, dict) and "messages" in output and len(output) > 1
    if turn and is_state and path == WHOLE:
        rest = {key: value for key, value in output.items() if key != "messages"}
        messages = _changed(output["messages"], WHOLE, change)
        return _changed_at(rest, WHOLE, change) | {"messages": messages}
    if turn is None or (path != WHOLE and find(turn.text, path) is MISSING):
        said = read_text(output).text if isinstance(output, str) else output
        return output if (changed := _changed_at(said, path, change)) == said else changed
    calls = [{"name": call.name, "args": call.arguments} for call in turn.tool_calls]
    text, damaged = _changed_at(turn.text, path, change), change(calls) if calls else []
    if (text, damaged) == (turn.text, calls):
        return output
    return [{"role": "assistant", "content": text, "tool_calls": damaged}]


def _changed_at(value: Any, path: str, change: Callable[[Any], Any]) -> Any:
    """A copy with the part at `path` changed. Data that came as JSON text goes back as text."""
    data = as_data(value)
    if isinstance(value, str) and not isinstance(data, str):
        changed = _changed_at(data, path, change)
        return value if changed == data else "" if changed is None else as_text(changed)
    if path == WHOLE:
        return change(value)
    step, _, rest = (
        (path, "", "") if isinstance(value, dict) and path in value else path.partition(".")
    )
    if isinstance(value, dict) and step in value:
        return value | {step: _changed_at(value[step], rest or WHOLE, change)}
    if isinstance(value, list):
        return [
            _changed_at(item, rest or WHOLE, change)
            if step in ("*", str(index), str(index - len(value)))
            else item
            for index, item in enumerate(value)
        ]
    return change(value)
