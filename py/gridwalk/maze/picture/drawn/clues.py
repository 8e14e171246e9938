"""The clues for and against a reading of a drawn maze, with weights in log-odds.

A faultless one scores about 0.
"""

from gridwalk.judge import Clue

# How it was binarised
PALE_LINES_LEFT = Clue("the palest lines are left out", -0.4)
ONLY_BOLD = Clue("only bold lines count", -0.9)
SMOOTHED = Clue("thin lines are left out, and thin gaps filled", -1.2)
BACKGROUND_AS_WALL = Clue("the background's shade, dark or light, is taken for wall", -0.8)
BY_TOP_HAT = Clue("only thin lines count, each against its own background", -1.0)
BY_FLOOR_COLOUR = Clue("all but one colour is taken for wall", -0.9)
BY_WALL_COLOUR = Clue("only one colour is taken for wall", -1.3)
NOISY = Clue("the whole picture is grainy in it, so others go first", -3.5)

# Its place on the page
NOT_THE_LONGEST = Clue("there is a longer drawing (by the logarithm)", -1.2)
SMALL = Clue("it is a small part of the picture", -4)
CUT_OUT = Clue("it is cut out of the ink round it", -0.3)
GRAINY = Clue("it is full of tiny gaps, as print and textures are", -4)
LOOSE = Clue("loose walls complete its outline", -0.3)
UNWALLED = Clue("it has no outer wall", -3.5)
EDGE_AS_WALL = Clue("the edge of the picture is its outer wall", -1.6)
FRAMED = Clue("its outer wall only goes round the rest", -0.8)

# Its walls and floor
SPLIT = Clue("the floor is in pieces", -5)
OUTLINED = Clue("the walls are outlines, and hollow", -0.5)
STRAIGHT = Clue("the corridors hardly wind", -7)
SHORT = Clue("the corridors are short", -4)
MANY_DOORS = Clue("the outer wall has many gaps", -4)
IN_PIECES = Clue("the walls are in many pieces", -1)
SCATTERED = Clue("the ink is scattered, as print is", -7)
THICK = Clue("the walls are wider than the corridors", -4.5)
RINGED = Clue("its floor runs right round a maze within", -2.5)
SOLID_WALL = Clue("much of it is solid wall", -3)
WIDE_FLOOR = Clue("much of the floor is wider than a corridor", -3)
NARROW_FLOOR = Clue("much of the floor is narrower than a corridor", -6)
FINE_CORRIDORS = Clue("the corridors are hardly wider than a pixel", -4)

# Its ends
PLAIN_ENDS = Clue("both are plain, so a reading that is only a little likelier need not be worked out", 0.8)
CONFIRMED = Clue("another binarisation gives the same ends, which spares some more", 1)
WEAK_ENDS = Clue("little shows where the ends are (by what is lacking)", -0.8)
CLOSE_CALL = Clue("an end is a close call (each)", -0.3)
MARK_UNUSED = Clue("a vivid mark is no end (each)", -1.1)
NO_ROUTE = Clue("no route joins the ends", -3)

# The user's ends
OFF_THE_FLOOR = Clue("an end that the user set is not on the floor (by the square of their number)", -1)
WALLED_OFF = Clue("one is on blank ground, from which no way leads to the floor (each)", -3.5)
ENDS_PARTED = Clue("no route joins the two", -5)
WAY_ROUND = Clue("the way between them is round the outside", -8)
ENDS_ASIDE = Clue("they are not on the main floor", -3)
OF_USER_ENDS = OFF_THE_FLOOR, WALLED_OFF, ENDS_PARTED, WAY_ROUND, ENDS_ASIDE
