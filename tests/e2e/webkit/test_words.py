"""What a player of Words typed or stored is kept, in WebKit."""

from tests.e2e.puzzles import BOARD, SMALL_LIST


def test_a_round_and_an_earlier_list_are_not_lost(me):
    me.go(f"#words?text={BOARD}&v=1")
    me.upload("#own-file", "mine.txt", SMALL_LIST)
    me.sees("2 words.*mine.txt")
    me.type("#filter", "cat, cats, emu")

    def counts(verdict):
        me.until(lambda: me.texts("#verdict")[0].startswith(verdict), verdict)
        assert me["#filter"].get_property("value") == "cat, cats, emu"

    counts("2 of 3")
    me.upload("#own-file", "other.txt", "cat\nemu\n")
    me.sees("1 word.*other.txt")
    counts("1 of 3")
    me.tap("#undo")
    me.sees("2 words.*mine.txt")
    counts("2 of 3")
    me.browser.refresh()
    me.sees("2 words.*mine.txt")
    counts("2 of 3")
    me.tap("#hints")
    me.sees("2 found")
    counts("2 of 3")
    me.tap("#options-open")
    me.until(lambda: me.texts("#list option")[-2:] == ["mine.txt", "other.txt"], "both lists")
