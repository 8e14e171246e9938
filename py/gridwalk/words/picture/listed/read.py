"""Reading a word search's list: its entries, the doubts, and the tiles that it settles."""

from collections.abc import Iterator

from gridwalk.image.model import Box, Pixel
from gridwalk.words.picture.cells import BoardCells
from gridwalk.words.picture.letters import HOLE, TileGuess
from gridwalk.words.picture.listed.entries import PrintedEntry, entries_in_line, has_legible_word, unread_line
from gridwalk.words.picture.listed.grid_lines import MIN_TELLING_EVIDENCE, GridLines, plain_letters
from gridwalk.words.picture.listed.layout import (
    adjoins_list,
    choose_list,
    has_print_left_over,
    looks_like_a_list,
    sole_entry,
)
from gridwalk.words.picture.listed.lines import SIDE_MARGIN, PrintFinder, PrintLine
from gridwalk.words.picture.listed.look_alikes import respell_look_alikes
from gridwalk.words.picture.listed.network import FRAME_COLUMNS, LINE_ROWS
from gridwalk.words.picture.listed.spelling import Speller
from gridwalk.words.picture.listed.weights import LINE_NETWORK
from gridwalk.words.picture.printed_list import EntryDoubt, PrintedList, SpellingAids

MAX_FRAMES = 4000  # that the network reads in one picture: about 1,200 letters
MAX_UNEXPECTED_FRAMES = 500  # the same, beside a board that is more likely a game's
MIN_LISTED_SHARE = 0.14  # a list with fewer letters, for each of the grid's tiles, may be only a part
MIN_KNOWN_SHARE = 0.6  # of the entries, for a list to be in the dictionary's language
MIN_SETTLING_EVIDENCE = 2.0  # of an entry, for it to vouch for the tiles that spell it


def read_list(
    cells: BoardCells, guesses: dict[Pixel, TileGuess], aids: SpellingAids, is_expected: bool
) -> PrintedList:
    """The list beside a word search. It is sought in print like the board's, and then in its negative.

    `guesses` has the board's tiles, row by row. The whole picture is searched, so a crop keeps the list.
    Less print is read unless a list `is_expected`, as beside what may be a game's board.
    """
    grid = GridLines(guesses)
    finder = PrintFinder(cells, [cell for cell, guess in guesses.items() if guess.tile != HOLE])
    speller = Speller(grid, aids.dictionary, aids.text)
    reader = LineReader(finder, grid, speller, MAX_FRAMES if is_expected else MAX_UNEXPECTED_FRAMES)
    is_unread, unlisted = False, list[PrintedEntry]()
    for is_light in (cells.grid.is_light, not cells.grid.is_light):
        lines = [] if reader.is_spent else finder.lines(is_light)
        entries = [entry for line in lines for entry in reader.entries(line)]
        if listed := choose_list(entries):
            break
        is_unread |= looks_like_a_list(entries)
        unlisted += entries
    else:
        if is_unread or not (listed := sole_entry(unlisted)):
            return PrintedList([], not is_unread, captions=tuple(reader.captions))
    may_have_more = has_print_left_over(listed, [*unlisted, *entries])
    is_known = sum(speller.knows(entry.text) for entry in listed) > MIN_KNOWN_SHARE * len(listed)
    listed = [_with_rival(entry, speller.completion(entry.text), is_known) for entry in listed]
    tiles = dict(_judge_tiles(listed, grid, guesses))
    unknown = [entry.text for entry in listed if entry.text in grid and not speller.knows(entry.text)]
    respelt = respell_look_alikes([*filter(str.isalpha, unknown)], speller.knows)
    tiles |= _respelt_tiles(respelt, grid)
    listed = [_with_rival(entry, respelt.get(entry.text, ""), is_likelier=True) for entry in listed]
    guesses = guesses | tiles
    grid = GridLines(guesses)
    texts, doubts = dict[str, str](), []
    for entry in listed:
        letters = plain_letters(entry.text)
        is_found = bool(letters) and letters in grid
        text = _with_accents(entry.text, grid, guesses) if is_found else entry.text * entry.is_legible
        texts.setdefault(letters, text)
        if not (is_found and entry.is_sure):
            others = entry.others if text or not entry.text else [entry.text, *entry.others]
            doubts.append(EntryDoubt(text, others, finder.place_of(entry.box)))
    doubts += [
        EntryDoubt("", [], finder.place_of(box)) for box in reader.cut_off if adjoins_list(box, listed)
    ]
    is_short = sum(map(len, texts)) < MIN_LISTED_SHARE * sum(guess.tile != HOLE for guess in guesses.values())
    sure = not (doubts or reader.is_spent or (is_short and may_have_more))
    return PrintedList([*filter(None, texts.values())], sure, tuple(doubts), tuple(tiles.items()))


class LineReader:
    """Reads the lines of print round one board, until `max_frames` have been read."""

    def __init__(self, finder: PrintFinder, grid: GridLines, speller: Speller, max_frames: int) -> None:
        self._finder, self._grid, self._speller = finder, grid, speller
        self._frames_left, self._lines = max_frames, 0
        self._legible: list[PrintLine] = []
        self.captions: list[str] = []  # the legible words of each line that was read
        self.cut_off: list[Box] = []  # the lines that the picture's edge has made unreadable

    @property
    def is_spent(self) -> bool:
        """Whether so much was read that any further print is left alone."""
        return self._frames_left < 0

    def entries(self, line: PrintLine) -> list[PrintedEntry]:
        """What may be entries of the list in a line."""
        negatives = (other.box for other in self._legible if other.is_light != line.is_light)
        if self.is_spent or any(map(line.box.intersects, negatives)):  # paper between strokes is no print
            return []
        columns, box = self._finder.cut_out(line)
        frames = LINE_NETWORK.read(columns)
        self._frames_left, self._lines = self._frames_left - len(frames), self._lines + 1
        phrases, ending = self._speller.spell(frames)
        is_legible, is_on_paper = has_legible_word(phrases), self._finder.is_on_paper(line)
        if not (is_legible or is_on_paper):
            return []
        if is_legible and is_on_paper:
            self._legible.append(line)
            self.captions.append(" ".join(phrase.text for phrase in phrases if phrase.is_legible))
        scale = box.width * FRAME_COLUMNS * LINE_ROWS / len(columns)
        boxes = [
            Box(
                box.top, box.left + round(each.start * scale), box.bottom, box.left + round(each.stop * scale)
            )
            for each in phrases
        ]
        margin = round(SIDE_MARGIN * box.height)
        inked = box._replace(left=box.left + margin, right=box.right - margin)
        boxes = [each.intersection(inked) for each in boxes]
        entries = entries_in_line(phrases, ending, boxes, self._lines, self._grid)
        is_vouched_for = any(e.is_found and (e.is_sure or e.evidence > MIN_TELLING_EVIDENCE) for e in entries)
        if self._finder.is_at_edge(line) and not is_vouched_for:
            self.cut_off.append(line.box)  # half a letter can be read clearly, as another one
            return []
        return entries or unread_line(phrases, line.box, self._lines)


def _with_rival(entry: PrintedEntry, rival: str, is_likelier: bool) -> PrintedEntry:
    """An entry that is in doubt if it has a `rival` spelling, which it takes if that `is_likelier`."""
    if not rival:
        return entry
    text, other = (rival, entry.text) if is_likelier else (entry.text, rival)
    return entry._replace(text=text, others=[other], is_sure=False)


def _respelt_tiles(respelt: dict[str, str], grid: GridLines) -> dict[Pixel, TileGuess]:
    """The tiles that change, and are left in doubt, when some entries in the grid get new spellings."""
    return {
        cell: TileGuess(new, [old], False)
        for entry, word in respelt.items()
        for cell, old, new in zip(grid.placements(entry)[0], entry, word, strict=True)
        if old != new
    }


def _judge_tiles(
    listed: list[PrintedEntry], grid: GridLines, guesses: dict[Pixel, TileGuess]
) -> Iterator[tuple[Pixel, TileGuess]]:
    """The tiles that a list settles or puts in doubt. Of two verdicts on a cell, the later one holds.

    An entry that is in the grid but for one tile corrects that tile if it was in doubt, and otherwise puts
    it in doubt. An entry that is in the grid vouches for its tiles.
    """
    telling = [entry for entry in listed if grid.evidence(plain_letters(entry.text)) >= MIN_SETTLING_EVIDENCE]
    for entry in telling:
        letters = plain_letters(entry.text)
        misses = [] if entry.is_found else grid.near_misses(letters)
        misses = [miss for miss in misses if miss.is_likely] or misses * bool(entry.evidence)
        if len(misses) == 1 and (cell := misses[0].cell) and entry.is_legible:
            tile, others, is_sure = guesses[cell]
            letter = misses[0].letter
            others = [other for other in others if other != letter]
            if is_sure:
                yield cell, TileGuess(tile, [letter, *others], False)
            else:
                yield cell, TileGuess(letter, [tile, *others], entry.is_sure and entry.evidence > 0)
    for entry in telling:
        if entry.is_sure and len(lines := grid.placements(plain_letters(entry.text))) == 1:
            for cell in lines[0]:
                yield cell, guesses[cell]._replace(sure=guesses[cell].sure or guesses[cell].tile.isascii())


def _with_accents(text: str, grid: GridLines, guesses: dict[Pixel, TileGuess]) -> str:
    """An entry that is in the grid, with the accents that its tiles have."""
    tiles = (guesses[cell].tile.upper()[0] for cell in grid.placements(plain_letters(text))[0])
    return "".join(next(tiles) if char.isalpha() else char for char in text)
