"""Letter puzzles as people type and copy them. Each generator knows the grid and the list that it wrote."""

import json
import re
from functools import cache, partial
from itertools import product
from typing import NamedTuple

from gridwalk import PuzzleError, solve_words
from gridwalk.words.builtin import builtin
from gridwalk.words.read.puzzle import read_puzzle

ALPHABET = "abcdefghijklmnopqrstuvwxyz"
DICE_LETTERS = (
    "aaaaaabbccdddeeeeeeeeeeeffgghhhhhiiiiiijkllllmmnnnnnnooooooopprrrrrsssssstttttttttuuuvvwwwxyyyz"
)
DIRECTIONS = [step for step in product((-1, 0, 1), repeat=2) if any(step)]
THEMES = {
    "Animals": "ant badger bear bee camel cat cow crab dog donkey eagle elephant fox giraffe goat horse "
    "koala lion monkey otter owl panda pig polar_bear rabbit sea_lion sheep snail tiger walrus zebra",
    "Fruit": "apple apricot banana cherry date fig grape guava kiwi lemon lime lychee mango melon olive "
    "orange papaya passion_fruit peach pear plum quince raisin",
    "Around the World": "Brazil Chad Chile China Costa_Rica Cuba Egypt Fiji France Ghana India Iraq Italy "
    "Japan Kenya Mexico Nepal New_Zealand Norway Peru Qatar Spain Sweden Wales",
    "Winter": "blanket boots chill coat cocoa cold fire frost gloves hat hot_tea ice icicle igloo jacket "
    "mitten scarf shovel skate ski sled sleet slush snow snowman storm wind",
    "Musik": "Bass Cello Chor Geige Gitarre Harfe Horn Klavier Lied Noten Oboe Orgel Pauke Takt Trommel Tuba",
}
TITLES = [
    *(
        "My board",
        "Round 2",
        "Today's puzzle",
        "Here are the letters:",
        "Monday",
        "Easy",
        "LEVEL 12",
        "# Game night",
    ),
    *(
        "Can anyone beat this?",
        "12/05/2024",
        "Puzzle #341",
        "Family",
        "Hello!",
        "From the newspaper",
        "No. 5",
    ),
]
NOTES = ["Good luck!", "Score: 84", "(from the app)", "Thanks in advance", "Sent from my phone", "Time 3:00"]
HEADINGS = ["Words:", "Words to find:", "WORD LIST", "Word Bank", "Find these words:", "Find the following"]
SENTENCES = [
    "Can you find {}?",
    "Look for {} in the grid.",
    "The hidden words are {}. Good luck!",
    "Hello, try to spot {}",
    "Find these words: {}.",
]
MENUS = [
    ["Home", "Word Searches", "Crosswords", "Sudoku", "Log in"],
    ["Skip to content", "Menu", "Search"],
    ["Home | Puzzles | Make your own | Help"],
    ["HOME", "GAMES", "PRINTABLES", "ABOUT"],
    [" ".join(ALPHABET.upper()), "Browse by letter"],
    ["Puzzles by name", " | ".join(ALPHABET.upper())],
    ["Home > Puzzles > For children", "Rated 4.5 by 210 players", "Time: 00:00"],
]
FOOTERS = [
    ["Related puzzles", "Birds of the shore", "Planets and moons", "Winter sports", "Print", "Share"],
    ["About us", "Privacy policy", "Contact", "© 2024 Example Puzzles"],
    ["Print", "Download", "New game"],
    ["More like this", "Dinosaurs", "Space", "Gardening", "Terms of use"],
    ["Created with the puzzle maker at www.example.com"],
    ["Show answers", "Play again", "Advertisement"],
]
CASES = [str.upper, str.upper, str.lower]
GAPS = ["", "", " ", " ", "  ", "\t", ","]


class Case(NamedTuple):
    """A text and the truth about it. With no grid, it must be refused."""

    text: str
    grid: list | None
    games: tuple = ("boggle",)  # any of them is right
    listed: tuple = ()  # a word search's entries, those that are missing too
    dictionary: tuple = ()
    played: tuple = ()
    game: str | None = None  # what the user says it is
    cause: str = ""  # what a refusal must say


def outcome(case):
    """Which of `OUTCOMES` the reading of a case has."""
    choices = {"game": case.game}
    try:
        reading = read_puzzle(case.text, words=builtin("en"), **choices)
    except PuzzleError as error:
        return "right" if case.grid is None and case.cause in str(error) else "refused"
    if is_right(case, choices):
        return "right"
    if not reading.sure and any(is_right(case, choices | other.choices) for other in reading.others):
        return "offered"
    return "wrong and sure" if reading.sure else "unsure"


def is_right(case, choices):
    """Whether a case, read with some choices, gives its true grid, game and list."""
    try:
        reading = read_puzzle(case.text, words=builtin("en"), **choices)
    except PuzzleError:
        return False
    cells = [cell.lower() for row in case.grid or () for cell in row]
    if not case.grid or [cell.lower() for cell in reading.board.cells] != cells:
        return False
    listed = []
    if reading.listed:
        key = solve_words(case.text, **choices)
        listed = [each.word for each in [*key.words, *key.missing]]
    read = map(bare, (listed, reading.dictionary, reading.played))
    same = list(read) == list(map(bare, (case.listed, case.dictionary, case.played)))
    return same and reading.board.cols == len(case.grid[0]) and reading.game in case.games


def bare(words):
    """The set of some entries in lower case, with only their letters."""
    return {"".join(filter(str.isalpha, word.lower())) for word in words}


def dice(rng, rows, cols):
    """A grid of random letters, about as frequent as on Boggle's dice."""
    return [rng.choices(DICE_LETTERS, k=cols) for _ in range(rows)]


def small_grid(rng):
    """A grid of dice letters in one of the usual small sizes."""
    return dice(rng, *rng.choice([(4, 4)] * 5 + [(5, 5)] * 3 + [(3, 3), (6, 6), (3, 4), (5, 4), (4, 6)]))


def typed(rng, grid, gaps=GAPS):
    """A grid's rows, in one case and with one kind of gap."""
    case, gap = rng.choice(CASES), rng.choice(gaps)
    return [case(gap.join(row)) for row in grid]


def saved(rng, lines):
    """Lines as one text, with the line ends and trailing spaces of some editor."""
    end = rng.choice(["\n"] * 5 + ["\r\n", " \n"])
    return end.join(lines) + rng.choice(["", end, end * 2])


def apart(rng, chance=0.5):
    """One empty line with some chance, and otherwise no lines."""
    return [""] * (rng.random() < chance)


def wrapped(rng):
    """A plain board in one of the wrappings that programs and people give it."""
    grid = small_grid(rng)
    runs, rows, cols = typed(rng, grid, [""]), len(grid), len(grid[0])
    rule = "+" + "---+" * cols
    wrappings = [
        typed(rng, grid),
        [rng.choice([" ", "/", ", ", " / "]).join(runs)],
        [" / ".join(typed(rng, grid, [" "]))],
        [rng.choice([f"{rows} {cols}", f"{rows}x{cols}"]), *typed(rng, grid)],
        [json.dumps(grid)],
        json.dumps({"board": runs}, indent=2).split("\n"),
        ["board = [", *(f"    {row}," for row in grid), "]"],
        ["char[][] grid = {", *("  {" + str(row)[1:-1] + "}," for row in grid), "};"],
        ["```", *typed(rng, grid), "```"],
        [rule, *(line for row in grid for line in ("| " + " | ".join(row) + " |", rule))],
        [f"{number}. {run}" for number, run in enumerate(runs, 1)],
        ["  " + " ".join(map(str, range(cols))), *(f"{at} " + " ".join(row) for at, row in enumerate(grid))],
        [line for row in typed(rng, grid) for line in (row, "")],
        ["> " + run for run in runs],
        [runs[0].capitalize(), *map(str.lower, runs[1:])],
        list(map(str.capitalize, runs)),
    ]
    if rows == cols:
        wrappings += [["".join(runs)], [" ".join("".join(runs))], list("".join(runs))]
    return Case(saved(rng, rng.choice(wrappings)), grid)


def titled(rng):
    """A board under a title, over a note, or both."""
    grid = small_grid(rng)
    above = [*rng.sample(TITLES, rng.choice([1, 1, 2])), *apart(rng)] * (rng.random() < 0.8)
    below = [*apart(rng), rng.choice(NOTES)] * (not above or rng.random() < 0.4)
    return Case(saved(rng, above + typed(rng, grid) + below), grid)


def with_bonuses(rng):
    """A board whose tiles show its game."""
    grid = dice(rng, 4, 4)
    tiles, games = rng.choice(
        [
            (["{}:DL", "{}:TL", "{}:DW", "{}:TW"], ("ruzzle",)),
            (["{}:2L", "{}:3L", "{}:2W", "{}:3W"], (rng.choice(["ruzzle", "word-blitz"]),)),
            (["re-", "-ing", "{}/q", "sub-"], ("wordament",)),
        ]
    )
    for row, col in rng.sample(list(product(range(4), repeat=2)), rng.randint(1, 4)):
        grid[row][col] = rng.choice(tiles).format(grid[row][col])
    title = [rng.choice(TITLES)] * (rng.random() < 0.2)
    written = rng.choice([r":\1", r":\1", r"(\1)", r"[\1]"])
    rows = [re.sub(r":(\w\w)", written, row) for row in typed(rng, grid, [" ", " ", "\t", ","])]
    return Case(saved(rng, title + rows), grid, games)


def missed_space(rng):
    """A board of parted letters, two of which touch."""
    grid = small_grid(rng)
    rows = typed(rng, grid, [" "])
    gaps = [(at, col) for at, row in enumerate(rows) for col in range(1, len(row), 2)]
    at, col = rng.choice([(at, col) for at, col in gaps if rows[at][col - 1 : col + 2].lower() != "q u"])
    rows[at] = rows[at][:col] + rows[at][col + 1 :]
    return Case(saved(rng, [rng.choice(TITLES)] * (rng.random() < 0.2) + rows), grid)


def hidden(rng, square=0.7):
    """A theme, a grid, and its list. One list in four has a word that is not in the grid."""
    rows = rng.randint(6, 16)
    cols = rows if rng.random() < square else max(6, rows + rng.choice([-3, -2, -1, 1, 2, 3]))
    theme = rng.choice(list(THEMES))
    entries = [entry.replace("_", " ") for entry in THEMES[theme].split()]
    rng.shuffle(entries)
    placed, listed, wanted = {}, [], rng.randint(4, rows + 2)
    while len(entries) > 1 and len(listed) < wanted:
        if place(rng, (entry := entries.pop()).replace(" ", "").lower(), placed, rows, cols):
            listed.append(entry)
    if rng.random() < 0.25:
        listed.insert(rng.randint(0, len(listed)), entries.pop())
    filler = rng.choice([ALPHABET, ALPHABET, DICE_LETTERS])
    grid = [[placed.get((row, col)) or rng.choice(filler) for col in range(cols)] for row in range(rows)]
    case = rng.choice([str.upper, str.upper, str.lower, str.title])
    return theme, grid, list(map(case, sorted(listed) if rng.random() < 0.5 else listed))


def place(rng, word, placed, rows, cols):
    """Put a word on a straight line among those placed, if some tries find room."""
    for _ in range(60):
        (down, across), top, left = rng.choice(DIRECTIONS), rng.randrange(rows), rng.randrange(cols)
        cells = {(top + at * down, left + at * across): letter for at, letter in enumerate(word)}
        inside = all(0 <= row < rows and 0 <= col < cols for row, col in cells)
        if inside and all(placed.get(cell, letter) == letter for cell, letter in cells.items()):
            placed.update(cells)
            return True
    return False


def list_lines(rng, listed):
    """A list in one of its usual layouts, perhaps under a heading."""
    columns = [listed[at : at + 3] for at in range(0, len(listed), 3)]
    layouts = [
        *[listed] * 3,
        [", ".join(listed)],
        ["".join(entry.ljust(16) for entry in row).rstrip() for row in columns],
        ["\t".join(row) for row in columns],
        [f"{number}. {entry}" for number, entry in enumerate(listed, 1)],
        [f"- {entry}" for entry in listed],
    ]
    return [rng.choice(HEADINGS)] * (rng.random() < 0.4) + rng.choice(layouts)


def search_case(rng, lines, grid, listed):
    """The case of a word search's lines, for which the game is sometimes given."""
    game = rng.choice([None, None, "word-search"])
    return Case(saved(rng, lines), grid, ("word-search",), tuple(listed), game=game)


def word_search(rng):
    """A grid with its list under, over or beside it."""
    theme, grid, listed = hidden(rng)
    rows, words = typed(rng, grid), list_lines(rng, listed)
    title = [rng.choice([theme, theme.upper(), f"{theme} Word Search"]), ""] * (rng.random() < 0.4)
    beside = [
        f"{row}     {entry}".rstrip() for row, entry in zip(rows, listed + [""] * len(rows), strict=False)
    ]
    layouts = [
        *[title + rows + apart(rng, 0.7) + words] * 3,
        title + words + apart(rng, 0.7) + rows,
        title + beside + [" " * 20 + entry for entry in listed[len(rows) :]],
        [json.dumps({"grid": typed(rng, grid, [""]), "words": listed})],
    ]
    return search_case(rng, rng.choice(layouts), grid, listed)


def worksheet(rng):
    """A word search with its list in a sentence, with a title on its bullets, or with a letter-spaced one."""
    theme, grid, listed = hidden(rng)
    rows, title = typed(rng, grid), []
    trait = rng.choice(["sentence", "bullets", "spaced"])
    if trait == "sentence":
        sentence = rng.choice(SENTENCES)
        words = [
            sentence.format(", ".join(listed[:-1]) + rng.choice([" and ", ", and ", " or "]) + listed[-1])
        ]
    elif trait == "bullets":
        bullet = rng.choice("-*•")
        words = [rng.choice([theme, "Things to spot"]), *(f"{bullet} {entry}" for entry in listed)]
    else:
        title = [" ".join(rng.choice([theme, "Word Search"]).upper()), ""]
        words = list_lines(rng, listed)
    first, second = rng.choice([(rows, words), (rows, words), (words, rows)])
    return search_case(rng, title + first + apart(rng, 0.7) + second, grid, listed)


def slipped(rng):
    """A word search with a stray space or a small letter in a row, or whose top row is a listed word."""
    _, grid, listed = hidden(rng, square=0.5)
    rows = ["".join(row).upper() for row in grid]
    at, col = rng.choice([0, len(rows) - 1, rng.randrange(len(rows))]), rng.randrange(1, len(rows[0]))
    tops = [
        word
        for word in ("PUZZLE", "LETTERS", "DINOSAUR", "CHOCOLATE", "PLAYGROUND")
        if len(word) == len(rows[0])
    ]
    slip = rng.choice(["space", "small", "word" if tops else "small"])
    if slip == "space":
        rows[at] = f"{rows[at][:col]} {rows[at][col:]}"
    elif slip == "small":
        rows[at] = rows[at][:col] + rows[at][col].lower() + rows[at][col + 1 :]
    else:
        grid, rows, listed = [list(tops[0]), *grid], tops + rows, listed + tops
    return search_case(rng, rows + apart(rng, 0.7) + list_lines(rng, listed), grid, listed)


def web_copy(rng):
    """All that a web page shows: menus, a title, the grid, its list and a footer."""
    theme, grid, listed = hidden(rng, square=0.8)
    letters = [[cell.upper() for cell in row] for row in grid]
    rows = rng.choice(
        [
            *[[cell for row in letters for cell in row]] * 2,
            [f"* {cell}" for row in letters for cell in row],
            [line for row in letters for line in [*row, ""]],
            [line for row in letters for cell in row for line in (cell, "")],
            typed(rng, grid, ["\t", " "]),
        ]
    )
    words = [rng.choice(HEADINGS)] * (rng.random() < 0.4) + listed
    puzzle = rows + apart(rng) + words if rng.random() < 0.7 else words + apart(rng) + rows
    above = rng.choice([[], *MENUS]) + apart(rng) + [rng.choice([theme, f"{theme} Word Search"])] + apart(rng)
    return search_case(rng, above + puzzle + apart(rng, 0.7) + rng.choice([[], *FOOTERS]), grid, listed)


@cache
def vocabulary():
    """Some thousands of English words."""
    boards = ["pers/latg/sine/ters", "ligdr/manes/ietil/dsrac/sepes", "chowb/uaomk/fdrey/ivtun/gople"]
    return sorted({word for board in boards for word in solve_words(board, common_only=True).scores})


def coggle(rng):
    """The contest's board, with its dictionary under or over it."""
    grid, game = dice(rng, 5, 5), rng.choice([None, "coggle"])
    entries = sorted(rng.sample(vocabulary(), rng.choice([16, 40, 150, 900])))
    rows, words = typed(rng, grid, [" ", " ", ""]), list(map(rng.choice(CASES), entries))
    lines = rows + apart(rng, 0.7) + words
    if rng.random() < 0.4:
        words = rng.choice([words, words, [", ".join(words)]])
        headed = ["Dictionary:", *words, "", "Board:"]
        lines = rng.choice([words + apart(rng, 0.7), headed, ["Coggle", "", *words, ""]]) + rows
    return Case(saved(rng, lines), grid, ("coggle",), dictionary=tuple(entries), game=game)


def played_round(rng):
    """A board, and the words that a player found on it, with up to two that are not there."""
    words = []
    while len(words) < 12:
        grid = dice(rng, *rng.choice([(4, 4), (4, 4), (5, 5)]))
        words = sorted(solve_words("/".join(map("".join, grid)), common_only=True).scores)
    played = rng.sample(words, rng.randint(5, 12)) + rng.sample(vocabulary(), rng.choice([0, 0, 1, 2]))
    rng.shuffle(played)
    played = list(map(rng.choice([str.lower, str.lower, str.upper]), played))
    lines = rng.choice([played, played, [", ".join(played)], [" ".join(played)]])
    heading = [rng.choice(["My words:", "Words", "Found:"])] * (rng.random() < 0.3)
    rows, words = typed(rng, grid), heading + lines
    first, second = rng.choice([(rows, words), (rows, words), (words, rows)])
    return Case(saved(rng, first + apart(rng, 0.7) + second), grid, played=tuple(played))


def strands(rng):
    """Eight rows of six, or their 48 letters in one run."""
    grid = dice(rng, 8, 6)
    lines = rng.choice([typed(rng, grid), ["".join(typed(rng, grid, [""]))]])
    title = rng.choice([[], [], ["Strands #214"], ["Today's theme: On the menu", ""]])
    return Case(saved(rng, title + lines), grid, ("strands",))


def large(rng):
    """A word search's grid with no list."""
    theme, grid, _ = hidden(rng)
    while min(len(grid), len(grid[0])) < 7:
        theme, grid, _ = hidden(rng)
    title = rng.choice([[], [], [f"{theme} Word Search", ""]])
    return Case(saved(rng, title + typed(rng, grid)), grid, ("word-search",))


def several(rng):
    """Two or more boards in one text."""
    count, side = rng.randint(2, 4), rng.randint(3, 6)
    counted = rng.random() < 0.6
    head = rng.choice([[""], [f"{side} {side}"], ["Board {}"], *[[]] * counted])
    rows, lines = typed(rng, dice(rng, count * side, side)), [str(count)] * counted
    for at in range(count):
        lines += [line.format(at + 1) for line in head] + rows[at * side : (at + 1) * side]
    return Case(saved(rng, lines), None, cause="grids")


def abridged(rng):
    """A large array as NumPy or pandas prints it."""
    grid = dice(rng, 6, 6)
    numpy = ["[" + " ".join([*map(repr, row[:3]), "...", *map(repr, row[3:])]) + "]" for row in grid]
    numpy = ["[" + numpy[0], *(" " + row for row in [*numpy[1:3], "...", *numpy[3:5], numpy[5] + "]"])]
    labels = [0, 1, 2, 67, 68, 69]
    rows = [[str(label), *row[:3], "...", *row[3:]] for label, row in zip(labels, grid, strict=True)]
    table = [["", *"012", "...", "67", "68", "69"], *rows[:3], [".."] * 4 + ["..."] + [".."] * 3, *rows[3:]]
    pandas = [" ".join(cell.rjust(3) for cell in row) for row in table] + ["", "[70 rows x 70 columns]"]
    return Case(saved(rng, rng.choice([numpy, pandas])), None, cause="left out")


def bare_list(rng):
    """A word list with no board."""
    words = rng.sample(vocabulary(), rng.choice([6, 12, 40, 900]))
    while len(set(map(len, words))) < 3:
        words = rng.sample(vocabulary(), len(words))
    words = list(map(rng.choice(CASES), rng.choice([sorted, partial(sorted, key=len), list])(words)))
    return Case(saved(rng, list_lines(rng, words)), None, cause="list of words")


KINDS = {
    "wrapped": wrapped,
    "titled": titled,
    "bonuses": with_bonuses,
    "missed-space": missed_space,
    "word-search": word_search,
    "worksheet": worksheet,
    "slipped": slipped,
    "web-copy": web_copy,
    "coggle": coggle,
    "round": played_round,
    "strands": strands,
    "large": large,
    "several": several,
    "abridged": abridged,
    "bare-list": bare_list,
}
