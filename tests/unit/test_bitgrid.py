"""Bitboards, against sets of cells."""

from hypothesis import given
from hypothesis import strategies as st

from gridwalk.bitgrid import BitGrid, interleaved, packed, scanline_flood_fill


@st.composite
def drawings(draw):
    width, height = draw(st.integers(1, 9)), draw(st.integers(1, 9))
    squares = draw(st.lists(st.booleans(), min_size=width * height, max_size=width * height))
    return BitGrid(width, height), bytes(squares)


def cells_of(grid, shape):
    return {divmod(at, grid.width) for at in range(shape.bit_length()) if shape >> at & 1}


def neighbours(cells):
    return {
        (row + down, col + right) for row, col in cells for down, right in ((0, 1), (1, 0), (0, -1), (-1, 0))
    }


def plain_components(cells):
    pieces = []
    while cells:
        piece = {min(cells)}
        while more := neighbours(piece) & cells - piece:
            piece |= more
        pieces.append(piece)
        cells = cells - piece
    return pieces


@given(drawings())
def test_packing_goes_both_ways(drawing):
    grid, squares = drawing
    shape = packed(squares)
    assert cells_of(grid, shape) == {divmod(at, grid.width) for at, square in enumerate(squares) if square}
    assert grid.unpacked(shape) == squares
    assert interleaved([0, 0, shape, 0, 0, 0, 0, grid.full], len(squares)) == bytes(
        128 + 4 * s for s in squares
    )


@given(drawings())
def test_neighbours_and_the_rim_keep_to_the_grid(drawing):
    grid, shape = drawing[0], packed(drawing[1])
    every = cells_of(grid, grid.full)
    assert cells_of(grid, grid.beside(shape)) == neighbours(cells_of(grid, shape)) & every
    assert cells_of(grid, grid.rim) == {cell for cell in every if neighbours({cell}) - every}


@given(drawings(), st.integers(0, 2**81))
def test_flood_fills_and_components_match_a_plain_flood(drawing, seeds):
    grid, shape = drawing[0], packed(drawing[1])
    pieces = plain_components(cells_of(grid, shape))
    assert [cells_of(grid, piece) for piece in grid.components(shape)] == pieces
    assert cells_of(grid, grid.largest_component(shape)) == max(pieces, key=len, default=set())
    seeded = [piece for piece in pieces if piece & cells_of(grid, seeds)]
    assert cells_of(grid, grid.flood_fill(seeds, shape)) == set().union(*seeded)
    indices = [at for at in range(len(drawing[1])) if seeds >> at & 1]
    filled = scanline_flood_fill(drawing[1], grid.width, indices, corners=False, progress=print)
    assert cells_of(grid, packed(filled)) == set().union(*seeded)
