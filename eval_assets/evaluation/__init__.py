"""Running a binding: its gates, whether they are stable, and whether they can fail."""
