"""Word lists: users' files, and alphabets."""

from itertools import repeat
from random import Random

import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from gridwalk import PuzzleError, WordList, solve_words
from gridwalk.words.model.alphabet import SPELLED_OUT, fold
from tests.generated import lists


def entries(words):
    """Every spelling in a list, in the order of their keys."""
    spellings, stack = [], [("", words.root)]
    while stack:
        prefix, cursor = stack.pop()
        is_key, cursors = words.branch(prefix, cursor)
        spellings += [words.spelling(prefix)] * is_key
        stack += [(prefix + letter, further) for letter, further in reversed(cursors.items())]
    return spellings


@pytest.mark.parametrize(
    "text",
    [
        "ant\nbee\ncat",
        "\ufeffCAT\r\n\r\n  Ant \r\nbee\r\ncat\r\n",
        "ant\rbee\rcat\r",
        '"ant"\n"bee"\n"cat"\n',
        "Word\nant\nbee\ncat",
        "word\nant\nbee\ncat",
        "# My words\nant\nbee\ncat",
        "ant,\nbee,\n,\ncat,\n",
        "word,,\nant,,\nbee,,\ncat,,\n",
        "ant,12\nbee,7\ncat,3",
        "ant 12\nbee 7\ncat 3",
        "1. ant\n2. bee\n3. cat",
        "sep=;\nRank;Word;Share\n1;ant;0,5\n2;bee;0,3\n3;cat;0,2",
        "My list,,\n,,\nid,word,kind\n1,ant,noun\n2,bee,noun\n3,cat,noun",
        "1\tant\tan insect, small\n2\tbee\tan insect, busy\n3\tcat\ta pet",
        'ant,"small, busy"\nbee,"busy, loud"\ncat,"a ""pet"""',
        "ant,noun\nbee,noun\ncat,noun",
        "| word | n |\n|---|---|\n| ant | 1 |\n| bee | 2 |\n| cat | 3 |",
        "ant, bee, cat",
        "ant, bee, cat.",
        "ant bee cat",
        "0,1,2\nant,bee,cat",
        "ant\tbee\tcat",
        "“ant”\n“bee”\n‘cat’",
        "“ant”, “bee”, “cat”",
        "[“ant”, “bee”, “cat”]",
        "[ant, bee, cat]",
        "Animals\n\nant\nbee\ncat",
        "- ant\n- bee\n- cat",
        "<words><w>ant</w><w>bee</w>\n<w>cat</w></words>",
        "Here:\n```\nant\nbee\ncat\n```\nThanks",
        "3\nant/SM\nbee\ncat/12,7\tpo:noun",
        "3\nant\nbee po:noun\ncat/S",
        "ANT an insect [n -S]\nBEE a bug, buzzer [n -S]\nCAT to hoist [v CATTED, CATTING, CATS]",
        "My own words\nANT\nBEE busy insect\nCAT# feline",
        "ant a small insect\nbee an insect, buzzer\ncat the pet, feline",
        "ant: insect that digs\nbee - insect, busy\ncat (noun)",
        "1. **ant** – it digs\n2. **bee** – it hums\n3. **cat** – it purrs",
        "ant - insect, worker\nbee - drone, buzzer\ncat - pet, feline",
        "ant – emmet\nbee – drone\ncat – feline",
        "1) ant: insect, worker\n2) bee: drone, buzzer\n3) cat",
        "ant\tinsect, worker\nbee\tdrone\ncat\tpet, feline",
        "ant; insect, worker\nbee; drone, buzzer\ncat; pet, feline",
        "Word - Meaning\nant (n.) - insect, worker\nbee [bi:] drone\ncat = pet, feline",
        "Words: ant, bee, cat",
        "Words to find:\nant, bee, cat",
        "Title: mine\nAuthor: Ann\nant\nbee\ncat",
        "https://example.org/list\nant\nbee\ncat",
        "```\nant\n```\nand also\n```\nbee\ncat\n```",
        "ant noun\nbee noun\ncat noun",
        "ANT  AE1 N T\nBEE  B IY1\nCAT  K AE1 T",
        "ant 12\nice cream 9\nbee 7\ncat 3",
        "pos,lemma,freq\nnoun,ant,1\nverb,bee,2\nnoun,cat,3",
        "lemma,word\nx,ant\ny,bee\nz,cat",
        "class,name,seen\nnoun,ant,1\nverb,bee,2\nnoun,cat,3",
        "noun,ant\nnoun,bee\nnoun,cat",
        '{"name": "mine", "tags": ["a", "b", "c", "d"], "words": ["ant", "bee", "cat"]}',
        '{"ant": 1, "bee": 1, "cat": 1}',
        '{"ant": "it digs", "bee": "it hums", "cat": "a \\"pet\\""}',
        '{"ant": {"pos": "noun"}, "bee": {"pos": "noun"}, "cat": {"pos": "verb"}}',
        '{"bugs": ["ant", "bee"], "pets": ["cat"]}',
        '[{"w": "ant", "pos": "noun"}, {"w": "bee", "pos": "noun"}, {"w": "cat", "pos": "verb"}]',
        '{"word": "ant", "n": 1}\n{"word": "bee", "n": 1}\n{"word": "cat", "n": 1}',
        '[["ant", "noun"], ["bee", "noun"], ["cat", "noun"]]',
        "// Tom's list\nexport const words = [\n  'ant', // it's small\n  'bee', 'cat'];",
        'WORDS = {"ant", "bee", "cat"}',
        "list = [{ word: 'ant' }, { word: 'bee' }, { word: 'cat' }]",
        "ant;bee\ncat;",
        '[\n  "ant",\n  "bee", "\\u0063at"\n]',
    ],
)
def test_a_file_gives_the_same_words_however_it_was_saved(text):
    assert entries(WordList.from_text(text)) == ["ant", "bee", "cat"]


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("ice cream\nhot dog\ncat", "cat"),
        ("'tis\nand/or\ncat\ndog\nelk", "cat dog elk"),
        ("ant bee cat\ndog elk fox\ngnu", "ant bee cat dog elk fox gnu"),
        ("ant,term,cat\ndog,elk,fox", "ant cat dog elk fox term"),
        ("ant,1\nword,2\nzoo,3", "ant word zoo"),
        ("ant: it digs\nword: a unit\nzoo: a park", "ant word zoo"),
        ('{"ant": "it digs", "word": "a unit", "zoo": "a park"}', "ant word zoo"),
    ],
)
def test_phrases_and_the_names_of_columns_are_not_mistaken(text, words):
    assert entries(WordList.from_text(text)) == words.split()


@pytest.mark.parametrize(
    ("text", "note"),
    [
        ("2\nant/S\nbee", "only its stems"),
        ("noun,ant\nnoun,bee\nnoun,cat", "column 2"),
        ('{"ant": 1}', "the keys"),
        ("bär\ntür", "Ä, Ö and Ü count as letters of their own"),
    ],
)
def test_a_choice_of_reading_is_told(text, note):
    (told,) = WordList.from_text(text).notes
    assert note in told


@pytest.mark.parametrize(
    ("text", "skipped"),
    [
        ("\n\nant\n\nice cream\nbee", [(5, "ice cream")]),
        ("3\nant\nbee\ncat", []),
        ("7\nant\nbee\ncat", [(1, "7")]),
        ("Animals\n-------\nant\nbee\ncat", [(1, "Animals")]),
        ("# mine\nant,1\n# pets, too\ncat,2", [(1, "# mine"), (3, "# pets, too")]),
        ('n,word\n"1\n2",ant\n3,\n4,x-ray', [(4, "3,"), (5, "x-ray")]),
        ("| word | n |\n|---|---|\n| ant | 1 |\n| bee | 2 |", []),
        ("Here:\n```\nant\n```\nThanks", [(1, "Here:"), (5, "Thanks")]),
        ('words = [\n "ant",\n "x-ray",\n "x-ray"]', [(3, "x-ray"), (4, "x-ray")]),
        ("<ul>\n<li>ant</li><li>bee</li>\n<li>x-ray</li>\n</ul>", [(3, "x-ray")]),
        ("ant\n" * 200_000 + "x-ray", [(200_001, "x-ray")]),
        ("ant\n" + "b" * 2001, [(2, "b" * 200)]),
        ("किताब\nक ख\nकिताबें", [(2, "क ख")]),
    ],
    ids=lambda value: str(value)[:20],
)
def test_skipped_lines_are_named_as_an_editor_counts_them(text, skipped):
    assert [(each.line, each.text) for each in WordList.from_text(text).skipped_lines] == skipped


def test_the_remarks_name_the_first_skipped_lines_and_count_the_rest():
    words = WordList.from_text("ant\nant\n" + "".join(f"b{n}\n" for n in range(8)))
    assert words.remarks == [
        "Skipped: 8 with a digit; 1 repeated, or the same but for accents. "
        "See line 3 (“b0”), line 4 (“b1”), line 5 (“b2”), line 6 (“b3”), line 7 (“b4”) and 3 more."
    ]


@pytest.mark.parametrize("text", ["êîøêà\nñîáàêà\näîì", "cafÃ©\nmÃ¨re\nchat", "caf\ufffd\nchat"])
def test_mojibake_is_refused(text):
    with pytest.raises(PuzzleError, match="save it as UTF-8"):
        WordList.from_text(text)


def test_loanwords_and_ornaments_are_no_mojibake():
    assert len(WordList.from_text("ant\nbee\n•••\ncat\ndog")) == 4
    assert len(WordList.from_text("façade\nüber\nföhn\ncrème\nsmørrebrød\npiñata\ncafé\nnaïve")) == 8


@pytest.mark.parametrize(
    "kind", [kind for kind, make in lists.KINDS.items() if make is not lists.another_encoding]
)
def test_generated_lists_are_read_right(kind):
    assert {lists.outcome(lists.KINDS[kind](Random(seed))) for seed in range(30)} == {"right"}


def test_word_is_a_word_where_it_does_not_look_like_a_heading():
    assert len(WordList.from_text("word\nzoo\ncat")) == len(WordList.from_text("word\nwork\nzoo")) == 3


def test_skipped_entries_are_counted_by_reason():
    words = WordList(["ice cream", "don't", "it’s", "x-ray", "b2b", "c++", "", " ", "côte", "cote", "COTE"])
    assert entries(words) == ["cote"]
    assert words.skipped == {
        "with a space": 1,
        "with an apostrophe": 2,
        "with a hyphen": 1,
        "with a digit": 1,
        "with another symbol": 1,
        "repeated, or the same but for accents": 2,
    }


@pytest.mark.parametrize(
    ("board", "words", "found"),
    [
        ("ME\nRE", ["Mère"], ["mère"]),
        ("CA\nFÉ", ["cafe\u0301", "face"], ["café", "face"]),
        ("AÑ\nOX", ["año", "ano"], ["año"]),
        ("AN\u0303\nOX", ["año", "ano"], ["año"]),
        ("AN\nOX", ["año", "ano"], ["ano"]),
        ("COE\nXRU", ["cœur"], ["cœur"]),
        ("FU\nßX", ["Fuß"], ["fuß"]),
        ("FU\nSS", ["Fuß"], ["fuß"]),
        ("МО\nЙЖ", ["мой", "мои"], ["мой"]),
        ("ΦΩ\nΣΑ", ["φώς"], ["φώς"]),
        ("KI\nZX", ["kız"], ["kız"]),
        ("ĲS\nXX", ["ijs"], ["ijs"]),
        ("IJ\nSX", ["ĳs"], ["ĳs"]),
        ("ＣＡ\nＴＸ", ["cat"], ["cat"]),
        ("של\nמו", ["שָׁלוֹם"], ["שָׁלוֹם"]),
        ("किता\nबम", ["किताब"], ["किताब"]),
        ("대한\n국민", ["대한민국"], ["대한민국"]),
        ("一丁\n丂七", ["一丁七", *map(chr, range(0x4E00, 0x4F00))], ["一丁七"]),
    ],
)
def test_any_alphabet(board, words, found):
    assert sorted(solve_words(board, words=WordList(words)).scores) == found


SWEDISH, GERMAN, TURKISH = "har här hår öl idé", "bar bär tür fuß", "kır kir KIŞ İKİ göz"


@pytest.mark.parametrize(
    ("board", "words", "found"),
    [
        ("HÅ\nRX", SWEDISH, "hår"),
        ("HA\nRX", SWEDISH, "har"),
        ("H A/Ä\nR X", SWEDISH, "har här"),
        ("H?\nRX", SWEDISH, "har här hår"),
        ("ID\nEX", SWEDISH, "idé"),
        ("SÄ\nAT", "säät sata tsä yö", "tsä"),
        ("BA\nLØ", "bål bal blø", "bal blø"),
        ("ŁA\nSK", "łask lask sąk żal", "łask"),
        ("BÄ\nRA", GERMAN, "bar bär"),
        ("BA\nRX", GERMAN, "bar"),
        ("TU\nRE", GERMAN, "tür"),
        ("KI\nRŞ", TURKISH, "kır kış"),
        ("ki\nrİ", TURKISH, "iki kir"),
        ("ČA\nSX", "čas cas řeč být", "čas"),
        ("RU\nIX\nNE", "ruïne café zeeën coördinatie", "ruïne"),
        ("MA\nEX", "mãe ação avô", "mãe"),
    ],
)
def test_a_lists_letters_tell_whether_accents_make_letters(board, words, found):
    assert sorted(solve_words(board, words=WordList(words.split())).scores) == found.split()


def test_a_few_loanwords_do_not_change_the_alphabet():
    words = WordList(["föhn", "ångström", *("a" * length for length in range(1, 999))])
    assert (words.has_accents, words.keeps_accents, "FOHN" in words) == (True, False, True)


def test_the_user_can_say_whether_accents_make_letters():
    assert list(solve_words("CÔ\nTE", words=WordList(["cote", "côte", "côté"], "keep")).scores) == ["côte"]
    assert list(solve_words("HÅ\nRX", words=WordList(SWEDISH.split(), "ignore")).scores) == ["har"]
    with pytest.raises(PuzzleError, match="auto, keep or ignore"):
        WordList([], "yes")


@given(st.text(max_size=40) | st.text("ab,;\t\n\"'[] é\u0301\0", max_size=30))
@example("ant")
def test_any_text_is_a_list_or_is_refused(text):
    try:
        words = WordList.from_text(text)
    except PuzzleError:
        assert not (text.isascii() and text.isalpha()), "a plain word is a list"
        return
    assert all(word in words for word in entries(words))
    assert len(entries(words)) == len(words) > 0


def test_lists_without_words_or_with_too_many_are_refused():
    assert solve_words("ab\ncd", words=WordList([])).count == 0
    with pytest.raises(PuzzleError, match="no words"):
        WordList.from_text("1\n2\n")
    with pytest.raises(PuzzleError, match="2,000,000"):
        WordList(repeat("a", 2_000_001))
    with pytest.raises(PuzzleError, match="never closed"):
        WordList.from_text('ant,1\n"bee,2\ncat,3\ndog,4')


def test_the_longest_word_is_found_and_a_longer_one_is_skipped():
    words = WordList(["a" * 2000, "a" * 9000])
    assert words.skipped == {"of over 2,000 letters": 1}
    assert [len(found.path) for found in solve_words("a" * 10_000, words=words).words] == [2000]


@given(st.lists(st.text("aäeoößs", min_size=1, max_size=5), min_size=1))
def test_a_list_that_spells_umlauts_out_has_each_word_under_its_longer_key(words):
    source = WordList(words, "keep")
    spellings = entries(source.spelled_out)
    assert [fold(word, SPELLED_OUT) for word in spellings] == sorted({fold(w, SPELLED_OUT) for w in words})
    assert set(spellings) <= set(words)


@pytest.mark.parametrize("mark", [",", ";"])
def test_a_meaning_that_ends_in_a_usual_heading_is_no_header_row(mark):
    lines = [
        "balks - stops{} term",
        "easier - simpler{} lighter",
        "sari - dress{} wrap",
        "gains - wins{} earns",
    ]
    words = WordList.from_text("\n".join(lines).replace("{}", mark))
    assert len(words) == 4
    assert all(word in words for word in ("balks", "easier", "sari", "gains"))
