"""The HTML page and the badge: geometry and choices in Python, and markup in `templates/`."""
