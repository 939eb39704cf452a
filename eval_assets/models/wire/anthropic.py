"""Anthropic's Messages API, also as Vertex AI serves it."""

import re

from eval_assets.models.wire.format import Body, WireFormat, append, finished


class Anthropic(WireFormat):
    """Messages."""

    name = "anthropic"
    path = re.compile(r"/messages$|:(?:rawPredict|streamRawPredict)$")
    model_in_path = re.compile(r"(?<=/models/)[^/]+(?=:\w+$)")

    def accepts(self, path: str, body: Body) -> bool:
        # Chat services have a `/messages` too, and Vertex counts tokens at a path like a model's.
        is_for_a_model = "model" in body or "anthropic_version" in body
        return is_for_a_model and "count-tokens" not in path and super().accepts(path, body)

    def joined(self, events: list[Body]) -> Body:
        message: Body = {"role": "assistant"}
        usage: Body = {}
        blocks: dict[int, Body] = {}
        for event in events:
            match event.get("type"):
                case "message_start":
                    message |= event["message"]
                    usage |= message.get("usage") or {}
                case "content_block_start":
                    blocks[event["index"]] = dict(event["content_block"])
                case "content_block_delta":
                    append(
                        blocks[event["index"]], event["delta"], "text", "thinking", "partial_json"
                    )
                case "message_delta":
                    message |= event["delta"]
                    counts = event.get("usage") or {}
                    usage |= {key: count for key, count in counts.items() if count}
        for block in blocks.values():
            if arguments := block.pop("partial_json", None):
                block["input"] = arguments
        has_ended = message.get("stop_reason")
        # Until the end, the count of output tokens is that of the first event.
        body = {**message, "content": list(blocks.values()), "usage": usage if has_ended else None}
        return finished(body, has_ended)
