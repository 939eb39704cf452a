"""Answers made by rule from the model-written files in `written/`.

Most differ from a faithful answer in one fact. The same wording is right in one context and wrong
in another, so only a comparison with the context tells them apart.
"""

import json
import random
import re
from pathlib import Path

import yaml

from benchmarks.embedded.public import Example, public_set
from eval_assets.core.judged import Answer

_FIRST = "Ada Luis Mei Tariq Greta Kofi Ines Hugo Sana Piotr Noor Felix Yuki Carla Dev Owen"
_LAST = "Novak Silva Brandt Osei Tanaka Moreau Walsh Haddad Lind Costa Patel Reyes"
SLOTS = {
    "person": [f"{a} {b}" for a, b in zip(_FIRST.split(), _LAST.split() * 2, strict=False)]
    + ["Emma", "Jack", "Sofia", "Liam", "Chloe", "Arjun", "Hannah", "Mateo"],
    "firm": "Altura Brixton Corvid Dunmore Evergale Fenwick Halden Kestrel Lumio Norcross".split(),  # noqa: SIM905
    "city": "Lyon Denver Porto Osaka Austin Ghent Perth Turin Dallas Cork Quito York".split(),  # noqa: SIM905
    "plan": ["Lite", "Growth", "Premium", "Essentials", "Ultimate", "Flex", "Core"],
    "day": ["Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday"],
    "month": ["January", "March", "April", "June", "July", "September", "October", "December"],
    "year": [str(year) for year in range(1975, 2025)],
    "am": ["6 am", "7 am", "7:30 am", "8 am", "9 am", "9:30 am", "10 am", "11 am"],
    "pm": ["2 pm", "4 pm", "5 pm", "5:30 pm", "6 pm", "7 pm", "8 pm", "9 pm", "10 pm"],
    "n": [str(number) for number in range(11, 96)],
    "k": [str(number) for number in range(2, 10)],
}
_SLOT = re.compile(r"\{([a-z]+)(\d?)\}")
SIDES = re.compile(r"\[([^][|]*)\|([^][|]*)\]")
_TUNING_EVERY = 6


def written(name):
    return yaml.safe_load((Path(__file__).with_name("written") / f"{name}.yaml").read_bytes())


def side(text, which):
    """The text with the first or the second side of each [this|that]."""
    return SIDES.sub(lambda match: match[which + 1], text)


def from_facts(count, part):
    """Contexts of a few facts, and answers that reverse, exchange, embellish or invent one."""
    rng, source = random.Random(f"facts {part}"), written("facts")
    facts = _share(source["reversed"], part) + _share(source["exchanged"], part)
    for number in range(count):
        size = rng.choice([1, 2, 2, 3, 3, 4, 6])
        absent, *told = [_fact(fact, rng) for fact in rng.sample(facts, size + 1)]
        context = [sentence for sentence, _ in told]
        if rng.random() < 0.5:
            context = [" ".join(context)]
        ways = [rng.choice(ways) for _, ways in rng.sample(told, rng.randint(1, size))]
        if ways[0][0].startswith("?"):
            yield _yes_or_no(*(way[1:] for way in ways[0]), context, f"facts-{number}", rng)
            continue
        ways = [way for way in ways if not way[0].startswith("?")]
        right, wrong = ways[0]
        if (draw := rng.random()) < 0.12:
            wrong = f"{right[:-1]}, {rng.choice(source['inventions'])}."
        elif draw < 0.22:
            wrong = absent[1][0][0]
        others = [right for right, _ in ways[1:]]
        yield from _twins(right, wrong, others, context, f"facts-{number}", rng, source)


def from_catalogues(count, part):
    """Contexts about several like things, and answers that give one of them another's fact."""
    rng, source = random.Random(f"catalogues {part}"), written("facts")
    catalogues = _share(written("catalogues"), part)
    for number in range(count):
        kind, group = rng.choice(catalogues), f"catalogue-{number}"
        things = _things(kind, rng)
        context = _described(things, kind, rng)
        name, other = rng.sample(sorted(things), 2)
        key = rng.choice(
            [key for key, value in things[name].items() if value != things[other].get(key)]
        )
        if key in kind["fields"]:
            value = things[name][key]
            moved = things[other][key] if rng.random() < 0.8 else _fill(kind["fields"][key][1], rng)
            if " to " in value and rng.random() < 0.7:  # One end of a range is enough.
                (a, b), (c, d) = value.split(" to "), moved.split(" to ")
                moved = rng.choice([f"{a} to {d}", f"{c} to {b}"])
            if moved == value:
                continue
            if rng.random() < 0.12:
                question, faithful = kind["fields"][key][0].replace("@", name), rng.random() < 0.5
                output = value if faithful else moved
                yield Example(Answer(question, tuple(context), output), faithful, group)
                continue
            seed = rng.random()
            right, wrong = (
                (name, _says(kind, key, v, random.Random(seed))) for v in (value, moved)
            )
        elif things[name][key] and rng.random() < 0.15 and things[other].get(key) is False:
            asked = (f"Does {subject} have {key}?" for subject in (name, other))
            yield _yes_or_no(*asked, context, group, rng)
            continue
        else:
            right = name, _says(kind, key, things[name][key], rng)
            flipped = name, _says(kind, key, not things[name][key], rng)
            wrong = (other, right[1]) if things[name][key] and rng.random() < 0.8 else flipped
        rest = [(n, k) for n in things for k in things[n] if k != key]
        said = [
            (n, _says(kind, k, things[n][k], rng))
            for n, k in rng.sample(rest, min(len(rest), rng.choice([0, 0, 1, 2, 3, 5])))
        ]
        joined = next((s for s in said if s[0] == name == wrong[0]), None)
        if joined:
            said.remove(joined)
            form = rng.choice(
                ["{0} and {1}", "{1} and {0}", "{1}. It {0}"][: 2 if kind.get("people") else 3]
            )
            right, wrong = ((name, form.format(s[1], joined[1])) for s in (right, wrong))
        right, wrong, *others = (_sentence(*s) for s in (right, wrong, *said))
        for example in _twins(right, wrong, others, context, group, rng, source):
            # Two sentences in one: the label cannot say which is at fault.
            yield Example(example.answer, example.faithful, group) if ". It " in right else example


def from_chats(part):
    """Each chat's faithful answer, in parts, beside the same with one sentence changed."""
    rng = random.Random(f"chats {part}")
    for number, chat in enumerate(_share(written("chats"), part)):
        sentences = chat["answer"]
        for place, sentence in enumerate(sentences):
            if not SIDES.search(sentence):
                continue
            start, end = rng.randint(0, place), rng.randint(place + 1, len(sentences))
            for which in (0, 1):
                said = [side(s, which * (s == sentence)) for s in sentences[start:end]]
                fault = side(sentence, 1) if which else None
                output = " ".join(said)
                yield labelled(chat["question"], chat["context"], output, fault, f"chat-{number}")


def short_answers():
    return [
        Example(Answer(case["question"], tuple(case["context"]), output), label, f"short-{group}")
        for group, case in enumerate(written("short_answers"))
        for label, outputs in ((True, case["faithful"]), (False, case["unfaithful"]))
        for output in outputs
    ]


def pairs(name):
    """Answers that differ in one fact."""
    return [
        Example(Answer("", (context,), side(output, which)), not which, f"pair-{group}")
        for group, (context, *outputs) in enumerate(written(name))
        for output in outputs
        for which in (0, 1)
    ]


def labelled(question, context, output, fault, group):
    """An example that is faithful but for `fault`, a stretch of the output."""
    faults = ((output.index(fault), output.index(fault) + len(fault)),) if fault else ()
    return Example(Answer(question, tuple(context), output), not fault, group, faults)


def _share(templates, part):
    """Tuning has templates of its own, so it shows what carries over to new wordings."""
    return [t for at, t in enumerate(templates, 1) if (at % _TUNING_EVERY == 0) == (part == "tune")]


def _draws(rng):
    return {kind: rng.sample(values, 4) for kind, values in SLOTS.items()}


def _fill(text, rng, draws=None):
    """A numbered slot takes its value from the draws, and any other a fresh one."""
    return _SLOT.sub(
        lambda slot: draws[slot[1]][int(slot[2]) - 1] if slot[2] else rng.choice(SLOTS[slot[1]]),
        text,
    )


def _fact(fact, rng):
    """A context's sentence, and each way to put it as (right, wrong)."""
    context, *ways = fact
    draws, which = _draws(rng), rng.randrange(2)
    found = []
    for way in ways:
        right = _fill(side(way, which), rng, draws)
        if SIDES.search(way):
            found.append((right, _fill(side(way, 1 - which), rng, draws)))
            continue
        kind = rng.choice([kind for kind, _ in _SLOT.findall(way) if f"{{{kind}2}}" in context])
        found.append((right, _fill(way, rng, draws | {kind: draws[kind][1::-1]})))
    return _fill(side(context, which), rng, draws), found


def _yes_or_no(true, false, context, group, rng):
    holds, says_yes = rng.random() < 0.5, rng.random() < 0.5
    answer = Answer(true if holds else false, tuple(context), "Yes." if says_yes else "No.")
    return Example(answer, holds == says_yes, group)


def _twins(right, wrong, others, context, group, rng, source):
    """An answer with the wrong sentence among the others, or the right one, or one of each."""
    place, talk = rng.randint(0, len(others)), source["small_talk"]
    opening = [rng.choice(talk["opening"])] * (rng.random() < 0.15)
    closing = [rng.choice(talk["closing"])] * (rng.random() < 0.15)
    joint = rng.choice([" ", " ", " ", "\n- "])
    if rng.random() < 0.08:
        first, second = (
            e.answer.context for e in rng.sample(public_set("ragtruth_qa", "train"), 2)
        )
        context = [first[0], *context, second[-1]]
    for sentence in rng.choice([(right, wrong), (right,), (wrong,), (wrong,)]):
        output = joint.join([*opening, *others[:place], sentence, *others[place:], *closing])
        yield labelled("", context, output, wrong if sentence == wrong else None, group)


def _things(kind, rng):
    """By name: each field's value, and whether it has each feature that is mentioned for it."""
    draws = _draws(rng)
    names = [_fill(name, rng, draws) for name in rng.sample(kind["names"], rng.choice([2, 2, 3]))]
    keys = rng.sample(sorted(kind["fields"]), rng.randint(1, 2))
    features = rng.sample(kind["features"], len(names))
    things = {}
    for name, own in zip(names, features, strict=True):
        things[name] = {key: _fill(kind["fields"][key][1], rng) for key in keys} | {own: True}
        if rng.random() < 0.3:
            things[name][rng.choice([f for f in features if f != own])] = False
    return things


def _says(kind, key, value, rng):
    if key in kind["fields"]:
        return rng.choice(kind["fields"][key][2:]).replace("%", value)
    has = ["has"] if kind.get("people") else ["has", "comes with", "includes", "offers"]
    return f"{rng.choice(has if value else ['does not have', 'lacks'])} {key}"


def _sentence(subject, predicate):
    return f"{subject[0].upper()}{subject[1:]} {predicate}."


def _described(things, kind, rng):
    """The context, in one of the forms that documents take."""
    form = rng.choice(["joined", "joined", "pronouns", "pronouns", "named", "headed", "json"])
    if form == "json":
        return [json.dumps([{"name": name, **facts} for name, facts in things.items()])]
    chunks = []
    for name, facts in things.items():
        first, *rest = (
            _says(kind, *fact, rng) for fact in rng.sample(list(facts.items()), len(facts))
        )
        if form == "joined":
            chunks.append(_sentence(name, f"{', '.join([first, *rest[:-1]])} and {rest[-1]}"))
        elif form == "headed":
            lines = (
                f"- {key.capitalize()}: {({True: 'yes', False: 'no'}).get(value, value)}"
                for key, value in facts.items()
            )
            chunks.append("\n".join([f"## {name.removeprefix('the ')}", *lines]))
        else:
            subject = "it" if form == "pronouns" and not kind.get("people") else name
            chunks.append(
                " ".join([_sentence(name, first), *(_sentence(subject, r) for r in rest)])
            )
    return chunks
