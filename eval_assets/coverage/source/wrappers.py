"""Telling a shared client, which passes prompts along, from a module that writes its own."""

from eval_assets.scan import ScannedModule
from eval_assets.scan.prompts import is_client_word, named_like_a_client, words_of


def works_like_a_client(module: ScannedModule) -> bool:
    """Features name their functions for the model too, so those count only in a direct caller."""
    direct = [function.name for function in module.functions if function.direct]
    words = [module.path.parent.name, *(word for name in direct for word in words_of(name))]
    named = named_like_a_client(module.path) or any(map(is_client_word, words))
    return named and not module.holds_prompt


def is_a_feature(module: ScannedModule) -> bool:
    """Whether it asks a model something of its own, and so does more than pass calls along."""
    return module.holds_prompt and not named_like_a_client(module.path)
