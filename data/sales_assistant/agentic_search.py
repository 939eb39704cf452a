"""Answers a prospect's question, searching the handbook as often as it needs to."""

from dataclasses import replace

from eval_assets import Response
from sales_assistant import kb_search, llm

INSTRUCTIONS = """\
Answer the prospect's question about Quillstock in one or two sentences.
Search the handbook first, and say only what it says."""


def answer(question: str) -> Response:
    """The answer, with the passages that were read on the way: a judge holds it to those."""
    read: list[str] = []

    def search(query: str) -> str:
        passages = [passage["text"] for passage in kb_search.search(query)]
        read.extend(passages)
        return "\n".join(passages) or "Nothing found."

    reply = llm.ask("agentic_search", INSTRUCTIONS, question, search=search)
    return replace(reply, context=read)
