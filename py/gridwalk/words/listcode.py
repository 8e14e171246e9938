"""Word lists in JSON or source code: arrays, objects keyed by word, and records."""

import re
from collections import defaultdict
from operator import itemgetter

from gridwalk.text.literals import array_rows
from gridwalk.words.letters import is_word
from gridwalk.words.listtable import HEADINGS, SAMPLE, Reading, layout_of, reading_by

HEAD = 3_000  # characters within which the code must open its first bracket
FIELDS = 30  # an object with more keys is no record: its keys are data
LONGEST_NAME = 30  # of a key, in a note
COMMENT = r"//[^\n]*+|#[^\n]*+|/\*(?:[^*]++|\*(?!/))*+"
STRING = r""""((?:[^"\\\n]++|\\.)*+)"?|'((?:[^'\\\n]++|\\.)*+)'?|[“„]([^“”\n]*+)[“”]?|‘([^‘’\n]*+)’?"""
OPENING = (
    rf"(?:\A(?:\s++|{COMMENT}/?)*+|(?:=|\bdefault|\breturn)[\w\s.<>!&]*+(?:\[\]\s*+)?)"
    rf"""(?=[\[{{(](?:[\s\[{{(]++|{COMMENT}/?)*+(?:["'“„‘]|\w++\s*+:|\d++,))"""
)
TOKEN = rf"(?:{STRING}|(\w++))(\s*+:)?|([\[\]{{}}])|{COMMENT}"

Place = tuple[int, str]  # how many objects deep, and under which key


def code_reading(text: str) -> Reading | None:
    """The words in a text that is code, or None if it is not."""
    if not (opening := re.search(OPENING, text[:HEAD])) or not re.search(r"[\]})]", text[-HEAD:]):
        bare = re.fullmatch(r"[\[{]([^\[\]{}]*+)[\]}]", text)
        return Reading(re.split(r"\s*+,\s*+" if "," in text else r"\s++", bare[1])) if bare else None
    code = _unescaped(text[opening.end() :])
    if "{" in code and ":" in code:
        return _from_objects(code)
    if re.match(r"\[\s*+[\[(]", code) and (arrays := array_rows(code)):
        return reading_by(layout_of(arrays[0][:SAMPLE]), arrays[0])
    if not any(mark in code for mark in "\\/#'“„‘"):  # the same, but quicker
        return Reading(map(itemgetter(1), re.finditer(r'"([^"]*+)"', code)))
    tokens = re.finditer(f"{STRING}|{COMMENT}", code)
    return Reading(token[token.lastindex] for token in tokens if token.lastindex)


def _unescaped(text: str) -> str:
    """JSON text with the \\u escapes of letters written out."""
    return re.sub(
        r"\\u(?!00[0-3]|005[cC]|[dD][89a-fA-F])([0-9a-fA-F]{4})", lambda code: chr(int(code[1], 16)), text
    )


def _from_objects(code: str) -> Reading:
    """The strings under a key such as "word", or else the keys or values that hold the most words."""
    keys, values = _strings(code)
    for heading in HEADINGS:
        for (depth, key), strings in values.items():
            if key.lower() == heading and len(set(keys[depth])) <= FIELDS and any(map(is_word, strings)):
                return Reading(strings)
    columns = {(depth, "the keys"): keys[depth] for depth in keys}
    records = {depth for depth in keys if 2 * len(set(keys[depth])) <= len(keys[depth])}
    for (depth, key), strings in values.items():
        columns.setdefault((depth, f"“{key[:LONGEST_NAME]}”" if depth in records else ""), []).extend(strings)
    best = max(columns, key=lambda place: len(set(filter(is_word, columns[place]))), default=(0, ""))
    return Reading(columns.get(best, []), notes=(f"The words were read from {best[1]}.",) * bool(best[1]))


def _strings(code: str) -> tuple[dict[int, list[str]], dict[Place, list[str]]]:
    """The keys at each depth of objects, and the strings under each key."""
    keys: dict[int, list[str]] = defaultdict(list)
    values: dict[Place, list[str]] = defaultdict(list)
    path = [""]  # the latest key of each open object
    for token in re.finditer(TOKEN, code):
        *quoted, name, colon, bracket = token.groups("")
        if colon:
            path[-1] = name or "".join(quoted)
            keys[len(path) - 1].append(path[-1])
        elif bracket == "{":
            path.append("")
        elif bracket == "}" and len(path) > 1:
            path.pop()
        elif string := "".join(quoted):
            values[len(path) - 1, path[-1]].append(string)
    return keys, values
