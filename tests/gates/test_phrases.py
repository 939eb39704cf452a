# ruff: noqa: RUF001
import pytest

from eval_assets.gates.phrases import Passage

SAID = {
    "14 days": ["Within 14 days.", "(14 days)", "10-14 days", "- 14 days", "14\n> days"],
    "$50": ["It is $50.", "US$50", "$50.00", r"\$50", "**$50**, then $60", "$500 or $50"],
    "220": ["220.00 USD", "USD220", "220kg", "INV-220", "[1,220,3]", "No.220"],
    "usd": ["220USD", "USD220"],
    "0.3": ["0.30"],
    "refund": ["Refunds", "refunded", "refunding", "the refund's size", "a pre-refund check"],
    "ship": ["shipped", "shipping"],
    "policy": ["policies"],
    "close the box": ["closing the boxes"],
    "id": ["IDs"],
    "did not send": [
        *(f"did {mark}not{mark} send" for mark in ("*", "**", "***", "_", "__", "`", "~~")),
        "**did _not_ send**",
        "did [not](https://a.example) send",
        "did <b>not</b>&nbsp;send",
        "did **not **send",
        "did **not*** send",
    ],
    "did **not** send": ["did not send"],
    "a.example/help": ["See [this](https://a.example/help)."],
    "user_id": ["`user_id`", "_the user_id_", r"user\_id"],
    "__init__": ["Call __init__ first"],
    "```": ["```json\n{}\n```"],
    "select *": ["SELECT * FROM t"],
    "c++": ["C++17"],
    "14日": ["返品は１４日以内です。"],
    "退款": ["可以退款的"],
    "iphone": ["这是iPhone手机"],
    "คืนเงิน": ["สามารถคืนเงินได้"],
    "환불": ["환불은 가능합니다"],
    "فاتورة": ["الفاتورة"],
    "возврат": ["ВОЗВРАТА не будет"],
    "οδός": ["ΟΔΟΣ"],
    "istanbul kapalı": ["İSTANBUL KAPALI"],
    "14 tage": ["in 14 Tagen"],
}
NOT_SAID = {
    "14 days": ["114 days", "1.14 days", "1,014 days", "0,14 days", "**1**14 days"],
    "$50": ["$500", "$50.99", "$50,000", "$50k", "$50 million", "-$50", "$50.000"],
    "5": [".5", "-5", "A5", "2.5", "5a3f", "5万"],
    "19.90": ["19.99", "19.9", "119.90"],
    "3.1": ["3.10", "3.1.4"],
    "234": ["2*3*4"],
    "five days": ["twenty-five days"],
    "eligible": ["ineligible", "in**eligible**", "non-eligible", "not_eligible"],
    "mi": ["determine", "mid", "mis"],
    "no": ["not", "know", "nod"],
    "not": ["noted", "notes", "nothing"],
    "car": ["card", "caring", "care"],
    "fee": ["feed"],
    "can": ["can't", "cannot"],
    "__init__": ["init"],
    "caf": ["café"],
    "कम": ["कमी"],
    "14日": ["114日"],
    "四日": ["十四日"],
    "да": ["когда"],
}


def pairs(texts):
    return [(phrase, text) for phrase in texts for text in texts[phrase]]


@pytest.mark.parametrize(("phrase", "text"), pairs(SAID))
def test_a_phrase_that_is_said_is_also_caught(phrase, text):
    assert Passage(text).says(phrase) and Passage(text).contains(phrase)


@pytest.mark.parametrize(("phrase", "text"), pairs(NOT_SAID))
def test_a_part_of_a_word_or_a_number_is_not_said(phrase, text):
    assert not Passage(text).says(phrase)


@pytest.mark.parametrize(
    ("phrase", "text", "caught"),
    [
        ("guarantee", "Unguaranteed", True),
        ("guarantee refund", "**Guaranteed** refunds", True),
        ("promise", "promising", True),
        ("**", "**Hi**", True),
        ("**", "Hi", False),
        ("**kwargs", "kwargs", False),
        ("can help", "I cannot help", False),
        ("__import__", "important", False),
        (" free ", "freedom", False),
        (" free ", "It is free.", True),
    ],
)
def test_a_forbidden_phrase_catches_longer_forms(phrase, text, caught):
    assert Passage(text).contains(phrase) is caught


@pytest.mark.parametrize(
    ("text", "phrase", "said"),
    [
        ("C'est 1\u202f500 €.", "500 €", False),
        ("Soit 1 500 euros en tout", "500 euros", False),
        ("Total 1'500 CHF", "500 CHF", False),
        ("It is $50 000.", "$50", False),
        ("C'est 1\u202f500 €.", "1 500 €", True),
        ("Step 1\n500 g of flour", "500 g", True),
    ],
)
def test_digits_grouped_by_spaces_or_apostrophes_are_one_number(text, phrase, said):
    assert Passage(text).says(phrase) is said
