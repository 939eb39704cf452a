"""The stages of a run as plain functions. Assets and commands call these."""
