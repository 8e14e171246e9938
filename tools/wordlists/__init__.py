"""Remakes the built-in word lists. Only `python build.py lists` needs their sources."""
