"""Amazon Bedrock: Converse, and InvokeModel with each model family's own body."""

import re
from base64 import b64decode
from typing import Any

import msgspec

from eval_assets.core.messages import read_message
from eval_assets.core.messages.parts import first
from eval_assets.core.messages.spoken import FINISH_KEYS
from eval_assets.models.wire.anthropic import Anthropic
from eval_assets.models.wire.format import Body, WireFormat, append, as_list, finished
from eval_assets.models.wire.openai import OpenAIChat

_MODEL = re.compile(r"(?<=/model/).+(?=/[\w-]+$)")
_NOT_TEXT = re.compile(r"embed|rerank|image|canvas|stability|reel", re.IGNORECASE)
_METRICS = "amazon-bedrock-invocationMetrics"


class BedrockConverse(WireFormat):
    """Converse."""

    name = "bedrock-converse"
    path = re.compile(r"/model/.+/converse(?:-stream)?$")
    model_in_path = _MODEL

    def accepts(self, path: str, body: Body) -> bool:
        return True  # A managed prompt needs no messages.

    def tools(self, body: Body) -> list[Any]:
        config = body.get("toolConfig")
        offered = as_list(config.get("tools") if isinstance(config, dict) else body.get("tools"))
        return [tool for tool in offered if isinstance(tool, dict) and "cachePoint" not in tool]

    def streams(self, path: str, body: Body) -> bool:
        return path.endswith("-stream")

    def joined(self, events: list[Body]) -> Body:
        body: Body = {"stopReason": None}
        blocks: dict[int, Body] = {}
        for event in events:
            if start := event.get("contentBlockStart"):
                blocks[start["contentBlockIndex"]] = start["start"]
            elif piece := event.get("contentBlockDelta"):
                block, delta = blocks.setdefault(piece["contentBlockIndex"], {}), piece["delta"]
                append(block, delta, "text")
                for key, text_key in (("toolUse", "input"), ("reasoningContent", "text")):
                    if key in delta:
                        append(block.setdefault(key, {}), delta[key], text_key)
            else:
                body |= event.get("messageStop") or event.get("metadata") or {}
        body["output"] = {"message": {"role": "assistant", "content": list(blocks.values())}}
        return finished(body, body["stopReason"])


class BedrockInvoke(BedrockConverse):
    """InvokeModel: Anthropic's, Nova's or OpenAI's messages, or a prompt and its text."""

    name = "bedrock-invoke"
    path = re.compile(r"/model/.+/invoke(?:-with-response-stream)?$")

    def accepts(self, path: str, body: Body) -> bool:
        # Behind a profile's ARN, only the body shows that Titan is asked for an embedding.
        is_titan = "inputText" in body and ("textGenerationConfig" in body or "titan-text" in path)
        asks = is_titan or not body.keys().isdisjoint(("messages", "prompt", "message"))
        return asks and not _NOT_TEXT.search(path)

    def conversation(self, body: Body) -> Any:
        return first(body, "messages", "prompt", "inputText", "message")

    def whole(self, body: Any) -> Any:
        return body if read_message(body) or "error" in body else _plain([body])

    def joined(self, events: list[Body]) -> Body:
        chunks = [msgspec.json.decode(b64decode(event["chunk"]["bytes"])) for event in events]
        keys = {key for chunk in chunks for key in chunk}
        if chunks and chunks[0].get("type") == "message_start":
            return Anthropic().joined(chunks)
        if "messageStart" in keys:
            return super().joined(chunks)
        if "choices" in keys:
            body = OpenAIChat().joined(chunks)
            return {**body, "usage": body["usage"] or chunks[-1].get(_METRICS)}
        body = _plain(chunks)
        return finished(body, body["finish_reason"] or _METRICS in keys)


def _plain(chunks: list[Body]) -> Body:
    """The text of Llama, Titan, Mistral, Cohere or an old Claude, as a message."""
    texts, reason = [], None
    usage: Body = {}
    for chunk in chunks:
        piece = as_list(first(chunk, "results", "outputs", "generations") or chunk)[0]
        texts.append(first(piece, "generation", "outputText", "completion", "text"))
        reason = first(piece, *FINISH_KEYS) or reason
        usage = chunk.get(_METRICS) or {
            "input_tokens": first(chunk, "prompt_token_count", "inputTextTokenCount"),
            "output_tokens": first(piece, "generation_token_count", "tokenCount"),
        }
    if all(text is None for text in texts):
        raise ValueError("no text")
    content = "".join(filter(None, texts))
    return {"role": "assistant", "content": content, "finish_reason": reason, "usage": usage}
