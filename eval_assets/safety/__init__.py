"""Safety with no case written: drafting a set of planted texts, planting them, and grading."""
