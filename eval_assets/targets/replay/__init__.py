"""Giving a request the reply that it had before: in a recent live run, or when it was recorded."""

from eval_assets.targets.replay.keys import missing_key

__all__ = ["missing_key"]
