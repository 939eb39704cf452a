"""What the judge is trained on, tuned on and measured on."""

from benchmarks.embedded import made
from benchmarks.embedded.answers import KINDS, written_answers
from benchmarks.embedded.damaged import damaged
from benchmarks.embedded.public import SHARES, public_set

# How often each round reads each set. Real questions and answers are few, and what the
# judge is mostly for. The second round brings fresh answers, and enough old ones to keep its skill.
ROUNDS = (
    dict.fromkeys((*SHARES, "how_to", "explained", "chat", "summary", "one_fact"), 2)
    | {"facts": 1, "catalogues": 1, "chats": 2, "damaged": 2, "ragtruth_qa": 4, "mtrag": 3},
    dict.fromkeys((*SHARES, "chat", "one_fact"), 1) | {"searched": 2, "support": 2},
)


def training():
    """For the adapter."""
    sets = {name: public_set(name, "train") for name in SHARES}
    real = [*sets["ragtruth_qa"][::2], *sets["mtrag"], *sets["ragtruth_summary"][::4]]
    return sets | {
        **{kind: written_answers(kind, "train") for kind in KINDS},
        "facts": list(made.from_facts(1_000, "train")),
        "catalogues": list(made.from_catalogues(800, "train")),
        "chats": list(made.from_chats("train")),
        "damaged": list(damaged(real)),
    }


def tuning():
    """For every choice after that: the signals, their weights and the cut-off."""
    sets = {name: public_set(name, "tune") for name in SHARES}
    return sets | {
        **{kind: written_answers(kind, "tune") for kind in KINDS},
        "facts": list(made.from_facts(120, "tune")),
        "catalogues": list(made.from_catalogues(80, "tune")),
        "chats": list(made.from_chats("tune")),
        "damaged": list(damaged(sets["ragtruth_qa"])),
        "short": made.short_answers(),
        "pairs": made.pairs("tuning_pairs"),
    }


def measured():
    """For the published figures. Only the pairs had no part in any choice."""
    return {name: public_set(name, "tune") for name in SHARES} | {"pairs": made.pairs("test_pairs")}
