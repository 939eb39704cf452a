"""`init`: drafting a project for a repository that has none."""
