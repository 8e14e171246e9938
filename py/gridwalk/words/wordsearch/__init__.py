"""Word search: finds listed words on straight lines, and makes the answer key. solve.py is the way in."""
