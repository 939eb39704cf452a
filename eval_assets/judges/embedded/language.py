"""Telling text that is not English, which the models would score without understanding."""

import re
from collections.abc import Callable
from functools import cache

from eval_assets.core.judged import Ungraded
from eval_assets.judges.embedded.models import Models

_ENGLISH = frozenset(
    "the and that with for from this are you your our have has not can which it be by".split()  # noqa: SIM905
)
_LAST_LATIN_LETTER = "\u024f"
_SAMPLE = 4_000
_COMMON = 30_000


def other_language(models: Models, **parts: str) -> Ungraded | None:
    """Why the judge abstains, if any of the named texts is not English."""
    for part, text in parts.items():
        if _is_foreign(text[:_SAMPLE], models):
            return Ungraded(
                f"the {part.replace('_', ' ')} is not in English, the only language that the "
                "embedded judge reads. Set a hosted judge under `judge:` in settings.yaml."
            )
    return None


def _is_foreign(text: str, models: Models) -> bool:
    # Field names are often abbreviations, and a lone Greek letter is a symbol.
    words = re.findall(r"[^\W\d_]+", re.sub(r'\b[a-z_]{1,30}"?:', "", text))
    letters = "".join(word for word in words if len(word) > 1)
    if sum(letter > _LAST_LATIN_LETTER for letter in letters) > max(0.3 * len(letters), 1):
        return True
    # Names belong to no language, and two words are too few to tell.
    plain = [word for word in words if word.islower()]
    if len(words) < 3 or sum(word.lower() in _ENGLISH for word in words) >= 0.12 * len(words):
        return False
    # The identifier takes half a second to load, so plain English never reaches it.
    if sum(models.rank(word) < _COMMON for word in plain) >= 0.85 * len(plain):
        return False
    return dict(_identifier()(" ".join(words)))["en"] < 0.005


@cache
def _identifier() -> Callable[[str], list[tuple[str, float]]]:
    from py3langid.langid import MODEL_FILE, LanguageIdentifier  # type: ignore[import-untyped]

    return LanguageIdentifier.from_model_file(MODEL_FILE, norm_probs=True).rank  # type: ignore[no-any-return]
