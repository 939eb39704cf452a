"""Telling a prompt from other text, and a shared client from a feature, in any language."""

import re
from pathlib import Path

is_prompt_name = re.compile(r"[A-Z_]*(PROMPT|INSTRUCTION)[A-Z_]*").fullmatch
is_never_sent = re.compile(
    r"print|debug|info|warn(ing)?|log|error|critical|Field|describe|\w*(Error|[Ee]xception)"
).fullmatch
"""Whether a function of this name shows its arguments to people, or describes a field."""
is_client_word = re.compile(
    r"llms?|ai|lm|gpt|models?|clients?|gateway|providers?|backends?|completions?|complete|wrapper"
    r"|inference|base|utils?|helpers?|common|open_?ai|anthropic|claude|gemini|bedrock|ollama|groq"
).fullmatch

_FILLER_WORD = re.compile(r"api|calls?|chat|factory|manager|router|service")
_SENTENCE = re.compile(r"(?<![^\W\d])([^\W\d]++\W*\s){4}[^\W\d]")
_LEAD_IN = re.compile(r"[^\W\d](:\s|\s+[^\W\d]+\s)")
_PROMPT_FILE = re.compile(r"[\w./-]*(\.(j2|jinja2?|prompty?)|(prompt|instruction)[\w./-]*\.\w+)")


def is_wording(text: str) -> bool:
    """Whether a text is a sentence, or names a file that holds a prompt."""
    if len(text) < 9:
        return False
    start = text[:500]
    if " " in start:
        return len(start.split(None, 4)) > 4 and _SENTENCE.search(start) is not None
    return "." in start and _PROMPT_FILE.fullmatch(start) is not None


def is_lead_in(text: str) -> bool:
    """Whether the text before a blank words a request, as in `Translate: {text}`."""
    return _LEAD_IN.search(text[:500]) is not None


def module_name(path: Path) -> str:
    """What a file is imported as: a package's own file goes by its folder."""
    return path.parent.name if path.stem in ("__init__", "index") else path.stem


def words_of(name: str) -> list[str]:
    """The words of a name in snake case or camel case."""
    return [word.lower() for word in re.findall(r"[A-Z]?[a-z]+|[A-Z]+(?![a-z])", name)]


def named_like_a_client(path: Path) -> bool:
    """Such a module may hold a default system prompt, and still only pass calls along."""
    # `azure_client` and `llm_service` are clients. `llm_summary` is not.
    words = [word for word in words_of(module_name(path)) if not _FILLER_WORD.fullmatch(word)]
    return bool(words and is_client_word(words[-1]))
