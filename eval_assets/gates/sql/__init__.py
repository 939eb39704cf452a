"""`read_only_sql`: one query that changes nothing, locks nothing and does not sleep."""
