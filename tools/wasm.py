"""Takes from Pyodide's WebAssembly the exports that only compiled packages use: all but 200 of its 8,500.

Its code and data stay as they are. A browser makes an object for every export, at every start.
"""

from collections.abc import Container
from io import BytesIO

HEADER_BYTES = 8
EXPORT_SECTION = b"\x07"
MORE = 0x80  # in a byte of a LEB128 number, says that another follows


def _read_number(stream: BytesIO) -> int:
    """An unsigned LEB128 number."""
    (byte,) = stream.read(1)
    return byte if byte < MORE else byte - MORE + MORE * _read_number(stream)


def _number(value: int) -> bytes:
    """The same, written."""
    return bytes([value]) if value < MORE else bytes([MORE + value % MORE]) + _number(value // MORE)


def _exports_among(section: bytes, names: Container[str]) -> bytes:
    """An export section, with only the entries that have some names."""
    stream, kept = BytesIO(section), []
    for _ in range(_read_number(stream)):
        name, kind, index = stream.read(_read_number(stream)), stream.read(1), _read_number(stream)
        if name.decode() in names:
            kept.append(_number(len(name)) + name + kind + _number(index))
    return _number(len(kept)) + b"".join(kept)


def with_exports(module: bytes, names: Container[str]) -> bytes:
    """A module that exports nothing but some names."""
    stream = BytesIO(module)
    parts = [stream.read(HEADER_BYTES)]
    while kind := stream.read(1):
        section = stream.read(_read_number(stream))
        if kind == EXPORT_SECTION:
            section = _exports_among(section, names)
        parts += [kind, _number(len(section)), section]
    return b"".join(parts)
