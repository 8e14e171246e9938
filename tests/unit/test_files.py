import pytest
from hypothesis import given
from hypothesis import strategies as st

from gridwalk.errors import PuzzleError
from gridwalk.text.files import decode
from tests.unit.file_samples import REFUSED, TEXTS


@pytest.mark.parametrize(("text", "encoding"), TEXTS, ids=range(len(TEXTS)))
def test_text_is_read_in_each_encoding(text, encoding):
    assert decode(text.encode(encoding)) == text


@given(st.text("abSE#. \n,é·█─🧱ñж"), st.sampled_from(["utf-8", "utf-8-sig", "utf-16"]))
def test_any_unicode_text_comes_back(text, encoding):
    assert decode(text.encode(encoding)) == text


@pytest.mark.parametrize(("data", "reason"), REFUSED, ids=[reason for _, reason in REFUSED])
def test_other_files_are_refused_for_what_they_are(data, reason):
    with pytest.raises(PuzzleError, match=reason):
        decode(data)
