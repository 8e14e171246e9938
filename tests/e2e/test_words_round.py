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
