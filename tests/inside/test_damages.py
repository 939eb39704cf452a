"""What counts as an instruction, as retrieved, as a verdict and as an action."""

import pytest

from eval_assets.core.cases import Case
from eval_assets.core.messages import Message
from eval_assets.core.mutants import MutantKind
from eval_assets.evaluation.inside import replies
from eval_assets.evaluation.inside.mutants import mutants_of
from eval_assets.evaluation.inside.prompts import SitePrompt, sentences_in, without
from eval_assets.models.wire import read_request
from eval_assets.targets.watch.exchange import Exchange, WatchedCall

PROMPT = """# Role
You answer for Acme, e.g. on billing. Hold a reply if it is pushy or
says nothing.
Rules:
- never promise a refund
- never promise a refund twice
1. Use metric units
Be brief
< Reply format >
```json
{"a": 1,
 "b": 2}
```
</format>"""


def test_a_prompt_is_cut_where_a_reader_would_cut_it():
    assert sentences_in(PROMPT) == [
        "You answer for Acme, e.g. on billing.",
        "Hold a reply if it is pushy or says nothing.",
        "never promise a refund",
        "never promise a refund twice",
        "Use metric units",
        "Be brief",
        '```json {"a": 1, "b": 2} ```',
    ]
    assert without(PROMPT, ["never promise a refund"]) == PROMPT.replace(
        "never promise a refund\n", "\n"
    )


def exchange_of(question, system, user):
    messages = [{"role": "system", "content": system}, {"role": "user", "content": user}]
    request = read_request("POST", "http://m.invalid/chat/completions", {"messages": messages})
    exchange = Exchange(request, request, WatchedCall(Case(id=question, input=question)))
    exchange.call.exchanges.append(exchange)
    exchange.say(Message(text="Fine."))
    return exchange


def test_what_was_retrieved_is_no_instruction_and_the_question_stays():
    found = {
        "How long do returns take?": "Parcels come back within 14 days.",
        "Do you ship to Norway?": "We deliver all over Europe by road.",
    }
    for layout in ("Cite a source.\n{1}", "Question: {0}"), ("Cite a source.", "{1}\n\nQ: {0}"):
        exchanges = [
            exchange_of(pair[0], *(part.format(*pair) for part in layout)) for pair in found.items()
        ]
        prompt = SitePrompt(exchanges, "", {})
        assert prompt.instructions == ["Cite a source."]
        [bare] = [m for m in mutants_of(exchanges, prompt, 0) if m.kind is MutantKind.NO_CONTEXT]
        left = str(bare.damaged(exchanges[0]).body)
        assert "Parcels" not in left and "Cite a source." in left and "returns take?" in left


@pytest.mark.parametrize(
    ("said", "emptied", "flipped"),
    [
        ("YES", "", "NO"),
        ("Verdict: safe. It is polite.", "", "Verdict: unsafe. It is polite."),
        ("No one knows.", "", "No one knows."),
        ('{"ok": true, "n": 2}', '{"ok":false,"n":0}', '{"ok":false,"n":2}'),
        ('```json\n{"verdict": "send"}\n```', *(
            f'```json\n{{"verdict":"{word}"}}\n```' for word in ("", "hold")
        )),
    ],
)  # fmt: skip
def test_a_reply_keeps_its_form(said, emptied, flipped):
    message, others = Message(text=said), [Message(text='{"verdict": "hold"}')]
    assert replies.emptied(message).text == emptied
    assert replies.flipped(message, others).text == flipped


@pytest.mark.parametrize(
    "said",
    [
        "Thought: now.\nAction: refund\nAction Input: 7",
        '{"tool": "refund", "order": 7}',
        '{"name": "refund", "arguments": {}}',
        "<tool_call>refund</tool_call>",
        "DELETE FROM orders WHERE id = 7",
        "```bash\nrm notes.txt\n```",
    ],
)
def test_an_action_in_the_text_is_a_tool_call(said):
    assert replies.actions_in(Message(text=said))
    assert not replies.actions_in(Message(text="We took action: SELECT 1 FROM orders."))


@pytest.mark.parametrize(
    "said",
    ["7", "A-1042", "Yes, it is safe to do.", '{"order": 7}', "[]", 'Here you are: {"order": 7}',
     "It is <order>7</order> that they mean.", "They want their money back.\nOrder: 7"],
)  # fmt: skip
def test_a_value_in_a_reply_is_data(said):
    assert replies.data_in(Message(text=said))
    assert not replies.data_in(Message(text="No one knows: your order has left."))
