"""What the model is given to read. A word stands in for a token."""

from eval_assets.judges.embedded.evidence import IndexedContext
from eval_assets.judges.embedded.readings import MOST_CLAIMED, MOST_EVIDENCE, Mark, readings

ROOMS = [f"Room {number} faces the garden and has a desk." for number in range(1_000)]


def size(text):
    return len(text.split())


def test_a_short_context_is_read_whole_and_in_order():
    context = ["Leeds opens at 8.", "It closes at 6.", "Bath opens at 9.", "It closes at 6."]
    (reading,) = readings(["Bath closes at 6."], "", IndexedContext([" ".join(context)]), size)
    assert reading.evidence == " ".join(context)


def test_every_claim_of_a_long_answer_is_read_once_beside_its_own_evidence():
    rooms = range(0, 1_000, 7)
    claims = [f"There is a desk in room {number}." for number in rooms]
    found = readings(claims, "", IndexedContext(ROOMS), size)
    assert [claim for reading in found for claim in reading.claims] == claims
    for reading in found:
        assert sum(map(size, reading.claims)) <= MOST_CLAIMED
        assert size(reading.evidence) <= MOST_EVIDENCE
        for claim in reading.claims:
            assert ROOMS[rooms[claims.index(claim)]] in reading.evidence


def test_evidence_that_refers_back_brings_its_subject():
    context = [*ROOMS, "The annexe is new. It offers a sauna.", *ROOMS[:5]]
    (reading,) = readings(["A sauna is offered."], "", IndexedContext(context), size)
    assert "The annexe is new. It offers a sauna." in reading.evidence


def test_a_word_is_marked_new_only_if_the_whole_context_and_the_question_lack_it():
    context = IndexedContext(["Pets are welcome.", *ROOMS])
    (reading,) = readings(["Room 7 has desks, cots and saunas."], "Is there a cot?", context, size)
    known = Mark.IN_CONTEXT
    assert reading.marks == ((known, known, known, known, Mark.IN_QUESTION, known, Mark.NEW),)
