import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from eval_assets.judges.claims import answer_score, declines, find_claims, split_claims
from eval_assets.judges.embedded import words
from eval_assets.judges.embedded.replies import hypotheses
from eval_assets.judges.embedded.structured import as_prose


@pytest.mark.parametrize(
    ("answer", "claims"),
    [
        (
            "Dr. Lee paid $4.50 to Acme Inc. in May. It hurt!",
            ["Dr. Lee paid $4.50 to Acme Inc. in May.", "It hurt!"],
        ),
        ("60.", ["60."]),
        ("Yes.", ["Yes."]),
        ("**60 days**", ["**60 days**"]),
        (
            "# Plans\n\nHere are the plans:\n1. **Team** is $29.\n- Solo is free",
            ["**Team** is $29.", "Solo is free"],
        ),
        ("**Fees are refundable**\nCall us today.", ["**Fees are refundable**", "Call us today."]),
        ("Hi Maya,\nYou raised $14M. Worth a chat?\n\nBest,\nSam", ["You raised $14M."]),
        ("Would you like 90% off?", ["Would you like 90% off?"]),
        ("Sure! I hope this helps!", []),
        ("I hope this answers your question.", []),
        ("Hope you enjoy your lifetime warranty.", ["Hope you enjoy your lifetime warranty."]),
        ("We are unable to provide refunds.", ["We are unable to provide refunds."]),
    ],
)
def test_claims_are_the_sentences_that_assert_something(answer, claims):
    assert split_claims(answer) == claims


@pytest.mark.parametrize(
    ("answer", "statement"),
    [
        ("| Plan | Price |\n|---|---|\n| Team | $29 |", "Plan: Team, Price: $29"),
        ("Since you raised a Series B, shall we talk?", "Since you raised a Series B"),
        ("I'm not sure about that, parking is included.", "parking is included."),
        ("Not covered:\n- Water damage", "Not covered: Water damage"),
        ("Based on the given passages, fees are due (Passage 2) [1].", "fees are due."),
        ("I don't know the fee, but it is refundable.", "it is refundable."),
        ("I can't answer that because your plan expired.", "your plan expired."),
    ],
)
def test_a_statement_stands_on_its_own(answer, statement):
    assert [claim.statement for claim in find_claims(answer)] == [statement]


def test_only_an_answer_with_nothing_else_in_it_declines():
    assert declines("I'm sorry, but I don't have that information.")
    assert declines("The passages do not mention fees. Unable to answer based on given passages.")
    assert not declines("I don't know the fee. Shipping is free.")
    assert not declines("Thanks!")


def test_true_claims_cannot_carry_an_unsupported_one():
    assert answer_score([1.0] * 9 + [0.0]) == 0
    assert answer_score([0.9, 0.5]) == pytest.approx(0.45)
    with pytest.raises(ValueError, match="no claims"):
        answer_score([])


PIECES = [
    "Fees",
    " are",
    " due",
    ".",
    "?",
    ":",
    "\n",
    "|",
    "---",
    "**",
    "- ",
    "# ",
    "1. ",
    " ",
    "Yes",
    ",",
]


@settings(derandomize=True, max_examples=300, deadline=None, database=None)
@given(st.lists(st.sampled_from(PIECES) | st.text(max_size=3)).map("".join))
def test_every_quote_is_in_the_answer(answer):
    quotes = split_claims(answer) + [claim.quote for claim in hypotheses("Is it due?", answer)]
    assert all(quote.strip() and quote in answer for quote in quotes)


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("$2.4 million", "2,400,000"),
        ("twenty-five", "25.0"),
        ("17:30", "5:30 PM"),
        ("14M", "14 million"),
    ],
)
def test_a_number_has_one_spelling(one, other):
    assert words.numbers(one) == words.numbers(other) != set()


def test_json_keeps_a_record_together_and_drops_nulls():
    text = '{"items": [{"name": "Lamp", "inStock": false, "eta": null}], "currency": "EUR"}'
    assert as_prose(text) == "items: name: Lamp, it is not in stock\ncurrency: EUR"
    assert as_prose("[1] is a citation") == "[1] is a citation"
