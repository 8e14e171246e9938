"""How single texts are understood."""

import pytest

from gridwalk.errors import PuzzleError
from gridwalk.maze.solve import solve_maze, solve_mazes
from gridwalk.maze.text import read_mazes

# Each of these is the same maze:  S#E
#                                  ...
ONE_MAZE = {
    "plain": "S#E\n...",
    "Markdown": "| S | # | E |\n|---|---|---|\n| . | . | . |",
    "numbered Markdown": "|   | 0 | 1 | 2 |\n|---|---|---|---|\n| 0 | S | # | E |\n| 1 | . | . | . |",
    "ruled table": "+---+---+---+\n| S | # | E |\n+---+---+---+\n|   |   |   |\n+---+---+---+",
    "bars": "|S|#|E|\n|.|.|.|",
    "brackets": "[S][#][E]\n[ ][ ][ ]",
    "wide cells": "SS ## EE\n.. .. ..",
    "words": "start,wall,end\npath,path,path",
    "strings on one line": '["S#E","..."]',
    "escaped string": '"S#E\\n...\\n"',
    "long string": 'maze = """\nS#E\n...\n"""\nprint(maze)',
    "joined strings": 'm = "S#E\\n" + // it\'s the top\n    "...\\n";',
    "flat array": "char m[] = {'S','#','E',\n            ' ',' ',' '};",
    "matrix": "m = [2 1 3; 0 0 0]",
    "floats": "array([[2., 1., 3.],\n       [0., 0., 0.]])",
    "commented array": "# m = [[2, 1, 3],\n#      [0, 0, 0]]",
    "named ends": '{"start": [0, 0], "goal": [0, 2], "grid": [[0, 1, 0], [0, 0, 0]]}',
    "quoted": "> S#E\n> ...",
    "coloured": "\x1b[32mS\x1b[0m#E\n...",
    "emoji sequences": "🚶\u200d♂\ufe0f⬛\ufe0f🏁\n⬜\ufe0f⬜\ufe0f⬜\ufe0f",
    "box table": "┌───┬───┬───┐\n│ S │ # │ E │\n├───┼───┼───┤\n│   │   │   │\n└───┴───┴───┘",
    "HTML": "<pre>S#E<br>\n...</pre>",
    "string of two lines": 'var m = @"S#E\n...";',
    "string with a margin": 'val m = """\n  |S#E\n  |...\n  """.stripMargin',
    "NumPy characters": "[['S' '#' 'E']\n [' ' ' ' ' ']]",
    "trailing commas": "S,#,E,\n., ,.,\n",
    "Lisp comment": ";; S#E\n;; ...",
    "E for entrance": "E#T\n...",
    "B for begin": "B#E\n...",
    "key": "o = wall, # = path, 1 = start, 7 = goal\n\n1o7\n###",
}


@pytest.mark.parametrize("name", ONE_MAZE)
def test_ways_to_write_one_maze(name):
    [solution] = solve_mazes(ONE_MAZE[name])
    assert solution.path == [(0, 0), (1, 0), (1, 1), (1, 2), (0, 2)]


@pytest.mark.parametrize(
    ("text", "size", "steps"),
    [
        ("  0 1 2 3\n0 S # . E\n1 . # . #\n2 . . . #", (3, 4), 7),
        (",0,1,2,3\n0,0,1,0,0\n1,0,1,0,1\n2,0,0,0,0", (3, 4), 5),
        ("4,3,,\n,M,,\n,M,,M\n,,,", (3, 4), 5),
        (",,,,,,\n,X,X,X,X,X,\n,S,,,,E,\n,X,X,X,X,X,", (3, 5), 4),
        ("X,X,X,X,X\nS,,,,X\n\nX,X,X,,X\nX,,,,E\nX,X,X,X,X", (5, 5), 6),
        ("#####\n\n#S#E#\n\n#   #\n\n#####", (4, 5), 4),
        ("# #####\n# #S#E#\n# #   #\n# #####", (4, 5), 4),
        ("#####  // top\n#S#E#  <- the ends\n#   #\n#####", (4, 5), 4),
        ("#####\n    #S#E#\n    #   #\n    #####", (4, 5), 4),
        ("         ######\nStart ->   ## #\n         #      <- Exit\n         ######", (4, 6), 6),
        ("5x5* 12\n**2****\n*     *\n*     *\n***1***", (4, 7), 4),
        (" S\n# #######\n#   #   #\n# # # #  E\n# #   # #\n# ##### #\n#########", (7, 10), 15),
        ("█ ▀▀█\n█▀▀ █\n█▄▄ █", (6, 5), 7),
        ("🟫🟫🟫🟫🟫\n🟫🐭🟫🧀🟫\n🟫      🟫\n🟫🟫🟫🟫🟫", (4, 5), 4),
        ("+-----+\n|S.#..|\n|....E|\n+-----+", (4, 7), 5),
        ("╔═══════╗\n║S..║...║\n║.║.║.║.║\n║.║...║E║\n╚═╩═══╩═╝", (5, 9), 12),
        ("+-----+-----+\n|START| END |\n+     +     +\n|           |\n+-----+-----+", (2, 2), 3),
        (".--.  .--.\nI        I\n:  :--:--:\nI        I\n:--:--:  .", (2, 3), 4),
        (
            "+----+----+\n|S   |E   |\n|    |    |\n+    +    +\n|         |\n|         |\n+----+----+",
            (2, 2),
            3,
        ),
        (" _ _ _\n|S  | |\n| |_  |\n|_ _|E|", (3, 3), 4),
        ("11 10 2 6\n3 10 12 13\n9 10 10 14", (3, 4), 9),
        ("#######\n#S-O-O#\n#####|#\n#E-O-O#\n#######", (5, 7), 10),
        ("S   \n    \n   E", (3, 4), 5),
        ("S  \n # \n  E", (3, 3), 4),
        ("1111111\n1     1\n1 111 1\n1 1 1\n1   1 1\n1 11111", (6, 7), 11),
        ("1 1 1 1 1\n1 0 x 1 1\n1 0 1 y 1\n1 0 0 0 1\n1 1 1 1 1", (5, 5), 6),
        ("XXXXX\nSOOOG\nXXXXX\nXXXXX", (4, 5), 4),
        ("XXXXXX\nX  X X\nXGS  X\nX X  X\nXXXXXX", (5, 6), 1),
        ("3 2\n0 1\n0 0\n1 0", (3, 2), 3),
        ("#\n# A maze\n# 3 6\n######\n#S..E#\n######", (3, 6), 3),
        ("##########\n##S ##E ##\n##......##\n##########", (4, 5), 4),
        ("#######\n#Sxxx #\n# ##x #\n#   xE#\n#######", (5, 7), 6),
        ("#########\n#  *    #\n#S * *  #\n#    *  #\n#  * * E#\n#########", (6, 9), 12),
        ("%%%%%%%\n%..G .%\n%.%%%.%\n%..P..%\n%%%%%%%", (5, 7), 11),
        ("+,-,+,-,+\n , ,|, ,|\n+, ,+, ,+\n|, , , , \n+,-,+,-,+", (2, 2), 2),
        ("   +--+--+\n1  |     |\n   +--+  +\n0  |     |\n   +--+--+", (2, 2), 2),
        ("+ +-+ +\n S  |  \n+-+ + +\n  |  E \n+ +-+ +", (2, 3), 3),
        ("+-+-+-+-+\n|0 1 2 3|\n+-+-+-+ +\n|7 6 5 4|\n+ +-+-+-+\n|8 9 a b|\n+-+-+-+-+", (3, 4), 11),
        ("D53\nD56\n\n0,0\n1,1\nEESW", (2, 3), 4),
        ("3 5\n0 0\n0 2\n.#...\n.#.#.\n...#.", (3, 5), 6),
        ("5 3\n0 0\n4 0\n.#...\n.#.#.\n...#.", (3, 5), 8),
    ],
)
def test_size_and_length(text, size, steps):
    [solution] = solve_mazes(text)
    assert (solution.maze.size, solution.steps) == (size, steps)


def roles(text, **corrections):
    return {entry.glyph: entry.role for entry in read_mazes(text, **corrections)[0].legend}


@pytest.mark.parametrize(
    ("text", "wall"),
    [
        ("0000000\n0111110\n0100010\n0111010\n0000000", "0"),
        ("0000000\n0000000\n0001000\n0001000\n0000000", "1"),
        ("010000000\n011100000\n000100000\n011100000\n010000000\n011111000\n" + "000001000\n" * 4, "0"),
        ("...\n...\n+..", "+"),
        ("0X000\n0X0X0\n000X0", "X"),
        ("***#***\n*******\n*-----*\n*******\n***$***", "-"),
        ("XXXXX\nX*OOX\nXXO#X\nXXXXX", "X"),
        ("S..\n.#.\n..E", "#"),
        (".......\n.   . .\n. .   .\n.......", "."),
    ],
)
def test_the_wall_follows_from_structure(text, wall):
    assert [glyph for glyph, role in roles(text).items() if role == "wall"] == [wall]


def test_one_correction_is_enough():
    text = "#####\n#...#\n#.#.#\n#####"
    assert (
        roles(text, roles={".": "wall"}) == roles(text, roles={"#": "floor"}) == {"#": "floor", ".": "wall"}
    )
    pond = "#######\n#S.~~.#\n#..~~E#\n#.....#\n#######"
    assert roles(pond, roles={"~": "wall"}) == {
        "#": "wall",
        ".": "floor",
        "~": "wall",
        "S": "start",
        "E": "goal",
    }
    assert roles("S..E", roles={"E": "start"}) == {".": "floor", "S": "goal", "E": "start"}


def test_a_dot_is_the_goal_and_a_ghost_is_not():
    assert solve_maze("%%%%%%%\n%P G .%\n%%%%%%%").steps == 4


@pytest.mark.parametrize(
    ("text", "cost", "with_start"),
    [
        ("1 9 1\n2 3 4", 9, 10),
        ("1,5;9;1\n2;0,25;4\n9;9;1", 7.25, 8.75),
        ("S 9 #\n2 3 4\n# 9 E", 10, 11),
        ("1 2 3\n4 5 6\n7 8 9", 20, 21),
        ("123\n456\n789", 20, 21),
        ("1 -1 5\n2 3 4", 9, 10),
        ("1 9 5\n1 2 1", 4, 5),
    ],
)
def test_costs(text, cost, with_start):
    solution = solve_maze(text)
    assert (solution.cost, solution.cost_with_start) == (cost, with_start)


def test_each_array_keeps_its_own_rows_and_ends():
    levels = "[['#####', '#S.E#', '#####'],\n ['#####', '#SE.#', '#####']]"
    assert [solution.steps for solution in solve_mazes(levels)] == [2, 1]
    examples = "".join(f"m = [[0,1,0,0],[0,0,0,0]], start = {start}\n" for start in ([0, 2], [1, 0]))
    assert [solution.path[0] for solution in solve_mazes(examples)] == [(0, 2), (1, 0)]


@pytest.mark.parametrize("between", ["\n", "Maze 2\n", "3 5\n", "-----\n"])
def test_several_mazes(between):
    text = "#####\n#S#E#\n#   #\n#####\n" + between + "#####\n#S E#\n#####\n"
    assert [solution.steps for solution in solve_mazes(text)] == [4, 2]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (" \n", "no maze here"),
        ("Please find the maze attached.\nThank you.", "no maze in this text"),
        ("ab cd ef\ngh ij kl\nmn op qr", "no maze|not look like"),
        ("def f(a, b):\n    return a\n\n" * 20 + "a -= 1\nb -= 1", "no maze in this text"),
        ("0 1\n1 2\n1 3\n3 4", "list of numbers"),
        ("0 1 4\n0 2 1\n1 3 7\n2 3 2\n2 4 9\n3 4 3", "list of numbers"),
        ("room,north,south,east\n1,0,2,0\n2,1,0,3\n3,0,0,0", "named columns"),
        ("A 0 1 1 0\nB 1 0 0 1\nC 1 0 0 0\nD 0 1 0 0", "nodes are linked"),
        ("010001\n101000\n010100\n001010\n000101\n100010", "nodes are linked"),
        ("x,y,N,E,S,W\n0,0,1,0,0,1\n1,0,1,1,0,0\n0,1,0,0,1,1\n1,5,0,1,1,0", "table of rooms"),
        ("obstacles\n(1,2)\n(1,5)\n(4,2)", "list of numbers"),
        ("_7_|\nL__7\n__|_", "whole room"),
        ("╶─┬┐┌╴┌┐\n┌┐│╵│╷│╵\n│└┴─┤│└┐\n└──╴└┘╶┘\n" * 2, "whole room"),
        (" _   _ ___\n| |_| |_  |\n|  _  | | |_\n|_| |_||____|", "no outer wall"),
        ("+--+--+\n|  ", "too little|no maze"),
        ('"1,000",5,7\n3,2,9', '"1,000" has a comma'),
        (
            "def f(a):\n    return a\n\n" * 30 + 'NAMES = ["__lt__", "__gt__", "__le__", "__ge__"]',
            "no maze in this text",
        ),
        ("def f(a):\n    return a\n\n" * 30 + "PAIRS = [(6, 1), (4, 1), (5, 2)]", "no maze in this text"),
        (
            "def f(a):\n    return a\n\n" * 30 + "INKS = " + str(["#a0b0c0", "#00f1f2"] * 3),
            "no maze in this text",
        ),
        ("###\n###\n###", "nothing but “#”"),
        ("1,0,0,1\n1,0,0\n1,1,0,1", "row 2 has 3 cells, the others have 4"),
        ("12345\n1234\n12345", "row 2 has no number in column 5"),
        ("1,2,7,4\n3,n/a,1,4\n8,5,2,6", "row 2 has 'n/a'"),
        ("#####\n#S  #\n\n#  E#\n#####", "line 3 is blank"),
        ("type octile\nheight 3\nwidth 2\nmap\n..\n..\n", "2 rows, but its header says 3"),
        ("type octile\nheight 9000\nwidth 9000\nmap\n..\n..", "limit is 26 million"),
        ("version 1\n0\ta.map\t4\t4\t0\t0\t1\t1\t1.4", "open the .map file"),
        ("#" * 6000 + "\n#.." * 6000, "limit is 26 million"),
    ],
    ids=lambda value: value[:20],
)
def test_refusals(text, message):
    with pytest.raises(PuzzleError, match=message):
        solve_maze(text)
