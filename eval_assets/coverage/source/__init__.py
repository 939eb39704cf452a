"""Source coverage: whether the code that calls a model has an eval."""
