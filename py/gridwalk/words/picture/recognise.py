"""Which game a board is from, as far as its shape and its tiles show."""

from gridwalk.image.model import Box, Pixel
from gridwalk.words.model.games import GAMES, MAX_HOLED_SIDE, MAX_TILED_SIDE, SHAPES
from gridwalk.words.picture.smallprint import SmallPrint

STRANDS = 8, 6
TRAYS = {4: "boggle", 5: "big-boggle", 6: "super-big-boggle"}
AGREEING = 0.6  # the share of tiles that must show a game's own values
HINTED = 0.25  # the share of tiles with numbers at their feet that makes them hints


def game_of(faces: dict[Pixel, str], box: Box, dice: bool, small: SmallPrint) -> str | None:
    """The game of a board, from the faces of its tiles. None if it could be any of several."""
    rows, cols = range(box.top, box.bottom), range(box.left, box.right)
    shape = "/".join("".join(".#"[(row, col) in faces] for col in cols) for row in rows)
    if small.badges:  # DL or 2L
        lettered = sum(badge.text[0].isalpha() for badge in small.badges.values())
        return "ruzzle" if 2 * lettered > len(small.badges) else "word-blitz"
    if valued := game_by_values(faces, small):
        return valued
    if any("-" in face or "/" in face for face in faces.values()):
        return "wordament"
    if sum(number.mark.corner[0] for number in small.numbers.values()) >= HINTED * len(faces):
        return "squaredle"
    if "." in shape and box.longer_side <= MAX_HOLED_SIDE:
        return "word-hunt" if shape in SHAPES.values() else "squaredle"
    if (box.height, box.width) == STRANDS:
        return "strands"
    if box.longer_side > MAX_TILED_SIDE:
        return "word-search"
    of_dice = dice or "Qu" in faces.values()
    return TRAYS.get(box.height) if of_dice and box.height == box.width else None


def game_by_values(faces: dict[Pixel, str], small: SmallPrint) -> str | None:
    """The game whose letters have the values that are printed on the tiles, if there is one."""
    printed = [(faces[cell].lower(), int(mark.text)) for cell, mark in small.numbers.items()]
    agreeing = {
        name: sum(game.value(face) == number for face, number in printed)
        for name, game in GAMES.items()
        if game.values
    }
    best = max(agreeing, key=lambda name: agreeing[name])
    return best if agreeing[best] >= AGREEING * len(faces) else None
