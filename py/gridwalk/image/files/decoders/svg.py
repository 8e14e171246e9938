"""SVG, which resvg draws. It runs no script and has no network; the files that it would open are left out."""

import os
import re
import subprocess
import sys
from xml.etree import ElementTree

from gridwalk.errors import PuzzleError
from gridwalk.image.files.decoders import resvg_process
from gridwalk.image.files.decoders.raster import decode_raster
from gridwalk.image.files.formats import utf16_codec
from gridwalk.image.model import DAMAGED_FILE, Picture

NAMESPACE = "http://www.w3.org/2000/svg"
DECLARED_ENCODING = re.compile(rb"""\s*<\?xml[^>]*encoding=["'](?!utf)([\w-]+)""", re.IGNORECASE)
TOO_COMPLEX = "this SVG is nested too deeply, or too complex, to be drawn: save it as PNG"


def render_svg(data: bytes, side: int) -> Picture:
    """Draw an SVG file with `side` pixels along its longer side.

    Raises PuzzleError if it is damaged, or too complex.
    """
    try:
        text = _remove_external_links(_decode_xml(data))
    except (ElementTree.ParseError, ValueError):
        raise PuzzleError(DAMAGED_FILE) from None
    except RecursionError:
        raise PuzzleError(TOO_COMPLEX) from None
    drawn = subprocess.run(
        [sys.executable, "-P", resvg_process.__file__, str(side)],
        input=text.encode(),
        capture_output=True,
        env=os.environ | {"PYTHONPATH": os.pathsep.join(map(str, sys.path))},  # to find the same resvg
    )
    if drawn.returncode:
        raise PuzzleError(DAMAGED_FILE if drawn.returncode == resvg_process.DAMAGED_STATUS else TOO_COMPLEX)
    return decode_raster(drawn.stdout)


def _decode_xml(data: bytes) -> str:
    """The text of an XML file: UTF-16 if it begins so, and otherwise in its declared encoding, or UTF-8.

    A declaration of UTF-16 is not believed, as it often stays when a file is saved again as UTF-8.
    """
    declared = DECLARED_ENCODING.match(data)
    try:
        text = data.decode(utf16_codec(data) or (declared[1].decode() if declared else "utf-8"), "replace")
    except LookupError:  # Python knows no such encoding
        text = data.decode("utf-8", "replace")
    return text.removeprefix("\ufeff").lstrip()


def _remove_external_links(text: str) -> str:
    """An SVG file's text, made safe and ready to draw: every href to another file is removed.

    The width and height are also removed if there is a view box, so that the drawing can be scaled, and the
    SVG namespace is added if it is missing.
    """
    root = ElementTree.fromstring(text)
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
