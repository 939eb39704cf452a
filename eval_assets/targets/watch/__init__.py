"""The watch's half in our process: the one path that every request to a model takes."""
