"""What the worker makes of an SDK's objects is read like any other message."""

from types import SimpleNamespace

import pytest
from openai.types.chat import ChatCompletion
from openai.types.responses import Response

from eval_assets.core.messages import UnusableReply, answer_in
from eval_assets.targets.protocol import response_in
from eval_assets.targets.worker.data import reply_for


def read(result):
    return response_in(reply_for(result), 1)


def test_openais_responses_give_their_answer_and_their_counts():
    message = {"type": "message", "role": "assistant", "content": "Done."}
    chat = ChatCompletion.construct(
        choices=[{"message": message}], usage={"prompt_tokens": 7, "completion_tokens": 3}
    )
    response = Response.construct(
        object="response",
        output=[{**message, "content": [{"type": "output_text", "text": "Done."}]}],
        usage={"input_tokens": 7, "output_tokens": 3},
    )
    for result in map(read, (chat, response)):
        assert (answer_in(result.output), result.usage.tokens) == ("Done.", 10)


def test_a_langchain_message_keeps_how_it_ended():
    metadata = {"finish_reason": "length", "id": "differs from call to call"}
    message = SimpleNamespace(
        type="ai", content="Do", additional_kwargs={}, response_metadata=metadata
    )
    output = read(message).output
    assert "differs" not in str(output)
    with pytest.raises(UnusableReply, match="cut off"):
        answer_in(output)


def test_a_usage_object_keeps_its_cache_counts():
    class Counts:
        input_tokens, cache_read_input_tokens, output_tokens = 7, 40_000, 50

    assert read(SimpleNamespace(output="ok", usage=Counts())).usage.tokens == 40_057
