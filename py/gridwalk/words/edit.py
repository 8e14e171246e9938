"""Writes a board's text: after one tile is changed, or for a random board from the game's dice.

It generates candidate texts, the least changed first, and takes the first that reads back as the board.
"""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from random import Random

from gridwalk.errors import PuzzleError
from gridwalk.words.model.board import MAX_WILDCARDS, Board
from gridwalk.words.model.games import Game, shape_mask
from gridwalk.words.model.tiles import BLANK, HOLES, face_of, read_tile, split_run, write_cell
from gridwalk.words.read.layout.search import RankedLayouts, rank_layouts
from gridwalk.words.read.plain import ReadContext
from gridwalk.words.wordlists.wordlist import WordList

DICE = {  # by the board's side; "#" is a blocked face
    4: "AAEEGN ABBJOO ACHOPS AFFKPS AOOTTW CIMOTU DEILRX DELRVY DISTTY EEGHNW EEINSU EHRTVW EIOSST ELRTTY "
    "HIMNQU HLNNRZ",
    5: "AAAFRS AAEEEE AAFIRS ADENNN AEEEEM AEEGMU AEGMNN AFIRSY BJKQXZ CCENST CEIILT CEILPT CEIPST DDHNOT "
    "DHHLOR DHLNOR DHLNOR EIIITT EMOTTT ENSSSU FIPRSY GORRVW IPRRRY NOOTUW OOOTTU",
    6: "AAAFRS AAEEEE AAEEOO AAFIRS ABDEIO ADENNN AEEEEM AEEGMU AEGMNN AEILMN AEINOU AFIRSY BBJKXZ CCENST "
    "CDDLNN CEIITT CEIPST CFGNUY DDHNOT DHHLOR DHHNOW DHLNOR EHILRS EIILST EILPST EIO### An,Er,He,In,Qu,Th "
    "EMTTTO ENSSSU GORRVW HIRSTV HOPRST IPRSYY JKQWXZ NOOTUW OOOTTU",
}


def with_tile(
    text: str,
    game: Game,
    shape: str | None,
    index: int,
    face: str | None,
    bonus: str,
    value: int | str | None = None,
    *,
    words: WordList | None = None,
    keep: Iterable[int] = (),
    skip: Iterable[int] = (),
) -> str:
    """A board's text, edited so that the tile at `index` has a new face, bonus and value.

    Tiles are counted row after row, from 0. `face` is the tile's letters, "." for a hole, "" for a blank, or
    None to keep those that it has. Every other tile stays as it was typed, and so do the lines round the
    board. `shape`, `words`, `keep` and `skip` are as for `read_puzzle`, and the lines that the last two name
    keep their numbers. Raises PuzzleError if the tile is invalid, or cannot be written in.
    """
    context, keep, skip = ReadContext(game, None, shape, typing=True, words=words), tuple(keep), tuple(skip)
    ranked = rank_layouts(text, context, keep, skip)
    board = ranked.board
    if not 0 <= index < len(board.tiles):
        raise PuzzleError(f"this board has no tile {index}")
    cells = list(board.cells)
    face = face_of(cells[index]) if face is None else face.strip() or BLANK
    tile = read_tile(write_cell(face, value, bonus), game.qu)
    cells[index] = write_cell(face_of(face), tile.value, tile.bonus)
    if sum(read_tile(cell, game.qu).wild for cell in cells) > MAX_WILDCARDS:
        raise PuzzleError(f"a board can have at most {MAX_WILDCARDS} wildcards")
    last_chosen = max(keep + skip, default=0)
    is_open = _may_be_typed_on(text, board)
    keep_runs = is_open and bool(game.bonuses or game.values)
    edits = _candidate_edits(text, ranked, index, cells, shape, last_chosen, keep_runs)
    if is_open:
        edits = _left_open(edits, text)
    if (edited := _first_text_reading_as(edits, cells, board.cols, context, keep, skip)) is None:
        raise PuzzleError("this tile cannot be written among the text's other lines: change it in the text")
    return edited


def roll(game: Game, shape: str | None, seed: int) -> str:
    """The text of a random board from Boggle's dice, in a shape of SHAPES or else the game's usual one.

    The same `seed` gives the same board.
    """
    mask, chance = shape_mask(shape or game.shape), Random(seed)
    dice = [die.split(",") if "," in die else list(die) for die in DICE[len(mask)].split()]
    chance.shuffle(dice)
    places = zip("".join(mask), dice, strict=True)
    cells = [chance.choice(die).replace("#", HOLES[0]) if place == "#" else HOLES[0] for place, die in places]
    drafts = _candidate_texts(cells, len(mask), shape)
    return _first_text_reading_as(drafts, cells, len(mask), ReadContext(game, None, shape, typing=True)) or ""


def _may_be_typed_on(text: str, board: Board) -> bool:
    """Whether more tiles may follow in a text: its `board` is unfinished, wider than tall, or one run."""
    return not board.complete or board.rows < board.cols or text == "".join(board.cells)


def _left_open(edits: Iterable[str], text: str) -> Iterator[str]:
    """Each edited copy of a half-typed `text`: first with an ending at which typing can go on, then as it is.

    That ending has no blank tiles, and has the space or the line break that `text` ends with.
    """
    ending = text[len(text.rstrip()) :]
    for edit in edits:
        typed = edit.rstrip(f"{BLANK} \n")
        yield typed + (ending or " " * (" " in edit[len(typed) :]))
        yield edit


def _candidate_edits(
    text: str,
    ranked: RankedLayouts,
    index: int,
    cells: list[str],
    shape: str | None,
    last_chosen: int,
    keep_runs: bool,
) -> Iterator[str]:
    """Edited copies of a puzzle's text that may show a changed tile, the least changed first.

    `ranked` is how `text` was read. `cells` is the text of every tile as it should be, and the one at `index`
    is new. `shape` is the key of SHAPES that a single row fills, if any. No line up to number `last_chosen`
    moves, as the user's choices of lines refer to those numbers. The caller must check that a copy reads back
    as `cells`. `keep_runs` is as for `_splice_cell`.
    """
    board, block, sources = ranked.board, ranked.layouts[0].block, ranked.sources
    if not block:
        yield from _splice_cell(text, board.cells, index, cells[index], keep_runs)
        yield from (
            "\n".join([*sources[:last_chosen], draft]) for draft in _candidate_texts(cells, board.cols, shape)
        )
        return
    numbers = [number for row in block.rows for number in row.numbers]
    start, stop = numbers[0] - 1, numbers[-1]

    def with_lines(first: int, last: int, new: str) -> str:
        """The text with its lines from index `first` up to `last` replaced by `new`."""
        return "\n".join([*sources[:first], new, *sources[last:]])

    if len(set(numbers)) == len(cells):  # a line for each tile
        at = numbers[index] - 1
        yield with_lines(at, at + 1, cells[index])
    elif len(set(numbers)) == len(block.rows) == board.rows:
        row, col = divmod(index, board.cols)
        at, typed = numbers[row] - 1, board.cells[index - col : index - col + board.cols]
        yield from (
            with_lines(at, at + 1, line)
            for line in _splice_cell(sources[at], typed, col, cells[index], keep_runs)
        )
    whole = "\n".join(sources[start:stop])
    yield from (
        with_lines(start, stop, new)
        for new in _splice_cell(whole, board.cells, index, cells[index], keep_runs)
    )
    parted = _format_rows(cells, board.cols, " ").split("\n")
    if len(set(numbers)) == len(block.rows) == board.rows:
        lines = sources[:]
        for old, new in zip(block.rows, parted, strict=True):
            lines[old.numbers[0] - 1] = lines[old.numbers[0] - 1].replace(old.text, new, 1)
        yield "\n".join(lines)
    if len(block.rows) == 1 and block.rows[0].text in whole and len(ranked.lines) > 1:
        yield with_lines(start, stop, whole.replace(block.rows[0].text, " / ".join(parted), 1))
    inside = [
        line
        for line in ranked.lines
        if start < line.numbers[0] <= stop and line.at not in {row.at for row in block.rows}
    ]
    moved = [line.text for line in [*inside, *block.beside]]  # these go under the board
    for draft in _candidate_texts(cells, board.cols, shape):
        rows = draft.split("\n")
        if last_chosen <= start or (not moved and len(rows) <= stop - start):
            rows += [""] * (stop - start - len(rows)) * (last_chosen > start)
            yield with_lines(start, stop, "\n".join(rows + [""] * bool(moved) + moved))


def _splice_cell(text: str, cells: tuple[str, ...], index: int, cell: str, keep_runs: bool) -> Iterator[str]:
    """Up to two copies of `text` in which the tile at `index` is replaced by the text `cell`.

    `cells` are the tiles' present texts, in order. As other text may stand round them, the tile is located
    twice: by matching them from the end of `text`, and then from its start. A place is passed over if a
    `cell` of several characters would touch a letter there. With `keep_runs`, one letter with a bonus or a
    value may, so that letters typed after it without spaces are still a tile each.
    """
    needs_spaces = len(split_run(cell) if keep_runs else cell) > 1
    stop = len(text)
    for later in reversed(cells[index:]):
        stop = at if (at := text.rfind(later, 0, stop)) >= 0 else stop
    start = 0
    for earlier in cells[:index]:
        start = at + len(earlier) if (at := text.find(earlier, start)) >= 0 else start
    for at in (stop, text.find(cells[index], start)):
        before, after = text[:at], text[at + len(cells[index]) :]
        crowded = needs_spaces and (before[-1:].isalpha() or after[:1].isalpha())
        if text.startswith(cells[index], at) and not crowded:
            yield before + cell + after


def _first_text_reading_as(
    texts: Iterable[str],
    cells: list[str],
    width: int,
    context: ReadContext,
    keep: Iterable[int] = (),
    skip: Iterable[int] = (),
) -> str | None:
    """The first of `texts` that reads as a board of the tile texts `cells`, `width` to a row; or None.

    Each is read with the numbered lines in `keep` as part of the puzzle, and those in `skip` left out.
    """
    for text in texts:
        with suppress(PuzzleError):
            board = rank_layouts(text, context, keep, skip).board
            if (board.cols, board.cells) == (width, tuple(cells)):
                return text
    return None


def _candidate_texts(cells: list[str], width: int, shape: str | None) -> Iterator[str]:
    """Ways to write out a board whose tiles' texts are `cells`, `width` to a row, simplest first.

    For a board with blanks, the first ways leave off the blanks at its end, so that typing can go on. `shape`
    is the key of SHAPES that a single row would fill, if any. The last way states the size.
    """
    typed = cells[:]
    while typed and typed[-1] == BLANK:
        typed.pop()
    gaps = ("", " ") if all(len(cell) == 1 for cell in cells) else (" ",)
    if BLANK in cells:
        mask = "".join(shape_mask(shape)) if shape else ""
        poured = [cell for at, cell in enumerate(cells) if mask[at : at + 1] != "."]
        yield from ((gap.join(poured) + gap).rstrip(BLANK + " ") + gap for gap in gaps)
        yield from (_format_rows(typed, width, gap) + gap for gap in gaps)
    yield from (_format_rows(cells, width, gap) for gap in gaps)
    yield f"{len(cells) // width} {width}\n{_format_rows(cells, width, ' ')}"


def _format_rows(cells: list[str], width: int, gap: str) -> str:
    """Tile texts as lines of `width` tiles each, with `gap` between the tiles."""
    return "\n".join(gap.join(cells[start : start + width]) for start in range(0, len(cells), width))
