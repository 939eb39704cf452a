"""The one reader of what a model said, in every provider's and framework's form."""

from eval_assets.core.messages.envelopes import read_message, read_messages
from eval_assets.core.messages.message import Ending, Message, ToolCall, UnusableReply
from eval_assets.core.messages.reasoning import read_text
from eval_assets.core.messages.turns import (
    answer_in,
    question_in,
    read_turn,
    require_whole,
    usage_of,
)

__all__ = [
    "Ending",
    "Message",
    "ToolCall",
    "UnusableReply",
    "answer_in",
    "question_in",
    "read_message",
    "read_messages",
    "read_text",
    "read_turn",
    "require_whole",
    "usage_of",
]
