"""Generated texts are of the right kind, whichever solver is on screen."""

import pytest

from tests.generated import kinds, tally

SEEDS = range(40)


@pytest.mark.parametrize("kind", kinds.KINDS)
def test_the_kind_is_right_or_offered(kind):
    counts = tally(kinds, kind, SEEDS)
    assert counts["right"] + counts["offered"] == len(SEEDS), counts
