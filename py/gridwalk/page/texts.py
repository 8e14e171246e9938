"""A text that the page has open. It is read again only when the user corrects its reading."""

from gridwalk.maze.solution import Solution
from gridwalk.maze.solve import solve_reading
from gridwalk.maze.text import MazeReading, read_mazes
from gridwalk.maze.write import draw_route
from gridwalk.page import Json
from gridwalk.page.others import others_of
from gridwalk.page.placing import ends_and_moves, settings
from gridwalk.page.scene import Solved, scene

DRAWN_SMALL = 100  # how many of a text's mazes get a small drawing,
SMALL_SQUARES = 250_000  # if they are no larger than this


class OpenText:
    """One maze or several. The user's ends and painted walls belong to the one on show."""

    def __init__(self, text: str) -> None:
        self.text = text
        self._read: dict[str, list[MazeReading]] = {}  # the last two, by what the user has said

    def solve(self, puzzle: Json) -> Solved:
        edits = {int(square): kind for square, kind in puzzle["edits"].items()}
        rules = settings(puzzle) | {"waypoints": puzzle.get("waypoints")}
        solution = solve_reading(self._on_show(puzzle), *ends_and_moves(puzzle), edits, **rules)
        return Solved(solution, solution.maze)

    def describe(self, puzzle: Json, solution: Solution) -> Json:
        reading, each = self._on_show(puzzle), self._solutions(puzzle, solution)
        briefs = [_brief(one, n) for n, (_, one) in enumerate(each)] if len(each) > 1 else []
        legend = [
            {"glyph": entry.glyph, "role": entry.meaning, "guessed": entry.guessed, "cost": entry.cost}
            for entry in reading.legend
        ]
        numeric = sum(entry.count for entry in reading.legend if entry.glyph[-1].isdigit())
        return {
            "legend": legend,
            "contest": reading.contest,
            "notation": reading.notation_name,
            "skipped": [
                {"line": line, "text": text, "mayBeRow": may_be_row}
                for each_reading, _ in each
                for line, text, may_be_row in each_reading.skipped
            ],
            "all": briefs,
            "others": others_of(solution, puzzle),
            "numeric": 2 * numeric > len(reading.walls.squares)
            or bool(reading.walls.weights and not any(e.cost is not None for e in reading.legend)),
        }

    def with_routes(self, puzzle: Json, solution: Solution) -> str:
        """Every maze with its route drawn in. The contest puts no line between mazes."""
        gap = "" if self._on_show(puzzle).contest else "\n"
        return gap.join(draw_route(*pair) for pair in self._solutions(puzzle, solution))

    def _readings(self, puzzle: Json) -> list[MazeReading]:
        """The mazes. Ends count as evidence only if they fit no other way, so moving one changes no wall."""
        start, goal, _ = ends_and_moves(puzzle)
        told = {
            "roles": puzzle["roles"],
            "notation": puzzle.get("notation") or None,
            "header": puzzle.get("header"),
            "keep": puzzle.get("keep", ()),
            "skip": puzzle.get("skip", ()),
            "contest": puzzle["contest"],
            "climb": puzzle.get("climb"),
            "levels": puzzle.get("levels"),
        }
        readings = self._as_told(told)
        walls = readings[min(int(puzzle["n"]), len(readings) - 1)].walls
        if puzzle["edits"] or all(walls.is_open(cell) for cell in (start, goal) if cell):
            return readings
        return self._as_told(told | {"start": start, "goal": goal})

    def _as_told(self, told: Json) -> list[MazeReading]:
        key = repr(told)
        if key not in self._read:
            self._read = dict(list(self._read.items())[-1:]) | {key: read_mazes(self.text, **told)}
        return self._read[key]

    def _on_show(self, puzzle: Json) -> MazeReading:
        readings = self._readings(puzzle)
        return readings[min(int(puzzle["n"]), len(readings) - 1)]

    def _solutions(self, puzzle: Json, known: Solution) -> list[tuple[MazeReading, Solution]]:
        """Each maze's reading and solution, given that of the one on show."""
        on_show, moves = self._on_show(puzzle), ends_and_moves(puzzle)[2]
        return [
            (
                reading,
                known if reading is on_show else solve_reading(reading, moves=moves, **settings(puzzle)),
            )
            for reading in self._readings(puzzle)
        ]


def _brief(solution: Solution, n: int) -> Json:
    """One of several mazes: its length, and a scene if it is to be drawn small."""
    drawn = n < DRAWN_SMALL and len(solution.maze.squares) <= SMALL_SQUARES
    return {
        "steps": solution.steps,
        "cost": solution.cost,
        "scene": scene(Solved(solution, solution.maze)) if drawn else None,
    }
