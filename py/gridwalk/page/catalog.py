"""What the page offers before Python has started. The build writes it into the page."""

from gridwalk.image.files.pages import DRAWN_SIDE, MAX_PAGES_TRIED, MAX_SVG_MEGABYTES
from gridwalk.maze.examples import notation_examples, rule_examples
from gridwalk.maze.picture import MAX_PIXELS
from gridwalk.maze.solve import solve_mazes
from gridwalk.maze.text.notations import NOTATIONS
from gridwalk.page import Json, boards
from gridwalk.page.scene import Solved, scene
from gridwalk.words.builtin import LISTS
from gridwalk.words.games import GAMES, SHAPES

NOTATION_TITLES = {
    "blocks": "Blocks",
    "costs": "Costs",
    "heights": "Heights",
    "lines": "Thin walls",
    "boxes": "Box drawing",
    "underscores": "Underscores",
    "wall-codes": "Wall codes",
    "wall-matrices": "Two wall tables",
    "wall-list": "List of walls",
    "room-table": "Table of rooms",
    "moving-ai": "Moving AI map",
    "labels": "Lettered portals",
}


def catalog() -> Json:
    """The games, shapes, word lists, examples and limits, as site/app/catalog.js describes them."""
    games = {
        name: {
            "title": game.title,
            "about": game.about,
            "aim": game.aim,
            "shortest": game.shortest,
            "scored": game.scored,
            "rareIsBonus": game.rare_is_bonus,
            "bonuses": game.bonuses,
            "values": bool(game.values),
        }
        for name, game in GAMES.items()
    }
    lists = {code: {"title": title} for code, title in LISTS.items()}
    return {
        "games": games,
        "shapes": SHAPES,
        "lists": lists,
        "boards": boards.examples(),
        "mazes": notation_examples(),
        "ruledMazes": rule_examples(),
        "notations": {each.name: NOTATION_TITLES[each.name] for each in NOTATIONS if each.name},
        "maxPixels": MAX_PIXELS,
        "documents": {"side": DRAWN_SIDE, "mostTried": MAX_PAGES_TRIED, "maxSvgMegabytes": MAX_SVG_MEGABYTES},
    }


def example_scenes() -> list[Json]:
    """The drawing of each notation's example, in the catalog's order."""
    solutions = (solve_mazes(text)[0] for text in notation_examples().values())
    return [scene(Solved(solution, solution.maze)) for solution in solutions]
