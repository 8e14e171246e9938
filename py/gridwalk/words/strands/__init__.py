"""Strands: the likeliest way to use every tile once."""
