"""Classifying a text as a maze, a letter puzzle, a bare word list or no puzzle, by weighted clues.

Its surface features (features.py) settle nearly every maze and board with no reader loaded. In a close call
the readers' results are further clues. A text that is no maze on that count is then told from a word list
(board_or_list.py), and checked for a maze that its words or letters outweighed.
"""

from collections import Counter
from itertools import groupby

from gridwalk import lazy
from gridwalk.errors import PuzzleError
from gridwalk.identify import MAX_OFFERED_LEAD, MIN_SURE_LEAD, Identification, PuzzleKind, choose_kind
from gridwalk.identify.board_or_list import (
    MIN_ALIKE_SHARE,
    classify_board_or_list,
    even_rows_under_title,
    is_unusual_list,
    listed_words,
    try_board_reader,
)
from gridwalk.identify.features import (
    ENTRIES,
    MAX_MAZE_LETTERS,
    MIN_GRID_CELLS,
    SAMPLED_CHARACTERS,
    TERRAIN,
    ClueValues,
    TextFeatures,
    extract_features,
    sample_ends,
)
from gridwalk.judge import Clue, score

# What the readers find in a close call. Each is added to the surface clues of the reader's own kind.
READ = Clue("its reader finds a puzzle", 1)
REFUSED = Clue("its reader finds none", -7)
ROUTE = Clue("the maze reader is sure of a route", 1.5)  # an unsure route gives this clue the value 0
WORDS_FOUND = Clue("the words of a list lie in its grid", 8)
LISTED = Clue("the list reader finds a word on most lines", 5)
BARE_LIST = Clue("the board reader finds a list, and no board", 1)

# Log-odds that a text is a maze after all. Above 0 it is one, and within MIN_SURE_LEAD of 0 one is offered.
OUTWEIGHED = Clue("the clues above speak for letters, or for no puzzle", -3.5)
ROUTE_AMONG_WORDS = Clue("some lines are a drawing with a route, and there is no sure board", 10)
FEW_LETTERS = Clue("its rows hold one S, and only enough other letters for wall, floor and goal", 1.6)
UNREAD_TERRAIN = Clue("it is like a map of terrain, which cannot be read without its legend", 1.6)

MIN_OBVIOUS_LEAD = 5.0  # a kind that leads by this much on surface features alone is not in question
MAX_DRAWING_LETTER_SHARE = 0.3  # of a line's characters; a row of a board, or an entry of a list, has more
MIN_DRAWING_SIDE = 3  # different lines of a drawing, and characters in each


def identify_text(text: str, shown: PuzzleKind | None = None) -> Identification:
    """Decide whether a text is a maze, a letter puzzle ("words"), a bare word list or no puzzle.

    The result also says whether that is sure, and names any other kind of puzzle that is worth offering.
    `shown`, the kind whose solver is on screen, wins a tie. Readers are run only in a close call.
    """
    features = extract_features(text)
    clues = features.clues
    if abs(score(clues["maze"]) - score(clues["words"])) < MAX_OFFERED_LEAD:
        _add_reader_clues(text, features)
    found = choose_kind(clues, [kind for kind in clues if READ in clues[kind]], shown)
    if found.kind == "maze":
        return found
    maze_clues: ClueValues = {OUTWEIGHED: 1, ROUTE_AMONG_WORDS: _has_maze_among_words(text)}
    if found.kind == "words":
        letters = classify_board_or_list(text, features, is_bare_list=BARE_LIST in clues["words"])
        found = Identification(letters.kind, found.sure and letters.sure, letters.other or found.other)
        maze_clues[FEW_LETTERS] = _has_only_maze_letters(even_rows_under_title(features.lines))
        maze_clues[UNREAD_TERRAIN] = found.kind == "words" and _is_unread_terrain(features)
    elif is_unusual_list(text, features.lines, shown):
        found = Identification("list")
    if (maze_odds := score(maze_clues)) > 0:
        return Identification("maze")
    return Identification(found.kind, sure=False, other="maze") if maze_odds > -MIN_SURE_LEAD else found


def obvious_kind(text: str) -> PuzzleKind | None:
    """The kind of puzzle that a text's surface features leave in no doubt, or None. No reader is loaded."""
    clues = extract_features(text).clues
    lead = score(clues["maze"]) - score(clues["words"])
    if lead >= MIN_OBVIOUS_LEAD:
        return "maze"
    return "words" if lead <= -MIN_OBVIOUS_LEAD and not _has_drawing(text) else None


def _add_reader_clues(text: str, features: TextFeatures) -> None:
    """Run the reader of each kind that scores above 0, and add what it finds to `features.clues`."""
    maze, words = features.clues["maze"], features.clues["words"]
    if score(words) > 0:
        words |= _board_reader_clues(sample_ends(text, SAMPLED_CHARACTERS))
    if score(maze) > 0:
        maze |= _maze_reader_clues(sample_ends(text, SAMPLED_CHARACTERS))
    if words.get(ENTRIES):  # a list need not be readable as a board
        words.pop(REFUSED, None)
        if READ not in words and not maze.get(ROUTE):
            words[LISTED] = len(set(listed_words(text))) >= MIN_ALIKE_SHARE * len(features.lines)


def _maze_reader_clues(text: str) -> ClueValues:
    """Try to solve a text as a maze, and return the clues that this gives, each with its value.

    They are REFUSED if it cannot be read, and otherwise READ. If there is a route, ROUTE is present too, with
    the value 1 if the solution is sure and 0 if not.
    """
    try:
        solution = lazy.maze_solver.solve_maze(text)
    except PuzzleError:
        return {REFUSED: 1}
    return {READ: 1, ROUTE: solution.sure} if solution.steps else {READ: 1}


def _board_reader_clues(text: str) -> ClueValues:
    """Try to read a text as a letter puzzle, and return the clues that this gives, each with its value.

    They are BARE_LIST for words with no board, REFUSED if it cannot be read, and otherwise READ. With READ
    comes WORDS_FOUND, which is 1 if the text also lists words that belong to the board, and else 0.
    """
    attempt = try_board_reader(text)
    if attempt.outcome == "list":
        return {BARE_LIST: 1}
    return {REFUSED: 1} if attempt.outcome == "refused" else {READ: 1, WORDS_FOUND: attempt.has_found_words}


def _has_drawing(text: str) -> bool:
    """Whether a text has a block of consecutive lines with few letters, which could be a maze.

    The block needs MIN_DRAWING_SIDE different lines or more, so that a repeated ornament does not count.
    """

    def is_drawn(line: str) -> bool:
        """Whether a line is mostly something other than letters."""
        if len(line) < MIN_DRAWING_SIDE or line.isalpha():
            return False
        return sum(map(str.isalpha, line)) <= MAX_DRAWING_LETTER_SHARE * len(line)

    groups = groupby(sample_ends(text, SAMPLED_CHARACTERS).splitlines(), is_drawn)
    return any(are_drawn and len({*lines}) >= MIN_DRAWING_SIDE for are_drawn, lines in groups)


def _has_maze_among_words(text: str) -> bool:
    """Whether a text that seems to be words has a maze in it, as when a whole web page was pasted.

    It has if some lines look like a drawing, the maze reader finds a route, and the board reader finds
    neither a sure board nor one with its words.
    """
    if not _has_drawing(text):
        return False
    attempt = try_board_reader(text := sample_ends(text, SAMPLED_CHARACTERS))
    has_board = attempt.has_found_words or (attempt.reading and attempt.reading.sure)
    return not has_board and ROUTE in _maze_reader_clues(text)


def _has_only_maze_letters(rows: list[str]) -> bool:
    """Whether some rows hold one S, and so few other letters that they could be wall, floor and goal."""
    counts = Counter("".join(rows))
    return counts["S"] == 1 and counts.total() >= MIN_GRID_CELLS and len(counts) <= MAX_MAZE_LETTERS


def _is_unread_terrain(features: TextFeatures) -> bool:
    """Whether a text's clues show a map of a few repeated letters that the maze reader could not read.

    It is False if listed words were found in the grid, since that makes it a letter puzzle.
    """
    maze, words = features.clues["maze"], features.clues["words"]
    return bool(maze.get(TERRAIN)) and REFUSED in maze and not words.get(WORDS_FOUND)
