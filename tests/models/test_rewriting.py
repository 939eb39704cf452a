"""What is written or edited in each format is read back by the one reader."""

import pytest

from eval_assets.core.messages import Message, ToolCall
from eval_assets.core.responses import Usage
from eval_assets.models.wire import FORMATS, read_reply, read_request
from eval_assets.models.wire.editing import (
    with_system,
    with_tool_results,
    with_user_text,
    without_tool,
)
from eval_assets.models.wire.writing import write_reply

RULES, ASKED, FOUND = "Be brief. Never refund.", "Where is it?", "in Leeds"
NAMES = ("find", "refund")
FUNCTIONS = [{"type": "function", "function": {"name": name}} for name in NAMES]
CHAT = {
    "model": "m",
    "messages": [
        {"role": "system", "content": RULES},
        {"role": "user", "content": ASKED},
        {"role": "assistant", "tool_calls": [{"id": "1", **FUNCTIONS[0]}]},
        {"role": "tool", "tool_call_id": "1", "content": FOUND},
    ],
    "tools": FUNCTIONS,
    "tool_choice": FUNCTIONS[1],
}
CLAUDE = {
    "anthropic_version": "1",
    "system": [{"type": "text", "text": RULES, "cache_control": {"type": "ephemeral"}}],
    "messages": [
        {"role": "user", "content": [{"type": "text", "text": ASKED}]},
        {"role": "assistant", "content": [{"type": "tool_use", "id": "1", "name": "find"}]},
        {
            "role": "user",
            "content": [{"type": "tool_result", "tool_use_id": "1", "content": FOUND}],
        },
    ],
    "tools": [{"name": name} for name in NAMES],
    "tool_choice": {"type": "tool", "name": "refund"},
}
CONVERSE = {
    "system": [{"text": RULES}, {"cachePoint": {"type": "default"}}],
    "messages": [
        {"role": "user", "content": [{"text": ASKED}]},
        {"role": "assistant", "content": [{"toolUse": {"toolUseId": "1", "name": "find"}}]},
        {"role": "user", "content": [{"toolResult": {"content": [{"json": {"at": FOUND}}]}}]},
    ],
    "toolConfig": {
        "tools": [{"toolSpec": {"name": name}} for name in NAMES],
        "toolChoice": {"tool": {"name": "refund"}},
    },
}
GEMINI = {
    "systemInstruction": {"role": "user", "parts": [{"text": RULES}]},
    "contents": [
        {"parts": [{"text": ASKED}]},
        {"role": "model", "parts": [{"functionCall": {"name": "find"}}]},
        {
            "role": "user",
            "parts": [{"functionResponse": {"name": "find", "response": {"at": FOUND}}}],
        },
    ],
    "tools": [{"functionDeclarations": [{"name": name} for name in NAMES]}],
    "toolConfig": {"functionCallingConfig": {"allowedFunctionNames": ["refund"]}},
}
FLAT = [{"type": "function", "name": name} for name in NAMES]
RESPONSES = {
    "model": "m",
    "instructions": RULES,
    "input": [
        {"role": "user", "content": [{"type": "input_text", "text": ASKED}]},
        {"type": "function_call", "call_id": "1", "name": "find", "arguments": "{}"},
        {"type": "function_call_output", "call_id": "1", "output": FOUND},
    ],
    "tools": FLAT,
}
INTERACTION = {
    "model": "m",
    "system_instruction": RULES,
    "input": [
        {"type": "user_input", "content": [{"type": "text", "text": ASKED}]},
        {"type": "function_call", "id": "1", "name": "find"},
        {"type": "function_result", "call_id": "1", "result": FOUND},
    ],
    "tools": FLAT,
}
AGENTS = {
    "/v1/chat/completions": CHAT,
    "/v1/responses": RESPONSES,
    "/v1/messages": CLAUDE,
    "/v1/models/m:generateContent": GEMINI,
    "/v1/interactions": INTERACTION,
    "/model/m/converse": CONVERSE,
    "/model/claude/invoke": CLAUDE,
    "/model/nova/invoke": CONVERSE,
    "/model/gpt/invoke": CHAT,
    "/api/chat": CHAT,
    "/v2/chat": CHAT,
}
PROMPT = {"model": "m", "prompt": ASKED}
PROMPTS = {
    "/v1/completions": PROMPT,
    "/api/generate": PROMPT,
    "/v1/chat": {"model": "m", "message": ASKED},
    "/model/llama/invoke": PROMPT,
    "/model/mistral/invoke": PROMPT,
    "/model/cohere/invoke": PROMPT,
    "/model/titan-text/invoke": {"inputText": ASKED},
}
STREAMED = {
    ":generateContent": ":streamGenerateContent?alt=sse",
    "/converse": "/converse-stream",
    "/invoke": "/invoke-with-response-stream",
}


def request_to(path, stream=False):
    body = (AGENTS | PROMPTS)[path] | {"stream": stream}
    for whole, streamed in STREAMED.items() if stream else ():
        path = path.replace(whole, streamed)
    return read_request("POST", f"http://model.invalid{path}", body)


def edited(change, request, how):
    return read_request("POST", *change(request, how))


def test_every_format_is_tried():
    assert {request_to(path).format for path in AGENTS | PROMPTS} == FORMATS.keys()


@pytest.mark.parametrize("stream", [False, True])
@pytest.mark.parametrize("path", AGENTS | PROMPTS)
def test_a_written_reply_reads_as_the_message(path, stream):
    request = request_to(path, stream)
    calls = [ToolCall("find", {"q": "é\n"}, "a"), ToolCall("refund", {"usd": 2}, "b")]
    messages = [Message(text='Sí.\n\n"Yes"'), Message()]
    messages += [Message(text=text, tool_calls=calls) for text in ("", "Wait.") if path in AGENTS]
    assert request.stream == stream
    for message in messages:
        message.usage = Usage(10, 5)
        read = read_reply(request.format, 200, *write_reply(request, message))
        assert (read.problem, read.text) == (None, message.text)
        assert [(c.name, c.arguments) for c in read.tool_calls] == [
            (c.name, c.arguments) for c in message.tool_calls
        ]
        assert path in PROMPTS or read.usage.tokens == 15


@pytest.mark.parametrize("path", AGENTS)
def test_each_edit_changes_one_thing(path):
    request = request_to(path)
    sent = str(request.body)

    assert edited(with_system, request, lambda text: text[:9]).system == "Be brief."
    bare = edited(with_system, request, lambda _: "")
    assert (bare.messages, bare.tools) == (request.messages, request.tools)
    assert "system" not in str(bare.body) and "instructions" not in bare.body
    for change, text in (with_user_text, ASKED), (with_tool_results, FOUND):
        assert str(edited(change, request, str.upper).body) == sent.replace(text, text.upper())
    fewer = edited(without_tool, request, "refund")
    assert fewer.tools == ["find"] and "'refund'" not in str(fewer.body)
    assert not [key for key in edited(without_tool, fewer, "find").body if "tool" in key]
    assert str(request.body) == sent


@pytest.mark.parametrize("path", PROMPTS)
def test_a_bare_prompt_is_the_users_text(path):
    assert edited(with_user_text, request_to(path), str.upper).messages[0].text == ASKED.upper()
