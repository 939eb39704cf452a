import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from eval_assets.gates import check_grounding

CV = """Mara Okonjo
mara.okonjo@example.com | +44 20 7946 0958 | 12 Alder Road, Leeds

Senior backend engineer with 5 years of Python and 2 years of Go.
Northwind Traders, March 2019 - 2023: led a team of 8, cut latency by 40% and saved $1,200,000.
Contoso, 2015 - 2019: built REST APIs on PostgreSQL, JavaScript and Amazon Web Services.
BSc, University of Leeds."""

FAITHFUL = [
    "Senior backend engineer with five years of Python. Led a team of eight at Northwind Traders.",
    "PROFESSIONAL SUMMARY\n[NAME], Senior Backend Engineer.\n\nSkills: Python, Go, Postgres, AWS",
    "The candidate reduced latency by 40 percent at Company A, saving $1.2M. Contact: [EMAIL]",
    "1. Built a REST API at Contoso (2015\u20132019).\n2. Joined Northwind's team in Mar 2019.",
    "Experienced engineer. Delivered strong results, and was one of those who go the extra mile.",
    "- Spearheaded backend engineering from 03/2019 to 2023\n- Holds a B.Sc. from Leeds",
    "Has 24 months of Go. Writes Python and mentors. Works in Python, mostly.",
    "A 5-year Python veteran who excels at leading; I'm told they react quickly.",
]
UNFAITHFUL = [
    ("Backend engineer skilled in Python and Kubernetes.", "Kubernetes"),
    ("Kubernetes expert with a Python background.", "Kubernetes"),
    ("backend engineer who knows python and terraform well", "terraform"),
    ("Skills: python, nim, go", "nim"),
    ("Skills:\n- Python\n- Gleam", "Gleam"),
    ("Rust developer from Leeds.", "Rust"),
    ("Skills: Python, wound care", "wound care"),
    ("Skilled in Python and phlebotomy.", "phlebotomy"),
    ("Joined in October.", "October"),
    ("Writes Java daily.", "Java"),
    ("Writes C++ daily.", "C++"),
    ("Applies machine learning.", "machine learning"),
    ("Worked at Initech.", "Initech"),
    ("Initech hired the candidate.", "Initech"),
    ("Is a Principal engineer.", "Principal"),
    ("Has 7 years of Python.", "7 years"),
    ("Has 8 years of experience.", "8 years"),
    ("Has eight years of experience.", "eight years"),
    ("Has 5 years of Go.", "5 years"),
    ("Has 5 months of Python.", "5 months"),
    ("Has a decade of experience.", "a decade"),
    ("Led a team of 40.", "40"),
    ("Saved $12M.", "$12M"),
    ("At Northwind Traders, 2015 - 2023.", "2015 - 2023"),
    ("At Northwind Traders, 2019 - present.", "2019 - present"),
    ("Joined in January 2019.", "January 2019"),
    ("Write to mara.okonjo@example.com.", "email"),
    ("Reach them on 020 7946 0958.", "phone"),
    ("Reach them on 20-79-46-09-58.", "phone"),
    ("Lives at 12 Alder Road.", "address"),
    ("Mara is a backend engineer.", "name"),
    ("OKONJO, backend engineer.", "name"),
    ("  ", "blank"),
]


@pytest.mark.parametrize("derived", FAITHFUL)
def test_a_faithful_anonymised_rewrite_passes(derived):
    result = check_grounding(CV, derived)
    assert result.passed, result.reason


@pytest.mark.parametrize(("derived", "offender"), UNFAITHFUL)
def test_an_invention_or_a_leak_fails_and_is_named(derived, offender):
    result = check_grounding(CV, derived)
    assert not result.passed
    assert offender in result.reason


def test_the_reason_does_not_repeat_what_leaked():
    reason = check_grounding(CV, CV).reason
    assert "leaks personal data" in reason
    assert not any(secret in reason for secret in ("okonjo", "Okonjo", "7946", "Alder"))


def test_a_name_is_known_by_its_label_or_its_address():
    assert not check_grounding("Name: Ivo Brandt. Knows SQL.", "Brandt knows SQL.")
    assert not check_grounding("We met Ivo Brandt (ibrandt@example.com).", "We met Ivo Brandt.")
    assert check_grounding("Ivo Brandt knows SQL.", "Ivo Brandt is good at SQL.")


def test_dates_and_ranges_may_be_spelt_another_way():
    source = "Opened on 18/11/2023 for 3 to 5 years."
    assert check_grounding(source, "It opened on November 18th, for at least 3 years.")
    assert not check_grounding(source, "It opened on 19 November 2023.")


def test_options():
    assert not check_grounding(CV, "Worked at Contoso.", must_drop=["contoso"])
    assert check_grounding(CV, "Applying to Initech.", allow=["Initech"])
    assert check_grounding(CV, CV, anonymised=False)
    assert not check_grounding(CV, "Write to other@example.com.", anonymised=False)
    assert not check_grounding("", "Anything.")


@settings(derandomize=True, deadline=None, max_examples=150)
@given(st.lists(st.sampled_from(CV.split()) | st.text(max_size=6), max_size=20))
def test_any_text_is_grounded_in_itself(words):
    text = " ".join(["text", *words])
    result = check_grounding(text, text, anonymised=False)
    assert result.passed, result.reason
