"""`one_per_group`: records that share a key share one value."""

from collections.abc import Iterator, Sequence
from typing import Any

from eval_assets.core.cases import Case, as_text
from eval_assets.core.grades import GateResult
from eval_assets.core.judged import Ungraded
from eval_assets.core.outputs import MISSING, WrongShape, as_data, find, is_blank, same
from eval_assets.core.responses import Response
from eval_assets.gates.base import PASS, Assertion, SetGate, outcome_of, quoted
from eval_assets.project.schema import Text


class OnePerGroup(SetGate):
    """One assertion for each key that is shared. Lone records would only pad the accuracy."""

    key: Text  # in a record, else in the case's input or metadata
    value: Text

    def assertions(self, rows: Sequence[tuple[Case, Response | None]]) -> Iterator[Assertion]:
        groups: dict[str, list[tuple[str, Any]]] = {}
        for case, response in rows:
            try:
                for key, value in self._records(case, response) if response else ():
                    groups.setdefault(key, []).append((case.id, value))
            except WrongShape as error:
                yield Assertion(f"case {case.id}", outcome_of(error), [case.id])
        shared = {key: members for key, members in groups.items() if len(members) > 1}
        for key, members in shared.items():
            first = members[0][1]
            others = {as_text(value): value for _, value in members if not same(value, first)}
            reason = f"{self.key} {quoted(key)} has {self.value} {quoted(first, *others.values())}"
            outcome = GateResult(0.0, reason) if others else PASS
            yield Assertion(f"{self.key}={key}", outcome, [id for id, _ in members])
        if not shared:
            yield Assertion("all", PASS if groups else Ungraded("no output holds a record"))

    def _records(self, case: Case, response: Response) -> Iterator[tuple[str, Any]]:
        output = as_data(self.output_of(response))
        for record in output if isinstance(output, list) else [output]:
            keys = (find(holder, self.key) for holder in (record, case.input, case.metadata))
            key = next((key for key in keys if key is not MISSING), None)
            value = find(record, self.value)
            if is_blank(key) or is_blank(value):
                raise WrongShape(f'a record has no "{self.key if is_blank(key) else self.value}"')
            yield as_text(key).strip(), value
