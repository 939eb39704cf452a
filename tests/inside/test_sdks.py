"""The providers' own SDKs read the replies that the watch writes, whole and streamed."""

from eval_assets.core.messages import Message, ToolCall
from eval_assets.targets.watch.exchange import Step
from tests.targets.conftest import outputs, server, watched  # noqa: F401
from tests.targets.test_watch_clients import sdk_python  # noqa: F401

SDKS = """
    import anthropic, boto3, json, openai
    from google import genai

    gpt, claude = openai.OpenAI(), anthropic.Anthropic()
    gemini, bedrock = genai.Client(), boto3.client("bedrock-runtime")
    CHAT = {"model": "small", "messages": [{"role": "user", "content": "q"}]}
    CONVERSE = {"modelId": "small", "messages": [{"role": "user", "content": [{"text": "q"}]}]}

    def chat(reply):
        said = reply.choices[0].message
        return said.content, json.loads(said.tool_calls[0].function.arguments)

    def responses(reply):
        return reply.output_text, json.loads(reply.output[1].arguments)

    def messages(reply):
        return reply.content[0].text, reply.content[1].input

    def content(reply):
        return reply.candidates[0].content.parts[0].text, reply.function_calls[0].args

    def answer(_):
        with gpt.chat.completions.stream(**CHAT) as stream:
            yield chat(stream.get_final_completion())
        yield chat(gpt.chat.completions.create(**CHAT))
        with gpt.responses.stream(model="small", input="q") as stream:
            yield responses(stream.get_final_response())
        yield responses(gpt.responses.create(model="small", input="q"))
        with claude.messages.stream(max_tokens=9, **CHAT) as stream:
            yield messages(stream.get_final_message())
        yield messages(claude.messages.create(max_tokens=9, **CHAT))
        yield from map(content, gemini.models.generate_content_stream(model="small", contents="q"))
        yield content(gemini.models.generate_content(model="small", contents="q"))
        events = bedrock.converse_stream(**CONVERSE)["stream"]
        text, call = (e["contentBlockDelta"]["delta"] for e in events if "contentBlockDelta" in e)
        yield text["text"], json.loads(call["toolUse"]["input"])
        text, call = bedrock.converse(**CONVERSE)["output"]["message"]["content"]
        yield text["text"], call["toolUse"]["input"]

    def every_way(question):
        return [list(each) for each in answer(question)]
"""


class Saying(Step):
    def before(self, exchange):
        exchange.say(Message(text="Sí.", tool_calls=[ToolCall("find", {"order": 7})]))


def test_each_sdk_reads_a_written_reply(watched, server, sdk_python):  # noqa: F811
    app = watched(SDKS, interpreter=sdk_python, every_way={})
    replies = app.call("q", id="every_way", steps=[Saying()])
    assert (outputs(replies), server.requests) == ([[["Sí.", {"order": 7}]] * 10], [])
