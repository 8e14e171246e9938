"""What the text round a maze says about it: a key to its glyphs, and the positions of its ends."""

import re
from collections.abc import Container

from gridwalk.maze.ends import doors
from gridwalk.maze.model import FLOOR, Cell, Maze
from gridwalk.maze.sentence import GUESS
from gridwalk.maze.text.reading import Reading, Role

WORDS: dict[Role, str] = {
    "wall": "walls?|obstacles?|blocked",
    "floor": "floors?|passages?|paths?|open|free|empty|walkable|corridors?",
    "start": "start|starting|entrance|entry|source|src|begin",
    "goal": "goal|end|exit|finish|target|destination|dest",
}


def keyed_roles(notes: str, glyphs: Container[str]) -> dict[str, Role]:
    """The roles that a key gives, as in `'>' = wall`, `1 is a wall`, `3 (start)` or `wall: #`."""
    if not any(word in notes.lower() for word in ("wall", "start", "obstacle", "blocked")):
        return {}
    glyph = r"""(?:["'`“‘](.)["'`”’]|(?<![^\s(,;])(-?\d{1,3}|[^\s"'`]))"""
    link = r"(?: ?(?:[=:(]|->|-|–) ?| (?:is|are|means|marks|for|represents?|denotes?) | (?=the ))"
    roles: dict[str, Role] = {}
    for role, words in WORDS.items():
        before = rf"{glyph}{link}(?:an? |the )?(?:{words})\b(?! ?[:=])"
        after = rf"\b(?:{words}) ?[:=] ?{glyph}(?![^\s,;.)])(?!,? ?\d)"
        for found in re.findall(before, notes, re.IGNORECASE) or re.findall(after, notes, re.IGNORECASE):
            if (key := "".join(found)) in glyphs:
                roles.setdefault(key, role)
    return roles


def with_noted_ends(reading: Reading, notes: str) -> Reading:
    """The reading with the ends that no mark gives, but a line such as `start = (0, 4)` or a header does."""
    marked = reading.marked
    if (marked.starts and marked.goals) or not re.search(r"\d[ ,]+\d", notes):
        return reading
    start, goal = _named_cell(notes, "start", marked), _named_cell(notes, "goal", marked)
    if not (start or goal or marked.starts or marked.goals) and len(doors(marked)) < 2:
        start, goal = _listed_cells(notes, marked)
    if start and not marked.starts:
        marked = marked._replace(starts=(start,))
        reading = reading._replace(start_name="the start that the text gives" + GUESS)
    if goal and not marked.goals:
        marked = marked._replace(goals=(goal,))
        reading = reading._replace(goal_name="the goal that the text gives" + GUESS)
    return reading._replace(maze=marked, marked=marked)


def _listed_cells(notes: str, maze: Maze) -> tuple[Cell, Cell] | tuple[None, None]:
    """The two open cells that follow the maze's size in a header of bare numbers, as row, column or x, y."""
    lines = re.findall(r"(?m)^[\d ,\t]{1,40}$", notes)
    numbers = [int(number) for line in lines for number in re.findall(r"\d+", line)]
    if len(numbers) == 6 and sorted(numbers[:2]) == sorted(maze.size):
        a, b, c, d = numbers[2:]
        for start, goal in (((a, b), (c, d)), ((b, a), (d, c))):
            if start != goal and _is_open(maze, start) and _is_open(maze, goal):
                return start, goal
    return None, None


def _is_open(maze: Maze, cell: Cell) -> bool:
    """Whether a cell is floor, and in the maze."""
    rows, cols = maze.size
    return cell[0] < rows and cell[1] < cols and maze.squares[maze.square(cell)] == FLOOR


def _named_cell(notes: str, role: Role, maze: Maze) -> Cell | None:
    """The open cell whose row and column follow the name of an end."""
    name = rf"(?i)\b(?:{WORDS[role]})(?:[ _]?(?:point|pos|position|cell))?"
    pattern = name + r"""["' :=(\[{]+(\d{1,9})[ ,]+(\d{1,9})"""
    if not (found := re.search(pattern, notes)):
        return None
    cell = int(found[1]), int(found[2])
    return cell if _is_open(maze, cell) else None
