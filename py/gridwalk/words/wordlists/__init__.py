"""Word lists: reading one from a text, and holding it as a trie for the searches."""
