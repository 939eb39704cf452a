"""The files of a project folder, parsed and validated."""
