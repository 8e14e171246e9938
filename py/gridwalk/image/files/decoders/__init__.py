"""A decoder for each format of file, by its library.

The page has no use for these, as the browser decodes.
"""
