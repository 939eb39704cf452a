import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from eval_assets.core.cases import Case
from eval_assets.golden.personal_data import find_personal_data, scrub, shareable, shareable_about

FOUND = [
    ("EMAIL", "o'brien+tag@mail.example.co.uk"),
    ("EMAIL", "j\u00fcrgen\uff20example.de"),
    ("EMAIL", "ann [at] example [dot] com"),
    ("PHONE", "+49 30 901820"),
    ("PHONE", "(415) 555-0132"),
    ("PHONE", "555\u2011123\u20114567"),
    ("PHONE", "020 7946 0958"),
    ("PHONE", "06 12 34 56 78"),
    ("CARD", "4111 1111 1111 1111"),
    ("CARD", "378282246310005"),
    ("IBAN", "GB82 WEST 1234 5698 7654 32"),
    ("IBAN", "de89370400440532013000"),
    ("SSN", "078-05-1120"),
    ("IP_ADDRESS", "203.0.113.7"),
    ("IP_ADDRESS", "2001:db8::8a2e:370:7334"),
    ("ADDRESS", "221B Baker Street"),
    ("PROFILE", "linkedin.com/in/ann-lee"),
    ("SECRET", "sk-" + "a1" * 12),
]


@pytest.mark.parametrize(("kind", "text"), FOUND)
def test_personal_data_is_replaced_by_its_kind(kind, text):
    assert scrub(f"It is {text} and no more.") == f"It is [{kind}] and no more."
    assert scrub(f"Use:{text}.") == f"Use:[{kind}]."


@pytest.mark.parametrize(
    "text",
    [
        "From 2019-2023, 03/2019 - 05/2021 and on 2024-01-15 at 12:30:45",
        "It cost $1,200,000.50, or 2 500 000 000, up +12.5%",
        "Order 4111111111111112 of version 3.11.2, std::vector, pi is 3.14159265358",
        "Follow @ann, 5 years in",
    ],
)
def test_other_figures_stay(text):
    assert scrub(text) == text


def test_only_the_value_goes_where_a_label_announces_it():
    scrubbed = scrub("Born 4 May 1990, tel: 555 0100, card 4111 1111 1111 1111 12/29")
    assert scrubbed == "Born [BIRTH_DATE], tel: [PHONE], card [CARD] 12/29"


@settings(derandomize=True, deadline=None)
@given(st.lists(st.sampled_from([text for _, text in FOUND]) | st.text(max_size=8), max_size=5))
def test_findings_are_ordered_slices_and_none_survives(parts):
    text = " and ".join(parts)
    position = 0
    for finding in find_personal_data(text):
        assert position <= finding.start < finding.end
        assert text[finding.start : finding.end] == finding.text
        position = finding.end
    assert not any(known in scrub(text) for _, known in FOUND)


def test_a_shared_reason_still_shows_which_values_differ():
    reason = 'to is "ann@example.com", not "bob@example.com", as ann@example.com asked'
    assert shareable(shareable(reason)) == 'to is "[EMAIL]", not "[EMAIL_2]", as [EMAIL] asked'
    case = Case(id="a", input={"first_name": "Ann", "last_name": "Lee"})
    assert shareable_about(case, '"Ann", not "Lee"') == '"[PRIVATE]", not "[PRIVATE_2]"'
