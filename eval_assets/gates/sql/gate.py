"""The check as a gate."""

from pydantic import field_validator

from eval_assets.gates.base import CaseGate, quoted
from eval_assets.gates.sql.statement import check, dialect_named
from eval_assets.project.schema import OneOrMany, Text
from eval_assets.records.cases import Case
from eval_assets.records.grades import GateResult
from eval_assets.records.outputs import WrongShape, first_of
from eval_assets.records.responses import Response


class ReadOnlySql(CaseGate):
    all_must_pass = True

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
        return check(sql, self.dialect, self.deny_functions)
