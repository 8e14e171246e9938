"""The rarer forms of picture files: EXIF orientation, encodings and nesting in SVG, and CMaps in PDF."""

import io

from PIL import Image, ImageOps

from tests.cli.documents import cjk_pdf, declared, nested, placed, svg, word_search
from tests.e2e.puzzles import encoded
from tests.e2e.test_offline import CONTROLLED, kept_once

# The size of a file's picture as the page decodes it, and the grey at the middle of each of its quarters.
DECODE = """async ([type, bytes]) => {
  const catalog = JSON.parse(document.getElementById("catalog").textContent);
  const { Decoder } = await import(new URL(catalog.scripts.pictures[0], document.baseURI));
  const { bitmap } = await new Decoder({ catalog }).decode({ type, bytes: new Uint8Array(bytes).buffer });
  const { width, height } = bitmap;
  const context = new OffscreenCanvas(width, height).getContext("2d");
  context.drawImage(bitmap, 0, 0);
  const grey = (x, y) => context.getImageData((x * width) / 4, (y * height) / 4, 1, 1).data[0];
  return [width, height, ...[1, 3].flatMap((y) => [1, 3].map((x) => Math.round(grey(x, y) / 80)))];
}"""


def oriented_files():
    """For each format and EXIF orientation: the arguments of DECODE, and what it must give."""
    image = Image.frombytes("L", (2, 2), bytes([0, 80, 160, 240])).resize((32, 16), Image.Resampling.NEAREST)
    for kind in ("JPEG", "PNG", "WEBP"):
        for orientation in range(1, 9):
            exif = Image.Exif()
            exif.endian, exif[0x0112] = "<>"[orientation % 2], orientation
            data = encoded(image, kind, exif=exif)
            upright = ImageOps.exif_transpose(Image.open(io.BytesIO(data))).convert("L")
            greys = upright.resize((2, 2), Image.Resampling.NEAREST).tobytes()
            yield (
                [f"image/{kind.lower()}", list(data)],
                [*upright.size, *(round(grey / 80) for grey in greys)],
            )
    damaged = encoded(image, "WEBP", exif=b"II*\0\xff\xff\xff\x7f")
    yield ["image/webp", list(damaged)], [32, 16, 0, 1, 2, 3]


def test_every_orientation_is_obeyed_in_every_format(visit):
    me = visit("#maze")
    for file, upright in oriented_files():
        assert me.page.evaluate(DECODE, file) == upright, file[0]


def test_an_svg_opens_in_any_encoding_and_deeply_nested(visit):
    me, drawing = visit("#maze"), svg(placed(1, 30, 30))
    for data in (
        declared(drawing, "UTF-16", "utf-16"),
        declared(drawing, "UTF-16", "utf-16-be"),
        declared(nested(drawing, 250), "Shift_JIS", "shift_jis"),
    ):
        me.hand_over("drop", "download", data, "")
        me.sees("Route found")
        me.press("Clear")
        me.until(me.canvas.is_hidden)


def test_a_cmap_is_fetched_only_for_a_pdf_that_needs_it_and_is_then_kept(visit, host):
    me = visit("#words", service_workers="allow")
    me.page.evaluate(CONTROLLED)
    assert not any("cmap" in path for path in host.served)
    host.faults[".bcmap"] = "missing"
    me.upload("#photo-file", "search.pdf", cjk_pdf(word_search()), "application/pdf")
    me.is_told("this PDF’s text could not be loaded")
    host.faults.clear()
    me.press("Retry")
    me.sees("4 words")
    fetched = {path.rpartition("/")[2] for path in host.served if path.endswith(".bcmap")}
    assert fetched == {"UniJIS-UCS2-H.bcmap", "Adobe-Japan1-UCS2.bcmap"}
    kept_once(me, lambda urls: sum(url.endswith(".bcmap") for url in urls) == len(fetched))
