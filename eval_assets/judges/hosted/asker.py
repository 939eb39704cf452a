"""Getting one valid JSON reply to a prompt: once, from the cache if it is there."""

import asyncio
import hashlib
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from typing import Any, Generic, TypeVar

import msgspec
import pydantic

from eval_assets.core.errors import CannotEvaluate
from eval_assets.core.messages import Message
from eval_assets.judges.cache import ReplyCache
from eval_assets.models.chat import ChatClient
from eval_assets.models.failures import CallFailed, Rejected
from eval_assets.project.settings import JudgeSettings

R = TypeVar("R", bound=pydantic.BaseModel)

_FORMATS = ("json_schema", "json_object", "text")  # from the most constrained
_VERDICT_ALIASES = {"idk": "borderline"}


class InvalidReply(CannotEvaluate):
    """The judge answered, but not with something that can be scored."""


@dataclass(frozen=True)
class Question(Generic[R]):
    """A prompt, and the shape that its reply must have."""

    prompt: str
    schema: type[R]
    check: Callable[[R], None]  # raises `InvalidReply` for what the schema cannot rule out
    instructions: str = ""

    def read(self, text: str) -> R:
        """The reply's JSON object, whether it is bare, fenced, or set in prose."""
        try:
            data = msgspec.json.decode(text[text.find("{") : text.rfind("}") + 1])
            reply = self.schema.model_validate(_with_plain_verdicts(data))
        except pydantic.ValidationError as invalid:
            error = invalid.errors()[0]
            place = ".".join(map(str, error["loc"]))
            if error["type"] == "missing":
                raise InvalidReply(f'it has no "{place}"') from None
            raise InvalidReply(f'"{place}" cannot be {error["input"]!r:.40}') from None
        except (msgspec.DecodeError, RecursionError):
            raise InvalidReply("it is not one complete JSON object") from None
        self.check(reply)
        return reply


class Asker:
    """Lives on one event loop."""

    def __init__(self, settings: JudgeSettings, client: ChatClient, replies: ReplyCache) -> None:
        self._settings, self._client, self._replies = settings, client, replies
        self._in_flight: dict[str, asyncio.Event] = {}
        self._formats: tuple[str, ...] = _FORMATS  # one, once the endpoint has accepted it
        self._defaults: dict[str, Any] = {"temperature": 0}

    async def ask(self, question: Question[R], *, cached: bool) -> R:
        if not cached:
            return await self._ask_until_valid(question)
        key = self._key(question)
        while (asked := self._in_flight.get(key)) is not None:
            await asked.wait()
        if (stored := self._replies.get(key)) is not None:
            try:
                return question.read(stored)
            except InvalidReply:
                pass  # A damaged entry is asked for again, and replaced.
        self._in_flight[key] = asyncio.Event()
        try:
            reply = await self._ask_until_valid(question)
            self._replies.put(key, reply.model_dump_json(by_alias=True))
            return reply
        finally:
            self._in_flight.pop(key).set()

    async def aclose(self) -> None:
        self._replies.close()
        await self._client.aclose()

    def _key(self, question: Question[R]) -> str:
        address, settings = self._client.address, self._settings
        judge = [address.url, address.query, settings.model, settings.parameters]
        asked = [question.instructions, question.prompt, _json_schema(question.schema)]
        return hashlib.sha256(msgspec.json.encode([judge, asked], order="sorted")).hexdigest()

    async def _ask_until_valid(self, question: Question[R]) -> R:
        problem = ""
        tries = self._settings.retries + 1
        for _ in range(tries):
            completion = await self._complete(question, problem)
            try:
                if completion.problem:
                    raise InvalidReply("it was cut off before its end")
                return question.read(completion.text)
            except InvalidReply as error:
                problem = self._client.address.redact(str(error))
        raise InvalidReply(
            f"the judge's reply was invalid on try {tries} of {tries}: {problem}. "
            "If this keeps happening, use a stronger model."
        )

    async def _complete(self, question: Question[R], problem: str) -> Message:
        # At temperature 0 the same words would bring the same reply.
        correction = problem and f"An earlier reply was invalid: {problem}. Follow the format."
        system = "\n\n".join(filter(None, (question.instructions, correction)))
        messages = [{"role": "system", "content": system}] if system else []
        messages.append({"role": "user", "content": question.prompt})

        # Endpoints word their refusals in many ways, so a plainer format is simply tried.
        *constrained, plainest = self._formats
        for kind in constrained:
            try:
                return await self._send(messages, kind, question.schema)
            except CallFailed as error:
                if not isinstance(error, Rejected) and "response_format" not in str(error):
                    raise
        return await self._send(messages, plainest, question.schema)

    async def _send(self, messages: list[dict[str, str]], kind: str, schema: type[R]) -> Message:
        defaults = self._defaults
        given = {**defaults, **self._settings.parameters, **_response_format(kind, schema)}
        parameters = {name: value for name, value in given.items() if value is not None}
        try:
            completion = await self._client.complete(
                self._settings.model or "", messages, **parameters
            )
        except Rejected as error:
            if not defaults or "temperature" not in str(error):
                raise
            self._defaults = {}  # Reasoning models take no temperature.
            return await self._send(messages, kind, schema)
        self._formats = (kind,)
        return completion


@cache
def _json_schema(schema: type[pydantic.BaseModel]) -> dict[str, Any]:
    return schema.model_json_schema()


def _response_format(kind: str, schema: type[pydantic.BaseModel]) -> dict[str, Any]:
    if kind == "json_schema":
        described = {"name": schema.__name__, "schema": _json_schema(schema)}
        return {"response_format": {"type": kind, kind: described}}
    return {"response_format": {"type": kind}} if kind == "json_object" else {}


def _with_plain_verdicts(data: Any) -> Any:
    """Letter case is forgiven, and `idk` means unsure. Any other word stays unknown."""
    if isinstance(data, list):
        return [_with_plain_verdicts(item) for item in data]
    if not isinstance(data, dict):
        return data
    plain = {key: _with_plain_verdicts(value) for key, value in data.items()}
    if isinstance(verdict := plain.get("verdict"), str):
        word = verdict.strip().lower()
        plain["verdict"] = _VERDICT_ALIASES.get(word, word)
    if isinstance(plain.get("score"), bool):
        raise InvalidReply("the score is not a number")
    return plain
