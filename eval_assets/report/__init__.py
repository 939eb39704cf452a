"""Everything that people read: the terminal, pages, CI annotations and alerts."""
