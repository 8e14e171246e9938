"""Checking several words at once, and looking one up."""

from playwright.sync_api import expect

from tests.e2e.words import enter_word, with_five_words


def test_a_round_of_words_is_judged_and_under_hints_found(visit):
    me = with_five_words(visit("#words"))
    me.paste_into(me["#filter"], "Seat\nzoo\ntea\nseat")
    expect(me["#verdict"]).to_have_text("2 of 4 words count, for 2 points.")
    reasons = ["is here, for 1 point", "cannot be walked", "is here", "already counted"]
    expect(me["#round li"]).to_contain_text(reasons)
    me["#filter"].fill("tea")
    expect(me["#round"]).to_be_hidden()
    me.press("Hints")
    enter_word(me, "eat, ate, xyz")
    me.sees("2 found · 3 left")
    expect(me["#round li"]).to_have_count(3)


def test_define_opens_a_word_as_its_language_spells_it(visit):
    me = visit("#words?list=de&text=HA/SU&v=1")
    me.settles()
    enter_word(me, "haus")
    expect(me["#define"]).to_have_attribute("href", "https://en.wiktionary.org/wiki/Haus#German")
    me.go("#words?game=word-search&list=fr&text=MERE/XXXX&listed=MERE&v=1")
    expect(me["#define"]).to_have_attribute("href", "https://en.wiktionary.org/wiki/m%C3%A8re#French")


def test_a_round_outlasts_every_change_to_its_board(visit):
    me = visit("#words?text=stre/anil/depo/xmch&v=1")
    me.sees(r"\d+ words")
    me.paste_into(me["#filter"], "pile\nsand\nband")

    def counts(verdict):
        expect(me["#verdict"]).to_have_text(verdict)
        expect(me["#filter"]).to_have_value("pile, sand, band")

    counts("2 of 3 words count, for 2 points.")
    me.tiles.nth(10).click()
    me.page.keyboard.type("x\n")
    counts("1 of 3 words counts, for 1 point.")
    me["#game"].select_option("word-hunt")
    counts("1 of 3 words counts, for 400 points.")
    me.press("Hints")
    me.sees("1 found")
    counts("1 of 3 words counts, for 400 points.")
    me.press("Hints")
    me.press("Roll")
    expect(me["#filter"]).to_have_value("")
    me.press("Undo")
    counts("1 of 3 words counts, for 400 points.")
    me.address("dexo")
    me.page.reload()
    counts("1 of 3 words counts, for 400 points.")


def test_one_word_is_checked_without_its_marks_and_keeps_its_accents(visit):
    me = visit("#words?list=fr&text=ELE/XEV/XXX&v=1")
    me.sees(r"\d+ words")
    for typed, word, link in [
        ("élève,", "élève", "%C3%A9l%C3%A8ve"),
        ("1. eleve", "élevé", "%C3%A9lev%C3%A9"),
    ]:
        enter_word(me, typed)
        expect(me["#verdict"]).to_contain_text(f"“{word}” is here")
        expect(me["#chosen"]).to_have_text(word)
        expect(me["#define"]).to_have_attribute("href", f"https://en.wiktionary.org/wiki/{link}#French")
