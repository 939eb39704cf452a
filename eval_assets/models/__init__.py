"""Calling hosted models, and counting what that costs. Targets and judges share this."""
