"""`grounding`: derived text adds nothing to its source, and drops its personal data."""
