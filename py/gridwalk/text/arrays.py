"""Rows, nested lists and arrays as a `CellArray`, whose shape is a fact, and values yet to be judged.

No cell is written out and parsed again: each different value is named once, and the cells are indices.
"""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence, Set
from contextlib import suppress
from itertools import chain, count
from math import inf, isnan
from typing import Any, NamedTuple

from gridwalk.errors import MAX_CELLS, InputTypeError, PuzzleError
from gridwalk.text.delimited import MAX_EXACT_INTEGER, common_width, normalize_cell
from gridwalk.text.grid import BYTE_VALUES

EMPTY = "this grid is empty: give at least one row with cells in it"
FLAT = "this is one flat list, not a grid: give a list for each row, such as [[0, 1], [0, 0]] or ['ab', 'cd']"
TOO_LARGE = f"this grid is too large: the most is {MAX_CELLS // 10**6} million cells"
MIN_NUMBER, MAX_NUMBER = 1e-99, 1e99  # beyond these, a number counts as 0 or as infinite
SAMPLED_BYTES = 1000


class CellArray(NamedTuple):
    """A grid that was given by rows. The rows of any storeys follow one another.

    If each row was a string, they are in `lines`, and each reader says what a cell of a line is. Otherwise
    the cells, row after row, are `values[i]` for each i in `indices`.
    """

    storeys: int = 1
    lines: Sequence[str] = ()
    width: int = 0
    indices: bytes | list[int] = b""
    values: Sequence[Any] = ()

    @property
    def height(self) -> int:
        """The number of rows, on all storeys together."""
        return len(self.lines) or len(self.indices) // self.width

    def row(self, at: int, names: Sequence[str]) -> list[str]:
        """The cells of the row at an index, given a name for each of `values`."""
        return list(map(names.__getitem__, self.indices[at * self.width : (at + 1) * self.width]))


def type_name(value: object) -> str:
    """A value's type for a message, as in "a puzzle cannot be of type int"."""
    return "None" if value is None else f"of type {type(value).__name__}"


def is_row(value: object) -> bool:
    """Whether a value holds cells or rows in an order: it is an array, or an iterable but no string."""
    if isinstance(value, str | bytes | Mapping | Set) or getattr(value, "ndim", None) == 0:
        return False
    return isinstance(value, Iterable) or hasattr(value, "tolist") or hasattr(value, "to_numpy")


def glyph_of(value: Any) -> str:
    """The glyph that a cell's value has in a text, such as "10", "0.5", "inf", "True" or "None".

    Raises InputTypeError for a value that is no number, string or None.
    """
    if isinstance(value, bytes):
        value = value.decode("latin-1")
    if isinstance(value, str):
        return str(value) if len(value) == 1 and value.isprintable() else normalize_cell(value)
    if value is None or isinstance(value, bool):
        return str(value)
    if type(value).__name__ == "NAType":  # pandas' missing value
        return "nan"
    if type(value) not in (int, float):
        if hasattr(value, "tolist") and type(plain := value.tolist()) is not type(value):
            return glyph_of(plain)
        if not hasattr(value, "__float__"):
            raise InputTypeError(f"a cell cannot be {type_name(value)}: give a number, a string or None")
        value = float(value)
    if abs(value) > MAX_NUMBER:
        return str(inf if value > 0 else -inf)
    if isnan(value) or abs(value) >= MAX_EXACT_INTEGER:
        return str(float(value))
    return str(value) if value % 1 and abs(value) >= MIN_NUMBER else str(int(value))


def read_array(given: Any) -> CellArray:
    """The cells of some rows, or of storeys of rows. A row is a string, an iterable or an array.

    Raises PuzzleError if there are no cells or the rows are uneven, and InputTypeError for a wrong type.
    """
    if hasattr(given, "to_numpy"):
        given = given.to_numpy()
    if packed := _read_packed(given):
        return packed
    rows, storeys = _as_list(given), 1
    if rows and all(isinstance(row, str | bytes) for row in rows):
        return _read_lines(rows)
    rows = _as_rows(rows)
    if rows[0] and is_row(rows[0][0].tolist() if hasattr(rows[0][0], "tolist") else rows[0][0]):
        storeys = len(rows)
        for number, storey in enumerate(rows):
            if len(storey) != len(rows[0]):
                raise PuzzleError(
                    f"storey {number} has {len(storey)} rows, but storey 0 has {len(rows[0])}: "
                    "make them one size"
                )
        rows = _as_rows(list(chain.from_iterable(rows)))
    if not (width := common_width(list(map(len, rows)))):
        raise PuzzleError(EMPTY)
    if width * len(rows) > MAX_CELLS:
        raise PuzzleError(TOO_LARGE)
    with suppress(TypeError, ValueError):  # unless every cell is a whole number from 0 to 255
        return _from_bytes(b"".join(map(bytearray, rows)), width, storeys, type(rows[0][0]) is bool)
    return _index_cells(rows, width, storeys)


def _as_list(items: Any) -> Sequence[Any]:
    """The items of an array or an iterable. Raises InputTypeError if its `tolist` gives no list."""
    if hasattr(items, "tolist") and not isinstance(items := items.tolist(), list | tuple):
        raise InputTypeError(FLAT)
    return items if isinstance(items, list | tuple) else list(items)


def _as_rows(rows: Sequence[Any]) -> list[Sequence[Any]]:
    """Each row as a list of its cells; those of a string are its characters.

    Raises PuzzleError if there are no rows, and InputTypeError if one is no row.
    """
    if not rows:
        raise PuzzleError(EMPTY)
    for number, row in enumerate(rows, 1):
        if not (is_row(row) or isinstance(row, str)):
            if hasattr(row, "__float__") and not any(map(is_row, rows)):
                raise InputTypeError(FLAT)
            raise InputTypeError(f"row {number} cannot be {type_name(row)}: give a list of cells or a string")
    return list(map(_as_list, rows))


def _read_lines(rows: Sequence[str | bytes]) -> CellArray:
    """The array of rows that are strings, without their line ends and any empty lines after the last.

    Raises PuzzleError if they are all blank, are single cells, or one holds several lines.
    """
    lines = [(row.decode(errors="replace") if isinstance(row, bytes) else row).rstrip("\r\n") for row in rows]
    if not any(map(str.strip, lines)):
        raise PuzzleError(EMPTY)
    while not lines[-1]:
        lines.pop()
    if max(map(len, lines)) == 1:
        raise InputTypeError(FLAT)
    for number, line in enumerate(lines, 1):
        if "\n" in line:
            raise PuzzleError(f"row {number} has several lines: give one text, or a string for each row")
    return CellArray(lines=lines)


def _index_cells(rows: Iterable[Sequence[Any]], width: int, storeys: int) -> CellArray:
    """The array of rows of any values. Raises InputTypeError if a cell is itself a list or the like."""
    index: defaultdict[Any, int] = defaultdict(count().__next__)
    try:
        indices = list(map(index.__getitem__, chain.from_iterable(rows)))
    except TypeError:
        raise InputTypeError(
            "a cell must be a number, a string or None, in a grid of two dimensions, or three for storeys"
        ) from None
    return CellArray(storeys, (), width, bytes(indices) if len(index) <= BYTE_VALUES else indices, [*index])


def _read_packed(array: Any) -> CellArray | None:
    """A fast path for a NumPy array of bools, characters or small whole numbers; None for anything else.

    It takes the array's bytes, and makes no Python object for a cell. Raises PuzzleError if it is too large.
    """
    if not hasattr(array, "astype") or getattr(array, "ndim", 0) not in (2, 3) or not array.size:
        return None
    if array.size > MAX_CELLS:
        raise PuzzleError(TOO_LARGE)
    kind = "" if hasattr(array, "mask") else getattr(array.dtype, "kind", "")
    width, storeys = array.shape[-1], array.shape[0] if array.shape[2:] else 1
    if kind == "U" and array.dtype.str == "<U1":
        text = array.tobytes().decode("utf-32-le", "replace").replace("\0", " ")
        cells = _from_bytes(text.encode(), width, storeys) if text.isascii() else None
        return cells and cells._replace(values=list(map(chr, cells.values)))
    if kind not in ("b", "i", "u", "f"):
        return None
    least, most = float(array.min()), float(array.max())
    first = -BYTE_VALUES // 2 if least < 0 else 0
    if not first <= least <= most < first + BYTE_VALUES:
        return None
    small = array.astype("int8" if first else "uint8")
    if kind == "f" and not (small == array).all():
        return None
    cells = _from_bytes(small.tobytes(), width, storeys, kind == "b")
    return cells._replace(values=[n - BYTE_VALUES if n > most else n for n in cells.values])


def _from_bytes(data: bytes, width: int, storeys: int, are_bools: bool = False) -> CellArray:
    """The array whose values are the bytes of `data`. With `are_bools`, 0 and 1 alone are False and True."""
    found, rest = set[int](), data
    while rest:
        found.update(rest[:: len(rest) // SAMPLED_BYTES + 1])
        rest = rest.translate(None, bytes(found))
    values = sorted(found)
    if values[-1] >= len(values):
        data = data.translate(bytes.maketrans(bytes(values), bytes(range(len(values)))))
    return CellArray(
        storeys, (), width, data, [*map(bool, values)] if are_bools and values[-1] <= 1 else values
    )
