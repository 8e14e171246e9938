"""A text that the page has open. It is read again only when the user corrects its reading."""

from gridwalk.maze.solution import Other, Solution
from gridwalk.maze.solve import solve_reading
from gridwalk.maze.text import Reading, read_mazes
from gridwalk.maze.write import draw_route
from gridwalk.page import Json
from gridwalk.page.placing import ends_and_moves
from gridwalk.page.scene import Solved, scene

DRAWN_SMALL = 100  # how many of a text's mazes get a small drawing,
SMALL_SQUARES = 250_000  # if they are no larger than this


class OpenText:
    """One maze or several. The user's ends and painted walls belong to the one on show."""

    def __init__(self, text: str) -> None:
        self._text = text
        self._read: tuple[object, list[Reading]] | None = None

    def solve(self, puzzle: Json) -> Solved:
        edits = {int(square): kind for square, kind in puzzle["edits"].items()}
        solution = solve_reading(self._on_show(puzzle), *ends_and_moves(puzzle), edits)
        return Solved(solution, solution.maze)

    def describe(self, puzzle: Json, solution: Solution) -> Json:
        reading, each = self._on_show(puzzle), self._solutions(puzzle, solution)
        briefs = [_brief(one, n) for n, (_, one) in enumerate(each)] if len(each) > 1 else []
        legend = [
            {"glyph": entry.glyph, "role": entry.role, "guessed": entry.guessed, "cost": entry.cost}
            for entry in reading.legend
        ]
        others = [
            {
                "reading": other.reading,
                "steps": other.steps,
                "cost": other.cost,
                "changes": _changes(other, puzzle),
            }
            for other in solution.others
        ]
        numeric = sum(entry.count for entry in reading.legend if entry.glyph[-1].isdigit())
        return {
            "legend": legend,
            "contest": reading.contest,
            "all": briefs,
            "others": others,
            "numeric": 2 * numeric > len(reading.walls.squares),
        }

    def with_routes(self, puzzle: Json, solution: Solution) -> str:
        """Every maze with its route drawn in. The contest puts no line between mazes."""
        gap = "" if self._on_show(puzzle).contest else "\n"
        return gap.join(draw_route(*pair) for pair in self._solutions(puzzle, solution))

    def _readings(self, puzzle: Json) -> list[Reading]:
        corrections = {
            "roles": puzzle["roles"],
            "notation": puzzle.get("notation") or None,
            "contest": puzzle["contest"],
        }
        if not self._read or self._read[0] != corrections:
            self._read = corrections, read_mazes(self._text, **corrections)
        return self._read[1]

    def _on_show(self, puzzle: Json) -> Reading:
        readings = self._readings(puzzle)
        return readings[min(int(puzzle["n"]), len(readings) - 1)]

    def _solutions(self, puzzle: Json, known: Solution) -> list[tuple[Reading, Solution]]:
        """Each maze's reading and solution, given that of the one on show."""
        on_show, moves = self._on_show(puzzle), ends_and_moves(puzzle)[2]
        return [
            (reading, known if reading is on_show else solve_reading(reading, moves=moves))
            for reading in self._readings(puzzle)
        ]


def _changes(other: Other, puzzle: Json) -> Json:
    """The part of the page's state that gives another answer."""
    changes: Json = dict(other.choices)
    if "roles" in changes:
        changes["roles"] = puzzle["roles"] | changes["roles"]
    if "moves" in changes:
        changes["moves"] = str(changes["moves"])
    if changes.keys() & {"roles", "notation"}:
        changes["edits"] = {}
    return changes


def _brief(solution: Solution, n: int) -> Json:
    """One of several mazes: its length, and a scene if it is to be drawn small."""
    drawn = n < DRAWN_SMALL and len(solution.maze.squares) <= SMALL_SQUARES
    return {
        "steps": solution.steps,
        "cost": solution.cost,
        "scene": scene(Solved(solution, solution.maze)) if drawn else None,
    }
