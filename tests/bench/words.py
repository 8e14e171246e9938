"""`solve_words` against pyggle and node-boggle-solver."""

import json
from itertools import count, islice

from gridwalk.words.edit import roll
from gridwalk.words.model.games import game_named
from tests.bench.arena import opened
from tests.bench.samples import WORD_LIST
from tests.bench.tables import table, verdict

BOARDS, PASSES = 300, 4


def dice_boards(game: str) -> list[str]:
    """Boards from a game's dice. None has a Q, as neither peer reads it as Qu."""
    rolled = (roll(game_named(game), None, seed).lower() for seed in count())
    return list(islice((board for board in rolled if "q" not in board), BOARDS))


def run() -> str:
    """Boards a second, for each size of board and each solver."""
    rows = []
    with opened() as arena:
        arena.put("words", WORD_LIST.read_bytes().strip())
        for size, game in ("4×4", "boggle"), ("5×5", "big-boggle"):
            boards = dice_boards(game)
            races = {
                solver: arena.python("words.race", solver, boards, PASSES)
                for solver in ("gridwalk_scores", "gridwalk_words", "pyggle")
            }
            races["npm"] = json.loads(arena.javascript("boggle", boards, PASSES))
            for solver, race in races.items():
                if race["answers"] != races["pyggle"]["answers"]:
                    raise SystemExit(f"{solver} and pyggle disagree on a {size} board.")
            pyggle, npm = (1000 * BOARDS / min(races[peer]["ms"]) for peer in ("pyggle", "npm"))
            for reading in "scores", "words":
                passes = races[f"gridwalk_{reading}"]["ms"]
                first, warm = 1000 * BOARDS / passes[0], 1000 * BOARDS / min(passes)
                rates = [f"{rate:,.0f}" for rate in (first, warm, pyggle, npm)]
                rows.append(
                    [size, f"`.{reading}`", *rates, verdict(warm / pyggle, 6), verdict(warm / npm, 3)]
                )
    heads = ["Boards", "Reading", "Gridwalk, first pass", "Gridwalk, warm", "pyggle", "node-boggle-solver"]
    return "Boards a second.\n\n" + table([*heads, "Against pyggle", "Against node-boggle-solver"], rows)
