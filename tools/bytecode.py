"""Runs inside Pyodide: packs as bytecode the solvers, chardet, and the standard modules that they need."""

import ast
import importlib
import importlib.util
import marshal
import site
import sys
import zipfile
from functools import cache
from pathlib import Path

# What Python imports as it starts.
STARTING = ["codecs", "encodings.utf_8", "io", "linecache", "site"]
# Imported only on first use, so loading the solvers does not reveal them.
UNICODE = ["utf_8_sig", "utf_16", "utf_16_be", "utf_16_le", "utf_32", "utf_32_be", "utf_32_le"]
LATE = [*map("encodings.{}".format, ["ascii", "latin_1", *UNICODE])]
# chardet, and what it imports on first use. The page fetches these only to open a file.
CODECS = ["cp037", "cp437", "cp1252", "utf_7"]
DECODING = [
    "chardet",
    "importlib.readers",
    "importlib.resources._adapters",
    *map("encodings.{}".format, CODECS),
]
# zipfile imports these if they are there, and the solvers have no use for them.
UNWANTED = ("bz2", "compression", "lzma")
BUILT_IN = ("importlib._bootstrap", "zipimport")  # Python never reads these from its library
OFF_THE_PAGE = (
    "gridwalk/cli/",
    "gridwalk/__main__",
    "gridwalk/identify/pages",
    "gridwalk/image/files/decoders/",
)


def _slimmed(source: bytes, name: str) -> ast.Module:
    """A module's tree. Our own functions lose their annotations, which nothing reads at run time."""
    tree = ast.parse(source, name)
    for node in ast.walk(tree) if name.startswith("gridwalk/") else ():
        if isinstance(node, ast.arg):
            node.annotation = None
        elif isinstance(node, ast.FunctionDef):
            node.returns = None
    return tree


def pack(sources: dict[str, bytes], target: str) -> None:
    """Write a zip of bytecode and data: the same for the same sources; uncompressed, as the host gzips."""
    with zipfile.ZipFile(target, "w") as archive:
        for name, source in sorted(sources.items()):
            if not name.endswith(".py"):
                archive.writestr(zipfile.ZipInfo(name), source)
                continue
            code = compile(_slimmed(source, name), name, "exec", dont_inherit=True, optimize=2)
            header = importlib.util.MAGIC_NUMBER + (1).to_bytes(4, "little") + bytes(8)  # no source to check
            archive.writestr(zipfile.ZipInfo(name + "c"), header + marshal.dumps(code))


async def pack_solvers(wheel: str, target: str) -> None:
    """Have micropip install the wheel, then pack all of it that the page can use."""
    await importlib.import_module("micropip").install(f"emfs:{Path(wheel).resolve()}", deps=False)
    home = Path(site.getsitepackages()[0])
    files = [*(home / "gridwalk").rglob("*.py"), *(home / "gridwalk/image").rglob("*.bin")]
    names = [file.relative_to(home).as_posix() for file in files]
    wanted = [name for name in names if not name.startswith(OFF_THE_PAGE)]
    pack({name: (home / name).read_bytes() for name in wanted}, target)


def pack_libraries(solvers: str, chardet: str, stdlib: str, decoder: str) -> None:
    """Pack the standard modules that Python and the solvers import; then chardet, with those it adds."""
    sys.path += [solvers, chardet]
    own = [module_of(name) for name in contents(solvers) if name.endswith(".pyc")]
    _forget_imports()
    needed = standard_sources(STARTING + own + LATE)
    pack(needed, stdlib)
    added = {name: source for name, source in standard_sources(DECODING).items() if name not in needed}
    shipped = {name: data for name, data in contents(chardet).items() if name.endswith((".py", ".bin"))}
    pack(shipped | added, decoder)


def _forget_imports() -> None:
    """Unlist what Pyodide and this tool have imported. Whatever the solvers need is then imported again."""
    kept = (*BUILT_IN, "_frozen", "__main__")
    for name in [name for name in sys.modules if not name.startswith(kept)]:
        if name not in sys.builtin_module_names:
            del sys.modules[name]


def module_of(file: str) -> str:
    """The name of the module in a file of bytecode."""
    return file.removesuffix(".pyc").removesuffix("/__init__").replace("/", ".")


def standard_sources(modules: list[str]) -> dict[str, bytes]:
    """The source of each standard module that is loaded, once these have been imported."""
    for module in modules:
        importlib.import_module(module)
    files = {file for name in sys.modules if not name.startswith(UNWANTED) for file in _files_of(name)}
    return {name: _stock().read(name) for name in files.intersection(_stock().namelist())}


def _files_of(module: str) -> set[str]:
    """Where in the standard library a module's source may be."""
    endings = () if module.startswith(BUILT_IN) else (".py", "/__init__.py")
    return {module.replace(".", "/") + ending for ending in endings}


@cache
def _stock() -> zipfile.ZipFile:
    """Pyodide's whole standard library."""
    return zipfile.ZipFile("/lib/python{}{}.zip".format(*sys.version_info))


def contents(archive: str) -> dict[str, bytes]:
    """The files in a zip."""
    with zipfile.ZipFile(archive) as zipped:
        return {name: zipped.read(name) for name in zipped.namelist()}


async def main(part: str, *paths: str) -> None:
    """Pack one part. Each needs a Pyodide of its own, or micropip's imports would count as needed."""
    if part == "solvers":
        await pack_solvers(*paths)
    else:
        pack_libraries(*paths)
