"""SVG, which resvg draws. It runs no script and has no network; the files that it would open are left out."""

from xml.etree import ElementTree

import resvg_py

from gridwalk.errors import PuzzleError
from gridwalk.image.files.decoders.raster import decode_raster
from gridwalk.image.model import DAMAGED_FILE, Picture

NAMESPACE = "http://www.w3.org/2000/svg"
CSS_DPI = 96


def render_svg(data: bytes, side: int) -> Picture:
    """Draw an SVG file with `side` pixels along its longer side. Raises PuzzleError if it is damaged."""
    try:
        png = resvg_py.svg_to_bytes(_remove_external_links(data), width=side, height=side, dpi=CSS_DPI)
    except (ElementTree.ParseError, ValueError, LookupError, RecursionError):
        raise PuzzleError(DAMAGED_FILE) from None
    return decode_raster(png)


def _remove_external_links(data: bytes) -> str:
    """An SVG file's text, made safe and ready to draw: every href to another file is removed.

    The width and height are also removed if there is a view box, so that the drawing can be scaled, and the
    SVG namespace is added if it is missing.
    """
    root = ElementTree.fromstring(data.lstrip())
    for element in root.iter():
        for name, value in element.items():
            if name.endswith("href") and not _is_internal_link(element, value):
                del element.attrib[name]
    if "viewBox" in root.attrib:
        root.attrib.pop("width", None)
        root.attrib.pop("height", None)
    if root.tag == "svg":  # as when it was copied out of a web page
        root.set("xmlns", NAMESPACE)
    return ElementTree.tostring(root, "unicode")


def _is_internal_link(element: ElementTree.Element, address: str) -> bool:
    """Whether an element's href is inline data or names another element. resvg opens any other as a file."""
    if element.tag.lower().endswith("image"):
        return address.startswith("data:") and "," in address.partition("#")[0]
    return address.startswith("#")
