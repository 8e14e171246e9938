"""What can be seen in a text with no reader: its rows, and what their symbols say of its kind."""

import re
from collections import Counter
from itertools import groupby
from operator import eq
from typing import NamedTuple
from unicodedata import category

from gridwalk.identify import Solver
from gridwalk.judge import Clue, ramp
from gridwalk.text.clean import normalize_text

# For a maze
DRAWN = Clue("its rows are mostly symbols, or two letters over and over", 6)
WALL_AND_FLOOR = Clue("two symbols that are no letters both recur", 3.5)
MARKED_ENDS = Clue("among symbols, one S and one E or G are nearly the only capitals", 3)
KEYS_AND_DOORS = Clue("among symbols, small letters have their capitals too", 3)
HEIGHTS = Clue("one S and one E are the only capitals among small letters", 12)
STATED_END = Clue("a line gives the position of a start or a goal", 12)
PATCHES = Clue("most letters are the same as their neighbour, as on a map of terrain", 7)
TERRAIN = Clue("a few letters fill a whole grid, as kinds of terrain do", 8)
REPEATED_WORDS = Clue("a few words, such as true and false, fill its lines", 8)
# For a letter puzzle or a word list
LETTERED = Clue("its rows are mostly varied letters", 6)
ALPHABET = Clue("its rows hold many different letters, in one case, and one symbol at most", 4)
ENTRIES = Clue("nearly every line is an entry of a list", 7)

SAMPLED = 10_000  # characters at each end of a long text. site/app/files.js sends no fewer
FEWEST_CELLS = 9  # fewer are weak evidence
FILL_SHARE, FEWEST_FILL = 0.22, 3  # of the letters: one that is as common as this may be wall or floor
LETTER_SHARES = 0.15, 0.6  # of the cells that are varied letters: in a plain maze, and on a plain board
ONE_FILL = 0.6  # the least value of LETTERED where one letter fills the rows, with nothing to be its floor
ALPHABET_SIZES = 3, 9  # different letters: as a maze's marks, and as on a board
PATCH_SHARES = 0.45, 0.7  # of the letters that repeat their neighbour: at most on a board, and on a map
MOST_TERRAINS = 8  # different letters on a map, with its start and goal
USES_OF_A_LETTER = 2.5, 4  # on average, where there are so few: at most on a board, and on a map
TALLEST = 2  # rows for each column: a taller block of short rows is a list
ENTRY_SHARES = 0.55, 0.85  # of the lines: as round a puzzle, and as in a list
MOST_WILDCARDS = 3  # more of ? or * are part of a drawing
FEWEST_ENTRIES = 2
FEWEST_REPEATED, MOST_REPEATED = 9, 20  # words that are cells: in all, and different ones
ONCE_SHARE = 0.15  # of those, the most that may occur only once
MOST_RULES = 2  # one under another; more are a drawing
SMALL_BOARD, SMALL_BOARD_LETTERED = 12, 0.3  # cells; so few letters can be mostly two by chance
LONGEST_AFFIX = 4  # letters on one tile
MAZE_LETTERS = 4  # for wall, floor, start and goal
MOST_NAMES, CELLS_TO_A_NAME = 8, 2  # in a line of code that is a row all the same

LETTER = r"[^\W\d_]"
TOKEN = r"""[^\s,;|/"'`“”‘’\[\]{}()│┃║]+"""  # what stands between separators, quotes and brackets
NO_CELLS = rf"(?<={LETTER})(?::[23DTdt][LWMlwm]|=\d+)+|</?t[a-z]+>"  # a tile's bonus or value; a table's tag
NO_NUMBER = r"(?i)\b(?:inf(?:inity)?|nan|none|null)\b"
RULE = r"""(?:[-=+:_*~─-╿]| ?\| ?)++|[]\[(){}|,"' ]+"""  # as in a table's frame; or only brackets
POSITION = r"(?im)^\W{0,8}(?:start|goal|end|exit)\W{1,8}\d+[ ,]+\d"
COUNTED_WORD = rf"(?![A-Za-z]\W){LETTER}++[,;\t] ?\d\d++(?:[,;\t] ?\d++)?"  # as in "lion,12" or "lion,12,3"
ENTRY = (  # up to three words before the line's end or a separator; a headword in capitals; or a last column
    rf"""\W*(?:\d+\W+)?(?![A-Za-z]\b[^-']){LETTER}++(?:[-'’ .]{LETTER}++){{0,2}}"""
    r"""\**(?:\W*$|\s*[,;:=/|(\[\t"'”→—\d]|\s+[-–#]|[-–] |  )"""
    rf"|[A-Z]{{2,}} [a-z]|.*[,;\t]{LETTER}+$"
)
SENTENCE = r"[A-Z][^-–—:\t ]* [^-–—:\t]*[.?!]"
BOXED_LETTERS = (0x24B6, 0x24D0, 0x1F130, 0x1F150, 0x1F170, 0x1F1E6)  # where each such alphabet begins

Clues = dict[Clue, float]


class Line(NamedTuple):
    """A line that is not empty and is no rule."""

    text: str
    tokens: list[str]
    cells: str  # its symbols, if it may be a row; nothing if it is a phrase

    @property
    def is_spaced(self) -> bool:
        """Whether it is a row whose cells are parted, as no word's letters are."""
        return len(self.cells) > 1 and 3 * len(self.tokens) >= 2 * len(self.cells)


class Look(NamedTuple):
    """What can be seen in a text without reading it as a puzzle."""

    lines: list[Line]
    rows: list[Line]  # those that look like a grid's
    clues: dict[Solver, Clues]


def look_at(text: str) -> Look:
    """The lines, rows and clues of a text, or of its two ends if it is long."""
    text = sample(text, SAMPLED)
    lines = _lines_of(text)
    rows = _rows_among(lines)
    if _has_repeated_words(lines):
        return Look(lines, rows, {"maze": {REPEATED_WORDS: 1}, "words": {}})
    maze, words = _clues_in(rows) if rows else ({}, {})
    maze[STATED_END] = bool(rows and re.search(POSITION, text)) and not _is_table_of_counts(lines)
    if maze[STATED_END] or maze.get(HEIGHTS):  # its letters may be heights, however varied
        words[ALPHABET] = 0
    else:
        in_rows = set(map(id, rows))
        worth = [
            1 - max(maze[DRAWN], maze[TERRAIN]) if id(line) in in_rows else 1
            for line in _entries_among(lines)
        ]
        words[ENTRIES] = ramp(sum(worth) / len(lines), *ENTRY_SHARES) if worth else 0
    return Look(lines, rows, {"maze": maze, "words": words})


def sample(text: str, length: int) -> str:
    """A text, or only the lines at its ends if it is long."""
    if len(text) <= 2 * length:
        return text
    head, tail = text[:length], text[-length:]
    return (head.rpartition("\n")[0] or head) + "\n" + (tail.partition("\n")[2].strip("\n") or tail)


def _lines_of(text: str) -> list[Line]:
    text = normalize_text(_with_floor_drawn(text) if " " in text else text)
    if not text.isascii():
        text = text.translate({ord(sign): _plain(sign) for sign in set(text)})
    if ":" in text or "=" in text or "</" in text:
        text = re.sub(NO_CELLS, " ", text)
    lines, tokens_in = [], re.compile(TOKEN).findall
    for is_rule, run in groupby(map(str.strip, text.split("\n")), _is_rule):
        if not is_rule:
            split = [(line, [line] if line.isalnum() else tokens_in(line)) for line in run]
            lines += [Line(line, tokens, _cells_of(line, tokens)) for line, tokens in split if tokens]
        elif len(drawn := list(run)) > MOST_RULES:
            lines += [Line(line, [line], line) for line in drawn]
    return lines


def _with_floor_drawn(text: str) -> str:
    """A text with dots for the spaces that are floor between walls of one letter.

    Spaces that part or pad cells fill whole columns. Floor shares its columns with walls.
    """
    lines: list[str] = []
    for _, run in groupby(text.splitlines(), len):
        block = list(run)
        signs = set("".join(block))
        is_floor = (
            len(signs) <= MAZE_LETTERS
            and "".join(signs - {" "}).isalpha()
            and any(" " in column and len(set(column)) > 1 for column in zip(*block, strict=True))
        )
        lines += [line.replace(" ", ".") for line in block] if is_floor else block
    return "\n".join(lines)


def _plain(sign: str) -> str:
    """A boxed letter as a plain one, and nothing for a combining mark."""
    for first in BOXED_LETTERS:
        if 0 <= ord(sign) - first < 26:
            return chr(ord("A") + ord(sign) - first)
    return "" if category(sign) in ("Mn", "Mc", "Cf") else sign


def _is_rule(line: str) -> bool:
    return len(line) > 2 and not line[-1].isalnum() and bool(re.fullmatch(RULE, line))


def _cells_of(line: str, tokens: list[str]) -> str:
    """The symbols of a line, less its number and any names in its code; nothing if the line is a phrase."""
    cells = "".join(tokens)
    if len(tokens) == 1:
        return cells
    if len(tokens) <= 3 and re.fullmatch(COUNTED_WORD, line) and not re.match(NO_NUMBER, line):
        return ""
    if len(cells) > len(tokens) and (words := list(filter(_has_word, tokens))):
        if len(tokens) > 2 and len(tokens) < 2 * sum(map(_is_tile, tokens)):
            return "".join(token.strip("-")[:1] for token in tokens)
        if len(set(map(len, tokens))) == 1 and not any(map(str.isdigit, tokens)):  # a board on one line
            return cells
        if any(map(str.isdigit, tokens)) and all(re.fullmatch(NO_NUMBER, word) for word in words):
            return re.sub(NO_NUMBER, "#", " ".join(tokens)).replace(" ", "")
        rest = "".join(token for token in tokens if not _has_word(token))
        is_array = ("[" in line or "{{" in line) and len(words) <= MOST_NAMES
        return rest if is_array and len(rest) > CELLS_TO_A_NAME * len(words) else ""
    unnumbered = "".join(tokens[tokens[0].strip(".:").isdigit() : len(tokens) - tokens[-1].isdigit()])
    return unnumbered if len(unnumbered) > 2 and unnumbered.isalpha() else cells


def _is_tile(token: str) -> bool:
    """Whether a token is one letter, or a prefix or a suffix such as RE- or -ING."""
    letters = token.strip("-")
    return letters.isalpha() and (len(token) == 1 or ("-" in token and len(letters) <= LONGEST_AFFIX))


def _has_word(token: str) -> bool:
    """Whether a token has a run of three different letters or more, as walls drawn in letters do not."""
    if token.isalpha():
        return len(set(token)) > 2
    return len(token) > 2 and any(len(set(run)) > 2 for run in re.findall(LETTER + "{3,}", token))


def _rows_among(lines: list[Line]) -> list[Line]:
    """The lines that look like a grid's. A lone word is none, unless its neighbour is as long."""
    widths = [0, *(len(line.cells) for line in lines), 0]
    rows = []
    for above, line, below in zip(widths, lines, widths[2:], strict=False):
        if line.cells[:3].isalpha() and not line.is_spaced and _has_word(line.cells):
            is_row = len(line.cells) in (above, below)
        else:
            is_row = bool(line.cells and (above or below)) or len(line.cells) >= FEWEST_CELLS
        if is_row:
            rows.append(line)
    if 0 < 2 * sum(row.cells.isdigit() for row in rows) < len(rows) - 1:  # sizes, a count or a date
        return [row for row in rows if not row.cells.isdigit()]
    if rows or len(lines) > FEWEST_ENTRIES:
        return rows
    return [line for line in lines if len(line.cells) >= (FEWEST_CELLS if len(lines) > 1 else 1)]


def _clues_in(rows: list[Line]) -> tuple[Clues, Clues]:
    """What the symbols of some rows say for a maze, and for a letter puzzle."""
    cells = "".join(row.cells for row in rows)
    counts = Counter(cells)
    letters = Counter({sign: count for sign, count in counts.items() if sign.isalpha()})
    wildcards = {sign for sign in "?*" if counts[sign] <= MOST_WILDCARDS}
    symbols = counts.keys() - letters.keys() - wildcards
    recurring = sum(counts[symbol] > 1 for symbol in symbols)
    small = set(filter(str.islower, letters))
    capitals = letters.keys() - small
    fills = [
        count
        for _, count in letters.most_common(2)
        if count >= max(FEWEST_FILL, FILL_SHARE * letters.total())
    ]
    has_holes = recurring and sum(count > 1 for count in letters.values()) > 2  # too many for wall and floor
    if fills and not has_holes and len(letters) <= MAZE_LETTERS and len(cells) >= FEWEST_CELLS:
        fills = [count for _, count in letters.most_common(2)]
    lettered = ramp((letters.total() - sum(fills)) / len(cells), *LETTER_SHARES)
    patches = ramp(sum(map(eq, cells, cells[1:])) / len(cells), *PATCH_SHARES) * lettered
    if len(fills) == 1 and not symbols and len({len(row.cells) for row in rows}) == 1:
        lettered = max(lettered, ONE_FILL)
    if len(cells) <= SMALL_BOARD and not symbols:
        lettered = max(lettered, SMALL_BOARD_LETTERED)
    size = ramp(len(cells), 2, FEWEST_CELLS)
    is_map = 2 < len(letters) <= MOST_TERRAINS and 2 < len(rows) <= TALLEST * len(cells) / len(rows)
    terrain = ramp(letters.total() / len(letters), *USES_OF_A_LETTER) if is_map else 0
    has_ends = letters["S"] == 1 and 1 in (letters["E"], letters["G"])
    maze: Clues = {
        DRAWN: size * (1 - lettered),
        WALL_AND_FLOOR: recurring > 1,
        MARKED_ENDS: bool(symbols)
        and has_ends
        and len(capitals - set(map(str.upper, small))) <= ALPHABET_SIZES[0],
        KEYS_AND_DOORS: bool(symbols) and 2 * len(capitals & set(map(str.upper, small))) > len(small),
        HEIGHTS: size * (has_ends and capitals == {"S", "E"} and len(small) > 1),
        PATCHES: size * patches * (len(letters) > 2),
        TERRAIN: terrain * lettered,
    }
    alphabet = abs(len(capitals) - len(small)) if lettered and recurring < 2 else 0
    return maze, {LETTERED: size * lettered, ALPHABET: ramp(alphabet, *ALPHABET_SIZES) * (1 - terrain)}


def _is_table_of_counts(lines: list[Line]) -> bool:
    """Whether most lines are a word with numbers after it, so that "end,12,3" is no position."""
    counted = sum(bool(re.fullmatch(COUNTED_WORD, line.text)) for line in lines)
    return counted > FEWEST_ENTRIES and 2 * counted > len(lines)


def _has_repeated_words(lines: list[Line]) -> bool:
    """Whether most lines repeat a few words, as an array of True and False or the JSON of cells does."""
    phrases = [
        line for line in lines if len(line.tokens) > 1 and not (line.is_spaced and line.cells.isalpha())
    ]
    by_line = [[token for token in line.tokens if token[:2].isalpha() and token[1:]] for line in phrases]
    words = Counter(word for each in by_line for word in each)
    once = sum(count == 1 for count in words.values())
    is_most = 2 * sum(map(bool, by_line)) >= len(lines) or 2 * sum(
        map(len, by_line)
    ) >= FEWEST_REPEATED * len(lines)
    is_few = 0 < len(words) <= MOST_REPEATED and once <= ONCE_SHARE * words.total()
    return is_most and is_few and words.total() >= FEWEST_REPEATED


def _entries_among(lines: list[Line]) -> list[Line]:
    """The lines that look like a list's, if they are enough for one. One line may hold a whole list."""
    entries = list(filter(_is_entry, lines))
    is_enough = len(entries) >= FEWEST_ENTRIES or any(len(line.tokens) > FEWEST_ENTRIES for line in entries)
    return entries if is_enough else []


def _is_entry(line: Line) -> bool:
    text = line.text
    if len(text) < 3 and not text.isalpha():
        return False
    if line.is_spaced or text.isalpha():
        return not line.is_spaced and (len(text) > 1 or not text.isascii())
    if "://" in text or re.fullmatch(SENTENCE, text):
        return False
    is_run_of_words = text.replace(" ", "").isalpha() and (text.islower() or text.isupper() or text.istitle())
    is_array = text.count(",") > len(line.tokens) / 2
    return bool((not line.cells and (is_run_of_words or is_array)) or re.match(ENTRY, text))
