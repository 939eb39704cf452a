"""Other tools' result files: one module for each format, and one way to grade them all."""
