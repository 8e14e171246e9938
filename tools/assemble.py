"""Writes dist/. Everything that the page loads goes under assets/, in a folder named by its content."""

import base64
import hashlib
import json
import shutil
from pathlib import Path
from string import Template
from tempfile import TemporaryDirectory
from typing import Any

from gridwalk.page.catalog import catalog, example_scenes
from tools import pdfjs, runtime, scripts
from tools.notices import notices
from tools.steps import DIST, ROOT, emptied, files_in, fingerprint

SITE = ROOT / "site"
LISTS = ROOT / "py/gridwalk/words/lists"
SERVICE_WORKER = "worker/offline.js"
PARTS = {
    "words": "words/panel.html",
    "maze": "maze/panel.html",
    "cropper": "pictures/cropper.html",
    "help": "app/help.html",
}
DESCRIPTION = (
    "Type a letter grid and see every word. Paste a maze, as text or a picture, and see the shortest route. "
    "It all runs on your device."
)


def publish(dist: Path, group: str, files: dict[str, Path]) -> str:
    """The address of a new folder that holds copies of `files` under their names."""
    folder = f"assets/{group}-{fingerprint(*files, *files.values())}"
    for name, source in files.items():
        (dist / folder / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(source, dist / folder / name)
    return folder


def asset(dist: Path, url: str) -> dict[str, Any]:
    """A published file's address and size."""
    return {"url": url, "size": (dist / url).stat().st_size}


def publish_data(dist: Path, name: str, source: Path) -> dict[str, Any]:
    """Publish one file as .bin, an ending that GitHub Pages gzips."""
    return asset(dist, f"{publish(dist, name, {f'{name}.bin': source})}/{name}.bin")


def publish_json(dist: Path, name: str, value: object) -> dict[str, Any]:
    """Publish a value, with its buffers as lists."""
    text = json.dumps(value, default=list, separators=(",", ":"))
    url = f"assets/{name}-{fingerprint(text)}/{name}.json"
    (dist / url).parent.mkdir()
    (dist / url).write_text(text, "utf-8")
    return asset(dist, url)


def integrity(file: Path) -> str:
    """The hash by which a browser checks that it has exactly this file."""
    return f"sha256-{base64.b64encode(hashlib.sha256(file.read_bytes()).digest()).decode()}"


def publish_runtime(dist: Path) -> dict[str, Any]:
    """Publish Pyodide, the snapshots and the library, and describe them as site/app/catalog.js expects."""
    files = {
        part: asset(dist, f"{publish(dist, 'pyodide', {file.name: file})}/{file.name}")
        for part, file in (("glue", runtime.GLUE), ("wasm", runtime.WASM))
    }
    snapshots = {
        solver: publish_data(dist, f"{solver}-snapshot", file) | {"integrity": integrity(file)}
        for solver, file in runtime.SNAPSHOTS.items()
    }
    return {
        "runtime": files | {"library": publish_data(dist, "library", runtime.LIBRARY)},
        "snapshots": snapshots,
    }


def publish_pdf_reader(dist: Path) -> dict[str, Any]:
    """Publish pdf.js, as site/pictures/pdf.js expects it."""
    folder = publish(dist, "pdf", {file.name: file for file in pdfjs.FILES})
    return {"folder": folder, "files": [asset(dist, f"{folder}/{file.name}") for file in pdfjs.FILES]}


def publish_code(dist: Path, site: Path) -> tuple[str, dict[str, list[str]]]:
    """The address of a folder with the scripts and the styles, and the files that each script needs."""
    with TemporaryDirectory() as scratch:
        folder = Path(scratch)
        needs = scripts.bundle_page(site, folder)
        scripts.bundle_loners(site, folder)
        (folder / "styles.css").write_bytes(b"".join(file.read_bytes() for file in files_in(site / "styles")))
        files = {file.relative_to(folder).as_posix(): file for file in files_in(folder)}
        return publish(dist, "app", files), needs


def write_page(dist: Path, site: Path, facts: dict[str, Any]) -> None:
    """Publish the scripts and styles, and write index.html."""
    app, needs = publish_code(dist, site)
    first = needs[scripts.MAIN]
    later = {
        file.parent.name: [
            f"{app}/{name}" for name in needs[f"{file.parent.name}/page.js"] if name not in first
        ]
        for file in sorted(site.glob("*/page.js"))
    }
    facts = facts | {"scripts": later, "runtime": facts["runtime"] | {"worker": f"{app}/{scripts.WORKER}"}}
    page = Template((site / "index.html").read_text("utf-8")).substitute(
        app=app,
        description=DESCRIPTION,
        catalog=json.dumps(facts, separators=(",", ":")).replace("<", "\\u003c"),
        preloads="\n  ".join(f'<link rel="modulepreload" href="{app}/{name}">' for name in first[1:]),
        **{part: (site / name).read_text("utf-8") for part, name in PARTS.items()},
    )
    (dist / "index.html").write_text(page, "utf-8")


def write_service_worker(dist: Path, site: Path, build_id: str, lazy: list[str]) -> None:
    """Write offline.js, which lists every file written so far with its integrity hash."""
    files = {file.relative_to(dist).as_posix(): integrity(file) for file in files_in(dist)}
    script = (site / SERVICE_WORKER).read_text("utf-8")
    listing = json.dumps({"id": build_id, "files": files, "lazy": lazy})
    (dist / "offline.js").write_text(f"self.build = {listing};\n{script}", "utf-8")


def assemble(dist: Path, site: Path = SITE) -> None:
    """Write the whole site from the page's sources and the built runtime."""
    shutil.copytree(site / "public", emptied(dist), dirs_exist_ok=True)
    (dist / "notices.txt").write_text(notices(), "utf-8")
    facts: dict[str, Any] = catalog() | publish_runtime(dist)
    for code, entry in facts["lists"].items():
        entry |= publish_data(dist, code, next(LISTS.glob(f"{code}.*")))
    facts["packs"] = {name: publish_data(dist, name, file) for name, file in runtime.PACK_FILES.items()}
    facts["pdf"] = publish_pdf_reader(dist)
    facts["mazeScenes"] = publish_json(dist, "examples", example_scenes())
    facts["build"] = fingerprint(site, json.dumps(facts))
    write_page(dist, site, facts)
    other_lists = [entry for code, entry in facts["lists"].items() if code != "en"]
    lazy = [*other_lists, *facts["pdf"]["files"]]
    write_service_worker(dist, site, facts["build"], [file["url"] for file in lazy])
    shutil.copy(runtime.wheel(), dist)


def build() -> None:
    """Bring dist/ up to date."""
    runtime.build()
    assemble(DIST)
    print(f"Built {DIST.name}/", flush=True)
