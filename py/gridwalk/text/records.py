"""Reading a list of JSON objects as rows of cells.

The list becomes a table with a column for each field, or the grid whose cells the objects are.
"""

import re
from collections.abc import Iterator

Record = dict[str, object]
MIN_RECORDS = 4  # the rooms of a 2 × 2 maze
SIDES_OF_A_ROOM = 4  # an object with a longer list in it, or with nothing else, is a row and no record
POSITION_FIELDS = ("row", "col"), ("row", "column"), ("y", "x")
KIND_FIELDS = "(?i)value|val|type|kind|state|tile|letter|symbol|char"  # a field that says what a cell is
FLAG_FIELDS = "(?i)(?:is_?)?(start|end|goal|exit|finish|wall|obstacle|blocked)(?:_?(?:point|node|cell))?"


def json_records(text: str) -> list[Record]:
    """The longest list of objects in a text's first piece of JSON; empty if there is none of four or more.

    The fields of an inner object count as the outer one's. Lists of lists add the fields row and col.
    """
    if not (opening := '"' in text and re.search(r'(?:\[\s*+){0,3}\{\s*+"\w++" ?:', text)):
        return []
    import json  # few texts need it

    try:
        records = max(
            _record_lists(json.JSONDecoder().raw_decode(text, opening.start())[0]), key=len, default=[]
        )
    except (ValueError, RecursionError):
        return []
    return records if len(records) >= MIN_RECORDS else []


def table_of_records(records: list[Record]) -> tuple[list[list[str]], list[str]]:
    """A table with a row of strings for each record, and the names of its columns. A missing field is 0."""
    names = list(dict.fromkeys(name for record in records for name in record))
    return [[_cell_text(record.get(name, 0)) for name in names] for record in records], names


def grid_of_records(records: list[Record]) -> list[list[str]]:
    """The rows of glyphs of a grid that JSON objects describe, one object for each cell.

    An object gives its position in fields such as `row` and `col`. Its glyph is the name of a flag that is
    set, such as "wall" for `isWall`, or else the value of a field such as `type`, or else ".". The result is
    empty if such fields are lacking, or if the positions do not fill a rectangle.
    """
    names = list(dict.fromkeys(name for record in records for name in record))
    kinds = [name for name in names if re.fullmatch(KIND_FIELDS, name)]
    flags = {name: flag[1].lower() for name in names if (flag := re.fullmatch(FLAG_FIELDS, name))}
    axes = next((axes for axes in POSITION_FIELDS if {*axes} <= {*names}), None)
    if not axes or not (kinds or {*flags.values()} & {"wall", "obstacle", "blocked"}):
        return []
    cells = {}
    for record in records:
        raised = [word for name, word in flags.items() if record.get(name)]
        row, col = (record.get(axis) for axis in axes)
        if isinstance(row, int) and isinstance(col, int):
            cells[row, col] = raised[0] if raised else _cell_text(record.get(kinds[0], ".")) if kinds else "."
    rows, cols = (sorted({place[axis] for place in cells}) for axis in (0, 1))
    return [[cells[row, col] for col in cols] for row in rows] if len(rows) * len(cols) == len(cells) else []


def _record_lists(value: object) -> Iterator[list[Record]]:
    """Each list of objects inside a JSON value, with the fields of every object flattened.

    A list of lists of objects comes as one list, in which each object gains the fields `row` and `col`. A
    list is left out if its first object seems to hold a whole row of a grid.
    """
    if isinstance(value, dict):
        for inner in value.values():
            yield from _record_lists(inner)
    elif isinstance(value, list) and all(isinstance(item, dict) for item in value):
        fields = list(value[0].values()) if value else []
        if not any(
            isinstance(field, list) and (len(field) > SIDES_OF_A_ROOM or not fields[1:]) for field in fields
        ):
            yield [dict(_flatten_fields(item)) for item in value]
    elif isinstance(value, list) and all(isinstance(row, list) and row for row in value):
        places = [(row, col, item) for row, items in enumerate(value) for col, item in enumerate(items)]
        yield [
            dict(_flatten_fields(item), row=row, col=col)
            for row, col, item in places
            if isinstance(item, dict)
        ]


def _flatten_fields(value: Record) -> Iterator[tuple[str, object]]:
    """The name and value of each field of a JSON object, with nested objects replaced by their fields.

    The items of a list are named by index, so `{"walls": [1, 0]}` gives `("walls0", 1)` and `("walls1", 0)`.
    """
    for name, inner in value.items():
        if isinstance(inner, list):
            inner = {f"{name}{at}": item for at, item in enumerate(inner)}
        yield from _flatten_fields(inner) if isinstance(inner, dict) else [(name, inner)]


def _cell_text(value: object) -> str:
    """A JSON value as the text of a CSV cell, with 1 for true and no comma or line end."""
    return re.sub(r"[,\n]", " ", str(int(value) if isinstance(value, bool) else value))
