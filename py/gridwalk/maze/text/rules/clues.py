"""The clues that bear on a rule, with weights in log-odds as in maze/text/clues.py."""

from gridwalk.judge import Clue

SO_LONG = Clue("the glyphs are those of a so_long map", 8)
PACMAN = Clue("the glyphs are those of a Pacman layout", 2)
LIKE_PACMAN = Clue("they would be, but for the walls", -0.5)
MANY_DOTS = Clue("a Pacman layout has several dots", 8)
PAIRED_LETTERS = Clue("letters pair with their capitals", 6)
ALL_KEYS = Clue("there is an @, keys and no goal", 8)
KEY_AND_DOOR = Clue("a K and a D stand besides the ends", 2)
ARROWS = Clue("arrows stand between marked ends", 4)
NUMBERED_STOPS = Clue("digits count up from a 0, each standing once", 2)
TWINS = Clue("nothing shows that glyphs which stand twice are portals", -1.4)
ZEROS_BREAK = Clue("the walls that may be broken are 0, though such puzzles write them as 1", -5)
SHOWN_ROLES = Clue("the places of some glyphs show their rule", 12)
STOREYS = Clue("the grids are storeys", 12)
