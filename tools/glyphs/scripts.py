"""The characters outside A to Z that the network for letters is shown, and the fonts' subsets that hold them.

Those that look just like a Latin letter are left out, as the rest of their board gives them away. One that
is easily taken for a Latin letter may be listed twice, so that it is shown more often.
"""

from typing import NamedTuple

from gridwalk.image.ocr import labels


class Script(NamedTuple):
    subset: str
    characters: str
    turns: bool = False  # they are on dice, and unlike a Latin letter any way up


CYRILLIC_CAPITALS = [Script("cyrillic", "БДЖИЙЛФЦЩЪЫЮЯЧ", turns=True), Script("cyrillic", "ГЗПШЬЭЄИЛДПГ")]
GREEK_CAPITALS = [Script("greek", "ΔΘΞΦΨΩ", turns=True), Script("greek", "ΓΛΠΣ")]
SMALL_LETTERS = [Script("cyrillic", "бгджзийлпфцчшщъыьэюя"), Script("greek", "αβγδεζηθλμξπσςτφψω")]
KANA = [
    Script(
        "japanese",
        "あいうえおかきけこさすせそたちてとなにぬねのはひふほまみむめもやゆよらりるれろわをがぎごじだどばぶ",
    ),
    Script(
        "japanese",
        "アイウオカキクケサシスセソタチツテトナニヌネハヒホマミムメモヤユラリルワンガグジズダドバパブプ",
    ),
]
OTHER_SCRIPTS = [
    Script(
        "japanese", "日月火水木金人大中小山川本年子学生国上下出行見手天気文字花雨空名体心力時間家語話長高新"
    ),
    Script(
        "korean",
        "가나다라마바사아자차하고노도로모보소오조구누두무부수우주기니리미비시이지한국말산물학생정동원",
    ),
    Script("hebrew", "אבגדהזחטכלמםנעפףצץקרשת"),
    Script("arabic", "بتثجحخدذرزسشصضطظعغفقكلمنوي"),
    Script("devanagari", "अआइउएकखगचजटडतथदधनपबभमयरलवशसह"),
]

# One script of a name's list is picked at random, and then one of its characters.
SCRIPTS = {
    labels.FOREIGN_CAPITAL: 2 * CYRILLIC_CAPITALS + GREEK_CAPITALS,
    labels.FOREIGN_SMALL: SMALL_LETTERS,
    labels.FOREIGN_SIGN: 2 * KANA + OTHER_SCRIPTS,
    labels.TURNED_ACCENT: [Script("latin", "ÄÅÖÜÄÅÖÜÉÑÁÓÇÆØ"), Script("latin-ext", "ĄĆĘŁŚİŞĞČŘŠ")],
    labels.DIGIT: [Script("latin", "23456789")],  # 0 and 1 are too like O and I
}
SCRIPTS |= {
    # Capitals come twice as often as small letters. The small İ is a plain i.
    letter: [
        Script(
            "latin" if letter <= "ÿ" or letter == "Œ" else "latin-ext",
            2 * letter + letter.lower()[: letter != "İ"],
        )
    ]
    for letter in labels.ACCENTED + labels.RARELY_ACCENTED
}
