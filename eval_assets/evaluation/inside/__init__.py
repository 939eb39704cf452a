"""`mutate --inside`: damage one prompt or reply in the application, and see who notices."""
