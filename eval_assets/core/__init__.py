"""Plain records that every package shares: cases, responses, grades and outcomes."""
