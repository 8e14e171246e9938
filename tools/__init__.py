"""The steps behind build.py.

In order: `install` fetches the dependencies; `runtime` builds the Python that the page runs, with the help
of `bytecode`, `trim` and `warm_up`; `assemble` writes dist/, with that of `brotli`, `notices` and `source`;
`serve` and `checks` serve and test it.
"""
