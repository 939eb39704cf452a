"""The check as a binding's gate. An application that only calls the check loads none of this."""

import gc

from pydantic import field_validator

from eval_assets.core.cases import Case
from eval_assets.core.grades import GateResult
from eval_assets.core.laxer import fewer
from eval_assets.core.outputs import WrongShape, first_of
from eval_assets.core.responses import Response
from eval_assets.gates.base import CaseGate, quoted
from eval_assets.gates.sql.statement import check, dialect_named
from eval_assets.project.schema import OneOrMany, Text


class ReadOnlySql(CaseGate):
    """`read_only_sql`, which every case must pass."""

    all_must_pass = True
    laxer = {"deny_functions": fewer}

    dialect: Text = "postgres"
    deny_functions: OneOrMany[Text] = []  # the database's own that write

    @field_validator("dialect")
    @classmethod
    def _known(cls, dialect: str) -> str:
        return dialect_named(dialect)

    def grade(self, case: Case, response: Response) -> GateResult:
        output = self.output_of(response)
        sql = first_of(output, ("sql", "query")) if isinstance(output, dict) else output
        if not isinstance(sql, str):
            raise WrongShape(f"{quoted(output)} is not SQL text, and has none under sql or query")
        result = check(sql, self.dialect, self.deny_functions)
        gc.collect(0)  # a syntax tree is full of cycles, and the collector rests while gates run
        return result
