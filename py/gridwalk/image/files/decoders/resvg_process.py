"""A program that draws the SVG on its standard input as a PNG, whose longer side is its one argument.

resvg recurses for each group, mask or pattern within another, and a stack overflow there ends the whole
process. So it runs in a process of its own, on a stack that is deep enough for any real drawing.
"""

import sys
import threading
from concurrent.futures import ThreadPoolExecutor

import resvg_py

CSS_DPI = 96
STACK_BYTES = 128 * 2**20  # about 35 kB is used for each level, and resvg itself refuses 1,024 levels
DAMAGED_STATUS = 65  # the exit status for a file that is no sound SVG
TOO_COMPLEX_STATUS = 66


def main(side: int) -> int:
    """Write the drawing to standard output, `side` pixels along its longer side. Returns the exit status."""
    text = sys.stdin.buffer.read().decode()
    threading.stack_size(STACK_BYTES)
    with ThreadPoolExecutor() as thread:
        drawing = thread.submit(resvg_py.svg_to_bytes, text, width=side, height=side, dpi=CSS_DPI)
    try:
        sys.stdout.buffer.write(drawing.result())
    except ValueError as error:
        return TOO_COMPLEX_STATUS if "limit" in str(error) else DAMAGED_STATUS
    return 0


if __name__ == "__main__":
    sys.exit(main(int(sys.argv[1])))
