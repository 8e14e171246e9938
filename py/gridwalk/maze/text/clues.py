"""The table of clues for reading a maze's text, each with its weight in log-odds.

In the search for a reading, only a notation's proposal can bring a clue in its favour. Those that are
measured later all count against, so a score so far is an upper bound.
"""

from gridwalk.judge import Clue

DOUBT_MARGIN = 3.0  # a reading that trails the best by less than this puts it in doubt
OFFER_MARGIN = 5.0  # a reading that trails the best by less than this is offered

# Whether a line is a row, by its own look
OWN_GLYPHS = Clue("its glyphs are those of the other rows", 4)
FOREIGN_GLYPHS = Clue("its glyphs are in no other row", -2)
USUAL_LENGTH = Clue("it is about as long as the other rows", 2.5)
ODD_LENGTH = Clue("it has other glyphs and another length, though the rows are even", -4)
ODD_SPACES = Clue("it has other glyphs and a space, though the rows have none", -3)
USUAL_SIDES = Clue("it has their length, and begins and ends as they do", 6)
STATEMENT = Clue("it says what a glyph means, or gives a setting", -25)
USUAL_CELLS = Clue("it has as many cells as the other rows", 12)
WORDS = Clue("it holds words", -4.2)
PROSE = Clue("those make a sentence, or a line of code", -14)
HEADER = Clue("it holds a few numbers, unlike the rows", -8)
GIVES_WIDTH = Clue("one of those is the length of the next line", -8)
HORIZONTAL_RULE = Clue("it is a rule, beside an outer wall", -8)
SCRAP = Clue("it is a bracket, an arrow, a lone glyph or too short a blank", -8)

# How a block of lines was segmented
LINES_AGAINST = Clue("lines are rows or remarks against their own look, by so much", -1)
LABELS_ARE_CELLS = Clue("what looks like comment marks, or numbers for the rows and columns, is cells", -6)
ANOTHER_MAZE = Clue("the block holds one more maze", -3)
UNEXPLAINED_ROWS = Clue("lines that look like rows make no maze", -5)
RUNS_AS_MAZES = Clue("its runs of rows explain their lines as mazes, by so much", 1)

# How the rows were split into cells
BY_CHANCE = Clue("glyphs keep to every other column, or change only there, by chance", -0.7)
WIDE_CELLS = Clue("cells are several characters wide", -3.5)
SPACED_SPACES = Clue("spaces part the cells, yet no row is without a blank cell", -3)
MARGIN_DROPPED = Clue("columns of spaces beside an open side are left out", -1)
MARGIN_KEPT = Clue("what looks like indentation is floor", -2)
SIZE_DIFFERS = Clue("the stated size is another", -5)
FAULTY = Clue("it would be a maze but for a fault", -5)

# What its notation sees
DECLARED = Clue("a header or the columns' names declare the notation", 20)
WALL_ROWS = Clue("lines frame a lattice of rooms, with rows of their own", 18)
SHARED_ROWS = Clue("lines frame a lattice of rooms, sharing rows with them", 11)
OTHER_ROOM_WIDTH = Clue("no upright wall shows the rooms' width, and another is more usual", -0.5)
WALLS_OFF_POSTS = Clue("at that width, level walls do not end at the rooms' corners", -1.5)
SIDES_AGREE = Clue("neighbouring rooms agree about their walls, beyond chance", 14)
SIDES_DISAGREE = Clue("neighbouring rooms disagree about their walls", -40)
OUTER_GAPS = Clue("the rooms' outer sides make no wall", -25)
ODD_ORDER = Clue("the sides come in an unusual order", -0.5)
LABELS = Clue("two-letter labels pair up outside the walls, from AA to ZZ", 20)
ALPHABET = Clue("letters rise by degrees from S to E", 14)
LIKE_A_TABLE = Clue("it has the pattern of a list or a table of something else", 8)
NOT_A_MAZE = Clue("it is something other than a maze", -8)
AGAINST_CONVENTION = Clue("glyphs are wall or floor against custom or the text's key", -1)
EXTRA_GLYPHS = Clue("more glyphs are wall, or floor, than one", -1.5)
ALL_ALIKE = Clue("of several common glyphs, none is wall, or none is floor", -9)
UNKNOWN_CELLS = Clue("cells hold glyphs of unknown meaning", -12)
TWO_NUMBERS = Clue("two numbers fill nearly every cell", -2.5)
LIKE_A_CODE = Clue("those two are 0 or 1, and one more, as in codes for wall and floor", -8)
FRAMED_IN_ONE = Clue("one cost makes the border", -5)
FREE_CELLS = Clue("cells cost nothing", -1)
ZERO_IS_WALL = Clue("0 is wall among costs", -2.5)

# Its walls
OPEN_BORDER = Clue("the border is not wall", -1.4)
FLOOR_ROUND_WALLS = Clue("the border is more open than the inside", -8)
FLOOR_IN_PIECES = Clue("the floor is not one piece", -7)
LITTLE_FLOOR = Clue("there is hardly any floor", -6)

# Its ends
ODD_MARKS = Clue("the marks are not those that usually stand for these ends", -1)
USUAL_MARK_UNUSED = Clue("a usual mark, such as a lone S, is no end", -13)
LONE_GLYPH_UNUSED = Clue("a glyph that stands once is no end", -6.5)
RARE_GLYPH_UNUSED = Clue("a rare glyph is no end", -2)
WALLED_IN = Clue("a marked end has only wall beside it", -1.5)
STATED_UNUSED = Clue("a position written beside the maze is no end", -3.5)
ROUTE_GLYPH_OVER_STATED = Clue("a star, as in a drawn route, marks an end that the text puts elsewhere", -9)
ODD_COUNTING = Clue("positions count from 1, or give their axes in the other order", -2)
STATED_INSIDE = Clue("a stated end is far from the edge", -0.6)
CHOSEN_IN_WALL = Clue("an end that the user set is not on floor", -9)
AT_DOOR = Clue("an end is only a gap in the border", -0.4)
DOOR_BY_CHANCE = Clue("that is in a tiny grid of 0 and 1, whose border may be mostly one by chance", -1.5)
SPARE_DOORS = Clue("there are more doors than ends", -1.3)
IN_CORNER = Clue("an end is only the first or last open cell", -1)
OFF_CORNER = Clue("that cell is not in its corner", -1.2)
BACKWARDS = Clue("the start comes after the goal in the text", -1)
AT_CENTRE = Clue("the goal is the centre, as for a micromouse", -3)
NO_ROUTE = Clue("no route joins the ends", -3.5)
