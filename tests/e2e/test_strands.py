"""Strands on the page."""

from playwright.sync_api import expect

from gridwalk import solve_strands
from gridwalk.page.catalog import EXAMPLES

LETTERS = EXAMPLES["strands"][0].replace("/", "")
LINK = f"#words?game=strands&count=7&text={LETTERS}&v=1"


def shows(me, rank=0, **told):
    """Wait until the page lists Python's cover of this rank, for these options of `solve_strands`."""
    cover = solve_strands(LETTERS, **told).covers[rank]
    expect(me["#strands .word"]).to_have_text([found.word for found in cover.words])
    me.settles()


def try_word(me, word, action):
    """Type a word, and press Lock or Strike."""
    me["#strand-word"].fill(word)
    me.press(action)


def test_typed_letters_give_a_guess_that_the_player_steers(visit):
    me = visit("#words?game=strands", phone=True)
    me.letters.fill(LETTERS[:40])
    me.sees("8 tiles to go")
    expect(me.tiles).to_have_count(48)
    me.letters.press_sequentially(LETTERS[40:])
    shows(me)
    expect(me["#strand-notes"]).to_contain_text("This is a guess")
    me.page.get_by_label("Number of words").select_option("7")
    shows(me, count=7)
    expect(me["#words-marks .spangram circle"]).to_have_count(len("orchestra"))
    expect(me["#words-marks .theme circle"]).to_have_count(48 - len("orchestra"))

    me.press("Next guess")
    me.sees("guess 2 of")
    shows(me, 1, count=7)
    me.press("Undo")
    me.press("Strike out flute")
    shows(me, count=7, struck=["flute"])
    try_word(me, "zebra", "Lock")
    expect(me["#verdict"]).to_contain_text("“zebra” cannot be walked")
    try_word(me, "pet", "Lock")
    expect(me["#verdict"]).to_contain_text("“pet” is too short")
    me.press("Allow flute again")
    try_word(me, "Bone", "Lock")
    expect(me["#verdict"]).to_contain_text("“bone” seems to be only part of a longer word")
    shows(me, count=7)
    me.press("Lock it anyway")
    expect(me["#strand-notes"]).to_contain_text("“bone” seems")
    me.press("Strike out flute")
    me.address("locked=.*bone.*flute")
    me.page.reload()
    shows(me, count=7, struck=["flute"], locked=["bone"])
    me.press("Allow flute again")
    shows(me, count=7, locked=["bone"])
    expect(me["#lock-bone"]).to_have_text("Locked")

    me.letters.press("Control+End")
    me.letters.press("Backspace")
    expect(me.page.get_by_role("button", name="Unlock bone")).to_be_visible()
    me.letters.fill(LETTERS[::-1])
    assert me.address(LETTERS[::-1]) == f"#words?game=strands&text={LETTERS[::-1]}&v=1"


def test_hints_reveal_one_thing_at_a_time_and_the_spangram_last(visit):
    me = visit(LINK, phone=True)
    me.press("Hints")
    words, beads = me["#strands .word"], me["#words-marks circle"]
    expect(words).to_have_text([f"Word {n}" for n in range(1, 8)])
    expect(me["#strands li"].last).to_contain_text("spangram")
    for action, text, tiles in (
        ("Give a hint", "•••••••", 0),
        ("Show first tile", "t••••••", 1),
        ("Show tiles", "t••••••", 7),
        ("Show word", "trumpet", 7),
    ):
        expect(me["#words-marks polyline"]).to_have_count(0)
        expect(me["#next-label"]).to_have_text(action)
        me["#next"].tap()
        expect(words.first).to_have_text(text)
        expect(beads).to_have_count(tiles)
    try_word(me, "cello", "Lock")
    me.sees("2 found · 5 left")
    me.address("cello")
    me.page.reload()
    me.sees("2 found · 5 left")
    expect(beads).to_have_count(len("trumpetcello"))


def test_a_lock_that_does_not_fit_the_board_can_be_taken_back(visit):
    me = visit(LINK.replace("&v", '&locked=["zebra"]&cover=99&v'))
    me.is_told("“zebra” cannot be walked")
    me.press("Unlock zebra")
    shows(me, count=7)
