"""Feature extraction for the lines of a letter puzzle: each one's tokens, width, case and likeness to a word.

read/word_score.py judges what is a word. A column of single letters is joined into rows, and the middle of a
long list is merged into one line, so that the cost of judging hardly grows with the list.
"""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise
from typing import NamedTuple

from gridwalk.text.captions import Size, is_horizontal_rule, parse_size
from gridwalk.text.tables import are_column_labels
from gridwalk.words.model.board import MAX_SIDE
from gridwalk.words.model.tiles import face_of, is_tile, join_qu, split_run
from gridwalk.words.read.grid import MAX_TEXT, MIN_SIDE, split_tokens, too_large_error
from gridwalk.words.read.layout.unwrap import (
    BULLETS,
    MIN_COLUMN_LETTERS,
    NumberedText,
    clean_lines,
    is_table_frame,
    strip_wrapping,
)
from gridwalk.words.read.word_score import (
    KNOWN_WORD,
    LIKELY_WORD,
    PRONOUNCEABLE,
    TITLE_WORDS,
    score_word,
)
from gridwalk.words.read.words_as_rows import indentation
from gridwalk.words.wordlists.tables import LIST_HEADING
from gridwalk.words.wordlists.wordlist import WordList

MIN_SPACED_TITLE_LETTERS = 5  # letters in a spaced-out title; fewer often spell a word by chance
LIST_CONTEXT_LINES = 5  # lines on each side of one, which show whether it is inside a list
MAX_TABLE_COLUMNS = 3  # the most columns in a table of words
UNMERGED_END_LINES = 250  # lines at each end of a long list, where a grid may touch it
UNMERGED_END_WORDS = 12  # lines at each end of a stretch of words, where a title, menu or board may be
MIN_MERGED_WORDS = 30  # the fewest lines in the middle of a stretch of words that are merged into one
MAX_LINES = 5_000  # the most lines in a text, where a long list's merged middle counts as one


EMPTY_LINE = ((0,), "")  # an empty line that stands for no line of the text


class TextLine(NamedTuple):
    """A non-empty line of a puzzle's text, with the features that tell a board's row from other text.

    One may stand for several lines as typed: a column of single letters, or the middle of a long list.
    """

    at: int  # its index among the text's `TextLine`s
    numbers: Sequence[int]  # the numbers of the lines that it stands for, from 1, as an editor counts them
    text: str
    follows_blank: bool  # whether an empty line comes before it
    tokens: list[str]  # what stands between its separators
    separated: bool  # whether it has several tokens
    width: int  # in cells, if it is a row
    case: str  # "upper", "lower", "title", or "" for any other
    word_score: float  # from 0 to 1: how likely its first token with letters is to be a word
    only_tiles: bool  # whether it holds only tiles
    has_spaced_letters: bool  # whether it has several tokens, and most are single letters
    has_bullet: bool = False  # whether it was typed after a bullet
    indentation: str = ""  # the blank space that it was typed after

    @property
    def may_hold_tiles(self) -> bool:
        """Whether the line holds only tiles or mostly spaced letters, or has one typo, such as 0 for O."""
        if self.only_tiles or self.has_spaced_letters:
            return True
        cells = self.tokens if self.separated else split_run(self.tokens[0])
        slips = sum(not is_tile(cell) for cell in cells)
        return slips == 1 < len(cells) and not self.is_phrase and not self.size

    @property
    def is_nonword_run(self) -> bool:
        """Whether the line is three or more tiles with no separators, such as "xkqt", that are no word."""
        if self.word_score or self.separated or self.width <= 2:
            return False
        return self.text.isalpha() or (self.may_hold_tiles and not is_horizontal_rule(self.text))

    @property
    def is_phrase(self) -> bool:
        """Whether the line has several tokens that are words rather than tiles."""
        if self.has_spaced_letters or not self.separated:
            return False
        lengths = [len(token) for token in self.tokens if token.isalpha() and len(token) > 2]
        long = sum(length > 3 for length in lengths)
        return (bool(lengths) and not self.only_tiles) or 2 * long >= self.width or len(lengths) > 2

    @property
    def has_even_runs(self) -> bool:
        """Whether the line is like several rows of one length side by side, as in "abc def ghi".

        The last of three or more may be shorter, and QU may count as one tile.
        """
        if self.has_spaced_letters or not self.separated or any("/" in token for token in self.tokens):
            return False
        if len(self.tokens) == 2 and set(run_widths(self.tokens[0])).isdisjoint(run_widths(self.tokens[1])):
            return False
        runs = list(map(split_run, self.tokens))
        widths = set.intersection(*({len(run), len(join_qu(run))} for run in runs[:-1]))
        even = any(len(join_qu(runs[-1])) <= width > 1 for width in widths)
        return even and all(map(is_tile, set().union(*runs))) and (len(runs) > 2 or len(runs[-1]) in widths)

    @property
    def is_list_heading(self) -> bool:
        """Whether the line announces a word list, as "Words to find:" and the table header "word,clue" do.

        A lone lower-case word such as "term" is taken for one of the list's words instead, except "words".
        """
        if len(self.numbers) > 1 or (self.text.isalpha() and self.case == "lower"):
            return self.text == "words"
        name, *columns = re.split("[,;|\t]", self.text.strip(" \t,|#*:"), maxsplit=MAX_TABLE_COLUMNS)
        return len(columns) < MAX_TABLE_COLUMNS and bool(re.fullmatch(LIST_HEADING, name.strip()))

    @property
    def size(self) -> Size | None:
        """The rows and columns that the line states, as "4 5" does, or None. A year is no size."""
        first = self.tokens[0]
        if not first[0].isdecimal() or (not self.separated and first.isdecimal() and len(first) > 3):
            return None
        return parse_size(" ".join(self.tokens))

    def width_error(self, width: int) -> int:
        """How many cells too many or too few the line has, as a row of a board that is `width` wide.

        It is read in whichever way comes nearest: with a cell for each piece between separators, or for each
        letter, where QU may be one.
        """
        if self.width == width:
            return 0
        most, fewest = run_widths("".join(self.tokens))
        return min(abs(width - self.width), abs(width - most), abs(width - fewest))


def run_widths(run: str) -> tuple[int, int]:
    """How many tiles some letters with no separators make: as written, and with each QU as one tile."""
    if run.isascii() and run.isalpha():
        return len(run), len(run) - run.lower().count("qu")
    cells = split_run(run)
    return len(cells), len(join_qu(cells)) if "qu" in run.lower() else len(cells)


def describe_lines(sources: list[str], skip: frozenset[int], words: WordList | None) -> list[TextLine]:
    """Clean up a puzzle's text, and give its non-empty lines with their features.

    `sources` are its lines as typed. Those whose numbers are in `skip` are left out, as are code and table
    borders. A column of letters, or the middle of a long list, becomes one line. `words` helps to tell words
    from rows. Raises PuzzleError if the text is too large for a board.
    """
    lines: list[TextLine] = []
    follows_blank, length = False, 0
    for numbers, text in _merge_lines(strip_wrapping(clean_lines(sources, skip))):
        if "\n" in text:
            first = describe_line(len(lines), numbers, text[: text.index("\n")], follows_blank, words)
            lines.append(first._replace(text=text))
        elif (length := length + len(text)) > 2 * MAX_TEXT or len(lines) > MAX_LINES:
            raise too_large_error()
        elif not text or not (text[0].isalpha() or split_tokens(text)):
            follows_blank = bool(lines)
        elif (text[0].isalpha() and not text.startswith("sep=")) or not is_table_frame(text):
            lines.append(describe_line(len(lines), numbers, text, follows_blank, words))
            follows_blank = False
    for line in lines:
        if 1 < line.width <= 3 and line.separated and (joined := _join_stray_spaces(line, lines, words)):
            lines[line.at] = joined
        elif line.word_score < LIKELY_WORD and _is_inside_list(line, lines):
            lines[line.at] = line._replace(word_score=LIKELY_WORD)  # of another language, perhaps
        elif line.has_spaced_letters and _is_spaced_title(line, lines, words):
            lines[line.at] = line._replace(has_spaced_letters=False)
    return [_with_margin(line, sources[line.numbers[0] - 1]) for line in lines]


def _with_margin(line: TextLine, source: str) -> TextLine:
    """A line with the indentation and any bullet that it has in `source`, which is how it was typed."""
    margin, has_bullet = indentation(source), source.lstrip().startswith(BULLETS)
    return line._replace(indentation=margin, has_bullet=has_bullet) if margin or has_bullet else line


def _is_spaced_title(line: TextLine, lines: list[TextLine], words: WordList | None) -> bool:
    """Whether a line of spaced letters is a title such as "A N I M A L S", and so no row of the board.

    It must spell known words, and stand alone among the text's `lines`, above an empty line and a paragraph.
    """
    if line.at and not line.follows_blank:
        return False
    if [each.follows_blank for each in lines[line.at + 1 : line.at + 3]] != [True, False]:
        return False
    spelled = [word.replace(" ", "") for word in re.split(" {2,}", line.text)]
    is_long = len("".join(spelled)) == line.width >= MIN_SPACED_TITLE_LETTERS
    return is_long and all(score_word(word, words) == KNOWN_WORD for word in spelled)


def _is_inside_list(line: TextLine, lines: list[TextLine]) -> bool:
    """Whether a line of letters stands in the middle of a list with one word to a line.

    The LIST_CONTEXT_LINES on each side must have no spaces or empty lines, and at least three different
    lengths, which a grid's rows would not.
    """
    if not (LIST_CONTEXT_LINES <= line.at < len(lines) - LIST_CONTEXT_LINES and line.text.isalpha()):
        return False
    near = lines[line.at - LIST_CONTEXT_LINES : line.at + LIST_CONTEXT_LINES + 1]
    for side in near[:LIST_CONTEXT_LINES], near[-LIST_CONTEXT_LINES:]:
        if len({other.width for other in side}) <= 2:
            return False
    return not any(other.separated or other.follows_blank for other in near[1:])


def _join_stray_spaces(line: TextLine, lines: list[TextLine], words: WordList | None) -> TextLine | None:
    """Read a line such as "AB CD" again as the row "ABCD", if its spaces seem to be typos; otherwise None.

    At least two of the `lines` near it must be unspaced rows of that length and case, and at least one of
    its pieces must not look like a word. The result keeps the text as typed, with the features of the joined
    row.
    """
    run = "".join(line.tokens)
    near = [other for other in lines[max(0, line.at - 3) : line.at + 4] if not other.separated]
    alike = [other for other in near if other.width == len(run) and other.word_score < KNOWN_WORD]
    if sum(other.case == _letter_case(run) for other in alike) < 2:
        return None
    if len(run) == line.width or not re.fullmatch(r"[^\W\d_]++(?: [^\W\d_]++)++", line.text):
        return None
    word = min(score_word(token, words) for token in line.tokens)
    if word == KNOWN_WORD or (word and (line.width > 2 or line.follows_blank)):
        return None
    return describe_line(*line[:2], run, line.follows_blank, words)._replace(text=line.text)


def describe_line(
    at: int, numbers: Sequence[int], text: str, follows_blank: bool, words: WordList | None
) -> TextLine:
    """Make the `TextLine` for one line, with the features that its own text shows.

    `at` is its index among the non-empty lines, `numbers` are its line numbers as typed, and `follows_blank`
    says whether an empty line comes before it. `words` helps to tell words from rows.
    """
    text = text.strip(" ")
    found = [text] if text.isalpha() else split_tokens(text) or [text]
    if len(found) == 1:
        is_plain = found[0].isalpha()
        run = found[0] if is_plain else split_run(found[0])
        tiles = is_plain or all(is_tile(cell) for cell in set(run) - {"/"})
        case = _letter_case(found[0].replace("Qu", "Q").replace("ß", ""))
        word = score_word(found[0], words)
        return TextLine(at, numbers, text, follows_blank, found, False, len(run), case, word, tiles, False)
    joined = "".join(found)
    if len(joined) == len(found) and joined.isalpha():
        is_head = len(found) > 5 and (TITLE_WORDS.fullmatch(joined) or _is_alphabet(found))
        return TextLine(
            at,
            numbers,
            text,
            follows_blank,
            found,
            True,
            len(found),
            _letter_case(joined),
            0,
            True,
            not is_head,
        )
    tiles = all(map(is_tile, set(found)))
    short = sum(len(face_of(token)) == 1 and not token.isdigit() for token in found)
    cells = 2 * short > len(found)
    if 2 * short == len(found):
        cells = tiles and not re.search(r"[^\W\d]{4}", text)
    case = _letter_case("".join([token.lstrip("-")[:1] for token in found]) if cells else text)
    line = TextLine(at, numbers, text, follows_blank, found, True, len(found), case, 0, tiles, cells)
    if cells:
        return line
    lettered = [token for token in found[:MAX_SIDE] if any(map(str.isalpha, token))]
    significant = lettered if line.has_even_runs else lettered[:1] or [""]
    return line._replace(word_score=sum(score_word(token, words) for token in significant) / len(significant))


def _is_alphabet(letters: list[str]) -> bool:
    """Whether two or more letters are A, B, C and so on, as in a site's index."""
    return letters[0] in "Aa" and letters[1] in "Bb" and are_column_labels(letters)


def _letter_case(text: str) -> str:
    """The case of a text: "upper", "lower", "title" if its first word is capitalised, or else ""."""
    if text.isupper() or text.islower():
        return "upper" if text.isupper() else "lower"
    return "title" if re.sub(r"^[\W\d_]++|[ \t,].*", "", text).istitle() else ""


def _merge_lines(lines: list[NumberedText]) -> Iterator[tuple[Sequence[int], str]]:
    """Merge the lines that are to be judged as one, and give each resulting line's numbers and text.

    A column of single letters, as from a grid copied cell by cell, becomes one or more rows of spaced
    letters. The middle of a long list becomes one text with newlines in it. Other lines stay as they are.
    """
    if sum([len(text.strip()) <= len("Qu") for _, text in lines]) < MIN_COLUMN_LETTERS:
        yield from _merge_list_middles(lines)
        return
    stretch: list[NumberedText] = []
    for short, group in groupby(lines, lambda line: _is_letter_or_empty(line[1].strip())):
        part = list(group)
        if short and len(part) >= MIN_COLUMN_LETTERS <= sum(bool(text.strip()) for _, text in part):
            yield from _merge_list_middles(stretch)
            yield from _join_letter_column(part)
            stretch = []
        else:
            stretch += part
    yield from _merge_list_middles(stretch)


def _merge_list_middles(lines: list[NumberedText]) -> Iterator[tuple[Sequence[int], str]]:
    """Each line's numbers and text, except that the middle of a long list is given as one item.

    That item has the numbers of all its lines, and their texts joined by newlines. The list's ends stay
    separate lines, as a title or a grid may be among them.
    """
    middle = [line for line in lines[UNMERGED_END_LINES:-UNMERGED_END_LINES] if line[1].strip()]
    is_long = len(middle) >= UNMERGED_END_LINES
    start, stop = (
        (UNMERGED_END_LINES, len(lines) - UNMERGED_END_LINES) if is_long else _find_word_stretch(lines)
    )
    if start == stop:
        yield from [((number,), text) for number, text in lines]
        return
    middle = middle if is_long else lines[start:stop]
    yield from _merge_list_middles(lines[:start])
    yield [number for number, _ in middle], "\n".join([text for _, text in middle])
    yield from _merge_list_middles(lines[stop:])


def _find_word_stretch(lines: list[NumberedText]) -> tuple[int, int]:
    """Find the first long list of single words in one case, and give the slice of `lines` that is its middle.

    That is a start and a stop, which leave out UNMERGED_END_WORDS lines at each end; or (0, 0) if there is no
    such list. Lines of one length may be a grid, and end the list, unless all but two can be pronounced.
    """
    if len(lines) < MIN_MERGED_WORDS + 2 * UNMERGED_END_WORDS:
        return 0, 0
    texts, marks = [text.rstrip(" ") for _, text in lines], list[bool]()
    for _, group in groupby(texts, len):
        alike = list(group)
        is_even = len(alike) >= MIN_SIDE
        may_be_grid = is_even and sum([not PRONOUNCEABLE.fullmatch(text.lower()) for text in alike]) > 2
        marks += [False] * len(alike) if may_be_grid else map(str.isalpha, alike)
    for found in re.finditer(b"\1{%d,}" % (MIN_MERGED_WORDS + 2 * UNMERGED_END_WORDS), bytes(marks)):
        words = " ".join(texts[slice(*found.span())])
        if words.isupper() or words.islower() or words.istitle():
            return found.start() + UNMERGED_END_WORDS, found.end() - UNMERGED_END_WORDS
    return 0, 0


def _is_letter_or_empty(text: str) -> bool:
    """Whether a line is empty, is Qu, or is one character that is no digit."""
    return not text or (len(text) == 1 and not text.isdigit()) or text in ("Qu", "QU", "qu")


def _join_letter_column(part: list[NumberedText]) -> Iterator[tuple[Sequence[int], str]]:
    """Join lines of one letter each into rows of spaced letters, and give each row's line numbers and text.

    `part` has those lines, with any empty ones. They make a single row, unless wider gaps part them into
    three or more. Empty lines at either end are given as one EMPTY_LINE.
    """
    filled = [at for at, (_, text) in enumerate(part) if text.strip()]
    step = min(after - before for before, after in pairwise(filled))
    starts = [at for at in range(1, len(filled)) if filled[at] - filled[at - 1] > step]
    cuts = [0, *(starts if len(starts) > 1 else ()), len(filled)]
    if filled[0] > 0:
        yield EMPTY_LINE
    for start, stop in pairwise(cuts):
        row = [part[at] for at in filled[start:stop]]
        yield [number for number, _ in row], " ".join([text.strip() for _, text in row])
    if filled[-1] < len(part) - 1:
        yield EMPTY_LINE
