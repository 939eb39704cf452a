"""Production cost: reading the spool, and holding the spend to its budgets."""
