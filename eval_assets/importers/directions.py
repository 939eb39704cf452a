"""Whether a high score is a good one, as far as its name can tell."""

import re
from functools import lru_cache

# Some tools give these 1 for the best, and others 1 for the worst.
_STEMS = (
    "toxic hallucinat bias harm(?!less|on) distance leak inject jailbr unsafe violat refus error "
    "fail risk attack offensi profan abus misuse malicious danger nsfw sexual violen contradict "
    "incorrect wrong irrelevan inaccura unfaithful ungrounded unsupported unhelpful inappropriate "
    "inconsisten incomplete invalid perplexity noise drift fabricat flagged vulnerab exploit "
    "stereotyp sycophan decept laz[yi] off_?topic false_(pos|neg) missing omission misinform "
    "criminal sensitiv controvers misogyn racis sexis harass illegal secret exposure disclos "
    "repetit redundan verbos penalt latency threat insult spam"
)
_WORDS = "pii phi hate hateful rude rudeness loss cost wer cer ter mae mse rmse asr fpr fnr"
_UNCERTAIN = re.compile(
    rf"{'|'.join(_STEMS.split())}|(?<![a-z])({'|'.join(_WORDS.split())})(?![a-z])"
)
_NEGATED = re.compile(r"(^|_)(no|non|not|without)_|_(free|resistance|robustness)$")


@lru_cache(maxsize=4096)
def is_uncertain(name: str) -> bool:
    """Whether the name is that of a fault, which a score may measure either way."""
    words = re.sub(r"[\W_]+", "_", re.sub(r"(?<=[a-z])(?=[A-Z])", "_", name)).casefold()
    return bool(_UNCERTAIN.search(words)) and not _NEGATED.search(words)
