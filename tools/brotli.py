"""Writes Brotli copies of the site's large files, which site/worker/brotli.js fetches and decompresses.

Compressing is slow, so the last build's copies are kept in .build/brotli/, by the content of their files.
"""

import shutil
from pathlib import Path

from tools.steps import ROOT, WORK_DIR, fingerprint, run

SUFFIX = ".brotli"  # some servers would send a ".br" file with a Content-Encoding
COMPRESSOR = ROOT / "tools/brotli.mjs"
CACHE_DIR = WORK_DIR / "brotli"


def write_brotli_copies(files: list[Path]) -> list[Path]:
    """Write a compressed copy beside each file, and return the copies in the same order."""
    CACHE_DIR.mkdir(parents=True, exist_ok=True)
    cached = {file: CACHE_DIR / (fingerprint(COMPRESSOR, file) + SUFFIX) for file in files}
    for unused in set(CACHE_DIR.glob(f"*{SUFFIX}")) - set(cached.values()):
        unused.unlink(missing_ok=True)
    if missing := [file for file in files if not cached[file].exists()]:
        print(f"Compressing {len(missing)} of {len(files)} files with Brotli", flush=True)
        run("node", COMPRESSOR, *(path for file in missing for path in (file, cached[file])))
    return [shutil.copyfile(cached[file], file.with_name(file.name + SUFFIX)) for file in files]
