"""Whether a target has its key, and what lets its SDK get as far as sending without one."""

import os

from eval_assets.project.folder import Project
from eval_assets.project.graph import Component
from eval_assets.targets.replay.recordings import Recordings, committed_file, read_committed

KEYS = (
    *("OPENAI_API_KEY", "AZURE_OPENAI_API_KEY", "AZURE_API_KEY", "ANTHROPIC_API_KEY"),
    *("ANTHROPIC_AUTH_TOKEN", "GOOGLE_API_KEY", "GEMINI_API_KEY", "GOOGLE_GENERATIVE_AI_API_KEY"),
    *("AWS_ACCESS_KEY_ID", "AWS_SECRET_ACCESS_KEY", "AWS_BEARER_TOKEN_BEDROCK", "CO_API_KEY"),
    *("COHERE_API_KEY", "GROQ_API_KEY", "MISTRAL_API_KEY", "OPENROUTER_API_KEY", "XAI_API_KEY"),
    *("DEEPSEEK_API_KEY", "TOGETHER_API_KEY", "FIREWORKS_API_KEY", "LLM_API_KEY"),
)
BASE_URLS = (
    *("OPENAI_BASE_URL", "OPENAI_API_BASE", "AZURE_OPENAI_ENDPOINT", "ANTHROPIC_BASE_URL"),
    *("GOOGLE_GEMINI_BASE_URL", "GOOGLE_VERTEX_BASE_URL", "GROQ_BASE_URL", "CO_API_URL"),
    *("OPENROUTER_BASE_URL", "LLM_BASE_URL"),
)
_NO_KEY = "no-key"
NOWHERE = "http://no-key.invalid/v1"  # a name that never resolves


def variables_set() -> list[str]:
    """The well-known variables that give an SDK its key or its address here."""
    return sorted(filter(_is_set, (*KEYS, *BASE_URLS)))


def missing_key(project: Project, component: Component) -> str | None:
    """The variable for lack of which a live target is answered from its recordings, if any."""
    target = component.target
    if target is None or target.url:
        return None
    is_recorded = committed_file(project, component.id).exists()
    if target.api_key_env:
        can_start = is_recorded or target.runs_here
        return target.api_key_env if can_start and not _is_set(target.api_key_env) else None
    # Any key will do, so that no edit to the recordings keeps a run with a key from going live.
    if not is_recorded or any(map(_is_set, KEYS)):
        return None
    recorded = read_committed(project, component.id)
    return " or ".join(name for name in KEYS if recorded and name in recorded.variables) or None


def stand_ins(component: Component, recorded: Recordings | None) -> dict[str, str]:
    """A harmless value for each variable that was set for the recording, and is not here."""
    then = recorded.variables if recorded else []
    values = {name: stand_in(name) for name in (*KEYS, *BASE_URLS) if name in then}
    if component.target and component.target.api_key_env:
        values[component.target.api_key_env] = _NO_KEY
    return {name: value for name, value in values.items() if not _is_set(name)}


def stand_in(variable: str) -> str:
    """A key that opens nothing, or an address that leads nowhere."""
    return NOWHERE if variable in BASE_URLS else _NO_KEY


def _is_set(name: str) -> bool:
    return bool(os.environ.get(name, "").strip())
