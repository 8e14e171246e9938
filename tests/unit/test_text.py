import pytest
from hypothesis import given
from hypothesis import strategies as st

from gridwalk.text.clean import ScannedText, fenced_code_blocks, normalize_text
from gridwalk.text.literals import array_rows
from gridwalk.text.tables import common_separator, is_markdown_table_rule, split_cells


def test_line_ends_and_invisible_marks():
    assert normalize_text("\ufeffa\xa0b\r\nc\rd\u200b\n") == "a b\nc\nd\n"


def test_fences():
    assert fenced_code_blocks("Look:\n``` text\nab\n```\nand\n```\ncd\n") == ["ab\n", "cd\n"]
    assert fenced_code_blocks("ab\ncd") == []


@pytest.mark.parametrize(
    "code",
    [
        "[[0,1],[2,3]]",
        "grid = [['0', '1'],\n        ['2', '3'],]",
        "int[][] a = new int[2][2] {\n  {0, 1}, // top (first)\n  {2, 3},\n};",
        ">>> g = [[0, 1],\n...      [2, 3]]",
        "[[0 1]\n [2 3]]",
        "np.array([[0, 1], [2, 3]])",
        "vec![vec![0, 1], vec![2, 3]]",
        "[0, 1]\n[2, 3]\n",
    ],
)
def test_array_literals(code):
    assert array_rows(code) == [[["0", "1"], ["2", "3"]]]


def test_brackets_in_prose_are_no_array():
    assert array_rows("Maze 3 (easy)\nab\ncd") == []


def test_cells():
    assert common_separator(["a;b", "c;d"]) == ";"
    assert common_separator(["a,b", "cd"]) is None
    assert split_cells("| a | Qu |", "|") == split_cells('"a", "Qu"', ",") == ["a", "Qu"]
    assert split_cells("a\t\tb", "\t") == ["a", "", "b"]
    assert is_markdown_table_rule("|---|:-:|")
    assert not is_markdown_table_rule("| a | - |")


@given(st.text("#.\n[]'", min_size=1), st.text("#.\n[]'x", max_size=3))
def test_a_scanned_text_holds_what_the_plain_one_does(text, part):
    long = "#." * 2000 + text
    assert (part in ScannedText(long)) == (part in long)
