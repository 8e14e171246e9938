"""Feature extraction for classifying a text: its rows, and what their symbols say of its kind.

The clues come from counting symbols and matching patterns, so no reader of mazes or boards is loaded.
"""

import re
from collections import Counter
from itertools import groupby
from operator import eq
from typing import NamedTuple
from unicodedata import category

from gridwalk.identify import PuzzleKind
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

SAMPLED_CHARACTERS = 10_000  # at each end of a long text. site/app/files.js sends no fewer
MIN_GRID_CELLS = 9  # fewer are weak evidence
MAX_SMALL_BOARD_CELLS = 12  # so few can be mostly two letters by chance
MAX_ROWS_PER_COLUMN = 2  # a taller block of short rows is a list
MIN_FILL_SHARE, MIN_FILL_COUNT = 0.22, 3  # of the letters: one that is as common as this may be wall or floor
MAX_MAZE_LETTERS = 4  # different letters in a maze: for wall, floor, start and goal
MAX_TERRAIN_LETTERS = 8  # different ones on a map, with its start and goal
MAX_WILDCARD_SIGNS = 3  # more of ? or * are part of a drawing
MAX_AFFIX_LETTERS = 4  # on one tile
MAX_STACKED_RULES = 2  # horizontal rules, one under another; more are a drawing
MIN_ENTRIES = 2  # the fewest entries that make a word list
MIN_CELL_WORDS, MAX_DISTINCT_CELL_WORDS = 9, 20  # words such as True that are cells: in all, and different
MAX_UNIQUE_SHARE = 0.15  # the share of a maze's cell words, such as True, that may occur only once
MAX_CODE_NAMES, MIN_CELLS_PER_NAME = 8, 2  # in a line of code that is a row all the same
MIN_ONE_FILL_LETTERED = 0.6  # the value of LETTERED, where one letter fills the rows and nothing is its floor
MIN_SMALL_BOARD_LETTERED = 0.3  # the value of LETTERED, for a small board with no symbols

# The measures at which a clue's value is 0 and 1
LETTER_SHARES = 0.15, 0.6  # of the cells that are varied letters: in a plain maze, and on a plain board
ALPHABET_SIZES = 3, 9  # different letters: as a maze's marks, and as on a board
PATCH_SHARES = 0.45, 0.7  # of the letters that repeat their neighbour: at most on a board, and on a map
USES_OF_A_LETTER = 2.5, 4  # on average, where there are so few: at most on a board, and on a map
ENTRY_SHARES = 0.55, 0.85  # of the lines: as round a puzzle, and as in a list

LETTER = r"[^\W\d_]"
TOKEN = r"""[^\s,;|/"'`“”‘’\[\]{}()│┃║]+"""  # what stands between separators, quotes and brackets
NOT_CELLS = rf"(?<={LETTER})(?::[23DTdt][LWMlwm]|=\d+)+|</?t[a-z]+>"  # a tile's bonus or value; a table's tag
NOT_A_NUMBER = r"(?i)\b(?:inf(?:inity)?|nan|none|null)\b"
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

ClueValues = dict[Clue, float]


class TokenizedLine(NamedTuple):
    """A line that is neither empty nor a horizontal rule, with what stands between its separators."""

    text: str
    tokens: list[str]
    cells: str  # its symbols, if it may be a row; nothing if it is a phrase

    @property
    def is_spaced(self) -> bool:
        """Whether the line has separators between most of its cells, as "C A T" has and no word does."""
        return len(self.cells) > 1 and 3 * len(self.tokens) >= 2 * len(self.cells)


class TextFeatures(NamedTuple):
    """The lines of a text, its likely rows, and the clues that they give for each kind of puzzle."""

    lines: list[TokenizedLine]
    rows: list[TokenizedLine]  # the lines that look like a grid's rows
    clues: dict[PuzzleKind, ClueValues]


def extract_features(text: str) -> TextFeatures:
    """Split a text into lines, pick those that look like a grid's rows, and gather clues to its kind.

    The clues, for "maze" and for "words", come from counting symbols and matching patterns. No reader is run.
    Of a long text, only the two ends are looked at.
    """
    text = sample_ends(text, SAMPLED_CHARACTERS)
    lines = _tokenize_lines(text)
    rows = _find_rows(lines)
    if _has_repeated_words(lines):
        return TextFeatures(lines, rows, {"maze": {REPEATED_WORDS: 1}, "words": {}})
    maze, words = _row_clues(rows) if rows else ({}, {})
    maze[STATED_END] = bool(rows and re.search(POSITION, text)) and not _is_table_of_counts(lines)
    if maze[STATED_END] or maze.get(HEIGHTS):  # its letters may be heights, however varied
        words[ALPHABET] = 0
    else:
        in_rows = set(map(id, rows))
        worth = [
            1 - max(maze[DRAWN], maze[TERRAIN]) if id(line) in in_rows else 1 for line in _find_entries(lines)
        ]
        words[ENTRIES] = ramp(sum(worth) / len(lines), *ENTRY_SHARES) if worth else 0
    return TextFeatures(lines, rows, {"maze": maze, "words": words})


def sample_ends(text: str, length: int) -> str:
    """A long text cut down to the whole lines within its first and its last `length` characters.

    A text of up to twice that length is returned as it is. An end with no line break is kept as it is cut.
    """
    if len(text) <= 2 * length:
        return text
    head, tail = text[:length], text[-length:]
    return (head.rpartition("\n")[0] or head) + "\n" + (tail.partition("\n")[2].strip("\n") or tail)


def _tokenize_lines(text: str) -> list[TokenizedLine]:
    """Each line of a text, stripped, with its tokens and the symbols that it would have as a grid's row.

    Characters are first made plain, and tile bonuses and HTML table tags are removed. Empty lines are
    dropped. So are horizontal rules, unless more than MAX_STACKED_RULES follow each other, as in a drawing.
    """
    text = normalize_text(_replace_floor_spaces(text) if " " in text else text)
    if not text.isascii():
        text = text.translate({ord(sign): _plain_character(sign) for sign in set(text)})
    if ":" in text or "=" in text or "</" in text:
        text = re.sub(NOT_CELLS, " ", text)
    lines, tokens_in = [], re.compile(TOKEN).findall
    for is_rule, run in groupby(map(str.strip, text.split("\n")), _is_divider):
        if not is_rule:
            split = [(line, [line] if line.isalnum() else tokens_in(line)) for line in run]
            lines += [
                TokenizedLine(line, tokens, _cell_symbols(line, tokens)) for line, tokens in split if tokens
            ]
        elif len(drawn := list(run)) > MAX_STACKED_RULES:
            lines += [TokenizedLine(line, [line], line) for line in drawn]
    return lines


def _replace_floor_spaces(text: str) -> str:
    """The text with a dot for each space that is floor between walls drawn in a letter.

    Spaces that separate or pad cells fill whole columns. Floor shares its columns with walls.
    """
    lines: list[str] = []
    for _, run in groupby(text.splitlines(), len):
        block = list(run)
        signs = set("".join(block))
        is_floor = (
            len(signs) <= MAX_MAZE_LETTERS
            and "".join(signs - {" "}).isalpha()
            and any(" " in column and len(set(column)) > 1 for column in zip(*block, strict=True))
        )
        lines += [line.replace(" ", ".") for line in block] if is_floor else block
    return "\n".join(lines)


def _plain_character(sign: str) -> str:
    """A capital for a boxed letter, nothing for a combining or invisible mark, and else the sign itself."""
    for first in BOXED_LETTERS:
        if 0 <= ord(sign) - first < 26:
            return chr(ord("A") + ord(sign) - first)
    return "" if category(sign) in ("Mn", "Mc", "Cf") else sign


def _is_divider(line: str) -> bool:
    """Whether a line of three characters or more is only a divider such as `-----`, a border or brackets."""
    return len(line) > 2 and not line[-1].isalnum() and bool(re.fullmatch(RULE, line))


def _cell_symbols(line: str, tokens: list[str]) -> str:
    """The characters that a line would give as the cells of a grid's row; "" if it is a phrase instead.

    `tokens` are the parts of the line between separators. They are joined, without a row's number or the
    names in a line of code: "1. C A T" gives "CAT", and "grid = [0, 1, 1, 0]" loses "grid". A tile of several
    letters gives its first, and a cost such as "inf" gives "#".
    """
    cells = "".join(tokens)
    if len(tokens) == 1:
        return cells
    if len(tokens) <= 3 and re.fullmatch(COUNTED_WORD, line) and not re.match(NOT_A_NUMBER, line):
        return ""
    if len(cells) > len(tokens) and (words := list(filter(_has_word, tokens))):
        if len(tokens) > 2 and len(tokens) < 2 * sum(map(_is_tile, tokens)):
            return "".join(token.strip("-")[:1] for token in tokens)
        if len(set(map(len, tokens))) == 1 and not any(map(str.isdigit, tokens)):  # a board on one line
            return cells
        if any(map(str.isdigit, tokens)) and all(re.fullmatch(NOT_A_NUMBER, word) for word in words):
            return re.sub(NOT_A_NUMBER, "#", " ".join(tokens)).replace(" ", "")
        rest = "".join(token for token in tokens if not _has_word(token))
        is_array = ("[" in line or "{{" in line) and len(words) <= MAX_CODE_NAMES
        return rest if is_array and len(rest) > MIN_CELLS_PER_NAME * len(words) else ""
    unnumbered = "".join(tokens[tokens[0].strip(".:").isdigit() : len(tokens) - tokens[-1].isdigit()])
    return unnumbered if len(unnumbered) > 2 and unnumbered.isalpha() else cells


def _is_tile(token: str) -> bool:
    """Whether a token is one letter, or a prefix or a suffix such as RE- or -ING."""
    letters = token.strip("-")
    return letters.isalpha() and (len(token) == 1 or ("-" in token and len(letters) <= MAX_AFFIX_LETTERS))


def _has_word(token: str) -> bool:
    """Whether a token has a stretch of letters with at least three different ones, as a word does.

    "cat" has, and a wall drawn in letters, such as "XXOXX", has not.
    """
    if token.isalpha():
        return len(set(token)) > 2
    return len(token) > 2 and any(len(set(run)) > 2 for run in re.findall(LETTER + "{3,}", token))


def _find_rows(lines: list[TokenizedLine]) -> list[TokenizedLine]:
    """The lines of a text that look like the rows of a maze or a letter board.

    A line that reads as one word counts only if the line above or below has as many cells. Any other line of
    cells counts if it has a neighbour with cells, or is long. A few lines of digits among many other rows are
    left out, as sizes or dates. In a text of one or two lines, less is enough.
    """
    widths = [0, *(len(line.cells) for line in lines), 0]
    rows = []
    for above, line, below in zip(widths, lines, widths[2:], strict=False):
        if line.cells[:3].isalpha() and not line.is_spaced and _has_word(line.cells):
            is_row = len(line.cells) in (above, below)
        else:
            is_row = bool(line.cells and (above or below)) or len(line.cells) >= MIN_GRID_CELLS
        if is_row:
            rows.append(line)
    if 0 < 2 * sum(row.cells.isdigit() for row in rows) < len(rows) - 1:  # sizes, a count or a date
        return [row for row in rows if not row.cells.isdigit()]
    if rows or len(lines) > MIN_ENTRIES:
        return rows
    return [line for line in lines if len(line.cells) >= (MIN_GRID_CELLS if len(lines) > 1 else 1)]


def _row_clues(rows: list[TokenizedLine]) -> tuple[ClueValues, ClueValues]:
    """Two dicts of clues, for a maze and for a letter puzzle, from how often each symbol occurs in rows.

    Each maps a clue to how far it holds, from 0 to 1. Few symbols, much repeated, speak for a maze, and
    varied letters for a board.
    """
    cells = "".join(row.cells for row in rows)
    counts = Counter(cells)
    letters = Counter({sign: count for sign, count in counts.items() if sign.isalpha()})
    wildcards = {sign for sign in "?*" if counts[sign] <= MAX_WILDCARD_SIGNS}
    symbols = counts.keys() - letters.keys() - wildcards
    recurring = sum(counts[symbol] > 1 for symbol in symbols)
    small = set(filter(str.islower, letters))
    capitals = letters.keys() - small
    fills = [
        count
        for _, count in letters.most_common(2)
        if count >= max(MIN_FILL_COUNT, MIN_FILL_SHARE * letters.total())
    ]
    has_holes = recurring and sum(count > 1 for count in letters.values()) > 2  # too many for wall and floor
    if fills and not has_holes and len(letters) <= MAX_MAZE_LETTERS and len(cells) >= MIN_GRID_CELLS:
        fills = [count for _, count in letters.most_common(2)]
    lettered = ramp((letters.total() - sum(fills)) / len(cells), *LETTER_SHARES)
    patches = ramp(sum(map(eq, cells, cells[1:])) / len(cells), *PATCH_SHARES) * lettered
    if len(fills) == 1 and not symbols and len({len(row.cells) for row in rows}) == 1:
        lettered = max(lettered, MIN_ONE_FILL_LETTERED)
    if len(cells) <= MAX_SMALL_BOARD_CELLS and not symbols:
        lettered = max(lettered, MIN_SMALL_BOARD_LETTERED)
    size = ramp(len(cells), 2, MIN_GRID_CELLS)
    is_map = 2 < len(letters) <= MAX_TERRAIN_LETTERS and 2 < len(rows) <= MAX_ROWS_PER_COLUMN * len(
        cells
    ) / len(rows)
    terrain = ramp(letters.total() / len(letters), *USES_OF_A_LETTER) if is_map else 0
    has_ends = letters["S"] == 1 and 1 in (letters["E"], letters["G"])
    maze: ClueValues = {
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


def _is_table_of_counts(lines: list[TokenizedLine]) -> bool:
    """Whether most lines, and at least three, are a word with numbers after it, as in "lion,12,3".

    In such a table of word counts, "end,12,3" is not the position of a maze's goal.
    """
    counted = sum(bool(re.fullmatch(COUNTED_WORD, line.text)) for line in lines)
    return counted > MIN_ENTRIES and 2 * counted > len(lines)


def _has_repeated_words(lines: list[TokenizedLine]) -> bool:
    """Whether a text is largely a few words over and over, as an array of True and False is.

    They must be on half its lines, or be many to a line on average. Lines of one token, and rows of spaced
    letters, add no words.
    """
    phrases = [
        line for line in lines if len(line.tokens) > 1 and not (line.is_spaced and line.cells.isalpha())
    ]
    by_line = [[token for token in line.tokens if token[:2].isalpha() and token[1:]] for line in phrases]
    words = Counter(word for each in by_line for word in each)
    once = sum(count == 1 for count in words.values())
    is_most = 2 * sum(map(bool, by_line)) >= len(lines) or 2 * sum(map(len, by_line)) >= MIN_CELL_WORDS * len(
        lines
    )
    is_few = 0 < len(words) <= MAX_DISTINCT_CELL_WORDS and once <= MAX_UNIQUE_SHARE * words.total()
    return is_most and is_few and words.total() >= MIN_CELL_WORDS


def _find_entries(lines: list[TokenizedLine]) -> list[TokenizedLine]:
    """The lines that look like items of a word list, or none if there are too few to make a list.

    It takes MIN_ENTRIES such lines, or a single one that has more tokens than that.
    """
    entries = list(filter(_is_entry, lines))
    is_enough = len(entries) >= MIN_ENTRIES or any(len(line.tokens) > MIN_ENTRIES for line in entries)
    return entries if is_enough else []


def _is_entry(line: TokenizedLine) -> bool:
    """Whether a line looks like a word list's entry: a word or short phrase, perhaps with more fields."""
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
