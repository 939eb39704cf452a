import pytest

from eval_assets.core.judged import Answer, Ungraded

QUESTION = "How much is the deposit?"
DEPOSIT = "The deposit is 120 euros, paid on arrival."
ON_TOPIC = "The deposit is returned when you leave."
OFF_TOPIC = "Pets are not allowed in the rooms."


def relevancy(judge, output, question=QUESTION, context=(DEPOSIT, OFF_TOPIC)):
    return judge.answer_relevancy([Answer(question, context, output)])[0]


@pytest.mark.parametrize("output", ["You pay a deposit of 120 euros.", "120", "120 euros."])
def test_an_answer_to_the_question_is_relevant(judge, output):
    assert relevancy(judge, output).value >= 0.70


@pytest.mark.parametrize(
    "output",
    [OFF_TOPIC, QUESTION, "how much is the deposit", "The deposit.", "I don't know.", "Yes.", ""],
)
def test_another_topic_an_echo_or_a_refusal_is_not(judge, output):
    assert relevancy(judge, output).value < 0.70


def test_yes_answers_a_closed_question(judge):
    assert relevancy(judge, "Yes.", "Is there a deposit?").value >= 0.70


def test_a_chat_is_judged_on_its_last_turn(judge):
    chat = (
        f"user: Are pets allowed in the rooms?\nassistant: {OFF_TOPIC}\n\nHow large is the deposit?"
    )
    assert relevancy(judge, DEPOSIT, chat).value >= 0.70 > relevancy(judge, OFF_TOPIC, chat).value


def test_a_bare_figure_with_no_context_is_not_guessed_at(judge):
    assert isinstance(relevancy(judge, "4711", "Which code opens the gate?", ()), Ungraded)


@pytest.mark.parametrize(
    ("context", "precision"),
    [
        ((DEPOSIT, OFF_TOPIC), 1),
        ((ON_TOPIC, OFF_TOPIC, DEPOSIT), 1 / 3),
        ((DEPOSIT, OFF_TOPIC, "We ask for a deposit of 120 euros."), (1 + 2 / 3) / 2),
        ((ON_TOPIC, OFF_TOPIC), 0),
    ],
)
def test_precision_rewards_useful_chunks_that_come_first(judge, context, precision):
    answer = Answer(QUESTION, context, "unread", "The deposit is 120 euros.")
    assert judge.contextual_precision([answer])[0].value == pytest.approx(precision)


def test_precision_needs_an_expected_output(judge):
    (result,) = judge.contextual_precision([Answer(QUESTION, (DEPOSIT,), "120")])
    assert "expected_output" in result.reason


@pytest.mark.parametrize(
    "output",
    ["You asked whether there is a deposit.", "Your question is about the deposit.", "N/A"],
)
def test_a_restated_question_or_a_placeholder_passes_neither_metric(judge, output):
    answer = Answer("Is there a deposit?", ("There is a deposit of 120 euros.",), output)
    assert judge.answer_relevancy([answer])[0].value == 0
    assert "no claim" in judge.faithfulness([answer])[0].reason
