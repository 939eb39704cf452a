"""O69: the cheap tier against the strong one, and its statistics."""
