"""Telling a picture file's format from its signature (magic bytes), and whether the file is cut short."""

import re
from collections.abc import Callable
from typing import NamedTuple

MAX_PROLOGUE_BYTES = 100_000  # before an SVG's first element
XML_PROLOGUE = rb"(?:\xef\xbb\xbf)?(?>\s+|<\?.*?\?>|<!--.*?-->|<!DOCTYPE[^>\[]*(?:\[.*?\]\s*)?>)*"
JPEG_SEGMENT = re.compile(rb"\xff[^\x00\x01\xd0-\xd8\xff]")  # a marker that is no part of a scan's data


def _is_complete_png(data: bytes) -> bool:
    """Whether a PNG's chunks lead to its IEND chunk."""
    at = 8
    while at + 8 <= len(data) and data[at + 4 : at + 8] != b"IEND":
        at += 12 + int.from_bytes(data[at : at + 4])
    return at + 8 <= len(data)


def _is_complete_jpeg(data: bytes) -> bool:
    """Whether a JPEG reaches its end marker. Segments are stepped over, as one may hold a whole thumbnail."""
    at = 2
    while (marker := JPEG_SEGMENT.search(data, at)) and marker[0] != b"\xff\xd9":
        at = marker.end() + int.from_bytes(data[marker.end() : marker.end() + 2])
    return marker is not None


def _is_complete_webp(data: bytes) -> bool:
    """Whether a WebP is as long as its RIFF header says."""
    return 8 + int.from_bytes(data[4:8], "little") <= len(data)


def _is_complete_gif(data: bytes) -> bool:
    """Whether a GIF's first frame, the one that is read, is all there."""

    def palette_size(flags: int) -> int:
        """The bytes of the colour table that a descriptor's flags announce."""
        return 6 << (flags & 7) if flags & 128 else 0

    try:
        at, is_frame = 13 + palette_size(data[10]), False
        while not is_frame:
            while data[at] not in b"!,":  # padding, until an extension or a frame begins
                at += 1
            is_frame = data[at] == ord(",")
            at += 11 + palette_size(data[at + 9]) if is_frame else 2
            while data[at]:
                at += 1 + data[at]
            at += 1
    except IndexError:
        return False
    return True


def _is_complete_bmp(data: bytes) -> bool:
    """Whether a BMP holds all the pixel data that its header promises."""

    def field(at: int, size: int = 4) -> int:
        """The absolute value of the little-endian integer of `size` bytes at an offset."""
        return abs(int.from_bytes(data[at : at + size], "little", signed=True))

    is_old = field(14) == 12  # OS/2's header, whose fields are shorter
    width, height, depth = (
        (field(18, 2), field(20, 2), field(24, 2)) if is_old else (field(18), field(22), field(28, 2))
    )
    is_packed = not is_old and field(30) not in (0, 3, 6)
    row = (width * depth + 31) // 32 * 4
    return field(10) + (field(34) if is_packed else row * (height - 1) + width * depth // 8) <= len(data)


def _is_complete_pdf(data: bytes) -> bool:
    """Whether a PDF's last object is followed by %%EOF.

    Viewers would draw what is left of one that is not.
    """
    return data.rfind(b"%%EOF") > data.rfind(b"endobj")


class FileFormat(NamedTuple):
    """How to recognise one format of picture file, and check that a file of it is complete."""

    signature: bytes  # a pattern for how it begins
    is_complete: Callable[[bytes], bool] = bool  # by default, that is left to the decoder


FORMATS = {
    "PNG": FileFormat(rb"\x89PNG", _is_complete_png),
    "JPEG": FileFormat(rb"\xff\xd8\xff", _is_complete_jpeg),
    "WEBP": FileFormat(rb"RIFF....WEBP", _is_complete_webp),
    "GIF": FileFormat(rb"GIF8[79]a", _is_complete_gif),
    "BMP": FileFormat(rb"BM.{12}[\x0c-\x7c]\0\0\0", _is_complete_bmp),
    "PDF": FileFormat(rb"(?:\xef\xbb\xbf)?\s*%PDF-", _is_complete_pdf),
    "SVG": FileFormat(XML_PROLOGUE + rb"<(?:\w+:)?svg\b"),
    "other": FileFormat(rb"\0\0\0.ftyp(?:he[iv]|m[is]f1|avi)|II\*\0|MM\0\*"),  # HEIC and AVIF; TIFF
}


def utf16_codec(data: bytes) -> str | None:
    """The codec for an XML file in UTF-16, by its byte order mark or its first character. Otherwise None."""
    if re.match(rb"\xff\xfe|[<\s]\0", data):
        return "utf-16-le"
    return "utf-16-be" if re.match(rb"\xfe\xff|\0[<\s]", data) else None


def detect_format(data: bytes) -> str | None:
    """The key in FORMATS of a file's format, or None if it is no picture."""
    head = data[:MAX_PROLOGUE_BYTES]
    if codec := utf16_codec(head):  # of these formats, only SVG is text
        is_svg = re.match(FORMATS["SVG"].signature, head.decode(codec, "replace").encode(), re.DOTALL)
        return "SVG" if is_svg else None
    return next((name for name, known in FORMATS.items() if re.match(known.signature, head, re.DOTALL)), None)


def is_picture(data: bytes) -> bool:
    """Whether a file begins as a picture does, even one in a format that cannot be read."""
    return detect_format(data) is not None


def is_complete_file(data: bytes) -> bool:
    """False if a picture file is cut short, which a browser would not report. True for any other file."""
    name = detect_format(data)
    return name is None or FORMATS[name].is_complete(data)
