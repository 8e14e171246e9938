"""Rules beyond walls and costs. A maze that has none imports nothing from here.

`read` finds them in a text, `asked` takes them from the user, and `steps` says what each does to a route.
"""
