"""The DuckDB history: schema, migrations and queries. No other room opens the file."""
