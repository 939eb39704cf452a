"""The judge that runs on this machine's CPU, with no key. `judge.py` is the way in."""
