from benchmarks.interfaces.projects import QUIET, commit, write_large

__all__ = ["QUIET", "commit", "write_large"]
