"""Decoding a file's bytes to text, with chardet for encoding detection.

Files that are not text are refused.
"""

from gridwalk.errors import PuzzleError

ENCODINGS = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252")
ASCII_DOCUMENTS = {b"%PDF-": "application/pdf", b"{\\rtf": "application/rtf"}  # these can pass for text
REFUSALS = {  # by a part of the media type
    "pdf": "this is a PDF, not plain text: copy the text out of it",
    "spreadsheet": "this is a spreadsheet, not plain text: copy its cells, or save it as CSV",
    "wordprocessing": "this is a Word document, not plain text: copy the text out of it, or save it as .txt",
    "rtf": "this is rich text (RTF), not plain text: copy the text out of it, or save it as .txt",
    "document": "this is an office document, not plain text: copy the text out of it",
    "image/": "this is a picture, not text: a maze or a board can be one, as PNG, JPEG, WebP, GIF or BMP",
    "audio/": "this is a sound file, not text",
    "video/": "this is a video, not text: for a maze, take a screenshot",
    **dict.fromkeys(
        ("zip", "compressed", "x-xz", "x-tar", "vnd.rar", "zstd"),
        "this is an archive, not text: unpack it first",
    ),
}
NOT_TEXT = "this is not a text file: open it in its own program, and copy the text out of it"


def is_ascii_text(data: bytes) -> bool:
    """Whether a file is plain ASCII, which `decode` reads without loading chardet."""
    return data.isascii() and b"\0" not in data and not data.startswith(tuple(ASCII_DOCUMENTS))


def decode(data: bytes) -> str:
    """The text of a file in UTF-8, UTF-16 or Windows-1252. Any other kind of file is refused by name."""
    if is_ascii_text(data):
        return data.decode("ascii")
    if media_type := ASCII_DOCUMENTS.get(data[:5]):
        raise _not_text_error(media_type)
    import chardet

    # chardet allows for a cut-off last character, so a lone “é” at the very end would pass for UTF-8.
    whole = data + b"\n" if data[-1] > 127 and data[:-1].isascii() else data
    found = chardet.detect(whole, max_bytes=len(whole), include_encodings=ENCODINGS, compat_names=False)
    if not found["encoding"]:
        raise _not_text_error(found["mime_type"] or "")
    try:
        return data.decode(found["encoding"])
    except UnicodeDecodeError:
        raise PuzzleError("this text is cut short, or in an unusual encoding: save it as UTF-8") from None


def _not_text_error(media_type: str) -> PuzzleError:
    """The error that tells the user what to do with a file of some media type that is not text."""
    return PuzzleError(next((why for part, why in REFUSALS.items() if part in media_type), NOT_TEXT))
