"""Drawn mazes, of any geometry: ink → sketch → outline → floor → ends, and a route as a smooth line."""
