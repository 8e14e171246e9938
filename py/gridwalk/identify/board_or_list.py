"""Whether a text of letters holds a board, or is only a word list, by weighted clues in log-odds.

The shape of its lines is looked at first, and the board reader is run only if that leaves the question open.
Words of one length are told from rows of dice by phonotactics: which letters can stand together in a word.
"""

import re
from collections import Counter
from functools import lru_cache
from itertools import compress, groupby
from typing import TYPE_CHECKING, Literal, NamedTuple

from gridwalk import lazy
from gridwalk.errors import PuzzleError
from gridwalk.identify import MIN_SURE_LEAD, Identification, PuzzleKind
from gridwalk.identify.features import (
    ENTRIES,
    MAX_ROWS_PER_COLUMN,
    MAX_SMALL_BOARD_CELLS,
    MIN_ENTRIES,
    MIN_GRID_CELLS,
    SAMPLED_CHARACTERS,
    ClueValues,
    TextFeatures,
    TokenizedLine,
    extract_features,
    sample_ends,
)
from gridwalk.judge import Clue, score

if TYPE_CHECKING:
    from gridwalk.words.read.puzzle import WordsReading

# Log-odds that the text is only a list. Above 0 it is one. Within MIN_SURE_LEAD of 0, the answer is unsure.
LETTERS = Clue("it is a text of letters, which is more often a board", -2.5)
# Enough for a sure list
NO_BOARD = Clue("the board reader finds no board", 5)
MEANINGS = Clue("it has no rows, and most lines are a word with its meaning", 5)
TALL_COLUMN = Clue("its lines are short, of one length, and too many for a board", 5)
# Enough for a list, with the board on offer
FAULTY_BOARD = Clue("it is a board only with a mistake, and its rows could be words", 4)
UNEVEN_BOARDS = Clue("it is read as several boards, but has words of many lengths", 4)
ACCIDENTAL_BOARD = Clue("its board is one that could be made of a piece of any list", 4)
EVEN_WORDS = Clue("its runs of one length are very short, or could be words and stand in no rows", 4)
# Enough to put a board in doubt
UNSURE_BOARD = Clue("the board reader is unsure, and finds no listed words on the board", 1.2)
ROWS_LIKE_WORDS = Clue("every row of the board could be a word", 1.2)
# Enough to put a list in doubt
LIKE_GRID = Clue("it begins with a square of letters, or is one block under a title", -0.6)

LIST_SAMPLED_CHARACTERS = 1_000  # at each end of a long list, in which a board is looked for
MIN_BOARD_SIDE = 3  # rows or columns; a narrower board is more often a few short words
MAX_USUAL_WORD_LETTERS = 8  # longer lines of one length are rows
MIN_WORDLIKE_ROW_LETTERS = 6  # shorter rows of dice can too often be pronounced, to say anything by that
MIN_PLAYED_WORDS = 5  # listed words that confirm a doubtful board; fewer may be on it by chance
MIN_WORDS_PER_ODD_PAIR = 3  # words in a list for each ODD_PAIR; random rows have such pairs far more often
MIN_ALIKE_SHARE = 0.7  # of the lines, that must be alike: in length, in form, or in holding an entry
MIN_WORD_SHARE = 0.6  # of a list's entries, that are single words
MIN_PROSE_SHARE = 0.1  # of the lines of prose, that end a sentence
BOGGLE_SIDE = 4
STRANDS_SIZE = 8, 6

MEANING = r"""\w["']? ?[-–—:=→]+>? ?["']?\w"""  # what separates a word from its meaning
SENTENCE_END = r"\w \w+ \w+ \w+[.?!]"
UNPRONOUNCEABLE = (  # in Latin letters: no vowel, a long run of consonants or vowels, or an impossible start
    r"(?i)^[^aeiouy]*$|[^aeiouy]{5}|[aeiou]{4}|^(?![bcfgkpstw][lrhw]|s[ckmnpqt]|[gkp]n|d[rw]|ps)[^aeiouy]{2}"
)
ODD_PAIR = (  # the first of some vowels or consonants that seldom touch in a word, or seldom end one
    r"(?i)(?=ao|ii|uu|uo|yy|(?!eau|iou)[aeiou]{3}"
    r"|(?![lr][^aeiouyhjrwx]|n[cdfgjknstvz]|m[bmp]|[bcdfgkptv][lr]|s[cklmnpqtw]|[cgpstw]h|[^hjqvxz]s"
    r"|bb|cc|dd|ff|gg|pp|rr|tt|zz|ck|[cfhkp]t|t[cz]|d[gmv]|[gm]n|w[ln]|hr|pf|zl|x.|.[jq])[^aeiouy]{2}"
    r"|[^aeiouylrw][lr]$|[^aeiouy]{4})."
)


class BoardReaderResult(NamedTuple):
    """What the reader of letter puzzles made of a text."""

    outcome: Literal["board", "several boards", "list", "refused"]
    reading: "WordsReading | None" = None  # if there is one board

    @property
    def has_found_words(self) -> bool:
        """Whether a board was read together with a list of words that belongs to it.

        That is the list of a word search, or words that were played on the board: one if the reading is sure,
        and otherwise at least MIN_PLAYED_WORDS, since fewer may be there by chance.
        """
        if not (reading := self.reading):
            return False
        return bool(reading.listed) or len(reading.played) >= (1 if reading.sure else MIN_PLAYED_WORDS)


def classify_board_or_list(text: str, features: TextFeatures, is_bare_list: bool) -> Identification:
    """Decide whether a text of letters holds a board (kind "words"), or is only a word list ("list").

    A close call is marked as unsure, and an unsure list has "words" as its `other` kind. `features` are those
    of the text. `is_bare_list` says that the board reader has been run already, and found only a list.
    """
    lines = features.lines
    clues: ClueValues = {}
    if is_bare_list:
        clues = {NO_BOARD: 1}
    elif not _has_obvious_board(features):
        clues = _entry_clues(text, features) if features.clues["words"].get(ENTRIES) else {}
        clues = clues or _even_word_clues(features)
    is_like_grid = _begins_with_square(lines) or len(even_rows_under_title(lines)) > MIN_BOARD_SIDE
    odds = score(clues | {LETTERS: 1, LIKE_GRID: is_like_grid})
    if odds <= 0:
        return Identification("words", sure=odds <= -MIN_SURE_LEAD)
    return Identification("list") if odds >= MIN_SURE_LEAD else Identification("list", False, "words")


def is_unusual_list(text: str, lines: list[TokenizedLine], shown: PuzzleKind | None) -> bool:
    """Whether a text whose clues speak for no puzzle and no list is a word list after all.

    It is if it has words in a column of a table, in a code literal, or on one line under a title. If `shown`,
    the solver on screen, is "words", it is enough that the text is no prose and the board reader finds a
    list. `lines` are the text's lines, tokenized.
    """
    is_code = bool(re.search(r"""[\[{]\s*["']""", text[:SAMPLED_CHARACTERS]))
    if not is_code and len(lines) <= MIN_ENTRIES:  # a title may stand over a whole list on one line
        has_entries = len(lines) == 2 and extract_features(lines[1].text).clues["words"].get(ENTRIES)
        return bool(has_entries) and _has_empty_line(text)
    count = len(set(listed_words(text)))
    if count > MIN_ENTRIES and (is_code or len(lines) / 2 <= count <= len(lines)):
        return True
    sentences = sum(bool(re.search(SENTENCE_END, line.text)) for line in lines)
    if shown != "words" or sentences >= MIN_PROSE_SHARE * len(lines):
        return False
    return try_board_reader(sample_ends(text, SAMPLED_CHARACTERS)).outcome == "list"


@lru_cache(maxsize=1)  # several clues come from the same reading
def try_board_reader(text: str) -> BoardReaderResult:
    """Read a text as a letter puzzle, with no dictionary, and report the outcome instead of raising.

    The outcome is "board", with its reading; "several boards"; "list", for words with no board; or "refused".
    """
    try:
        return BoardReaderResult("board", lazy.words_reader.read_puzzle(text))
    except lazy.plain_board.BareListError:
        return BoardReaderResult("list")
    except lazy.plain_board.SeveralBoardsError:
        return BoardReaderResult("several boards")
    except PuzzleError:
        return BoardReaderResult("refused")


def listed_words(text: str) -> list[str]:
    """The single words that the word list parser finds in a text, or in the two ends of a long one.

    The result is empty if the parser refuses the text, or if under MIN_WORD_SHARE of its entries are words.
    """
    try:
        entries = lazy.list_parser.list_entries(sample_ends(text, SAMPLED_CHARACTERS))
    except PuzzleError:
        return []
    words = [entry for entry in entries if lazy.alphabet.is_word(entry)]
    return words if len(words) >= MIN_WORD_SHARE * len(entries) else []


def even_rows_under_title(lines: list[TokenizedLine]) -> list[str]:
    """The text of every line but the first, which may be a title, if those lines make a grid of letters.

    They must be all letters, equally long, and not too many for their width. Otherwise the list is empty.
    """
    runs = [line.text for line in lines[1:]]
    is_even = len({*map(len, runs)}) == 1 and all(map(str.isalpha, runs))
    return runs if is_even and len(runs) <= (MAX_ROWS_PER_COLUMN + 1) * len(runs[0]) else []


def _has_obvious_board(features: TextFeatures) -> bool:
    """Whether the shape of a text's lines shows a letter board, so that it cannot be just a word list.

    It does if the text is a square of 4×4 or more, has at least three rows of spaced letters such as "C A T",
    or is mostly a square of letters whose rows are not all pronounceable.
    """
    lines = features.lines
    is_square = len(lines) > MIN_BOARD_SIDE and all(len(line.cells) == len(lines) for line in lines)
    spaced_rows = sum(row.is_spaced and not row.text[0].isdigit() for row in features.rows)
    return is_square or spaced_rows >= MIN_BOARD_SIDE or _has_square_of_dice(lines)


def _has_square_of_dice(lines: list[TokenizedLine]) -> bool:
    """Whether most of a text is one square of Latin letters, 4×4 or more, that looks rolled at random.

    It looks so if its rows cannot all be pronounced as words.
    """
    half = sum(len(token) for line in lines for token in line.tokens) / 2
    for width, group in groupby((line.text for line in lines), len):
        rows = list(group)
        if len(rows) == width > MIN_BOARD_SIDE and width**2 > half:
            letters = "".join(rows)
            return letters.isascii() and letters.isalpha() and not _are_pronounceable(rows)
    return False


def _begins_with_square(lines: list[TokenizedLine]) -> bool:
    """Whether the first lines make a square of letters from 4×4 up, as a board above its list would."""
    side = len(lines[0].text)
    square = {line.text for line in lines[:side]}
    return len(square) == side > MIN_BOARD_SIDE and all(len(row) == side and row.isalpha() for row in square)


def _entry_clues(text: str, features: TextFeatures) -> ClueValues:
    """Evidence that a text is only a word list, for a text whose lines mostly look like a list's entries.

    Returns a dict from each clue that holds to 1. The shape of the lines is tried first: words with their
    meanings, or a tall column of equally short lines. Failing that, the board reader is run, and the clues
    say that it finds no board, or only a faulty, accidental or doubtful one. The dict is empty if the text is
    a convincing board.
    """
    lines, rows, _ = features
    meanings = 0 if rows else sum(bool(re.search(MEANING, line.text)) for line in lines)
    if meanings >= MIN_ALIKE_SHARE * len(lines) > 1:
        return {MEANINGS: 1}
    is_long = len(text) > 2 * SAMPLED_CHARACTERS
    [(width, alike)] = Counter(len(line.cells) for line in lines).most_common(1)
    is_block = len(lines) <= MAX_ROWS_PER_COLUMN * width and not is_long
    if alike == len(lines) and width:
        if is_block:
            return {}
        if width <= MAX_USUAL_WORD_LETTERS and not _has_empty_line(text):
            return {TALL_COLUMN: 1}
    result = try_board_reader(sample_ends(text, LIST_SAMPLED_CHARACTERS) if is_long or not rows else text)
    if result.outcome == "refused" and is_block and alike >= MIN_ALIKE_SHARE * len(lines):
        may_be_words = not text.isascii() or _may_be_words([line.cells for line in lines], width)
        return {FAULTY_BOARD: 1} if may_be_words else {}
    return _reader_result_clues(result, text, features)


def _reader_result_clues(result: BoardReaderResult, text: str, features: TextFeatures) -> ClueValues:
    """Evidence that a text is only a word list, from the `result` of reading it as a letter puzzle.

    Returns a dict from each clue that holds to 1: there is no board, or there are several among words of many
    lengths, or the one board is accidental, unsure, or has rows like words. The dict is empty if the reader
    found a convincing board.
    """
    if result.outcome == "several boards":
        return {UNEVEN_BOARDS: 1} if len(set(map(len, listed_words(text)))) > MIN_ENTRIES else {}
    if not (reading := result.reading):
        return {NO_BOARD: 1}
    min_words = max(MIN_ENTRIES, len(features.lines) / 2)
    if _is_accidental_board(reading, text, features) and len(listed_words(text)) >= min_words:
        return {ACCIDENTAL_BOARD: 1}
    if result.has_found_words:
        return {}
    rows = _board_rows(reading)
    seen = {
        UNSURE_BOARD: not reading.sure,
        ROWS_LIKE_WORDS: len(rows[0]) > BOGGLE_SIDE and _are_pronounceable(rows),
    }
    return {clue: 1 for clue, holds in seen.items() if holds}


def _is_accidental_board(reading: "WordsReading", text: str, features: TextFeatures) -> bool:
    """Whether the board that was read in a text may be just a piece of a word list that happens to fit.

    It may be if it has under three rows or columns; if it is small, and the reader skipped half of the lines
    or an inner one; or if its rows do not stand in the text as rows, but were pieced together from phrases.
    """
    board, lines = reading.board, features.lines
    if min(board.rows, board.cols) < MIN_BOARD_SIDE:
        return True
    skipped = {line.text.strip() for line in reading.skipped}
    skips_inside = any(line.text in skipped for line in lines[1:-1] if line.cells)
    if len(board.cells) <= MAX_SMALL_BOARD_CELLS and (skips_inside or 2 * len(skipped) >= len(lines)):
        return True
    rows, written = _board_rows(reading), text.lower()
    letters = "".join(rows).lower()
    is_in_one_piece = letters in "".join(filter(str.isalpha, written))
    has_whole_rows = 2 * sum(row.lower() in written for row in rows) > len(rows)
    has_seen_row = any(row.is_spaced or row.cells.lower() in letters for row in features.rows)
    return not (has_seen_row or (is_in_one_piece and has_whole_rows))


def _board_rows(reading: "WordsReading") -> list[str]:
    """Each row of a reading's board, as its cells were typed, with nothing between them."""
    cells, cols = reading.board.cells, reading.board.cols
    return ["".join(cells[at : at + cols]) for at in range(0, len(cells), cols)]


def _even_word_clues(features: TextFeatures) -> ClueValues:
    """Evidence that a text made of a few equally long strings of letters is a word list, and no board.

    Returns one clue with the value 1, if the strings are too short for rows or could all be words. That is
    the weak ROWS_LIKE_WORDS for word-like strings that are laid out as a grid's rows, and otherwise
    EVEN_WORDS. For any other text the dict is empty.
    """
    lines = features.lines
    width = max(map(len, lines[len(lines) // 2].tokens))
    if width > MAX_USUAL_WORD_LETTERS:
        return {}
    runs_by_line = [_letter_runs(line, width) for line in lines]
    is_even = [all(len(run) == width and run.isalpha() for run in each) for each in runs_by_line]
    runs = [run for each in compress(runs_by_line, is_even) for run in each]
    if len(runs) <= MIN_ENTRIES or not all(is_even[1:]):  # the first line may be a title
        return {}
    if 1 < width < MIN_BOARD_SIDE and len(runs) < MIN_GRID_CELLS:
        return {EVEN_WORDS: 1}
    if len(runs) > MAX_ROWS_PER_COLUMN * width or not _may_be_words(runs, width, sum(is_even) == 1):
        return {}
    return {ROWS_LIKE_WORDS if features.rows else EVEN_WORDS: 1}


def _letter_runs(line: TokenizedLine, width: int) -> list[str]:
    """The tokens of a line that could be words or rows, which is all but its numbers and bullets.

    A phrase of two words that have `width` letters together is joined: "hot dog" gives ["hotdog"] for 6.
    """
    if len(line.tokens) == 2 and len(line.cells) == width and not line.is_spaced:
        return [line.cells]
    return [token for token in line.tokens if token.strip("0123456789.•*-")]


def _may_be_words(runs: list[str], width: int, on_one_line: bool = False) -> bool:
    """Whether some strings of `width` letters each could be a list of words, rather than a board's rows.

    They cannot if they make a square of 4×4 or more or a Strands grid, or are longer than usual words.
    Otherwise any that are not ASCII can. ASCII ones must be pronounceable, and also either have at least
    MIN_WORDLIKE_ROW_LETTERS, or have been written `on_one_line` and make no square.
    """
    has_usual_shape = len(runs) == width > MIN_BOARD_SIDE or (len(runs), width) == STRANDS_SIZE
    if has_usual_shape or width > MAX_USUAL_WORD_LETTERS:
        return False
    if not "".join(runs).isascii():  # nothing here knows how the words of other alphabets sound
        return True
    is_worth_testing = width >= MIN_WORDLIKE_ROW_LETTERS or (on_one_line and len(runs) != width)
    return is_worth_testing and _are_pronounceable(runs)


def _are_pronounceable(runs: list[str]) -> bool:
    """Whether some strings of Latin letters are all spelled like words, as random rows seldom are.

    None may be UNPRONOUNCEABLE, and together they may have only a few of the unusual pairs in ODD_PAIR.
    """
    parts = [part for run in runs for part in re.sub(r"^\w-(?=\w{3})", "", run).split("-")]  # as in "x-ray"
    if any(re.search(UNPRONOUNCEABLE, part) for part in parts):
        return False
    odd_pairs = sum(len(re.findall(ODD_PAIR, part)) for part in parts)
    return MIN_WORDS_PER_ODD_PAIR * odd_pairs <= len(runs) + 1


def _has_empty_line(text: str) -> bool:
    """Whether an empty line stands between two others near a text's start, as between several boards."""
    return bool(re.search(r"\S[ \t\r]*\n[ \t\r]*\n\s*\S", text[:SAMPLED_CHARACTERS]))
