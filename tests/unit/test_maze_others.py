"""Each other reading that is offered gives the length that it promises."""

import pytest

from gridwalk import solve_maze
from gridwalk.maze.examples import examples

BRANCH = """\
        }
        if (walk_the_maze(maze, rows, columns, this_row + 1, this_column, last_row, last_column, seen)) {
            return true;
"""
MAZE = "vector<vector<int>> maze = {\n{2,0,0,0,0},\n{1,1,1,1,0},\n{1,0,0,1,0},\n{0,0,0,1,0},\n{1,1,0,3,0}};\n"


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("#######\n#S.~.E#\n#.###.#\n#.....#\n#######", {"roles": {".": 2}}),
        (examples()["Heights"], {"roles": {"i": "collect"}, "climb": 2, "start": (3, 0)}),
        (BRANCH * 4 + MAZE, {}),
        ("#########\n#S.<...E#\n#.#v#^#.#\n#..>....#\n#########", {"roles": {"E": "collect"}}),
    ],
    ids=["beside a cost", "a height to collect", "among code", "strange glyphs that could be the goal"],
)
def test_choices_give_what_was_offered(text, said):
    offered = solve_maze(text, **said).others
    assert offered or "climb" in said  # as floor, the letter would get its height back
    for other in offered:
        roles = said.get("roles", {}) | other.choices.get("roles", {})
        assert solve_maze(text, **said | other.choices | {"roles": roles}).steps == other.steps


def test_nothing_is_offered_against_a_stated_key():
    assert solve_maze(examples()["Terrain"], roles={"#": "floor"}).others == []


def test_an_end_in_a_wall_does_not_turn_brackets_into_cells():
    solution = solve_maze(examples()["Array"], (6, 0), (3, 8))
    assert {entry.glyph for entry in solution.understood.legend} == {"0", "1"}
    assert not solution.sure
