"""What the scan knows about model libraries: the shape of `libraries.yaml`, and look-ups in it."""

import fnmatch
import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence, Set
from dataclasses import dataclass, field
from enum import Enum, auto
from functools import cache, lru_cache
from pathlib import Path
from typing import Annotated

from pydantic import Field

from eval_assets.core.errors import BadInput, unknown
from eval_assets.project.schema import Model, OneOrMany, Text, validate
from eval_assets.project.yaml_file import YamlFile, read_yaml

BUILT_IN = Path(__file__).with_name("libraries.yaml")
_PATTERN = re.compile(r"@?[\w*?$/-]+(\.[\w*?$]+)*")
_WORD_START = re.compile(r"(?<=[a-z0-9])(?=[A-Z])")
_ALTERNATIVE_MAKER = re.compile(r"from(_|[A-Z]|$)")


class KindEntry(Model):
    """A kind, as a library file writes it."""

    made_by: OneOrMany[Text] = []
    calls: OneOrMany[Text] = []
    runs: OneOrMany[Text] = []
    retrieves: OneOrMany[Text] = []
    keeps: OneOrMany[Text] = []
    through: OneOrMany[Text] = []
    gives: dict[Text, Text] = {}
    defines: dict[Text, Text] = {}
    reads: OneOrMany[Text] = []
    hooks: OneOrMany[Text] = []
    agent: bool = False
    tool: bool = False
    runner: bool = False
    request: bool = False
    steps: bool = False


class Guess(Model):
    """A rule by name, for an object that cannot be traced."""

    methods: OneOrMany[Text]
    receivers: OneOrMany[Text] = ["*"]
    except_receivers: OneOrMany[Text] = []
    keywords: OneOrMany[Text] = []
    imports: OneOrMany[Text] = []
    gives: Text | None = None
    defines: Text | None = None
    any_media: bool = False


class LibraryFile(Model):
    """A file in the format of `libraries.yaml`."""

    calls: OneOrMany[Text] = []
    prompt_decorators: OneOrMany[Text] = []
    tool_decorators: OneOrMany[Text] = []
    kinds: dict[Text, KindEntry] = {}
    guesses: list[Guess] = []
    senders: OneOrMany[Text] = []
    endpoints: OneOrMany[Text] = []
    payloads: list[Annotated[frozenset[Text], Field(min_length=1)]] = []


class Effect(Enum):
    """What calling something from a library does."""

    MODEL = auto()
    RUN = auto()
    RETRIEVE = auto()
    KEEP = auto()
    GIVE = auto()
    DEFINE = auto()
    PROMPT_DECORATOR = auto()


@dataclass(eq=False)
class LibraryKind:
    """A sort of library object, such as a chat model or a compiled graph."""

    name: str
    effects: dict[str, Effect] = field(default_factory=dict)
    gives: dict[str, str] = field(default_factory=dict)
    paths: set[str] = field(default_factory=set)
    """The methods in `effects`, and each attribute on the way to one."""
    through: set[str] = field(default_factory=set)
    hooks: list[str] = field(default_factory=list)
    reads: list[str] = field(default_factory=list)
    agent: bool = False
    tool: bool = False
    runner: bool = False
    request: bool = False
    steps: bool = False

    def learn(self, entry: KindEntry) -> None:
        for effect, methods in (
            (Effect.MODEL, entry.calls),
            (Effect.RUN, entry.runs),
            (Effect.RETRIEVE, entry.retrieves),
            (Effect.KEEP, entry.keeps),
            (Effect.GIVE, entry.gives),
            (Effect.DEFINE, entry.defines),
        ):
            for method in methods:
                self.effects[method] = effect
                parts = method.split(".")
                self.paths.update(".".join(parts[: end + 1]) for end in range(len(parts)))
        self.gives |= entry.gives | entry.defines
        self.reads += entry.reads
        self.through.update(entry.through)
        self.hooks += entry.hooks
        self.agent |= entry.agent
        self.tool |= entry.tool
        self.runner |= entry.runner
        self.steps |= entry.steps
        self.request |= entry.request

    @property
    def holds_parts(self) -> bool:
        return self.agent or Effect.RUN in self.effects.values()


class Libraries:
    """The user's files come first, then a language's `built_in` ones, then the common one."""

    def __init__(
        self,
        extra_files: Sequence[Path] = (),
        extra_calls: Sequence[str] = (),
        built_in: Sequence[Path] = (),
        *,
        camel_case: bool = False,
    ) -> None:
        _check_calls(extra_calls)
        self.spelt: Callable[[str], str] = _in_snake_case if camel_case else str
        """A method's or a variable's name as the description spells it."""
        extra_calls = [pattern.removeprefix("@") for pattern in extra_calls]
        read = [*map(_read, extra_files), *map(_built_in, (*built_in, BUILT_IN))]
        files = [file for file, _ in read]
        self.kinds = {name: LibraryKind(name) for file in files for name in file.kinds}
        self._makers: list[tuple[Callable[[str], bool], LibraryKind]] = []
        self._guesses: dict[str, list[tuple[list[str], Guess]]] = defaultdict(list)
        made_by: list[str] = []
        for file, source in read:
            self._check_kinds(file, source)
            for name, entry in file.kinds.items():
                self.kinds[name].learn(entry)
                self._makers.append((matcher(*entry.made_by), self.kinds[name]))
                made_by += entry.made_by
            for guess in file.guesses:
                for *before, last in (method.split(".") for method in guess.methods):
                    self._guesses[last].append((before, guess))
        self._guess_patterns = [(matcher(name), name) for name in self._guesses if "*" in name]
        self._fits_a_pattern = matcher(*(name for _, name in self._guess_patterns))
        self.guesses_for = cache(self._guesses_for)
        calls = [*extra_calls, *(call for file in files for call in file.calls)]
        decorators = [name for file in files for name in file.prompt_decorators]
        self._is_call = matcher(*calls)
        self._is_prompt_decorator = matcher(*decorators)
        self.is_tool_decorator = matcher(*(name for file in files for name in file.tool_decorators))
        self.senders = frozenset(name for file in files for name in file.senders)
        self.extra_calls = list(extra_calls)
        self.endpoints = re.compile(
            "|".join(re.escape(end) + r"/?(\?|$)" for file in files for end in file.endpoints)
        )
        self._payloads = [keys for file in files for keys in file.payloads]
        self._payload_keys = frozenset[str]().union(*self._payloads)
        self.knows = matcher(
            *_packages([*made_by, *(call for call in calls if "." in call), *decorators])
        )
        """Whether a top-level package is one of the libraries."""
        self.is_extra_package = matcher(*_packages(call for call in extra_calls if "." in call))

    def _check_kinds(self, file: LibraryFile, source: YamlFile) -> None:
        named: list[tuple[Sequence[str | int], str | None]] = [
            (("kinds", name, key, method), kind)
            for name, entry in file.kinds.items()
            for key, made in (("gives", entry.gives), ("defines", entry.defines))
            for method, kind in made.items()
        ]
        for at, guess in enumerate(file.guesses):
            named += [(("guesses", at, key), getattr(guess, key)) for key in ("gives", "defines")]
        for location, kind in named:
            if kind and kind not in self.kinds:
                raise source.error(location, unknown("kind", kind, self.kinds))

    def _guesses_for(self, method: str) -> list[tuple[list[str], Guess]]:
        """The rules for a method's name, each with the attributes that must come before it."""
        method = self.spelt(method)
        patterns = self._guess_patterns if self._fits_a_pattern(method) else ()
        names = [method, *(name for matches, name in patterns if matches(method))]
        return [rule for name in names for rule in self._guesses.get(name, ())]

    def is_payload(self, keys: Set[str]) -> bool:
        """Whether a dictionary with these keys is the body of a request to a model."""
        return not self._payload_keys.isdisjoint(keys) and any(
            payload <= keys for payload in self._payloads
        )

    def effect_of(self, dotted: str) -> Effect | None:
        if self._is_call(dotted):
            return Effect.MODEL
        return Effect.PROMPT_DECORATOR if self._is_prompt_decorator(dotted) else None

    def made_by(self, dotted: str) -> LibraryKind | None:
        """The first kind that lists this name. `Thing.from_text` makes what `Thing` makes."""
        owner, _, method = dotted.rpartition(".")
        if _ALTERNATIVE_MAKER.match(method) and (kind := self.made_by(owner)):
            return kind
        return next((kind for matches, kind in self._makers if matches(dotted)), None)


def _check_calls(patterns: Iterable[str]) -> None:
    for pattern in patterns:
        if not _PATTERN.fullmatch(pattern):
            raise BadInput(
                f'"{pattern}" is not the name of a call. Write it as gateway.ask or *.ask_llm.'
            )


@cache
def _in_snake_case(name: str) -> str:
    return _WORD_START.sub("_", name).lower() if name.lstrip("_#")[:1].islower() else name


@cache
def matcher(*patterns: str) -> Callable[[str], bool]:
    """A test for names. It compiles on first use, since most projects use few of the libraries."""

    @cache
    def compiled() -> re.Pattern[str]:
        return re.compile("|".join(map(fnmatch.translate, patterns)) or "(?!)")

    return lru_cache(2**14)(lambda name: compiled().match(name) is not None)


def _packages(patterns: Iterable[str]) -> list[str]:
    """The top-level packages that patterns can name: `langchain*` for `langchain*Chain`."""
    starts = (re.match(r"[\w?/-]+(\*|(?=\.)|$)", pattern) for pattern in patterns)
    return sorted({start[0] for start in starts if start})


def _read(path: Path) -> tuple[LibraryFile, YamlFile]:
    source = read_yaml(path)
    return validate(LibraryFile, source.data, source.error), source


@cache
def _built_in(path: Path) -> tuple[LibraryFile, YamlFile]:
    return _read(path)
