"""Word lists as people save them, each with the words that it holds and the lines that hold none."""

import csv
import io
import json
from functools import cache
from typing import NamedTuple

from gridwalk import PuzzleError, WordList
from gridwalk.text.files import decode
from gridwalk.words.builtin import builtin

NAMED = 5  # skipped lines that a user must be told by number
PHRASES = ["ice cream", "hot dog", "x-ray", "don't", "give up", "well-known", "post office", "o'clock"]
TITLES = ["Spelling list", "My words", "Animals", "Week 3 vocabulary", "Words to learn:", "Unit 4: at home"]
COMMENTS = ["# my word list", "// exported 2024-03-01", "# nouns, verbs", "; one word to a line"]
MARKS = [" - ", " – ", " — ", "—", ": ", " : ", ":", "\t", " = ", " -- ", " -> ", " → ", "- ", " | ", "; "]
ITEM_MARKS = ["", "", "", "{}. ", "{}) ", "{}.\t", "({}) ", "- ", "* ", "• ", "{} "]
WESTERN = {
    "French": "été mère forêt garçon où déjà noël île cœur élève hôtel maison chat pain août créé à ça "
    "fenêtre aujourd’hui naïve table",
    "German": "bär tür größe straße öl äpfel süß fuß mädchen grüße haus hund brot übung käse schön Ärger",
    "Portuguese": "ação mãe pão avô café você irmã coração maçã até casa gato três põe água lições é só",
    "Icelandic": "þú það óþýður þýðing æði ár bók hús maður fjörður sól köttur hestur þrír góður á ís ævi",
    "Spanish": "año niño árbol canción pingüino jamás casa perro día él sí ñandú corazón mesa búho",
    "Swedish": "här hår öl blå träd sjö får å ö äpple hund katt fågel smörgås kött idé",
    "Danish": "æble øl år blå brød søster hund kat træ ø å smørrebrød kærlighed café",
}
ELSEWHERE = {  # by encoding
    "cp1251": "кошка собака дом вода хлеб молоко ёлка город книга окно стол рыба мир я он солнце",
    "koi8_r": "кошка собака дом вода хлеб молоко город книга окно стол рыба мир солнце",
    "cp1253": "γάτα σκύλος σπίτι νερό ψωμί γάλα πόλη βιβλίο ήλιος θάλασσα φως και",
    "cp1255": "חתול כלב בית מים לחם חלב עיר ספר שמש ים שלום",
    "cp1256": "قطة كلب بيت ماء خبز حليب مدينة كتاب شمس بحر",
    "shift_jis": "ねこ いぬ さかな みず 学校 先生 日本 テレビ パン カメラ 山 東京 たべる",
    "gbk": "学校 老师 中国 朋友 电脑 苹果 猫 你好 谢谢 图书馆 太阳 月亮",
    "big5": "學校 老師 中國 朋友 電腦 蘋果 貓 你好 謝謝 圖書館 太陽 月亮",
    "euc_kr": "학교 선생님 한국 친구 사과 고양이 물 바다 하늘 나무",
    "cp1250": "żaba mąka łyżka książka gęś słońce pięć ręka wąż śnieg koń miłość góra mały kot dom",
    "cp1254": "kız şeker dağ ağaç ışık yağmur güneş kuş balık çiçek öğrenci kapı yıldız ev göz",
}


class Case(NamedTuple):
    data: bytes
    words: frozenset[str] | None  # None if the list must be refused
    skipped: tuple[int, ...] = ()  # the lines with something that is neither an entry nor understood


@cache
def vocabulary():
    """The common English words of three to six letters."""
    english = builtin("en")
    found, stack = [], [("", english.root)]
    while stack:
        prefix, cursor = stack.pop()
        is_key, cursors = english.branch(prefix, cursor)
        found += [prefix] * (is_key and len(prefix) > 2 and prefix in english.common)
        stack += [(prefix + letter, further) for letter, further in cursors.items() if len(prefix) < 6]
    return sorted(found)


def some_entries(rng, phrases=True):
    """Different words in one case, perhaps sorted, and perhaps with a few phrases among them."""
    entries = rng.sample(vocabulary(), rng.choice([4, 6, 10, 20, 50, 300]))
    if phrases and rng.random() < 0.3:
        entries += rng.sample(PHRASES, min(len(PHRASES), 1 + len(entries) // 10))
    rng.shuffle(entries)
    if rng.random() < 0.5:
        entries.sort()
    return list(map(rng.choice([str.lower, str.lower, str.upper, str.capitalize]), entries))


def some_meaning(rng, style):
    one, two, three = rng.sample(vocabulary(), 3)
    if style == "mixed":
        style = rng.choice(["one", "two", "three", "prose"])
    return {"one": one, "two": f"{one}, {two}", "three": f"{one}, {two}; {three}"}.get(
        style, f"{rng.choice(['a', 'the', 'to'])} {one} of {two}{rng.choice(['', ', ' + three, '.'])}"
    )


def saved(rng, lines, above=True):
    """The case for some (line, its entries) pairs. Entries of None make a line that is to be skipped."""
    if above and rng.random() < 0.25:
        title = rng.choice(TITLES + COMMENTS)
        capitalised = any(entry[0].isupper() for _, entries in lines for entry in entries or ())
        if not (title.isalpha() and capitalised):  # nobody could tell that from an entry
            lines = [(title, None), ("", []), *lines]
    lines = [("", [])] * rng.choice([0, 0, 0, 1]) + lines
    text = rng.choice(["\n", "\r\n"]).join(line for line, _ in lines) + rng.choice(["", "\n"])
    words = {entry.lower() for _, entries in lines for entry in entries or () if entry.isalpha()}
    skipped = [
        number
        for number, (_, entries) in enumerate(lines, 1)
        if entries is None or not all(map(str.isalpha, entries))
    ]
    encoding = rng.choice(["utf-8", "utf-8", "utf-8-sig", "utf-16"])
    return Case(text.encode(encoding), frozenset(words), tuple(skipped))


def word_to_a_line(rng):
    item, form = rng.choice(ITEM_MARKS), rng.choice(["{}", "{}", "{} ", '"{}"', "{},", "  {}"])
    entries = some_entries(rng)
    lines = [(item.format(at) + form.format(entry), [entry]) for at, entry in enumerate(entries, 1)]
    if rng.random() < 0.15:
        return saved(rng, [(str(len(lines)), []), *lines], above=False)
    if rng.random() < 0.15:
        lines.insert(rng.randrange(len(lines)), (rng.choice(COMMENTS), None))
    if rng.random() < 0.1:
        fenced = [("Here is your list:", None), ("```", []), *lines, ("```", []), ("Enjoy", None)]
        return saved(rng, fenced, above=False)
    return saved(rng, lines)


def with_meanings(rng):
    mark, item = rng.choice(MARKS), rng.choice(ITEM_MARKS)
    form = rng.choice(["{}" + mark + "{}"] * 8 + ["{} ({})", "{} [{}]", "**{}**" + mark + "{}"])
    form = form.replace("{}", "{} (n.)", 1) if rng.random() < 0.1 and "*" not in form else form
    # A lone word after a table's separator may as well be another entry.
    style = rng.choice(["two", "two", "three", "prose", "mixed"] + ["one"] * (mark.strip() not in "|;"))
    bare_share = rng.choice([0, 0, 0, 0.2])
    lines = []
    for at, entry in enumerate(some_entries(rng), 1):
        explained = at < 4 or rng.random() >= bare_share
        lines.append(
            (
                item.format(at) + (form.format(entry, some_meaning(rng, style)) if explained else entry),
                [entry],
            )
        )
    if not item and mark in form and rng.random() < 0.15:
        lines.insert(0, (f"Word{mark}Meaning", []))
    return saved(rng, lines)


def table(rng):
    cells = {
        "id": lambda at: at,
        "count": lambda _: rng.randrange(9999),
        "pos": lambda _: rng.choice(["noun", "verb"]),
        "definition": lambda _: some_meaning(rng, "prose"),
    }
    names = rng.sample(list(cells), rng.randint(1, 3))
    names.insert(rng.choice([0, 0, 1]), "word")
    separator, headed = rng.choice(",,;\t|"), rng.random() < 0.6
    entries = some_entries(rng)
    rows = [(list(map(rng.choice([str.lower, str.title]), names)), [])] * headed
    for at, entry in enumerate(entries, 1):
        rows.append(([entry if name == "word" else cells[name](at) for name in names], [entry]))
    if rng.random() < 0.1 and len(entries) > 6:
        rows.insert(-1, (["" if name == "word" else cells[name](0) for name in names], None))

    def line(row):
        if separator == "|":
            return f"| {' | '.join(map(str, row))} |"
        csv.writer(out := io.StringIO(), delimiter=separator).writerow(row)
        return out.getvalue().rstrip("\r\n")

    lines = [(line(row), its) for row, its in rows]
    if headed and separator == "|":
        lines.insert(1, ("|" + "---|" * len(names), []))
    return saved(rng, lines)


def several_to_a_line(rng):
    separator = rng.choice([", ", ",", "; ", "\t", " ", "   "])
    entries = some_entries(rng, phrases=separator.strip(" ") != "")
    width = rng.choice([4, 5, 8, len(entries)])
    rows = [entries[at : at + width] for at in range(0, len(entries), width)]
    return saved(rng, [(separator.join(row), row) for row in rows])


def code(rng):
    entries = some_entries(rng)
    value = rng.choice(
        [
            entries,
            {"name": "mine", "words": entries},
            {entry: len(entry) for entry in entries},
            {entry: some_meaning(rng, "two") for entry in entries},
            [{"word": entry, "clue": some_meaning(rng, "prose")} for entry in entries],
        ]
    )
    form = rng.choice(["{}", "{}", "const words = {};", "# my list\nWORDS = {}", "export default {}"])
    lines = form.format(json.dumps(value, indent=rng.choice([None, 2]))).split("\n")
    return saved(
        rng, [(line, [each for each in entries if f'"{each}"' in line]) for line in lines], above=False
    )


def _in_language(rng, words, fewest):
    entries = rng.sample(words.split(), rng.randint(fewest, len(words.split())))
    entries = list(map(rng.choice([str.lower, str.lower, str.capitalize]), entries))
    form = rng.choice(["{}", "{}", "{},12", "{} - one, two"])
    return entries, "\r\n".join(map(form.format, entries))


def windows_1252(rng):
    entries, text = _in_language(rng, rng.choice(list(WESTERN.values())), 3)
    skipped = tuple(at for at, entry in enumerate(entries, 1) if not entry.isalpha())
    return Case(text.encode("cp1252"), frozenset(each.lower() for each in entries if each.isalpha()), skipped)


def another_encoding(rng):
    encoding = rng.choice(list(ELSEWHERE))
    return Case(_in_language(rng, ELSEWHERE[encoding], 10)[1].encode(encoding), None)


def decoded_twice(rng):
    _, text = _in_language(rng, rng.choice([*WESTERN.values(), *ELSEWHERE.values()]), 10)
    return Case(text.encode().decode(rng.choice(["cp1252", "latin-1"]), "replace").encode(), None)


def unicode(rng):
    entries, text = _in_language(rng, rng.choice(list(ELSEWHERE.values())), 3)
    return Case(text.encode(rng.choice(["utf-8", "utf-16"])), frozenset(entries))


KINDS = {
    "list, a word to a line": word_to_a_line,
    "list with meanings": with_meanings,
    "list in a table": table,
    "list, several to a line": several_to_a_line,
    "list in code": code,
    "list in Windows-1252": windows_1252,
    "list in Unicode": unicode,
    "list in another encoding": another_encoding,
    "list decoded twice": decoded_twice,
}


def outcome(case):
    """Right is exactly its words with its first skipped lines named, or a refusal if one is due."""
    try:
        words = WordList.from_text(decode(case.data))
    except PuzzleError as error:
        return "right" if case.words is None and "UTF-8" in str(error) else "refused"
    if case.words is None:
        return "wrong and sure"
    missing = [word for word in case.words if word not in words]
    extra = len(words) > len(case.words) - len(missing)
    named = sorted({each.line for each in words.skipped_lines})
    all_named = named == list(case.skipped[: len(named)]) and (
        len(named) == len(case.skipped) or len(words.skipped_lines) == NAMED
    )
    if not (missing or extra) and all_named:
        return "right"
    told = words.notes if extra else set(named) - set(case.skipped) or (missing and words.notes)
    return "unsure" if told else "wrong and sure"
