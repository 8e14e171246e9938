"""Strands: the likeliest way to use every tile once, as a least-cost exact cover. solve.py is the way in."""
