"""What the parts of an SVG share."""

MOST_LABELS = 10_000  # cells: the costs of a larger grid are only shaded
ROUTE_COLOUR = "#d9480f"
ESCAPES = str.maketrans({"&": "&amp;", "<": "&lt;", ">": "&gt;"} | dict.fromkeys(map(chr, range(32)), " "))


def label(text: str, down: float, across: float, size: float, colour: str = "#000") -> str:
    """Centred text. It is set large and scaled down, as viewers round tiny type."""
    place = f"translate({across:.2f} {down:.2f}) scale({size / 20:g})"
    look = f'font-size="20" text-anchor="middle" fill="{colour}"'
    return f'<text transform="{place}" {look}>{text.translate(ESCAPES)}</text>'
