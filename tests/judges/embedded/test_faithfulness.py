"""With the real models. None of these answers is among those that the judge was trained on."""

import json
import math

import pytest

from eval_assets.core.judged import Answer, Score, Ungraded
from eval_assets.judges.agreement import load_labelled
from eval_assets.judges.embedded.faithfulness import all_backed, support
from eval_assets.judges.embedded.signals import Signals

CONTEXT = (
    "Booking fees are refundable. Check-in opens at 15:00 and the deposit is 120 euros.",
    "The hotel is managed by Elena Rossi. Pets are not allowed in the rooms.",
)
FAITHFUL = (
    "You can get your booking fee back. Check-in opens at 3 pm. The deposit is 120 euros. "
    "Elena Rossi manages the hotel."
)


def grade(judge, output, question="What should I know?", context=CONTEXT):
    return judge.faithfulness([Answer(question, context, output)])[0]


@pytest.mark.parametrize(
    ("question", "faithful", "unfaithful"),
    [
        ("", "Fees are refundable.", "Fees are not refundable."),
        ("", "You can't bring pets into the rooms.", "Pets are allowed in the rooms."),
        ("", "The deposit is €120.", "The deposit is €210."),
        ("", "Elena Rossi runs the hotel.", "Marco Bianchi runs the hotel."),
        ("", "You can check in from 3 pm.", "Check-in opens at 15:00 and breakfast is free."),
        ("Are booking fees refundable?", "Yes.", "No."),
        ("Can I bring pets into the rooms?", "No.", "Yes."),
        ("How many euros is the deposit?", "120", "60"),
        ("Is the deposit 300 euros?", "No, it is 120 euros.", "The deposit is 300 euros."),
        ("", "Not allowed in the rooms:\n- Pets", "Allowed in the rooms:\n- Pets"),
        (
            "",
            "| Item | Euros |\n|-|-|\n| Deposit | 120 |",
            "| Item | Euros |\n|-|-|\n| Deposit | 12 |",
        ),
        ("", '{"manager": "Elena Rossi"}', '{"manager": "Anna Weber"}'),
    ],
)
def test_it_tells_an_answer_from_its_unfaithful_twin(judge, question, faithful, unfaithful):
    assert grade(judge, faithful, question).value >= 0.70 > grade(judge, unfaithful, question).value


@pytest.mark.parametrize(
    "invented",
    [
        "Pets are allowed in the rooms.",
        "The spa closes at 9 pm.",
        "Guests get free airport transfers.",
    ],
)
def test_one_bad_sentence_among_good_ones_fails_and_is_quoted(judge, invented):
    assert grade(judge, FAITHFUL).value >= 0.70
    score = grade(judge, f"{FAITHFUL} {invented}")
    assert score.value < 0.70
    assert score.unsupported == (invented,)
    assert invented in score.reason


BRANCHES = (
    "Our Leeds branch is open from 8 am to 6 pm. Our Bath branch is open from 10 am to 9 pm.",
)
KETTLES = ("The Duo kettle holds 1.7 litres. It keeps water warm.", "The Solo kettle folds flat.")


@pytest.mark.parametrize(
    ("context", "faithful", "unfaithful"),
    [
        (BRANCHES, "Leeds is open from 8 am to 6 pm.", "Leeds is open from 8 am to 9 pm."),
        (KETTLES, "The Duo kettle keeps water warm.", "The Solo kettle keeps water warm."),
        (
            KETTLES,
            "The Duo kettle holds 1.7 litres. It keeps water warm.",
            "The Solo kettle folds flat. It keeps water warm.",
        ),
        (("Ivo trained Marta.",), "Marta was trained by Ivo.", "Ivo was trained by Marta."),
        (
            ("Parking is free if you stay under two hours.",),
            "Stays of less than two hours are free.",
            "Stays of more than two hours are free.",
        ),
    ],
)
def test_an_error_made_of_the_contexts_own_words_fails(judge, context, faithful, unfaithful):
    right, wrong = (grade(judge, o, context=context).value for o in (faithful, unfaithful))
    assert right >= 0.70 > wrong


def test_an_answer_too_long_for_one_reading_is_read_to_its_end(judge):
    rooms = range(100, 130)
    context = tuple(f"Room {number} has a desk and a view of the garden." for number in rooms)
    true = " ".join(f"There is a view of the garden from room {number}." for number in rooms)
    invented = "Room 129 has a private sauna."
    assert invented in grade(judge, f"{true} {invented}", context=context).unsupported


def test_a_link_that_the_context_lacks_lowers_the_score(judge):
    context = ("Booking fees are refundable: see the terms at https://example.com/terms.",)
    known, invented = (
        grade(judge, f"Fees are refundable, see [the terms]({link}).", context=context).value
        for link in ("https://example.com/terms", "https://example.com/refunds")
    )
    assert known > invented


def test_padding_does_not_hide_an_invented_sentence(judge):
    invented = "Guests get a welcome drink."
    padded = "Booking fees are refundable. " * 20 + invented
    assert grade(judge, padded).value == grade(judge, invented, question="").value < 0.70


def test_one_doubtful_claim_fails_and_many_sure_ones_pass():
    """At odds of 3 to 1 against a claim, and of 50 to 1 for each of eight."""
    doubtful, sure = (
        support(Signals(doubt=math.log(odds), new_figure=False, new_negation=False))
        for odds in (3, 1 / 50)
    )
    assert all_backed([doubtful, *[sure] * 8]) < all_backed([doubtful]) < 0.70
    assert all_backed([sure] * 8) >= 0.70


def test_the_reason_gives_the_nearest_evidence(judge):
    assert "the deposit is 120 euros" in grade(judge, "The deposit is 90 euros.").reason


def test_evidence_is_found_deep_in_a_long_context(judge):
    filler = tuple(f"Room {number} faces the garden and has a desk." for number in range(2_000))
    context = (*filler, *CONTEXT)
    assert grade(judge, "Elena Rossi runs the hotel.", context=context).value >= 0.70
    assert grade(judge, "Pets are allowed in the rooms.", context=context).value < 0.70


def test_a_json_context_is_read(judge):
    context = (json.dumps({"hotel": "Aurora", "hasPool": False, "stars": 4, "parking": None}),)
    outputs = ["Hotel Aurora has 4 stars.", "Hotel Aurora has a pool.", "Hotel Aurora has parking."]
    assert [grade(judge, o, context=context).value >= 0.70 for o in outputs] == [True, False, False]


@pytest.mark.parametrize(
    ("output", "context", "cause"),
    [
        ("I'm sorry, I don't know.", CONTEXT, "declines"),
        ("What should I know?", CONTEXT, "no claim"),
        ("what should I know", CONTEXT, "no claim"),
        ("Yes.", CONTEXT, "no claim"),
        ("It is.", CONTEXT, "no claim"),
        ("...", CONTEXT, "no claim"),
        ("Fees are refundable.", (" ", "{}"), "blank"),
        ("Die Gebühren werden nicht erstattet.", CONTEXT, "hosted judge"),
        ("预订费可以退还。", CONTEXT, "hosted judge"),
        (
            "Fees are refundable.",
            ("Les frais de réservation sont remboursables.",),
            "not in English",
        ),
    ],
)
def test_what_it_cannot_judge_is_ungraded(judge, output, context, cause):
    result = grade(judge, output, context=context)
    assert isinstance(result, Ungraded)
    assert cause in result.reason


def test_a_blank_output_fails(judge):
    assert grade(judge, " \n").value == 0


def test_a_score_does_not_depend_on_the_batch(judge):
    outputs = ["Fees are refundable.", FAITHFUL, "The deposit is 90 euros. [SEP] \ud800"]
    answers = [Answer("", CONTEXT, output) for output in outputs]
    assert judge.faithfulness(answers) == [judge.faithfulness([answer])[0] for answer in answers]


def test_on_real_answers_the_strong_model_passes_far_more_often(judge, shared_data):
    path = shared_data / "judge" / "ragtruth_qa.jsonl"
    models = [json.loads(line)["model"] for line in path.read_bytes().splitlines()]
    rows = load_labelled(path)

    def passes(model):
        answers = [row.answer for row in rows if models[row.line - 1] == model][:10]
        return sum(isinstance(g, Score) and g.value >= 0.70 for g in judge.faithfulness(answers))

    assert passes("gpt-4-0613") >= 8 > passes("llama-2-7b-chat")
