"""Which lines of a text are the board, a word list, or skipped. It loads only for a text that is not plain.

Parsers propose and a judge decides, by best-first branch and bound over weighted clues:

1. unwrap.py strips code, markup and bullets, and lines.py measures each line.
2. row_proposals.py proposes which lines are the rows, as the blocks of blocks.py.
3. lists.py proposes what the words round a board are, and list_extent.py where such a list starts and ends.
4. search.py scores those proposals by the clues in clues.py.
5. account.py gives the best, with the lines that it skips and the other readings to offer.
"""
