"""Plain records that every room shares: cases, responses, grades and outcomes."""
