"""Every shortest route of a maze at once: how many there are, and where they run."""

from math import log10

from gridwalk.maze.solution import Solution
from gridwalk.page import Json
from gridwalk.page.rules import marked

MOST_WRITTEN_OUT = 10**21
RAISED = str.maketrans("0123456789", "⁰¹²³⁴⁵⁶⁷⁸⁹")


def routes_of(solution: Solution) -> Json:
    """The count in words, since it may outgrow any number of JavaScript's, and the squares to shade."""
    return {"count": _written(solution.routes), "squares": marked(solution.maze, solution.on_routes)}


def _written(count: int) -> str:
    if count < MOST_WRITTEN_OUT:
        return f"{count:,}"
    power, fraction = divmod(log10(count), 1)
    figures, carried = f"{10**fraction:.1e}".split("e")
    return f"about {figures} × 10{str(int(power) + int(carried)).translate(RAISED)}"
