"""Proposing what the words round a board are: a word search's list, a round's played words, or a dictionary.

A sample of the words is looked for on the board: on straight lines, and along paths that may bend. Each
proposal carries the clues against it. This module also extracts the words of the list that was chosen.
"""

import re
from collections.abc import Callable, Iterator
from functools import cached_property
from itertools import dropwhile, pairwise

from gridwalk import lazy
from gridwalk.words.model.alphabet import fold
from gridwalk.words.model.board import MAX_CHECKED_WORDS, Board
from gridwalk.words.model.games import MAX_TILED_SIDE, Game
from gridwalk.words.read.grid import MIN_SIDE, with_q_rule
from gridwalk.words.read.layout import clues
from gridwalk.words.read.layout.lines import TextLine
from gridwalk.words.read.layout.list_extent import (
    MAX_TITLE_WORDS,
    MIN_FOUND_SHARE,
    SAMPLED_LINES,
    WORD,
    EntryCounts,
    ListCandidate,
    OtherLines,
    find_list,
    is_boilerplate,
    is_heading,
    line_style,
)
from gridwalk.words.read.plain import MIN_FOUND_WORDS
from gridwalk.words.read.word_score import TITLE_WORDS
from gridwalk.words.search.bitboard import Bitboards
from gridwalk.words.wordlists.parse import list_entries
from gridwalk.words.wordlists.tables import LIST_HEADING

WORDS_LABEL = r"(?i)\b(?:words|found|played|dictionary)\b"
MAX_TINY_SIDE = 4  # on such a board, words that were played are short, and many are straight by chance
MAX_CHANCE_LETTERS = 2  # a word of so few letters is on most boards by chance
SAMPLED_MIDDLE_LINES = 6  # lines of a long list's merged middle that are looked for in a word search's grid
SAMPLED_CHARACTERS = 2_000  # characters of a very long line that are examined
MAX_CHECKED_LETTERS = 30  # letters of a word that are looked for on the board
MIN_DICTIONARY_WORDS = 10  # the fewest words in a sorted dictionary, unless the user chose Coggle
MIN_UNSORTED_WORDS = 30  # the fewest words in a dictionary that is not in alphabetical order
MIN_SORTED_SHARE = 0.9  # a dictionary is sorted if this share of its words follow the one before
MAX_COGGLE_FOUND_SHARE = 0.75  # the greatest share of a sorted dictionary that may lie on a 5×5 board
COGGLE_SIDE = 5


def propose_lists(
    other_lines: OtherLines, board: Board, game: Game | None, expected: Game | None
) -> Iterator[ListCandidate]:
    """Guess what the words round a board are, and give each guess with the clues against it.

    In order, and each only if it is plausible, they are a word search's list, the words that someone played,
    and a dictionary. The last guess is always that there is no list. `game` is the one that the user chose,
    if any. `expected` is that, or else the one played last.
    """
    large = max(board.rows, board.cols) > MAX_TILED_SIDE
    has_path, search, played, dictionary = _PathChecker(board).has_path, None, None, None
    if (game.aim == "listed") if game else large or _any_word_has_path(other_lines, has_path):
        search = _propose_word_search_list(
            other_lines, board, bool(expected and expected.aim == "listed"), game is not None
        )
        if search:
            yield search
    clear = search and search.words >= MIN_FOUND_WORDS and search.clues[clues.MISSING] <= 1
    if not clear and (not game or game.aim == "all"):
        oversize = {clues.LARGE_FOR_ROUND: large and not game}
        above = _list_lines_above(other_lines, large)
        too_many = (
            max(_estimate_word_count(above), _estimate_word_count(other_lines.after)) > MAX_CHECKED_WORDS
        )
        may_be_round = (above or other_lines.after) and not (too_many or (game and game.has_dictionary))
        if may_be_round and (played := _propose_round(other_lines._replace(above=above), has_path)):
            straight = max(0, 2 * search.words - played.words) if search else 0  # some are so by chance
            if max(board.rows, board.cols) <= MAX_TINY_SIDE:
                straight //= 2
            yield played._replace(clues=played.clues | oversize | {clues.STRAIGHT_IN_ROUND: straight})
        is_listed_after = len(other_lines.after) >= MIN_DICTIONARY_WORDS or any(
            each and each.words >= MIN_FOUND_WORDS and each.lines[-1] in other_lines.after
            for each in (search, played)
        )
        side = (
            other_lines.after if is_listed_after else max(other_lines.after, above, key=_estimate_word_count)
        )
        if side and (
            dictionary := _propose_dictionary(
                side, other_lines.kept, board, has_path, game, expected, too_many
            )
        ):
            yield dictionary._replace(clues=dictionary.clues | oversize)
    lists = [each for each in (search, played) if each]
    enumerations = [line for line in dictionary.lines if "," in line.text] if dictionary else []
    lost = sum([line.text.count(",") for line in enumerations if _may_list_words(line)])
    found = max(map(_found_words_left_out, lists), default=0)
    yield ListCandidate("", [], {clues.FOUND_WORD_LEFT_OUT: found, clues.ENTRY_LEFT_OUT: lost})


def _estimate_word_count(lines: list[TextLine]) -> int:
    """About how many words some lines hold."""
    return sum([max(len(line.numbers), len(line.tokens)) for line in lines])


def _list_lines_above(other_lines: OtherLines, large: bool) -> list[TextLine]:
    """The lines above a board that may be a list of played words or a dictionary, with any heading.

    Titles at either end are trimmed off. It is [] if those lines have a grid of their own, or too few words.
    Words with no label such as "Found:" must be more, and more again if the board is `large` (over
    MAX_TILED_SIDE), as a title's words often have paths there.
    """
    if not (lines := other_lines.above):
        return []
    entries = [line for line in lines if line.at in other_lines.kept or _may_list_words(line)]
    has_own_grid = sum(line.has_spaced_letters for line in lines) >= MIN_SIDE  # whose list this would be
    if not entries or has_own_grid:
        return []
    usual = line_style(max(entries[len(entries) // 2], *entries, key=lambda line: len(line.tokens)))

    def is_title(line: TextLine, set_apart: bool) -> bool:
        """Whether a line at an end of the list is a title: in another style, and set off from the rest.

        `set_apart` says that a gap lies between them. A line that the user kept is never a title.
        """
        is_set_off = set_apart or line.separated or bool(TITLE_WORDS.search(line.text))
        return line_style(line) != usual and is_set_off and line.at not in other_lines.kept

    while len(entries) > 1 and is_title(
        entries[0], entries[1].follows_blank or entries[1].at > entries[0].at + 1
    ):
        del entries[0]
    while len(entries) > 1 and is_title(entries[-1], entries[-1].follows_blank):
        del entries[-1]
    headings = [line for line in lines if line.at == entries[0].at - 1 and is_heading(line)]
    names = [line.text.partition(":")[0] for line in lines if 0 <= entries[0].at - line.at <= 1]
    is_named = any(re.search(WORDS_LABEL, name) for name in names)
    min_words = 2 if is_named else MIN_DICTIONARY_WORDS if large else MIN_FOUND_WORDS
    if _estimate_word_count(entries) < min_words:
        return []  # the words of a title often have paths, above all on a large board
    return headings + [line for line in lines if entries[0].at <= line.at <= entries[-1].at]


def _may_list_words(line: TextLine) -> bool:
    """Whether a line holds one word or an enumeration, and is no heading, menu, title or sentence."""
    if (
        line.has_spaced_letters
        or (not line.text.isalpha() and is_heading(line))
        or not WORD.search(line.text)
    ):
        return False
    if not line.separated or len(line.numbers) > 1:
        return not is_boilerplate(line) or line.case != "title"
    label, _, listed = _sample_text(line).rpartition(":")
    phrases = re.split(r"[,;\t]", listed)
    if len(phrases) >= MIN_FOUND_WORDS:
        return len(WORD.findall(listed)) < 2 * len(phrases)
    if _is_sentence(line):
        return False
    words = WORD.findall(listed)
    is_too_long_for_title = len(words) > MAX_TITLE_WORDS and (listed.islower() or listed.isupper())
    is_numbered = len(words) == 1 and line.text[0].isdigit()
    return is_too_long_for_title or is_numbered or bool(re.search(WORDS_LABEL, label))


def _found_words_left_out(candidate: ListCandidate) -> float:
    """How strongly a possible word list speaks against reading the text as having no list.

    This is the value of the clue FOUND_WORD_LEFT_OUT. It is the number of the list's words that are on the
    board. If that is two or more, the missing words are added; or they are subtracted, if the list is one
    line above the board that may be a title.
    """
    missing = candidate.clues[clues.MISSING]
    if candidate.words < 2:
        return candidate.words
    if candidate.clues[clues.LONE_ABOVE] and "," not in candidate.lines[0].text:
        return max(0, candidate.words - missing)
    return candidate.words + missing


def word_search_list_text(lines: list[TextLine]) -> str:
    """The lines of a word search's list as one text, without any that end in a colon, such as "Words:"."""
    return "\n".join([line.text for line in lines if not line.text.endswith(":")])


def played_words(candidate: ListCandidate) -> list[str]:
    """The words that someone played, in order, from the lines of such a list, without a heading or label."""
    last = candidate.lines[-1]

    def is_no_word(heading: TextLine) -> bool:
        """Whether a line that looks like a heading is one, rather than a word that was played.

        Even "Words" was played, if it is on the board and is written like the other words.
        """
        is_set_off = heading.case != last.case and (last.separated or heading.text.lower() == "words")
        return is_set_off or heading not in candidate.found

    lines = dropwhile(lambda line: is_heading(line) and is_no_word(line), candidate.lines)
    return [word for line in lines for text in line.text.split("\n") for word in _words_in(text)]


def dictionary_entries(lines: list[TextLine]) -> list[str]:
    """The entries in the lines of a dictionary, without any heading."""
    return list_entries("\n".join([line.text for line in _drop_headings(lines)]))


def _drop_headings(lines: list[TextLine]) -> list[TextLine]:
    """The lines from the first that is no heading on."""
    return list(dropwhile(is_heading, lines))


class _PathChecker:
    """A cached test of whether words have paths on a board, relaxed so that tiles may be used twice."""

    def __init__(self, board: Board) -> None:
        self._board, self._cache = board, dict[str, bool]()

    @cached_property
    def _letters(self) -> set[str] | None:
        """The letters that the board's tiles can stand for, or None if a wildcard stands for any."""
        tiles = dict(zip(self._board.cells, self._board.tiles, strict=True)).values()
        if any(tile.wild for tile in tiles):
            return None
        return set("".join([face for tile in tiles for face in tile.faces]))

    @cached_property
    def _bitboards(self) -> Bitboards:
        """The board as bitboards, which are built only once some word has all its letters on it."""
        return Bitboards(self._board, 8)

    def has_path(self, word: str) -> bool:
        """Whether neighbouring tiles spell a word, if a tile may be used twice."""
        if word not in self._cache:
            key = fold(word)[:MAX_CHECKED_LETTERS]
            has_letters = self._letters is None or self._letters.issuperset(key)
            self._cache[word] = bool(key and has_letters and self._bitboards.layers(key)[0])
        return self._cache[word]


def _any_word_has_path(other_lines: OtherLines, has_path: Callable[[str], bool]) -> bool:
    """Whether any word in the lines near a board can be traced on it, by `has_path`.

    Words of up to MAX_CHANCE_LETTERS letters do not count. If none can, none lies on a straight line either,
    so the text is no word search.
    """
    lines = other_lines.above[-SAMPLED_LINES:] + other_lines.after[:SAMPLED_LINES]
    return any(
        len(word) > MAX_CHANCE_LETTERS and has_path(word)
        for line in lines
        for word in WORD.findall(_sample_text(line))
    )


def _propose_word_search_list(
    other_lines: OtherLines, board: Board, expected: bool, certain: bool
) -> ListCandidate | None:
    """Guess which lines round a board are a word search's list, by looking for their words in the grid.

    It gives those lines with the clues against them, or None if too few words lie on straight lines. A word
    search is `expected` if the user chose it or played it last, which drops some of the clues. It is
    `certain` if the user chose it, and then a list is taken even if none of its words is found.
    """
    text = "".join([line.text for line in other_lines.above + other_lines.after])
    find_in_grid = lazy.entry_finder.EntryFinder(with_q_rule(board, qu=False), text).find
    on_board: list[str] = []

    def count(line: TextLine) -> EntryCounts:
        """Count a line's words and phrases, and those found in the grid, which are added to `on_board`."""
        if line.text.isalpha() and len(line.text) > MAX_CHANCE_LETTERS and find_in_grid(line.text):
            on_board.append(line.text)
            return EntryCounts(1, 1)
        if line.text.isalpha() and find_in_grid(line.text):
            return EntryCounts(0, 1)
        entries, remarks = lazy.entries.read_entries(_sample_text(line, SAMPLED_MIDDLE_LINES), find_in_grid)
        found = [entry for entry in entries if lazy.entries.is_significant(entry, find_in_grid)]
        on_board.extend(found)
        return EntryCounts(len(found), len(entries), bool(remarks))

    def needs_top_row(entry: str) -> bool:
        """Whether every place where a word lies in the grid uses the top row."""
        return all(cells[0][0] == 0 or cells[-1][0] == 0 for cells in find_in_grid(entry))

    candidate = find_list("search", other_lines, count, certain)
    if candidate and any(map(needs_top_row, on_board)):
        candidate.clues[clues.FIRST_ROW_IS_TITLE] = 0  # so that row is no title
    if candidate and expected:
        candidate.clues[clues.FEW_FOUND] = 0
    elif candidate:
        candidate.clues[clues.SEARCH_LIST] = 1
    return candidate


def _propose_round(other_lines: OtherLines, has_path: Callable[[str], bool]) -> ListCandidate | None:
    """Guess which lines round a board list the words that someone played on it.

    It gives those lines with the clues against them, or None if too few of their words can be traced on the
    board, by `has_path`.
    """

    def count(line: TextLine) -> EntryCounts:
        """Count a line's words, and those that can be traced on the board. Prose counts as a remark."""
        words = _words_in(_sample_text(line))
        found = sum(len(word) > MAX_CHANCE_LETTERS and has_path(word) for word in words)
        if _is_prose(line, found, len(words)) and not is_heading(line):
            return EntryCounts(is_remark=True)
        return EntryCounts(found, len(words), may_be_menu=line.separated)

    candidate = find_list("round", other_lines, count, False)
    return candidate and candidate._replace(clues=candidate.clues | {clues.ROUND: 1})


def _is_prose(line: TextLine, found_count: int, word_count: int) -> bool:
    """Whether a line is a remark, rather than a list of words that someone played.

    It has `word_count` words, of which `found_count` are on the board. A remark has several words and no
    comma, and either stands in brackets or has hardly any word on the board.
    """
    if word_count < 2 or "," in line.text:
        return False
    if line.text.startswith("(") and line.text.endswith(")"):
        return True
    in_sentence_case = line.text == line.text.capitalize() and line.case == "title" and ":" not in line.text
    return found_count < (min(word_count, MIN_FOUND_WORDS) if in_sentence_case else 2)


def _propose_dictionary(
    side: list[TextLine],
    kept: set[int],
    board: Board,
    has_path: Callable[[str], bool],
    game: Game | None,
    expected: Game | None,
    too_many_to_be_played: bool,
) -> ListCandidate | None:
    """Guess that the lines on one `side` of a board, above or after it, are a dictionary to solve it with.

    It gives those lines with the clues against them. Sentences and rows of spaced letters are left out,
    unless their index is in `kept`, which has the lines that the user says are part of the puzzle.

    If `game`, the user's choice, comes with a dictionary, two words are enough, or one that is on the board.
    Otherwise the result is None if the words are too few. It is also None if so many are on the board, by
    `has_path`, that someone must have played them, unless they are `too_many_to_be_played`. `expected` is the
    game chosen or played last, and makes a dictionary likelier if it comes with one.
    """
    lone = sum(len(line.numbers) for line in side if not line.separated)
    remarks = 2 * lone > len(side)  # among words that each have a line
    lines = [
        line
        for line in side
        if is_heading(line)
        or line.at in kept
        or not (
            line.has_spaced_letters
            or (line.separated and remarks and len(line.numbers) == 1)
            or _is_sentence(line)
        )
    ]
    words = [word.lower() for line in _drop_headings(lines) for word in WORD.findall(_sample_text(line))]
    sample = words[:: 1 + len(words) // SAMPLED_LINES]
    on_board = sum(len(word) > MAX_CHANCE_LETTERS and has_path(word) for word in sample)
    if game and game.has_dictionary:
        return ListCandidate("dictionary", lines, {}) if len(words) > 1 or on_board else None
    in_order = sum(a <= b for a, b in pairwise(words)) >= MIN_SORTED_SHARE * (len(words) - 1)
    coggle = in_order and not game and board.rows == board.cols == COGGLE_SIDE
    if len(words) < (MIN_DICTIONARY_WORDS if in_order else MIN_UNSORTED_WORDS):
        return None
    if (
        on_board > len(sample) * (MAX_COGGLE_FOUND_SHARE if coggle else MIN_FOUND_SHARE)
        and not too_many_to_be_played
    ):
        return None
    hinted = bool(expected and expected.has_dictionary)
    values = {
        clues.DICTIONARY: not hinted,
        clues.UNSORTED: not coggle,
        clues.DICTIONARY_WORD_ON_BOARD: on_board,
    }
    return ListCandidate("dictionary", lines, dict(values))


def _is_sentence(line: TextLine) -> bool:
    """Whether a line of several tokens is a sentence or a menu's item, rather than several entries."""
    return line.separated and (is_boilerplate(line) or line.text.endswith((".", "!", "?", ")")))


def _sample_text(line: TextLine, count: int = SAMPLED_LINES) -> str:
    """The start of a line's text, which is enough to judge it by.

    It has at most SAMPLED_CHARACTERS characters. If the line stands for the merged middle of a long list, it
    has at most `count` of that list's lines.
    """
    start = line.text[:SAMPLED_CHARACTERS]
    return "\n".join(start.split("\n")[:count]) if len(line.numbers) > count else start


def _words_in(text: str) -> list[str]:
    """The words of a line, without a label such as "Found:". A heading such as "Word list" has none."""
    label, colon, rest = text.partition(":")
    if (" " in text and re.fullmatch(LIST_HEADING, text)) or (colon and not rest.strip()):
        return []
    return WORD.findall(rest) or WORD.findall(label)
