"""Refreshing golden sets: sampling production prompts, and exchanging sets with LangSmith."""
