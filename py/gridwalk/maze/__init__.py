"""Mazes. Each part imports only those before it:

model, legend, graph    a maze, the roles of its glyphs, and its cells as a graph
rules/                  keys, portals, turn costs and the like, a file for each
search/                 the cheapest route, what can be reached, and a recorded search
coordinates, reading    what a reader gives: a maze with its ends, its doubts and its rivals
text/                   the reader of texts
solution, solve         the route, with how far it can be trusted; the public calls
write/                  the answer as text, directions and SVG
picture/                the reader of pictures
"""
