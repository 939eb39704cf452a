"""Rule 6 of the PR gate: no case may get worse than it is at the base."""
