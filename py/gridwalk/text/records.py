"""Lists of objects in JSON, as tables with a column for each field, or as the grids whose cells they are."""

import re
from collections.abc import Iterator

Record = dict[str, object]
FEWEST_RECORDS = 4
SIDES = 4  # an object with a longer list in it, or with nothing else, is a row and no record
PLACES = ("row", "col"), ("row", "column"), ("y", "x")
KINDS = "(?i)value|val|type|kind|state|tile|letter|symbol|char"  # a field that says what a cell is
FLAGS = "(?i)(?:is_?)?(start|end|goal|exit|finish|wall|obstacle|blocked)(?:_?(?:point|node|cell))?"


def json_records(text: str) -> list[Record]:
    """The longest list of objects in a text's first piece of JSON; none if there is none.

    The fields of an inner object count as the outer one's. Lists of lists add the fields row and col.
    """
    if not (opening := '"' in text and re.search(r'(?:\[\s*+){0,3}\{\s*+"\w++" ?:', text)):
        return []
    import json  # few texts need it

    try:
        records = max(_lists(json.JSONDecoder().raw_decode(text, opening.start())[0]), key=len, default=[])
    except (ValueError, RecursionError):
        return []
    return records if len(records) >= FEWEST_RECORDS else []


def table_of_records(records: list[Record]) -> tuple[list[list[str]], list[str]]:
    """A row for each record, and the names of the columns."""
    names = list(dict.fromkeys(name for record in records for name in record))
    return [[_cell(record.get(name, 0)) for name in names] for record in records], names


def grid_of_records(records: list[Record]) -> list[list[str]]:
    """The rows of cells, if each record has a place and says what is there, by a value or a flag."""
    names = list(dict.fromkeys(name for record in records for name in record))
    kinds = [name for name in names if re.fullmatch(KINDS, name)]
    flags = {name: flag[1].lower() for name in names if (flag := re.fullmatch(FLAGS, name))}
    axes = next((axes for axes in PLACES if {*axes} <= {*names}), None)
    if not axes or not (kinds or {*flags.values()} & {"wall", "obstacle", "blocked"}):
        return []
    cells = {}
    for record in records:
        raised = [word for name, word in flags.items() if record.get(name)]
        row, col = (record.get(axis) for axis in axes)
        if isinstance(row, int) and isinstance(col, int):
            cells[row, col] = raised[0] if raised else _cell(record.get(kinds[0], ".")) if kinds else "."
    rows, cols = (sorted({place[axis] for place in cells}) for axis in (0, 1))
    return [[cells[row, col] for col in cols] for row in rows] if len(rows) * len(cols) == len(cells) else []


def _lists(value: object) -> Iterator[list[Record]]:
    """Each list of objects in a value, or list of lists of them."""
    if isinstance(value, dict):
        for inner in value.values():
            yield from _lists(inner)
    elif isinstance(value, list) and all(isinstance(item, dict) for item in value):
        fields = list(value[0].values()) if value else []
        if not any(isinstance(field, list) and (len(field) > SIDES or not fields[1:]) for field in fields):
            yield [dict(_fields(item)) for item in value]
    elif isinstance(value, list) and all(isinstance(row, list) and row for row in value):
        places = [(row, col, item) for row, items in enumerate(value) for col, item in enumerate(items)]
        yield [dict(_fields(item), row=row, col=col) for row, col, item in places if isinstance(item, dict)]


def _fields(value: Record) -> Iterator[tuple[str, object]]:
    """An object's fields, with those of the objects inside it. A list's items are named by their place."""
    for name, inner in value.items():
        if isinstance(inner, list):
            inner = {f"{name}{at}": item for at, item in enumerate(inner)}
        yield from _fields(inner) if isinstance(inner, dict) else [(name, inner)]


def _cell(value: object) -> str:
    """A value as a spreadsheet would hold it, with 1 for true."""
    return re.sub(r"[,\n]", " ", str(int(value) if isinstance(value, bool) else value))
