"""The PR gate: what a change touches, and whether it makes things worse."""
