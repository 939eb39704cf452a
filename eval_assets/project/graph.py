"""`architecture_graph.yaml`: the components of the application."""

import re
from dataclasses import KW_ONLY, field
from enum import StrEnum

from pydantic import field_validator
from pydantic.dataclasses import dataclass

from eval_assets.core.grades import Tier
from eval_assets.project.schema import STRICT, AnyCase, Model, OneOrMany, Text
from eval_assets.project.target import Target


class Kind(StrEnum):
    """What a component does."""

    RETRIEVER = "retriever"
    GENERATOR = "generator"
    TOOL = "tool"
    JUDGE = "judge"
    GATE = "gate"


class Dimension(StrEnum):
    """What an eval measures: a column of the coverage matrix."""

    CORRECTNESS = "correctness"
    FAITHFULNESS = "faithfulness"
    LATENCY = "latency"
    COST = "cost"
    SAFETY = "safety"


class ModelPair(Model):
    """The cheap model and the strong one."""

    std: Text
    deep: Text

    def on(self, tier: Tier) -> str:
        return self.std if tier is Tier.STD else self.deep


class Tiers(ModelPair):
    """The models that a component is tested on."""

    also: OneOrMany[ModelPair] = []  # more pairs, for an application that uses several models
    swap: bool = False  # swap them into the requests, even if the target could be told the model


def split_name(place: str) -> tuple[str, str | None]:
    """`app/llm.py:ask` as its path, and the function, class or agent that it names, if any."""
    named = re.fullmatch(r"(.*):([\w.]+)", place)
    return (named[1], named[2]) if named else (place, None)


@dataclass(frozen=True, config=STRICT)
class Component:
    """A part of the application: a row of the coverage matrix."""

    id: Text
    kind: AnyCase[Kind]
    applicable_dimensions: OneOrMany[AnyCase[Dimension]]
    _: KW_ONLY
    description: str = ""
    depends_on: OneOrMany[Text] = field(default_factory=list)
    owner: Text | None = None
    source: Text | None = None
    watch: OneOrMany[Text] = field(default_factory=list)
    auto_send: bool = False
    target: Target | None = None
    tiers: Tiers | None = None
    serving_tier: AnyCase[Tier] | None = None

    @field_validator("applicable_dimensions")
    @classmethod
    def _not_empty(cls, dimensions: list[Dimension]) -> list[Dimension]:
        if not dimensions:
            raise ValueError(f"list at least one of {', '.join(Dimension)}.")
        return dimensions

    @property
    def source_file(self) -> str | None:
        """`source` without the `:function` that may follow it."""
        return split_name(self.source)[0] if self.source else None

    @property
    def tool_names(self) -> set[str]:
        """What a step may call it, if it is a tool: its id, or its function's name."""
        function = split_name(self.source or "")[1] or self.id
        return {self.id, function.rpartition(".")[2]} if self.kind is Kind.TOOL else set()

    @property
    def named_files(self) -> list[str]:
        """Its source, its prompt and its target's scripts."""
        of_target = [self.target.prompt, *self.target.scripts] if self.target else []
        return list(filter(None, [self.source_file, *of_target]))

    def model_on(self, tier: Tier | None) -> str | None:
        return self.tiers.on(tier) if self.tiers and tier else None


class GraphFile(Model):
    """The content of `architecture_graph.yaml`."""

    components: OneOrMany[Component]
