"""Telling a shared client, which passes prompts along, from a module that writes its own."""

import ast
import re
from pathlib import Path

from eval_assets.scan.findings import ScannedModule

_CLIENT_WORD = re.compile(
    r"llms?|ai|lm|gpt|models?|clients?|gateway|providers?|backends?|completions?|complete|wrapper"
    r"|inference|base|utils?|helpers?|common|open_?ai|anthropic|claude|gemini|bedrock|ollama|groq"
)
_FILLER_WORD = re.compile(r"api|calls?|chat|factory|manager|router|service")
_PROMPT_NAME = re.compile(r"[A-Z_]*(PROMPT|INSTRUCTION)[A-Z_]*")
_NOT_SENT = re.compile(
    r"print|debug|info|warn(ing)?|log|error|critical|Field|\w*(Error|[Ee]xception)"
)
_SENTENCE = re.compile(r"([^\W\d]+\W*\s+){4}[^\W\d]")
_LEAD_IN = re.compile(r"[^\W\d]+(:\s|\s+[^\W\d]+\s)")  # before a blank: "Translate: {text}"


def module_name(path: Path) -> str:
    return path.parent.name if path.stem == "__init__" else path.stem


def words_of(name: str) -> list[str]:
    return [word.lower() for word in re.findall(r"[A-Z]?[a-z]+|[A-Z]+(?![a-z])", name)]


def named_like_a_client(path: Path) -> bool:
    """Such a module may hold a default system prompt, and still only pass calls along."""
    # `azure_client` and `llm_service` are clients. `llm_summary` is not.
    words = [word for word in words_of(module_name(path)) if not _FILLER_WORD.fullmatch(word)]
    return bool(words and _CLIENT_WORD.fullmatch(words[-1]))


def works_like_a_client(module: ScannedModule) -> bool:
    """Features name their functions for the model too, so those count only in a direct caller."""
    direct = [function.name for function in module.functions if function.direct]
    words = [module.path.parent.name, *(word for name in direct for word in words_of(name))]
    named = named_like_a_client(module.path) or any(map(_CLIENT_WORD.fullmatch, words))
    return named and not _holds_a_prompt(module.path)


def is_a_feature(path: Path) -> bool:
    """Whether it asks a model something of its own, and so does more than pass calls along."""
    return not named_like_a_client(path) and _holds_a_prompt(path)


def _holds_a_prompt(path: Path) -> bool:
    """Whether it has wording that is not a docstring, a log line or an error."""
    try:
        queue: list[ast.AST] = [ast.parse(path.read_bytes())]
    except (SyntaxError, RecursionError):  # newer than this Python
        return False
    for node in queue:
        match node:
            case ast.Raise() | ast.Assert() | ast.ExceptHandler() | ast.Expr(ast.Constant()):
                continue
            case ast.Call(ast.Name(name) | ast.Attribute(attr=name)) if _NOT_SENT.fullmatch(name):
                continue
            case ast.Constant(str(text)) if _SENTENCE.search(text[:500]):
                return True
            case ast.JoinedStr([ast.Constant(str(text)), *_]) | ast.BinOp(
                ast.Constant(str(text))
            ) if _LEAD_IN.search(text[:500]):
                return True
            case ast.Name(name) if _PROMPT_NAME.fullmatch(name):
                return True
        queue += ast.iter_child_nodes(node)
    return False
