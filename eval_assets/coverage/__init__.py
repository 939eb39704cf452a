"""The coverage matrix: which cells have an eval that runs."""
