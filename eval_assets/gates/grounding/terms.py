"""Skills and names: words that a rewrite may not bring in, told from words that it may."""

import re
import unicodedata
from collections.abc import Iterator, Set
from functools import lru_cache

from eval_assets.gates.grounding.vocabulary import (
    ALSO_PLAIN_WORDS,
    JOB_WORDS,
    NEUTRAL,
    SKILL_PHRASES,
    SKILLS,
    SYNONYMS,
)

_WORD = re.compile(r"(?<![^\W_])(?:\.(?=(?i:net)\b))?[^\W\d_][^\W_]*(?:[.&][^\W_]+)*(?:\+\+|#)?")
_OPENS_SENTENCE = re.compile(r"(?:\A|[\n.!?:;|\u2022\u2014]|\s-\s)[\W_]*\Z")
_OPENS_ITEM = re.compile(r"(?:\A|[\n.:,;/|(\u2022]|\band|\bor)[\s*-]*\Z")
_CLOSES_ITEM = re.compile(r"[ *]*(?:\Z|[\n.,;/|)]|and\b|or\b)")
_ACTS_AS_NAME = re.compile(r"'s\b| (?:hired|employed|promoted|awarded|certified|alumn)| *\(\d{4}")
_SKILL_LIST = re.compile(
    r"\b(?=[spfce])(?:(skills\W{0,2}:)"
    r"|(?:skilled|proficient|fluent|certified|expert|expertise) in\b)"
    r"((?:[^.\n]|\.(?=\w))+)",
    re.IGNORECASE,
)
_PHRASES = re.compile(rf"\b(?:{'|'.join(SKILL_PHRASES).replace(' ', '[ -]')})\b", re.IGNORECASE)


def invented_terms(known: Set[str], derived: str) -> Iterator[str]:
    """The skills and names of `derived` that are not among the source's `known_words`."""
    lowered = derived.lower().replace("-", " ")
    if any(phrase in lowered for phrase in SKILL_PHRASES):
        for phrase in _PHRASES.findall(derived):
            if not all(_stem(word) in known for word in _WORD.findall(phrase)):
                yield phrase
        derived = _PHRASES.sub("it", derived)
    for item in _listed_skills(derived):
        if not any(_stem(word) in known or word.lower() in NEUTRAL for word in _WORD.findall(item)):
            yield item
    new = {word for word in _distinct_words(derived) if _is_new(word, known)}
    words = list(_WORD.finditer(derived)) if new else []
    for index, match in enumerate(words):
        if (word := match[0]) not in new:
            continue
        neighbours = [each[0] for each in words[max(0, index - 2) : index + 3] if each is not match]
        before = derived[max(0, match.start() - 12) : match.start()]
        if _is_term(word, before, derived[match.end() : match.end() + 12], neighbours):
            yield word


def _distinct_words(text: str) -> set[str]:
    return set(_WORD.findall(" ".join(set(text.split()))))


def _is_new(word: str, known: Set[str]) -> bool:
    if _stem(word) in known or word.lower() in NEUTRAL:
        return False
    # Two sentences may have no space between them.
    return not all(_stem(part) in known for part in word.split("."))


def _listed_skills(text: str) -> Iterator[str]:
    """Short items of a list that says it holds skills, whatever the trade."""
    for label, items in _SKILL_LIST.findall(text):
        for item in re.split(r"[,;/|]|\band\b", items):
            words = _WORD.findall(item)
            if 0 < len(words) <= (3 if label else 1) and not words[0].endswith(("ed", "ly")):
                yield item.strip(" *")


def is_ordinary(word: str) -> bool:
    """Whether a capitalised word belongs to a heading or a job title, and so to nobody's name."""
    return word.lower() in NEUTRAL or word.lower() in JOB_WORDS


def _is_term(word: str, before: str, after: str, neighbours: list[str]) -> bool:
    lower = word.lower()
    if lower in SKILLS and lower not in ALSO_PLAIN_WORDS:
        return True
    if len(word) > 1 and (word[1:] != lower[1:] or re.search(r"[\d+#]", word)):
        return True  # AWS, PyTorch, S3, C++
    alone = _OPENS_ITEM.search(before) and _CLOSES_ITEM.match(after)
    among_skills = sum(each.lower() in SKILLS for each in neighbours)
    if word == lower:
        return bool(alone and among_skills > 1 and not re.search("(ing|ed|ly)$", word))
    if len(word) == 1 or not _OPENS_SENTENCE.search(before):
        return len(word) > 1 or lower in SKILLS
    # Any word may open a sentence with a capital, so it takes another sign.
    describes_a_job = lower in SKILLS and after[1:].lower().startswith(("dev", "eng", "exp", "pro"))
    listed = alone and (among_skills or lower in SKILLS or re.search(r"[-*:\u2022] *\Z", before))
    return bool(describes_a_job or _ACTS_AS_NAME.match(after) or (listed and lower[-2:] != "ed"))


def known_words(source: str) -> set[str]:
    """The stems of a source's words, with their synonyms and the initials of its names."""
    words = _WORD.findall(source)
    distinct = set(words)
    known = {_stem(part) for word in distinct for part in (word, *word.split("."))}
    known.update(_stem(word.rstrip("0123456789")) for word in distinct)
    spaced = f" {' '.join(words).lower()} "
    for spellings in SYNONYMS:
        if any(f" {spelling} " in spaced for spelling in spellings):
            known.update(_stem(word) for spelling in spellings for word in spelling.split())
    for name in re.findall(r"[A-Z][a-z]+(?: (?:of |and )?[A-Z][a-z]+){1,7}", source):
        initials = "".join(filter(str.isupper, name)).lower()
        known.update(_stem(initials[start:]) for start in range(len(initials) - 1))
    return known


@lru_cache(maxsize=1 << 16)
def _stem(word: str) -> str:
    """Enough that `Engineering` meets `engineer`, `APIs` meets `API`, and accents do not count."""
    letters = unicodedata.normalize("NFKD", word.casefold())
    word = "".join(letter for letter in letters if not unicodedata.combining(letter))
    word = re.sub(r"(?<=\w{3})\.?js$|(?<=\w)\.", "", word)
    if word in SKILLS:
        return word
    word = re.sub(r"(?<=\w\w[^s])s$", "", word)
    return re.sub(r"(?<=\w{4})(?:(?:er)?ing|ement|ment|ed|er|e)$", "", word)
