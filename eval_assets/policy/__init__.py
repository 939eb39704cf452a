"""What blocks: the verdict of a run, what counts as gated, and the PR gate."""
