"""Parsing the text round a maze, by regular expressions, for its size, its ends, its moves and a key."""

import re
from functools import cached_property, lru_cache
from typing import NamedTuple

from gridwalk.maze.legend import END_ROLES, Role, Roles
from gridwalk.maze.model import MOVES, Cell
from gridwalk.text.captions import Size

ROLE_WORDS: dict[Role, str] = {  # in English, Portuguese, Spanish, French, German, Dutch, Italian and Chinese
    "wall": "walls?|obstacles?|blocked|barriers?|impassable|paredes?|pared|muros?|murs?|wand|墙|障碍",
    "floor": "floors?|passages?|paths?|open|free|empty|walkable|corridors?|roads?|caminho|camino|livre",
    "start": "start|starting|entrance|entry|source|src|begin|origin|in[ií]cio|entrada"
    "|orige[mn]|d[ée]part|entr[ée]e|way in|eingang|ingang|ingresso|partenza|起点|入口",
    "goal": "goal|end|ending|exit|finish|target|destination|dest|dst|fi[mn]|meta|sa[ií]da|salida"
    "|destino|sortie|arriv[ée]e|way out|ziel|ausgang|uitgang|uscita|终点|出口",
}
END_FIGURES: dict[Role, str] = {  # who usually sets out, and what for: too weak to give a glyph its role
    "start": "mouse|rat|player|hero|robot|agent|you|me|person|knight|rabbit|bunny|dog|monkey|bee|ant|car",
    "goal": "cheese|food|flag|home|house|prize|princess|castle|carrot|bone|banana|honey|hive|flower|gold",
}
KEY_HEADING = r"(?i)\W*(?:legend|key|symbols)\W*"
END_VERBS: dict[Role, str] = {
    "start": "starts?|begins?|enters?",
    "goal": "ends?|finish(?:es)?|exits?|leaves?",
}
FROM_TO = r"""\b[Ff]rom ['"“]?([^\sa-z\d])['"”]? to ['"“]?([^\sa-z\d])['"”]?(?![^\s.,;!])"""
SIDE_WORDS = "rows|cols|columns|width|height|ancho|alto|largura|altura|filas|linhas|colum?nas"
FORBIDDING_WORDS = "do not enter|don't enter|cannot|can't|avoid|deadly|impassable|blocked"
# A glyph in a key, quoted or bare; and what joins it to its meaning, such as " = " or " is ".
GLYPH = r"""(?:["'`“‘](.)["'`”’]|(?<![^\s(,;=:])(-?\d{1,3}(?:\.\d+)?|[^\s"'`]))"""
MEANS = (
    r"(?: *(?:[=:(]|[-=]>|-|–) *| (?:is|are|means|marks|for|as|represents?|denotes?|indicates?) | (?=the ))"
)
AXIS = "x|y|row|col|column"
# What may stand between the name of an end and its numbers.
FILLER = (
    rf"""[\s"':=(\[\]{{,;_.)：（，]|{AXIS}|point|position|pos|cell|node|coord(?:inate)?s?|at|is|new|int"""
)
BARE_NUMBERS = r"(?m)^(?:#? *[(\[]?\d{1,9}+[ \t,;x×)\]]*+){1,8}$"
EXPORTED_LINE = r"^\W{0,3}(?:route|storeys) = "
ROUTE_LINE = r"(?m)^\W{0,3}route = [a-z]"
STOREY_HEADING = r"(?i)[\W\d_]*(?:level|floor|layer|stor[ey]+|piso|nivel|andar|[ée]tage|z\b).*"
# A short name between any decoration: a number, or words such as "Ground floor" or "z = 2"
NAMED_HEADING = r"\W{0,40}?(-?\d{1,3}|z ?= ?-?\d{1,3}|(?=.*[^\W\d]{2})\w[\w '#.-]{0,28}\w)(?: *[(:,].*|\W*)"
WHOLE_NUMBER = r"(\d{1,9}+)(?:\.0++(?!\d))?+"  # perhaps written as 2.0
PAIR = 2  # numbers, in a size or a position


class StatedPosition(NamedTuple):
    """Two numbers in the notes that stand for a cell, in the order written."""

    numbers: list[int]
    named: bool = False  # whether a word says which end it is
    x_first: bool | None = None  # whether the column comes first, if the text names the axes

    def cell(self, base: int, swapped: bool, x_first: bool) -> Cell:
        """Its row and column from 0, if it counts from `base`.

        The column comes first if the text says so, or else if `x_first`; `swapped` reverses that order.
        """
        first, second = (number - base for number in self.numbers)
        column_first = swapped != (x_first if self.x_first is None else self.x_first)
        return (second, first) if column_first else (first, second)


class Notes:
    """The text above and below a maze's rows, with the size, moves, key and ends that it states."""

    def __init__(self, before: str, after: str) -> None:
        """Parse the text `before` and `after` a maze's rows for its `size` and `moves`.

        Each of those is None if the text does not state it. The legend and the ends are parsed on demand.
        """
        self._before, self._after, self.text = before, after, f"{before}\n{after}".strip()
        self._header = bare_numbers(before) if before else []
        named = re.findall(rf"(?i)\b(?:{SIDE_WORDS})\W{{1,4}}(\d{{1,9}})\b(?!\.)", before) if before else []
        sides = list(map(int, named)) or [number for line in self._header for number in line]
        self.size: Size | None = (sides[0], sides[1]) if sides[1:] and min(sides[:PAIR]) > 1 else None
        moves = "moves" in self.text and re.search(
            r"\bmoves *[=:] *(4|8|king|slide)\s*$", self.text, re.MULTILINE
        )
        self.moves = MOVES[moves[1]] if moves else None

    def allows(self, size: Size) -> bool:
        """Whether a maze of some size fits the stated one, if there is one."""
        return not self.size or _size_matches(self.size, size)

    def is_about_layout(self) -> bool:
        """Whether the text states a dimension, as in "width: 9", or begins with "route = " or "storeys = ".

        The last two are lines that an exported maze has.
        """
        return bool(re.search(rf"(?i)\b(?:{SIDE_WORDS}|size)\W{{1,4}}\d|{EXPORTED_LINE}", self.text))

    def mentions_end(self) -> bool:
        """Whether the text names the start or the goal, before a number."""
        return bool(
            re.search(rf"(?i)(?<![a-z])(?:{ROLE_WORDS['start']}|{ROLE_WORDS['goal']}).*\d", self.text)
        )

    def key(self) -> Roles:
        """The role or cost of each glyph that the text explains.

        Examples are `'>' = wall`, `3 (start)`, `WALL = 1` and `~ = water, cost 10`.
        """
        notes, about = self.text, rf"(?i){GLYPH}{MEANS}(?:[a-z ]{{0,20}}[,(:] ?)?"
        if not (notes and re.search(f"{MEANS}|#define| at |rom | on ", notes)):
            return {}
        costs = (
            re.findall(about + r"costs?[ =:]+(\d{1,9}(?:\.\d+)?)", notes) if "cost" in notes.lower() else []
        )
        roles: dict[str, Role | float] = {quoted or bare: float(cost) for quoted, bare, cost in costs}
        for role, words in ROLE_WORDS.items():
            if not (lines := _lines_with(words + f"|{FORBIDDING_WORDS}" * (role == "wall"), notes)):
                continue
            leading = rf"(?i){GLYPH}{MEANS}(?:an? |the |[a-z]++ \()?(?:{words})\b(?! ?[(\[_.]\S| *[:=])"
            trailing = rf"(?i)(?:\b(?:{words}) *[:=] *|#define +(?:{words}) +){GLYPH}(?![^\s,;)])(?!,? ?\d)"
            forbidden = re.findall(f"{about}(?:{FORBIDDING_WORDS})", lines) if role == "wall" else []
            for quoted, bare in (re.findall(trailing, lines) or re.findall(leading, lines)) + forbidden:
                roles.setdefault(quoted or bare, role)
        for role, verbs in END_VERBS.items():
            place = rf"(?i:\b(?:{verbs}) (?:at|from|on) (?:the )?)(?![a\d]){GLYPH}(?![^\s.,;)])"
            for quoted, bare in re.findall(place, _lines_with(" (?:at|from|on) ", notes)):
                roles.setdefault(quoted or bare, role)
        for start, goal in re.findall(FROM_TO, notes)[:1]:
            roles = {start: "start", goal: "goal", **roles}
        return roles

    def figures(self, end: Role) -> set[str]:
        """The glyphs that the text calls by a name that suits an `end`, as `M - mouse` suits the start."""
        named = re.findall(rf"(?i){GLYPH}{MEANS}(?:an? |the )?(?:{END_FIGURES[end]})\b", self.text)
        return {quoted or bare for quoted, bare in named}

    def has_route_line(self) -> bool:
        """Whether the text gives directions after "route = ", as an export does under a drawn route."""
        return bool(re.search(ROUTE_LINE, self.text))

    def positions(self, size: Size) -> dict[Role, StatedPosition]:
        """The positions that the text gives for the start and the goal, by role; either may be missing.

        Positions after a name, as in "start = (0, 4)", are preferred. If there are none, lines of bare
        numbers above or below the maze are used, leaving out the two numbers that match its `size`.
        """
        if not self.text or not re.search(r"\d\D+\d", self.text):
            return {}
        if self._named_ends:
            return self._named_ends
        below = [number for line in bare_numbers(self._after) if len(line) > 1 for number in line]
        numbers = self._numbers_besides_size(size) or below * (len(below) > PAIR)
        pairs = [numbers[:PAIR], numbers[PAIR:]] if len(numbers) in (PAIR, 2 * PAIR) else []
        return {end: StatedPosition(pair) for end, pair in zip(END_ROLES, pairs, strict=False) if pair}

    def hides_ends(self, size: Size) -> bool:
        """Whether the notes hold so many numbers that some of them might be the maze's ends.

        Every number counts, those of the maze's `size` too, and three are enough. It takes four if nothing
        follows the maze, and the bare numbers above it are only its size and a count of cases.
        """
        return len(re.findall(r"\d+", self.text)) > PAIR + (
            not self._numbers_besides_size(size) and not self._after.strip()
        )

    def _numbers_besides_size(self, size: Size) -> list[int]:
        """The bare numbers above the maze, without its size or a count of cases before that."""
        numbers = [number for line in self._header for number in line]
        odd = len(numbers) % PAIR
        for at in (odd, 0, len(numbers) - PAIR) if numbers[PAIR - 1 + odd :] else ():
            if _size_matches((numbers[at], numbers[at + 1]), size):
                return numbers[at + PAIR :] or numbers[odd:at]
        return numbers[odd:] if len(numbers) > PAIR + odd else []

    @cached_property
    def _named_ends(self) -> dict[Role, StatedPosition]:
        """The positions that follow a word for the start or the goal, as in "exit: 3, 5", by role."""
        mentioned = [end for end in END_ROLES if _lines_with(ROLE_WORDS[end], self.text)]
        return {end: place for end in mentioned if (place := self._position_after(ROLE_WORDS[end]))}

    def _position_after(self, words: str) -> StatedPosition | None:
        """The position that follows the name of an end, as in `start = (0, 4)`; None if there is none.

        `words` is a regular expression for that end's names. The form `end_x = 3; end_y = 5` is read too. The
        last match above the maze is taken, or else the first below it.
        """
        gap = f"(?:{FILLER}|{words}){{1,60}}?"
        pattern = rf"(?i)(?<![a-z])(?:{words})({gap}){WHOLE_NUMBER}{gap}{WHOLE_NUMBER}(?!\.\d|[ ,]+\d)"
        found = re.findall(pattern, self._before)[-1:] or re.findall(pattern, self._after)
        if not found:
            return None
        lead, *numbers = found[0]
        axis = re.search(f"(?i){AXIS}", re.sub(f"(?i){words}", "", lead))
        return StatedPosition(list(map(int, numbers)), True, axis and axis[0].lower() not in ("y", "row"))


def _lines_with(words: str, text: str) -> str:
    """The lines of a text in which a pattern is found, in either case, joined by line ends."""
    return "\n".join([line for line in text.split("\n") if line and _mentions(words, line)])


@lru_cache(maxsize=512)  # a line of source code stands in the notes of several blocks
def _mentions(words: str, line: str) -> bool:
    """Whether a lower-case pattern is found in a line, in either case."""
    return bool(re.search(words, line.lower()))  # several times quicker than (?i)


def is_storey_heading(line: str) -> bool:
    """Whether a line names a storey, as in "Level 2"."""
    return bool(re.fullmatch(STOREY_HEADING, line))


def name_in_heading(line: str) -> str:
    """The name that a line would give to a storey below it: "Level 2" for "== Level 2 ==". "" if none."""
    found = re.fullmatch(NAMED_HEADING, line)
    return found[1] if found else ""


def _size_matches(stated: Size, size: Size) -> bool:
    """Whether a size that the text states fits a maze of `size` cells, with the sides in either order.

    A stated side of n fits n cells, n + 2 if it leaves out the border, or 2n + 1 if it counts the rooms
    between walls of blocks. Both sides must fit in the same way.
    """
    less, more = sorted(stated)
    return sorted(size) in ([less, more], [less + 2, more + 2], [2 * less + 1, 2 * more + 1])


def bare_numbers(notes: str) -> list[list[int]]:
    """The numbers on each line that holds nothing but numbers."""
    return [list(map(int, re.findall(r"\d+", line))) for line in re.findall(BARE_NUMBERS, notes)]
