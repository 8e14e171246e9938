"""The games, word lists, rules and examples that the build writes into the page, to show before Python."""

from typing import Any

from gridwalk.image.files.pages import DRAWN_SIDE, MAX_PAGES_TRIED, MAX_SVG_MEGABYTES
from gridwalk.maze.examples import notation_examples, rule_examples
from gridwalk.maze.picture import MAX_PIXELS
from gridwalk.maze.rules.combined import ROLE_WORDS, RULES
from gridwalk.maze.rules.settings import Setting
from gridwalk.maze.rules.waypoints import MAX_WAYPOINTS
from gridwalk.maze.solve import solve_mazes
from gridwalk.maze.text.notations import NOTATIONS
from gridwalk.page import Json
from gridwalk.page.maze_json import SolvedMaze, scene_as_json
from gridwalk.page.words_json import board_as_json, tile_indices
from gridwalk.words.builtin import LISTS
from gridwalk.words.model.games import GAMES, SHAPES
from gridwalk.words.read import read_board
from gridwalk.words.verdicts import check_word
from gridwalk.words.wordlists.wordlist import WordList

EXAMPLES = {  # a board of each game, and the word that its picture shows
    "boggle": ("STRE/ANIL/DEPO/QMCH", "snipe"),
    "word-hunt": (".TRE./SAINL/PO.ED/CHART/.EMS.", "train"),
    "squaredle": ("GARD/LINE/OWSR/FETA", "garden"),
    "ruzzle": ("P L:3L A N\nE T S:2W I\nR O:2L M E\nD A K H:3W", "plan"),
    "word-blitz": ("S T A:2L R\nE I:3W N D\nL O G E:2W\nP:3L U H T", "night"),
    "wordament": ("RE- A D S\nT I N E\nS/P O L -ING\nCH=9 A R M", "charm"),
    "word-search": ("REEDDERG/OBLESAEW/ODAHARER/NILDGHET/MLWIGTTX/TOOLTEEO/ONLOESRF/GOHEGDEH", "badger"),
    "strands": ("TNOMNE/RITRBO/UPLTER/MEONIA/TCVICL/ELTELF/LOOUAR/RCHEST", "orchestra"),
}
EXAMPLE_SETTINGS: dict[str, Json] = {  # what else a game's example needs
    "word-search": {"listed": "badger, fox, hare, hedgehog, mole, otter, owl, red deer, weasel"},
    "strands": {"count": 7},
}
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
    """All the fixed data that the page shows before Python has loaded, as site/app/catalog.js describes it.

    It has the games, board shapes, word lists, example boards and mazes, maze rules and notations, and the
    limits on pictures and documents.
    """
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
        "boards": example_boards(),
        "mazes": notation_examples(),
        "ruledMazes": rule_examples(),
        "rules": {
            "roles": list(ROLE_WORDS),
            # The rules that only a setting can switch on are last in the table, and first on the page.
            "settings": [_setting_as_json(each) for rule in reversed(RULES) for each in rule.settings],
            "maxWaypoints": MAX_WAYPOINTS,
        },
        "notations": {each.name: NOTATION_TITLES[each.name] for each in NOTATIONS if each.name},
        "maxPixels": MAX_PIXELS,
        "documents": {"side": DRAWN_SIDE, "mostTried": MAX_PAGES_TRIED, "maxSvgMegabytes": MAX_SVG_MEGABYTES},
    }


def _setting_as_json(setting: Setting[Any]) -> Json:
    """A maze rule's setting as JSON, from which the page makes its control and its field in links.

    "field" is its name in camelCase. The rest are its attributes: its name, kind, label, hint, choices,
    panel, when it is shown, and whether it changes how the text is read. See site/maze/state.js.
    """
    first, *rest = setting.name.split("_")
    return {
        "name": setting.name,
        "field": first + "".join(map(str.capitalize, rest)),
        "kind": setting.kind,
        "label": setting.label,
        "hint": setting.hint,
        "choices": setting.choices,
        "shownWith": setting.shown_with,
        "panel": setting.panel,
        "rereads": setting.rereads,
    }


def example_scenes() -> list[Json]:
    """Solve each notation's example maze, and give the JSON that the page draws it from, in catalog order."""
    solutions = (solve_mazes(text)[0] for text in notation_examples().values())
    return [scene_as_json(SolvedMaze(solution, solution.maze)) for solution in solutions]


def example_boards() -> list[Json]:
    """Each game's example: its puzzle, its board, and the path of one word."""
    return [_example_as_json(game, *example) for game, example in EXAMPLES.items()]


def _example_as_json(game: str, text: str, word: str) -> Json:
    """The JSON of one game's example: the "puzzle" to open, its "board", and the "path" of one word.

    `text` is the board's text. The path has the indices of the tiles that spell `word`.
    """
    board = read_board(text, GAMES[game])
    found = check_word(word, board, GAMES[game], WordList([word])).match
    return {
        "puzzle": {"game": game, "text": text} | EXAMPLE_SETTINGS.get(game, {}),
        "board": board_as_json(board, GAMES[game]),
        "path": tile_indices(found.path if found else [], board),
    }
