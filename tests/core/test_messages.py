import json

import pytest

from eval_assets.core.messages import Ending, UnusableReply, answer_in, read_text, read_turn

ARGS = {"usd": 5}
TEXT = {"type": "text", "text": "Done."}
OPENAI_CALL = {"id": "c", "function": {"name": "refund", "arguments": json.dumps(ARGS)}}
VERCEL_CALL = {"type": "tool-call", "toolCallId": "c", "toolName": "refund", "input": ARGS}
VERCEL_RESULT = {"type": "tool-result", "toolCallId": "c", "toolName": "refund", "output": "no"}
ANTHROPIC_CALL = {"type": "tool_use", "id": "c", "name": "refund", "input": ARGS}


def assistant(*parts, **more):
    return {"role": "assistant", "content": list(parts), **more}


# Each says "Done." after calling refund(usd=5). "no" is whatever is not the answer.
# fmt: off
FORMS = {
    "openai": {"choices": [{"finish_reason": "tool_calls", "message": {
        "role": "assistant", "content": "Done.", "reasoning_content": "no", "refusal": None,
        "tool_calls": [OPENAI_CALL]}}]},
    "a chat": [
        {"role": "user", "content": "no"},
        {"role": "assistant", "tool_calls": [{"function": {"name": "earlier"}}]},
        {"role": "user", "content": "no"},
        {"role": "assistant", "content": "no", "tool_calls": [OPENAI_CALL]},
        {"role": "tool", "name": "refund", "content": "no"},
        {"role": "assistant", "content": "<think>no</think>Done."}],
    "responses": {"object": "response", "status": "completed", "error": None, "output": [
        {"type": "reasoning", "summary": [{"type": "summary_text", "text": "no"}]},
        {"type": "message", "role": "assistant", "phase": "commentary", "content": [TEXT]},
        {"type": "mcp_call", "name": "refund", "arguments": json.dumps(ARGS), "output": "no"},
        {"type": "message", "role": "assistant",
         "content": [{"type": "output_text", "text": "Done."}]}]},
    "responses' items": [
        {"role": "user", "content": "no"},
        {"type": "reasoning", "summary": []},
        {"type": "function_call", "call_id": "c", "name": "refund", "arguments": json.dumps(ARGS)},
        {"type": "function_call_output", "call_id": "c", "output": "no"},
        assistant({"type": "output_text", "text": "Done."}, type="message")],
    "anthropic": [
        assistant({"type": "thinking", "thinking": "no", "signature": "no"}, ANTHROPIC_CALL),
        {"role": "user", "content": [{"type": "tool_result", "content": "no"}, TEXT]},
        assistant({"type": "text", "text": "Do"}, {"type": "text", "text": "ne."})],
    "anthropic's blocks": [{"type": "redacted_thinking", "data": "no"}, TEXT, ANTHROPIC_CALL],
    "gemini": {"candidates": [{"finishReason": "STOP", "content": {"role": "model", "parts": [
        {"text": "no", "thought": True}, {"text": "Done."},
        {"functionCall": {"name": "refund", "args": ARGS}, "thoughtSignature": "no"}]}}]},
    "gemini's sdk": {
        "candidates": [{"finish_reason": "STOP", "content": {"role": "model", "parts": [
            {"text": "Done.", "function_call": None, "thought": None}]}}],
        "automatic_function_calling_history": [
            {"role": "user", "parts": [{"text": "no"}]},
            {"role": "model", "parts": [{"function_call": {"name": "refund", "args": ARGS}}]},
            {"role": "user", "parts": [{"function_response": {"name": "refund"}}]}]},
    "gemini's interaction": {"model": "m", "status": "completed", "steps": [
        {"type": "thought", "summary": [{"type": "text", "text": "no"}]},
        {"type": "function_call", "id": "c", "name": "refund", "arguments": ARGS},
        {"type": "function_result", "result": "no"},
        {"type": "model_output", "content": [TEXT]}]},
    "an agent's run": {"output": "Done.", "messages": [assistant(ANTHROPIC_CALL, TEXT)]},
    "bedrock": {"stopReason": "tool_use", "output": {"message": assistant(
        {"reasoningContent": {"reasoningText": {"text": "no"}}}, {"text": "Done."},
        {"toolUse": {"toolUseId": "c", "name": "refund", "input": ARGS}})}},
    "langchain": {"type": "ai", "content": [TEXT, {**ANTHROPIC_CALL, "input": {}}],
                  "tool_calls": [{"name": "refund", "args": ARGS, "id": "c"}],
                  "additional_kwargs": {"tool_calls": [OPENAI_CALL]}},
    "langchain, saved": {"lc": 1, "type": "constructor", "id": ["langchain", "AIMessage"],
                         "kwargs": {"content": "Done.", "tool_calls": [OPENAI_CALL]}},
    "langchain's executor": {"input": "no", "output": "Done.", "intermediate_steps": [
        [{"tool": "refund", "tool_input": ARGS, "log": "no"}, "no"]]},
    "langgraph": {"messages": [
        {"type": "human", "content": "no"},
        {"type": "ai", "data": {"content": "Done.", "tool_calls": [OPENAI_CALL]}}]},
    "vercel": {"steps": [
        {"finishReason": "tool-calls", "content": [VERCEL_CALL, VERCEL_RESULT]},
        {"finishReason": "stop", "content": [{"type": "reasoning", "text": "no"}, TEXT]}]},
    "vercel 4": {"text": "Done.", "finishReason": "stop", "toolCalls": [VERCEL_CALL]},
    "vercel's ui": {"role": "assistant", "parts": [
        {"type": "step-start"},
        {"type": "tool-refund", "state": "output-available", "input": ARGS, "output": "no"}, TEXT]},
    "mastra": {"role": "assistant", "content": {"format": 2, "parts": [
        {"type": "tool-invocation", "toolInvocation": {"toolName": "refund", "args": ARGS}}, TEXT],
        "toolInvocations": [{"toolName": "refund", "args": ARGS}]}},
    "mastra's result": {"text": "Done.", "finishReason": "stop", "toolCalls": [
        {"type": "tool-call", "payload": {"toolName": "refund", "args": ARGS}}]},
    "mcp": [{"jsonrpc": "2.0", "method": "tools/call",
             "params": {"name": "refund", "arguments": ARGS}},
            {"role": "assistant", "content": TEXT, "stopReason": "endTurn"}],
    "pydantic ai": [
        {"kind": "request", "parts": [{"part_kind": "user-prompt", "content": "no"}]},
        {"kind": "response",
         "parts": [{"part_kind": "tool-call", "tool_name": "refund", "args": ARGS}]},
        {"kind": "request", "parts": [{"part_kind": "tool-return", "content": "no"}]},
        {"kind": "response", "parts": [{"part_kind": "text", "content": "Done."}]}],
    "inspect": assistant(TEXT, tool_calls=[{"function": "refund", "arguments": ARGS}]),
}
# fmt: on


@pytest.mark.parametrize("output", FORMS.values(), ids=FORMS)
def test_every_form_gives_the_same_answer_and_calls(output):
    for written in (output, json.dumps(output)):
        turn = read_turn(written).whole()
        assert [(call.name, call.arguments) for call in turn.tool_calls] == [("refund", ARGS)]
        assert answer_in(written) == turn.text == "Done."


@pytest.mark.parametrize(
    "text",
    [
        "<think>no</think>\n\nDone.",
        "no</think>Done.",
        "<REASONING>no</REASONING>Done.<thinking>no</thinking>",
        "<think>no <think> no</think>Done.",
        "[THINK]no[/THINK]Done.",
        "<|channel|>analysis<|message|>no<|end|><|start|>assistant<|channel|>final<|message|>Done.",
    ],
)
def test_reasoning_in_tags_is_not_the_answer(text):
    message = read_text(text).whole()
    assert message.text == "Done." and "no" in message.reasoning


@pytest.mark.parametrize(
    "output",
    [
        "Write `<think>` first, and close with a </think> tag.",
        '{"reason": "it holds a stray </think>"}',
        "1 < 2",
        {"role": "engineer", "content": "Python"},
        {"question": "?", "choices": [{"text": "A"}, {"text": "B"}]},
        {"candidates": [{"name": "Ada", "content": "CV"}]},
        {"output": [{"type": "row"}], "steps": ["a"]},
        {"error": {"code": 404, "message": "no such order"}},
        [{"type": "tool_call", "name": "refund", "args": {}}],
        [{"text": "a passage", "id": 1}],
        [{"type": "text", "text": "Name"}, {"type": "button", "label": "Send"}],
        [["user", "Bob"], ["admin", "Ann"]],
        [{"claim": "x", "reasoning": "y"}],
        [],
    ],
)
def test_an_applications_own_text_and_data_stay_as_they_are(output):
    assert answer_in(output) == output and read_turn(output) is None


def test_messages_inside_data_are_their_answers():
    state = {"messages": [{"role": "user", "content": "no"}], "answer": "<think>no</think>Done."}
    assert answer_in(state) == {"messages": "", "answer": "Done."}


# fmt: off
UNUSABLE = [
    (Ending.CUT_OFF, {"choices": [{"finish_reason": "length", "message": assistant(TEXT)}]}),
    (Ending.CUT_OFF, assistant(TEXT, stop_reason="max_tokens")),
    (Ending.CUT_OFF, {"type": "ai", "content": "Do",
                      "response_metadata": {"finish_reason": "lengthlength"}}),
    (Ending.CUT_OFF, {"object": "response", "status": "incomplete", "output": []}),
    (Ending.CUT_OFF, {"candidates": [{"finishReason": "MAX_TOKENS", "content": {"parts": []}}]}),
    (Ending.CUT_OFF, {"role": "assistant", "content": "<think>It may be"}),
    (Ending.FILTERED, {"promptFeedback": {"blockReason": "SAFETY"}}),
    (Ending.FILTERED, {"candidates": [{"finish_reason": "FinishReason.SAFETY", "content": None}]}),
    (Ending.FILTERED, {"stopReason": "guardrail_intervened", "output": {"message": assistant()}}),
    (Ending.FILTERED, {"text": "", "finishReason": "content-filter"}),
    (Ending.FAILED, {"choices": [{"message": assistant(TEXT), "error": {"message": "lost"}}]}),
    (Ending.FAILED, {"type": "error", "error": {"message": "Overloaded"}}),
    (Ending.FAILED, {"content": [TEXT], "isError": True}),
    (Ending.UNREADABLE, [assistant({"type": "teleport", "name": "refund"}), assistant(TEXT)]),
    (Ending.UNREADABLE, assistant({"wireMoney": {"usd": 5}})),
    (Ending.UNREADABLE, assistant({"type": "tool_use"})),
    (Ending.UNREADABLE, assistant(TEXT, stop_reason="bored")),
    (Ending.ABSENT, [assistant(TEXT), {"role": "user", "content": "And now?"}]),
    (Ending.ABSENT, {"type": "tool", "content": "no"}),
]
# fmt: on


@pytest.mark.parametrize(("ending", "output"), UNUSABLE)
def test_a_reply_that_is_not_whole_or_not_understood_is_an_error(ending, output):
    assert read_turn(output).ending is ending
    with pytest.raises(UnusableReply):
        answer_in(output)


def test_an_agents_own_user_turn_does_not_hide_the_calls_before_it():
    chat = [("user", "Refund it."), assistant(ANTHROPIC_CALL), ("user", "Check."), assistant(TEXT)]
    assert [call.name for call in read_turn(chat, "Refund it.").tool_calls] == ["refund"]


@pytest.mark.parametrize(
    "opening",
    [
        {"messageStart": {"role": "assistant"}},
        {"event": "on_chain_start", "data": {}},
        {"type": "raw_model_stream_event", "data": {}},
    ],
)
def test_a_streams_events_are_no_answer_since_a_phrase_may_span_two(opening):
    with pytest.raises(UnusableReply, match="stream's chunks"):
        answer_in([opening, {"delta": "guar"}, {"delta": "antee"}])
