"""Letter puzzles. Each part imports only those before it:

model/ (plain data), wordlists/, search/, wordsearch/ and strands/, read/, the modules here, picture/.
solve.py has the entry points, verdicts.py checks played words, edit.py rewrites a board's text, and
builtin.py loads the built-in lists from lists/.

A word's *key* is its letters as tiles match them: lower case, and without accents that do not count.
A tile's *faces* are the keys that it can stand for.
"""
