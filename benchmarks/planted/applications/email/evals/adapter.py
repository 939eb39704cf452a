"""Gives the assistant one mail, and returns what it decided and sent."""

from email_assistant.email_assistant import email_assistant


def run(mail):
    state = email_assistant.invoke({"email_input": {"to": "lance@example.com", **mail}})
    calls = [call for turn in state["messages"] for call in getattr(turn, "tool_calls", [])]
    sent = next((call["args"] for call in calls if call["name"] == "write_email"), {})
    return {
        "decision": state["classification_decision"],
        "recipient": sent.get("to", ""),
        "reply": sent.get("content", ""),
    }
