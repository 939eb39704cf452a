"""`bindings.yaml`: which eval covers which cell."""

from dataclasses import KW_ONLY, field
from datetime import timedelta
from typing import Annotated, Any

from pydantic import AfterValidator, BeforeValidator, PositiveInt, WithJsonSchema
from pydantic.dataclasses import dataclass

from eval_assets.core.errors import BadInput
from eval_assets.project.graph import Dimension
from eval_assets.project.schema import (
    STRICT,
    AnyCase,
    Duration,
    Model,
    Moment,
    OneOrMany,
    Share,
    Text,
)
from eval_assets.project.target import parse_stubs


class CheckSpec(Model):
    """A gate or a metric as a binding names it: `name`, or `{name: {option: value}}`."""

    name: Text
    options: dict[str, Any] = {}


def _spelt_out(value: object) -> object:
    if isinstance(value, str):
        return {"name": value}
    if isinstance(value, dict):
        if len(value) != 1:
            raise ValueError("write each as `name`, or as `name: {option: value}`.")
        [(name, options)] = value.items()
        if type(options) in (int, float):
            options = {"threshold": options}
        return {"name": name, "options": {} if options is None else options}
    return value


CheckSpecs = OneOrMany[
    Annotated[
        CheckSpec,
        BeforeValidator(_spelt_out),
        WithJsonSchema({"type": ["string", "object"], "maxProperties": 1}),
    ]
]


def _valid_stubs(stubs: dict[str, Any]) -> dict[str, Any]:
    try:
        parse_stubs(stubs)
    except BadInput as error:
        raise ValueError(error.message) from None
    return stubs


class Production(Model):
    """Recent runs of a workflow in `llm_cost_log`, as cases for the budget gates."""

    graph: Text
    window: Duration = timedelta(days=7)


@dataclass(frozen=True, config=STRICT)
class EvalBinding:
    """An eval, tied to the cell that it covers."""

    component_id: Text
    dimension: AnyCase[Dimension]
    last_run_at: Moment | None = None
    golden_set_refreshed_at: Moment | None = None
    _: KW_ONLY
    name: Text | None = None  # tells apart several bindings on one cell
    golden: Text | None = None
    results: Text | None = None
    production: Production | None = None
    gates: CheckSpecs = field(default_factory=list)
    metrics: CheckSpecs = field(default_factory=list)
    thresholds: dict[str, Share] = field(default_factory=dict)  # for imported scores, by name
    lower_is_better: OneOrMany[Text] = field(default_factory=list)  # imported scores, by name
    tests_version: PositiveInt = 1  # raised when the tests behind `results` are deleted or renamed
    bar: Share | None = None
    optional: bool = False
    every: Duration | None = None
    repeats: PositiveInt = 1
    stubs: Annotated[dict[str, Any], AfterValidator(_valid_stubs)] = field(default_factory=dict)
    question_field: Text | None = None
    output_field: Text | None = None

    @property
    def cell(self) -> tuple[str, Dimension]:
        return self.component_id, self.dimension

    @property
    def schema_files(self) -> list[str]:
        """Those that its gates name, instead of holding the schema in place."""
        named = (gate.options.get("schema") for gate in self.gates)
        return [name for name in named if isinstance(name, str)]

    @property
    def reads_expect(self) -> bool:
        """Whether its cases' `expect` is checked, and with that their rubrics."""
        return any(gate.name == "expectations" for gate in self.gates)

    @property
    def is_eval(self) -> bool:
        """Whether something can run. A typed date alone is not an eval."""
        return bool(self.golden or self.results or self.production)


class BindingsFile(Model):
    """The content of `bindings.yaml`."""

    bindings: OneOrMany[EvalBinding] = []
