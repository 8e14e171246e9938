"""What spelling dictionaries hold and word games refuse: abbreviations, names and fragments."""

import re
from collections.abc import Iterable

from gridwalk.words.builtin import builtin
from tools.wordlists.sources import usage

LETTERS = re.compile("[a-zßà-öù-ÿ]+", re.IGNORECASE)
VOWEL = re.compile("[aeiouyà-åè-ïò-öù-ü]", re.IGNORECASE)
ROMAN = re.compile("x{0,3}(ii+|iv|vii+|ix)|x+(i|vi?)")  # but for those that are words, as vi is
FOREIGN = 4  # a name is used at most this many times more in another language than in English

# Found by reading each list's words of up to three letters, and the longer ones that are used about as much
# in English. The choice is model-labelled.
REFUSED = {
    "de": "Abc Aug Eie Os Pak ad cum div dpi eo et facto haute hoc spe van",
    "es": """
        abc adv ap art av avd ax cgo cit cta cte cód dix dto ed ef ej etc fca fig fo fra gob gro gta hno i ib
        imp ing izq ldo lic lle máx mín nro núm ob op oíl pág pta pza qu rdo rel rev rte sig soc sto tpo tít
        ues vol vto xto íd aprox atta atte avda ayto coord dcha depto dpto edit hnos ibíd impr incl inst ltda
        mtro pbro pdte prof prov ptas págs rvdo sras sres srta stas teléf trad univ york dalo dame danos daos
        daros dela delas delo delos deme denle denme dila dile diles dilo irle irlo irme irnos iros irse irte
        unite usalo uníos
    """,
    "it": """
        ab art asi aut by ca day dry ecc es et etc hoc ing mir net oc op pax rag u ud vin y facto fifa finn
        gato manu nico noemi novo sian simeone simo simone sous tetris thai toto unix ursula vitro
    """,
    "nl": """
        abc adv aed afa aio aki aks alv anw apk apr atb atv aug azc bao beo blo bso bvo cai cao cif coq cos
        dec dii dpi ebo ecg eeg emt feb fte ggo hbo hiv hoc hso id iva ivf jul jun kca kmo lbo lno lso lto mbo
        ngo nov oio okt ov ozb pda sec sem sep sept the ub ud uhd und uv uvi vbo vo vso vve vwo wii wo wob zbo
        aston bridget clark darren dolce facebook facto feng haute hezbollah janet jenner joel juan karen
        kelly kristen lori luis madison meng merkel mila paso prix reuters sharon stevens thomas versa
        whatsapp
    """,
    "pt": """
        dra eng etc exs fac pág séc sra adidas capita dalai dolce enrico fifa kung leni nair playstation situ
        vitro
    """,
}


def playable(code: str, words: Iterable[str]) -> list[str]:
    """The words that a game would take."""
    refused = set(REFUSED[code].split())
    return [
        word
        for word in words
        if LETTERS.fullmatch(word)
        and VOWEL.search(word)
        and word not in refused
        and not ROMAN.fullmatch(word)
    ]


def foreign_names(code: str, words: Iterable[str]) -> set[str]:
    """The words that English uses about as much as a language does, though they are not English words."""
    own, abroad, english = usage(code), usage("en"), builtin("en")
    return {
        word for word in words if FOREIGN * abroad.get(word, 0) > own.get(word, 0) and word not in english
    }
