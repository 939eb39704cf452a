import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from eval_assets.core.errors import CannotEvaluate
from eval_assets.targets.template import Template


def said(source, input, context=None):
    messages = Template.parse(source).messages(input, context)
    return [f"{message['role']}: {message['content']}" for message in messages]


LEAD = {"name": "Ada", "firm": {"tags": ["a", "b"]}}
CHAT = [
    {"role": "user", "content": "Hi"},
    {"type": "ai", "content": "Hello"},
    {"type": "human", "content": "Why?"},
]


@pytest.mark.parametrize(
    ("source", "input", "expected"),
    [
        ("Be brief.", "Why?", ["system: Be brief.", "user: Why?"]),
        ("Use {{context}}", {"a": 1}, ["system: Use c", 'user: {"a":1}']),
        ("{{ input }} as {json}", "Why?", ["user: Why? as {json}"]),
        ('{input} as {"a": {"b": 1}}', "Why?", ['user: Why? as {"a": {"b": 1}}']),
        ('{input} as {{"a": 1}}', "Why?", ['user: Why? as {"a": 1}']),
        ("{{name}} {{input.firm.tags.1}} {{firm.tags}}", LEAD, ['user: Ada b ["a","b"]']),
        ("Q: {{input}}", CHAT, ["user: Hi", "assistant: Hello", "user: Q: Why?"]),
        (
            "You are {{name}}.",
            {"messages": CHAT, "name": "Ada"},
            ["system: You are Ada.", "user: Hi", "assistant: Hello", "user: Why?"],
        ),
    ],
)
def test_messages(source, input, expected):
    assert said(source, input, ["c"]) == expected


@pytest.mark.parametrize(
    ("source", "input", "cause"),
    [
        ("{{nmae}}", LEAD, 'Did you mean "name"'),
        ("{question}", "Why?", '"question"'),
        ("{{context}}", "Why?", '"context"'),
        ("{{input.__class__}}", "Why?", "__class__"),
        ("{{input}}", CHAT[1:2], "no user turn"),
    ],
)
def test_a_placeholder_is_never_sent_unfilled(source, input, cause):
    with pytest.raises(CannotEvaluate, match=cause):
        said(source, input)


@settings(derandomize=True, max_examples=50, database=None)
@given(st.lists(st.sampled_from(["{{context}}", "{input}", "{{", "}}", "\\1", "a"])).map("".join))
def test_a_case_s_text_stays_text(text):
    for source in ("{{input}}|{{context}}", "{input}|{context}"):
        assert said(source, text, [text]) == [f"user: {text}|{text}"]
