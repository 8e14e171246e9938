"""Lists in other code pages. Making them takes codecs that the site's Python does not have."""

from random import Random

from tests.generated import lists


def test_a_list_in_another_encoding_is_refused():
    assert {lists.outcome(lists.another_encoding(Random(seed))) for seed in range(30)} == {"right"}
