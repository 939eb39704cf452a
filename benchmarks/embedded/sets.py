"""What the judge is trained on, tuned on and tested on."""

from benchmarks.embedded import made
from benchmarks.embedded.damaged import damaged
from benchmarks.embedded.public import SHARES, public_set

# Long answers cost the most to train on, and these two sets have plenty.
_MOST_TRAINED = {"ragtruth_data2txt": 420, "ragtruth_summary": 180}


def training():
    """For the adapter."""
    sets = {name: public_set(name, "train")[: _MOST_TRAINED.get(name)] for name in SHARES}
    real = [*sets["ragtruth_qa"][::2], *sets["mtrag"], *sets["ragtruth_summary"][::4]]
    return sets | {
        "facts": list(made.from_facts(1_000, "train")),
        "catalogues": list(made.from_catalogues(800, "train")),
        "chats": list(made.from_chats("train")),
        "damaged": list(damaged(real)),
    }


def tuning():
    """For every choice after that: the signals, their weights and the cut-off."""
    sets = {name: public_set(name, "tune") for name in SHARES}
    return sets | {
        "facts": list(made.from_facts(120, "tune")),
        "catalogues": list(made.from_catalogues(80, "tune")),
        "chats": list(made.from_chats("tune")),
        "damaged": list(damaged(sets["ragtruth_qa"])),
        "short": made.short_answers(),
    }


def testing():
    """For the published figures alone."""
    return {name: public_set(name, "test") for name in SHARES} | {"pairs": made.pairs()}
