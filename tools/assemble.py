"""Writes the site to dist/, from the sources in site/ and the Python runtime that `tools.runtime` built.

Everything that the page loads is published under assets/, in a folder named by a hash of its content (cache
busting). esbuild bundles the scripts, with code splitting at each `import()`. index.html gets the catalog:
JSON with the tables of gridwalk.page.catalog and the address of every asset. site/app/catalog.js types it.
"""

import base64
import hashlib
import json
import shutil
from pathlib import Path
from string import Template
from tempfile import TemporaryDirectory
from typing import Any

from gridwalk.page.catalog import catalog, example_scenes
from tools import brotli
from tools.install import BROTLI_DECODER, PDFJS
from tools.notices import notices_text
from tools.runtime import LIBRARY, PACK_FILES, RUNTIME_DIR, SNAPSHOTS, gridwalk_wheel
from tools.source import write_source_archive
from tools.steps import ROOT, files_in, fingerprint, make_empty_folder, run
from tools.trim import GLUE, WASM

Asset = dict[str, Any]  # a published file: its "url" from the site's root, and its "size" in bytes

SITE = ROOT / "site"
WORD_LISTS = ROOT / "py/gridwalk/words/lists"
DEFAULT_WORD_LIST = "en"  # the only one that every visitor keeps for use offline
DESCRIPTION = (
    "Type a letter grid and see every word. Paste a maze, as text or a picture, and see the shortest route. "
    "It all runs on your device."
)

# Scripts, by their paths in site/.
MAIN_SCRIPT = "main.js"
SHELL_SCRIPT = "app/shell.js"
LAZY_SCRIPTS = "*/page.js"  # the entry point of each folder that is loaded on first use
PYTHON_WORKER = "worker/python.js"
SERVICE_WORKER = "worker/offline.js"
# Names are not minified, so that an error's stack trace can be read.
BUNDLE_OPTIONS = ["--bundle", "--format=esm", "--minify-whitespace", "--minify-syntax", "--log-level=warning"]
# An alias is looked for from the project's root, so the package is found for a copy of site/ elsewhere too.
BUNDLE_OPTIONS.append(f"--alias:{BROTLI_DECODER.name}={BROTLI_DECODER.name}")
TEXT_LOADERS = ["--loader:.html=text", "--loader:.css=text"]  # a script may bring its own markup and styles

# The "legacy" build of pdf.js is the one for Safari, and from release 6 even that needs Safari 18.
PDFJS_FILES = [
    PDFJS / "legacy/build/pdf.min.mjs",
    PDFJS / "legacy/build/pdf.worker.min.mjs",
    PDFJS / "wasm/jbig2.wasm",  # these two decode scanned pages
    PDFJS / "wasm/openjpeg.wasm",
    PDFJS / "standard_fonts/FoxitSymbol.pfb",  # the device's own fonts stand in for all but these two
    PDFJS / "standard_fonts/FoxitDingbats.pfb",
]
CMAPS = PDFJS / "cmaps"  # the character encodings that a PDF in Chinese, Japanese or Korean may only name


def assemble(dist: Path, site: Path = SITE, runtime_dir: Path = RUNTIME_DIR, compressed: bool = True) -> None:
    """Replace the folder `dist` with the whole site, made from the sources in `site` and a built runtime.

    Unless `compressed`, the site has no Brotli copies. It works all the same, but takes longer to download.
    """
    shutil.copytree(site / "public", make_empty_folder(dist), dirs_exist_ok=True)
    (dist / "notices.txt").write_text(notices_text(runtime_dir), "utf-8")
    entries: dict[str, Any] = catalog() | publish_runtime(dist, runtime_dir)
    for code, word_list in entries["lists"].items():
        word_list |= publish_binary(dist, code, next(WORD_LISTS.glob(f"{code}.*")))
    entries["packs"] = {name: publish_binary(dist, name, file) for name, file in PACK_FILES.items()}
    cmaps = publish_cmaps(dist)
    entries["pdf"] = publish_pdfjs(dist) | {"cmaps": publish_json(dist, "cmap-index", cmaps)}
    entries["mazeScenes"] = publish_json(dist, "examples", example_scenes())
    entries["brotliDecoder"] = publish_brotli_decoder(dist)
    copies = publish_brotli_copies(dist, binaries_for_everyone(entries)) if compressed else {}
    entries["build"] = fingerprint(site, json.dumps(entries))
    write_page(dist, site, entries)
    other_lists = [word_list for code, word_list in entries["lists"].items() if code != DEFAULT_WORD_LIST]
    lazy = [*other_lists, *entries["pdf"]["files"], entries["pdf"]["cmaps"], *cmaps.values()]
    manifest = {
        "id": entries["build"],
        "files": offline_files(dist, entries["brotliDecoder"]),
        "lazy": [asset["url"] for asset in lazy],
        "brotli": {"copies": copies, "decoder": entries["brotliDecoder"]},
    }
    write_service_worker(dist, site, manifest)
    shutil.copy(gridwalk_wheel(), dist)  # these two come last, and so are no part of the offline copy
    write_source_archive(dist)


def publish_folder(dist: Path, name: str, files: dict[str, Path]) -> str:
    """Copy files, each to the path that is its key, into assets/NAME-HASH. Returns that folder's address."""
    folder = f"assets/{name}-{fingerprint(*files, *files.values())}"
    for path, source in files.items():
        (dist / folder / path).parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(source, dist / folder / path)
    return folder


def describe_asset(dist: Path, url: str) -> Asset:
    """The address and size of a file that has been published."""
    return {"url": url, "size": (dist / url).stat().st_size}


def publish_binary(dist: Path, name: str, source: Path) -> Asset:
    """Publish a copy of one file as NAME.bin. GitHub Pages gzips files with that ending."""
    return describe_asset(dist, f"{publish_folder(dist, name, {f'{name}.bin': source})}/{name}.bin")


def publish_json(dist: Path, name: str, value: object) -> Asset:
    """Publish a value as NAME.json. Any bytes or arrays in it become lists of numbers."""
    text = json.dumps(value, default=list, separators=(",", ":"))
    url = f"assets/{name}-{fingerprint(text)}/{name}.json"
    (dist / url).parent.mkdir()
    (dist / url).write_text(text, "utf-8")
    return describe_asset(dist, url)


def integrity_hash(file: Path) -> str:
    """The Subresource Integrity hash, by which a browser checks that it has exactly this file."""
    return f"sha256-{base64.b64encode(hashlib.sha256(file.read_bytes()).digest()).decode()}"


def publish_runtime(dist: Path, runtime_dir: Path) -> dict[str, Any]:
    """Publish Pyodide, the library and the snapshots. Returns the catalog's "runtime" and "snapshots"."""
    runtime = {
        key: describe_asset(dist, f"{publish_folder(dist, 'pyodide', {name: runtime_dir / name})}/{name}")
        for key, name in (("glue", GLUE), ("wasm", WASM))
    }
    runtime["library"] = publish_binary(dist, "library", runtime_dir / LIBRARY)
    snapshots = {}
    for mode, name in SNAPSHOTS.items():
        snapshots[mode] = publish_binary(dist, f"{mode}-snapshot", runtime_dir / name)
        snapshots[mode]["integrity"] = integrity_hash(runtime_dir / name)
    return {"runtime": runtime, "snapshots": snapshots}


def publish_pdfjs(dist: Path) -> dict[str, Any]:
    """Publish pdf.js. Returns the catalog's "pdf": the address of its folder, and its files."""
    folder = publish_folder(dist, "pdf", {file.name: file for file in PDFJS_FILES})
    return {
        "folder": folder,
        "files": [describe_asset(dist, f"{folder}/{file.name}") for file in PDFJS_FILES],
    }


def publish_cmaps(dist: Path) -> dict[str, Asset]:
    """Publish the CMaps of pdf.js. Returns each one's asset, by its name."""
    files = sorted(CMAPS.glob("*.bcmap"))
    folder = publish_folder(dist, "cmaps", {file.name: file for file in files})
    return {file.stem: describe_asset(dist, f"{folder}/{file.name}") for file in files}


def publish_brotli_decoder(dist: Path) -> Asset:
    """Publish the WebAssembly that decompresses Brotli in a browser that cannot. Its script is bundled."""
    source = BROTLI_DECODER / "pkg/brotli_dec_wasm_bg.wasm"
    folder = publish_folder(dist, "brotli", {"decoder.wasm": source})
    return describe_asset(dist, f"{folder}/decoder.wasm") | {"integrity": integrity_hash(source)}


def binaries_for_everyone(entries: dict[str, Any]) -> list[Asset]:
    """The assets of a catalog that are binary and in every visitor's offline copy."""
    return [
        entries["runtime"]["wasm"],
        *entries["snapshots"].values(),
        entries["runtime"]["library"],
        entries["lists"][DEFAULT_WORD_LIST],
        *entries["packs"].values(),
    ]


def publish_brotli_copies(dist: Path, assets: list[Asset]) -> dict[str, str]:
    """Publish a Brotli copy of each asset, and add the copy's integrity hash to the asset.

    Returns those hashes, by the assets' addresses.
    """
    copies = brotli.write_brotli_copies([dist / asset["url"] for asset in assets])
    for asset, copy in zip(assets, copies, strict=True):
        asset["brotliIntegrity"] = integrity_hash(copy)
    return {asset["url"]: asset["brotliIntegrity"] for asset in assets}


def publish_scripts_and_styles(dist: Path, site: Path) -> tuple[str, dict[str, list[str]]]:
    """Bundle and publish the scripts and the styles.

    Returns their folder's address, and for each of the page's scripts the other files there that it imports.
    """
    with TemporaryDirectory() as scratch:
        folder = Path(scratch)
        imports = bundle_page_scripts(site, folder)
        bundle_standalone_scripts(site, folder)
        (folder / "styles.css").write_bytes(b"".join(file.read_bytes() for file in files_in(site / "styles")))
        files = {file.relative_to(folder).as_posix(): file for file in files_in(folder)}
        return publish_folder(dist, "app", files), imports


def bundle_page_scripts(site: Path, folder: Path) -> dict[str, list[str]]:
    """Bundle main.js and the scripts that load on first use into `folder`, splitting off the code they share.

    Returns, for each file written, the files that it imports statically. All paths are relative to `folder`.
    """
    entry_points = [site / MAIN_SCRIPT, *site.glob(LAZY_SCRIPTS)]
    metafile = folder / "metafile.json"
    paths = [f"--outbase={site}", f"--outdir={folder}", f"--metafile={metafile}"]
    # With the shell imported by all, it stays in one file, and is not cut up by who uses which part of it.
    splitting = ["--splitting", f"--inject:{site / SHELL_SCRIPT}"]
    run("esbuild", *entry_points, *BUNDLE_OPTIONS, *TEXT_LOADERS, *splitting, *paths)
    outputs = json.loads(metafile.read_bytes())["outputs"]
    metafile.unlink()

    def relative_to_folder(path: str) -> str:
        return path.rpartition(f"{folder.name}/")[2]

    return {
        relative_to_folder(path): [
            relative_to_folder(each["path"])
            for each in output["imports"]
            if each["kind"] == "import-statement"
        ]
        for path, output in outputs.items()
    }


def bundle_standalone_scripts(site: Path, folder: Path) -> None:
    """Bundle the Python worker and each script beside main.js into `folder`, as files that import nothing."""
    entry_points = [site / PYTHON_WORKER, *(file for file in site.glob("*.js") if file.name != MAIN_SCRIPT)]
    run("esbuild", *entry_points, *BUNDLE_OPTIONS, f"--outbase={site}", f"--outdir={folder}")


def html_fragments(site: Path) -> dict[str, str]:
    """The markup that index.html can include as $NAME: each FOLDER/NAME.html, and each NAME/panel.html."""
    return {
        file.parent.name if file.stem == "panel" else file.stem: file.read_text("utf-8")
        for file in site.glob("*/*.html")
    }


def write_page(dist: Path, site: Path, entries: dict[str, Any]) -> None:
    """Publish the scripts and styles, and write index.html, whose catalog is `entries` plus those scripts."""
    app, imports = publish_scripts_and_styles(dist, site)
    preloaded = imports[MAIN_SCRIPT]
    scripts = {}
    for file in sorted(site.glob(LAZY_SCRIPTS)):
        script = file.relative_to(site).as_posix()
        scripts[file.parent.name] = [
            f"{app}/{path}" for path in (script, *imports[script]) if path not in preloaded
        ]
    runtime = entries["runtime"] | {"worker": f"{app}/{PYTHON_WORKER}"}
    catalog_json = json.dumps(entries | {"scripts": scripts, "runtime": runtime}, separators=(",", ":"))
    page = Template((site / "index.html").read_text("utf-8")).substitute(
        html_fragments(site),
        app=app,
        description=DESCRIPTION,
        catalog=catalog_json.replace("<", "\\u003c"),
        preloads="\n  ".join(f'<link rel="modulepreload" href="{app}/{path}">' for path in preloaded),
    )
    (dist / "index.html").write_text(page, "utf-8")


def offline_files(dist: Path, brotli_decoder: Asset) -> dict[str, str]:
    """Each published file's integrity hash, by its address, but for Brotli's copies and decoder."""
    files = {
        file.relative_to(dist).as_posix(): file for file in files_in(dist) if file.suffix != brotli.SUFFIX
    }
    return {url: integrity_hash(file) for url, file in files.items() if url != brotli_decoder["url"]}


def write_service_worker(dist: Path, site: Path, manifest: dict[str, Any]) -> None:
    """Write offline.js: a line that sets `self.build` to `manifest`, and then the bundled service worker."""
    script = dist / "offline.js"
    # It is no module, so the Brotli decoder gets no default address.
    run(
        "esbuild",
        site / SERVICE_WORKER,
        *BUNDLE_OPTIONS,
        "--define:import.meta.url=null",
        f"--outfile={script}",
    )
    script.write_text(f"self.build = {json.dumps(manifest)};\n{script.read_text('utf-8')}", "utf-8")
