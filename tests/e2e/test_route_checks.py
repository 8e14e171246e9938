"""The panels "Check a route" and "Distances"."""

from playwright.sync_api import expect

from tests.e2e.puzzles import FLOOR, ROUTE
from tests.e2e.test_maze_rules import link

LOOP = "#######\n#S...E#\n#.###.#\n#.....#\n#######"
OWN, TROUBLE = (28, 95, 184), (138, 28, 37)


def test_a_route_is_typed_or_drawn_and_kept_and_the_answer_is_not_given_away(visit):
    me = visit(link(LOOP))
    me.sees("4 steps")
    assert me.colour(3.5, 1.5) == ROUTE
    assert not any("maze-checks" in url for url in me.requests)
    route, verdict = me["#check-text"], me["#check-verdict"]
    me.unfold("Check a route")
    route.fill("DRRR")
    expect(verdict).to_have_text("Not legal: step 2 goes right from row 2, column 1, into a wall.")
    assert [me.colour(3.5, 1.5), me.colour(1.5, 2.1), me.colour(2.5, 2.36)] == [FLOOR, OWN, TROUBLE]
    expect(me["#route-text"]).to_be_hidden()
    me.press("Draw it")
    me.tap(1.5, 3.5)
    expect(me["#toast"]).to_contain_text("mend it or clear it")
    expect(route).to_have_value("DRRR")

    me.press("Start again")
    for first, last, moves in [
        ((1, 1), (1, 3), "DD"),
        ((1, 3), (5, 3), "DDRRRR"),
        ((5, 3), (5, 1), "DDRRRRUU"),
    ]:
        me.drag(*([x + 0.5, y + 0.5] for x, y in (first, last)))
        expect(route).to_have_value(moves)
    expect(verdict).to_contain_text("Legal, but 4 steps longer than the shortest")
    me.press("Undo")
    expect(route).to_have_value("DDRRRR")
    me.address("DDRRRR%22")
    me.page.reload()
    expect(verdict).to_contain_text("short of the goal")
    assert [me.colour(3.5, 1.5), me.colour(3.5, 3.5)] == [FLOOR, OWN]
    me["#check-reveal"].check()
    assert me.colour(3.5, 1.5) == ROUTE

    me.unfold("Distances")
    expect(me["#distances-line"]).to_contain_text("12 cells can be reached, and the farthest costs 6")
    me.press("Copy as a table")
    assert me.clipboard().splitlines()[3] == "-1\t2\t3\t4\t5\t6\t-1"
    expect(route).to_have_value("DDRRRR")
