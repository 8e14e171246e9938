"""Pixel mazes, whose walls and corridors are equal squares. They are read exactly, cell by cell."""
