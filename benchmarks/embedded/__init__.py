"""Training the embedded judge, and measuring it."""
