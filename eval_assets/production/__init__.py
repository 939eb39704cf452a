"""What production tells us: its cost, and its feedback."""
