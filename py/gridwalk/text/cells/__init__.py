"""Rows of text as a grid of cells, a byte to each, so that millions are mapped in single calls."""
