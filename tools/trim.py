"""Dead-code elimination for Pyodide: takes its script and its WebAssembly, and writes smaller copies.

As released, the script (Emscripten's "glue") names and links all 8,500 of the WebAssembly's exports, and
holds WebGL and SDL, all for the sake of compiled packages. The page loads none, and that work would be half
of the worker's start. Regular expressions cut the references to it, and esbuild's tree shaking then leaves a
seventh of the script. The WebAssembly keeps its code and data, and loses the exports that the script does not
name: all but 200. Its data is joined into one segment, which compresses better than thousands do.

The expressions match minified code, so a new release may not fit them. docs/pyodide.md says what to do then.
"""

import re
from collections.abc import Container
from io import BytesIO
from pathlib import Path

from tools.steps import run

GLUE = "pyodide.asm.mjs"
WASM = "pyodide.asm.wasm"

# Code that is deleted from the script wherever it stands.
DELETED = {
    "symbol merging": r'mergeLibSymbols\(wasmExports,"main"\);',  # this and the next three: dynamic linking
    "global offset table": r"updateGOT\(origExports\);",
    "function table map": r"updateTableMap\(0,wasmTable\.length\)",
    "function signatures": r'(?<=[;}])\w+\.sig="\w+";',
    "JavaScript API": r"(?<=function pyodide_js_init\(\)\{).*?(?=\}var StackSwitching=)",
}
PATTERNS = DELETED | {
    # The function that is the whole script. Groups: its body, and the variable that it returns.
    "module factory": (
        r"async function _createPyodideModule\(moduleArg=\{\}\)\{(.*)return (\w+)\}export default"
    ),
    # The JavaScript functions that are offered to the WebAssembly, as `name:function,...`.
    "import table": r"(?<=var wasmImports=\{).*?(?=\})",
    # Groups: a variable for each export of the WebAssembly, and the statements that assign them.
    "export variables": (
        r"var ([\w,]+);function assignWasmExports\(wasmExports\)\{(.*?)\}(?=var wasmImports=)"
    ),
    # A statement that makes one of the script's functions public. Group: its name.
    "module properties": r'(?<=[;}])Module\["(\w+)"\]=\w+;',
}

# The WebAssembly binary format.
WASM_FUNCTION_IMPORT = rb"(?:\x03env|\x16wasi_snapshot_preview1).(\w+)\0"  # group: the function's name
WASM_HEADER_BYTES = 8
WASM_EXPORT_SECTION = b"\x07"
WASM_DATA_SECTION = b"\x0b"
WASM_DATA_COUNT_SECTION = b"\x0c"
WASM_SEGMENT_START = b"\x00\x41"  # of data that is copied to a constant address, which comes next
WASM_END = b"\x0b"  # of that address
LEB128_CONTINUES = 0x80  # the bit of a byte which says that the number goes on in the next


def write_trimmed_pyodide(source: Path, target: Path, callers: str) -> None:
    """Write trimmed copies of the script and the WebAssembly in the folder `source` to the folder `target`.

    `callers` is the text of every script that uses Pyodide. Whatever it mentions by name is kept.
    """
    wasm = (source / WASM).read_bytes()
    body, returned = _require_match("module factory", (source / GLUE).read_text("utf-8")).groups()
    for name, pattern in DELETED.items():
        _require_match(name, body)
        body = re.sub(pattern, "", body, flags=re.DOTALL)
    body = _drop_unused_exports(_drop_unused_imports(body, wasm), callers)
    body = _tree_shake(f"{body};await {returned}", target / GLUE)
    glue = f"export default async function(moduleArg){{{body};return moduleArg}}"
    (target / GLUE).write_text(glue, "utf-8")
    (target / WASM).write_bytes(_trim_wasm(wasm, _words_in(glue)))


def _require_match(name: str, script: str) -> re.Match[str]:
    """The first match in the script of the pattern with this name. If there is none, the build stops."""
    if match := re.search(PATTERNS[name], script, re.DOTALL):
        return match
    raise SystemExit(
        f'Pyodide\'s script does not fit the pattern "{name}" in tools/trim.py:\n    {PATTERNS[name]}\n'
        "Mend the pattern, or ship Pyodide as it is with `python build.py --untrimmed`. See docs/pyodide.md."
    )


def _words_in(script: str) -> set[str]:
    """Every run of letters, digits and underscores in a script, which includes all the names that it uses."""
    return set(re.findall(r"\w+", script))


def _drop_unused_imports(script: str, wasm: bytes) -> str:
    """The script, with its import table cut down to the functions that the WebAssembly does import."""
    imported = {name.decode() for name in re.findall(WASM_FUNCTION_IMPORT, wasm, re.DOTALL)}
    table = _require_match("import table", script)[0]
    kept = [entry for entry in table.split(",") if entry.split(":")[0] in imported]
    return script.replace(table, ",".join(kept))


def _drop_unused_exports(script: str, callers: str) -> str:
    """The script, without the public names and export variables that neither it nor `callers` mentions."""
    used = _words_in(callers) | set(re.findall(r"Module\.(\w+)", script))
    _require_match("module properties", script)
    script = re.sub(PATTERNS["module properties"], lambda match: match[0] if match[1] in used else "", script)
    whole, variables, assignments = _require_match("export variables", script).group(0, 1, 2)
    used |= _words_in(script.replace(whole, ""))
    names = ",".join(name for name in variables.split(",") if name in used)
    body = ";".join(each for each in assignments.split(";") if each.split("=")[0] in used)
    return script.replace(whole, f"var {names};function assignWasmExports(wasmExports){{{body}}}")


def _tree_shake(script: str, scratch_file: Path) -> str:
    """The script, minified by esbuild and without the top-level declarations that nothing refers to."""
    # A direct eval could refer to any name, so that esbuild would have to keep them all.
    scratch_file.write_text(re.sub(r"\beval\(", "(0,eval)(", script), "utf-8")
    options = ["--tree-shaking=true", "--minify", "--format=esm", "--log-level=error", "--allow-overwrite"]
    run("esbuild", scratch_file, *options, f"--outfile={scratch_file}")
    return scratch_file.read_text("utf-8")


def _trim_wasm(wasm: bytes, exports: Container[str]) -> bytes:
    """A WebAssembly module with only the exports named, and with its data in one segment if it can be."""
    stream, sections = BytesIO(wasm), []
    parts = [stream.read(WASM_HEADER_BYTES)]
    while section_id := stream.read(1):
        sections.append((section_id, stream.read(_read_leb128(stream))))
    originals = dict(sections)
    replacements = {WASM_EXPORT_SECTION: _filter_export_section(originals[WASM_EXPORT_SECTION], exports)}
    if joined := _join_data_segments(originals[WASM_DATA_SECTION]):
        replacements |= {WASM_DATA_SECTION: joined, WASM_DATA_COUNT_SECTION: _encode_leb128(1)}
    for section_id, original in sections:
        section = replacements.get(section_id, original)
        parts += [section_id, _encode_leb128(len(section)), section]
    return b"".join(parts)


def _filter_export_section(section: bytes, names: Container[str]) -> bytes:
    """The content of a WebAssembly export section, with only the entries whose name is among `names`."""
    stream, kept = BytesIO(section), []
    for _ in range(_read_leb128(stream)):
        name, kind, index = stream.read(_read_leb128(stream)), stream.read(1), _read_leb128(stream)
        if name.decode() in names:
            kept.append(_encode_leb128(len(name)) + name + kind + _encode_leb128(index))
    return _encode_leb128(len(kept)) + b"".join(kept)


def _join_data_segments(section: bytes) -> bytes | None:
    """The content of a data section that fills memory as this one does, from a single segment.

    It is None unless the segments lie at constant addresses, in order.
    """
    stream, memory = BytesIO(section), bytearray()
    for _ in range(_read_leb128(stream)):
        if stream.read(len(WASM_SEGMENT_START)) != WASM_SEGMENT_START:
            return None
        gap = _read_leb128(stream) - len(memory)
        if gap < 0 or stream.read(1) != WASM_END:
            return None
        memory += bytes(gap) + stream.read(_read_leb128(stream))
    segment = WASM_SEGMENT_START + _encode_leb128(0) + WASM_END + _encode_leb128(len(memory)) + memory
    return _encode_leb128(1) + segment


def _read_leb128(stream: BytesIO) -> int:
    """Read an unsigned integer in LEB128, WebAssembly's variable-length encoding."""
    (byte,) = stream.read(1)
    return byte if byte < LEB128_CONTINUES else (byte - LEB128_CONTINUES) | _read_leb128(stream) << 7


def _encode_leb128(value: int) -> bytes:
    """An unsigned integer in LEB128: seven bits to a byte, the lowest first."""
    if value < LEB128_CONTINUES:
        return bytes([value])
    return bytes([LEB128_CONTINUES + value % LEB128_CONTINUES]) + _encode_leb128(value >> 7)
