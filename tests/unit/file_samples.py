"""Small files of every kind: texts with an encoding, and other files with the reason for refusing them."""

import io
import random
import zipfile


def zipped(*names):
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w") as archive:
        for name in names:
            archive.writestr(name, "<xml/>")
    return file.getvalue()


WESTERN = [
    "",
    "S.#\n#.E",
    "é",
    "CA\r\nFÉ",
    "café\r\nmère\r\ncœur\r\n",
    "#####\r\n#S··#\r\n",
    "“cat”, “dog”",
    "OTTO\nMZÉ\n",
    "cat\n" * 100_000 + "café",
    '<meta charset="koi8-r"><pre>S·E</pre>',
]
OTHERS = ["██ █\n█S E\n", "🧱🌿\n🌿🧱", "кот\nдом\n", "\x1b[31m█\x1b[0m S E"]
TEXTS = [
    *((text, "cp1252") for text in WESTERN),
    *((text, code) for text in WESTERN + OTHERS for code in ("utf-8", "utf-8-sig", "utf-16", "utf-32")),
    *(("café\r\nmère\r\n", code) for code in ("utf-16-le", "utf-16-be")),
]
REFUSED = [
    (b"%PDF-1.4\n1 0 obj\n", "a PDF"),
    (b"%PDF-1.7\n%\xe2\xe3\xcf\xd3\n", "a PDF"),
    (b"{\\rtf1\\ansi cat\\par dog}", "rich text"),
    (zipped("[Content_Types].xml", "word/document.xml"), "a Word document"),
    (zipped("[Content_Types].xml", "xl/workbook.xml"), "a spreadsheet"),
    (zipped("[Content_Types].xml", "ppt/presentation.xml"), "an office document"),
    (zipped("maze.txt"), "an archive"),
    (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "a picture"),
    (b"\xff\xd8\xff\xe0\0\x10JFIF\0\1\1\0\0\1\0\1\0\0", "a picture"),
    (b"\0\0\0\x18ftypheic\0\0\0\0mif1heic", "a picture"),
    (b"\0\0\0\x18ftypmp42\0\0\0\0mp42isom", "a video"),
    (random.Random(1).randbytes(2000), "not a text file"),
    (b"\x81\x8d\x8f\x90 cat\n", "unusual encoding"),
    ("██\n██".encode()[:-1], "cut short"),
]
