"""The DuckDB history: schema, migrations and queries. No other package opens the file."""
