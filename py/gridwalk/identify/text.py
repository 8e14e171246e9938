"""Whether a text is a maze, a letter puzzle or a bare word list.

Its look (look.py) settles nearly every maze and board, with no reader loaded. In a close call the readers say
what they find: first those of mazes and of boards, and then those of boards and of word lists.
"""

import re
from collections import Counter
from functools import lru_cache
from itertools import compress, groupby
from typing import TYPE_CHECKING

from gridwalk.errors import PuzzleError
from gridwalk.identify import LIKELY, Solver, Verdict, verdict_of
from gridwalk.identify.look import (
    ENTRIES,
    FEWEST_CELLS,
    FEWEST_ENTRIES,
    MAZE_LETTERS,
    SAMPLED,
    SMALL_BOARD,
    TALLEST,
    TERRAIN,
    Clues,
    Line,
    Look,
    look_at,
    sample,
)
from gridwalk.judge import Clue, score

if TYPE_CHECKING:
    from gridwalk.words.reading import WordsReading

READ = Clue("its reader finds a puzzle", 1)
REFUSED = Clue("its reader finds none", -7)
ROUTE = Clue("the maze reader is sure of a route", 1.5)  # it is there, as 0, for one that is not sure
WORDS_FOUND = Clue("the words of a list lie in its grid", 8)
LISTED = Clue("the list reader finds a word on most lines", 5)
BARE_LIST = Clue("the board reader finds a list, and no board", 1)

PLAIN = 5.0  # a kind that leads by this much on its look alone is not in question
LIST_SAMPLED = 1_000  # characters at each end of a long list, in which a board is looked for
NARROWEST_BOARD = 3  # rows or columns; a narrower one is more often a few short words
LONGEST_USUAL_WORD = 8  # letters
SHORTEST_TELLING = 6  # letters; shorter rows of a board often sound like words
FEWEST_PLAYED = 5  # words on a doubtful board; fewer may be on it by chance
BOGGLE_SIDE = 4
STRANDS_SIZE = 8, 6
MOST_LINES = 0.7  # the share of lines that must be alike: in length, in form, or in holding an entry
WORD_SHARE = 0.6  # of a list's entries, the least that are single words
FEW_LETTERS = 0.3  # of a line's characters: a row of a board, or an entry of a list, has more
FEWEST_DRAWN = 3  # lines of a drawing, and characters in each
PROSE_SHARE = 0.1  # of the lines that end a sentence

MEANING = r"""\w["']? ?[-–—:=→]+>? ?["']?\w"""  # what parts a word from its meaning
SENTENCE_END = r"\w \w+ \w+ \w+[.?!]"
UNSAYABLE = (  # in Latin letters: no vowel, a long run of consonants or of vowels, or an impossible start
    r"(?i)^[^aeiouy]*$|[^aeiouy]{5}|[aeiou]{4}|^(?![bcfgkpstw][lrhw]|s[ckmnpqt]|[gkp]n|d[rw]|ps)[^aeiouy]{2}"
)
ODD_PAIR = (  # two vowels or two consonants that seldom touch in a word, or seldom end one
    r"(?i)(?=ao|ii|uu|uo|yy|(?!eau|iou)[aeiou]{3}"
    r"|(?![lr][^aeiouyhjrwx]|n[cdfgjknstvz]|m[bmp]|[bcdfgkptv][lr]|s[cklmnpqtw]|[cgpstw]h|[^hjqvxz]s"
    r"|bb|cc|dd|ff|gg|pp|rr|tt|zz|ck|[cfhkp]t|t[cz]|d[gmv]|[gm]n|w[ln]|hr|pf|zl|x.|.[jq])[^aeiouy]{2}"
    r"|[^aeiouylrw][lr]$|[^aeiouy]{4})."
)
WORDS_TO_AN_ODD_PAIR = 3  # at least, in a list. A row of six dice has more than one such pair on average

LIST = Verdict("list")
LIST_OR_BOARD = Verdict("list", sure=False, other="words")


def identify_text(text: str, shown: Solver | None = None) -> Verdict:
    """What a text is. `shown`, the solver on screen, settles only a tie."""
    look = look_at(text)
    maze, words = look.clues["maze"], look.clues["words"]
    if abs(score(maze) - score(words)) < LIKELY:
        if score(words) > 0:
            words |= _read_as_words(sample(text, SAMPLED))
        if score(maze) > 0:
            maze |= _read_as_maze(sample(text, SAMPLED))
        if words.get(ENTRIES):  # a list need not be readable as a board
            words.pop(REFUSED, None)
            if READ not in words and not maze.get(ROUTE):
                words[LISTED] = len(set(_listed_words(text))) >= MOST_LINES * len(look.lines)
    verdict = verdict_of(look.clues, [solver for solver in look.clues if READ in look.clues[solver]], shown)
    if verdict.kind == "none":
        is_list = _is_unusual_list(text, look.lines, shown)
        return Verdict("maze") if _is_maze_among_words(text) else LIST if is_list else verdict
    if verdict.kind == "maze":
        return verdict
    letters = _board_or_list(text, look)
    if _is_maze_among_words(text):
        return Verdict("maze")
    block = _even_block(look.lines)
    if _may_be_lettered_maze(block):
        return Verdict(letters.kind, sure=False, other="maze")
    if letters == LIST and (_begins_with_square(look.lines) or len(block) > NARROWEST_BOARD):
        letters = LIST_OR_BOARD
    if letters.kind == "words" and maze.get(TERRAIN) and REFUSED in maze and not words.get(WORDS_FOUND):
        return Verdict("words", sure=False, other="maze")  # a map that cannot be read without its legend
    if letters == LIST_OR_BOARD:
        return letters
    return verdict._replace(kind=letters.kind, sure=verdict.sure and letters.sure)


def plain_solver(text: str) -> Solver | None:
    """The solver that a text is plainly for, by its look alone."""
    clues = look_at(text).clues
    lead = score(clues["maze"]) - score(clues["words"])
    return "maze" if lead >= PLAIN else "words" if lead <= -PLAIN and not _has_drawing(text) else None


def _read_as_maze(text: str) -> Clues:
    from gridwalk.maze.solve import solve_maze

    try:
        solution = solve_maze(text)
    except PuzzleError:
        return {REFUSED: 1}
    return {READ: 1, ROUTE: solution.sure} if solution.steps else {READ: 1}


def _read_as_words(text: str) -> Clues:
    return _board_reading(text)[0]


@lru_cache(maxsize=1)  # several clues come from the same reading
def _board_reading(text: str) -> "tuple[Clues, WordsReading | None]":
    """What the board reader finds, and its reading if that is of one board."""
    from gridwalk.words.read.layouts import BareListError, SeveralBoardsError
    from gridwalk.words.reading import read_puzzle

    try:
        reading = read_puzzle(text)
    except BareListError:
        return {BARE_LIST: 1}, None
    except SeveralBoardsError:
        return {READ: 1}, None
    except PuzzleError:
        return {REFUSED: 1}, None
    has_round = len(reading.played) >= (1 if reading.sure else FEWEST_PLAYED)
    return {READ: 1, WORDS_FOUND: bool(reading.listed) or has_round}, reading


def _listed_words(text: str) -> list[str]:
    """The words that the list reader finds; none if too many of its entries are something else."""
    from gridwalk.words.model.alphabet import is_word
    from gridwalk.words.wordlists.parse import list_entries

    try:
        entries = list_entries(sample(text, SAMPLED))
    except PuzzleError:
        return []
    words = [entry for entry in entries if is_word(entry)]
    return words if len(words) >= WORD_SHARE * len(entries) else []


def _has_drawing(text: str) -> bool:
    """Whether some lines in a row hold hardly a letter, and are too varied to be a rule or an ornament."""

    def is_drawn(line: str) -> bool:
        if len(line) < FEWEST_DRAWN or line.isalpha():
            return False
        return sum(map(str.isalpha, line)) <= FEW_LETTERS * len(line)

    runs = groupby(sample(text, SAMPLED).splitlines(), is_drawn)
    return any(are_drawn and len({*lines}) >= FEWEST_DRAWN for are_drawn, lines in runs)


def _is_maze_among_words(text: str) -> bool:
    """Whether a text that is mostly something else, such as menus, has a maze and no sure board."""
    if not _has_drawing(text):
        return False
    found, board = _board_reading(text := sample(text, SAMPLED))
    has_board = board and (board.sure or found[WORDS_FOUND])
    return not has_board and ROUTE in _read_as_maze(text)


def _is_unusual_list(text: str, lines: list[Line], shown: Solver | None) -> bool:
    """Whether a text that looks like no puzzle and no list has words in a column, or in code."""
    is_code = bool(re.search(r"""[\[{]\s*["']""", text[:SAMPLED]))
    if not is_code and len(lines) <= FEWEST_ENTRIES:  # a title may stand over a whole list on one line
        return len(lines) == 2 and bool(look_at(lines[1].text).clues["words"].get(ENTRIES)) and _has_gap(text)
    count = len(set(_listed_words(text)))
    if count > FEWEST_ENTRIES and (is_code or len(lines) / 2 <= count <= len(lines)):
        return True
    is_prose = sum(bool(re.search(SENTENCE_END, line.text)) for line in lines) >= PROSE_SHARE * len(lines)
    return shown == "words" and not is_prose and BARE_LIST in _read_as_words(sample(text, SAMPLED))


def _board_or_list(text: str, look: Look) -> Verdict:
    """Whether a text of letters has a board."""
    lines, rows, clues = look
    if clues["words"].get(BARE_LIST):
        return LIST
    is_square = len(lines) > NARROWEST_BOARD and all(len(line.cells) == len(lines) for line in lines)
    if (
        is_square
        or _has_square_of_dice(lines)
        or sum(row.is_spaced and not row.text[0].isdigit() for row in rows) > 2
    ):
        return Verdict("words")
    if clues["words"].get(ENTRIES) and (verdict := _verdict_on_entries(text, look)) != Verdict("words"):
        return verdict
    return _doubt_about_even_words(look) or Verdict("words")


def _verdict_on_entries(text: str, look: Look) -> Verdict:
    """Whether lines that look like a list's hold a board. One with a slip counts, to show the slip."""
    lines, rows, _ = look
    if not rows and sum(bool(re.search(MEANING, line.text)) for line in lines) >= MOST_LINES * len(lines) > 1:
        return LIST
    is_long = len(text) > 2 * SAMPLED
    [(width, alike)] = Counter(len(line.cells) for line in lines).most_common(1)
    is_block = len(lines) <= TALLEST * width and not is_long
    if alike == len(lines) and width:
        if is_block:
            return Verdict("words")
        if width <= LONGEST_USUAL_WORD and not _has_gap(text):
            return LIST
    found, reading = _board_reading(sample(text, LIST_SAMPLED) if is_long or not rows else text)
    if REFUSED in found and is_block and alike >= MOST_LINES * len(lines):
        may_be_words = not text.isascii() or _may_be_words([line.cells for line in lines], width)
        return LIST_OR_BOARD if may_be_words else Verdict("words")
    if READ not in found:
        return LIST
    if not reading and len(set(map(len, _listed_words(text)))) > FEWEST_ENTRIES:  # too uneven for boards
        return LIST_OR_BOARD
    if reading and _is_makeshift(reading, text, look) and len(_listed_words(text)) >= max(2, len(lines) / 2):
        return LIST_OR_BOARD
    if reading and not found[WORDS_FOUND] and (not reading.sure or _sound_like_words(_rows_of(reading))):
        return Verdict("words", sure=False)  # its rows may just be more of the list
    return Verdict("words")


def _sound_like_words(rows: list[str]) -> bool:
    return len(rows[0]) > BOGGLE_SIDE and _are_pronounceable(rows)


def _are_pronounceable(runs: list[str]) -> bool:
    """Whether runs of Latin letters are spelled as words are, which rows of random letters seldom all are."""
    parts = [part for run in runs for part in re.sub(r"^\w-(?=\w{3})", "", run).split("-")]
    if any(re.search(UNSAYABLE, part) for part in parts):
        return False
    return WORDS_TO_AN_ODD_PAIR * sum(len(re.findall(ODD_PAIR, part)) for part in parts) <= len(runs) + 1


def _rows_of(reading: "WordsReading") -> list[str]:
    cells, cols = reading.board.cells, reading.board.cols
    return ["".join(cells[at : at + cols]) for at in range(0, len(cells), cols)]


def _even_block(lines: list[Line]) -> list[str]:
    """The lines under the first, which may be a title, if they make a small grid of letters."""
    runs = [line.text for line in lines[1:]]
    is_even = len({*map(len, runs)}) == 1 and all(map(str.isalpha, runs))
    return runs if is_even and len(runs) <= (TALLEST + 1) * len(runs[0]) else []


def _may_be_lettered_maze(rows: list[str]) -> bool:
    """Whether some rows hold one S, and so few other letters that they could be a wall, a floor and marks."""
    counts = Counter("".join(rows))
    return counts["S"] == 1 and counts.total() >= FEWEST_CELLS and len(counts) <= MAZE_LETTERS


def _begins_with_square(lines: list[Line]) -> bool:
    """Whether the first lines make a square of letters, as a board above its list would."""
    side = len(lines[0].text)
    square = {line.text for line in lines[:side]}
    return len(square) == side > NARROWEST_BOARD and all(len(row) == side and row.isalpha() for row in square)


def _doubt_about_even_words(look: Look) -> Verdict | None:
    """The verdict on a few runs of letters of one length, if they may be words as well as rows."""
    lines = look.lines
    width = max(map(len, lines[len(lines) // 2].tokens))
    if width > LONGEST_USUAL_WORD:
        return None
    unnumbered = [[token for token in line.tokens if token.strip("0123456789.•*-")] for line in lines]
    unnumbered = [
        [line.cells] if _is_phrase_of(line, width) else each
        for line, each in zip(lines, unnumbered, strict=True)
    ]
    is_even = [all(len(run) == width and run.isalpha() for run in each) for each in unnumbered]
    runs = [run for each in compress(unnumbered, is_even) for run in each]
    if len(runs) <= FEWEST_ENTRIES or not all(is_even[1:]):  # the first line may be a title
        return None
    if 1 < width < NARROWEST_BOARD and len(runs) < FEWEST_CELLS:
        return LIST_OR_BOARD
    if len(runs) > TALLEST * width or not _may_be_words(runs, width, on_one_line=sum(is_even) == 1):
        return None
    return Verdict("words", sure=False) if look.rows else LIST_OR_BOARD


def _is_phrase_of(line: Line, letters: int) -> bool:
    """Whether a line holds two words, such as "hot dog", with so many letters in all."""
    return len(line.tokens) == 2 and len(line.cells) == letters and not line.is_spaced


def _has_square_of_dice(lines: list[Line]) -> bool:
    """Whether most of a text's letters stand in one square whose rows could be no list of words."""
    half = sum(len(token) for line in lines for token in line.tokens) / 2
    for width, group in groupby((line.text for line in lines), len):
        rows = list(group)
        if len(rows) == width > NARROWEST_BOARD and width**2 > half:
            letters = "".join(rows)
            return letters.isascii() and letters.isalpha() and not _are_pronounceable(rows)
    return False


def _may_be_words(runs: list[str], width: int, on_one_line: bool = False) -> bool:
    """Whether the rows of a block could be words instead. A block of a game's own shape is not in doubt."""
    if (
        len(runs) == width > NARROWEST_BOARD
        or (len(runs), width) == STRANDS_SIZE
        or width > LONGEST_USUAL_WORD
    ):
        return False
    if not "".join(runs).isascii():  # nothing here knows how the words of other alphabets sound
        return True
    is_telling = width >= SHORTEST_TELLING or (on_one_line and len(runs) != width)
    return is_telling and _are_pronounceable(runs)


def _is_makeshift(reading: "WordsReading", text: str, look: Look) -> bool:
    """Whether a board is one that could be made of a piece of any list.

    It is very narrow; or small, and skips most lines or an inner one; or pieced together from phrases.
    """
    board = reading.board
    if min(board.rows, board.cols) < NARROWEST_BOARD:
        return True
    skipped = {line.text.strip() for line in reading.skipped}
    skips_inside = any(line.text in skipped for line in look.lines[1:-1] if line.cells)
    if len(board.cells) <= SMALL_BOARD and (skips_inside or 2 * len(skipped) >= len(look.lines)):
        return True
    rows, written = _rows_of(reading), text.lower()
    is_in_one_piece = "".join(rows).lower() in "".join(filter(str.isalpha, written))
    has_whole_rows = 2 * sum(row.lower() in written for row in rows) > len(rows)
    has_seen_row = any(row.is_spaced or row.cells.lower() in "".join(rows).lower() for row in look.rows)
    return not (has_seen_row or (is_in_one_piece and has_whole_rows))


def _has_gap(text: str) -> bool:
    """Whether an empty line parts a text, as it would several boards."""
    return bool(re.search(r"\S[ \t\r]*\n[ \t\r]*\n\s*\S", text[:SAMPLED]))
