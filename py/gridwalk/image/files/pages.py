"""A file as pages of pixels, and the choice among them. Only a PDF has more than one."""

from collections.abc import Callable
from typing import NamedTuple, TypeVar

from gridwalk.errors import PuzzleError
from gridwalk.image.files.kinds import DAMAGED, is_whole, kind_of
from gridwalk.image.model import Picture

DRAWN_SIDE = 3000  # pixels along the longer side of a PDF's page or an SVG: 257 to the inch on A4
MOST_TRIED = 8  # pages, in looking for the first that holds a puzzle
MAX_SVG_MEGABYTES = 20
LIBRARIES = {"PIL": "Pillow", "pypdfium2": "pypdfium2", "resvg_py": "resvg-py"}  # by their modules

Found = TypeVar("Found")


class Page(NamedTuple):
    """A picture, and its place in its file."""

    picture: Picture
    text: str  # as a PDF holds it, in no useful order
    number: int
    out_of: int


def page_with(
    source: Picture | bytes,
    number: int | None,
    read: Callable[[Page], Found],
    is_puzzle: Callable[[Found], bool] = bool,
) -> tuple[Page, Found]:
    """The page of a number, or else the first that holds a puzzle, with what `read` found on it."""
    count, draw = _opened(source)
    if number is not None and (type(number) is not int or not 1 <= number <= count):
        choice = f"choose one from 1 to {count}" if count > 1 else "this file has only one"
        raise PuzzleError(f"there is no page {number!r}: {choice}")
    if number or count == 1:
        page = Page(*draw(number or 1), number or 1, count)
        return page, read(page)
    first_read = None
    for tried in range(1, min(count, MOST_TRIED) + 1):
        page = Page(*draw(tried), tried, count)
        try:
            found = read(page)
        except PuzzleError as error:
            refusal = error
            continue
        if is_puzzle(found):
            return page, found
        first_read = first_read or (page, found)
    if first_read:
        return first_read
    advice = f" Of its {count} pages, only these were tried: choose another." * (count > tried)
    raise type(refusal)(f"pages 1 to {tried}: {refusal}{advice}")


def _opened(source: Picture | bytes) -> tuple[int, Callable[[int], tuple[Picture, str]]]:
    """How many pages there are, and the way to get one's pixels and text."""
    if isinstance(source, Picture):
        return 1, lambda _: (source, "")
    if not isinstance(source, bytes):
        raise PuzzleError("a picture must be given as its file's bytes, such as Path(name).read_bytes()")
    if not (kind := kind_of(source)):
        raise PuzzleError("this is not a picture: give a PNG, JPEG, WebP, GIF, BMP, PDF or SVG file")
    if kind == "other":
        raise PuzzleError("HEIC, AVIF and TIFF pictures cannot be read: save it as JPEG or PNG")
    if kind == "SVG" and len(source) > MAX_SVG_MEGABYTES * 10**6:
        raise PuzzleError(f"this SVG is over the limit of {MAX_SVG_MEGABYTES} MB: save it as PNG")
    if not is_whole(source):
        raise PuzzleError(DAMAGED)
    try:
        from gridwalk.image.files.decoders.raster import decoded

        if kind == "PDF":
            from gridwalk.image.files.decoders.pdf import opened

            return opened(source, DRAWN_SIDE)
        if kind == "SVG":
            from gridwalk.image.files.decoders.svg import drawn

            return 1, lambda _: (drawn(source, DRAWN_SIDE), "")
    except ModuleNotFoundError as error:
        library = LIBRARIES.get(str(error.name), error.name)
        raise PuzzleError(f"reading this file needs {library}: run pip install {library}") from None
    return 1, lambda _: (decoded(source), "")
