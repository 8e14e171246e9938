"""Generated texts are of the right kind, whichever solver is on screen."""

import pytest

from tests.generated import case_of, kinds, mazes, tally, words

SEEDS = range(40)


@pytest.mark.parametrize("kind", kinds.KINDS)
def test_the_kind_is_right_or_offered(kind):
    counts = tally(kinds, kind, SEEDS)
    assert counts["right"] + counts["offered"] == len(SEEDS), counts


@pytest.mark.parametrize(
    ("module", "kind", "seed"),
    [(words, "web-copy", 308435), (words, "round", 304665), (words, "worksheet", 308101)],
)
def test_letter_puzzles_that_fit_another_reading_by_chance(module, kind, seed):
    assert module.outcome(case_of(module, kind, seed)) in ("right", "offered")


def test_loose_ends_show_posts_that_no_upright_wall_does():
    assert mazes.outcome(case_of(mazes, "compact_boxes", 303698)) == "right"
