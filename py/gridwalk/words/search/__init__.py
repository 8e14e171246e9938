"""Searches for words along paths that may turn at every tile, as in Boggle. all_words.py chooses one."""
