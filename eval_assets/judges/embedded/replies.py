"""Short replies such as "Yes." and "60", restated so that they can be checked on their own."""

import re
from dataclasses import dataclass

from eval_assets.judges.claims import find_claims
from eval_assets.judges.embedded import words
from eval_assets.judges.embedded.evidence import pieces
from eval_assets.judges.embedded.structured import as_prose
from eval_assets.judges.sentences import split_sentences

_YES_OR_NO = re.compile(r"(?:(yes|yep|correct)|no|nope|not yet)(?:[.!]*$|[,;:!] *| - )", re.I)
_CLOSED_QUESTION = re.compile(
    r"(?!(?:can|could|would) you (?:please|tell|explain|give|list|describe|help))"
    r"(am|is|are|was|were|do|does|did|can|could|will|would|should|may|must|has|have) "
    r"(?:(i|you|we|he|she|it|they|there) )?(.+?)\W*",
    re.IGNORECASE,
)
_REQUEST = re.compile(
    r"(?:wh(?:at|o|en|ere|y|ich)|how|is|are|do|does|can|tell|write|list|explain|summari[sz]e)\b",
    re.IGNORECASE,
)
_RESTATING = re.compile(
    r"(?:you(?: are|'re| were|'ve| have)? (?:ask(?:ed|ing)?|wondering|want(?:ed)? to know)"
    r"|your question (?:is|was))\b:?(?: (?:me|us))?(?: (?:about|whether|if)\b)?",
    re.IGNORECASE,
)
_AS_ANSWERED = {"i": "you", "you": "we"}
_LONGEST_FRAGMENT = 4


@dataclass(frozen=True)
class Hypothesis:
    quote: str
    """The sentence of the answer that it comes from."""
    text: str
    """What the model is asked to verify."""
    wording: str
    """The answer's own words, which are looked for in the context."""
    denied: bool = False
    """The answer says "no": it is right when the context contradicts the text."""

    @property
    def stands_alone(self) -> bool:
        """Whether it means something without the question."""
        return self.text == self.wording


def latest_turn(question: str) -> str:
    """A chat without its history, where an earlier answer may have invented the same thing."""
    return (
        question.rpartition("\n\n")[2]
        if question.startswith(("user: ", "assistant: "))
        else question
    )


def hypotheses(question: str, output: str) -> list[Hypothesis]:
    asked = split_sentences(question)
    last_question = asked[-1].text if asked else ""
    echoes = [words.tokens(sentence.text) for sentence in asked if _asks(sentence.text)]
    claims = [
        claim
        for claim in find_claims(as_prose(output))
        if words.tokens(claim.statement) not in echoes and not _restates(claim.statement, question)
    ]
    found = []
    for place, claim in enumerate(claims):
        quote = claim.quote if claim.quote in output else output.strip()
        statement = claim.statement
        if place == 0 and (reply := _YES_OR_NO.match(statement)):
            statement = statement[reply.end() :]
            if proposition := _proposition(last_question):
                found.append(Hypothesis(quote, proposition, "", denied=not reply[1]))
        if not words.terms(statement) and len(words.tokens(statement)) <= _LONGEST_FRAGMENT:
            continue  # "It is." has nothing in it to look for.
        is_fragment = len(claims) == 1 and len(statement.split()) <= _LONGEST_FRAGMENT
        lead = f"{last_question} " if is_fragment and last_question else ""
        found += [Hypothesis(quote, lead + piece, piece) for piece in pieces(statement)]
    return found


def is_closed(question: str) -> bool:
    """Whether it ends in a question that "yes" would answer."""
    return any(_proposition(sentence.text) for sentence in split_sentences(question)[-1:])


def _restates(statement: str, question: str) -> bool:
    """Whether it is "You asked whether ...", with nothing but the question's words after it."""
    opening = _RESTATING.match(statement)
    if not opening:
        return False
    return set(words.terms(statement[opening.end() :])) <= set(words.terms(question))


def _asks(sentence: str) -> bool:
    """Whether it is a question or a request. Repeating a statement still asserts it."""
    return bool(sentence.endswith("?") or _REQUEST.match(sentence))


def _proposition(question: str) -> str:
    """ "Can I return it?" as "you can return it.", or nothing if the question is an open one."""
    parts = _CLOSED_QUESTION.fullmatch(question)
    if not parts:
        return ""
    verb, subject, rest = parts[1].lower(), parts[2], parts[3]
    if not subject:
        # Finding the end of a longer subject takes a parser, and the model does without the verb.
        return f"{rest}."
    subject = _AS_ANSWERED.get(subject.lower(), subject)
    verb = "are" if verb == "am" else verb
    return f"{subject} {rest}." if verb in ("do", "does") else f"{subject} {verb} {rest}."
