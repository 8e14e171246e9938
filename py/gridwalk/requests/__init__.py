"""What the command, the page and `gridwalk.solve` share: the user's choices as plain data, and their answers.

maze.py and words.py each hold one kind of request, with the functions that answer it. source.py holds the
text or picture that a request is about, and identifies its kind. Neither kind's module imports the other's,
and both import the code for pictures only when they are given one.
"""
