"""How `gridwalk words` prints an answer: as JSON, or for reading."""

from itertools import groupby
from textwrap import fill
from typing import TYPE_CHECKING, cast

from gridwalk.text.skipped import describe_skipped, skipped_as_json
from gridwalk.words.answer import Answer, Found
from gridwalk.words.board import Board
from gridwalk.words.export import summary
from gridwalk.words.games import GAMES, Game
from gridwalk.words.reading import WordsReading
from gridwalk.words.tiles import write_tile

if TYPE_CHECKING:
    from gridwalk.words.strands.answer import Cover, Strands
    from gridwalk.words.verdicts import Round
    from gridwalk.words.wordsearch.answer import WordSearch

Fields = dict[str, object]


def as_json(answer: Answer, board: Board, game: str) -> Fields:
    """The fields that --json prints."""
    cells = [write_tile(tile) for tile in board.tiles]
    rows = [cells[start : start + board.cols] for start in range(0, len(cells), board.cols)]
    fields: Fields = {"count": answer.count, "score": answer.score, "game": game, "board": rows}
    fields["sure"] = answer.sure
    fields["words"] = list(map(_word, answer.words))
    if answer.round:
        fields["round"] = round_as_json(answer.round)
    if GAMES[game].aim == "listed":
        fields |= _key_fields(cast("WordSearch", answer))
    elif GAMES[game].aim == "cover":
        best, *others = cast("Strands", answer).covers
        fields |= _cover_fields(best) | {"next": list(map(_cover_fields, others))}
    return fields


def reading_as_json(reading: WordsReading) -> Fields:
    """The fields that tell how a puzzle was read."""
    others = [other._asdict() for other in reading.others]
    return {
        "kind": "words",
        "sure": reading.sure,
        "others": others,
        "skipped": skipped_as_json(reading.skipped),
    }


def how_read(reading: WordsReading, is_guess: bool) -> list[str]:
    """Lines that name a game that `is_guess`, a dictionary, the skipped lines, and each other reading."""
    size = len(reading.dictionary)
    lines = [
        f"Played as {GAMES[reading.game].title}." * (is_guess and reading.game != "boggle"),
        f"The dictionary is the {size:,} word{'s' * (size != 1)} that came with the board." * bool(size),
        describe_skipped(reading.skipped),
    ]
    for other in reading.others:
        flags = [
            f"--{name} {value}"
            for name, values in other.choices.items()
            for value in (values if isinstance(values, list) else [values])
        ]
        lines.append(f"{other.reading}: add {' '.join(flags)}")
    return list(filter(None, lines))


def round_as_text(checked: "Round") -> str:
    """A line for each verdict, and one for their total."""
    return "\n".join([*(verdict.message for verdict in checked.verdicts), checked.message])


def round_as_json(checked: "Round") -> Fields:
    """The fields that --check --json prints."""
    verdicts = [
        {"word": each.word, "found": each.found, "message": each.message}
        | (_word(each.match) if each.match else {})
        for each in checked.verdicts
    ]
    return {"count": checked.counted, "score": checked.score, "verdicts": verdicts}


def readable(answer: Answer, game: Game, others: bool) -> str:
    """An answer as its game shows it; with the `others`, a Strands has the next likeliest covers too."""
    if game.aim == "listed":
        from gridwalk.words.wordsearch.export import key_as_text

        key = cast("WordSearch", answer)
        missing = f", {len(key.missing):,} missing" * bool(key.missing)
        return f"{summary(key, game.scored)}{missing}\n\n{key_as_text(key).rstrip()}"
    if game.aim == "cover":
        from gridwalk.words.strands.export import cover_as_text

        strands = cast("Strands", answer)
        texts = [cover_as_text(cover, strands.board) for cover in strands.covers[: None if others else 1]]
        return f"{summary(strands, game.scored)}\n\n" + "\nOr else:\n\n".join(texts).rstrip()
    return _by_score(answer, game) + (f"\n\n{round_as_text(answer.round)}" if answer.round else "")


def _word(found: Found) -> Fields:
    return {"word": found.word, "score": found.score, "path": found.path, "common": found.common}


def _key_fields(key: "WordSearch") -> Fields:
    return {
        "missing": [missing.word for missing in key.missing],
        "near": {missing.word: missing.near._asdict() for missing in key.missing if missing.near},
        "repeats": key.repeats,
        "leftover": key.leftover,
    }


def _cover_fields(cover: "Cover") -> Fields:
    return {
        "cover": [found.word for found in cover.words],
        "spangram": cover.spangram and cover.spangram.word,
        "unused": cover.unused,
    }


def _by_score(answer: Answer, game: Game) -> str:
    """The totals, then the words by score, or by length where they are only counted."""
    lines = [summary(answer, game.scored)]
    for bonus in (False, True):
        part = [found for found in answer.words if (game.rare_is_bonus and not found.common) == bonus]
        if not game.scored:
            part.sort(key=lambda found: len(found.word), reverse=True)
        if bonus and part:
            lines.append(f"{len(part):,} of them rare, as a bonus:")
        for rank, group in groupby(part, lambda found: found.score if game.scored else len(found.word)):
            head = f"{rank:>5,} {'point' if game.scored else 'letter'}{'s' if rank != 1 else ' '}  "
            text = " ".join(found.word for found in group)
            indent = " " * len(head)
            lines.append(
                fill(text, 79, initial_indent=head, subsequent_indent=indent, break_long_words=False)
            )
    return "\n".join(lines)
