"""The hosted judge as DeepEval sees it: a model that returns a valid reply or raises."""

from collections.abc import Awaitable, Callable
from typing import Any, NoReturn

from deepeval.models import DeepEvalBaseLLM

Ask = Callable[[str, type[Any]], Awaitable[Any]]


class CheckedModel(DeepEvalBaseLLM):  # type: ignore[no-untyped-call]
    """Replies are instances of the schema, since DeepEval scores malformed text as 1.0.

    Without `ask` it only lets a metric be constructed.
    """

    def __init__(self, ask: Ask | None = None) -> None:
        super().__init__("judge")
        self._ask = ask

    def load_model(self) -> "CheckedModel":
        return self

    def get_model_name(self) -> str:
        return "judge"

    async def a_generate_with_schema(self, *prompt: str, schema: Any = None, **_: Any) -> Any:
        # The base class would swallow a TypeError, and ask again without the schema.
        return await self._ask(prompt[0], schema) if self._ask else self.generate()

    def generate(self, *_: Any, **__: Any) -> NoReturn:
        raise NotImplementedError("this metric asks for free text, which cannot be checked.")

    async def a_generate(self, *_: Any, **__: Any) -> NoReturn:
        self.generate()
