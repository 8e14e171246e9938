"""Writes source.zip, with which a site offers its own source, as the GPL and the MPL ask.

It is read from the project's folder and not from git, so it is right for any copy, with any edits.
"""

import zipfile
from pathlib import Path

from tools.steps import ROOT

SOURCE_ARCHIVE = "source.zip"
# All that `build.py` needs, to build the site and to remake the word lists.
SOURCE_FILES = ["LICENSE", "README.md", "build.py", "package-lock.json", "package.json", "pyproject.toml"]
SOURCE_FOLDERS = ["docs", "py", "site", "tools"]
GENERATED_FOLDERS = {"__pycache__", "node_modules"}
PACKED_WORD_LISTS = "py/gridwalk/words/lists/*.bin"  # large, and made from the rest


def write_source_archive(dist: Path) -> None:
    """Write the archive into the folder `dist`. It is the same whenever the source is."""
    files = [ROOT / name for name in SOURCE_FILES]
    files += [file for name in SOURCE_FOLDERS for file in _source_files_in(ROOT / name)]
    with zipfile.ZipFile(dist / SOURCE_ARCHIVE, "w") as archive:
        for file in files:
            entry = zipfile.ZipInfo(f"gridwalk/{file.relative_to(ROOT).as_posix()}")
            archive.writestr(entry, file.read_bytes(), zipfile.ZIP_DEFLATED)


def _source_files_in(folder: Path) -> list[Path]:
    """The files below a folder, in a fixed order, but for generated ones, and hidden ones and links.

    Those last two may be private to whoever builds the site.
    """
    files = []
    for path in sorted(folder.iterdir()):
        if path.name.startswith(".") or path.name in GENERATED_FOLDERS or path.is_symlink():
            continue
        if path.is_dir():
            files += _source_files_in(path)
        elif not path.match(PACKED_WORD_LISTS):
            files.append(path)
    return files
