"""Source in languages that the scan does not read, and the model SDKs that it imports."""

import re
from pathlib import Path, PurePath

from eval_assets.scan.folders import NEVER_SOURCE, TEST_FOLDERS
from eval_assets.scan.languages import language_of

OTHER_LANGUAGES = frozenset({
    ".astro", ".bash", ".c", ".cc", ".clj", ".cpp", ".cs", ".dart", ".erl", ".ex", ".exs", ".fs",
    ".go", ".groovy", ".h", ".hpp", ".hs", ".ipynb", ".java", ".jl", ".kt", ".kts", ".lua", ".m",
    ".php", ".pl", ".ps1", ".pyx", ".r", ".rb", ".rs", ".scala", ".sh", ".svelte", ".swift", ".vb",
    ".vue", ".zig",
})  # fmt: skip

_SDKS = {
    "OpenAI": r"open_?ai|openai4j",
    "Anthropic": r"anthropic\w*",
    "Google Gen AI": r"genai|generative[-_]?ai|vertex_?ai|aiplatform|gemini|firebase_?ai",
    "Bedrock": r"bedrock[-_]?(agent[-_]?)?runtime",
    "LangChain": r"lang_?chain\w*|langgraph\w*",
    "Spring AI": r"springframework\.ai",
    "Semantic Kernel": r"semantic_?kernel",
    "Microsoft.Extensions.AI": r"microsoft\.(extensions|agents)\.ai|azure\.ai\.inference",
    "the AI SDK": r"""(?<=['"])ai(?=['"])|(?<=@)ai-sdk(?!/(?:vue|svelte|react))""",
    "Genkit": r"genkit",
    "Mastra": r"mastra",
    "Ollama": r"ollama\w*",
    "Mistral": r"mistral(ai)?",
    "Cohere": r"cohere",
    "Groq": r"groq",
    "LiteLLM": r"litellm",
    "LlamaIndex": r"llama_?index",
    "an agent framework": r"ruby_?llm|rig(?=::)|ellmer|koog|cloudwego/eino|prism.prism|llphant"
    r"|pydantic_ai|crewai|dspy|foundationmodels|req_?llm|promptingtools",
}
# A statement that imports, a line of Go's import block, or a name that needs no import.
_IMPORT = re.compile(
    r"""(?:^|\r)[ \t",]*(?:<script[^>]*>\s*)?(?:pub |global |@testable |\} *)?"""
    r"(?:import|from|use|using|require|require_once|alias|extern crate|library|#include)\b[^\r\n]*"
    r"""|^[ \t]*(?:[\w.]+ )?"[\w.-]+\.\w+/[\w./-]+"[ \t]*(?://.*)?$"""
    r"""|\b(?:require|import)\(['"].{1,100}?['"]\)"""
    r"|^(?![ \t]*(?:#|//|\*)).*?\b(\w+(?:::\w+)+|[A-Z]\w+\.(?:chat|new|Client)\b)",
    re.MULTILINE,
)
_ENDPOINT = re.compile(
    r"^(?![ \t]*(?:#|//|\*)).*(?:chat/completions|api\.(?:openai|anthropic)\.com|:generateContent)",
    re.MULTILINE,
)
_CELL_LINE = re.compile(r'\\n|"source": ?\[?')
_TEST_NAME = re.compile(r".*(_test|_spec|Tests?|Spec)")


def is_unread(top: Path, name: str) -> bool:
    """Whether a file of the repository ships, and is a bundle or in a language that is not read."""
    file = top / name
    language = language_of(file)
    if not (language.is_built(file) if language else is_other_language(file)):
        return False
    is_apart = (NEVER_SOURCE | TEST_FOLDERS).intersection(name.split("/"))
    return not (is_apart or _TEST_NAME.fullmatch(file.stem)) and file.is_file()


def is_other_language(file: PurePath) -> bool:
    """Whether its name says that it is source in a language that the scan does not read."""
    return file.suffix.lower() in OTHER_LANGUAGES


def model_sdks(content: bytes) -> dict[str, int]:
    """The known model SDKs that a file imports, each with the line where it first does."""
    text = content.decode("utf-8-sig", errors="replace").replace("\r\n", "\n")
    if text.lstrip().startswith("{"):  # A notebook, which may be on one line.
        text = _CELL_LINE.sub("\r", text)
    places: dict[str, int] = {}
    for statement in _IMPORT.finditer(text):
        imported = statement[1] or statement[0].replace('\\"', '"')
        for name, pattern in _SDKS.items():
            if re.search(rf"(?i)(?<![a-z])(?:{pattern})(?![a-z])", imported):
                places.setdefault(name, statement.start())
    if request := _ENDPOINT.search(text):
        places["a model's HTTP API"] = request.start()
    return {name: text.count("\n", 0, position) + 1 for name, position in places.items()}
